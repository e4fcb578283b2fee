"""The admin's page, with a tab for each table."""

from PySide6.QtWidgets import QTabWidget, QWidget

from app.gui.admin.editor import Editor, Table
from app.gui.admin.general import General
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets.basic import column
from app.office.setup.tables.catalogue import Catalogue
from app.office.setup.tables.days import Days
from app.office.setup.tables.delegations import Delegations
from app.office.setup.tables.destinations import Destinations
from app.office.setup.tables.rules import Rules
from app.office.setup.tables.staff import Staff
from app.office.setup.tables.strangers import Strangers


class AdminPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.general = General(session)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.general, self.tr("Chung"))
        self.editors = {}
        for table in _tables():
            self.editors[table.book] = editor = Editor(session, table)
            self.tabs.addTab(editor, table.title)
        self.editors[Strangers].add_tool(self.tr("Thêm làm nơi nhận…"), self._adopt, "send")
        self.setLayout(column(self.tabs, margin=6))

    def _adopt(self) -> None:
        """The name is an alias too, so that it is still found if the admin spells the destination otherwise."""
        name = self.editors[Strangers].selected()[0].value.name
        self.editors[Destinations].add({"name": name, "aliases": name})


def _tables() -> list[Table]:
    return [
        Table(
            Destinations,
            tr("Nơi nhận"),
            tr("Công văn được giao cho đơn vị bên trong theo lĩnh vực; thủ tục được chuyển cho cơ quan có thẩm quyền."),
        ),
        Table(
            Rules,
            tr("Quy tắc"),
            tr("Quy tắc áp dụng khi văn bản thỏa mọi ô điều kiện đã điền. Trong một ô, dấu ; nghĩa là “hoặc”."),
        ),
        Table(
            Strangers,
            tr("Tên lạ"),
            tr("Cơ quan thực hiện mà thủ tục có ghi nhưng danh bạ chưa có. Hãy cho biết đó là nơi nào, hoặc thêm mới."),
        ),
        Table(
            Delegations,
            tr("Ủy quyền"),
            tr(
                "Quyết định ủy quyền, phân cấp còn hiệu lực được ưu tiên hơn danh mục và tên cơ quan ghi trong thủ tục."
            ),
        ),
        Table(
            Catalogue,
            tr("Danh mục thủ tục"),
            tr("Nhập từ tệp XLSX, CSV hoặc JSON Lines của Cổng Dịch vụ công. Mỗi lần nhập thay toàn bộ danh mục cũ."),
            editable=False,
        ),
        Table(
            Days,
            tr("Ngày nghỉ"),
            tr("Dùng để tính hạn. Thứ Bảy, Chủ nhật và ngày lễ đã có sẵn; hãy thêm các ngày nghỉ bù, làm bù."),
        ),
        Table(
            Staff,
            tr("Người dùng"),
            tr("Văn thư vào sổ và chuyển văn bản; chuyên viên đọc và sửa nhãn; quản trị viên làm được mọi việc."),
            removable=False,
        ),
    ]
