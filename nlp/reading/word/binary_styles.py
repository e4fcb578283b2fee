"""The fonts, styles and list definitions of a Word 97-2003 file."""

import re

from nlp.reading.flow.numbering import Counters, Level
from nlp.reading.flow.story import Look
from nlp.reading.word.binary import STYLE, Properties, Record, WordFile, number, properties_in
from nlp.reading.word.styles import NUMBER_STYLES
from nlp.records import replace

DELETED, SYMBOL = 0x0800, 0x6A09
_CAPITALS, _HIDDEN, _POSITION, _FONT, _CHARACTER_STYLE = 0x083B, 0x083C, 0x2A48, 0x4A4F, 0x4A30
_LIST, _LIST_DEPTH = 0x460B, 0x260A
_LONGEST_CHAIN = 20


def is_on(properties: Properties, code: int) -> bool:
    """0x81 means "the opposite of the style", which for these properties is nearly always "on"."""
    return bool(number(properties.get(code, b""), 0, 1) & 1)


class BinaryStyles:
    def __init__(self, file: WordFile) -> None:
        self._fonts = _read_fonts(file.record(Record.FONTS))
        sheet = file.record(Record.STYLES)
        self._default_font = {_FONT: sheet[14:16]}
        self._styles = _read_styles(sheet)
        self._inherited: dict[int, Properties] = {}
        self._lists = _read_uses(file.record(Record.LIST_USES), _read_lists(file.record(Record.LISTS, open_ended=True)))
        self._counters = Counters()

    def resolved(self, paragraph: Properties) -> Properties:
        return self._style(number(paragraph.get(STYLE, b""))) | paragraph

    def look(self, run: Properties, paragraph: Properties) -> Look:
        character_style = self._style(number(run[_CHARACTER_STYLE])) if _CHARACTER_STYLE in run else {}
        run = self._default_font | self.resolved(paragraph) | character_style | run
        return Look(
            self._fonts.get(number(run.get(SYMBOL, run[_FONT])), ""),
            capitals=is_on(run, _CAPITALS),
            raised=run.get(_POSITION) == b"\1",
            hidden=is_on(run, _HIDDEN) or is_on(run, DELETED),
        )

    def next_label(self, paragraph: Properties) -> str:
        use = self._lists.get(number(paragraph.get(_LIST, b"")))
        if use is None:
            return ""
        sequence, levels, restarts = use
        while restarts:
            depth = restarts.pop()
            self._counters.restart(sequence, depth, levels[depth].start)
        return self._counters.next_label(sequence, levels, number(paragraph.get(_LIST_DEPTH, b"")))

    def _style(self, index: int) -> Properties:
        if index not in self._inherited:
            found: Properties = {}
            base = index
            for _ in range(_LONGEST_CHAIN):
                base, own = self._styles.get(base, (-1, {}))
                found = own | found
            self._inherited[index] = found
        return self._inherited[index]


def _read_fonts(data: bytes) -> dict[int, str]:
    fonts: dict[int, str] = {}
    place = 4
    while place < len(data):
        end = place + 1 + data[place]
        fonts[len(fonts)] = data[place + 40 : end].decode("utf-16-le", "replace").partition("\0")[0]
        place = end
    return fonts


def _read_styles(data: bytes) -> dict[int, tuple[int, Properties]]:
    """Each style's base, and its own properties."""
    styles = {}
    head_size, place = number(data, 4), 2 + number(data)
    for index in range(number(data, 2)):
        style = data[place + 2 : place + 2 + number(data, place)]
        place += 2 + len(style) + len(style) % 2
        base, kind = divmod(number(style, 2), 16)
        at = head_size + 2 * number(style, head_size) + 4  # past the name
        own: Properties = {}
        for skipped in {1: (2, 0), 2: (0,)}.get(kind, ()):  # a paragraph style has two sets, the first after its number
            size = number(style, at)
            own |= properties_in(style[at + 2 + skipped : at + 2 + size])
            at += 2 + size + size % 2
        styles[index] = base, own
    return styles


def _read_level(data: bytes, place: int) -> tuple[Level, int]:
    """A level, and where the next record starts."""
    text = place + 28 + data[place + 24] + data[place + 25]
    end = text + 2 + 2 * number(data, text)
    template = re.sub(
        "[\0-\x08]", lambda depth: f"%{ord(depth[0]) + 1}", data[text + 2 : end].decode("utf-16-le", "replace")
    )
    style = NUMBER_STYLES.get(str(data[place + 4]), "1")
    return Level(template, style, number(data, place, 4), legal=bool(data[place + 5] & 4)), end


def _read_lists(data: bytes) -> dict[int, dict[int, Level]]:
    lists: dict[int, dict[int, Level]] = {}
    place = 2 + 28 * number(data)
    for head in range(2, place, 28):
        levels = lists[number(data, head, 4)] = {}
        for depth in range(1 if data[head + 26] & 1 else 9):
            levels[depth], place = _read_level(data, place)
    return lists


def _read_uses(data: bytes, lists: dict[int, dict[int, Level]]) -> dict[int, tuple[int, dict[int, Level], list[int]]]:
    """What paragraphs refer to, from 1: a list, its levels with this use's changes, and the depths that start anew."""
    uses = {}
    place = 4 + 16 * number(data, 0, 4)
    for index, head in enumerate(range(4, place, 16), 1):
        sequence = number(data, head, 4)
        levels, restarts = dict(lists.get(sequence, {})), []
        place += 4
        for _ in range(data[head + 12]):
            start, flags = number(data, place, 4), number(data, place + 4, 1)
            depth, place = flags & 0xF, place + 8
            if flags & 0x20:
                levels[depth], place = _read_level(data, place)
            if flags & 0x10 and depth in levels:
                levels[depth] = levels[depth] if flags & 0x20 else replace(levels[depth], start=start)
                restarts.append(depth)
        uses[index] = sequence, levels, restarts
    return uses
