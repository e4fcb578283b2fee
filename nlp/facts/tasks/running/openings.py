"""Finds a sentence's first clause, past the words that lead into it."""

from dataclasses import replace

from nlp.directory.titles import TITLE
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.parties.sender import Sender
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.running import telling
from nlp.facts.tasks.running.subjects import REQUEST, Clause, Subjects
from nlp.facts.tasks.verbs import starts_work
from nlp.text.patterns import spelt

LEAD_IN = spelt(  # [Trên cơ sở báo cáo của các xã, ]Sở Y tế tổng hợp
    r"(?:trên cơ sở|để|nhằm|sau khi(?! nghe)|trong|trước|từ|đến|định kỳ|hằng|hàng|vì vậy|do đó|do vậy|căn cứ|riêng|về"
    r"|chậm nhất|đồng thời|ngoài ra|bên cạnh|đối với|theo đó|theo chức năng|khi|trường hợp|nếu|ngay"
    r"|thừa (?:lệnh|ủy quyền)"
    rf"|(?:thực hiện|triển khai) (?:{telling.GROUNDS}|chức năng))\b"
)
_PAUSE = spelt(r"[,:;] | và (?=đề nghị|yêu cầu|giao )")
_OF = spelt(r"\bcủa ")
_LEADS_IT = spelt(
    r"(?:chủ trì(?: thực hiện| tham mưu| xây dựng| soạn thảo)?|soạn thảo|chuẩn bị|tham mưu|thực hiện(?=\)))"
    r"(?:[.;)]|$|,? phối hợp|, (?:hoàn thành|trình))"
)
_BY = spelt(r"\bdo |\((?:giao )?")  # …, [do ]Sở Y tế chủ trì
PERSON = spelt(rf"(?:đồng chí|đ/c|ông|bà|lãnh đạo|{TITLE})\b")
_SENDS = spelt(r"\b(?:(?:kính |trân trọng |xin )?(?:đề nghị|yêu cầu|chuyển|gửi)|(?:xin|lấy) ý kiến)\b")
_CITES_IT = spelt(r"\bcủa $")
_ONWARD = spelt(r"\b(?:đến|tới|cho|để) ")  # chuyển đơn [đến ]UBND xã để giải quyết
_THEIRS_TO_SEND = spelt(
    r"(?:báo cáo|văn bản|ý kiến|danh sách) (?:\w+ ){0,6}của (?:các|quý) (?:cơ quan|đơn vị|địa phương)[^.;]{0,80}\bgửi\b"
)
_LONGEST_LEAD_IN = 600  # characters
_NEAR = 40


class Openings:
    def __init__(self, sender: Sender, prose: Prose, parties: Parties) -> None:
        self._prose, self._low, self._parties, self._sender = prose, prose.low, parties, sender
        self._subjects = Subjects(sender, prose, parties)

    def of(self, start: int, end: int) -> Clause:
        """Returns the first clause. It starts later than the sentence where that first tells of another document."""
        low = self._low
        is_background = self._is_background(start, end)
        if is_background and (retold := telling.RETELLS.search(low, start, end)):
            return self._from_the_sender(retold.end(), end) or Clause(start, end, "tells", end)
        if _THEIRS_TO_SEND.match(low, start, end):
            return Clause(start, end, "readers", start, spoken=True)
        first_word = self._subjects.past_opener(start)
        clause = self._subjects.heading_at(start, end)
        if clause is None and not LEAD_IN.match(low, first_word):
            clause = self._subjects.at(first_word, end)
        clause = clause and replace(clause, start=start)
        if clause and clause.form not in ("states", "tells"):
            return clause
        found = self._after_lead_in(start, end)
        if found is None or found.form in ("states", "tells"):
            found = self._from_the_sender(start, end) or found or self._as_an_aside(start, end)
        if found and is_background:
            return Clause(start, end, "tells", end) if self._subjects.is_for_the_sender(found) else found
        if found:
            return replace(found, start=start)
        return clause or Clause(start, end, "tells" if telling.NARRATES.match(low, start, end) else "unnamed", start)

    def _is_background(self, start: int, end: int) -> bool:
        """In a list, "Thực hiện Kế hoạch số …" is work to be done."""
        item = self._prose.item_at(start)
        return item.style is None and telling.BACKGROUND.match(self._low, start, end) is not None

    def _after_lead_in(self, start: int, end: int) -> Clause | None:
        """A request may follow any opening words. A subject follows only those that say when, why or on what."""
        low, reach = self._low, min(end, start + _LONGEST_LEAD_IN)
        leads_in = LEAD_IN.match(low, start, end) is not None
        told = None
        for pause in _PAUSE.finditer(low, start, reach):
            clause = self._subjects.at(pause.end(), end)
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
                return replace(clause, spoken=False) if is_work and REQUEST.match(low, pause.end()) else clause
            if telling.REPORTED.search(low, start, pause.end()) or telling.NARRATES.match(low, start):
                continue
            if leads_in and _OF.search(low, max(pause.start() - _NEAR, start), pause.start()):
                lead = clause.lead[-1]  # the others belong to "của"
                return replace(clause, lead=(lead,), public=self._parties.names.is_public(lead.start))
            if leads_in or pause[0] == ": ":
                return clause
        return told

    def _from_the_sender(self, start: int, end: int) -> Clause | None:
        """Wherever in a sentence the sender asks for something, or sends something on for its readers to deal with."""
        for verb in _SENDS.finditer(self._low, start, end):
            speaker = self._parties.names.agency_before(verb.start())
            if speaker is None or not self._sender.is_called(speaker.text):
                continue
            if _CITES_IT.search(self._low, max(start, speaker.start - _NEAR), speaker.start):
                continue
            if request := self._subjects.request_at(verb.start(), end):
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
        is_listed = self._prose.item_at(start).style is not None
        for opening in _BY.finditer(self._low, start, end):
            named = self._parties.at(opening.end(), end)
            if named is None or named.verb is None or not _LEADS_IT.match(self._low, named.rest, end):
                continue
            is_a_body = self._prose.text[opening.end()].isupper() and not PERSON.match(self._low, opening.end())
            if is_a_body and (starts_work(self._low, start) or (is_listed and "chủ trì" not in named.verb)):
                return Clause(start, end, "charge", start, named.parties)
        return None
