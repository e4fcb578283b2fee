"""What stands round the body of a page: page numbers, running headers and footers, and footnotes."""

import re
from collections import defaultdict

from nlp.reading.layout.columns import MOTTO
from nlp.reading.layout.lines import Line
from nlp.reading.layout.sheet import Sheet
from nlp.text.spelling import unaccented

_PAGE_NUMBER = re.compile(r"[-– ]*(?:trang |page )?\d{1,4}(?: ?(?:/|of) ?\d{1,4})?[-– ]*")  # - 2 -, Trang 2/5
_OWN_TITLE = re.compile(r"mau |phu luc|bieu |so ?:|doc lap")  # alike from page to page, but each page's own
_MARGIN = 0.1  # of the page's height


def drop_running_lines(pages: list[tuple[Sheet, list[Line]]]) -> None:
    """Takes page numbers, and lines that the pages repeat in their margins, out of the lists of lines."""
    repeats: dict[tuple[str, bool], list[tuple[list[Line], Line]]] = defaultdict(list)
    for sheet, lines in pages:
        top = [line for line in lines[:3] if line.base < _MARGIN * sheet.height]
        bottom = [line for line in lines[-3:] if line.base > (1 - _MARGIN) * sheet.height and line not in top]
        if any(MOTTO.search(unaccented(line.text)) for line in lines[:3]):
            top = [line for line in top[:1] if line.text.isdigit()]
        for line in top + bottom:
            text = unaccented(line.text)
            if _PAGE_NUMBER.fullmatch(text) and _stands_apart(line, lines, sheet):
                lines.remove(line)
            elif not _OWN_TITLE.match(text) and _stands_apart(line, [*lines[3:-3], line], sheet):
                repeats[re.sub(r"\d+", "0", text), line in top].append((lines, line))
    for found in repeats.values():
        if len({line.page for _, line in found}) >= max(2, 0.5 * len(pages)) and _differ_by_page(found):
            for lines, line in found:
                # A mark such as MẬT or DỰ THẢO heads every page, and is a fact about the document.
                if (
                    line.page > 0
                    or not line.text.isupper()
                    or not line.text.replace(" ", "").isalpha()
                    or len(line.words) > 4
                ):
                    lines.remove(line)


def _stands_apart(line: Line, lines: list[Line], sheet: Sheet) -> bool:
    """The end of a sentence may be a lone number too, but it starts at the margin, a line's height from the rest."""
    others = [other for other in lines if other is not line]
    return line.left > 0.3 * sheet.width or all(abs(other.base - line.base) > 1.7 * line.size for other in others)


def _differ_by_page(found: list[tuple[list[Line], Line]]) -> bool:
    """Whether each number in the lines is the same on all pages, or counts them."""
    numbers = [[int(digits) for digits in re.findall(r"\d{1,9}", line.text)] for _, line in found]
    return all(
        len(set(values)) == 1 or len({value - line.page for value, (_, line) in zip(values, found, strict=True)}) == 1
        for values in zip(*numbers, strict=False)
    )


def take_footnotes(sheet: Sheet, lines: list[Line]) -> list[list[Line]]:
    """Takes the footnotes off the end of a page's lines."""
    if not lines:
        return []
    left = min(line.left for line in lines)
    separators = [
        rule.at
        for rule in sheet.level_rules
        if abs(rule.start - left) < 40 and 0.15 < (rule.end - rule.start) / sheet.width < 0.35
    ]
    for index in range(max(1, len(lines) - 40), len(lines)):
        above, line = lines[index - 1], lines[index]
        if line.base < 0.45 * sheet.height:
            continue
        ruled = any(
            max(above.base + 0.5 * above.size, line.base - 2.5 * line.size) < at < line.base for at in separators
        )
        if (ruled or _is_marked(sheet, line)) and _are_small(lines[index:], lines[:index]):
            notes: list[list[Line]] = []
            for note_line in lines[index:]:
                if not notes or _is_marked(sheet, note_line):
                    notes.append([])
                notes[-1].append(note_line)
            del lines[index:]
            return notes
    return []


def _is_marked(sheet: Sheet, line: Line) -> bool:
    return any(
        0 < line.base - mark.base < line.size and -1 < line.left - mark.right < 2 * line.size
        for mark in sheet.note_marks
    )


def _are_small(notes: list[Line], body: list[Line]) -> bool:
    usual = sorted(line.size for line in body)[len(body) * 2 // 3]
    return all(line.size < 0.93 * usual for line in notes)
