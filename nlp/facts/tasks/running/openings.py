"""Finds a sentence's first clause, past the words that lead into it."""

import re

from nlp.directory.titles import TITLE
from nlp.extraction import Excerpt
from nlp.facts.tasks.parties.kinds import is_open_group, is_the_firm
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.parties.sender import Sender
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.running import telling
from nlp.facts.tasks.running.asides import Asides
from nlp.facts.tasks.running.subjects import REQUEST, Clause, Subjects
from nlp.facts.tasks.verbs import starts_work
from nlp.records import replace
from nlp.text.patterns import spelt

LEAD_IN = spelt(  # [Trên cơ sở báo cáo của các xã, ]Sở Y tế tổng hợp
    r"(?:trên cơ sở|để|nhằm|sau khi(?! nghe)|trong|trước|từ|đến|định kỳ|hằng|hàng|vì vậy|do đó|do vậy|căn cứ|riêng|về"
    r"|chậm nhất|đồng thời|ngoài ra|bên cạnh|đối với|theo đó|theo chức năng|khi|trường hợp|nếu|ngay"
    r"|thừa (?:lệnh|ủy quyền)|thống nhất (?:với|chủ trương|về)|(?:cùng )?với|liên quan|song song|sau đó"
    rf"|(?:thực hiện|triển khai) (?:{telling.GROUNDS}|chức năng))\b"
)
_PAUSE = spelt(  # a year often ends an opening phrase with no comma
    r", (?:vì vậy|do đó|do vậy|nên) (?=đề nghị |yêu cầu |giao )"
    r"|[,:;] | thì (?=giao |đề nghị |yêu cầu )|(?<=20\d\d) | và (?=đề nghị|giao |yêu cầu (?!quản lý|sử dụng"
    r"|đổi mới|bảo|thực|nâng cao))"
)
_AS_FOR = spelt(r"(?:riêng )?đối với |về phía |riêng ")
_CYCLE = spelt(r"(?:định kỳ )?(?:hàng|hằng) (?:năm|quý|tháng|tuần) ")
_OWNERS = spelt(  # opens a list of those whose report it is, or who chair a meeting
    r"\b(?:của(?! (?:\w+,? ){0,5}mình\b)|(?P<agent>do)) "
)
_SENDS = spelt(
    r"\b(?:(?:kính |trân trọng |xin )?(?:đề nghị|yêu cầu|chuyển|(?:sao )?gửi|trả lại)|(?P<gives>giao)"
    r"|(?:rất |kính )mong|mong(?= nhận được)|(?P<consults>(?:xin|lấy) ý kiến(?: tham gia| góp ý)?(?: của)?))\b"
)
_AFTER_A_PAUSE = spelt(rf"[,;:] (?:{TITLE} )?$")
_CITES_IT = spelt(r"\bcủa $")
_ONWARD = spelt(r"\b(?:đến|tới|cho|để) ")  # chuyển đơn [đến ]UBND xã để giải quyết
_IN_ORDER_TO = spelt(r"(?:để )?(?:biết(?:,| và) )?")
_THEIRS_TO_SEND = spelt(  # [Ý kiến của ]các xã gửi về …
    r"(?=[^.;]{0,160}\b(?:gửi|nộp)\b)(?:thời (?:hạn|gian) \w+ )?(?:báo cáo|văn bản|ý kiến|danh sách|hồ sơ|kế hoạch)"
    r" (?:\w+ ){0,6}của (?=các |quý )"
)
_LONGEST_LEAD_IN = 600  # characters
_LONGEST_OWNERS = 250
_NEAR = 40


class Openings:
    def __init__(self, sender: Sender, prose: Prose, parties: Parties, subjects: Subjects) -> None:
        self._prose, self._low, self._parties, self._sender = prose, prose.low, parties, sender
        self._subjects, self._asides = subjects, Asides(sender, prose, parties, subjects)

    def _is_background(self, start: int, end: int) -> bool:
        """In a list, "Thực hiện Kế hoạch số …" is work to be done."""
        item = self._prose.item_at(start)
        return item.style is None and telling.BACKGROUND.match(self._low, start, end) is not None

    def of(self, start: int, end: int) -> Clause:
        """Returns the first clause. It starts later than the sentence where that first tells of another document."""
        low = self._low
        is_background = self._is_background(start, end)
        if retold := self._retold(start, end, is_background=is_background):
            return self._from_the_sender(retold.end(), end) or Clause(start, end, "tells", end)
        if theirs := self._theirs_to_send(start, end):
            return theirs
        first_word = self._subjects.past_opener(start)
        clause = self._subjects.heading_at(start, end) or self._subjects.handed_on_at(start, end)
        if clause is None and not LEAD_IN.match(low, first_word):
            clause = self._subjects.at(first_word, end)
        clause = clause and replace(clause, start=start)
        if clause and clause.gives_work:
            return clause
        found = self._asides.in_brackets(start, end) or self._after_lead_in(start, end)
        if found is None or not found.gives_work:
            found = self._from_the_sender(start, end) or found or self._asides.of(start, end)
            found = found or (None if clause else self._asides.as_the_agent(start, end))
        is_for_any = found and (found.form == "readers" or low.startswith("mỗi ", found.start))
        if found and is_for_any and (meant := self._those_meant(start, found.start)):
            found = replace(found, form="request", lead=meant)
        if found and is_background:
            return Clause(start, end, "tells", end) if self._subjects.is_for_the_sender(found) else found
        if found:
            return replace(found, start=start)
        return clause or Clause(start, end, "tells" if telling.NARRATES.match(low, start, end) else "unnamed", start)

    def _theirs_to_send(self, start: int, end: int) -> Clause | None:
        paper = _THEIRS_TO_SEND.match(self._low, start, end)
        named = paper and self._parties.at(paper.end(), end)
        if not named or not named.public:
            return None
        if is_open_group(named.parties[0].text):
            return Clause(start, end, "readers", start, spoken=True)
        return Clause(start, end, "states", start, named.parties)

    def _retold(self, start: int, end: int, *, is_background: bool) -> re.Match[str] | None:
        """Returns the words with which the sentence starts to tell what a cited document ordered."""
        cited = telling.CITES.match(self._low, start, end)
        order = cited and not cited["lead_in"] and telling.ITS_ORDER.match(self._low, cited.end(), end)
        if order:
            return order
        return telling.RETELLS.search(self._low, start, end) if cited or is_background else None

    def _after_lead_in(self, start: int, end: int) -> Clause | None:
        """A request may follow any opening words. A subject follows only those that are not yet the work.

        After words that are not known to say when, why or on what, it only `states`.
        """
        low, reach = self._low, min(end, start + _LONGEST_LEAD_IN)
        is_known = LEAD_IN.match(low, start, end) is not None
        leads_in = is_known or not (starts_work(low, start) or self._parties.at(start, end))
        if (cycle := _CYCLE.match(low, start, end)) and self._starts_work(cycle.end()):
            leads_in = False
        told = None
        for pause in _PAUSE.finditer(low, start, reach):
            if self._prose.is_quoted(pause.end()):
                continue
            clause = self._subjects.at(pause.end(), end)
            if clause and clause.form in ("request", "readers"):
                if self.goes_on_telling(start, clause):
                    continue
                if pause[0] == " ":  # Công văn số 5 ngày 01/3/2026 đề nghị …
                    continue
                # "Phân công, giao việc cho các thành viên" is itself somebody's work.
                is_work = self._starts_work(start) and REQUEST.match(low, pause.end()) is not None
                return replace(clause, spoken=False) if is_work else clause
            if self._prose.is_bracketed(start, pause.end()):
                continue
            if clause and leads_in and clause.form in ("subject", "charge"):
                clause = self._past_owners(clause, start, end)
            if clause and leads_in and not clause.gives_work:
                told = told or clause
                leads_in = not (clause.lead and self._sender.is_called(clause.lead[0].text))
            if clause is None or clause.form == "heading" or not clause.gives_work:
                # Once the work has started, the names in it are only those that it is about.
                leads_in = leads_in and not self._starts_work(pause.end())
                continue
            is_reported = telling.REPORTED.search(low, start, pause.end()) or telling.NARRATES.match(low, start)
            if not is_reported and ((leads_in and is_known) or pause[0] == ": "):
                return clause
            if not is_reported and leads_in and clause.public:
                return clause if clause.form == "charge" else replace(clause, form="states")
            if leads_in and is_known and clause.public and not self._is_background(start, end):
                told = replace(clause, form="states")  # Trên cơ sở khối lượng đã khảo sát, Sở Tài chính …
        return told

    def goes_on_telling(self, start: int, request: Clause) -> bool:
        """As in "UBND tỉnh đã giao Sở Y tế …, giao Sở Nội vụ …"."""
        if all(is_open_group(party.text) for party in request.lead):  # it speaks to the readers
            return False
        speaker = self._parties.at(request.start, request.end)
        if speaker and self._sender.is_called(speaker.parties[0].text):
            return False
        earlier = telling.ORDERED_BEFORE.search(self._low, start, request.start)
        return earlier is not None and not telling.NOW.search(self._low, earlier.end(), request.start + len("nay"))

    def _those_meant(self, start: int, request: int) -> tuple[Excerpt, ...]:
        """As in "Đối với các xã chưa báo cáo, đề nghị gửi …" or "Riêng X và Y, mỗi địa phương …"."""
        opening = _AS_FOR.match(self._low, start, request)
        named = opening and self._parties.at(opening.end(), request)
        return named.parties if named and named.public else ()

    def _starts_work(self, position: int) -> bool:
        return starts_work(self._low, position) and not LEAD_IN.match(self._low, position)

    def _past_owners(self, clause: Clause, start: int, end: int) -> Clause | None:
        """In "theo đề nghị của X, Y, Z lập …" only Z is the subject, and in "… của X, Y và Z, lập …" nobody is."""
        low = self._low
        owners = list(_OWNERS.finditer(low, max(clause.start - _LONGEST_OWNERS, start), clause.start))
        if not owners:
            return clause
        listed = self._parties.at(owners[-1].end(), end)
        is_one_list = listed is not None and listed.rest > clause.start
        if not is_one_list and clause.start - owners[-1].start() > _NEAR:
            return clause
        if is_one_list and (owners[-1]["agent"] or low.startswith(", ", clause.work - len(", "))):
            return None
        after_commas = [party for party in clause.lead if low.startswith((", ", "; "), party.start - len(", "))]
        return self._subjects.at(after_commas[-1].start, end) if after_commas else clause

    def _from_the_sender(self, start: int, end: int) -> Clause | None:
        """Wherever in a sentence the sender asks for something, or sends something on for its readers to deal with."""
        for verb in _SENDS.finditer(self._low, start, end):
            speaker = self._parties.names.agency_before(verb.start())
            if speaker is None or not self._sender.is_called(speaker.text):
                continue
            before = max(start, speaker.start - _NEAR), speaker.start
            if _CITES_IT.search(self._low, *before):
                continue
            request = self._subjects.request_at(verb.start(), end)
            if verb["gives"] and not (request and _AFTER_A_PAUSE.search(self._low, *before)):
                continue  # nhiệm vụ được UBND tỉnh giao
            if request:
                return replace(request, start=speaker.start, spoken=True)
            consulted = self._parties.at(verb.end() + len(" "), end) if verb["consults"] else None
            if consulted and consulted.public:
                return Clause(start, end, "request", verb.start(), consulted.parties, spoken=True)
            return self._sent_on(start, verb.end(), end) or Clause(start, end, "states", start)
        return None

    def _sent_on(self, start: int, after_verb: int, end: int) -> Clause | None:
        for onward in _ONWARD.finditer(self._low, after_verb, end):
            named = self._parties.at(onward.end(), end)
            if named is None or not (named.public or is_the_firm(named.parties[0].text)):
                continue
            purpose = _IN_ORDER_TO.match(self._low, named.rest, end)
            work = purpose.end() if purpose else named.rest
            if starts_work(self._low, work):
                return Clause(start, end, "request", work, named.parties, spoken=True)
        return None
