"""The main tables in English, for table.md and the docs."""

from collections.abc import Sequence
from functools import cache
from xml.etree import ElementTree

from nlp.messages import Message
from resources import RESOURCES
from training.benchmark.reporting.notes import cost_notes, difference_notes, score_notes
from training.benchmark.reporting.summary import Summary
from training.scoring.tables import Table


def markdown(summary: Summary) -> str:
    parts = [f"### {_english(summary.overview().title)}\n", scores(summary), _list(difference_notes(summary))]
    if summary.timing:
        parts.append(costs(summary))
    return "\n".join(parts)


def scores(summary: Summary) -> str:
    return f"{_table(summary.overview())}\n{_list(score_notes(summary))}"


def costs(summary: Summary) -> str:
    return f"{_table(summary.costs())}\n{_list(cost_notes(summary))}"


def _table(table: Table) -> str:
    header, *rows = ([_english(cell) for cell in line] for line in (table.header, *table.rows))
    return Table(table.title, header, rows).as_markdown()


def _list(notes: Sequence[str]) -> str:
    return "".join(f"- {_english(note)}\n" for note in notes)


def _english(text: str) -> str:
    """Words a message from the window's own catalogue, without Qt."""
    if not isinstance(text, Message):
        return text
    template = _catalogue().get(text.template) or text.template
    return template.format_map({name: _english(value) for name, value in text.values.items()})


@cache
def _catalogue() -> dict[str, str]:
    messages = ElementTree.parse(RESOURCES / "translations" / "en.ts").iterfind("context[name='say']/message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}
