"""DOCX, and the two kinds of single XML file that Word saves, with tracked changes as if accepted."""

import posixpath
from collections.abc import Callable, Iterator

from nlp.document import UnreadableFile
from nlp.messages import say
from nlp.reading import failures
from nlp.reading.flow.content import Content, Line, Node, Slot, Table, if_large
from nlp.reading.flow.story import OPTIONAL_HYPHEN, PLAIN, Look, Story
from nlp.reading.formats import kind_of
from nlp.reading.markup import Element, Package, attribute, name_of, parse_xml, shown_size, whole_number
from nlp.reading.word.styles import Styles, is_on, value
from nlp.records import replace

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": OPTIONAL_HYPHEN}
_EMUS = 12_700  # to a point
# Everything else is walked into, so that smart tags, content controls, links and the like keep their text.
_WITHOUT_TEXT = {
    "del",
    "moveFrom",
    "pPr",
    "rPr",
    "sdtPr",
    "sdtEndPr",
    "tblPr",
    "trPr",
    "tcPr",
    "sectPr",
    "rt",
    "annotation",
}


def read_docx(data: bytes) -> Content:
    package = Package(data)
    return _document(_Parts(package.xml, package))


def read_word_xml(data: bytes) -> Content:
    root = parse_xml(data)
    if name_of(root) == "package":
        parts = {attribute(part, "name").lstrip("/"): part.find("{*}xmlData/*") for part in root}
        return _document(_Parts(parts.get))
    walk = _Walk(Styles(root.find("{*}styles"), root.find("{*}lists")))
    body = walk.story(root.find("{*}body"))
    return Content("docx", body, walk.story(_first_header(root, "hdr", "odd")), walk.notes)


class _Parts:
    """The main part of a package, and those that it refers to. A reference to anything outside is never followed."""

    def __init__(self, xml: Callable[[str], Element | None], package: Package | None = None) -> None:
        self.xml, self._package = xml, package
        name = self._targets("").get("officeDocument", "word/document.xml")
        self.main = xml(name)
        if self.main is None:
            raise failures.damaged()
        self.targets = self._targets(name)

    def related(self, key: str) -> Element | None:
        return self.xml(self.targets[key]) if key in self.targets else None

    def take(self, key: str) -> bytes | None:
        """A part that is inserted into the text, which it can be only once."""
        return self._package.read(self.targets.pop(key, "")) if self._package else None

    def picture(self, key: str) -> bytes | None:
        return self._package.read(self.targets.get(key, ""), is_picture=True) if self._package else None

    def _targets(self, source: str) -> dict[str, str]:
        """By the id of each relationship, and by its type."""
        folder, name = posixpath.split(source)
        relationships = self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            key: posixpath.normpath(posixpath.join(folder, one.get("Target", ""))).lstrip("/")
            for one in (() if relationships is None else relationships)
            for key in (one.get("Id"), posixpath.basename(one.get("Type", "")))
            if one.get("TargetMode") != "External"
        }


def _document(parts: _Parts) -> Content:
    walk = _Walk(Styles(parts.related("styles"), parts.related("numbering")), parts)
    body = walk.story(parts.main)
    header = parts.related(attribute(_first_header(parts.main, "headerReference", "default"), "id"))
    return Content("docx", body, walk.story(header), walk.notes)


def _first_header(root: Element, tag: str, usual: str) -> Element | None:
    section = root.find(".//{*}sectPr")
    wanted = "first" if is_on(value(section, "titlePg")) else usual
    headers = () if section is None else section.iterfind(f"{{*}}{tag}")
    return next((header for header in headers if attribute(header, "type") == wanted), None)


class _Walk:
    def __init__(self, styles: Styles, parts: _Parts | None = None) -> None:
        self.notes: list[Node] = []
        self._styles = styles
        self._parts = parts
        self._unread_notes = {
            (f"{kind}Reference", attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            if parts and (notes := parts.related(f"{kind}s")) is not None
            for note in notes
        }
        self._fields: list[bool] = []  # for each open field, whether its code is still being given

    def story(self, container: Element | None) -> list[Node]:
        story = Story()
        outer, self._fields = self._fields, []
        for block in _find(container, {"p", "tbl", "altChunk"}):
            match name_of(block):
                case "p":
                    self._paragraph(block, story)
                case "tbl":
                    story.add(
                        [Table([self._row(row) for row in _find(block, {"tr"}) if value(row, "trPr", "del") is None])]
                    )
                case _:
                    story.add(self._inserted(attribute(block, "id")))
        self._fields = outer
        return story.finish()

    def _row(self, row: Element) -> list[Slot]:
        edge = whole_number(value(row, "trPr", "gridBefore") or "", 0)
        slots = [Slot([], edge)] if edge else []
        for cell in _find(row, {"tc"}):
            properties = cell.find("{*}tcPr")
            edge += whole_number(value(properties, "gridSpan") or "", 1)
            content = [] if value(properties, "cellDel") is not None else self.story(cell)
            if slots and value(properties, "hMerge") in {"", "continue"}:
                slots[-1] = replace(slots[-1], content=slots[-1].content + content, right=edge)
            else:
                merges = {value(properties, "vMerge"), value(properties, "vmerge")}
                slots.append(Slot(content, edge, continues=bool(merges & {"", "continue"})))
        return slots

    def _paragraph(self, paragraph: Element, story: Story) -> None:
        properties = paragraph.find("{*}pPr")
        style = value(properties, "pStyle")
        for run in _find(paragraph, {"r"}):
            look = self._styles.look(style, run.find("{*}rPr"))
            for item in _kept(run):
                self._item(item, look, story)
        self._fields = []  # a field that was never closed must not swallow the rest of the file
        # A paragraph whose mark was deleted runs on into the next.
        if value(properties, "rPr", "del") is None and value(properties, "rPr", "moveFrom") is None:
            story.end_paragraph(*self._styles.kind_and_label(properties))

    def _item(self, item: Element, look: Look, story: Story) -> None:
        name = name_of(item)
        if name == "fldChar":
            step = attribute(item, "fldCharType")
            self._fields = (
                [*self._fields, True] if step == "begin" else self._fields[:-1] + [False] * (step == "separate")
            )
        elif any(self._fields) or look.hidden:
            return
        elif name == "t":
            story.write(item.text or "", look)
        elif name in _CHARACTERS:
            story.write(_CHARACTERS[name], look)
        elif name == "sym":
            story.write(
                chr(int(attribute(item, "char", "20"), 16) | 0xF000), replace(PLAIN, font=attribute(item, "font"))
            )
        elif name in {"footnoteReference", "endnoteReference"}:
            self.notes += self.story(self._unread_notes.pop((name, attribute(item, "id")), None))
        elif name in {"footnote", "endnote"}:
            self.notes += self.story(item)
        else:
            for drawn in _find(item, {"txbxContent", "textpath", "pic", "imagedata"}):
                story.anchor(self._drawn(drawn))

    def _drawn(self, drawn: Element) -> list[Node]:
        match name_of(drawn):
            case "textpath":  # a watermark, such as DỰ THẢO
                return [Line(text)] if (text := drawn.get("string")) else []
            case "pic":
                extent = drawn.find("{*}spPr/{*}xfrm/{*}ext")
                width, height = (whole_number(attribute(extent, side), 0) / _EMUS for side in ("cx", "cy"))
                key = attribute(drawn.find(".//{*}blip"), "embed")
            case "imagedata":  # as Word 2003 drew it
                (width, height), key = shown_size(drawn.getparent()), attribute(drawn, "id")
            case _:
                return self.story(drawn)
        return if_large(width, height, lambda: self._parts.picture(key) if self._parts else None)

    def _inserted(self, relationship: str) -> list[Node]:
        """Web systems export a DOCX that only wraps their HTML, and leave it to Word to convert."""
        from nlp.reading.web import html_nodes, mhtml_nodes

        data = self._parts and self._parts.take(relationship)
        if not data:
            return []
        match kind_of(data):
            case "html" | "text":
                return html_nodes(data)
            case "mhtml":
                return mhtml_nodes(data)
        raise UnreadableFile(say("Tệp có một văn bản khác nhúng bên trong. Hãy mở bằng Word, lưu lại rồi thử lại."))


def _kept(parent: Element) -> Iterator[Element]:
    for child in parent:
        name = name_of(child)
        if name == "AlternateContent":  # the same thing, drawn for newer and for older programs
            yield from (inner for choice in child[:1] for inner in _kept(choice))
        elif name not in _WITHOUT_TEXT or attribute(child, "type") == "Word.Insertion":
            yield child


def _find(parent: Element | None, names: set[str]) -> Iterator[Element]:
    """The outermost descendants with one of these names."""
    for child in () if parent is None else _kept(parent):
        if name_of(child) in names:
            yield child
        elif len(child):
            yield from _find(child, names)
