"""Made-up letters, and a clerk's desk to hand them in at."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

import pytest

from app.office.arrival import dates, intake
from app.office.arrival.worker import Worker
from app.office.dispatch.division import Order, Share
from app.office.entries import inbox
from app.office.learning import importing
from app.office.learning.past_sheet import PastSheet
from app.office.setup import routing_tables
from app.office.workspace import Workspace
from app.store.rows.routing_tables import DESTINATIONS
from nlp.reading.isolation import Readers
from nlp.records import replace

OFFICE = "UBND xã Bảo Thắng, tỉnh Lào Cai"
CULTURE, ECONOMY = "Phòng Văn hóa - Xã hội", "Phòng Kinh tế"

only_sqlite = pytest.mark.parametrize("kind", ["sqlite"])
only_postgresql = pytest.mark.parametrize("kind", ["postgresql"])


def letter(number=1, subject="tăng cường phòng, chống dịch bệnh sốt xuất huyết", body="", stamp="", day=5):
    return f"""UBND TỈNH LÀO CAI
SỞ Y TẾ
Số: {number}/SYT-NVY
V/v {subject}
{stamp}
CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
Độc lập - Tự do - Hạnh phúc
Lào Cai, ngày {day:02} tháng 3 năm 2026
Kính gửi: Ủy ban nhân dân các xã, phường.
Theo Nghị định số 117/2020/NĐ-CP, Sở Y tế đề nghị Ủy ban nhân dân các xã, phường chỉ đạo trạm y tế giám sát ca bệnh.
{body}
Nơi nhận:
- Như trên;
- Lưu: VT.
"""


def ferry_register(unit):
    """A past register in which all that concerns ferries went to one unit."""
    matters = ("quản lý", "kiểm tra", "cấp phép", "sắp xếp", "thống kê", "chấn chỉnh")
    rows = [f"{number};V/v {matter} bến đò ngang mùa lũ;{unit}" for number, matter in enumerate(matters, 1)]
    return "\n".join(["STT;Trích yếu;Đơn vị chủ trì", *rows])


def learn(workspace, path):
    sheet = PastSheet(path)
    return importing.learn(
        workspace, importing.match(sheet, sheet.guessed, importing.unit_names(workspace.context()), {})
    )


def draw_slip(slip):
    return f"%PDF phiếu {slip.entry.incoming_number} {slip.order}".encode()


def set_clock(monkeypatch, day):
    """The PC's clock, as arrivals see it."""

    class Clock(date):
        @classmethod
        def today(cls):
            return day

    monkeypatch.setattr(dates, "date", Clock)


def span_of(review, words):
    """The span that covers exactly these words, or None."""
    text = review.analysis.document.text
    return next((span for span in review.analysis.extraction.spans if text[span.start : span.end] == words), None)


def holding(folder, words):
    """The files under a folder that hold these words as they are."""
    return [path for path in folder.rglob("*") if path.is_file() and words.encode() in path.read_bytes()]


@dataclass
class Desk:
    workspace: Workspace
    readers: Readers
    tray: Path

    @property
    def worker(self):
        return Worker(self.workspace, self.readers)

    def file(self, content, name=None):
        self.tray.mkdir(exist_ok=True)
        path = self.tray / (name or f"văn bản {len(list(self.tray.iterdir())) + 1}.txt")
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def take_in(self, *paths, **options):
        ids = intake.add(self.workspace, paths, **options)
        self.worker.drain()
        return [inbox.get(self.workspace, each) for each in ids]

    def receive(self, content=None, name=None, **options):
        [entry] = self.take_in(self.file(content or letter(), name), **options)
        return entry

    def fresh(self, entry):
        self.worker.drain()
        return inbox.get(self.workspace, entry.id)

    def destination(self, name, **changes):
        [row] = (row for row in routing_tables.rows(self.workspace, DESTINATIONS) if row.value.name == name)
        if changes:
            routing_tables.save(self.workspace, DESTINATIONS, [replace(row, value=replace(row.value, **changes))])
        return row.value

    def order(self, lead, *supporting, due=None):
        first, *others = (Share(self.destination(name).id, name, due) for name in (lead, *supporting))
        return Order(first, tuple(others))

    def found(self, **query):
        return [entry.number for entry in inbox.page(self.workspace, inbox.Query(**query)).entries]
