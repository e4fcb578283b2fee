"""Parses the documents that a text cites into pinpoint, kind, number, date, issuer and title."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from nlp.extraction import Citation
from nlp.facts.bodies import starts_a_body
from nlp.facts.lines import Line, Row, between, excerpt, rows_of, within
from nlp.grammar.citations import BY, DATED, HEAD, NAMED_KINDS, PINPOINT, STANDARD, find_mentions
from nlp.grammar.dates import DATE, YEAR, day_in
from nlp.grammar.document_numbers import NUMBER, tidy_number
from nlp.grammar.issuers import end_of_issuer
from nlp.grammar.kinds import LETTER, kind_named, kind_of_number
from nlp.records import replace
from nlp.spans import AGENCY, CITATION, Span
from nlp.text.patterns import loose

_WRAPPED = re.compile(r"[-–]\n([A-ZĐ]{2}\w{0,12}(?:-\w{2,12})?)")  # 30/2020/NĐ-⏎CP
_AFTER_NAME = loose(rf",? (?:số:? ?\d|\d+/|ngày \d|(?:năm )?{YEAR}|của (?:quốc hội|ủy ban thường vụ))")
_TITLE_START = loose(
    r"[,:]? [\"“(]?(?=v/v|về |ban hành (?!kèm|ngày)|sửa đổi|phê duyệt|công bố|hướng dẫn|bãi bỏ|hợp nhất|"
    r"quy định(?! ?:| như sau| tại| thì| rõ| cụ thể:))"
)
_TITLE_END = re.compile(
    r"[;:]|\.(?: |$)| ?\((?:sau day|goi tat|viet tat|duoc sua|gui kem|co |kem)|, (?:theo do|trong do)"
)
_COMMA = re.compile(r"(?:,| va) ")
_NEW_CLAUSE = loose(r"đề nghị|yêu cầu|nay |xét |sau khi|trên cơ sở|để |được sửa đổi|đã được")
_LONGEST_TITLE = 450
_ONLY_A_DATE = loose(rf"(?:ngày )?{DATE}$")


def read_citations(text: str, bare: str, lines: Sequence[Line], spans: Sequence[Span]) -> list[Citation]:
    """One for each VBPL span, and for what is cited without being highlighted: letters, and numbers alone in a cell."""
    marked = [span for span in spans if span.label == CITATION]
    places = [place for span in marked for place in _each_document(text, bare, span)]
    for mention in find_mentions(text, bare):
        before = bisect_left(marked, mention.end, key=lambda span: span.start)
        if before and marked[before - 1].end > mention.start:
            continue
        line = _line_at(lines, mention.start)
        if not mention.legal or (line.cell and NUMBER.fullmatch(line.text)):
            places.append((mention.start, mention.end))
    agencies = {span.start: span.end for span in spans if span.label == AGENCY}
    citations = [_parse(_as_one_line(lines, start, end), start, end, text, agencies) for start, end in sorted(places)]
    from_rows = {}
    for row in rows_of(lines):
        if len(row) > 1:
            from_rows.update({found.start: found for found in _in_row(row, citations)})
    return [from_rows.get(citation.start, citation) for citation in citations]


def _line_at(lines: Sequence[Line], position: int) -> Line:
    return lines[max(0, bisect_right(lines, position, key=lambda line: line.start) - 1)]


def _as_one_line(lines: Sequence[Line], start: int, end: int) -> Line:
    """Returns the line of a stretch, joined to any others that the stretch runs on to."""
    return reduce(Line.joined, between(lines, start + 1, end), _line_at(lines, start))


def _each_document(text: str, bare: str, span: Span) -> list[tuple[int, int]]:
    """A span that was drawn round several numbers cites them all."""
    starts = [span.start]
    numbers = list(NUMBER.finditer(text, span.start, span.end))
    for previous, number in pairwise(numbers):
        head = HEAD.search(bare, previous.end(), number.start())
        starts.append(head.start() if head else number.start())
    return list(pairwise([*starts, span.end]))


def _parse(line: Line, start: int, end: int, text: str, agencies: dict[int, int]) -> Citation:
    rest = line.cut(start - line.start, start - line.start + 1000)
    length = min(end - rest.start, len(rest.text))
    if standard := STANDARD.search(rest.text, 0, length):  # known by its designation, as a law is by its name
        return Citation(start, end, "quy chuẩn" if standard[0][0] == "Q" else "tiêu chuẩn", title=standard[0])
    number = NUMBER.search(rest.text, 0, length + 30)
    if number and number.start() >= length:
        number = None
    head = HEAD.search(rest.bare, 0, number.end() if number else length)
    written = _whole_number(number[0], text, rest.start + number.end()) if number else None
    kind = _kind(kind_named(head[0]) if head else None, written)
    pinpoint = PINPOINT.match(rest.bare, 0, length)
    dated = DATED.search(rest.bare, 0, length)
    after_number = number or head
    issuer, reached = _issuer(rest, after_number.end() if after_number else 0, length, agencies)
    if head and kind in NAMED_KINDS and not _AFTER_NAME.match(rest.bare, head.end()):
        after_name = _AFTER_NAME.search(rest.bare, head.end(), length)
        title = rest.text[head.start() : after_name.start() if after_name else length]
    elif pinpoint and not (dated or issuer):  # here "quy định" is the sentence's verb
        title = ""
    else:
        title = _title(rest, reached)
    issued = day_in(dated[0]) if dated else None
    return Citation(start, end, kind, written, issued, issuer, title or None, pinpoint and rest.text[: pinpoint.end()])


def _whole_number(written: str, text: str, end: int) -> str:
    """The number that ends at `end`, tidied, with any part that wrapped on to the next line."""
    wrapped = _WRAPPED.match(text, end)
    return f"{tidy_number(written)}-{wrapped[1]}" if wrapped else tidy_number(written)


def _kind(named: str | None, number: str | None) -> str | None:
    if named and named != "văn bản":
        return named
    if not number:
        return named
    return kind_of_number(number) or (None if re.search(rf"/{YEAR}/", number) else LETTER)


def _issuer(rest: Line, position: int, length: int, agencies: dict[int, int]) -> tuple[str | None, int]:
    """The issuer, inside the citation or as the agency that follows it, and where the title may start."""
    for by in BY.finditer(rest.bare, position, length + 6):
        if by.end() > length:
            known = end_of_issuer(rest.text, rest.bare, by.end())
            end = agencies.get(rest.start + by.end(), rest.start + (known or 0)) - rest.start
            return (rest.text[by.end() : end], end) if end > by.end() else (None, length)
        if starts_a_body(rest, by.end()) or end_of_issuer(rest.text, rest.bare, by.end()):
            late_date = DATED.search(rest.bare, by.end(), length)
            return rest.text[by.end() : late_date.start() if late_date else length], length
    return None, length


def _title(rest: Line, position: int) -> str:
    opening = _TITLE_START.match(rest.bare, position)
    if not opening:
        return ""
    title = rest.cut(opening.end(), opening.end() + _LONGEST_TITLE)
    stop = _TITLE_END.search(title.bare)
    end = stop.start() if stop else len(title.text)
    amends = "sua doi" in title.bare[:end]  # then the documents that it lists are part of its title
    for comma in _COMMA.finditer(title.bare, 0, end):
        after = comma.end()
        another = not amends and HEAD.match(title.bare, after) and NUMBER.search(title.text, after, after + 45)
        speaker = title.text[after : after + 1].isupper() and starts_a_body(title, after)
        if another or (comma[0] == ", " and (speaker or _NEW_CLAUSE.match(title.bare, after))):
            end = comma.start()
            break
    written = title.text[:end].rstrip(' ,"”')
    return written.removesuffix(")") if written.count(")") > written.count("(") else written


def _in_row(row: Row, citations: Sequence[Citation]) -> Iterator[Citation]:
    """In a table of documents the number has a cell of its own, and the other cells tell the rest."""
    numbered = [cell for cell in row.values() if len(cell) == 1 and NUMBER.fullmatch(cell[0].text)]
    if len(numbered) != 1 or len(row) > 5 or not (found := within(citations, numbered[0])):
        return
    citation = found[0]
    for cell in row.values():
        written = excerpt(cell)
        if cell is numbered[0] or not written:
            continue
        if _ONLY_A_DATE.match(cell[0].bare):
            citation = replace(citation, issued=day_in(cell[0].bare))
        elif starts_a_body(cell[0]) and not HEAD.match(cell[0].bare):
            citation = replace(citation, issuer=written.text)
        elif (again := within(citations, cell[:1])) and again[0].start == cell[0].start:  # the title cites it in full
            full = again[0]
            rest = excerpt([cell[0].cut(full.end - cell[0].start), *cell[1:]])
            title = full.title if full.kind in NAMED_KINDS else (rest.text if rest else None)
            issued, issuer = citation.issued or full.issued, citation.issuer or full.issuer
            citation = replace(citation, title=citation.title or title, issued=issued, issuer=issuer)
        elif " " in written.text:
            citation = replace(citation, title=citation.title or written.text)
    yield citation
