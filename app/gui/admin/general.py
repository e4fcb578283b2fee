"""The first tab: which office this is, and where its data lies."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from app.gui.admin.office import ask_office
from app.gui.admin.upkeep import Upkeep
from app.gui.session import Session
from app.gui.widgets.basic import Label, button, column, frame, row
from app.office.setup.office import unit_names


class General(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.office, self.units = Label(kind="heading", wrap=True), Label(kind="muted", wrap=True)
        office = _card(
            self.tr("CƠ QUAN"),
            [self.office, self.units],
            [button(self.tr("Chọn cơ quan…"), partial(ask_office, self, session), "edit")],
        )
        location, upkeep = session.workspace.location, Upkeep(self, session)
        where = Label("\n".join(filter(None, (str(location.folder), location.address))), "strong", wrap=True)
        where.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        advice = self.tr("Nên sao lưu hằng ngày sang một ổ đĩa khác. Mọi người vẫn làm việc được trong lúc sao lưu.")
        data = _card(
            self.tr("DỮ LIỆU"),
            [where, Label(advice, "muted", wrap=True)],
            [
                button(self.tr("Sao lưu…"), upkeep.back_up, "export"),
                button(self.tr("Khôi phục…"), upkeep.restore, "undo"),
                button(self.tr("Kiểm tra dữ liệu"), upkeep.check, "check"),
            ],
        )
        elsewhere = Label(
            self.tr("Số đến và thư mục theo dõi: menu Văn bản đến › Cấp số và thư mục theo dõi."), "muted", wrap=True
        )
        self.setLayout(column(office, data, elsewhere, None, spacing=12, margin=10))
        session.changed.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._load()

    def _load(self) -> None:
        session = self._session
        if self.isVisible():
            session.background.start(
                lambda _: (session.workspace.office_name(), unit_names(session.workspace)),
                then=lambda loaded: self._show(*loaded),
                failed=session.notified.emit,
                owner=self,
                queue="admin",
            )

    def _show(self, office: str | None, units: list[str]) -> None:
        self.office.setText(office or self.tr("Chưa chọn cơ quan"))
        listed = self.tr("Đơn vị bên trong: {names}.").format(names="; ".join(units))
        self.units.setText(
            listed if office else self.tr("Khi chưa chọn, văn bản đến chưa được gợi ý phòng, ban xử lý.")
        )


def _card(caption: str, lines: list[QWidget], buttons: list[QWidget]) -> QFrame:
    return frame(column(Label(caption, "caption"), *lines, row(*buttons, None), spacing=10, margin=16), "card")
