"""The question, before an import, of which new names are units that the office has already."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from app.gui.language import tr
from app.gui.widgets.basic import Label, Panel, literal
from app.gui.widgets.form import Form
from app.office.setup.tables.namesakes import Namesake


def ask_namesakes(parent: QWidget, namesakes: Sequence[Namesake], then: Callable[[list[Namesake]], object]) -> None:
    """Calls `then` with those that the admin takes for the same unit."""
    boxes = []
    for each in namesakes:
        box = QCheckBox(literal(tr("“{written}” chính là “{name}”").format(written=each.written, name=each.unit.name)))
        box.setChecked(each.is_same)
        boxes.append(box)
    panel = Panel()
    panel.fill(*boxes)
    panel.setMinimumWidth(min(1000, 50 + max(box.sizeHint().width() for box in boxes)))

    def submit(form: Form) -> None:
        same = [each for each, box in zip(namesakes, boxes, strict=True) if box.isChecked()]
        form.succeed()
        then(same)

    about = tr("Tệp có tên gần giống đơn vị đã có. Tên được đánh dấu sẽ nhập vào đơn vị ấy; tên khác thành dòng mới.")
    Form(parent, tr("Tên gần giống"), tr("Tiếp tục"), [Label(about, wrap=True), panel], submit)
