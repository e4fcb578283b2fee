"""Saved web pages, and the HTML and MHTML that portals and Word save as .doc. Nothing that they link to is fetched."""

import base64
import email
import email.policy
import re
from contextlib import suppress

from lxml import etree

from nlp.reading import failures, limits
from nlp.reading.decoding import decode, text_of
from nlp.reading.flow.content import Content, Line, Node, if_large, table_from_spans
from nlp.reading.flow.numbering import numeral
from nlp.reading.flow.story import PLAIN, Look, Story
from nlp.reading.markup import Element, shown_size, whole_number
from nlp.records import replace

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {
    *_HEADINGS,
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "pre", "blockquote", "center", "hr", "address", "form"),
    *("section", "article", "main", "header", "footer", "aside", "figure", "fieldset", "caption", "tr", "td", "th"),
}
_WITHOUT_TEXT = {
    *("title", "script", "style", "noscript", "template", "xml", "svg", "iframe", "object", "del"),
    *("nav", "select", "button", "textarea"),
}
# A site's own frame names its owner and other procedures, which would be taken for the document's.
_FRAME_ROLES = {"navigation", "banner", "contentinfo", "search"}
_FRAME_CLASSES = {"navbar", "breadcrumb", "menu", "main-menu", "site-header", "site-footer"}
_DECLARED_CHARSET = re.compile(rb"<meta\s[^<>]{0,200}charset\s*=", re.IGNORECASE)
_SPACE = re.compile(r"[ \t\r\n\f]+")
_FONT = re.compile(r"font-family:\s*[\"']?([^;,\"']+)")


def read_html(data: bytes) -> Content:
    return Content("html", html_nodes(data))


def read_mhtml(data: bytes) -> Content:
    return Content("html", mhtml_nodes(data))


def mhtml_nodes(data: bytes) -> list[Node]:
    page = email.message_from_bytes(data.lstrip(b"\xef\xbb\xbf \r\n"), policy=email.policy.default).get_body(("html",))
    content = None if page is None else page.get_payload(decode=True)
    if page is None or not isinstance(content, bytes):
        raise failures.damaged()
    return html_nodes(content, page.get_content_charset())


def html_nodes(data: bytes, charset: str | None = None) -> list[Node]:
    limits.check_unpacked(len(data))
    if charset or _DECLARED_CHARSET.search(data):
        with suppress(UnicodeDecodeError):  # else the parser goes by what is declared
            data, charset = decode(data).encode(), "utf-8"
    else:
        data, charset = text_of(data).encode(), "utf-8"
    parser = etree.HTMLParser(encoding=charset, no_network=True, huge_tree=True, remove_comments=True, remove_pis=True)
    # Browsers show what follows a stray closing tag, where this parser would stop.
    root = etree.fromstring(re.sub(rb"(?i)</(?:html|body)>", b"", data), parser)
    if root is None:
        return []
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise failures.damaged()
    if "urn:schemas-microsoft-com:office:excel" in root.values():
        raise failures.spreadsheet()
    return _story(root, PLAIN)


def _story(container: Element, look: Look) -> list[Node]:
    story = Story()
    _content(container, story, _look(container, look), preformatted=False)
    return story.finish()


def _content(parent: Element, story: Story, look: Look, *, preformatted: bool) -> None:
    def write(text: str | None) -> None:
        story.write((text or "") if preformatted else _SPACE.sub(" ", text or ""), look)

    write(parent.text)
    number = whole_number(parent.get("start", ""), 1)
    for child in parent:
        if _is_unseen(child):
            pass
        elif child.tag == "br":
            story.write("\n")
        elif child.tag == "img":
            story.anchor(_picture(child))
        elif child.tag == "table":
            story.add(_table(child, look))
        elif child.tag == "li":
            number = whole_number(child.get("value", ""), number)
            story.add(_item(child, look, f"{numeral(number, parent.get('type', '1'))}." if parent.tag == "ol" else "-"))
            number += 1
        else:
            is_block = child.tag in _BLOCKS
            if is_block:
                story.end_paragraph()
            keeps_lines = preformatted or child.tag == "pre" or "white-space:pre" in _style(child)
            _content(child, story, _look(child, look), preformatted=keeps_lines)
            if is_block:
                story.end_paragraph("heading" if child.tag in _HEADINGS else "paragraph")
        write(child.tail)


def _picture(image: Element) -> list[Node]:
    address = image.get("src", "")
    held = address.partition(";base64,")[2] if address.startswith("data:") else ""
    return if_large(*shown_size(image), lambda: base64.b64decode(held + "=="))


def _item(item: Element, look: Look, label: str) -> list[Node]:
    nodes = _story(item, look)
    if nodes and isinstance(first := nodes[0], Line) and not first.text.lstrip().startswith(("-", "+")):
        first.text, first.case = f"{label} {first.text}", first.case and f"{label.lower()} {first.case}"
    return nodes


def _table(table: Element, look: Look) -> list[Node]:
    """What stands in a table but in no cell, such as its caption, is shown before it."""
    rows = [row for row in table.xpath("tr | *[not(self::table)]/tr") if not _is_unseen(row)]
    cells = [[cell for cell in row.iterchildren("td", "th") if not _is_unseen(cell)] for row in rows]
    grid = table_from_spans(
        [(_story(cell, look), _span(cell, "rowspan"), _span(cell, "colspan")) for cell in row] for row in cells
    )
    for row in cells:
        for cell in row:
            cell.clear(keep_tail=True)
    return [*_story(table, look), grid]


def _span(cell: Element, name: str) -> int:
    return whole_number(cell.get(name, ""), 1)


def _style(element: Element) -> str:
    return "".join(element.get("style", "").lower().split())


def _is_unseen(element: Element) -> bool:
    if element.tag in _WITHOUT_TEXT or element.get("hidden") is not None or "display:none" in _style(element):
        return True
    if element.get("role") in _FRAME_ROLES or _FRAME_CLASSES & set(element.get("class", "").split()):
        return element.tag not in {"html", "body"}
    is_edge = element.tag == "aside" or {element.tag, element.get("id"), element.get("class")} & {"header", "footer"}
    # A letterhead may be marked up as a header too, but it holds no links.
    return (
        bool(is_edge)
        and element.find(".//a[@href]") is not None
        and not element.xpath("ancestor::article | ancestor::main")
    )


def _look(element: Element, look: Look) -> Look:
    if element.tag == "sup" or "vertical-align:super" in _style(element):
        look = replace(look, raised=True)
    if "text-transform:uppercase" in _style(element):
        look = replace(look, capitals=True)
    font = _FONT.search(element.get("style", ""))
    return replace(look, font=name) if (name := font[1].strip() if font else element.get("face")) else look
