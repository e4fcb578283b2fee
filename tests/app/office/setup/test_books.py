import pytest

from app.office.setup.tables.days import Days
from app.office.setup.tables.delegations import Delegations
from app.office.setup.tables.destinations import Destinations
from app.office.setup.tables.names import Search, offices
from app.office.setup.tables.rules import Rules
from app.office.setup.tables.staff import Staff
from app.store.rows.entry import Conflict
from nlp.messages import UserError
from routing_rules.office.units import find_office
from tests.app.office.desks import CULTURE, ECONOMY
from tests.routing_rules.letters.cases import titled
from tests.routing_rules.procedures.cases import procedure


def add(kind, workspace, **cells):
    book = kind(workspace)
    book.save(plan := book.edit(None, cells))
    return next(row for row in kind(workspace).rows if row.value == plan.changed[0].value)


def row_named(book, name):
    return next(row for row in book.rows if row.value.name == name)


def test_what_a_form_gets_wrong_is_named(workspace):
    for kind, cells, cause in [
        (Destinations, {"name": " … "}, "Chưa điền"),
        (Destinations, {"name": "phòng kinh tế"}, "Đã có nơi nhận"),
        (Destinations, {"name": "Sở Y tế"}, "Đã có nơi nhận “Sở Y tế tỉnh Lào Cai”"),
        (Destinations, {"name": "Sở Giao thông vận tải"}, "không còn"),
        (Destinations, {"name": "Tổ một", "email": "to mot@example.org"}, "không phải địa chỉ"),
        (Destinations, {"name": "Tổ một", "folder": "văn bản"}, "đường dẫn đầy đủ"),
        (Destinations, {"name": "Tổ một", "subjects": "Thuế"}, "hãy đặt “Đơn vị bên trong” là “Có”"),
        (Rules, {"destination": "Sở Y tế và Sở Tài chính", "keyword": "chợ"}, "Chưa có nơi nhận"),
        (Rules, {"destination": ECONOMY, "keyword": "..."}, "ít nhất một điều kiện"),
        (Delegations, {"to": ECONOMY, "basis": "Quyết định 1"}, "Hãy điền mã"),
        (Delegations, {"to": ECONOMY, "code": "1.000001", "since": "02/01/2026", "until": "01/01/2026"}, "kết thúc"),
        (Staff, {"login": f"MAY\\{workspace.login.upper()}"}, "Đã có người dùng"),
    ]:
        with pytest.raises(UserError, match=cause):
            kind(workspace).edit(None, cells)


def test_a_body_of_the_directory_keeps_its_id_when_it_is_added(workspace):
    name = "Sở Y tế tỉnh Phú Thọ"
    assert add(Destinations, workspace, name=name).value.id == find_office(name).id


def test_a_subject_of_another_unit_and_a_missing_folder_are_pointed_out(workspace, tmp_path):
    cells = {
        "name": "Tổ thuế",
        "unit": "Có",
        "subjects": "ngân sách, tài sản công; chợ đêm",
        "folder": f'"{tmp_path}/x"',
    }
    plan = Destinations(workspace).edit(None, cells)
    assert plan.changed[0].value.subjects == ("budget", "public-assets", "chợ đêm")
    folder, subject = plan.notes
    assert str(tmp_path) in folder
    assert subject.startswith(f"{ECONOMY} cũng phụ trách Ngân sách; Tài sản công.")


def test_only_an_added_destination_that_nothing_points_at_can_be_removed(workspace):
    team = add(Destinations, workspace, name="Tổ một")
    rule = add(Rules, workspace, destination="to mot", keyword="chợ")
    book = Destinations(workspace)
    with pytest.raises(UserError, match="thay vì xóa"):
        book.remove([row_named(book, CULTURE)])
    with pytest.raises(UserError, match="Còn quy tắc"):
        book.remove([team])
    Rules(workspace).save(Rules(workspace).remove([rule]))
    book.save(Destinations(workspace).remove([team]))
    assert team.value not in workspace.context().destinations


def test_an_edit_never_overwrites_one_that_was_not_seen(desk):
    book = Destinations(desk.workspace)
    desk.destination(CULTURE, email="a@example.org")
    with pytest.raises(Conflict):
        book.save(book.edit(row_named(book, CULTURE), {"email": "b@example.org"}))


def test_someone_who_is_no_longer_an_admin_cannot_save(workspace):
    add(Destinations, workspace, name="Tổ một")
    staff = Staff(workspace)
    staff.save(staff.edit(None, {"login": "b", "role": "Quản trị viên"}))
    staff.save(staff.edit(staff.rows[0], {"role": "Văn thư"}))
    with pytest.raises(UserError, match="Chỉ quản trị viên"):
        add(Destinations, workspace, name="Tổ hai")


def test_a_national_holiday_can_be_amended_and_put_back_but_not_removed(workspace):
    book = Days(workspace)
    holiday = next(row for row in book.rows if not row.value.working)
    with pytest.raises(UserError, match="lịch chung"):
        book.remove([holiday])
    with pytest.raises(UserError, match="đã có trong bảng"):
        book.edit(None, book.cells(holiday.value))
    book.save(book.edit(holiday, {"working": "Đi làm"}))
    [amended] = (row for row in Days(workspace).rows if row.value.day == holiday.value.day)
    assert amended.value.working
    book.save(book.remove([amended]))
    assert holiday in Days(workspace).rows


def test_offices_are_found_by_a_few_words_and_each_offered_name_is_accepted():
    names = offices()
    search = Search(names)
    assert names[search.places("ubnd bao thang")[0]] == "Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai"
    assert names[search.places("Y tế lào cai")[0]] == "Sở Y tế tỉnh Lào Cai"
    assert [name for name in names[::40] if find_office(name).name != name] == []


def test_the_preview_shows_a_change_to_one_procedure_of_a_bundle(desk):
    parts = (
        procedure(f"Cấp giấy {sector}", sector=sector, steps="Người nộp gửi hồ sơ.", agency="Sở Y tế")
        for sector in ("Dược", "Mỹ phẩm")
    )
    cover = titled("QUYẾT ĐỊNH", "Về việc công bố thủ tục hành chính", "Điều 1. Công bố các thủ tục kèm theo.")
    desk.receive("\n".join((cover, *parts)))
    rules = Rules(desk.workspace)
    *_, preview = rules.preview(rules.edit(None, {"destination": ECONOMY, "sector": "Mỹ phẩm"}))
    [change] = preview.differences
    assert (change.before.lead.body, change.after.lead.name) == ("Sở Y tế", ECONOMY)
