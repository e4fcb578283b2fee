"""The due dates and meetings that a letter sets for this office."""

from collections.abc import Iterator
from datetime import date, timedelta

from nlp.extraction import Period
from nlp.messages import Reason, say
from routing_rules.calendar.calendar import Calendar, day_of
from routing_rules.calendar.counting import counted, from_receipt, in_order
from routing_rules.calendar.dates import NamedDay, named_days
from routing_rules.calendar.meetings import meeting
from routing_rules.calendar.schedules import our_times
from routing_rules.decision import Deadline
from routing_rules.letters.actors import Actors
from routing_rules.letters.audience import Audience
from routing_rules.letters.prose import spelt
from routing_rules.letters.reach import Reach

_LATEST = r"(?:chậm|muộn) nhất(?: là)?(?: vào| đến| trong)?(?: hết)?|không (?:muộn|chậm) hơn|(?:hoàn thành|xong) vào"
_LABEL = r"(?:thời hạn|hạn (?:cuối|chót|nộp|gửi)|thời gian (?:hoàn thành|gửi|nộp|báo cáo))[^.:\n]{0,40}(?::| là)"
_EXTENDED = r"(?:gia hạn|lùi|kéo dài) thời (?:hạn|gian) (?:gửi|nộp|báo cáo)[^.:\n]{0,50} (?:đến|tới|sang)(?: hết)?"
_BY = spelt(  # gửi về Sở [trước ]ngày 15/3/2026
    rf"\b(?:(?P<before>trước)|(?P<during>trong)|{_LATEST}|{_EXTENDED}|{_LABEL}(?: đến)?(?: hết)?)[ :]{{1,3}}"
    r"(?:(?:buổi )?(?:sáng|chiều) |thứ \w+,? \(?|ngày ){0,3}$"
)
_AND_AGAIN = spelt(  # trước ngày 10/3[ (đợt 1) và ]ngày 20/6
    r"(?: \([^()]{1,40}\)(?:,| và)| đối với [^,;.\n]{1,50} và| và) (?:ngày )?"
)
_NO_NEW_CLAUSE = spelt(r"[.;]|$| (?:\(|đối với|và|để|về)")
_WITHIN = spelt(  # [trong thời hạn ]05 ngày làm việc
    r"\b(?:trong(?: thời hạn| thời gian| vòng)?|chậm nhất(?: là)?(?: sau)?|không quá|thời hạn:?|(?P<after>sau))"
    r"(?: tối đa)? $"
)
_COUNTED_FROM = spelt(r",? \(?(?:kể |tính )?từ (?:ngày|khi|thời điểm) ")
_PAPER = r"(?:công văn|văn bản|quyết định|thông báo|kế hoạch|công điện|chỉ thị|phiếu chuyển)"
_THIS = rf"(?: {_PAPER} này|(?: {_PAPER})?(?=[,.;)]|$))"
_RECEIPT = spelt(rf"nhận(?: được)?{_THIS}")
_ISSUE = spelt(rf"(?:ký ban hành|ký|ban hành|phát hành){_THIS}|{_PAPER} này được (?:ký|ban hành)")
_RELATIVE = spelt(r",? (?:qua|đầu|cuối|gần|tới|liên tục|trước|sau|từ|kể từ)\b")  # trong 10 ngày[ qua]
_DELIVERY = spelt(
    r"\b(?:gửi|báo cáo|nộp|hoàn thành|hoàn tất|hoàn thiện|xong|trình|đăng ký|ý kiến|góp ý|cung cấp|phản hồi|trả lời"
    r"|phúc đáp|ban hành|cập nhật|rà soát|tổng hợp|đề xuất|giải quyết|xử lý|cử|thời hạn|hạn cuối|hạn chót)\b"
)
_DESCRIBES = spelt(  # các dự án [đã phê duyệt ]trước ngày 01/7/2025
    r"\b(?:đã|phát sinh|hiệu lực|hết hạn|có giá trị|đối với|trường hợp|nếu|xảy ra|diễn ra|số liệu (?:chốt|tính)"
    r"|(?<!học )(?<!thí )(?<!tuyển )(?<!vệ )(?<!an )(?<!khai )sinh(?= $| từ| ra| năm)|chốt số liệu"
    r"|thời hạn (?:sử dụng|thuê|của|ủy quyền|uỷ quyền|hoạt động|bảo hành)"
    r"|được (?:cấp|thành lập|phê duyệt|ký|tiếp nhận|ban hành|giao))\b(?P<rest>[^,;()]*)$"
)
_ASKS_ANEW = spelt(  # đối với dự án mới [thì gửi ]trước ...; báo cáo việc đã làm [về Sở ]trước ...
    r"\b(?:đề nghị|yêu cầu|thì|gửi|báo cáo|hoàn thành|về (?:sở|bộ|cục|ban|ubnd|ủy ban|uỷ ban|văn phòng))\b"
)
_FORBIDS = spelt(r"\bkhông được (?:\w+ ){1,6}$")  # [không được công bố ]trước ngày 20/3
_PROMISES = spelt(r"\bsẽ\b[^,;]*$")  # tài liệu [sẽ được gửi ]trước ngày 20/3
_SO_THAT = spelt(r"để\b(?! nghị)")  # [Để ]kịp báo cáo Bộ trước ngày 20/3, đề nghị ...
_AND_SO_THAT = spelt(  # gửi [trước ngày 10/3 để Sở tổng hợp, trình UBND tỉnh ]trước ngày 20/3
    r"\b(?:trước|chậm nhất) [^;]{0,40}\d\)?,? để (?!nghị)[^;]*$"
)
_FIGURES = spelt(r"\bsố liệu (?:\w+ ){0,4}$")  # [số liệu ]trong tháng 3/2026
_REPORT = spelt(r"\bbáo cáo (?:(?!về )\w+ ){1,14}$")  # [báo cáo kết quả ]trong quý I/2026[, gửi trước ]ngày 05/4
_THEN_ITS_DATE = spelt(r"[^;.\n]{0,80}\b(?:trước|chậm nhất)\b")
_LASTING = spelt(  # [niêm yết công khai ]trong 15 ngày
    r"\b(?:theo dõi|cách ly|điều trị|niêm yết|công khai|tập huấn|bồi dưỡng|tạm dừng|nghỉ)\b(?P<rest>[^,;]*)$"
)
_EVENT = spelt(rf"\bkhi\b(?! nhận(?: được)? {_PAPER})")  # báo cáo trong 24 giờ [khi ]có ca bệnh
_CONDITION_GOES_ON = spelt(r",? (?:thì|mà|được tiếp tục|trở về)\b")
_QUOTING = spelt(r"(?:căn cứ|theo|tại)\b|.*\b(?:quy định(?: như sau| rằng| rõ)?:|nêu rõ|có nêu)")
_OWN_WORDS = spelt(r"(?<!theo )\b(?:đề nghị|yêu cầu|giao)\b")
_REPLACED = spelt(r"\bthay (?:vì|cho)(?: \w+){0,4} $")  # [thay vì trước ]ngày 10/3
_SPEAKS_TO_ITS_READERS = (None, "công văn", "công điện", "phiếu chuyển", "thông báo", "giấy mời")
_CUE = 110  # characters in which a cue is looked for
_CLAUSE = 300


class Duties:
    def __init__(self, audience: Audience, reach: Reach, received: date, calendar: Calendar) -> None:
        self._audience, self._actors, self._letter = audience, Actors(audience), audience.letter
        self._reach, self._received, self._calendar = reach, received, calendar
        self._prose, self._low = audience.letter.prose, audience.letter.prose.low
        # In a regulation or a plan, a bare period is a rule for cases to come, and a bare date may be anybody's.
        self._direct = not self._letter.normative and self._letter.header.kind in _SPEAKS_TO_ITS_READERS

    def deadlines(self) -> tuple[Deadline, ...]:
        """None for a draft, which binds nobody yet, or for a letter of our own."""
        if self._letter.header.draft or self._reach.ours:
            return ()
        return in_order([*self._named(), *map(self._counted, self._letter.extraction.periods)])

    def _named(self) -> Iterator[Deadline]:
        letter = self._letter
        cells = our_times(self._audience)
        days = list(named_days(letter, letter.header.issued or day_of(self._received)))
        replaced = {
            (each.day, each.at) for each in days if _REPLACED.search(self._low, max(each.start - _CUE, 0), each.start)
        }
        last_due: NamedDay | None = None
        for named in days:
            if (named.day, named.at) in replaced or (letter.header.issued and named.day < letter.header.issued):
                continue
            cue = _BY.search(self._low, max(named.start - _CUE, 0), named.start)
            if cue and cue["during"] and self._is_reported_on(cue.start(), named.end):
                continue
            in_our_row = any(start <= named.start and end - 2 <= named.end <= end for start, end in cells)
            goes_on = last_due and self._shares_duty(last_due, named)
            if in_our_row or goes_on or (cue and self._is_duty(cue.start(), named.end, plainly=not cue["during"])):
                last_due = named
                yield self._due(named, cue.start() if cue else named.start, before=bool(cue and cue["before"]))
            elif (self._reach.addressed or self._reach.duty == "act") and (met := meeting(letter, named)):
                words = letter.excerpt(met.start, met.end).text
                reason = Reason(say("Cơ quan được mời dự: “{words}”.", words=words), met.start, met.end)
                yield Deadline("meeting", met.day, met.at, reason)

    def _shares_duty(self, first: NamedDay, second: NamedDay) -> bool:
        joined = _AND_AGAIN.fullmatch(self._low, first.end, second.start)
        return bool(joined and not second.whole and _NO_NEW_CLAUSE.match(self._low, second.end))

    def _is_reported_on(self, start: int, end: int) -> bool:
        """The time that a report covers, as against the time in which to send it."""
        low, before = self._low, max(start - _CUE, 0)
        return bool(
            _FIGURES.search(low, before, start)
            or (_REPORT.search(low, before, start) and _THEN_ITS_DATE.match(low, end))
        )

    def _due(self, named: NamedDay, start: int, *, before: bool) -> Deadline:
        """Clerks enter "trước ngày 15" as the 15th, but "trước tháng 7" ends with June."""
        day = named.day
        if named.whole and before:
            months = 3 if self._letter.bare.startswith("quy", named.start) else 1
            day = day.replace(month=day.month - months + 1, day=1) - timedelta(days=1)
        text = say("Văn bản ấn định: “{words}”.", words=self._letter.excerpt(start, named.end).text)
        return Deadline("due", day, named.at, Reason(text, start, named.end))

    def _counted(self, period: Period) -> Deadline | None:
        letter, low = self._letter, self._low
        if not letter.body_start <= period.start < letter.end:
            return None
        cue = _WITHIN.search(low, max(period.start - _CUE, 0), period.start)
        if cue is None or not self._is_duty(cue.start(), period.end, plainly=False):
            return None
        start, origin = self._received, from_receipt(self._received)
        if anchor := _COUNTED_FROM.match(low, period.end):
            rest = anchor.end(), self._prose.sentence(period.start)[1]
            receipt, issue = _RECEIPT.match(low, *rest), _ISSUE.match(low, *rest)
            found = receipt or issue
            # Any other start is some later event: "kể từ ngày nhận đủ hồ sơ".
            if found is None or not (self._direct or "nay" in letter.bare[slice(*found.span())]):
                return None
            if issue:
                if letter.header.issued is None:
                    return None
                start, origin = letter.header.issued, say("ngày ban hành {day}", day=f"{letter.header.issued:%d/%m/%Y}")
        elif cue["after"] or not self._runs_from_receipt(period, cue.start()):
            return None
        words = say("Thời hạn {length}", length=letter.excerpt(period.start, period.end).text)
        return counted(period, words, start, origin, self._calendar)

    def _runs_from_receipt(self, period: Period, start: int) -> bool:
        """Of a period with no stated start. It may also be how long something lasts, or wait for an event."""
        low = self._low
        first, last = self._prose.sentence(start)
        lasting = _LASTING.search(low, first, start)
        if (lasting and not _DELIVERY.search(lasting["rest"])) or _EVENT.search(low, first, last):
            return False
        return self._direct and period.unit in ("day", "hour") and not _RELATIVE.match(low, period.end)

    def _is_duty(self, start: int, end: int, *, plainly: bool) -> bool:
        """`plainly` where the cue can only be a limit ("trước"), so that any verb will do."""
        low = self._low
        first, last = self._prose.sentence(start)
        described = _DESCRIBES.search(low, max(first, start - _CLAUSE), start)
        if (described and not _ASKS_ANEW.search(described["rest"])) or _CONDITION_GOES_ON.match(low, end):
            return False
        if self._is_quoted(first, start) or self._is_purpose(first, start, last) or _FORBIDS.search(low, first, start):
            return False
        actor = self._actors.at(start)
        delivers = _DELIVERY.search(low, max(first, start - _CLAUSE), min(last, end + _CLAUSE)) is not None
        if actor is None:
            return delivers and self._reach.addressed and self._direct and not _PROMISES.search(low, first, start)
        ours = actor.who == "us" or (actor.who == "readers" and self._reach.addressed)
        return ours and (delivers or plainly)

    def _is_purpose(self, first: int, at: int, last: int) -> bool:
        """The sender's own date, given as the reason for ours."""
        low = self._low
        if later := _AND_SO_THAT.search(low, max(first, at - _CLAUSE), at):
            return not _OWN_WORDS.search(later[0])
        opens = _SO_THAT.match(low, self._prose.item(first).text_start)
        return bool(opens and not _OWN_WORDS.search(low, first, at) and _OWN_WORDS.search(low, at, last))

    def _is_quoted(self, first: int, at: int) -> bool:
        """Inside quotation marks, or told as the words of a cited document."""
        low = self._low
        paragraph = low[self._prose.paragraph_start(at) : at]
        if paragraph.count("“") > paragraph.count("”") or paragraph.count('"') % 2:
            return True
        cited = next((each.end for each in self._letter.extraction.citations if first <= each.start < at), None)
        quoting = _QUOTING.match(low, self._prose.item(first).text_start, at)
        return bool(cited and quoting and not _OWN_WORDS.search(low, cited, at))
