import pytest
from openpyxl import Workbook

from app.office.learning import importing
from app.office.learning.past_sheet import PastSheet
from routing_rules.context import Context
from routing_rules.office.units import find_office
from tests.app.office.desks import OFFICE

JABS, HEALTH, CULTURE = "V/v tiêm chủng", "Sở Y tế", "phong-van-hoa-xa-hoi@02905"
HEADINGS = ["TT", "Trích yếu", "Nơi gửi", "Đơn vị chủ trì"]
ROW = [1, JABS, HEALTH, "VHXH"]


@pytest.fixture
def read(tmp_path):
    def read(*rows, merged="", **other_sheets):
        book = Workbook()
        for row in rows:
            book.active.append(row)
        for cells in merged.split():
            book.active.merge_cells(cells)
        for name, others in other_sheets.items():
            page = book.create_sheet(name)
            for row in others:
                page.append(row)
        book.save(path := tmp_path / "sổ.xlsx")
        sheet = PastSheet(path)
        return importing.match(sheet, sheet.guessed, importing.unit_names(Context(office=find_office(OFFICE))), {})

    return read


def taught(matched):
    return [(row.subject, row.issuer, row.destination) for row in matched.rows]


def test_a_row_with_a_mark_of_secrecy_is_left_out(read):
    secret = [f"{JABS} {mark}" for mark in ("- MẬT", "– mật.", "(Tối mật)", "MẬT", "(Khẩn, mật)", "\nĐộ mật: Mật")]
    secret += [f"{mark} {JABS}" for mark in ("MẬT:", "[TUYET MAT]", "Tuyệt mật", "Công văn mật", "MẬT")]
    ordinary = [f"V/v {each}" for each in ("bảo mật", "mật độ dân số", "OCOP - mật ong", "bảo vệ bí mật", "BẢO MẬT")]
    ordinary += ["MẬT ĐỘ xây dựng", "Mật ong rừng", "Khám bệnh gan - mật", "Quản lý tài liệu mật, tối mật", "Khám: mắt"]
    matched = read(HEADINGS, *([1, subject, HEALTH, "VHXH"] for subject in secret + ordinary))
    assert ([row.subject for row in matched.rows], matched.secret) == (ordinary, len(secret))


@pytest.mark.parametrize("heading", ["Độ mật", "Mật", "Độ mật (nếu có)", "Độ mật/khẩn", "DO MAT", "Tối mật"])
def test_a_column_of_secrecy_marks_a_row_unless_it_calls_it_ordinary(read, heading):
    secret, ordinary = ["x", "✓", "Có", "C", 1], [None, "Thường", "nt", "Không", "Không mật", "-", 0, "Hỏa tốc"]
    rows = [[1, f"{JABS} đợt {number}", HEALTH, "VHXH", cell] for number, cell in enumerate(secret + ordinary)]
    matched = read([*HEADINGS, heading], *rows)
    assert (matched.secret, len(matched.rows)) == (len(secret), len(ordinary))


@pytest.mark.parametrize("heading", ["Mật độ", "Có mặt", "Không mật", "Mật khẩu"])
def test_other_columns_mark_nothing(read, heading):
    assert read([*HEADINGS, heading], [*ROW, "x"]).secret == 0


def test_a_secret_covers_its_letters_other_rows_and_a_sheet_of_that_name(read):
    rows = [[*HEADINGS, "Độ mật"], [*ROW, "x"], [None, None, None, "KT"]]
    matched = read(*rows, merged="B2:B3", Mật=[HEADINGS, ROW])
    assert (matched.rows, matched.secret) == ((), 3)


@pytest.mark.parametrize("merged", ["", "A1:D1"])
@pytest.mark.parametrize(
    "title",
    [
        "SỔ ĐĂNG KÝ VĂN BẢN MẬT ĐẾN",
        "Văn bản mật đến (sổ riêng)",
        "Phân loại văn bản mật",
        "SỔ ĐĂNG KÝ BÍ MẬT NHÀ NƯỚC ĐẾN",
        "MẬT",
    ],
)
def test_a_title_makes_a_whole_register_secret(read, title, merged):
    matched = read([title], HEADINGS, ROW, ROW, merged=merged)
    assert (matched.rows, matched.secret) == ((), 2)
    assert matched.notes()[-1] == f"Phía trên bảng ở trang tính “Sheet” ghi “{title}”."


@pytest.mark.parametrize(
    ("name", "causes"),
    [("So den 2026 (da loai van ban mat)", ()), ("Luu tru VB mat", ("Tên tệp ghi “Luu tru VB mat”.",))],
)
def test_a_files_name_is_quoted_if_it_makes_it_secret(tmp_path, name, causes):
    (path := tmp_path / f"{name}.csv").write_text(
        "\n".join(",".join(map(str, row)) for row in (HEADINGS, ROW)), "utf-8"
    )
    sheet = PastSheet(path)
    assert (sheet.why_secret(sheet.guessed), [row.secret for row in sheet.rows(sheet.guessed)]) == (
        causes,
        [bool(causes)],
    )


@pytest.mark.parametrize(
    "title",
    [
        "SỔ VĂN BẢN ĐẾN (không gồm văn bản mật)",
        "SỔ VĂN BẢN ĐẾN (đã loại bỏ văn bản mật)",
        "Lưu ý: văn bản mật đến được vào sổ riêng",
        "UBND XÃ MẬT SƠN",
        "Công tác bảo vệ bí mật nhà nước",
    ],
)
def test_other_titles_do_not(read, title):
    assert read([title], HEADINGS, ROW).secret == 0


def test_a_sheets_name_makes_it_secret(read):
    secret, ordinary = ["Sổ mật", "VB mật 2026", "Mật 2026", "VB_mat"], ["Không mật", "Bảo mật", "Mật ong"]
    matched = read(HEADINGS, ROW, **{name: [HEADINGS, ROW] for name in secret + ordinary})
    assert (matched.secret, len(matched.rows)) == (len(secret), len(ordinary) + 1)


def test_a_caption_makes_its_part_secret(read):
    drill = [2, "V/v diễn tập", HEALTH, "VHXH"]
    matched = read(HEADINGS, ROW, ["II. Văn bản mật"], drill, drill, ["III. Văn bản thường"], ROW, merged="A3:D3 A6:D6")
    assert (matched.secret, len(matched.rows)) == (2, 2)


def test_a_printed_header_makes_the_file_secret(tmp_path):
    book = Workbook()
    book.active.append(HEADINGS)
    book.active.append(ROW)
    book.active.oddHeader.left.text = "MẬT"
    book.save(path := tmp_path / "sổ.xlsx")
    sheet = PastSheet(path)
    assert [row.secret for row in sheet.rows(sheet.guessed)] == [True]


def test_a_remark_makes_its_row_secret(read):
    secret = ["VB mật lưu tủ riêng", "Tài liệu Tối mật không sao chụp", "độ mật", "Lưu theo chế độ mật"]
    ordinary = ["Không mật", "Độ mật: Thường", "công tác bảo vệ bí mật nhà nước", "Đã giải mật"]
    rows = [[1, f"{JABS} đợt {number}", HEALTH, "VHXH", cell] for number, cell in enumerate(secret + ordinary)]
    matched = read([*HEADINGS, "Ghi chú"], *rows, [1, f"{JABS} (độ Mật)", HEALTH, "VHXH"])
    assert [row.subject[-1] for row in matched.rows] == ["4", "5", "6", "7"]


def test_a_sheet_with_one_column_renamed_is_read_and_any_other_is_named(read):
    renamed, supporting = ([[*HEADINGS[:3], heading], ROW] for heading in ("Ai làm", "Phối hợp"))
    matched = read(HEADINGS, ROW, [2, None, HEALTH, "KT"], Sau=renamed, Khác=supporting)
    assert taught(matched) == [(JABS, HEALTH, CULTURE)] * 2
    assert matched.notes()[1] == "Bỏ qua 1 dòng không ghi trích yếu."
    assert matched.notes()[2].startswith("Bỏ qua 1 dòng ở trang tính “Khác”.")


@pytest.mark.parametrize("is_merged", [True, False])
@pytest.mark.parametrize(
    ("upper", "lower", "row", "merged"),
    [
        (
            "TT|Văn bản đến||Phân công xử lý|",
            "|Cơ quan ban hành|Trích yếu|Lãnh đạo|Phòng chuyên môn",
            f"1|{HEALTH}|{JABS}|Đ/c Nam|VHXH",
            "A2:A3 B2:C2 D2:E2",
        ),
        (
            "TT|Nội dung văn bản|||Đơn vị xử lý",
            "|Số, ký hiệu|Nơi gửi|Trích yếu|",
            f"1|12/SYT-NV|{HEALTH}|{JABS}|VHXH",
            "A2:A3 B2:D2 E2:E3",
        ),
        (
            "TT|Trích yếu|Nơi gửi|Đơn vị xử lý|",
            "|||Phối hợp xử lý|Xử lý chính",
            f"1|{JABS}|{HEALTH}|KT|VHXH",
            "A2:A3 B2:B3 C2:C3 D2:E2",
        ),
        ("TT|Trích yếu|Nơi gửi|Đơn vị nhận|", "|||Tên|Ký nhận", f"1|{JABS}|{HEALTH}|VHXH|Lan", "A2:A3 B2:B3 D2:E2"),
        ("TT|Trích yếu|Đơn vị|", "||Ban hành|Thực hiện", f"1|{JABS}|{HEALTH}|VHXH", "A2:A3 B2:B3 C2:D2"),
    ],
)
def test_two_rows_of_headings_are_read_as_one(read, upper, lower, row, merged, is_merged):
    rows = [[cell or None for cell in line.split("|")] for line in ("SỔ VĂN BẢN ĐẾN", upper, lower, row)]
    matched = read(*rows, merged=merged if is_merged else "")
    assert (taught(matched), len(matched.notes())) == ([(JABS, HEALTH, CULTURE)], 1)


def test_dittos_repeat_the_row_above_and_totals_are_no_letters(read):
    matched = read(HEADINGS, ROW, [2, "V/v khám bệnh", "-nt-", '"'], ["Cộng tháng 1", "2 văn bản"])
    assert (taught(matched)[1], len(matched.notes())) == (("V/v khám bệnh", HEALTH, CULTURE), 1)
