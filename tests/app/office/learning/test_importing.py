import pytest
from openpyxl import Workbook

from app.cli.main import main
from app.office.learning import importing, memory
from app.office.learning.past_sheet import PastSheet
from app.office.workflow import NotAllowed
from app.office.workspace import Workspace
from routing_rules.context import Context
from routing_rules.office.units import find_office
from tests.app.office.desks import CULTURE, ECONOMY, OFFICE, ferry_register, learn, letter, only_sqlite

PROVINCE = "UBND tỉnh Lào Cai"
FARMS, FINANCE = "Sở Nông nghiệp và Môi trường tỉnh Lào Cai", "Sở Tài chính tỉnh Lào Cai"


def lead_of(office, cell, subject=""):
    names = importing.unit_names(Context(office=find_office(office)))
    _, found = names.lead(cell, subject)
    return next((unit.name for unit in names.units if unit.id == found), None)


@pytest.mark.parametrize(
    "cell",
    [
        "Sở NN&MT",
        "SNNMT",
        "so nong nghiep va moi truong",
        "Sở Tài nguyên và Môi trường",
        "Sở NN & PTNT",
        "Chi cục Kiểm lâm",
        "Sở NN&MT, Sở Tài chính",
        "Sở NN&MT chủ trì, phối hợp với Sở Tài chính",
        "Sở Tài chính (phối hợp); Sở Nông nghiệp và Môi trường (chủ trì)",
        "Phối hợp: Sở Tài chính\nChủ trì: Sở NN&MT",
        "- Sở NNMT\n- Sở TC",
        "Đ/c Nam (Sở NN&MT)",
        "PCT Hùng; giao Sở NN&MT",
    ],
)
def test_a_unit_is_known_as_people_write_it(cell):
    assert lead_of(PROVINCE, cell) == FARMS


@pytest.mark.parametrize(
    ("cell", "unit"),
    [
        ("VHXH", CULTURE),
        ("P. VH-XH", CULTURE),
        ("P.KT", ECONOMY),
        ("VP", "Văn phòng Hội đồng nhân dân và Ủy ban nhân dân"),
        ("CA xã", "Công an xã"),
        ("Ban CHQS", "Ban Chỉ huy quân sự xã"),
        ("Đ/c X - Phòng KT", ECONOMY),
        ("Đ/c Nam phòng KT", ECONOMY),
        ("Đ/c Nguyễn Văn A, Trưởng phòng Kinh tế", ECONOMY),
        ("Nguyễn Văn Nam - Phòng KT", ECONOMY),
        ("A. Nam: P.KT", ECONOMY),
        ("Phòng KT: Nam", ECONOMY),
        ("Đ/c Hà - Phó Trưởng phòng Văn hóa - Xã hội", CULTURE),
        ("Đ/c Hà - Chánh VP", "Văn phòng Hội đồng nhân dân và Ủy ban nhân dân"),
        ("Trường Tiểu học, Phòng KT", None),
        ("Công an tỉnh", None),
        ("Văn phòng UBND tỉnh", None),
        ("Trạm Y tế", None),
        ("Ban Quản lý chợ, Phòng Kinh tế", None),
        ("Phòng Kinh tế (phối hợp)", None),
        ("Phòng Kinh tế đối ngoại", None),
        ("Chủ tịch", None),
    ],
)
def test_a_name_that_is_not_the_leads_is_never_guessed_at(cell, unit):
    assert lead_of(OFFICE, cell) == unit


def test_the_subject_tells_the_heir_of_a_divided_department():
    assert lead_of(PROVINCE, "Sở LĐTB&XH", "Kế hoạch giáo dục nghề nghiệp") == "Sở Giáo dục và Đào tạo tỉnh Lào Cai"
    assert lead_of(PROVINCE, "Sở LĐTB&XH", "Góp ý dự thảo") is None
    assert lead_of(PROVINCE, "Sở KH&ĐT") == FINANCE


def test_a_workbook_is_read_under_two_rows_of_headings_and_on_each_years_sheet(tmp_path):
    book = Workbook()
    book.active.append(["Hướng dẫn ghi sổ"])
    for year in (2024, 2025):
        sheet = book.create_sheet(str(year))
        sheet.append([f"SỔ THEO DÕI NĂM {year}"])
        sheet.append(["TT", "Cơ quan ban hành", "Nội dung", "Đơn vị thực hiện", None, "Độ mật"])
        sheet.append([None, None, None, "Phối hợp", "Chủ trì"])
        sheet.append([1, "Sở Y tế", f"Tiêm chủng năm {year}", "KT", "VHXH"])
        sheet.append([2, "Sở Y tế", "Khám sức khỏe", None, "-nt-"])
        sheet.append([3, "Công an tỉnh", "Phương án bảo vệ", None, "CA xã", "Tối mật"])
        sheet.append([4, "Sở Y tế", "Giấy mời"])
        sheet.append(["Tổng cộng", None, "4 văn bản"])
    book.save(path := tmp_path / "sổ.xlsx")
    sheet = PastSheet(path)

    matched = importing.match(sheet, sheet.guessed, importing.unit_names(Context(office=find_office(OFFICE))), {})

    subjects = ["Tiêm chủng năm 2024", "Khám sức khỏe", "Tiêm chủng năm 2025", "Khám sức khỏe"]
    assert [row.subject for row in matched.rows] == subjects
    assert {(row.issuer, row.destination) for row in matched.rows} == {("Sở Y tế", "phong-van-hoa-xa-hoi@02905")}
    assert (matched.secret, matched.unassigned) == (2, 2)


def test_a_register_moves_a_waiting_letter_once_and_can_be_corrected_and_forgotten(desk):
    workspace, entry = desk.workspace, desk.receive(letter(subject="quản lý bến đò ngang mùa lũ"))
    before = entry.lead_name

    learn(workspace, desk.file(ferry_register("CA xã"), "sổ.csv"))
    assert desk.fresh(entry).lead_name == "Công an xã" != before
    assert "từ trước" in learn(workspace, desk.file(ferry_register("Công an xã"), "sổ lưu lại.csv"))
    assert [(each.name, each.rows) for each in memory.recall_all(workspace).files] == [("sổ.csv", 6)]

    assert "Thay 6 dòng cũ" in learn(workspace, desk.file(ferry_register("Ban CHQS"), "sổ sửa.csv"))
    [file] = memory.recall_all(workspace).files
    assert desk.fresh(entry).lead_name == "Ban Chỉ huy quân sự xã"

    memory.forget_files(workspace, [file.id])
    assert (workspace.context().precedents, desk.fresh(entry).lead_name) == ((), before)


@only_sqlite
def test_only_an_admin_teaches_or_forgets(desk, open_desk):
    stranger = open_desk("khach").workspace
    with pytest.raises(NotAllowed):
        learn(stranger, desk.file(ferry_register("KT"), "sổ.csv"))
    with pytest.raises(NotAllowed):
        memory.forget_all(stranger)


def test_the_command_asks_for_what_it_cannot_tell(tmp_path, home, capsys):
    def vanthu(*arguments):
        return main(["learn", str(path), *arguments]), "".join(capsys.readouterr())

    def learned():
        with Workspace.open() as workspace:
            return len(workspace.context().precedents)

    text = ferry_register("KT").replace("Trích yếu;Đơn vị chủ trì", "Việc;Ai làm") + "\n7;Thu phí chợ;Tổ chợ"
    (path := tmp_path / "sổ.csv").write_text(text, encoding="utf-8")
    status, said = vanthu()
    assert (status, "Hãy đặt tên cơ quan" in said) == (1, True)
    main(["office", OFFICE])
    status, said = vanthu()
    assert (status, "--subject CỘT. Tệp có các cột: A: STT; B: Việc; C: Ai làm" in said) == (1, True)
    columns = ("--subject", "việc", "--unit", "C")
    status, said = vanthu(*columns, "--dry-run")
    assert (status, learned()) == (0, 0)
    assert "Tổ chợ (1 dòng)" in said
    assert "Thử 6 dòng, mỗi dòng chỉ học từ các dòng khác: đúng ngay 100%" in said
    assert vanthu(*columns, "--match", "Tổ chợ=Phòng Chợ")[0] == 1
    assert vanthu(*columns, "--match", "Tổ chợ=Phòng Kinh tế")[0] == 0
    assert learned() == 7
