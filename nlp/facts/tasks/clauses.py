"""Whom each clause of a sentence puts in charge, and who is to help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from nlp.directory.titles import TITLE
from nlp.extraction import Excerpt
from nlp.facts.tasks import telling
from nlp.facts.tasks.parties import ADDRESSED, Named, Parties
from nlp.facts.tasks.prose import BULLETS, Prose
from nlp.facts.tasks.sender import Sender
from nlp.facts.tasks.verbs import starts_work
from nlp.text.patterns import spelt

# How a clause names the one in charge. One that "states" is a task only if it has a deadline, and one that
# "tells" never is.
Form = Literal["request", "charge", "subject", "heading", "readers", "unnamed", "states", "tells"]

_REQUEST = spelt(  # [kính đề nghị ]Sở Y tế; [giao cho ]Sở Y tế
    r"(?:(?:xin|kính|trân trọng|nay|cũng|tiếp tục|đồng thời|thống nhất|đồng ý|và) )*"
    r"(?:(?P<asks>đề nghị|yêu cầu|(?<=kính )trình|(?<=kính )mời|(?<=trọng )mời|đề xuất giao)"
    r"|(?P<gives>giao(?: nhiệm vụ| trách nhiệm)?|phân công|ủy quyền)|chỉ đạo|chỉ thị)(?: cho)?\b:? ?"
)
LEAD_IN = spelt(  # [Trên cơ sở báo cáo của các xã, ]Sở Y tế tổng hợp
    r"(?:trên cơ sở|để|nhằm|sau khi(?! nghe)|trong|trước|từ|đến|định kỳ|hằng|hàng|vì vậy|do đó|do vậy|căn cứ|riêng|về"
    r"|chậm nhất|đồng thời|ngoài ra|bên cạnh|đối với|theo đó|theo chức năng|khi|trường hợp|nếu|ngay"
    r"|thừa (?:lệnh|ủy quyền)"
    rf"|(?:thực hiện|triển khai) (?:{telling.GROUNDS}|chức năng))\b"
)
_PAUSE = spelt(r"[,:;] | và (?=đề nghị|yêu cầu|giao )")
_OF = spelt(r"\bcủa ")
_HEADING = spelt(r"(?:đối với|(?:trách nhiệm|nhiệm vụ)(?:(?:,| và) (?:quyền hạn|trách nhiệm|nhiệm vụ))?(?: của)?) ")
_TITLE = spelt(r"[^\n,.;:]{1,80}:?\n")
_CHARGES = spelt(r"chủ trì|(?:có|chịu) trách nhiệm|có nhiệm vụ|là (?:cơ quan|đơn vị) (?:chủ trì|đầu mối|thường trực)")
_LEADS_IT = spelt(
    r"(?:chủ trì(?: thực hiện| tham mưu| xây dựng| soạn thảo)?|soạn thảo|chuẩn bị|tham mưu|thực hiện(?=\)))"
    r"(?:[.;)]|$|,? phối hợp|, (?:hoàn thành|trình))"
)
_HELPED_BY = spelt(r"\bphối hợp(?: chặt chẽ| thường xuyên)?(?: với| cùng(?: với)?)?:? ")
_HELPS = spelt(r"phối hợp(?: thực hiện)?(?:[.;,)]|$)")
_NEW_CLAUSE = spelt(
    r"(?:;|(?<=\d),|(?<=\d\)),|(?<=chủ trì),|,(?= (?:giao|đề nghị|sau đó|trên cơ sở đó)\b)|(?<=\d)(?= và )) (?:và )?"
)
_BY = spelt(r"\bdo |\((?:giao )?")  # …, [do ]Sở Y tế chủ trì
_READERS = spelt(
    rf"{ADDRESSED}|(?:công ty|sở|ban|trường|đơn vị|cơ quan|địa phương|ông|bà|doanh nghiệp|cục|ủy ban|cơ quan, đơn vị)$"
)
PERSON = spelt(rf"(?:đồng chí|đ/c|ông|bà|lãnh đạo|{TITLE})\b")
_DIRECTS = spelt(r"(?:(?:xem xét|quan tâm|có ý kiến|sớm|và),? )*(?:chỉ đạo|giao|yêu cầu)(?: cho)? ")
_SENDS = spelt(r"\b(?:(?:kính |trân trọng |xin )?(?:đề nghị|yêu cầu|chuyển|gửi)|(?:xin|lấy) ý kiến)\b")
_CITES_IT = spelt(r"\bcủa $")
_ONWARD = spelt(r"\b(?:đến|tới|cho|để) ")  # chuyển đơn [đến ]UBND xã để giải quyết
_THEIRS_TO_SEND = spelt(
    r"(?:báo cáo|văn bản|ý kiến|danh sách) (?:\w+ ){0,6}của (?:các|quý) (?:cơ quan|đơn vị|địa phương)[^.;]{0,80}\bgửi\b"
)
_SO_THAT = spelt(r" để (?:kịp (?:thời )?)?")
_LIMIT = r"\b(?:trước|trong|chậm nhất)\b[^.;]{0,25}\d"
_DATED = spelt(_LIMIT)
_DATED_NEXT = spelt(rf"[^.;]*{_LIMIT}")
_OPENER = spelt(r"(?:riêng|đồng thời|trong đó|sau đó|trên cơ sở đó|theo đó|ngoài ra),? ")
_NOT_AN_ORDER = ("đã", "đang", "vừa", "sẽ", "nhận", "xin")
_LONGEST_LEAD_IN = 600  # characters
_NEAR = 40


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    end: int
    form: Form
    work: int  # where the words of the work start
    lead: tuple[Excerpt, ...] = ()
    supporting: tuple[Excerpt, ...] = ()
    public: bool = True
    spoken: bool = False  # a request that names who makes it, or that hands work out with "giao"


class Clauses:
    def __init__(self, sender: Sender, prose: Prose, parties: Parties) -> None:
        self._prose, self._low, self._parties, self._sender = prose, prose.low, parties, sender

    def of(self, start: int, end: int) -> Iterator[Clause]:
        """Yields the clauses of a sentence. A new one starts only where somebody else is put in charge."""
        if telling.NO_ORDER.match(self._low, start, end) or telling.ENFORCES.search(self._low, start, end):
            yield Clause(start, end, "tells", end)
            return
        clause = self._opening(start, end)
        if clause.start > start:
            yield Clause(start, clause.start, "tells", clause.start)
        if passed_on := self._passed_on(clause):
            yield replace(clause, end=passed_on.work)
            clause = passed_on
        for gap in _NEW_CLAUSE.finditer(self._low, start, end):
            if gap.start() < clause.work or gap.start() < self._helpers(clause.work, end)[1]:
                continue
            following = None if self._prose.is_quoted(gap.end()) else self._named(self._past_opener(gap.end()), end)
            if following is None or following.form not in ("request", "charge", "subject") or not following.public:
                continue
            if following.form == "request" and not following.spoken and clause.lead:
                continue  # the one in charge is to make the request
            if _HELPS.match(self._low, following.work, end) and clause.lead:
                clause = replace(clause, supporting=following.lead)
            else:
                yield self._closed(clause, gap.start())
                clause = following
        for purpose in _SO_THAT.finditer(self._low, clause.work, end):
            if served := self.served(clause.start, purpose.start(), end):
                yield self._closed(clause, purpose.start())
                clause = served
                break
        yield self._closed(clause, end)

    def served(self, start: int, purpose: int, end: int) -> Clause | None:
        """Returns the second half of "gửi Sở Y tế trước … để tổng hợp, báo cáo trước …", unless it is the sender's."""
        opening = _SO_THAT.match(self._low, purpose, end)
        start = max(self._low.rfind(";", start, purpose), start)
        if not (opening and _DATED.search(self._low, start, purpose) and _DATED_NEXT.match(self._low, purpose, end)):
            return None
        named = self._parties.at(opening.end(), end)
        if named and named.works:
            lead, work = named.parties[0], named.rest
        elif self._low.startswith("tổng hợp", opening.end()) and (to := self._parties.last_agency(start, purpose)):
            lead, work = to, opening.end()
        else:
            return None
        if self._sender.is_called(lead.text) or not self._sender.is_known:
            return None
        return Clause(opening.end(), end, "subject", work, (lead,))

    def _opening(self, start: int, end: int) -> Clause:
        """Returns the first clause. It starts later than the sentence where that first tells of another document."""
        low = self._low
        is_background = self._is_background(start, end)
        if is_background and (retold := telling.RETELLS.search(low, start, end)):
            return self._from_the_sender(retold.end(), end) or Clause(start, end, "tells", end)
        if _THEIRS_TO_SEND.match(low, start, end):
            return Clause(start, end, "readers", start, spoken=True)
        first_word = self._past_opener(start)
        clause = self._heading(start, end)
        if clause is None and not LEAD_IN.match(low, first_word):
            clause = self._named(first_word, end)
        clause = clause and replace(clause, start=start)
        if clause and clause.form not in ("states", "tells"):
            return clause
        found = self._after_lead_in(start, end)
        if found is None or found.form in ("states", "tells"):
            found = self._from_the_sender(start, end) or found or self._as_an_aside(start, end)
        if found and is_background:
            return Clause(start, end, "tells", end) if self._is_for_the_sender(found) else found
        if found:
            return replace(found, start=start)
        return clause or Clause(start, end, "tells" if telling.NARRATES.match(low, start, end) else "unnamed", start)

    def _past_opener(self, position: int) -> int:
        opener = _OPENER.match(self._low, position)
        return opener.end() if opener else position

    def _is_for_the_sender(self, clause: Clause) -> bool:
        """Whether it tells what the sender was told to do. An office that writes for a committee does get work."""
        return len(clause.lead) == 1 and self._sender.is_called(clause.lead[0].text) and not self._sender.directs

    def _is_background(self, start: int, end: int) -> bool:
        """In a list, "Thực hiện Kế hoạch số …" is work to be done."""
        item = self._prose.items[self._prose.item_number(start)]
        return item.style is None and telling.BACKGROUND.match(self._low, start, end) is not None

    def _passed_on(self, clause: Clause) -> Clause | None:
        """A sender who asks its superior to direct a body ("đề nghị UBND tỉnh giao Sở Y tế …") means that body."""
        directs = _DIRECTS.match(self._low, clause.work, clause.end) if clause.form == "request" else None
        if directs is None or not self._sender.answers_to(clause.lead[0].text):
            return None
        named = self._parties.at(directs.end(), clause.end, ordered=True)
        if named is None:
            return None
        return Clause(directs.end(), clause.end, "request", named.rest, named.parties, spoken=True)

    def _heading(self, start: int, end: int) -> Clause | None:
        """As in "Trách nhiệm của Sở Tài chính"."""
        opening = _HEADING.match(self._low, start, end)
        named = opening and self._parties.at(opening.end(), end)
        if not (opening and named):
            return None
        if named.verb:  # in a title it only describes them: "Đối với các doanh nghiệp sử dụng lao động"
            if not _TITLE.match(self._low, named.rest) or self._low[start - 1] == "\n":
                return None
            named = replace(named, parties=(self._prose.excerpt(opening.end(), end),), rest=end)
        return Clause(start, end, "heading", named.rest, named.parties, public=named.public)

    def _after_lead_in(self, start: int, end: int) -> Clause | None:
        """A request may follow any opening words. A subject follows only those that say when, why or on what."""
        low, reach = self._low, min(end, start + _LONGEST_LEAD_IN)
        leads_in = LEAD_IN.match(low, start, end) is not None
        told = None
        for pause in _PAUSE.finditer(low, start, reach):
            clause = self._named(pause.end(), end)
            if clause and leads_in and clause.form in ("states", "tells"):
                told = told or clause
            if clause is None or clause.form in ("heading", "states", "tells"):
                # Once the work has started, the names in it are only those that it is about.
                is_work = starts_work(self._low, pause.end()) and not LEAD_IN.match(low, pause.end())
                leads_in = leads_in and not is_work
                continue
            if clause.form in ("request", "readers"):
                # "Phân công, giao việc cho các thành viên" is itself somebody's work.
                is_work = starts_work(low, start) and not LEAD_IN.match(low, start)
                return replace(clause, spoken=False) if is_work and _REQUEST.match(low, pause.end()) else clause
            if telling.REPORTED.search(low, start, pause.end()) or telling.NARRATES.match(low, start):
                continue
            if leads_in and _OF.search(low, max(pause.start() - _NEAR, start), pause.start()):
                lead = clause.lead[-1]  # the others belong to "của"
                return replace(clause, lead=(lead,), public=self._parties.is_public(lead.start))
            if leads_in or pause[0] == ": ":
                return clause
        return told

    def _from_the_sender(self, start: int, end: int) -> Clause | None:
        """Wherever in a sentence the sender asks for something, or sends something on for its readers to deal with."""
        for verb in _SENDS.finditer(self._low, start, end):
            speaker = self._parties.agency_before(verb.start())
            if speaker is None or not self._sender.is_called(speaker.text):
                continue
            if _CITES_IT.search(self._low, max(start, speaker.start - _NEAR), speaker.start):
                continue
            if request := self._requested(verb.start(), end):
                return replace(request, start=speaker.start, spoken=True)
            for onward in _ONWARD.finditer(self._low, verb.end(), end):
                named = self._parties.at(onward.end(), end)
                if named is None or not named.public:
                    continue
                work = named.rest + len("để ") if named.verb == "để" else named.rest
                if starts_work(self._low, work):
                    return Clause(start, end, "request", work, named.parties, spoken=True)
            return Clause(start, end, "states", start)
        return None

    def _as_an_aside(self, start: int, end: int) -> Clause | None:
        """As in "Xây dựng đề án (Sở Nội vụ chủ trì)"."""
        is_listed = self._prose.items[self._prose.item_number(start)].style is not None
        for opening in _BY.finditer(self._low, start, end):
            named = self._parties.at(opening.end(), end)
            if named is None or named.verb is None or not _LEADS_IT.match(self._low, named.rest, end):
                continue
            is_a_body = self._prose.text[opening.end()].isupper() and not PERSON.match(self._low, opening.end())
            if is_a_body and (starts_work(self._low, start) or (is_listed and "chủ trì" not in named.verb)):
                return Clause(start, end, "charge", start, named.parties)
        return None

    def _named(self, start: int, end: int) -> Clause | None:
        """Returns the clause that opens here with a request or with its subject."""
        directs = self._low.startswith("chỉ đạo", start)  # with no subject, directing is itself the work
        if not directs and (request := self._requested(start, end)):
            return request
        item = self._prose.items[self._prose.item_number(start)]
        is_numbered = item.style is not None and item.text_start == start
        named = self._parties.at(start, end, ordered=is_numbered and item.style not in BULLETS)
        if named is None:
            return None
        speaks = named.is_one and self._sender.is_called(named.parties[0].text)
        if (
            named.is_one
            and named.verb
            and not (speaks or is_numbered)
            and self._sender.answers_to(named.parties[0].text)
        ):
            return Clause(start, end, "tells", end)  # a superior can only be asked
        if request := self._requested(named.rest, end):
            if not speaks and self._is_for_the_sender(request):
                return Clause(start, end, "tells", end)
            if speaks or self._may_speak(named, request):
                return replace(request, start=start, spoken=True)
            return Clause(start, end, "subject", named.rest, named.parties, public=named.public)
        # Sở thông báo để các xã gửi hồ sơ trước …
        if telling.PASSES_ON.match(self._low, named.rest) or (speaks and named.verb == "thông báo"):
            return Clause(start, end, "states", start)
        form = self._form(named, speaks, is_numbered)
        return Clause(start, end, form, named.rest, named.parties, public=named.public)

    def _may_speak(self, named: Named, request: Clause) -> bool:
        """Whether a subject that is not known as the sender makes its request as a sender does."""
        if not named.is_one or named.verb == "chỉ đạo":
            return False
        announces = self._low[request.end - 1] == ":"
        return announces or request.spoken or named.verb == "đề nghị" or not self._sender.is_known

    def _form(self, named: Named, speaks: bool, is_numbered: bool) -> Form:
        """Those who are given work often open an item of a list, which a speaker does not."""
        if named.verb is None:
            return "heading"
        has_spoken = named.is_one and telling.SPEECH.match(self._low, named.rest) and (speaks or not is_numbered)
        if has_spoken or telling.CHAIRS.match(self._low, named.rest) or named.verb in _NOT_AN_ORDER:
            return "tells"
        if telling.FORMULA.match(self._low, named.rest, named.rest + 2 * _NEAR):
            return "states"
        if _CHARGES.match(self._low, named.rest):
            return "charge"
        if speaks and not (is_numbered and named.works):
            return "tells"
        return "subject" if named.works else "states"

    def _requested(self, start: int, end: int) -> Clause | None:
        request = _REQUEST.match(self._low, start, end)
        if request is None:
            return None
        named = self._parties.at(request.end(), end, ordered=True)
        if named is None:
            is_imperative = request["asks"] and starts_work(self._low, request.end())
            return Clause(start, end, "readers", request.end()) if is_imperative else None
        if telling.FORMULA.match(self._low, named.rest, end) or request["asks"] == "mời":
            return Clause(start, end, "states", named.rest, named.parties)
        first = named.parties[0]
        if len(named.parties) == 1 and _READERS.match(self._low, first.start, first.end):
            return Clause(start, end, "readers", named.rest, spoken=True)
        return Clause(start, end, "request", named.rest, named.parties, (), named.public, bool(request["gives"]))

    def _helpers(self, work: int, end: int) -> tuple[tuple[Excerpt, ...], int]:
        """Returns those after a "phối hợp với" that opens the work, and where their list ends."""
        found = _HELPED_BY.search(self._low, work, min(end, work + 2 * _NEAR))
        named = self._parties.at(found.end(), end) if found else None
        return (named.parties, named.rest) if named else ((), work)

    def _closed(self, clause: Clause, end: int) -> Clause:
        return replace(clause, end=end, supporting=clause.supporting or self._helpers(clause.work, end)[0])
