"""A plan with three tasks for the commune, and an office with people to do them."""

from datetime import date

from app.office.dispatch import orders
from app.office.people import save_person
from app.office.work import lists
from app.office.work.lists import WorkQuery
from app.office.workflow import Person
from nlp.records import replace
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip

YEAR = date.today().year + 1
FIRST, SECOND, THIRD = date(YEAR, 3, 20), date(YEAR, 4, 15), date(YEAR, 6, 10)
LEADER = "Phó Chủ tịch Trần Văn Bình"

PLAN = f"""UBND TỈNH LÀO CAI
Số: 45/KH-UBND
CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
Độc lập - Tự do - Hạnh phúc
Lào Cai, ngày {date.today():%d} tháng {date.today():%m} năm {date.today().year}
KẾ HOẠCH
Phòng, chống dịch bệnh sốt xuất huyết năm {YEAR}
I. MỤC TIÊU
Không để dịch lớn xảy ra trên địa bàn tỉnh.
II. TỔ CHỨC THỰC HIỆN
1. Sở Y tế chủ trì tổ chức tập huấn giám sát dịch, hoàn thành trước ngày 05/02/{YEAR}.
2. Ủy ban nhân dân các xã, phường tổ chức chiến dịch diệt lăng quăng, hoàn thành trước ngày {FIRST:%d/%m/%Y}.
3. Ủy ban nhân dân các xã, phường bố trí kinh phí mua hóa chất, báo cáo trước ngày {SECOND:%d/%m/%Y}.
4. Ủy ban nhân dân các xã, phường báo cáo kết quả tuyên truyền về Sở Y tế trước ngày {THIRD:%d/%m/%Y}.
Nơi nhận:
- Các sở, ban, ngành;
- UBND các xã, phường;
- Lưu: VT.
"""


def answer(number="12/UBND-VX", stamp=""):
    return f"""ỦY BAN NHÂN DÂN XÃ BẢO THẮNG
Số: {number}
V/v báo cáo kết quả quokka
{stamp}
CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
Độc lập - Tự do - Hạnh phúc
Bảo Thắng, ngày {date.today():%d} tháng {date.today():%m} năm {date.today().year}
Kính gửi: Sở Y tế.
Ủy ban nhân dân xã báo cáo đã hoàn thành.
"""


def hire(workspace):
    """A leader, two officers of one unit and one of another."""
    units = {each.name: each.id for each in workspace.context().destinations}
    for person in (
        Person("binh", LEADER, "leader", fields=(CULTURE, "dịch bệnh")),
        Person("lan", "Nguyễn Thị Lan", "officer", unit=units[CULTURE]),
        Person("mai", "Lê Thị Mai", "officer", unit=units[CULTURE]),
        Person("nam", "Phạm Văn Nam", "officer", unit=units[ECONOMY]),
    ):
        save_person(workspace.database, workspace.person, person)


def pieces(workspace, **query):
    return [line.piece for line in lists.find(workspace, WorkQuery(**query))]


def dispatch_plan(desk):
    """The second task goes to the economy unit, and the others to the lead."""
    entry = desk.receive(PLAN)
    first, second, third = orders.suggested_order(desk.workspace, entry).tasks
    tasks = [
        replace(task, share=desk.order(unit, due=task.share.due).lead)
        for task, unit in ((first, CULTURE), (second, ECONOMY), (third, CULTURE))
    ]
    return orders.confirm(desk.workspace, entry, draw_slip, replace(desk.order(CULTURE), tasks=tuple(tasks)))
