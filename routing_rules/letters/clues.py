"""What in a letter tells its subject: its words, its author, and the bodies that it gives the work to."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from nlp.directory.bodies import Body
from nlp.directory.linking import Link
from nlp.directory.titles import TITLE
from nlp.extraction import Excerpt
from nlp.text.patterns import loose
from nlp.text.spelling import fold, unaccented
from routing_rules.destination_id import DestinationId
from routing_rules.letters.letter import Letter
from routing_rules.letters.units import Units
from routing_rules.office.subjects import LATER_PHRASE, Hit, Lexicon, remit

Source = Literal["title", "titled", "grounds", "wording", "issuer", "proposer", "lead", "named", "called"]

# How much evidence of each kind must be there before it counts in full.
_ENOUGH: dict[Source, float] = {
    "title": 1,
    "titled": 1,
    "grounds": 2,
    "wording": 5,
    "issuer": 1,
    "proposer": 1,
    "lead": 1,
    "named": 4,
    "called": 1,
}
_WORDING = 30_000  # characters
_ANY_SUBJECT = 0.02  # the share of a body's subject of which the text says nothing
_PAPERWORK = ("one-stop", "procedures")  # subjects that every list of procedures speaks of
_AS_SECTOR = 2.5  # how much more a phrase says after "lĩnh vực"
_SECTOR = loose(r"\b(?:lĩnh vực|ngành|công tác):? (?:quản lý |hoạt động )?$")
_TOO_COMMON = {"", "van phong", "van phong so"}
_GROUNDS = loose(r"(?m)^\W{0,2}căn cứ\b.*")
_PROPOSAL = loose(r"\b(?:theo|xét|trên cơ sở) (?:đề nghị|đề xuất|tờ trình|báo cáo)\b[^;\n]{0,200}")
_LEADS = loose(  # Sở Xây dựng [chủ trì]
    r"[ ,:]{0,2}(?:(?:có|chịu) trách nhiệm )?(?:chủ trì|(?:là|làm) (?:cơ quan |đơn vị )?(?:đầu mối|thường trực|chủ trì)"
    r"|\(cơ quan thường trực|(?:để )?tổng hợp|theo dõi, đôn đốc)"
)
_GIVEN = loose(rf"(?:\bgiao(?: cho)?|\bqua|chủ trì:|(?:gửi|phản ánh|báo cáo) về) (?:{TITLE} )?$")  # [giao] Sở X


@dataclass(frozen=True, slots=True)
class Clue:
    """Evidence for a subject, or straight for a unit. The shares of one source add up to 1 at most."""

    source: Source
    share: float
    words: Excerpt
    subject: str | None = None
    unit: str | None = None


def find_clues(letter: Letter, units: Units) -> list[Clue]:
    clues = list(_from_words(letter, Lexicon.including(units.own_phrases)))
    topical: dict[str, float] = defaultdict(float)
    for clue in clues:
        topical[clue.subject or ""] += clue.share * (2 if clue.source == "title" else 1)
    for source, bodies in _bodies(letter).items():
        found = [clue for body, words in bodies for clue in _from_body(letter, units, topical, source, body, words)]
        clues += _shared(found)
    return clues + _shared(list(_called(letter, units)))


def _from_words(letter: Letter, lexicon: Lexicon) -> Iterator[Clue]:
    def hits(text: str, start: int, end: int) -> Iterator[Hit]:
        found = lexicon.hits(text, start, end)
        return (hit for hit in found if not (letter.publishes_procedures and hit.subject in _PAPERWORK))

    title, in_title = letter.title.text, []
    for place, hit in enumerate(hits(title, 0, len(title))):
        stress = _AS_SECTOR if _SECTOR.search(unaccented(title[: hit.start])) else 1
        share = hit.weight * stress * LATER_PHRASE**place
        in_title.append(Clue("title", share, letter.in_title(hit.start, hit.end), hit.subject))
    yield from _shared(in_title)
    start, end = letter.body_start, min(letter.end, letter.body_start + _WORDING)
    grounds = [found.span() for found in _GROUNDS.finditer(letter.bare, start, min(end, letter.copy_list[0]))]
    names = [(link.start, link.end) for link in letter.links_in(start, end)]
    silent = {at for first, last in (letter.copy_list, *names) for at in range(first, min(last, end))}
    found: dict[Source, list[Clue]] = {"grounds": [], "wording": []}
    seen = Counter[tuple[str, str]]()
    for hit in hits(letter.text, start, end):
        if hit.start not in silent:
            source: Source = "grounds" if any(first <= hit.start < last for first, last in grounds) else "wording"
            key = source, letter.bare[hit.start : hit.end]
            seen[key] += 1
            share = hit.weight / math.sqrt(seen[key])  # repeating a phrase adds ever less
            found[source].append(Clue(source, share, letter.excerpt(hit.start, hit.end), hit.subject))
    for clues in found.values():
        yield from _shared(clues)


def _bodies(letter: Letter) -> dict[Source, list[tuple[Body, Excerpt]]]:
    def named(links: Iterable[Link]) -> list[tuple[Body, Excerpt]]:
        return [(link.body, letter.excerpt(link.start, link.end)) for link in links if link.body]

    bare, (copy_start, copy_end) = letter.bare, letter.copy_list
    links = [link for link in letter.links_in(letter.body_start, letter.end) if not copy_start <= link.start < copy_end]
    proposers = [
        link
        for found in _PROPOSAL.finditer(bare, letter.body_start, copy_start)
        for link in letter.links_in(*found.span())
    ]
    leads = [link for link in links if _is_given_lead(letter, link.start, link.end)]
    titled = letter.directory.mentions(letter.title.text)
    author = letter.header.issuer or letter.header.number
    return {
        "titled": [(link.body, letter.in_title(link.start, link.end)) for link in titled if link.body],
        "issuer": [(letter.issuing_body, author)] if letter.issuing_body and author else [],
        "proposer": [each for each in named(proposers) if remit(each[0], letter.directory)][:1],
        "lead": named(leads),
        "named": named(links),
    }


def _from_body(
    letter: Letter, units: Units, topical: dict[str, float], source: Source, body: Body, words: Excerpt
) -> Iterator[Clue]:
    """A body stands for its subjects, the more for those that the text speaks of."""
    subjects = remit(body, letter.directory)
    if letter.publishes_procedures and set(subjects) <= set(_PAPERWORK):
        return
    if subjects and (unit := units.of(body)):
        yield Clue(source, 1, words, unit=unit)
        return
    in_name = {hit.subject for hit in Lexicon.including().hits(body.name)} if body.parent and not body.fields else set()
    weights = {subject: _ANY_SUBJECT + topical[subject] + (subject in in_name) for subject in subjects}
    for subject, weight in weights.items():
        yield Clue(source, weight / sum(weights.values()), words, subject)


def _called(letter: Letter, units: Units) -> Iterator[Clue]:
    """A unit of ours that is named under Kính gửi, or an inner one that is given the lead by name."""
    addressees = letter.header.addressees
    # Departments have rooms of the same names, so "giao Phòng Kế hoạch" in the letter of one means its own.
    speaks_of_ours = units.office.body.id == "ubnd-xa" or letter.issuing_body == units.office.body
    for unit in units.active.values():
        body = units.body(unit.id)
        names = {fold(name) for name in (unit.name, *unit.aliases, *((body.name,) if body else ()))} - _TOO_COMMON
        pattern = "|".join(r"\W{1,3}".join(name.split()) for name in sorted(names, key=len, reverse=True))
        inner = speaks_of_ours and not (
            body and (remit(body, letter.directory) or body.level != units.office.body.level)
        )
        end = letter.copy_list[0] if inner else addressees[-1].end if addressees else 0
        found = re.finditer(rf"\b(?:{pattern})\b", letter.bare[:end]) if pattern else ()
        written = (letter.excerpt(*each.span()) for each in found)
        unlinked = (
            words for words in written if not any(name.start <= words.start < name.end for name in letter.linked)
        )
        for words in (*unlinked, *(name for name, meant in letter.linked.items() if _is_unit(meant, unit.id))):
            if any(each.start <= words.start < each.end for each in addressees):
                yield Clue("called", 1 / len(addressees), words, unit=unit.id)
            elif inner and _is_given_lead(letter, words.start, words.end):
                yield Clue("called", 1, words, unit=unit.id)


def _is_unit(meant: str, unit: str) -> bool:
    """A body that was chosen without a place is this office's own."""
    return DestinationId.parse(meant).covers(DestinationId.parse(unit))


def _is_given_lead(letter: Letter, start: int, end: int) -> bool:
    return bool(_LEADS.match(letter.bare, end) or _GIVEN.search(letter.bare, max(start - 30, 0), start))


def _shared(clues: list[Clue]) -> list[Clue]:
    if not clues:
        return []
    total = max(sum(clue.share for clue in clues), _ENOUGH[clues[0].source])
    return [Clue(clue.source, clue.share / total, clue.words, clue.subject, clue.unit) for clue in clues]
