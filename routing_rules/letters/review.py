"""How well an office's past letters would route each other, for its admin to see."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from nlp.assembly import from_text
from nlp.extraction import Excerpt, Extraction, Header
from nlp.records import replace
from routing_rules.context import Context, Precedent
from routing_rules.letters.letter import Letter
from routing_rules.letters.ranker.ranking import rank
from routing_rules.letters.units import Units

_TRIED = 300  # rows
_LONG = 2000  # rows, from which each has neighbours of its own to be read, and so half as many are tried


@dataclass(frozen=True, slots=True)
class Trial:
    """Counts of past rows."""

    tried: int = 0
    right: int = 0
    top3: int = 0
    sure: int = 0
    right_when_sure: int = 0


def cross_validate(rows: Sequence[Precedent], context: Context) -> Trial:
    """Routes rows by their subject and sender, each with the other rows and the context's precedents to learn from.

    Of a long list, an even sample is tried. Rows of no active unit are left out.
    """
    if context.office is None:
        return Trial()
    units = Units(context.office, context)
    usable = [row for row in rows if row.subject and row.destination in units.active]
    most = _TRIED if len(usable) < _LONG else _TRIED // 2
    tried = usable[:: len(usable) // most + 1]
    right = top3 = sure = right_when_sure = 0
    taught = replace(context, precedents=(*context.precedents, *usable))
    for row in tried:
        letter = Letter(_as_extraction(row), taught)
        ranking = rank(letter, units, taught, hidden=partial(_has_subject, row.subject))
        ids = [offer.id for offer in ranking.offers]
        is_sure = not ranking.doubts
        right += ids[0] == row.destination
        top3 += row.destination in ids[:3]
        sure += is_sure
        right_when_sure += is_sure and ids[0] == row.destination
    return Trial(len(tried), right, top3, sure, right_when_sure)


def _has_subject(subject: str, precedent: Precedent) -> bool:
    return precedent.subject == subject


def _as_extraction(row: Precedent) -> Extraction:
    document = from_text(f"{row.issuer}\n{row.subject}")
    issuer, _, subject = document.text.partition("\n") if row.issuer else ("", "", document.text)
    end = len(document.text)
    header = Header(
        issuer=Excerpt(issuer, 0, len(issuer)) if issuer else None, subject=Excerpt(subject, end - len(subject), end)
    )
    return Extraction(document, 0, end, header=header)
