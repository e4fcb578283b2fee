"""OpenDocument text, packed or flat. Deleted text is kept apart in this format, so changes read as accepted."""

import base64
import re
from collections.abc import Iterator
from itertools import count

from nlp.reading import failures
from nlp.reading.flow.content import Content, Node, Table, if_large, table_from_spans
from nlp.reading.flow.numbering import Counters, Level
from nlp.reading.flow.story import PLAIN, Look, Story
from nlp.reading.markup import Element, Package, attribute, name_of, parse_xml, shown_size, whole_number
from nlp.records import replace

_WITHOUT_TEXT = {
    "tracked-changes",
    "annotation",
    "note-citation",
    "number",
    "title",
    "desc",
    "binary-data",
    "forms",
    "ruby-text",
}
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_LONGEST_CHAIN = 20
_LONGEST_GAP = 64


def read_odt(data: bytes) -> Content:
    package = Package(data) if data.startswith(b"PK") else None
    if package:
        if b"encryption-data" in (package.read("META-INF/manifest.xml") or b""):
            raise failures.password_protected()
        roots = [root for name in ("styles.xml", "content.xml") if (root := package.xml(name)) is not None]
    else:
        roots = [parse_xml(data)]
    text = roots[-1].find("{*}body/{*}text")
    if text is None:
        raise failures.unsupported() if roots[-1].find("{*}body/{*}spreadsheet") is None else failures.spreadsheet()
    walk = _Walk(roots, package)
    body = walk.story(text)
    return Content("odt", body, walk.story(walk.first_header(text)), walk.notes)


class _Walk:
    def __init__(self, roots: list[Element], package: Package | None) -> None:
        def named(*tags: str) -> dict[str, Element]:
            found = (one for root in roots for one in root.iter(*(f"{{*}}{tag}" for tag in tags)))
            return {attribute(one, "name"): one for one in found}

        self.notes: list[Node] = []
        self._package = package
        self._styles = named("style")
        self._pages = named("master-page")
        self._list_styles = {name: _levels(style) for name, style in named("list-style").items()}
        self._outline = next(map(_levels, named("outline-style").values()), {})
        self._counters = Counters()
        self._new_sequences = count()
        self._sequences: dict[str, int] = {}  # by the id of a list, and by its style for the latest one

    def first_header(self, text: Element) -> Element | None:
        opening = next(text.iter("{*}p", "{*}h", "{*}table"), None)
        names = (attribute(style, "master-page-name") for style in self._chain(opening))
        page = self._pages.get(next(filter(None, names), "Standard"))
        if page is None:
            return None
        first = page.find("{*}header-first")
        return page.find("{*}header") if first is None else first

    def story(self, container: Element | None) -> list[Node]:
        story = Story()
        for block in () if container is None else container:
            self._block(block, story)
        return story.finish()

    def _block(self, block: Element, story: Story, label: str | None = None) -> None:
        name = name_of(block)
        if name in {"p", "h"}:
            self._inline(block, story, self._look(block, PLAIN))
            if name == "h" and label is None and attribute(block, "is-list-header") != "true":
                depth = whole_number(attribute(block, "outline-level"), 1) - 1
                label = self._counters.next_label("outline", self._outline, depth)
            story.end_paragraph("heading" if name == "h" else "paragraph", label or "")
        elif name == "list":
            self._list(block, story, self._sequence(block), attribute(block, "style-name"), 0)
        elif name == "table":
            story.add([self._table(block)])
        elif name == "image":
            if block.getprevious() is None:  # further ones are the same picture in other formats
                story.add(if_large(*shown_size(block.getparent()), lambda: self._picture(block)))
        elif name not in _WITHOUT_TEXT and not name.endswith("-source"):  # the template of a table of contents
            for inner in block:
                self._block(inner, story)

    def _picture(self, image: Element) -> bytes | None:
        if self._package:
            return self._package.read(attribute(image, "href"), is_picture=True)
        return base64.b64decode(image.findtext("{*}binary-data", ""))

    def _sequence(self, items: Element) -> int:
        style = attribute(items, "style-name")
        earlier = style if attribute(items, "continue-numbering") == "true" else attribute(items, "continue-list", "\0")
        sequence = self._sequences.get(earlier, next(self._new_sequences))
        self._sequences[style] = self._sequences[attribute(items, "id")] = sequence
        return sequence

    def _list(self, items: Element, story: Story, sequence: int, style: str, depth: int) -> None:
        for item in items:
            if start := attribute(item, "start-value"):
                self._counters.restart(sequence, depth, whole_number(start, 1))
            unlabelled = name_of(item) == "list-item"
            for block in item:
                if name_of(block) == "list":
                    self._list(block, story, sequence, attribute(block, "style-name", style), depth + 1)
                elif name_of(block) in {"p", "h"}:
                    levels = self._list_styles.get(style, self._outline)
                    self._block(block, story, self._counters.next_label(sequence, levels, depth) if unlabelled else "")
                    unlabelled = False

    def _table(self, table: Element) -> Table:
        def span(cell: Element, of: str) -> int:
            return whole_number(attribute(cell, f"number-{of}-spanned") or attribute(cell, f"number-{of}-repeated"), 1)

        return table_from_spans(
            [(self.story(cell), span(cell, "rows"), span(cell, "columns")) for cell in row.iterfind("{*}table-cell")]
            for row in _rows(table)
        )

    def _inline(self, element: Element, story: Story, look: Look) -> None:
        _write(story, element.text, look)
        for child in element:
            name = name_of(child)
            if name == "s":
                story.write(" " * min(whole_number(attribute(child, "c"), 1), _LONGEST_GAP), look)
            elif name in {"tab", "line-break"}:
                story.write("\t" if name == "tab" else "\n", look)
            elif name == "note":
                self.notes += self.story(child)
            elif child.tag.startswith(_DRAWING):
                story.anchor(self.story(child))
            elif name not in _WITHOUT_TEXT:
                self._inline(child, story, self._look(child, look))
            _write(story, child.tail, look)

    def _chain(self, element: Element | None) -> list[Element]:
        chain: list[Element] = []
        name = attribute(element, "style-name")
        while name in self._styles and len(chain) < _LONGEST_CHAIN:
            chain.append(self._styles[name])
            name = attribute(chain[-1], "parent-style-name")
        return chain

    def _look(self, element: Element, look: Look) -> Look:
        for style in reversed(self._chain(element)):
            properties = style.find("{*}text-properties")
            look = replace(look, font=attribute(properties, "font-name", look.font).rstrip("0123456789"))
            if transform := attribute(properties, "text-transform"):
                look = replace(look, capitals=transform == "uppercase")
            if position := attribute(properties, "text-position"):
                look = replace(look, raised=not position.startswith(("sub", "-", "0")))
            if display := attribute(properties, "display"):
                look = replace(look, hidden=display == "none")
        return look


def _write(story: Story, text: str | None, look: Look) -> None:
    story.write(re.sub(r"[ \t\r\n]+", " ", text or ""), look)


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent:
        yield from [child] if name_of(child) == "table-row" else _rows(child)


def _levels(style: Element) -> dict[int, Level]:
    levels = {}
    for element in style:
        depth = whole_number(attribute(element, "level"), 1)
        if not name_of(element).endswith(("number", "outline-level-style")):
            levels[depth - 1] = Level(attribute(element, "bullet-char", "-"), "bullet")
        elif 0 < depth < 10:
            first = max(depth - whole_number(attribute(element, "display-levels"), 1), 0) + 1
            numbers = ".".join(f"%{shown}" for shown in range(first, depth + 1))
            template = attribute(element, "num-prefix") + numbers + attribute(element, "num-suffix")
            number_style = attribute(element, "num-format").partition(",")[0]  # "01, 02, 03, ..."
            levels[depth - 1] = Level(template, number_style, whole_number(attribute(element, "start-value"), 1))
    return levels
