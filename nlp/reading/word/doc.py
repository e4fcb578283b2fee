"""Binary DOC, with tracked changes as if accepted.

The libraries that read it without Word or LibreOffice drop automatic numbers and fonts, and an office's old
decisions need both: "Điều 1." is a list label, and TCVN3's capitals are a font.
"""

import re
import struct
from collections import defaultdict

from nlp.document import UnreadableFile
from nlp.messages import say
from nlp.reading import failures
from nlp.reading.containers.compound import Storage, storages_of
from nlp.reading.flow.content import Content, Line, Node, Slot, lines_in
from nlp.reading.flow.story import OPTIONAL_HYPHEN, Story
from nlp.reading.word.binary import Properties, Record, WordFile, number, properties_in, ranges_in
from nlp.reading.word.binary_pictures import floating_pictures, inline_picture
from nlp.reading.word.binary_styles import DELETED, SYMBOL, BinaryStyles, is_on

_FLAGS = 0x0A
_QUICK_SAVED, _ENCRYPTED, _SECOND_TABLE = 0x4, 0x100, 0x200
_LAST_WORD_95 = 105
_IN_TABLE, _ENDS_ROW, _TABLE_DEPTH, _ENDS_INNER_CELL, _ENDS_INNER_ROW = 0x2416, 0x2417, 0x6649, 0x244B, 0x244C
_ROW_SHAPE, _OUTLINE_LEVEL, _TITLE_PAGE = 0xD608, 0x2640, 0x300A
_USUAL_HEADER, _FIRST_PAGE_HEADER = 7, 10

_CELL_END, _SHAPE, _FIELD_START, _FIELD_RESULT, _FIELD_END = "\x07", "\x08", "\x13", "\x14", "\x15"
_BREAK = "\x0c"  # of a section, which ends its paragraph, or of a page, which does not
_PARAGRAPH_ENDS = {"\r", _BREAK, _CELL_END}
_TOKEN = re.compile("[\r\x07\x08\x0c\x13-\x15]|[^\r\x07\x08\x0c\x13-\x15]+")
_PICTURE = "\x01"
_MARKS = dict.fromkeys(range(6))  # of notes and pictures
_CHARACTERS = {0x0B: "\n", 0x0E: "\n", 0x1E: "-", 0x1F: OPTIONAL_HYPHEN} | _MARKS


def read_doc(data: bytes) -> Content:
    return read_streams(storages_of(data)[0])


def read_streams(storage: Storage) -> Content:
    """Reads a document that is a file of its own, or an object in another."""
    main = storage.get("WordDocument", b"")
    if number(main, _FLAGS) & _ENCRYPTED:
        raise failures.password_protected()
    if not main:
        if "Workbook" in storage or "Book" in storage:
            raise failures.spreadsheet()
        raise failures.presentation() if "PowerPoint Document" in storage else failures.unsupported()
    if number(main, 2) <= _LAST_WORD_95:
        return _read_word_95(main, number(main, _FLAGS))
    file = _word_file(storage)
    walk = _Walk(file)
    body = walk.story(*file.stories["body"]) + walk.boxes_without_anchor()
    notes = walk.story(*file.stories["footnotes"]) + walk.story(*file.stories["endnotes"])
    return Content("doc", body, walk.story(*_first_header(file)), notes)


def margins_of(storage: Storage) -> tuple[list[str], bytes]:
    """The text of all headers and footers and of the boxes in them, and the record of the shapes."""
    if number(storage["WordDocument"], 2) <= _LAST_WORD_95:
        return [], b""
    file = _word_file(storage)
    stories = (_Walk(file).story(*file.stories[name]) for name in ("headers", "header boxes"))
    return [line.text for story in stories for line in lines_in(story)], file.record(Record.DRAWINGS)


def _word_file(storage: Storage) -> WordFile:
    main = storage["WordDocument"]
    table = "1Table" if number(main, _FLAGS) & _SECOND_TABLE else "0Table"
    return WordFile(main, storage.get(table, b""), storage.get("Data", b""))


def _read_word_95(main: bytes, flags: int) -> Content:
    """Only the text: each cell becomes a line."""
    if flags & _QUICK_SAVED:
        raise UnreadableFile(say("Tệp thuộc định dạng Word 95 quá cũ. Hãy mở bằng Word rồi lưu lại thành DOCX."))
    start = number(main, 0x18, 4)
    text = main[start : start + number(main, 0x34, 4)].decode("cp1252", "replace").translate(_CHARACTERS)
    lines = re.split("[\r\x07\x0c]", re.sub("\x13[^\x13-\x15]*", "", text))
    return Content("doc", [Line(line) for line in lines])


def _first_header(file: WordFile) -> tuple[int, int]:
    section: Properties = {}
    for _, _, entry in ranges_in(file.record(Record.SECTIONS), 12)[:1]:
        place = number(entry, 2, 4)
        section = properties_in(file.main[place + 2 : place + 2 + number(file.main, place)])
    index = _FIRST_PAGE_HEADER if is_on(section, _TITLE_PAGE) else _USUAL_HEADER
    headers, (first, last) = ranges_in(file.record(Record.HEADERS), 0), file.stories["headers"]
    return (first + headers[index][0], min(first + headers[index][1], last)) if index < len(headers) else (0, 0)


class _Walk:
    def __init__(self, file: WordFile) -> None:
        self._file = file
        self._styles = BinaryStyles(file)
        self._section_ends = {end for _, end, _ in ranges_in(file.record(Record.SECTIONS), 12)}
        shapes = ranges_in(file.record(Record.ANCHORS), 26)
        anchors = {number(shape, 0, 4): position for position, _, shape in shapes}
        self._pictures = floating_pictures(file, shapes)
        self._boxes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        first, last = file.stories["text boxes"]
        for start, end, box in ranges_in(file.record(Record.TEXT_BOXES), 22)[:-1]:  # the last is a spare
            if not number(box, 8):  # else it was deleted
                # A box in a group has no anchor of its own, and is numbered after its group.
                shape = max((shape for shape in anchors if shape <= number(box, 14, 4)), default=0)
                self._boxes[anchors.get(shape, -1)].append((first + start, min(first + end, last)))

    def story(self, start: int, end: int) -> list[Node]:
        story = Story()
        fields: list[bool] = []  # for each open field, whether its code is still being given
        for position, text, run, paragraph in self._file.runs(start, end):
            look = self._styles.look(run, paragraph)
            for match in _TOKEN.finditer(text):
                token = match[0]
                if token in {_FIELD_START, _FIELD_RESULT, _FIELD_END}:
                    fields = (
                        [*fields, True] if token == _FIELD_START else fields[:-1] + [False] * (token == _FIELD_RESULT)
                    )
                elif token == _BREAK and position + match.end() not in self._section_ends:
                    story.write("\n", look)
                elif token in _PARAGRAPH_ENDS:
                    if token == _CELL_END or not is_on(run, DELETED):
                        self._end_paragraph(story, token, self._styles.resolved(paragraph))
                elif token == _SHAPE:
                    boxes = self._boxes.pop(position + match.start(), [])
                    story.anchor([node for box in boxes if not look.hidden for node in self.story(*box)])
                    story.anchor([] if look.hidden else self._pictures.get(position + match.start(), []))
                elif not any(fields):
                    if _PICTURE in token and not look.hidden:
                        story.anchor(inline_picture(self._file, run))
                    story.write(
                        chr(number(run[SYMBOL], 2)) * len(token) if SYMBOL in run else token.translate(_CHARACTERS),
                        look,
                    )
        return story.finish()

    def boxes_without_anchor(self) -> list[Node]:
        boxes, self._boxes = self._boxes, {}
        return [node for group in boxes.values() for box in group for node in self.story(*box)]

    def _end_paragraph(self, story: Story, mark: str, paragraph: Properties) -> None:
        depth = number(paragraph.get(_TABLE_DEPTH, b""), 0, 4) or int(is_on(paragraph, _IN_TABLE) or mark == _CELL_END)
        if is_on(paragraph, _ENDS_ROW) or is_on(paragraph, _ENDS_INNER_ROW):
            story.end_row(depth, _row_shape(paragraph.get(_ROW_SHAPE, b"\0\0\0")))
            return
        is_heading = number(paragraph.get(_OUTLINE_LEVEL, b"\x09")) < 9
        story.end_paragraph("heading" if is_heading else "paragraph", self._styles.next_label(paragraph), depth)
        if mark == _CELL_END or is_on(paragraph, _ENDS_INNER_CELL):
            story.end_cell()


def _row_shape(definition: bytes) -> list[Slot]:
    count = definition[0]
    edges = struct.unpack_from(f"<{count}h", definition, 3)
    merges = (number(definition, 3 + 2 * count + 20 * cell) >> 5 & 3 for cell in range(count))
    return [Slot([], edge, continues=merge == 1) for edge, merge in zip(edges, merges, strict=True)]
