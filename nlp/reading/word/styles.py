"""The styles and list definitions of a DOCX, as far as they change its text."""

from nlp.document import BlockKind
from nlp.reading.flow.numbering import Counters, Level
from nlp.reading.flow.story import PLAIN, Look
from nlp.reading.markup import Element, attribute, name_of, whole_number
from nlp.records import replace

# By name, and by the number that DOC and Word 2003 XML use.
NUMBER_STYLES = {
    **{"upperRoman": "I", "lowerRoman": "i", "upperLetter": "A", "lowerLetter": "a"},
    **{"1": "I", "2": "i", "3": "A", "4": "a"},
    **{"decimalZero": "01", "bullet": "bullet", "none": ""},
    **{"22": "01", "23": "bullet", "255": ""},
}
_LONGEST_CHAIN = 20  # styles may be based on each other in a circle


def value(parent: Element | None, *path: str) -> str | None:
    """The `val` of the descendant at this path, or None if there is none."""
    found = None if parent is None else parent.find("/".join(f"{{*}}{name}" for name in path))
    return None if found is None else attribute(found, "val")


def is_on(switch: str | None) -> bool:
    return switch not in {None, "0", "false", "off"}


class Styles:
    def __init__(self, styles: Element | None, numbering: Element | None) -> None:
        self._styles = {attribute(style, "styleId"): style for style in _all(styles, "style")}
        defaults = (name for name, style in self._styles.items() if is_on(attribute(style, "default", "0")))
        self._default = next((name for name in defaults if attribute(self._styles[name], "type") == "paragraph"), "")
        self._base = _changed(PLAIN, None if styles is None else styles.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
        self._looks: dict[tuple[str | None, str | None], Look] = {}
        self._definitions = {
            attribute(definition, "abstractNumId") or attribute(definition, "listDefId"): definition
            for definition in _all(numbering, "abstractNum", "listDef")
        }
        self._lists = {attribute(one, "numId") or attribute(one, "ilfo"): one for one in _all(numbering, "num", "list")}
        self._begun: dict[str, tuple[str, dict[int, Level], dict[str | None, int]]] = {}
        self._counters = Counters()

    def look(self, paragraph_style: str | None, properties: Element | None) -> Look:
        key = paragraph_style or self._default, value(properties, "rStyle")
        if key not in self._looks:
            look = self._base
            for style in reversed([*self._chain(key[1]), *self._chain(key[0])]):
                look = _changed(look, style.find("{*}rPr"))
            self._looks[key] = look
        return _changed(self._looks[key], properties)

    def kind_and_label(self, properties: Element | None) -> tuple[BlockKind, str]:
        """Call it once for each paragraph, in order: it counts the items of lists."""
        chain = self._chain(value(properties, "pStyle") or self._default)
        sources = [properties, *(style.find("{*}pPr") for style in chain)]

        def inherited(*paths: tuple[str, ...]) -> str:
            return next(filter(None, (value(source, *path) for source in sources for path in paths)), "")

        kind: BlockKind = "heading" if whole_number(inherited(("outlineLvl",)), 9) < 9 else "paragraph"
        number = inherited(("numPr", "numId"), ("listPr", "ilfo"))
        if number not in self._lists:
            return kind, ""
        if number not in self._begun:
            self._begun[number] = self._begin(self._lists[number])
        sequence, levels, depth_of_style = self._begun[number]
        depth = whole_number(
            inherited(("numPr", "ilvl"), ("listPr", "ilvl")), depth_of_style.get(value(properties, "pStyle"), 0)
        )
        return kind, self._counters.next_label(sequence, levels, depth)

    def _chain(self, name: str | None) -> list[Element]:
        chain: list[Element] = []
        while name is not None and name in self._styles and len(chain) < _LONGEST_CHAIN:
            chain.append(self._styles[name])
            name = value(chain[-1], "basedOn")
        return chain

    def _begin(self, instance: Element) -> tuple[str, dict[int, Level], dict[str | None, int]]:
        """Lists with one definition count on together, unless one of them says where it starts."""
        sequence = value(instance, "abstractNumId") or value(instance, "ilst") or ""
        if link := value(self._definitions.get(sequence), "numStyleLink"):
            linked = self._lists.get(value(self._styles.get(link), "pPr", "numPr", "numId") or "")
            sequence = value(linked, "abstractNumId") or sequence
        elements = {
            _depth(level): level for level in (*_all(self._definitions.get(sequence), "lvl"), *_all(instance, "lvl"))
        }
        levels = {depth: _level(level) for depth, level in elements.items()}
        for override in _all(instance, "lvlOverride"):
            if (start := value(override, "startOverride")) and (depth := _depth(override)) in levels:
                levels[depth] = replace(levels[depth], start=whole_number(start, 1))
                self._counters.restart(sequence, depth, levels[depth].start)
        return (
            sequence,
            levels,
            {style: depth for depth, level in elements.items() if (style := value(level, "pStyle"))},
        )


def _all(parent: Element | None, *names: str) -> list[Element]:
    return [] if parent is None else list(parent.iter(*(f"{{*}}{name}" for name in names)))


def _depth(element: Element) -> int:
    return whole_number(attribute(element, "ilvl"), 0)


def _level(element: Element) -> Level:
    return Level(
        value(element, "lvlText") or "",
        NUMBER_STYLES.get(value(element, "numFmt") or value(element, "nfc") or "", "1"),
        whole_number(value(element, "start") or "", 0),
        is_on(value(element, "isLgl")),
    )


def _changed(look: Look, properties: Element | None) -> Look:
    for one in () if properties is None else properties:
        match name_of(one):
            case "rFonts":
                look = replace(look, font=attribute(one, "ascii", look.font))
            case "caps":
                look = replace(look, capitals=is_on(attribute(one, "val")))
            case "vanish":
                look = replace(look, hidden=is_on(attribute(one, "val")))
            case "vertAlign":
                look = replace(look, raised=attribute(one, "val") == "superscript")
    return look
