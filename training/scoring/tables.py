"""One table for the terminal, the window, the report and the docs."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from nlp.messages import say
from training.scoring.entities import Score, Scores


@dataclass(frozen=True)
class Table:
    """A short row leaves its last cells blank."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def as_text(self) -> str:
        lines = self._lines()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = ([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])] for line in lines)
        return "\n".join([self.title, *("  ".join(line).rstrip() for line in padded)])

    def as_markdown(self) -> str:
        header, *rows = self._lines()
        rule = ["---", *["---:"] * (len(header) - 1)]
        return "".join(f"| {' | '.join(line)} |\n" for line in (header, rule, *rows))

    def as_html(self) -> str:
        header, *rows = self._lines()
        lines = [_html_row("th", header), *(_html_row("td", row) for row in rows)]
        return f"<h3>{escape(self.title)}</h3><table>{''.join(lines)}</table>"

    def _lines(self) -> list[list[str]]:
        return [[*line, *[""] * (len(self.header) - len(line))] for line in (self.header, *self.rows)]


def score_table(title: str, modes: dict[str, Scores]) -> Table:
    """Precision and recall are strict."""

    def row(name: str, scores: list[Score]) -> list[str]:
        figures = (scores[0].precision, scores[0].recall, *(each.f1 for each in scores))
        return [name, str(scores[0].support), *(f"{figure:.2f}" for figure in figures)]

    rows = [row(label, [each.labels[label] for each in modes.values()]) for label in modes["strict"].labels]
    rows += [
        row("micro", [each.micro for each in modes.values()]),
        row("macro", [each.macro for each in modes.values()]),
    ]
    return Table(title, [say("Nhãn"), say("Số cụm"), "P", "R", *(f"F1 {mode}" for mode in modes)], rows)


def _html_row(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"
