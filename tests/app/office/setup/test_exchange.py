import json
import re
import unicodedata
import zipfile
from datetime import date

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from app.office.setup.tables.catalogue import Catalogue
from app.office.setup.tables.destinations import Destinations
from app.office.setup.tables.rules import Rules
from app.office.workspace import Workspace
from nlp.messages import UserError
from routing_rules.office.settings import CatalogueEntry
from tests.app.office.desks import CULTURE, ECONOMY, OFFICE

SECRETARIAT = "Văn phòng Hội đồng nhân dân và Ủy ban nhân dân"
RULE = f"Chuyển đến,Từ khóa,Ưu tiên\n{ECONOMY},chợ,20\n"


def take(kind, workspace, path):
    book = kind(workspace)
    book.save(plan := book.take(path))
    return [row.value for row in plan.changed]


def refusal(kind, workspace, path):
    with pytest.raises(UserError) as error:
        kind(workspace).take(path)
    return str(error.value)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_exported_tables_set_up_another_pc_and_a_formula_stays_text(workspace, saved_as, tmp_path, suffix):
    take(Destinations, workspace, saved_as("Tên,Nội bộ,Lĩnh vực,Email\n=1+1,x,Thuế; chợ đêm,a@example.org\n"))
    take(Rules, workspace, saved_as("Chuyển đến,Từ khóa,Vai trò\n=1+1,@chợ,phối hợp\n"))
    with Workspace.open(tmp_path / "khác") as other:
        other.set_office(OFFICE)
        for kind in (Destinations, Rules):
            kind(workspace).export(path := tmp_path / f"bảng.{suffix}")
            if suffix == "xlsx":
                assert [cell.data_type for cell in load_workbook(path).active["A"] if cell.value == "=1+1"] == ["s"]
            else:
                assert "\n'=1+1," in path.read_text(encoding="utf-8")
            assert not kind(workspace).take(path).changed
            assert len(take(kind, other, path)) == 1
        assert other.context().destinations == workspace.context().destinations
        assert other.context().rules == workspace.context().rules


@pytest.mark.parametrize("office", [None, "UBND tỉnh Lào Cai", "Sở Y tế Hà Nội", "UBND phường Ba Đình, Hà Nội"])
def test_every_kind_of_office_can_import_its_own_export(workspace, tmp_path, office):
    workspace.set_office(office)
    for kind in (Destinations, Rules):
        (book := kind(workspace)).export(path := tmp_path / "bảng.csv")
        assert not book.take(path).changed


def test_a_csv_file_gives_the_same_rule_however_it_was_saved(workspace, saved_as):
    [rule] = take(Rules, workspace, saved_as(RULE))
    assert (rule.keyword, rule.priority, Rules(workspace).names.name(rule.destination)) == ("chợ", 20, ECONOMY)
    for text, encoding in [
        (RULE.replace(",", ";").replace("\n", "\r\n"), "utf-8-sig"),
        (RULE.replace(",", "\t"), "utf-16"),
        (f"sep=;\nBẢNG PHÂN CÔNG, 2026\n\n{RULE.replace(',', ';')};;\n", "utf-8"),
        (unicodedata.normalize("NFD", RULE), "utf-8"),
        ('STT, UU TIEN (số), Nơi nhận, tu khoa\n(1),(2),(3),(4)\n1, "20,0", phong kinh te , chợ\n', "utf-8"),
    ]:
        plan = Rules(workspace).take(saved_as(text, encoding))
        assert plan.notes == ("Thêm 0 dòng, sửa 0 dòng; 1 dòng đã có sẵn như trong tệp.",)


def test_a_workbook_may_have_a_cover_a_title_captions_and_merged_cells(workspace, saved_as):
    def adjust(sheet):
        for cells in ("A1:D1", "B3:D3", "B4:B5"):
            sheet.merge_cells(cells)
        sheet["C1000000"].font = Font(bold=True)
        sheet.parent.create_sheet("Bìa", 0)["A1"] = "Bảng phân công"

    rows = [
        ["BẢNG PHÂN CÔNG"],
        ["STT", "Đơn vị", "Từ khóa", "Người ký"],
        ["I", "Khối kinh tế"],
        [1, ECONOMY, "chợ\nsiêu thị"],
        [2, None, "=điện"],
        [None, "Tổng cộng: 2 quy tắc"],
    ]
    plan = Rules(workspace).take(saved_as(rows, adjust=adjust))
    assert [row.value.keyword for row in plan.changed] == ["chợ|siêu thị", "=điện"]
    assert len({row.value.destination for row in plan.changed}) == 1
    assert "Không dùng đến các cột: Người ký." in plan.notes


@pytest.mark.parametrize(
    "foot",
    [
        [[None, None, "Lào Cai, ngày … tháng 3 năm 2026"], [None, "NGƯỜI LẬP BIỂU", "CHỦ TỊCH"], [None, "Lê Văn A"]],
        [[], [None, "Người lập biểu", "THỦ TRƯỞNG ĐƠN VỊ"], [], [None, "Lê Văn A", "Trần Thị B"]],
        [[None, "CHÁNH VĂN PHÒNG"], [None, "(Ký, ghi rõ họ tên)"], [None, "Lê Văn A"]],
        [[None, "CHÁNH VĂN PHÒNG\n(Đã ký)"], [None, "Lê Văn A"]],
    ],
)
def test_signatures_under_a_table_are_not_rows_of_it(workspace, saved_as, foot):
    rows = [["STT", "Tên", "Lĩnh vực"], [1, "Tổ Một cửa", "ngày … tháng … năm …"], [None, "BAN CHỈ ĐẠO"]]
    assert [each.name for each in take(Destinations, workspace, saved_as(rows + foot))] == ["Tổ Một cửa", "BAN CHỈ ĐẠO"]


def test_a_formula_gives_the_result_that_excel_saved_with_it(workspace, saved_as, tmp_path):
    results = {"B2": ("X1", ' t="str"', "chợ"), "C2": ("X2", ' t="str"', ""), "D2": ("X3", "", "20")}
    source = saved_as([["Chuyển đến", "Từ khóa", "Lĩnh vực", "Ưu tiên"], [ECONOMY, "=X1", "=X2", "=X3"]])
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(path := tmp_path / "đã tính.xlsx", "w") as new:
        for name in old.namelist():
            content = old.read(name).decode()
            for cell, (formula, kind, value) in results.items():
                content = re.sub(
                    f'<c r="{cell}".*?</c>', f'<c r="{cell}"{kind}><f>{formula}</f><v>{value}</v></c>', content
                )
            new.writestr(name, content)
    [rule] = take(Rules, workspace, path)
    assert (rule.keyword, rule.sector, rule.priority) == ("chợ", "", 20)


def test_every_bad_row_is_named_and_the_good_ones_are_not_imported(workspace, saved_as):
    before = workspace.context().rules
    rows = [
        ["Chuyển đến", "Văn bản được dẫn", "Ưu tiên", "Loại"],
        [ECONOMY, "TT-BCT"],
        ["Phòng Không Có", "TT-BXD"],
        [],
        [ECONOMY, "TT-BXD", "cao"],
        [ECONOMY],
        [ECONOMY, date(2021, 1, 1)],
        [ECONOMY, "#N/A"],
        [ECONOMY, "tt-bct"],
        ["Sở Kế hoạch và Đầu tư", "TT-BKHĐT"],
        [ECONOMY, None, None, "thư tay"],
    ]
    _, *faults = refusal(Rules, workspace, saved_as(rows)).splitlines()
    causes = {3: "Phòng Không Có", 5: "“cao”", 6: "điều kiện", 7: "ngày giờ", 8: "#N/A", 9: "dòng 2"}
    for fault, (number, cause) in zip(faults, (causes | {10: "Sở Tài chính", 11: "thư tay"}).items(), strict=True):
        assert fault.startswith(f"Dòng {number}: ")
        assert cause in fault
    assert workspace.context().rules == before


def test_a_file_that_is_no_table_of_rules_is_refused_with_the_cause(workspace, saved_as):
    for content, encoding, cause in [
        ("", "utf-8", "không có cột “Chuyển đến”"),
        ("Chuyển đến,Từ khóa\n", "utf-8", "chưa có dòng dữ liệu"),
        ("Chuyển đến,Đơn vị,Từ khóa\na,b,c\n", "utf-8", "Hãy giữ một cột"),
        (f"Chuyển đến,Từ khóa\n{ECONOMY},phòng, chống\n", "utf-8", "Dòng 2: Có ô nằm ngoài"),
        (f'Chuyển đến,Từ khóa\n{ECONOMY},"chợ\n{CULTURE},dịch\n', "utf-8", "Dòng 2: dấu ngoặc kép"),
        ("Chuy?n ??n,T? khóa\n", "cp1252", "CSV UTF-8"),
        ("PK dở dang", "utf-8", "bị hỏng"),
    ]:
        assert cause in refusal(Rules, workspace, saved_as(content, encoding))


def test_a_list_of_addresses_changes_only_the_columns_that_it_has(desk, saved_as):
    before, health = desk.destination(CULTURE), desk.destination("Sở Y tế tỉnh Lào Cai")
    text = "Tên đơn vị,E-mail\nphòng văn hoá – xã hội,a@example.org; b@example.org\nSở Y tế,c@example.org\n"
    culture, department = take(Destinations, desk.workspace, saved_as(text))
    assert (culture.name, culture.subjects, culture.email) == (CULTURE, before.subjects, "a@example.org, b@example.org")
    assert (department.id, department.name, department.email) == (health.id, health.name, "c@example.org")


def test_a_blank_means_no_only_in_a_column_of_ticks(workspace, saved_as):
    first, second = take(Destinations, workspace, saved_as("Tên,Đang dùng\nTổ một,x\nTổ hai,\n"))
    third, fourth = take(Destinations, workspace, saved_as("Tên,Đang dùng\nTổ ba,Không\nTổ bốn,\n"))
    assert [each.active for each in (first, second, third, fourth)] == [True, False, False, True]


def test_catalogue_codes_survive_being_taken_for_numbers(workspace, saved_as):
    codes = ["1.000080", 1.00008, 1000080, "1,00008", "1.000.080"]
    rows = [
        ["Mã TTHC", "Tên thủ tục hành chính", "Cơ quan thực hiện"],
        *([code, "Cấp thẻ", "Sở Y tế"] for code in codes),
    ]
    assert take(Catalogue, workspace, saved_as(rows)) == [CatalogueEntry("1.000080", "Cấp thẻ", ("Sở Y tế",))]


def test_a_catalogue_in_json_lines_replaces_the_last_unless_a_line_is_bad(workspace, saved_as):
    take(Catalogue, workspace, saved_as("Tên thủ tục,Cơ quan thực hiện\nCấp thẻ,Sở Y tế\n"))
    records = [
        {"code": "1.000001", "title": "Cấp phép", "agencies": ["Sở Xây dựng", "UBND cấp xã"], "sector": None, "x": {}},
        {"code": "1.000002", "title": "Chưa rõ", "agencies": []},
    ]
    text = "\n".join(map(json.dumps, records))
    assert "Dòng 3: " in refusal(Catalogue, workspace, saved_as(text + '\n{"code": "1.0'))
    assert "Bỏ qua 1 dòng không ghi cơ quan: dòng 2" in Catalogue(workspace).take(saved_as(text)).notes
    take(Catalogue, workspace, saved_as(text))
    assert workspace.context().catalogue == (CatalogueEntry("1.000001", "Cấp phép", ("Sở Xây dựng", "UBND cấp xã")),)


def test_no_sheet_or_cell_of_the_table_is_dropped_in_silence(workspace, saved_as):
    def second_sheet(sheet):
        communes = sheet.parent.create_sheet("Cấp xã")
        communes.append(["Tên thủ tục", "Cơ quan thực hiện"])
        communes.append(["Đăng ký khai sinh", "UBND cấp xã"])

    rows = [["Mã TTHC", "Tên thủ tục", "Cơ quan thực hiện"], ["1.000001", "Cấp thẻ", "Sở Y tế"]]
    assert "Cấp xã" in refusal(Catalogue, workspace, saved_as(rows, adjust=second_sheet))
    rows = [["Chuyển đến", "Từ khóa", None, "Ưu tiên"], [ECONOMY, "chợ", "siêu thị", 5]]
    assert "Dòng 2: Có ô nằm ngoài" in refusal(Rules, workspace, saved_as(rows))
    assert "Dòng 2: Có ô báo lỗi #N/A" in refusal(Rules, workspace, saved_as(f"Chuyển đến,Từ khóa\n{ECONOMY},#N/A\n"))


def test_an_offices_own_codes_are_not_taken_for_ids(desk, saved_as):
    health = desk.destination("Sở Y tế tỉnh Lào Cai")
    text = "Mã,Tên,Email\n01,Tổ một,\n02,Sở Y tế,a@example.org\n"
    first, department = take(Destinations, desk.workspace, saved_as(text))
    [second] = take(Destinations, desk.workspace, saved_as("Mã,Tên\n01,Tổ hai\n"))
    assert department.id == health.id
    assert second.id != first.id


def test_a_new_row_with_subjects_is_a_unit_unless_the_file_says_otherwise(workspace, saved_as):
    [unit] = take(Destinations, workspace, saved_as("Tên đơn vị,Lĩnh vực\nTổ thuế,Thuế\n"))
    assert unit.unit


def test_commas_separate_cited_documents_and_are_pointed_out_in_a_keyword(workspace, saved_as):
    cited = "TT-BYT, 20/2020/QĐ-TTg, Luật Khám bệnh, chữa bệnh, Luật Dược; Điều 12, Luật Đất đai"
    plan = Rules(workspace).take(saved_as([["Đơn vị chủ trì", "Căn cứ", "Từ khóa"], [CULTURE, cited, "sởi, cúm"]]))
    apart = ["TT-BYT", "20/2020/QĐ-TTg", "Luật Khám bệnh, chữa bệnh", "Luật Dược", "Điều 12, Luật Đất đai"]
    assert plan.changed[0].value.citation.split("|") == apart
    assert [note.split(" được tìm như một cụm")[0] for note in plan.notes[1:]] == ["“sởi, cúm”"]


def test_a_catalogue_may_say_ditto(workspace, saved_as):
    text = "Tên thủ tục,Cơ quan thực hiện\nCấp thẻ,Sở Y tế\nĐổi thẻ,-nt-\nThu hồi thẻ,Như trên\n"
    assert [each.agencies for each in take(Catalogue, workspace, saved_as(text))] == [("Sở Y tế",)] * 3


@pytest.mark.parametrize(
    ("written", "unit"),
    [
        ("Văn phòng UBND", SECRETARIAT),
        ("Văn phòng HĐND và UBND", SECRETARIAT),
        ("VP Ủy ban nhân dân xã Bảo Thắng", SECRETARIAT),
        ("P.KT", ECONOMY),
        ("CA xã", "Công an xã"),
    ],
)
@pytest.mark.parametrize("table", ["Tên;Lĩnh vực\n{};tiếp dân", "Tên;Đơn vị bên trong;Lĩnh vực\n{};x;tiếp dân"])
def test_a_shortened_name_is_offered_as_the_unit_that_it_is(workspace, saved_as, table, written, unit):
    book, path = Destinations(workspace), saved_as(table.format(written))
    [same] = book.namesakes(path)
    assert (same.unit.name, same.is_same) == (unit, True)
    assert [row.value.name for row in book.take(path, [same]).changed] == [unit]


def test_two_names_of_one_unit_do_not_double_it_and_the_provinces_is_not_ours(workspace, saved_as):
    book = Destinations(workspace)
    path = saved_as("Tên;Nội bộ\nVăn phòng UBND;x\nVăn phòng HĐND và UBND;x\nVăn phòng UBND tỉnh;x")
    same = book.namesakes(path)
    assert [each.written for each in same] == ["Văn phòng UBND", "Văn phòng HĐND và UBND"]
    with pytest.raises(UserError, match="Dòng 3: Trùng với dòng 2"):
        book.take(path, same)
