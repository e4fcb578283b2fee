"""RTF, with tracked changes as if accepted. Automatic numbers are taken as the writer spelled them out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from nlp.document import BlockKind
from nlp.reading import failures
from nlp.reading.flow.content import Content, Node, Slot, if_large, lines_in
from nlp.reading.flow.numbering import bullet
from nlp.reading.flow.story import OPTIONAL_HYPHEN, Look, Story
from nlp.records import replace

_TOKEN = re.compile(rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}]+)", re.DOTALL)
_CHARACTERS = {
    **{"tab": "\t", "line": "\n", "emdash": "—", "endash": "–", "emspace": " ", "enspace": " ", "bullet": "•"},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
    **{"~": " ", "_": "-", "-": OPTIONAL_HYPHEN, "\\": "\\", "{": "{", "}": "}"},
}
_WITHOUT_TEXT = {
    *("colortbl", "stylesheet", "info", "nonshppict", "fldinst", "nonesttables", "shprslt", "xe", "tc", "pn"),
    *("pntxta", "pntxtb", "annotation", "objdata"),
}
_MARGINS = {f"{margin}{pages}" for margin in ("header", "footer") for pages in ("", "l", "r", "f")}
_STORIES = {"footnote", "shptxt", "dptxbxtext", *_MARGINS}
_WORD_ART = "gtextUNICODE"  # the property of a shape that holds a watermark's text
_LABELS = {"listtext", "pntext"}
_BULLET = re.compile("[•·\uf021-\uf0ff]")
# A group that opens with \* is skipped, unless it is one of these.
_WITH_TEXT = {*_STORIES, "shpinst", "shppict", "nesttableprops", "do", "ud", "listtext"}
# Word spells a Vietnamese letter in whichever code page has it, and switches font to say which.
_CODE_PAGES = {0: 1252, 77: 10000, 161: 1253, 162: 1254, 163: 1258, 186: 1257, 204: 1251, 238: 1250}  # by charset
_CHARACTER_SETS = {"ansi": 1252, "mac": 10000, "pc": 437, "pca": 850}  # of a file that names no code page
_MAC_CODECS = {10000: "mac_roman", 10006: "mac_greek", 10007: "mac_cyrillic", 10029: "mac_latin2"}
_SYMBOL_CHARSET = 2
_DEEPEST_GROUP = 1000


@dataclass(slots=True)
class _Picture:
    numbers: dict[str, int] = field(default_factory=dict)  # by control word
    digits: list[bytes] = field(default_factory=list)

    def nodes(self) -> list[Node]:
        width, height = (  # from twips and per cent
            self.numbers.get(goal, 0) * self.numbers.get(scale, 100) / 2000
            for goal, scale in (("picwgoal", "picscalex"), ("pichgoal", "picscaley"))
        )
        return if_large(width, height, self._load)

    def _load(self) -> bytes | None:
        try:
            return bytes.fromhex(b"".join(self.digits).decode())
        except ValueError:
            return None


@dataclass(slots=True)
class _Group:
    """What a closing brace restores."""

    story: Story
    destination: str = ""
    skipped: bool = False
    font: int | None = None
    switches: frozenset[str] = frozenset()  # caps, super, v, deleted
    fallback_length: int = 1  # of what follows a Unicode character, for older programs
    depth: int = 0  # in tables
    is_heading: bool = False
    picture: _Picture | None = None


@dataclass(slots=True)
class _Font:
    name: str = ""
    charset: int = 1  # the file's own code page


@dataclass(slots=True)
class _Row:
    shapes: list[Slot] = field(default_factory=list)
    continues: bool = False  # of the cell that is being defined


def read_rtf(data: bytes) -> Content:
    walk = _Walk()
    body = walk.read(data[data.index(b"{") :])
    return Content("rtf", body, walk.first_header(), walk.notes, walk.margins)


def _tokens(data: bytes) -> Iterator[tuple[str, int | None, bytes]]:
    """A control word with its number, or a brace, or "" with text."""
    place = 0
    while token := _TOKEN.match(data, place):
        word, number, code, symbol, brace, text = token.groups()
        place = token.end()
        if word == b"bin":
            place += max(int(number or 0), 0)
        elif word:
            yield word.decode(), int(number) if number else None, b""
        elif symbol:
            yield "par" if symbol in b"\r\n" else "\\" + symbol.decode("latin-1"), None, b""
        elif brace:
            yield brace.decode(), None, b""
        elif text := bytes([int(code, 16)]) if code else text.translate(None, b"\r\n"):
            yield "", None, text


class _Walk:
    def __init__(self) -> None:
        self.notes: list[Node] = []
        self.margins: list[str] = []
        self._property = ""  # of a shape, as last named
        self._group = _Group(Story())
        self._outer: list[_Group] = []
        self._fonts: dict[int | None, _Font] = {}
        self._settings: dict[str, int] = {}  # the first of each: ansicpg, deff, titlepg, sect
        self._code_page = 1252
        self._headers: dict[str, list[Node]] = {}
        self._rows = {False: _Row(), True: _Row()}  # by whether the table is nested
        self._to_skip = 0
        self._high_surrogate = 0

    def read(self, data: bytes) -> list[Node]:
        starred = False
        for word, number, text in _tokens(data):
            if word == "{":
                self._outer.append(self._group)
                self._group, self._to_skip = replace(self._group), 0
                if len(self._outer) > _DEEPEST_GROUP:
                    break
            elif word == "}":
                if len(self._outer) == 1:
                    return self._group.story.finish()
                self._close_group()
            elif self._group.skipped:
                pass
            elif word in _WITHOUT_TEXT or (starred and word not in _WITH_TEXT):
                self._group.skipped = True
            elif self._group.picture:
                self._group.picture.numbers[word] = number or 0
                self._group.picture.digits.append(text)
            elif text:
                self._text(text)
            else:
                self._control(word, number)
            starred = word == "\\*"
        raise failures.damaged()

    def first_header(self) -> list[Node]:
        return self._headers.get("headerf" if "titlepg" in self._settings else "header", [])

    def _close_group(self) -> None:
        closed, self._group, self._to_skip = self._group, self._outer.pop(), 0
        if closed.picture and not self._group.picture:
            closed.story.anchor(closed.picture.nodes())
        if closed.story is self._group.story:
            return
        nodes = closed.story.finish()
        if closed.destination == "footnote":
            self.notes += nodes
        elif closed.destination in _MARGINS:
            self.margins.append("\n".join(line.text for line in lines_in(nodes)))
            if "sect" not in self._settings:
                self._headers.setdefault(closed.destination.replace("headerr", "header"), nodes)
        else:
            self._group.story.anchor(nodes)

    def _text(self, data: bytes) -> None:
        data, self._to_skip = data[self._to_skip :], max(self._to_skip - len(data), 0)
        font = self._font()
        if self._group.destination == "fonttbl":
            font.name += data.decode("latin-1").rstrip(";")
        elif font.charset == _SYMBOL_CHARSET:
            self._write("".join(chr(0xF000 + byte) if byte > 0x20 else " " for byte in data))
        elif font.name.lower().startswith((".vn", "vni")):
            self._write(data.decode("cp1252", "replace"))
        else:
            page = _CODE_PAGES.get(font.charset) or self._settings.get("ansicpg") or self._code_page
            self._write(data.decode(_MAC_CODECS.get(page, f"cp{page}"), "replace"))

    def _font(self) -> _Font:
        return self._fonts.setdefault(
            self._settings.get("deff") if self._group.font is None else self._group.font, _Font()
        )

    def _write(self, text: str) -> None:
        on = self._group.switches
        if self._group.destination in _LABELS:
            text = _BULLET.sub(lambda sign: bullet(sign[0]), text)
        # One holds the same text twice, the second time in Unicode; the other a shape's property, or its picture.
        if self._group.destination == "sp":
            self._property = text.strip()
        elif self._group.destination != "upr":
            self._group.story.write(
                text, Look(self._font().name, "caps" in on, "super" in on, bool(on & {"v", "deleted"}))
            )

    def _control(self, word: str, number: int | None) -> None:
        group = self._group
        if character := _CHARACTERS.get(word[-1] if word[0] == "\\" else word):
            if not self._to_skip:
                self._write(character)
            self._to_skip = max(self._to_skip - 1, 0)
        elif word == "u":
            self._unicode((number or 0) & 0xFFFF)
        elif word == "pict":
            group.picture, group.skipped = _Picture(), "deleted" in group.switches
        elif word in _STORIES or (word == "sv" and self._property == _WORD_ART):
            group.story, group.destination, group.depth = Story(), word, 0
            group.skipped = "deleted" in group.switches
        elif word in {"fonttbl", "upr", "ud", "sp", "nesttableprops", *_LABELS}:
            group.destination = word
        elif word in _CHARACTER_SETS:
            self._code_page = _CHARACTER_SETS[word]
        elif word in {"ansicpg", "deff"} or (word == "titlepg" and "sect" not in self._settings):
            self._settings.setdefault(word, number or 0)
        else:
            self._formatting(word, number)
            self._structure(word, number or 0)

    def _unicode(self, code: int) -> None:
        if 0xDC00 <= code < 0xE000 and self._high_surrogate:
            code = 0x10000 + (self._high_surrogate - 0xD800 << 10) + code - 0xDC00
        self._high_surrogate = code if 0xD800 <= code < 0xDC00 else 0
        if not self._high_surrogate:
            self._write(chr(code))
        self._to_skip = self._group.fallback_length

    def _formatting(self, word: str, number: int | None) -> None:
        group = self._group
        match word:
            case "f":
                group.font = number
            case "fcharset":
                self._font().charset = number or 0
            case "uc":
                group.fallback_length = max(number or 0, 0)
            case "caps" | "super" | "v" | "deleted":
                group.switches = group.switches - {word} if number == 0 else group.switches | {word}
            case "nosupersub" | "sub":
                group.switches -= {"super"}
            case "plain":
                group.font, group.switches = None, frozenset()
            case "pard":
                group.depth, group.is_heading = 0, False
            case "outlinelevel":
                group.is_heading = (number or 0) < 9

    def _structure(self, word: str, number: int) -> None:
        group = self._group
        row = self._rows[group.destination == "nesttableprops"]
        kind: BlockKind = "heading" if group.is_heading else "paragraph"
        match word:
            case "intbl" | "itap":
                group.depth = number if word == "itap" else max(group.depth, 1)
            case "par" | "page" if "deleted" not in group.switches:
                group.story.end_paragraph(kind, depth=group.depth)
            case "sect":
                self._settings[word] = 1
                group.story.end_paragraph(kind)
            case "cell" | "nestcell":
                group.story.end_paragraph(kind, depth=1 if word == "cell" else max(group.depth, 2))
                group.story.end_cell()
            case "row" | "nestrow":
                group.story.end_row(1 if word == "row" else max(group.depth, 2), row.shapes)
            case "trowd":
                row.shapes = []
            case "clvmrg":
                row.continues = True
            case "cellx":
                row.shapes.append(Slot([], number, row.continues))
                row.continues = False
