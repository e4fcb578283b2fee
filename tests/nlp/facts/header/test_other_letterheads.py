"""Letterheads that Nghị định 30/2020/NĐ-CP does not describe."""

from datetime import date

import pytest

from nlp.assembly import Paragraph, Piece, assemble, from_text
from nlp.document import Box
from nlp.facts.header.header import read_header
from nlp.facts.header.issuer import registered_issuer
from nlp.records import replace
from tests.nlp.facts.texts import MOTTO

PARTY = "ĐẢNG CỘNG SẢN VIỆT NAM"
YOUTH = "ĐOÀN TNCS HỒ CHÍ MINH"
DATED = "An Bình, ngày 05 tháng 3 năm 2026"
BODY = "Kính gửi: Các đơn vị trực thuộc.\nĐề nghị các đơn vị báo cáo trước ngày 20/3/2026."


def header_of(*lines):
    return read_header(from_text("\n\n".join("\n".join(lines).splitlines())))


def text(excerpt):
    return excerpt.text if excerpt else None


@pytest.mark.parametrize("motto_first", [False, True])
@pytest.mark.parametrize(
    ("parent", "issuer", "number", "motto"),
    [
        (None, "TỈNH ỦY LÀO CAI", "45-CV/TU", PARTY),
        ("TỈNH ỦY LÀO CAI", "BAN TUYÊN GIÁO VÀ DÂN VẬN", "45-CV/BTGDVTU", PARTY),
        ("THÀNH UỶ HÀ NỘI", "VĂN PHÒNG", "45-CV/VPTU", PARTY),
        ("ĐẢNG BỘ TỈNH LÀO CAI", "ĐẢNG ỦY XÃ BẢO THẮNG", "45-CV/ĐU", PARTY),
        ("ĐẢNG BỘ XÃ BẢO THẮNG", "CHI BỘ TRƯỜNG TIỂU HỌC SỐ 1", "45-CV/CB", PARTY),
        ("ĐẢNG ỦY XÃ BẢO THẮNG", "ỦY BAN KIỂM TRA", "45-CV/UBKTĐU", PARTY),
        ("ĐẢNG BỘ TỈNH LÀO CAI", "ĐẢNG ỦY\nỦY BAN NHÂN DÂN TỈNH", "45-CV/ĐU", PARTY),
        ("QUẬN ỦY BA ĐÌNH", "BAN TỔ CHỨC", "45-CV/BTCQU", PARTY),
        ("THỊ ỦY SA PA", "TRUNG TÂM CHÍNH TRỊ", "45-CV/TTCT", PARTY),
        ("BAN CHẤP HÀNH TRUNG ƯƠNG", "BAN TỔ CHỨC", "45-CV/BTCTW", PARTY),
        ("BAN CHẤP HÀNH TRUNG ƯƠNG", "VĂN PHÒNG", "45-CV/VPTW", PARTY),
        (None, "BCH ĐOÀN TỈNH LÀO CAI", "45-CV/TĐTN-BTG", YOUTH),
        (None, "BAN CHẤP HÀNH TRUNG ƯƠNG", "45-CV/TWĐTN-VP", "ĐOÀN THANH NIÊN CỘNG SẢN HỒ CHÍ MINH"),
        ("TỈNH ĐOÀN LÀO CAI", "BCH ĐOÀN XÃ BẢO THẮNG", "45-CV/ĐTN", YOUTH),
        ("THÀNH ĐOÀN HÀ NỘI", "BCH TRƯỜNG ĐẠI HỌC THỦ ĐÔ", "45-CV/ĐTN", "ĐOÀN TNCS HỒ CHÍ MINH"),
        ("ĐOÀN TRƯỜNG THPT SỐ 1", "CHI ĐOÀN GIÁO VIÊN", "45-CV/CĐ", YOUTH),
        (None, "HỘI ĐỒNG ĐỘI TỈNH LÀO CAI", "45-CV/HĐĐ", "ĐỘI TNTP HỒ CHÍ MINH"),
        (None, "ỦY BAN HỘI TỈNH LÀO CAI", "45-CV/UBH", "HỘI LIÊN HIỆP THANH NIÊN VIỆT NAM"),
        ("TỔNG LIÊN ĐOÀN LAO ĐỘNG VIỆT NAM", "LIÊN ĐOÀN LAO ĐỘNG TỈNH LÀO CAI", "45/LĐLĐ-TG", MOTTO),
        ("TỔNG LIÊN ĐOÀN LAO ĐỘNG\nVIỆT NAM", "CÔNG ĐOÀN GIÁO DỤC VIỆT NAM", "45/CĐN-TG", MOTTO),
        (None, "TỔNG LIÊN ĐOÀN\nLAO ĐỘNG VIỆT NAM", "45/TLĐ-TG", MOTTO),
        ("LĐLĐ TỈNH LÀO CAI", "CÔNG ĐOÀN NGÀNH Y TẾ", "45/CĐN", MOTTO),
        ("CÔNG ĐOÀN NGÀNH GIÁO DỤC", "CĐCS TRƯỜNG THPT SỐ 1", "45/CĐCS", MOTTO),
        ("ỦY BAN MTTQ VIỆT NAM\nTỈNH LÀO CAI", "BAN THƯỜNG TRỰC", "45/MTTQ-BTT", MOTTO),
        ("HỘI LHPN TỈNH LÀO CAI", "BAN THƯỜNG VỤ", "45/BTV-TG", MOTTO),
        ("SỞ GD&ĐT LÀO CAI", "TRƯỜNG THPT SỐ 1\nBẢO THẮNG", "45/THPT", MOTTO),
        ("UBND XÃ BẢO THẮNG", "TRƯỜNG TIỂU HỌC VÀ\nTRUNG HỌC CƠ SỞ PHỐ LU", "45/TH&THCS", MOTTO),
        ("UBND XÃ BẢO THẮNG", "TRƯỜNG TRUNG HỌC\nCƠ SỞ PHỐ LU", "45/THCS", MOTTO),
        ("PHÒNG GD&ĐT BẢO THẮNG", "THCS PHỐ LU", "45/THCS", MOTTO),
        ("ĐẠI HỌC QUỐC GIA HÀ NỘI", "TRƯỜNG ĐẠI HỌC\nKHOA HỌC TỰ NHIÊN", "45/ĐHKHTN-ĐT", MOTTO),
        ("BỘ GIÁO DỤC VÀ ĐÀO TẠO", "TRƯỜNG ĐẠI HỌC\nNGÂN HÀNG TP. HỒ CHÍ MINH", "45/ĐHNH", MOTTO),
        ("BỘ GIÁO DỤC VÀ ĐÀO TẠO", "TRƯỜNG\nĐẠI HỌC VINH", "45/ĐHV", MOTTO),
        ("TRƯỜNG ĐẠI HỌC VINH", "KHOA LUẬT", "45/KL", MOTTO),
        ("ĐHQG TP. HỒ CHÍ MINH", "TRƯỜNG ĐẠI HỌC BÁCH KHOA", "45/ĐHBK", MOTTO),
        (None, "BỘ TÀI CHÍNH - BỘ NỘI VỤ", "45/2026/TTLT-BTC-BNV", MOTTO),
        (None, "BỘ TÀI CHÍNH -\nBỘ NỘI VỤ", "45/2026/TTLT-BTC-BNV", MOTTO),
        (None, "BỘ CÔNG AN - BỘ TƯ PHÁP -\nTÒA ÁN NHÂN DÂN TỐI CAO", "45/2026/TTLT-BCA-BTP-TANDTC", MOTTO),
        ("UBND TỈNH LÀO CAI", "SỞ Y TẾ - SỞ TÀI CHÍNH", "45/HDLN-SYT-STC", MOTTO),
        ("UBND TỈNH LÀO CAI", "SỞ Y TẾ -\nSỞ TÀI CHÍNH", "45/HDLS-SYT-STC", MOTTO),
        ("UBND TỈNH LÀO CAI", "LIÊN SỞ: Y TẾ - TÀI CHÍNH", "45/LS-YT-TC", MOTTO),
        (None, "LIÊN NGÀNH\nCÔNG AN TỈNH - SỞ Y TẾ", "45/KHLN-CAT-SYT", MOTTO),
    ],
)
def test_the_issuer_and_its_parent_are_read(parent, issuer, number, motto, motto_first):
    left, right = (parent or "", issuer, "*", f"Số {number}", "V/v báo cáo quý I"), (motto, DATED)
    header = header_of(*((*right, *left) if motto_first else (*left, *right)), BODY)
    names = [name and name.replace("\n", " ") for name in (parent, issuer)]
    assert [text(header.parent_body), text(header.issuer)] == names
    assert (text(header.number), header.issued, text(header.subject)) == (number, date(2026, 3, 5), "V/v báo cáo quý I")


@pytest.mark.parametrize("line", ["Số 45 - KH/TU", "Số: 45- KH/TU", "Số 45 – KH / TU", "Số:45-KH/TU"])
def test_a_party_number_is_tidied(line):
    header = header_of("TỈNH ỦY LÀO CAI", line, PARTY, DATED, BODY)
    assert (text(header.number), header.kind) == ("45-KH/TU", "kế hoạch")


@pytest.mark.parametrize(
    "subject",
    [
        "Về việc báo cáo công tác\nxây dựng Đảng quý I",
        "về báo cáo công tác\nxây dựng Đảng quý I",
        "“V/v tổ chức Tháng Thanh niên\nnăm 2026”",
        "V/v triển khai Chỉ thị số\n05-CT/TW của\nBộ Chính trị",
        "V/v thực hiện\nQuyết định số 12/QĐ-UBND\nngày 02/01/2026",
        "V/v góp ý dự thảo\nKế hoạch\nChuyển đổi số",
    ],
)
def test_the_subject_under_the_number_may_take_several_lines(subject):
    header = header_of("TỈNH ỦY LÀO CAI", "*", "Số 45-CV/TU", subject, PARTY, DATED, BODY)
    assert (header.kind, text(header.subject)) == ("công văn", subject.replace("\n", " "))


@pytest.mark.parametrize(
    ("title", "kind", "subject"),
    [
        ("THƯ MỜI\nDự lễ khai giảng", "giấy mời", "Dự lễ khai giảng"),
        ("THƯ MỜI HỌP\nVề thu ngân sách", "giấy mời", "Về thu ngân sách"),
        ("GIẤY MỜI HỌP\nVề thu ngân sách\nquý I năm 2026", "giấy mời", "Về thu ngân sách quý I năm 2026"),
        ("Giấy mời họp\nVề thu ngân sách", "giấy mời", "Về thu ngân sách"),
        ("GIẤY MỜI DỰ HỘI NGHỊ\nTổng kết năm 2025", "giấy mời", "DỰ HỘI NGHỊ Tổng kết năm 2025"),
        ("GIẤY MỜI HỌP", "giấy mời", None),
        ("GIẤY TRIỆU TẬP\nHọc viên lớp bồi dưỡng", "giấy triệu tập", "Học viên lớp bồi dưỡng"),
        ("THÔNG TRI\nhướng dẫn đại hội chi bộ\n-----", "thông tri", "hướng dẫn đại hội chi bộ"),
        ("THÔNG BÁO kết luận của Thường trực Tỉnh ủy", "thông báo", "kết luận của Thường trực Tỉnh ủy"),
        (
            "THÔNG BÁO\nKẾT LUẬN CỦA BAN THƯỜNG VỤ\nvề công tác cán bộ",
            "thông báo",
            "KẾT LUẬN CỦA BAN THƯỜNG VỤ về công tác cán bộ",
        ),
        (
            "KẾ HOẠCH\nTổ chức Hội thi\n“CÁN BỘ ĐOÀN GIỎI”\nNăm 2026",
            "kế hoạch",
            "Tổ chức Hội thi “CÁN BỘ ĐOÀN GIỎI” Năm 2026",
        ),
        (
            "KẾ HOẠCH\nThực hiện Nghị quyết số 57-NQ/TW\nTrong ngành giáo dục",
            "kế hoạch",
            "Thực hiện Nghị quyết số 57-NQ/TW Trong ngành giáo dục",
        ),
        ("KẾ HOẠCH LIÊN NGÀNH\nKiểm tra an toàn thực phẩm", "kế hoạch", "Kiểm tra an toàn thực phẩm"),
        (
            "BÁO CÁO\nKẾT QUẢ CÔNG TÁC QUÝ I,\nNHIỆM VỤ QUÝ II\nNăm học 2025 - 2026",
            "báo cáo",
            "KẾT QUẢ CÔNG TÁC QUÝ I, NHIỆM VỤ QUÝ II Năm học 2025 - 2026",
        ),
    ],
)
def test_titles_and_their_subjects(title, kind, subject):
    header = header_of("TỈNH ỦY LÀO CAI", "Số 45/TU", PARTY, DATED, title, BODY)
    assert (header.kind, text(header.subject)) == (kind, subject)


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ("UBND TỈNH LÀO CAI\nVĂN PHÒNG", "VĂN PHÒNG UBND TỈNH LÀO CAI"),
        ("TỈNH ỦY LÀO CAI\nBAN TỔ CHỨC", "BAN TỔ CHỨC TỈNH ỦY LÀO CAI"),
        ("BỘ Y TẾ\nTHANH TRA BỘ", "THANH TRA BỘ Y TẾ"),
        ("HỘI LHPN TỈNH LÀO CAI\nBAN THƯỜNG VỤ", "BAN THƯỜNG VỤ HỘI LHPN TỈNH LÀO CAI"),
        ("UBND TỈNH LÀO CAI\nTHANH TRA TỈNH", "THANH TRA TỈNH LÀO CAI"),
        ("BỘ TÀI CHÍNH\nBỘ NỘI VỤ", "BỘ TÀI CHÍNH - BỘ NỘI VỤ"),
        ("BỘ QUỐC PHÒNG\nBỘ TƯ LỆNH QUÂN KHU 2", "BỘ TƯ LỆNH QUÂN KHU 2"),
        ("ĐOÀN TNCS HỒ CHÍ MINH\nTỈNH LÀO CAI", "ĐOÀN TNCS HỒ CHÍ MINH TỈNH LÀO CAI"),
        ("UBND TỈNH LÀO CAI\nSỞ Y TẾ", "SỞ Y TẾ"),
        ("VĂN PHÒNG CHÍNH PHỦ", "VĂN PHÒNG CHÍNH PHỦ"),
    ],
)
def test_a_name_that_any_body_has_is_registered_with_its_parent(lines, name):
    assert registered_issuer(header_of(lines, "Số: 45/VP", MOTTO, DATED, BODY)) == name


def test_a_scan_whose_columns_were_read_across_gives_the_left_one():
    rows = [("UBND TỈNH LÀO CAI", "CỘNG XÃ HỘ! Ký bởi: Sở"), ("SỞY TẾ", "Độc ?áp 13:39"), ("Số: 5/SYT", DATED)]
    paragraphs = []
    for row, columns in enumerate(rows):
        pieces = []
        for left, column in zip((0.1, 0.5), columns, strict=True):
            for place, word in enumerate(column.split()):
                edge = left + 0.05 * place
                pieces.append(Piece(word, Box(0, edge, 0.02 * row, edge + 0.045, 0.02 * (row + 1))))
        paragraphs.append(Paragraph(tuple(pieces)))
    header = read_header(replace(assemble(paragraphs, "image"), ocr_pages=(0,)))
    assert (text(header.parent_body), text(header.issuer)) == ("UBND TỈNH LÀO CAI", "SỞ Y TẾ")


def test_an_underscore_may_be_typed_for_the_dash_of_a_number():
    assert text(header_of("SỞ Y TẾ", "Số: 45/QĐ_SYT", MOTTO, DATED, BODY).number) == "45/QĐ-SYT"
