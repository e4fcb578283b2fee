"""Which clauses of a passage go together, and where a new lead takes over from the one above."""

from collections.abc import Iterator, Sequence

from nlp.extraction import Timing
from nlp.facts.lines import between
from nlp.facts.tasks.parties.kinds import is_a_place
from nlp.facts.tasks.parties.sender import is_under, outranks
from nlp.facts.tasks.prose.markers import BULLETS
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.facts.tasks.running.outline import Outline, Scope
from nlp.facts.tasks.running.subjects import Clause
from nlp.facts.tasks.running.telling import PROMISES, SETS_NO_TASKS
from nlp.facts.tasks.verbs import starts_work
from nlp.records import replace

_TWO_WORDS = 10


class Runs:
    """Before the offset `orders_from`, to say what somebody does is to tell of it, unless there is a deadline."""

    def __init__(self, prose: Prose, deadlines: Sequence[Timing], orders_from: int) -> None:
        self._prose, self._low, self._number = prose, prose.low, prose.item_number
        self._deadlines, self._orders_from = deadlines, orders_from

    def of(self, clauses: list[Clause], item: Item, outline: Outline) -> Iterator[tuple[list[Clause], Clause | None]]:
        """Yields the clauses that go together, with the one that says whose they are. A deadline ends a run."""
        head = outline.head
        charge = head.charge if head else None
        is_headed = head is not None and head.style is not None and (head.announces or item.style is not None)
        run: list[Clause] = []
        for clause in map(self._settled, clauses):
            under_a_body = is_headed or (bool(run) and bool(charge and charge.lead))
            is_passed_on = is_headed and (_passes_on(charge, clause) or self._is_part_of_the_work(clause, item, head))
            if not is_passed_on and self._takes_over(clause, item, under_a_body=under_a_body):
                if run:
                    yield run, charge
                run, charge = [], clause
            elif clause.form == "tells":
                if run:
                    yield run, charge
                run = []
                continue
            run.append(clause)
            if between(self._deadlines, clause.start, clause.end):
                yield run, charge
                run = []
        if run:
            yield run, charge

    def _is_part_of_the_work(self, clause: Clause, item: Item, head: Scope | None) -> bool:
        """Under a body's heading, a request that names nobody is for it, and an undated afterthought is from it."""
        if clause.spoken or head is None or not head.announces:
            return False
        is_first = self._number(item.start) == self._number(head.start) + 1
        if clause.form == "readers" or (is_first and clause.form == "request" and clause.lead[0].text[0].islower()):
            return is_first
        if clause.form != "request" or between(self._deadlines, clause.start, clause.end):
            return False
        return "; " in self._low[clause.start - len("; ") : clause.lead[0].start]

    def _settled(self, clause: Clause) -> Clause:
        """Returns a statement as an order if it has a deadline, and otherwise as mere telling."""
        if clause.by_another and clause.start < self._orders_from:
            return replace(clause, form="tells")
        if clause.form != "states" and not (clause.form == "subject" and clause.start < self._orders_from):
            return clause
        if not any(each.is_deadline and each.day for each in between(self._deadlines, clause.start, clause.end)):
            return replace(clause, form="tells")
        if clause.start < self._orders_from and PROMISES.match(self._low, clause.work):
            return replace(clause, form="tells")
        return replace(clause, form="subject" if clause.lead else "unnamed")

    def _takes_over(self, clause: Clause, item: Item, *, under_a_body: bool) -> bool:
        """Whether the clause names its own lead. Under a body, "Yêu cầu các trường …" is that body's work."""
        if clause.form in ("unnamed", "tells"):
            return False
        if clause.form in ("charge", "subject"):
            return True
        if clause.form == "heading":
            is_a_title = item.style is None and self._prose.text[item.start : item.end][:_TWO_WORDS].isupper()
            if clause.start != item.text_start or is_a_title or self._is_a_roll(clause, item):
                return False
            is_a_section = item.style not in (None, *BULLETS) and not SETS_NO_TASKS.match(self._low, clause.start)
            return clause.public or (is_a_section and not under_a_body)
        if clause.spoken or not under_a_body:
            return True
        is_a_named_body = bool(clause.lead) and clause.lead[0].text[0].isupper()
        return is_a_named_body or (item.style is None and clause.start == item.text_start)

    def _is_a_roll(self, heading: Clause, item: Item) -> bool:
        """Whether the names are only those of guests or places, or a part of some longer list."""
        if self._low.startswith("đại diện", heading.start):
            return True
        if item.style is None and heading.work == item.end and is_a_place(heading.lead[0].text):
            return True  # a cell of a table that was copied as lines
        ends_as_prose = self._low[item.end - 1] in (";" if item.style else ".;")
        return len(heading.lead) > 1 and ends_as_prose and not starts_work(self._low, heading.work + len(": "))


def _passes_on(charge: Clause | None, clause: Clause) -> bool:
    """Whether the request is for the one in charge to make: a province's "giao Sở Y tế …", or "đề nghị Bộ …"."""
    if charge is None or clause.form != "request" or not clause.lead:
        return False
    asked = clause.lead[0].text
    goes_up = not clause.spoken and any(outranks(asked, party.text) for party in charge.lead)
    return goes_up or any(is_under(asked, party.text) for party in charge.lead)
