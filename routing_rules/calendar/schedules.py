"""The tables of a plan, where each row has a task, those in charge and a time."""

from collections import defaultdict

from nlp.text.patterns import loose
from routing_rules.letters.audience import Audience

_TIME = loose(r"\b(?:thời hạn|tiến độ|thời gian (?:hoàn thành|thực hiện|trình)|hạn hoàn thành)\b|^thời gian$")
_IN_CHARGE = loose(r"\b(?:chủ trì|(?:cơ quan|đơn vị) thực hiện)\b")


def our_times(audience: Audience) -> list[tuple[int, int]]:
    """The cells that give the time for a task of this office."""
    letter = audience.letter
    tables: dict[int, dict[tuple[int, int], tuple[int, int]]] = defaultdict(dict)
    for block in letter.extraction.document.blocks:
        if block.cell and letter.body_start <= block.start < letter.end:
            cells, place = tables[block.cell.table], (block.cell.row, block.cell.column)
            cells[place] = cells.get(place, (block.start, 0))[0], block.end
    times = []
    for cells in tables.values():
        heads = {
            column: " ".join(letter.bare[slice(*span)].split()) for (row, column), span in cells.items() if row == 0
        }
        when = next((column for column, head in heads.items() if _TIME.search(head)), None)
        who = next((column for column, head in heads.items() if _IN_CHARGE.search(head)), None)
        for (row, column), span in cells.items():
            if column == who and when is not None and (row, when) in cells and audience.us_in(*span):
                times.append(cells[row, when])
    return times
