"""Reads the relations that a document sets up, sentence by sentence and down its lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from nlp.extraction import Citation, Excerpt, Header, Relation
from nlp.facts.lines import MARKER, Line, between
from nlp.facts.relations.effect import day_of_effect
from nlp.facts.relations.operands import Operand, find_roles
from nlp.facts.relations.verbs import Verb, find_verbs, lists_only_parts
from nlp.records import replace
from nlp.text.patterns import loose
from nlp.text.sentences import sentences
from nlp.text.spelling import unaccented

_ENACTING = ("luật", "bộ luật", "pháp lệnh", "nghị định", "nghị quyết", "quyết định", "thông tư", "thông tư liên tịch")
_WORTH_READING = loose(r"thay thế|bãi bỏ|hủy bỏ|sửa đổi|bổ sung|hiệu lực")
_OPENS_A_LIST = loose(r"(?::|\bsau(?: đây)?\.?)$")
_NEW_WORDING = loose(r"như sau:?$")
_ARTICLE = loose(r"điều \d+\w?[.:]")
_EXCEPTION = loose(r"(?:[,(;] ?|ngoại |hành |lực )trừ\b")
_QUOTE = re.compile("[“”]")


@dataclass(frozen=True, slots=True)
class _List:
    """A line such as "Các Thông tư sau đây hết hiệu lực:", which acts on the items under it."""

    verb: Verb
    line: Line


def read_relations(lines: Sequence[Line], citations: Sequence[Citation], header: Header) -> list[Relation]:
    """Returns what the document does to those that it cites, and the amendments by others that it reports.

    A draft does nothing. Quoted passages are the new wording of another document, and are passed over.
    """
    if header.draft or not citations:
        return []
    relations = list(_relations(lines, citations, header.kind in _ENACTING))
    if not relations:
        return []
    effective = day_of_effect("\n".join(line.bare for line in lines), header.issued)
    return [_dated(relation, effective) for relation in relations]


def _dated(relation: Relation, effective: date | None) -> Relation:
    if relation.by or relation.day:
        return relation
    return replace(relation, day=effective)


def _relations(lines: Sequence[Line], citations: Sequence[Citation], enacts: bool) -> Iterator[Relation]:
    listing: _List | None = None
    for line in _unquoted(lines):
        if listing and _ends_list(listing, line):
            listing = None
        if not (listing or _WORTH_READING.search(line.bare)):
            continue
        for place, sentence in enumerate(_sentences(line)):
            cited = between(citations, sentence.start, sentence.end)
            places = [range(each.start - sentence.start, each.end - sentence.start) for each in cited]
            verbs = find_verbs(sentence.bare, places, enacts)
            operands = find_roles(sentence, cited, verbs)
            yield from _reported(sentence, operands)
            is_item = place == 0 or _is_part(operands)
            yield from _enacted(sentence, operands, verbs, listing if is_item else None)
            if verbs and _OPENS_A_LIST.search(sentence.bare) and not (cited and _NEW_WORDING.search(sentence.bare)):
                listing = _List(_verb_of_list(verbs[-1], sentence), line)


def _is_part(operands: Sequence[Operand]) -> bool:
    return bool(operands) and operands[0].role == "part"


def _verb_of_list(verb: Verb, sentence: Line) -> Verb:
    return replace(verb, kind="amends") if lists_only_parts(sentence.bare) else verb


def _enacted(
    sentence: Line, operands: Sequence[Operand], verbs: Sequence[Verb], listing: _List | None
) -> Iterator[Relation]:
    acted_on = [operand for operand in operands if operand.role in ("whole", "part")]
    for place, operand in enumerate(acted_on):
        citation = operand.citation
        own_verb = _verb_for(citation.start - sentence.start, verbs)
        verb = own_verb or (listing.verb if listing else None)
        if verb is None:
            continue
        following = acted_on[place + 1].citation.start if place + 1 < len(acted_on) else sentence.end
        rest = sentence.bare[citation.end - sentence.start : following - sentence.start]
        evidence = Excerpt(sentence.text, sentence.start, sentence.end)
        if listing and not own_verb:
            evidence = replace(evidence, text=f"{listing.line.text} … {sentence.text}")
            rest += listing.line.bare
        elif verb.follows:
            rest += sentence.bare[verb.start :]
        kind = "amends" if operand.role == "part" else verb.kind
        yield Relation(kind, citation, evidence, verb.day, kind != "amends" and bool(_EXCEPTION.search(rest)))


def _verb_for(position: int, verbs: Sequence[Verb]) -> Verb | None:
    before = [verb for verb in verbs if verb.end <= position]
    if before and not before[-1].follows:
        return before[-1]
    return next((verb for verb in verbs if verb.follows and verb.start >= position), None)


def _reported(sentence: Line, operands: Sequence[Operand]) -> Iterator[Relation]:
    """ "Luật A đã được sửa đổi theo Luật B và Luật C" tells of two amendments by other documents."""
    amended = None
    for operand in operands:
        if operand.role != "amender":
            amended = operand.citation
        elif amended:
            yield Relation("amends", amended, Excerpt(sentence.text, sentence.start, sentence.end), by=operand.citation)


def _sentences(line: Line) -> list[Line]:
    """A list with semicolons stays one sentence, since one verb acts on all of it."""
    found, opening = [], 0
    for _, end in sentences(line.text):
        if end == len(line.text) or line.text[end - 1] != ";":
            found.append(line.cut(opening, end))
            opening = end
    return found


def _unquoted(lines: Sequence[Line]) -> Iterator[Line]:
    """Passes over the lines of a quotation that opens a line. One that is never closed ends at the next article."""
    depth = 0
    for line in lines:
        if depth and _ARTICLE.match(line.bare) and line.text[-1:] != "”":
            depth = 0
        if not (depth or line.text.startswith("“")):
            yield line
            continue
        for quote in _QUOTE.findall(line.text):
            depth = depth + 1 if quote == "“" else max(0, depth - 1)


def _ends_list(listing: _List, line: Line) -> bool:
    """A list ends at an article, at the next item of its opening line's own level, and at running text."""
    marker, opening = MARKER.match(line.bare), MARKER.match(listing.line.bare)
    if _ARTICLE.match(line.bare):
        return True
    if marker:
        return opening is not None and _shape(marker[0]) == _shape(opening[0])
    return not (line.cell or _starts_with_a_document(line))


def _starts_with_a_document(line: Line) -> bool:
    return line.bare.startswith((*map(unaccented, _ENACTING), "chi thi", "dieu", "khoan", "diem", "cac ", "phu luc"))


def _shape(marker: str) -> str:
    return re.sub("[a-z]+", "a", re.sub(r"\d+", "1", marker.strip()))
