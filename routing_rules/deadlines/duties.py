"""The due dates and meetings that a letter sets for this office."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from nlp.extraction import Period
from nlp.grammar.patterns import loose
from nlp.messages import say
from routing_rules.deadlines.calendar import Calendar
from routing_rules.deadlines.counting import counted, from_receipt, in_order
from routing_rules.deadlines.dates import NamedDay, named_days
from routing_rules.decision import Deadline, Reason
from routing_rules.incoming.parties import Parties
from routing_rules.incoming.reach import Reach

_BY = loose(  # gửi về Sở [trước] ngày 15/3/2026
    r"(?:\btrước|\b(?:chậm|muộn) nhất(?: là)?(?: vào| đến| trong)?(?: hết)?|\bkhông (?:muộn|chậm) hơn|\btrong"
    r"|\b(?:thời hạn|hạn (?:cuối|chót|nộp|gửi)|thời gian (?:hoàn thành|gửi|nộp|báo cáo))[^.:\n]{0,40}(?::| là)(?: đến)?(?: hết)?"
    r"|\b(?:hoàn thành|xong) vào)[ :]{1,3}(?:(?:buổi )?(?:sáng|chiều) |thứ \w+,? \(?|ngày )*$"
)
_WITHIN = loose(
    r"\b(?:trong(?: thời hạn| thời gian| vòng)?|chậm nhất(?: là)?(?: sau)?|không quá|thời hạn:?|sau)(?: tối đa)? $"
)
_COUNTED_FROM = loose(r",? \(?(?:kể|tính) từ (?:ngày|khi|thời điểm) ")
_PAPER = r"(?:công văn|văn bản|quyết định|thông báo|kế hoạch|công điện|chỉ thị|phiếu chuyển)"
_THIS = rf"(?: {_PAPER} này|(?: {_PAPER})?(?=[,.;)]|$))"
_RECEIPT = loose(rf"nhận(?: được)?{_THIS}")
_ISSUE = loose(rf"(?:ký ban hành|ký|ban hành|phát hành){_THIS}|{_PAPER} này được (?:ký|ban hành)")
_DELIVERY = loose(
    r"\b(?:gửi|báo cáo|nộp|hoàn thành|hoàn tất|hoàn thiện|xong|trình|đăng ký|ý kiến|góp ý|cung cấp|phản hồi|trả lời|phúc đáp"
    r"|ban hành|cập nhật|rà soát|tổng hợp|đề xuất|thực hiện|triển khai|giải quyết|xử lý|cử|thời hạn|hạn cuối|hạn chót)\b"
)
_NO_DUTY = loose(  # các dự án [đã] phê duyệt trước ngày 01/7/2025
    r"\b(?:đã|sinh|phát sinh|hiệu lực|hết hạn|có giá trị|thời hạn (?:sử dụng|thuê|của|ủy quyền|hoạt động|bảo hành)|đối với"
    r"|trường hợp|nếu|được (?:cấp|thành lập|phê duyệt|ký|tiếp nhận|ban hành|giao)|số liệu)\b[^,;()]*$"
)
_ASKING = loose(
    r"\b(?:đề nghị|yêu cầu|thì|gửi về|báo cáo về|hoàn thành)\b"
)  # đối với dự án mới [thì] gửi hồ sơ trước ...
_RELATIVE = loose(r",? (?:qua|đầu|cuối|gần|tới|liên tục|trước|sau|từ|kể từ)\b")  # trong 10 ngày [qua]
_CONDITION_GOES_ON = loose(r",? (?:thì|mà|được tiếp tục|trở về)\b")
_QUOTING = loose(r"^\W*(?:\w[.)] )?(?:căn cứ|theo|tại)\b|\bquy định(?: như sau| rằng| rõ)?:|\b(?:nêu rõ|có nêu)\b")
_OWN_WORDS = loose(r"(?<!theo )\b(?:đề nghị|yêu cầu|giao)\b")
_WHEN = loose(
    r"(?:\bthời gian[^.:\n]{0,30}:[^.\n]{0,60}|\bthời gian[^.\n]{0,30}\n[^.\n]{0,40}|\b(?:vào|lúc|hồi|khai mạc)[^.\n]{0,25})$"
)
_GATHERING = loose(r"\b(?:họp|hội nghị|hội thảo|tập huấn|buổi làm việc|tọa đàm|buổi lễ|dự lễ|đối thoại|làm việc với)\b")
_INVITING = loose(r"\b(?:mời|triệu tập|tham dự|đến dự|dự họp|thành phần)\b")
_PAST = loose(r"\b(?:đã|vừa qua|kết luận)\b")
_BEFORE = 110  # characters in which a cue is looked for


class Duties:
    def __init__(self, parties: Parties, reach: Reach, received: date, calendar: Calendar) -> None:
        self._parties, self._letter = parties, parties.letter
        self._reach, self._received, self._calendar = reach, received, calendar
        self._bare = parties.letter.bare
        self._written_on = self._letter.header.issued or (
            received.date() if isinstance(received, datetime) else received
        )

    def deadlines(self) -> tuple[Deadline, ...]:
        """None for a draft, which binds nobody yet, or for a letter that asks nothing of this office."""
        if self._letter.header.draft or self._reach.duty != "act":
            return ()
        return in_order([*self._named(), *map(self._counted, self._letter.extraction.periods)])

    def _named(self) -> Iterator[Deadline]:
        for named in named_days(self._letter, self._written_on):
            if self._letter.header.issued and named.day < self._written_on:
                continue
            before = max(named.start - _BEFORE, 0)
            cue = _BY.search(self._bare, before, named.start)
            if cue and self._is_duty(named.start, named.end):
                yield self._due(named, cue.start(), cue[0].startswith("truoc"))
            elif not named.whole and _WHEN.search(self._bare, before, named.start) and self._is_meeting(named):
                words = self._letter.excerpt(named.start, named.end).text
                reason = Reason(say("Cơ quan được mời dự: “{words}”.", words=words), named.start, named.end)
                yield Deadline("meeting", named.day, named.at, reason)

    def _due(self, named: NamedDay, start: int, before: bool) -> Deadline:
        """Clerks enter "trước ngày 15" as the 15th, but "trước tháng 7" ends with June."""
        day = named.day
        if named.whole and before:
            months = 3 if self._bare.startswith("quy", named.start) else 1
            day = day.replace(month=day.month - months + 1, day=1) - timedelta(days=1)
        words = self._letter.excerpt(start, named.end).text
        return Deadline("due", day, named.at, Reason(say("Văn bản ấn định: “{words}”.", words=words), start, named.end))

    def _counted(self, period: Period) -> Deadline | None:
        letter, bare = self._letter, self._bare
        if not letter.body_start <= period.start < letter.end:
            return None
        cue = _WITHIN.search(bare, max(period.start - _BEFORE, 0), period.start)
        if cue is None:
            return None
        start, origin = self._received, from_receipt(self._received)
        end = self._parties.sentence(period.start)[1]
        if anchor := _COUNTED_FROM.match(bare, period.end):
            if _ISSUE.match(bare, anchor.end(), end) and letter.header.issued:
                start = letter.header.issued
                origin = say("ngày ban hành {day}", day=f"{start:%d/%m/%Y}")
            elif not (receipt := _RECEIPT.match(bare, anchor.end(), end)) or (
                self._standing and "nay" not in receipt[0]
            ):
                return None  # it runs from some later event: "kể từ ngày nhận đủ hồ sơ"
        elif (
            self._standing
            or period.unit not in ("day", "hour")
            or cue[0].startswith("sau")
            or _RELATIVE.match(bare, period.end)
        ):
            return None
        if not self._is_duty(period.start, period.end):
            return None
        words = say("Thời hạn {length}", length=letter.excerpt(period.start, period.end).text)
        return counted(period, words, start, origin, self._calendar)

    @property
    def _standing(self) -> bool:
        """Whether a bare period is a rule for cases to come, and no task that starts now."""
        return self._letter.normative or self._letter.header.kind not in (
            "công văn",
            "công điện",
            "phiếu chuyển",
            "thông báo",
        )

    def _is_duty(self, start: int, end: int) -> bool:
        bare = self._bare
        first, last = self._parties.sentence(start)
        if not _DELIVERY.search(bare, first, last) or _CONDITION_GOES_ON.match(bare, end):
            return False
        ruled_out = _NO_DUTY.search(bare, first, start)
        if (ruled_out and not _ASKING.search(ruled_out[0])) or self._is_quoted(first, start):
            return False
        actor = self._parties.actor(start)
        if actor and actor.who != "readers":
            return actor.who == "us"
        return self._reach.addressed and (actor is not None or not self._letter.normative)

    def _is_quoted(self, first: int, at: int) -> bool:
        """Inside quotation marks, or told as the words of a cited document."""
        text = self._letter.text
        paragraph = text[text.rfind("\n", 0, at) + 1 : at]
        if paragraph.count("“") > paragraph.count("”") or paragraph.count('"') % 2:
            return True
        cited = [citation.end for citation in self._letter.extraction.citations if first <= citation.start < at]
        return bool(cited and _QUOTING.search(self._bare[first:at]) and not _OWN_WORDS.search(self._bare, cited[0], at))

    def _is_meeting(self, named: NamedDay) -> bool:
        letter, bare = self._letter, self._bare
        first, last = self._parties.sentence(named.start)
        if _PAST.search(bare, first, last):
            return False
        title = letter.title
        if letter.header.kind == "giấy mời" or _GATHERING.search(bare, title.start, title.end):
            return letter.header.kind == "giấy mời" or bool(_INVITING.search(bare, title.start, letter.copy_list[0]))
        nearby = max(first - 4 * _BEFORE, letter.body_start), last
        return named.at is not None and bool(_GATHERING.search(bare, *nearby) and _INVITING.search(bare, *nearby))
