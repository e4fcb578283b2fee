"""The body whose work a whole table is, by the title over it."""

from collections.abc import Sequence

from nlp.extraction import Excerpt
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.text.patterns import spelt

_WHEN = r"(?: (?:trong )?(?:năm|quý|tháng|giai đoạn) [\divx][\w/ –-]{0,16}?)?"
_TITLE = spelt(
    rf"(?:[^\n.]{{0,40}}?\b(?:nhiệm vụ|công việc)(?: trọng tâm| cụ thể| chủ yếu)?{_WHEN} (?:của|giao cho|giao|do) "
    r"|(?:cơ quan|đơn vị) (?:chủ trì|thực hiện) ?: ?)"
    rf"(?P<names>[^\n]+?)(?: chủ trì)?(?: thực hiện)?{_WHEN}(?: \([^\n]*\))?[.:]?$"
)
_NEAR = 6  # paragraphs


def titled(prose: Prose, parties: Parties, item: Item) -> tuple[Excerpt, ...]:
    """Returns those of "Nhiệm vụ của Sở Y tế" or "Đơn vị thực hiện: Sở Y tế"."""
    title = _TITLE.match(prose.low, item.text_start, item.end)
    return _only_names(parties, *title.span("names")) if title else ()


def owners(prose: Prose, parties: Parties, above: Sequence[Item], start: int) -> tuple[Excerpt, ...]:
    """`above` are the items before a table's first row of work. A bare name counts only right over its `start`."""
    before = [item for item in above if item.start < start][-_NEAR:]
    for item in reversed([*before, *(item for item in above if item.start >= start)]):
        if found := titled(prose, parties, item):
            return found
    last = next((item for item in reversed(before) if prose.low[item.start] != "("), None)
    return _only_names(parties, last.text_start, last.end) if last and last.cell is None else ()


def _only_names(parties: Parties, start: int, end: int) -> tuple[Excerpt, ...]:
    named = parties.at(start, end)
    if named is None or not named.public or named.verb or named.rest < end - len(":"):
        return ()
    return () if any(map(parties.names.is_a_topic, named.parties)) else named.parties
