"""Which of the laws that have borne one name a citation means.

The table's sources give some amending laws, and some mistyped numbers, the name of the law itself.
"""

from collections.abc import Sequence
from datetime import date

from routing_rules.laws.identity import year_of
from routing_rules.laws.law import Law


def bearers(namesakes: Sequence[Law]) -> list[Law]:
    """Returns, oldest first, those that are the law of that name: no amendment of it, and no mistyped number."""
    amending = {number for law in namesakes for number in law.amended_by}
    amending -= {number for law in namesakes for number in law.replaced_by}
    laws = [law for law in namesakes if law.number not in amending]
    last_dated = max((year_of(law) or 0 for law in laws if _is_dated(law)), default=0)
    kept: list[Law] = []
    for law in sorted(laws, key=_order):
        is_a_successor = any(law.number in each.replaced_by for each in laws)
        repeats_a_serial = any(_serial(each) == _serial(law) for each in kept)  # 58/2025/QH15 for 58/2024/QH15
        is_plausible = _is_dated(law) or (year_of(law) or 0) > last_dated
        if is_a_successor or (is_plausible and not repeats_a_serial):
            kept.append(law)
    return kept


def of_the_year(laws: Sequence[Law], year: int, issued: date | None, written_on: date) -> Law | None:
    """For "Luật A năm 2025" and "Luật A ngày 16/6/2025". A year may have two, of which one replaced the other."""
    found = [law for law in laws if year_of(law) == year]
    if len(found) == 2 and found[1].number in found[0].replaced_by:
        first, second = found
        if second.issued is None:
            return None
        means_the_second = issued == second.issued if issued else second.issued <= written_on
        return second if means_the_second else first
    return found[0] if len(found) == 1 else None


def of_the_day(laws: Sequence[Law], day: date) -> Law | None:
    """For a bare name: the one law that had begun and not ended. Of two, the later may be only an amendment."""
    begun = [law for law in laws if _first_day(law) <= day]
    last_ended = max((place for place, law in enumerate(begun) if law.standing(day) == "ended"), default=-1)
    since = begun[last_ended + 1 :]  # one from before a law that has ended is gone too, though the table misses it
    return since[0] if len(since) == 1 else None


def _is_dated(law: Law) -> bool:
    return bool(law.issued or law.effective or law.has_an_end)


def _serial(law: Law) -> str:
    return law.number.partition("/")[0]


def _order(law: Law) -> tuple[int, bool, str]:
    return year_of(law) or 0, not law.has_an_end, law.number


def _first_day(law: Law) -> date:
    return law.effective or law.issued or date(year_of(law) or 1, 12, 31)
