"""What in a letter tells its subject: its words, its author, and the bodies that it gives the work to."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from nlp.extraction import Excerpt
from nlp.grammar.patterns import loose
from nlp.vietnamese import fold
from routing_rules.directory.bodies import Body
from routing_rules.directory.linking import Link
from routing_rules.incoming.letter import Letter
from routing_rules.incoming.units import Units
from routing_rules.subjects import LATER_PHRASE, Hit, Lexicon, remit

Source = Literal["title", "grounds", "wording", "issuer", "proposer", "lead", "named", "called"]

# How much evidence of each kind must be there before it counts in full.
_ENOUGH: dict[Source, float] = {
    "title": 1,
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
_GROUNDS = loose(r"(?m)^\W{0,2}căn cứ\b.*")
_PROPOSAL = loose(r"\b(?:theo|xét|trên cơ sở) (?:đề nghị|đề xuất|tờ trình|báo cáo)\b[^;\n]{0,200}")
_LEADS = loose(  # Sở Xây dựng [chủ trì]
    r"[ ,:]{0,2}(?:có trách nhiệm |chịu trách nhiệm )?(?:chủ trì|(?:là|làm) (?:cơ quan |đơn vị )?(?:đầu mối|thường trực|chủ trì)"
    r"|\(cơ quan thường trực|(?:để )?tổng hợp|theo dõi, đôn đốc)"
)
_GIVEN = loose(
    r"(?:\bgiao(?: cho)?|\bqua|chủ trì:|(?:gửi|phản ánh|báo cáo) về) (?:giám đốc |bộ trưởng )?$"
)  # [giao] Sở X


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
    def clue(source: Source, hit: Hit, factor: float) -> Clue:
        return Clue(source, hit.weight * factor, letter.excerpt(hit.start, hit.end), hit.subject)

    title = lexicon.hits(letter.text, letter.title.start, letter.title.end)
    yield from _shared([clue("title", hit, LATER_PHRASE**place) for place, hit in enumerate(title)])
    start, end = letter.body_start, min(letter.end, letter.body_start + _WORDING)
    grounds = [found.span() for found in _GROUNDS.finditer(letter.bare, start, min(end, letter.copy_list[0]))]
    names = [(link.start, link.end) for link in letter.links_in(start, end)]
    silent = {at for first, last in (letter.copy_list, *names) for at in range(first, min(last, end))}
    found: dict[Source, list[Clue]] = {"grounds": [], "wording": []}
    seen = Counter[tuple[str, str]]()
    for hit in lexicon.hits(letter.text, start, end):
        if hit.start not in silent:
            source: Source = "grounds" if any(first <= hit.start < last for first, last in grounds) else "wording"
            key = source, letter.bare[hit.start : hit.end]
            seen[key] += 1
            found[source].append(clue(source, hit, 1 / math.sqrt(seen[key])))  # repeating a word adds ever less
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
    leads = [
        link
        for link in links
        if _LEADS.match(bare, link.end) or _GIVEN.search(bare, max(link.start - 30, 0), link.start)
    ]
    author = letter.header.issuer or letter.header.number
    return {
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
    if subjects and (unit := units.of(body)):
        yield Clue(source, 1, words, unit=unit)
        return
    in_name = {hit.subject for hit in Lexicon.including().hits(body.name)} if body.parent and not body.fields else set()
    weights = {subject: _ANY_SUBJECT + topical[subject] + (subject in in_name) for subject in subjects}
    for subject, weight in weights.items():
        yield Clue(source, weight / sum(weights.values()), words, subject)


def _called(letter: Letter, units: Units) -> Iterator[Clue]:
    """An inner unit of ours that the letter is addressed to, or gives the lead."""
    addressees = letter.header.addressees
    for unit in units.active.values():
        body = letter.directory.bodies.get(unit.id.partition("@")[0]) if "/" not in unit.id else None
        if body and remit(body, letter.directory) and body.level != "commune":
            continue  # a body of the directory, which counts as any other does
        names = {fold(name) for name in (unit.name, *unit.aliases, *((body.name,) if body else ()))} - {"", "van phong"}
        pattern = "|".join(r"\W{1,3}".join(name.split()) for name in sorted(names, key=len, reverse=True))
        for found in re.finditer(rf"\b(?:{pattern})\b", letter.bare[: letter.copy_list[0]]) if pattern else ():
            start, end = found.span()
            addressed = any(each.start <= start < each.end for each in addressees)
            given = _GIVEN.search(letter.bare, max(start - 30, 0), start)
            if addressed or _LEADS.match(letter.bare, end) or (given and given[0].startswith(("giao", "chu tri"))):
                yield Clue("called", 1, letter.excerpt(start, end), unit=unit.id)


def _shared(clues: list[Clue]) -> list[Clue]:
    if not clues:
        return []
    total = max(sum(clue.share for clue in clues), _ENOUGH[clues[0].source])
    return [Clue(clue.source, clue.share / total, clue.words, clue.subject, clue.unit) for clue in clues]
