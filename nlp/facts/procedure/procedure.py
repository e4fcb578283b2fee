"""A procedure's facts, from its fields."""

import re
from collections.abc import Sequence

from nlp.extraction import Citation, Excerpt, Extraction, Procedure
from nlp.facts.bodies import listed_bodies, starts_a_body
from nlp.facts.lines import MARKER, Line, excerpt, rows_of, within
from nlp.facts.procedure.channels import read_channels
from nlp.facts.procedure.fields import Field, Fields
from nlp.facts.procedure.papers import read_papers
from nlp.grammar.document_numbers import NUMBER
from nlp.text.patterns import loose

KIND = "thủ tục hành chính"

_CODE = re.compile(r"\b[1-6]\.\d{6}(?:\.\d{3}\.\d\d\.\d\d\.[A-Z]\d\d|\.[A-Z]\d\d)?\b")  # 1.004194.000.00.00.H26
_CODE_IN_TITLE = loose(r"[ ,.–-]*\((?:mã[^()]{0,40}|qt[ .-]?\d[^()]{0,20}|[1-6]\.\d{6}[^()]{0,20})\)\W*$")
_NO_VALUE = loose(r"không(?: có)?(?: thông tin)?\W*$")
_LONGEST_NAME = 400


def read_procedure(fields: Fields, facts: Extraction) -> Procedure:
    """`facts` holds the citations, periods and money of the text that the fields are in."""
    title = _short(fields.get(Field.TITLE, []))
    deciding = _bodies(fields.get(Field.DECIDING, []))
    steps = fields.get(Field.STEPS)
    return Procedure(
        code=_code(_short(fields.get(Field.CODE, [])), title),
        title=excerpt([*title[:-1], *(line.split(_CODE_IN_TITLE)[0] for line in title[-1:])]),
        sector=excerpt(_short(fields.get(Field.SECTOR, []))),
        level=excerpt(_short(fields.get(Field.LEVEL, []))),
        competent_agencies=_bodies(fields.get(Field.COMPETENT, [])),
        deciding_agencies=deciding,
        consulted_agencies=_bodies(fields.get(Field.CONSULTED, [])),
        steps=_verbatim(steps, facts.document.text) if steps else None,
        channels=read_channels(fields, facts.periods, facts.money),
        papers=read_papers(fields.get(Field.PAPERS, [])),
        legal_basis=_legal_basis(fields.get(Field.BASIS, []), facts.citations),
    )


def _verbatim(lines: Sequence[Line], text: str) -> Excerpt:
    return Excerpt(text[lines[0].start : lines[-1].end], lines[0].start, lines[-1].end)


def _short(lines: Sequence[Line]) -> list[Line]:
    """The value of a field that holds one phrase: its first line or cell, with any lines that it wraps on to."""
    value = list(lines[:1])
    for line in lines[1:6]:
        last = value[-1]
        wraps = not line.cell and not MARKER.match(line.bare) and (last.unfinished or line.text[0].islower())
        if not (wraps or (line.cell and line.cell == last.cell and ":" not in line.text)):
            break
        value.append(line)
    return [] if value and _NO_VALUE.match(value[0].bare) else value


def _code(code: Sequence[Line], title: Sequence[Line]) -> Excerpt | None:
    for line in (*code, *title):
        if found := _CODE.search(line.text):
            return excerpt([line.cut(*found.span())])
    return excerpt(code[:1])


def _bodies(lines: Sequence[Line]) -> tuple[Excerpt, ...]:
    """Where the agencies are the last field, what follows them is no part of it."""
    value = list(lines[:1])
    for line in lines[1:]:
        last = value[-1]
        left_table = last.cell and not line.cell
        ended = last.text.endswith(".") and not MARKER.match(line.bare) and not (line.cell and line.cell == last.cell)
        is_prose = len(line.text) > 40 and line.text[0].isupper() and not (starts_a_body(line) or last.unfinished)
        if (
            left_table
            or (is_prose and not MARKER.match(line.bare))
            or ended
            or (line.in_capitals and len(line.text) > 12 and not last.in_capitals)
        ):
            break
        if ":" in line.text[:40] and not MARKER.match(line.bare):  # a label that is not known here
            break
        value.append(line)
    return tuple(name for name in listed_bodies(value) if len(name.text) <= _LONGEST_NAME)


def _legal_basis(lines: Sequence[Line], citations: Sequence[Citation]) -> tuple[Citation, ...]:
    """The documents listed, without those that their titles mention."""
    basis: dict[str, Citation] = {}
    for row in rows_of(lines):
        numbers = [cell for cell in row.values() if NUMBER.fullmatch(cell[0].text)]
        for line in numbers[0] if numbers else [line for cell in row.values() for line in cell]:
            for clause in line.unmarked().split(re.compile(";")):
                for citation in _listed(clause, within(citations, [clause])):
                    basis.setdefault(citation.number or citation.title or str(citation.start), citation)
    return tuple(basis.values())


def _listed(clause: Line, citations: Sequence[Citation]) -> list[Citation]:
    if (
        citations
        and citations[-1].end == clause.end
        and NUMBER.fullmatch(clause.text, citations[-1].start - clause.start)
    ):
        return [citations[-1]] if len(citations) == 1 or citations[0].start > clause.start else [citations[0]]
    listed, reached = [], clause.start
    for citation in citations:
        if citation.start - reached > len("Căn cứ vào "):
            break
        listed.append(citation)
        reached = citation.end
    return listed
