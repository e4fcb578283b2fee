"""The admin's page, with a tab for each table."""

from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from app.gui.admin.editor import Editor, Table
from app.gui.admin.general import General
from app.gui.admin.learned import Learned
from app.gui.language import tr, translated
from app.gui.session import Session
from app.gui.widgets.basic import column
from app.office.setup.laws.lessons import Lessons
from app.office.setup.laws.listed import Laws
from app.office.setup.tables.catalogue import Catalogue
from app.office.setup.tables.days import Days
from app.office.setup.tables.delegations import Delegations
from app.office.setup.tables.destinations import Destinations
from app.office.setup.tables.remembered import RememberedTable
from app.office.setup.tables.rules import Rules
from app.office.setup.tables.staff import Staff
from app.office.setup.tables.strangers import Strangers
from routing_rules.laws.wording import table_date
from routing_rules.procedures.by_office.bundled import AS_OF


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
        self.tabs.insertTab(self.tabs.indexOf(self.editors[Rules]) + 1, Learned(session), self.tr("Cách phân đã học"))
        self.editors[Strangers].add_tool(self.tr("Thêm làm nơi nhận…"), self._adopt, "send")
        for title, active, icon in ((self.tr("Bác bỏ…"), False, "close"), (self.tr("Dùng lại…"), True, "undo")):
            self.editors[Lessons].add_tool(title, partial(self._switch_lessons, active, title.rstrip("…")), icon)
        self.setLayout(column(self.tabs, margin=6))

    def _adopt(self) -> None:
        """The name is an alias too, so that it is still found if the admin spells the destination otherwise."""
        name = self.editors[Strangers].selected()[0].value.name
        self.editors[Destinations].add({"name": name, "aliases": name})

    def _switch_lessons(self, active: bool, verb: str) -> None:
        rows = self.editors[Lessons].selected()
        self.editors[Lessons].propose(lambda book: book.switch(rows, active), verb)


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
            RememberedTable,
            tr("Tên đã nhớ"),
            tr("Tên mà người dùng đã gán nhãn hoặc bỏ nhãn được áp dụng ngay cho văn bản sau. Hãy xóa dòng nào sai."),
            editable=False,
        ),
        Table(
            Delegations,
            tr("Ủy quyền"),
            tr("Quyết định ủy quyền, phân cấp đang trong thời hạn được ưu tiên hơn danh mục và lời văn của thủ tục."),
        ),
        Table(
            Catalogue,
            tr("Danh mục thủ tục"),
            tr(
                "Danh mục tháng {month} của Cổng Dịch vụ công đã có sẵn. "
                "Danh mục nhập vào đây được xét trước; mỗi lần nhập thay toàn bộ lần trước."
            ).format(month=AS_OF),
            editable=False,
        ),
        Table(
            Laws,
            tr("Văn bản pháp luật"),
            tr("{date} Ô “Hết hiệu lực từ” để trống chỉ có nghĩa là chưa biết.").format(date=translated(table_date())),
        ),
        Table(
            Lessons,
            tr("Học từ văn bản đến"),
            tr("Văn bản đã vào sổ cho biết văn bản nào bị thay thế, bãi bỏ hay sửa đổi. Hãy bác bỏ chỗ bị đọc sai."),
            editable=False,
            removable=False,
        ),
        Table(
            Days,
            tr("Ngày nghỉ"),
            tr("Dùng để tính hạn. Thứ Bảy, Chủ nhật và ngày lễ đã có sẵn; hãy thêm các ngày nghỉ bù, làm bù."),
        ),
        Table(
            Staff,
            tr("Người dùng"),
            tr("Chuyên viên thấy việc của đơn vị mình. Mục Phụ trách của lãnh đạo dùng để gợi ý trình ai."),
            removable=False,
        ),
    ]
