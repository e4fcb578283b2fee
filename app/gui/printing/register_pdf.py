"""The incoming register and the follow-up register as PDF."""

from collections.abc import Sequence
from datetime import date

from app.gui.printing.tables_pdf import Progress, Table, draw_tables
from app.gui.widgets.days import day_text
from app.office.reports import follow_up, register

_WIDTHS = (56, 44, 92, 76, 56, 162, 102, 56, 52, 61)  # in points
_FOLLOW_UP_WIDTHS = (50, 200, 104, 60, 106, 82, 155)


def cells(line: register.Line | follow_up.Line) -> list[str]:
    """Returns a line of either register as text."""
    return [day_text(value) if isinstance(value, date) else str(value or "") for value in line]


def draw_register(titles: Sequence[str], lines: Sequence[register.Line], progress: Progress) -> bytes:
    """Returns the incoming register, in its ten columns."""
    centred = tuple(map(register.Line._fields.index, ("arrived", "number", "issued", "sent_on")))
    columns = dict(zip(register.COLUMNS, map(float, _WIDTHS), strict=True))
    table = Table(columns, list(map(cells, lines)), centred, numbered=True, points=9)
    return draw_tables(register.TITLE, titles, [table], progress)


def draw_follow_up(titles: Sequence[str], lines: Sequence[follow_up.Line], progress: Progress) -> bytes:
    """Returns the follow-up register, in its seven columns."""
    centred = tuple(map(follow_up.Line._fields.index, ("number", "due")))
    columns = dict(zip(follow_up.COLUMNS, map(float, _FOLLOW_UP_WIDTHS), strict=True))
    table = Table(columns, list(map(cells, lines)), centred, numbered=True)
    return draw_tables(follow_up.TITLE, titles, [table], progress)
