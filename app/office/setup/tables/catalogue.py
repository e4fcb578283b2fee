"""The portal's catalogue of procedures. Each import replaces the last."""

import re
from itertools import accumulate
from pathlib import Path

from app.office.arrival import intake
from app.office.setup.routing_tables import replace_catalogue
from app.office.setup.tables.book import Plan
from app.office.setup.tables.columns import Column, items
from app.office.setup.tables.exchange import Exchanged, each_line, unused_columns
from app.office.setup.tables.sheets import Line, read_sheet
from app.store.rows.routing_tables import Saved, catalogue
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.office.settings import CatalogueEntry

# A spreadsheet takes the code 1.000080 for a number, as its language has it.
_AS_A_FRACTION = re.compile(r"(\d)[.,](\d{1,6})")  # 1.00008
_AS_MILLIONS = re.compile(r"(\d)[., ]?(\d{3})[., ]?(\d{3})")  # 1000080, 1.000.080


class Catalogue(Exchanged[CatalogueEntry]):
    blank = CatalogueEntry("", "", ())
    columns = (
        Column("code", say("Mã thủ tục"), also="Mã|Mã số|Mã TTHC|Mã số TTHC|Mã thủ tục hành chính|Số hồ sơ TTHC"),
        Column("title", say("Tên thủ tục"), also="Tên|Tên TTHC|Tên thủ tục hành chính|Thủ tục|name", required=True),
        Column(
            "agencies",
            say("Cơ quan thực hiện"),
            "list",
            also="Cơ quan|Cơ quan giải quyết|Đơn vị thực hiện|agency",
            required=True,
        ),
        Column("sector", say("Lĩnh vực")),
    )

    def take(self, path: Path) -> Plan[CatalogueEntry]:
        sheet = read_sheet(path, self.columns)
        lines = list(accumulate(sheet.lines, _without_ditto))
        # The portal itself leaves some procedures without an agency.
        silent = [line for line in lines if not line.fault and not items(line.cells["agencies"])]
        numbers = {line.number for line in silent}
        procedures = dict.fromkeys(each_line((line for line in lines if line.number not in numbers), self._entry))
        if not procedures:
            raise UserError(say("Không dòng nào trong tệp ghi cơ quan thực hiện."))
        notes = [
            say("Danh mục mới có {count} thủ tục, thay cho {old} hiện có.", count=len(procedures), old=len(self.rows))
        ]
        if silent:
            first = ", ".join(str(line.number) for line in silent[:10]) + "…" * (len(silent) > 10)
            notes.append(say("Bỏ qua {count} dòng không ghi cơ quan: dòng {first}", count=len(silent), first=first))
        return Plan(tuple(map(Saved, procedures)), tuple(self.rows), (*notes, *unused_columns(sheet)))

    def _entry(self, line: Line) -> CatalogueEntry:
        entry = self.typed(None, line.cells)
        return replace(entry, code=_code(entry.code))

    def _load(self) -> list[Saved[CatalogueEntry]]:
        return list(map(Saved, self.context.catalogue))

    def _write(self, plan: Plan[CatalogueEntry]) -> None:
        removed = {row.value for row in plan.removed}
        with self.workspace.database.reading() as connection:
            kept = [] if plan.changed else [each for each in catalogue(connection) if each not in removed]
        replace_catalogue(self.workspace, [*kept, *(row.value for row in plan.changed)])
        intake.reconsider(self.workspace)


def _without_ditto(above: Line, line: Line) -> Line:
    """Official tables write "-nt-" or "Như trên" for what the row above has."""
    same = {key: above.cells.get(key, "") for key, cell in line.cells.items() if fold(cell) in ("nt", "nhu tren")}
    return replace(line, cells=line.cells | same)


def _code(written: str) -> str:
    if found := _AS_A_FRACTION.fullmatch(written):
        return f"{found[1]}.{found[2]:0<6}"
    if found := _AS_MILLIONS.fullmatch(written):
        return f"{found[1]}.{found[2]}{found[3]}"
    return written
