"""What the empty window shows: where to drop a file, and samples to try."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, button, column, frame, row
from app.gui.widgets.theme import ICONS
from resources import RESOURCES

SAMPLES = RESOURCES / "samples"


class Welcome(QWidget):
    def __init__(self, open_files: Callable[[list[Path]], object]) -> None:
        super().__init__()
        logo = Label()
        logo.setPixmap(QIcon(str(ICONS / "vanthu.svg")).pixmap(QSize(64, 64), self.devicePixelRatioF()))
        title = Label(self.tr("Kéo thả văn bản vào đây"), "title")
        promise = Label(self.tr("Văn Thư đánh dấu thông tin chính, đề xuất nơi xử lý và nêu rõ lý do."))
        formats = Label(self.tr("PDF, Word, RTF, ODT, HTML, tệp chữ và bản quét. Mở để đọc thì chưa vào sổ."), "muted")
        for label in (promise, formats):
            label.setWordWrap(True)
        for label in (logo, title, promise, formats):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choose = partial(dialogs.choose_files, self, self.tr("Mở văn bản để đọc"), open_files)
        self.choose = button(self.tr("Chọn tệp…"), choose, "open", "primary")
        target = frame(
            column(logo, title, promise, row(None, self.choose, None), formats, spacing=14, margin=40), "drop"
        )

        samples = {
            "thu-tuc-doi-giay-phep-lai-xe.docx": (self.tr("Thủ tục ghi tên cơ quan cũ"), self.tr("Word, có bảng")),
            "cong-van-sot-xuat-huyet.pdf": (self.tr("Công văn khẩn có thời hạn"), self.tr("PDF")),
            "ba-thu-tuc.pdf": (self.tr("Ba thủ tục trong một tệp"), self.tr("PDF, nhiều trang")),
            "giay-moi-hop.txt": (self.tr("Giấy mời họp"), self.tr("Tệp chữ")),
        }
        self.samples: dict[str, QPushButton] = {}
        tiles = QGridLayout()
        for index, (name, (what, format)) in enumerate(samples.items()):
            tile = button(f"  {what}\n  {format}", partial(open_files, [SAMPLES / name]), "document", "tile")
            tile.setIconSize(QSize(24, 24))
            tiles.addWidget(tile, index // 2, index % 2)
            self.samples[name] = tile
        middle = frame(column(target, Label(self.tr("HOẶC THỬ MỘT VĂN BẢN MẪU"), "caption"), tiles, spacing=12))
        middle.setMaximumWidth(640)
        centred = row(None, middle, None)
        centred.setStretch(1, 100)
        self.setLayout(column(None, centred, None, margin=16))
