"""Tables of figures, and lists of sentences with their spans."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QTextBrowser, QWidget

from app.gui.language import tr, translated
from app.gui.widgets.basic import Label, column, frame
from app.gui.widgets.theme import colours
from nlp.spans import Span
from training.scoring.mistakes import highlighted
from training.scoring.tables import Table

_MOST_SENTENCES = 300


def table_card(table: Table) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(5)
    for line, cells in enumerate((table.header, *table.rows)):
        for place, text in enumerate(cells):
            label = Label(translated(text), "" if line else "muted", wrap=not line)
            label.setAlignment(
                Qt.AlignmentFlag.AlignBottom | (Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft)
            )
            grid.addWidget(label, line, place)
    return frame(column(Label(translated(table.title), "strong", wrap=True), grid, None, margin=12), "card")


class SentencePairs(QTextBrowser):
    """Each sentence twice, marked in two ways."""

    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setMinimumHeight(220)

    def show_pairs(
        self, names: tuple[str, str], pairs: Sequence[tuple[str, str, Iterable[Span], Iterable[Span]]]
    ) -> None:
        """A pair is a heading, the text, and its spans in each of the two ways that `names` name."""
        now = colours()
        self.document().setDefaultStyleSheet(f"b {{ background: {now.accent_wash} }} th {{ color: {now.muted} }}")
        header = "".join(f'<th align="left" width="40%">{escape(name)}</th>' for name in names)
        lines = "".join(
            f'<tr><td style="white-space: pre-wrap">{escape(heading)}</td>'
            f"<td>{highlighted(text, one)}</td><td>{highlighted(text, other)}</td></tr>"
            for heading, text, one, other in pairs[:_MOST_SENTENCES]
        )
        more = (
            tr("Và {count} câu nữa.").format(count=len(pairs) - _MOST_SENTENCES) if len(pairs) > _MOST_SENTENCES else ""
        )
        table = f'<table width="100%" cellpadding="5"><tr><th></th>{header}</tr>{lines}</table>{more}'
        self.setHtml(table if pairs else tr("Không có câu nào."))
