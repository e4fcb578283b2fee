"""Times learning from a long register, and routing with it stored: python -m benchmarks.learning [ROWS]

The rows are titles from the table of laws, each given to the unit that a hash of its issuer picks. Times are CPU time.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
import zlib
from itertools import cycle
from pathlib import Path

from openpyxl import Workbook

from app.office.arrival import intake
from app.office.arrival.worker import Worker
from app.office.dispatch import orders
from app.office.dispatch.division import Order, Share
from app.office.entries import inbox
from app.office.workspace import Workspace
from nlp.reading.isolation import Readers
from routing_rules.laws.table import BUNDLED
from routing_rules.office.settings import Destination

OFFICE = "Ủy ban nhân dân tỉnh Lào Cai"
LETTER = """VĂN PHÒNG CHÍNH PHỦ
Số: {number}/VPCP-TH
V/v sắp xếp bến đò ngang mùa lũ
CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
Hà Nội, ngày 05 tháng 02 năm 2026
Kính gửi: Ủy ban nhân dân tỉnh Lào Cai
Đề nghị Ủy ban nhân dân tỉnh Lào Cai xem xét, xử lý nội dung nêu trên.
"""


def write_register(path: Path, rows: int, units: list[Destination]) -> None:
    """Writes a register in which no two rows are the same."""
    with BUNDLED.open(encoding="utf-8", newline="") as table:
        laws = [law for law in csv.DictReader(table) if law["title"]]
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["Số đến", "Tác giả", "Trích yếu", "Đơn vị chủ trì"])
    for number, law in zip(range(1, rows + 1), cycle(laws)):
        unit = units[zlib.crc32(law["issuer"].encode()) % len(units)]
        sheet.append([number, law["issuer"], f"{law['title']} (đợt {number})", unit.name])
    book.save(path)


def command_seconds(home: Path, *arguments: str | Path) -> float:
    """Runs a command and returns its CPU time, which Windows does not count."""
    before = os.times()
    command = [sys.executable, "-m", "app.cli.main", *arguments]
    subprocess.run(command, env=os.environ | {"VANTHU_HOME": str(home)}, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def time_decisions(workspace: Workspace, letters: list[Path], unit: Destination) -> None:
    """Gives like letters to one unit, and times each until the last one, which waits, has been looked at again."""
    with Readers() as readers:
        worker = Worker(workspace, readers)
        *decided, waiting = intake.add(workspace, letters)
        worker.drain()
        for entry_id in decided:
            start = time.process_time()
            order = Order(Share(unit.id, unit.name, None))
            orders.confirm(workspace, inbox.get(workspace, entry_id), lambda _: b"slip", order)
            worker.drain()
            seconds, lead = time.process_time() - start, inbox.get(workspace, waiting).lead_name
            print(f"a decision for {unit.name}: {seconds:.2f} s, and the waiting letter has {lead}")


def main() -> None:
    rows = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    with tempfile.TemporaryDirectory() as scratch, Workspace.open(Path(scratch, "home")) as workspace:
        home, register = Path(scratch, "home"), Path(scratch, "register.xlsx")
        workspace.set_office(OFFICE)
        units = [each for each in workspace.context().destinations if each.unit and each.active]
        write_register(register, rows, units)
        letters = [Path(scratch, f"{number}.txt") for number in range(1, 4)]
        for letter in letters:
            letter.write_text(LETTER.format(number=letter.stem), encoding="utf-8")
        print(f"route, with nothing learned: {command_seconds(home, 'route', letters[0]):.1f} s")
        print(f"learn {rows} rows, with the trial: {command_seconds(home, 'learn', register):.1f} s")
        print(f"route, with them stored: {command_seconds(home, 'route', letters[0]):.1f} s")
        time_decisions(workspace, letters, units[-1])


if __name__ == "__main__":
    main()
