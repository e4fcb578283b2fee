"""Marks of secrecy that are typed, as against the same word in a name, a sentence, a table or a sample."""

import re
import unicodedata
from collections.abc import Iterable

from nlp.document import Document
from nlp.extraction import Secrecy
from nlp.facts.header.letterhead import MOST_LINES, read_letterhead
from nlp.facts.header.stamps import SECRECIES, find_stamp, is_in_a_phrase, lone_stamps, mark_of
from nlp.facts.lines import Line, lines_of
from nlp.text.spelling import unaccented

# Unicode, composed or not, then TCVN3 and VNI. Text without it needs no closer look.
_WORD = re.compile(r"(?i)m\s*(?:[ậâạa][\u0302\u0323]*|ë|aä)\s*t(?![^\W\d])")
_IN_OLD_FONTS = {"mËt": "MẬT", "MËT": "MẬT", "MËt": "MẬT", "MAÄT": "MẬT", "TOÁI": "TỐI", "TUYEÄT": "TUYỆT"}
_OLD_WORD = re.compile("|".join(_IN_OLD_FONTS) + "|(?i:tèi|tuyöt)")
_COLUMN_GAP = re.compile(r" *\t\s*| {3,}")
_GAP = re.compile(r"\t| {3,}| [-–—|/] |[\[\]()]")
_ALONE = re.compile(
    r"\W*(?:(?:mức)?độmật:?|tàiliệu|vănbản)?(?P<mark>tuyệtmật|tốimật|mật|tuyetmat|toimat)\W*(?:(?:trang)?[\d/]+)?"
)
_ABOVE_THE_MOTTO = 6  # lines of a letterhead's left column


def may_hold_mark(text: str) -> bool:
    """A quick test that nearly all text fails."""
    return _WORD.search(text) is not None


def mark_in_document(document: Document) -> tuple[Secrecy, int | None] | None:
    """The first mark that is a stamp, in any letter of the document, and its page."""
    if not may_hold_mark(document.text):
        return None
    lines = lines_of(document)
    starts = {0}
    for place, line in enumerate(lines):
        if "cong hoa xa hoi" in line.bare[:80] or line.bare.startswith("dang cong san viet nam"):
            starts.add(_top_of_letterhead(lines, place))
    stamps = []
    for start in sorted(starts):
        stamps += _letterhead_stamps(lines[start : start + MOST_LINES])
    stamps += [line for line in lone_stamps(lines) if line.text != "MAT"]
    for stamp in stamps:
        if secrecy := SECRECIES.get(mark_of(stamp)):
            return secrecy, stamp.page
    return None


def _letterhead_stamps(lines: list[Line]) -> list[Line]:
    """Without those in a table other than the letterhead's own."""
    pieces = read_letterhead(lines).pieces
    own_tables = {piece.cell.table for role, piece in pieces if piece.cell and role in ("motto", "number")}
    stamps = [piece for role, piece in pieces if role == "stamp"]
    return [each for each in stamps if not each.cell or each.cell.table in own_tables or each.start == lines[0].start]


def _top_of_letterhead(lines: list[Line], motto: int) -> int:
    top = motto
    while top > max(0, motto - _ABOVE_THE_MOTTO):
        above = lines[top - 1]
        if above.page != lines[motto].page or len(above.text) > 100 or above.text.endswith((".", ":")):
            break
        top -= 1
    return top


def explains_mark(document: Document) -> bool:
    """Whether a mark has a line to itself that is no stamp: the end of a name, an item of a list or a table's cell."""
    for line in map(Line.unmarked, lines_of(document)):
        is_mark = find_stamp(line) == (0, len(line.text)) and mark_of(line) in SECRECIES
        if is_mark or line.text == "MẶT":
            return mark_in_document(document) is None
    return False


def mark_in_margins(texts: Iterable[str]) -> Secrecy | None:
    """The mark in any of these headers, footers, watermarks or boxes, where it need only stand by itself."""
    for text in filter(may_hold_mark, texts):
        pieces = [piece.strip() for line in _in_unicode(text).splitlines() for piece in _GAP.split(line)]
        lines = [Line(0, piece, unaccented(piece)) for piece in pieces if piece]
        for previous, line, following in zip([None, *lines], lines, [*lines[1:], None], strict=False):
            if (secrecy := mark_alone(line.text)) and not is_in_a_phrase(previous, line, following):
                return secrecy
    return None


def mark_at_a_tab(line: str) -> Secrecy | None:
    """The mark at either end of a line that is typed in columns, whose gaps a Document does not keep."""
    columns = [column.strip() for column in _COLUMN_GAP.split(line.strip())]
    ends = (columns[0], columns[-1]) if 1 < len(columns) < 4 else ()
    return next(filter(None, (mark_alone(end) for end in ends if end.isupper())), None)


def mark_alone(text: str) -> Secrecy | None:
    """The mark, if the text is nothing else."""
    found = _ALONE.fullmatch("".join(_in_unicode(text[:60]).lower().split()))
    if not found:
        return None
    letters = unaccented(found["mark"])
    return next(secrecy for mark, secrecy in SECRECIES.items() if mark.replace(" ", "") == letters)


def _in_unicode(text: str) -> str:
    """A word or two are too few to tell an old font by, so the marks' own spellings are looked for."""

    def decoded(word: re.Match[str]) -> str:
        return _IN_OLD_FONTS.get(word[0], "TỐI" if len(word[0]) == 3 else "TUYỆT")

    return unicodedata.normalize("NFC", _OLD_WORD.sub(decoded, text))
