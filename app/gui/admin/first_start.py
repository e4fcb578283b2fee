"""What follows the first choice of an office: its units, and the offer to learn from a past register."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QScrollArea, QWidget

from app.gui.admin.learn import learn_from_file
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets.basic import Label, column, frame, row
from app.gui.widgets.form import Form, Row
from app.office.setup.units import confirm_units, units_of
from app.store.rows.routing_tables import Addressed, Saved

_TALLEST_LIST = 380  # so that the form fits a screen of 768 lines


def ask_units(parent: QWidget, session: Session) -> None:
    """Shows the office's usual units to confirm or rename, and then offers to learn."""

    def ask(units: list[Saved[Addressed]]) -> None:
        if not units:
            return
        lines = [_UnitLine(unit) for unit in units]
        listing = QScrollArea(widgetResizable=True)
        listing.setFrameShape(QFrame.Shape.NoFrame)
        listing.setWidget(inside := frame(column(*lines, None, spacing=6)))
        listing.setFixedHeight(min(inside.sizeHint().height() + 8, _TALLEST_LIST))
        hint = tr(
            "Đây là các đơn vị thường có ở loại cơ quan này. Hãy sửa tên cho đúng và bỏ dấu chọn ở đơn vị không có. "
            "Để thêm đơn vị hoặc đổi lĩnh vực, hãy vào trang Quản trị."
        )
        rows: list[Row] = [
            Label(tr("Cơ quan có những đơn vị nào?"), "heading"),
            Label(hint, "muted", wrap=True),
            listing,
        ]

        def submit(form: Form) -> None:
            form.save(session, partial(confirm_units, answers=[line.answer() for line in lines]))

        form = Form(parent, tr("Các đơn vị"), tr("Xác nhận"), rows, submit)
        form.accepted.connect(partial(_offer_learning, parent, session))

    session.background.start(lambda _: units_of(session.workspace), then=ask, owner=parent)


class _UnitLine(QWidget):
    def __init__(self, unit: Saved[Addressed]) -> None:
        super().__init__()
        self._unit = unit
        self._present = QCheckBox()
        self._present.setChecked(unit.value.active)
        self._present.setAccessibleName(tr("Có {name}").format(name=unit.value.name))
        self._name = QLineEdit(unit.value.name)
        self._name.setEnabled(unit.value.active)
        self._name.setAccessibleName(unit.value.name)
        self._present.toggled.connect(self._name.setEnabled)
        self.setLayout(row(self._present, self._name))

    def answer(self) -> tuple[Saved[Addressed], str, bool]:
        return self._unit, self._name.text(), self._present.isChecked()


def _offer_learning(parent: QWidget, session: Session) -> None:
    def submit(form: Form) -> None:
        form.succeed()
        learn_from_file(parent, session)

    why = tr(
        "Nếu có sổ văn bản đến hoặc bảng theo dõi cũ (Excel, CSV) ghi trích yếu và đơn vị xử lý, Văn Thư sẽ học cách "
        "cơ quan vẫn phân văn bản. Không có cũng dùng được ngay; khi cần, hãy vào Quản trị › Học từ sổ cũ."
    )
    rows: list[Row] = [Label(tr("Học từ sổ cũ?"), "heading"), Label(why, "muted", wrap=True)]
    Form(parent, tr("Học từ sổ cũ"), tr("Chọn tệp…"), rows, submit).cancel.setText(tr("Để sau"))
