"""Whom each clause of a sentence puts in charge, and who is to help."""

import re
from collections.abc import Iterator

from nlp.extraction import Excerpt
from nlp.facts.lines import between
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.parties.sender import Sender
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.running import telling
from nlp.facts.tasks.running.openings import Openings
from nlp.facts.tasks.running.subjects import Clause, Subjects
from nlp.facts.tasks.verbs import starts_work
from nlp.records import replace
from nlp.text.patterns import spelt

_HELPED_BY = spelt(r"\b(?:phối hợp(?: chặt chẽ| thường xuyên)?(?: với| cùng(?: với)?)?|cùng(?: với)?):? ")
_HELPS = spelt(r"phối hợp(?: thực hiện)?(?:[.;,)]|$)")
_NEW_CLAUSE = spelt(
    r"(?:;|(?<=\d)(?<!khu \d)(?<!vực \d)(?<!số \d),|(?<=\d\)),|(?<=chủ trì),"
    r"|,(?= (?:giao|đề nghị|sau đó|trên cơ sở đó)\b)|(?<=\d)(?= và )) (?:và )?"
    r"|(?<=\d) \(|(?P<comma>, )"
)
_INVOLVES = spelt(r"\b(?:các|với|của|cho|cùng|mời|chỉ đạo|hướng dẫn|đôn đốc|phối hợp|gửi|trình|báo cáo)\b|[(:]")
_WHEN = spelt(r"(?:đến|trước|trong|từ|chậm nhất) [^,;]{0,40}\d,? ")
_DIRECTS = spelt(r"(?:(?:xem xét|quan tâm|có ý kiến|sớm|và),? )*(?:chỉ đạo|giao|yêu cầu)(?: cho)? ")
_SO_THAT = spelt(r" để (?:kịp (?:thời )?)?")
_LIMIT = r"\b(?:trước|trong|chậm nhất)\b[^.;]{0,25}\d"
_DATED = spelt(_LIMIT)
_DATED_NEXT = spelt(rf"[^.;]*{_LIMIT}")
_OPENING_WORDS = 80  # characters


class Clauses:
    def __init__(self, sender: Sender, prose: Prose, parties: Parties) -> None:
        self._prose, self._low, self._parties, self._sender = prose, prose.low, parties, sender
        self._subjects = Subjects(sender, prose, parties)
        self._openings = Openings(sender, prose, parties, self._subjects)

    def of(self, start: int, end: int) -> Iterator[Clause]:
        """Yields the clauses of a sentence. A new one starts only where somebody else is put in charge."""
        if telling.NO_ORDER.match(self._low, start, end) or telling.ENFORCES.search(self._low, start, end):
            yield Clause(start, end, "tells", end)
            return
        clause = self._openings.of(start, end)
        if clause.start > start:
            yield Clause(start, clause.start, "tells", clause.start)
        if passed_on := self._passed_on(clause):
            yield replace(clause, end=passed_on.work)
            clause = passed_on
        narrates = not clause.gives_work and telling.NARRATES.match(self._low, start, end) is not None
        for gap in _NEW_CLAUSE.finditer(self._low, start, end):
            if gap.start() < clause.work or (gap["comma"] and not self._may_end_at(clause, gap)):
                continue
            if gap.start() < self._helpers(clause.work, end)[1]:
                continue
            following = self._after(gap, end)
            if following and self._is_the_senders_own(following):
                yield self._closed(clause, gap.start())
                clause = following
                continue
            if following is None or following.form not in ("request", "charge", "subject") or not following.public:
                continue
            if following.form == "request" and not self._is_made_here(following, clause, start):
                continue
            if clause.lead and self._only_helps(following, gap.start()):
                clause = replace(clause, supporting=following.lead)
            else:
                yield self._closed(clause, gap.start())
                if clause.by_another and following.form == "request" and not following.spoken:
                    following = replace(following, by_another=True)
                clause = replace(following, form="states") if narrates and following.form != "request" else following
        for purpose in _SO_THAT.finditer(self._low, clause.work, end):
            if served := self.served(clause.start, purpose.start(), end):
                yield self._closed(clause, purpose.start())
                clause = served
                break
        yield self._closed(clause, end)

    def _is_made_here(self, request: Clause, before: Clause, sentence: int) -> bool:
        """Whether the sender makes a request now. It may be told of, or be for the one in charge to make."""
        is_cited = telling.CITES.match(self._low, sentence) and self._low.startswith("giao", request.start)
        is_retold = is_cited or self._sender.is_called(request.lead[0].text)
        if not before.gives_work and (is_retold or self._openings.goes_on_telling(sentence, request)):
            return False
        if request.spoken or not before.lead:
            return True
        verb = self._low[request.start : request.lead[0].start]
        return before.form == "request" and self._low.endswith(verb, 0, before.lead[0].start)

    def _may_end_at(self, clause: Clause, comma: re.Match[str]) -> bool:
        """Whether a body after a plain comma can have work of its own, since the work before it is about no others."""
        is_a_name = self._prose.text[comma.end()].isupper() and self._parties.names.agency_at(comma.end()) is not None
        if not (is_a_name and clause.lead and clause.gives_work):
            return False
        names_others = between(self._parties.names.agencies, clause.work, comma.start())
        return not names_others and not _INVOLVES.search(self._low, clause.work, comma.start())

    def _only_helps(self, clause: Clause, gap: int) -> bool:
        """As in "…, Sở Y tế phối hợp." or "Sở Nội vụ chủ trì, Sở Y tế phối hợp tham mưu …"."""
        goes_with_the_lead = self._low.endswith("chủ trì", 0, gap) and self._low.startswith("phối hợp", clause.work)
        return goes_with_the_lead or _HELPS.match(self._low, clause.work, clause.end) is not None

    def _is_the_senders_own(self, clause: Clause) -> bool:
        """As in "gửi trước ngày 5/3 (Sở phải báo cáo trước ngày 10/3)"."""
        if clause.form != "tells" or not clause.lead or not starts_work(self._low, clause.work):
            return False
        return self._sender.is_called(clause.lead[0].text) and _DATED_NEXT.match(self._low, clause.work) is not None

    def _after(self, gap: re.Match[str], end: int) -> Clause | None:
        """Returns the clause that opens after the gap, with its date where that comes first: "; đến ngày 5/3, Sở …"."""
        if self._prose.is_quoted(gap.end()):
            return None
        if clause := self._subjects.at(self._subjects.past_opener(gap.end()), end):
            return clause
        when = _WHEN.match(self._low, gap.end(), end) if gap[0].startswith(";") else None
        clause = self._subjects.at(when.end(), end) if when else None
        return clause and replace(clause, start=gap.end())

    def served(self, start: int, purpose: int, end: int) -> Clause | None:
        """Returns the second half of "gửi Sở Y tế trước … để tổng hợp, báo cáo trước …", unless it is the sender's."""
        opening = _SO_THAT.match(self._low, purpose, end)
        start = max(self._low.rfind(";", start, purpose), start)
        if not (opening and _DATED.search(self._low, start, purpose) and _DATED_NEXT.match(self._low, purpose, end)):
            return None
        named = self._parties.at(opening.end(), end)
        if named and named.works:
            lead, work = named.parties[0], named.rest
        elif self._low.startswith("tổng hợp", opening.end()) and (
            to := self._parties.names.last_agency(start, purpose)
        ):
            lead, work = to, opening.end()
        else:
            return None
        if self._sender.is_called(lead.text) or not self._sender.is_known:
            return None
        return Clause(opening.end(), end, "subject", work, (lead,))

    def _passed_on(self, clause: Clause) -> Clause | None:
        """A sender who asks its superior to direct a body ("đề nghị UBND tỉnh giao Sở Y tế …") means that body."""
        directs = _DIRECTS.match(self._low, clause.work, clause.end) if clause.form == "request" else None
        if directs is None or not self._sender.answers_to(clause.lead[0].text):
            return None
        named = self._parties.at(directs.end(), clause.end, ordered=True)
        if named is None:
            return None
        return Clause(directs.end(), clause.end, "request", named.rest, named.parties, spoken=True)

    def _helpers(self, work: int, end: int) -> tuple[tuple[Excerpt, ...], int]:
        """Returns those after a "phối hợp với" that opens the work, and where their list ends."""
        found = _HELPED_BY.search(self._low, work, min(end, work + _OPENING_WORDS))
        named = self._parties.at(found.end(), end) if found else None
        return (named.parties, named.rest) if named else ((), work)

    def _closed(self, clause: Clause, end: int) -> Clause:
        return replace(clause, end=end, supporting=clause.supporting or self._helpers(clause.work, end)[0])
