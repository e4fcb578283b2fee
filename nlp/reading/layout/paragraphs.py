"""Joins lines into the paragraphs that their writer typed, also from one page to the next."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from nlp.assembly import Paragraph, Piece
from nlp.document import BlockKind, Cell
from nlp.reading.layout.columns import MOTTO, Column
from nlp.reading.layout.lines import Line
from nlp.text.spelling import unaccented
from nlp.text.syllables import is_syllable

_BULLET = re.compile(r"[-–+*•▪●○□\uf000-\uf0ff](?!\d)")
_NUMBERING = re.compile(
    r"(?:\d{1,2}(?:\.\d{1,2})*[.)]|\d{1,2}(?:\.\d{1,2})+ (?=[A-ZĐ])"  # 1.  2.3.  2.3 Hồ sơ
    r"|[a-zđ](?:\.?\d)?[.)]|\((?:\d{1,2}|[a-zđ]|[ivx]+)\)|[IVX]+\.|[A-E]\."  # a)  (2)  IV.
    r"|(?:Điều|Bước) \d+[a-z]?[.:])(?:(?<= )|\s|$)"  # Điều 5.  Bước 2:
)
_OPENING = re.compile(r"\W?(?:so ?:|v/v|kinh gui|noi nhan ?:|doc lap\b.{1,4}tu do)")  # on unaccented text
_CLOSED = re.compile(r"\W?(?:so ?:|noi nhan\W*$|doc lap\b.{1,4}tu do)")
_LABEL = re.compile(r"[^\W\d][\w ,/]{2,40}:(?: |$)")  # Cơ quan thực hiện:
_ABBREVIATION = re.compile(r"\b(?:TP|Tp|TX|TT|[A-Z]|ThS|TS|GS|PGS)\.$")
_CUT_NUMBER = re.compile(r"\d+/(?:\d{1,3}|\d{4}/[A-ZĐ]{1,2}|\d{4}/[A-ZĐ]+-[A-ZĐ])")  # 126/20, 126/2024/NĐ-C
_WHOLE_NUMBER = re.compile(r"\d+/\d{4}/(?:[A-ZĐ]{2,4}-[A-ZĐ][A-ZĐg]+|QH\d\d)")
_BROKEN_CITATION = re.compile(  # 118/2025/⏎NĐ-CP, 03/2025/TT-⏎BTC, 118/⏎2025/NĐ-CP, số⏎118/2025/NĐ-CP
    r"\d/(?:\w{1,12}[/-]){0,3}\n(?:[A-ZĐ]{2}|\d{4}/)|\w số\n\d+(?:/|-[A-ZĐ])"
)
_CODE_REST = re.compile(r"/[\dA-ZĐ]|-[A-ZĐ]{2}")  # /QĐ-UBND, -CP


class _Placed(Struct, frozen=True):
    line: Line
    column: Column
    pitch: float  # the usual distance between the column's baselines, in font sizes

    @property
    def indent(self) -> float:
        return self.line.left - self.column.left

    @property
    def room(self) -> float:
        return self.column.right - self.line.right


def paragraphs_of(
    columns: list[Column], kind: BlockKind = "paragraph", cell: Cell | None = None
) -> Iterator[Paragraph]:
    run: list[_Placed] = []
    for column in columns:
        pitch = _pitch(column.lines)
        for line in column.lines:
            placed = _Placed(line, column, pitch)
            if run and not _continues(run, placed):
                yield _paragraph(run, kind, cell)
                run = []
            run.append(placed)
    if run:
        yield _paragraph(run, kind, cell)


def _pitch(lines: list[Line]) -> float:
    inside = [(b.base - a.base) / b.size for a, b in pairwise(lines) if b.text[0].islower()]
    return min(2.2, max(1.1, sorted(inside)[len(inside) // 2])) if inside else 1.3


def _continues(run: list[_Placed], below: _Placed) -> bool:
    above = run[-1]
    first, second = above.line, below.line
    same_column = above.column is below.column
    if not same_column and (above.column.role, below.column.role) != ("body", "body"):
        return False
    leap = (second.base - first.base) / max(first.size, second.size) - below.pitch if same_column else 0
    if leap > 1 or below.column.role == "signer" or _stands_alone(first, second):
        return False
    ended = first.text[-1] in ".:;!?" and not _ABBREVIATION.search(first.text[-5:])
    # Whether the next word had room on the line above. A number is kept with the word after it, and scans are uneven.
    spare = 2.5 if second.words[0].text.isdigit() and not ended else 0.6
    fitted = above.room > second.words[0].right - second.left + spare * second.size
    if not fitted and _is_one_word(first.words[-1].text, second.words[0].text, line_break=True):
        return True
    if _BROKEN_CITATION.search(f"{first.text[-40:]}\n{second.text[:12]}"):  # however short the line is
        return True
    if _BULLET.match(second.text) or _NUMBERING.match(second.text):
        return not (ended or fitted) and leap < 0.15 and _only_looks_like_item(run, below)
    if second.text[0].islower() or second.text[0] in ",;)/":
        return not (ended and fitted) and not _leaves_a_title(above, below)
    if leap > 0.22 or abs(first.size - second.size) > 0.2 * second.size:
        return False
    if below.column.role != "body":
        return not ended and (below.column.role == "recipients" or _is_subject(run[0].line))
    if _are_centred(above, below):
        return not ended and _title_goes_on(first, second, fitted)
    return not fitted and _fills_on(run, below, ended)


def _stands_alone(first: Line, second: Line) -> bool:
    """The fixed lines of an official document, which are never part of a longer paragraph."""
    start, next_start = unaccented(first.text[:24]), unaccented(second.text[:24])
    return bool(
        (_CLOSED.match(start) and not first.text[0].islower())
        or (_OPENING.match(next_start) and not second.text.startswith(("số", "v/v")))
        or (second.text.isupper() and MOTTO.match(next_start))
    )


def _is_subject(line: Line) -> bool:
    return unaccented(line.text[:8]).startswith(("v/v", "ve viec"))


def _only_looks_like_item(run: list[_Placed], below: _Placed) -> bool:
    """A full line may be followed by "- Thương binh" of a name, or by "2." that ends "Phụ lục 2."."""
    above, opening = run[-1], run[0]
    if below.indent > above.indent + 0.5 * below.line.size:
        return False
    if len(below.line.words) == 1 or opening.indent > below.indent + 0.8 * below.line.size:
        return True  # an item would be indented as its paragraph is
    last_two = [word.text for word in above.line.words[-2:]]
    in_name = last_two[0][0].isupper() and last_two[-1].isalpha() and below.line.words[1].text[0].isupper()
    in_name |= any(" - " in placed.line.text for placed in run[-3:]) and below.line.words[1].text[0].islower()
    return below.line.text[0] in "-–" and in_name and not _BULLET.match(opening.line.text)


def _are_centred(above: _Placed, below: _Placed) -> bool:
    size = below.line.size
    inset = min(below.indent, below.room) > size or min(above.indent, above.room) > 3.5 * size
    return inset and abs(above.line.centre - below.line.centre) < 0.7 * size and abs(above.indent - below.indent) > 0.5


def _leaves_a_title(above: _Placed, below: _Placed) -> bool:
    """A stamp may hide the capital that opens the body, which starts well to the left of the title's last line."""
    size = above.line.size
    is_title = above.column.role == "body" and min(above.indent, above.room) > 6 * size
    off_centre = abs(above.line.centre - below.line.centre) > 2 * size
    return is_title and off_centre and below.indent < above.indent - 2 * size


def _title_goes_on(first: Line, second: Line, fitted: bool) -> bool:
    """Titles are broken by hand. A line in capitals is a title of its own, unless it is long."""
    if first.bold != second.bold or first.text.isupper() != second.text.isupper() or second.text[0] == "(":
        return False
    return not fitted or len(first.words) > (7 if first.text.isupper() else 4)


def _fills_on(run: list[_Placed], below: _Placed, ended: bool) -> bool:
    """Whether a line that begins with a capital or a digit belongs to the full line above it."""
    above = run[-1]
    size = below.line.size
    if below.indent > above.indent + 0.8 * size:
        hanging = len(run) == 1 and not ended and below.indent - above.indent < 4 * size
        return hanging and not (above.line.bold and not below.line.words[0].bold)
    if run[0].indent > below.indent + 0.8 * size:
        return True  # paragraphs here are marked by an indent, and this line has none
    if ended:
        return above.room < 1 and len(run) > 1 and run[-2].room < 1  # justified, so not a last line
    if above.line.words[-1].bold != below.line.words[0].bold and (above.line.bold or below.line.bold):
        return False
    return not (_LABEL.match(below.line.text) and (below.line.words[0].bold or _LABEL.match(run[0].line.text)))


def _paragraph(run: list[_Placed], kind: BlockKind, cell: Cell | None) -> Paragraph:
    pieces: list[Piece] = []
    before = ""  # back to the last space
    for placed in run:
        for index, word in enumerate(placed.line.words):
            glued = bool(before) and (word.glued or _is_one_word(before, word.text, line_break=index == 0))
            pieces.append(Piece(word.text, word.box, word.doubtful, glued))
            before = before[-60:] + word.text if glued else word.text
    first = run[0].line
    if kind == "paragraph" and not cell and run[0].column.role == "body" and first.bold and run[-1].line.bold:
        kind = "heading"
    return Paragraph(tuple(pieces), kind, cell)


def _is_one_word(before: str, after: str, line_break: bool) -> bool:
    """The halves of a number such as 126/2024/NĐ-CP, parted by the end of a line or by a blank that was filled in."""
    if after[0] == "/":
        return before[-1].isdigit() and (after == "/" or bool(_CODE_REST.match(after)))
    if after[0] == "-":
        return "/" in before and bool(_CODE_REST.match(after))
    if before[-1] in "-/":
        if before[0].isdigit() and "/" in before:
            return after[0].isdigit() or after[:2].isupper()
        code = len(before) > 1 and (before[-2].isupper() or before[-2].isdigit())
        return after[0].isalnum() and line_break and (code or (len(before) > 1 and before[-1] == "/"))
    return line_break and _is_cut_word(before, after.rstrip(".,;:)"))


def _is_cut_word(before: str, after: str) -> bool:
    """A narrow cell breaks a word wherever it is full."""
    if "/" in before:
        return bool(_CUT_NUMBER.fullmatch(before) and _WHOLE_NUMBER.fullmatch(before + after))
    if before == "và":  # "điểm b và c"
        return False
    return after.islower() and is_syllable(before + after) and not (is_syllable(before) and is_syllable(after))
