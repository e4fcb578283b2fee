from datetime import date

import pytest

from nlp.assembly import Paragraph, Piece, assemble, from_text
from nlp.document import Box
from nlp.extraction import Header
from nlp.facts.header.header import read_header
from nlp.facts.interpret import interpret
from nlp.records import replace
from tests.nlp.facts.texts import MOTTO, facts_of, letter, texts


def header_of(text):
    return read_header(from_text(text))


def main_fields(header):
    written = (header.number, header.issuer, header.parent_body, header.subject)
    return header.kind, header.issued, *(excerpt and excerpt.text for excerpt in written)


@pytest.mark.parametrize(
    "text",
    [
        letter(),
        f"UBND TỈNH AN BÌNH\nSỞ TÀI CHÍNH\n{MOTTO}\nSố:\n123 /STC-QLG\nV/v báo cáo giá\nthị trường\n"
        "An Bình, ngày\n05 tháng 3 năm 2026\nKính gửi: Ủy ban nhân dân tỉnh",
        "UBND TỈNH AN BÌNH CỘNG HOÀ XÃ HỘI CHỦ NGHĨA VIỆT NAM\nSỞ TÀI CHÍNH Độc lập – Tự do – Hạnh phúc\n-----\n"
        "Số: 123/STC-QLG An Bình, ngày 05 tháng 3 năm 2026\nV/v báo cáo giá thị trường\nKính gửi: Ủy ban nhân dân tỉnh",
        "UBND TỈNH AN BÌNH SỞ TÀI CHÍNH Số: 123/STC-QLG V/v báo cáo giá thị trường\n"
        "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM Độc lập - Tự do - Hạnh phúc An Bình, ngày 5/3/2026\n"
        "Kính gửi: Ủy ban nhân dân tỉnh",
        f"{MOTTO}\nAn Bình, ngày 05 tháng 3 năm 2026\nUBND TỈNH AN BÌNH\nSỞ TÀI CHÍNH\nSố 123/STC-QLG\n"
        "V/v báo cáo giá thị trường\nKính gửi: Ủy ban nhân dân tỉnh",
        "SAO Y; Sở Nội vụ; 06/03/2026\nNgười ký: Sở Tài chính\nThời gian ký: 05.03.2026 10:00\nVĂN PHÒNG UBND TỈNH\n"
        "ĐẾN\nSố: 77\nNgày: 06/3/2026\n" + letter(),
        letter(number="Số: …123…./STC - QLG", dated="An Bình, ngày …05.. tháng 3 năm 2026"),
    ],
    ids=["by column", "broken lines", "by row", "run together", "right column first", "stamped", "filled-in blanks"],
)
def test_a_letterhead_reads_the_same_in_any_layout(text):
    header = header_of(text)
    assert main_fields(header) == (
        "công văn",
        date(2026, 3, 5),
        "123/STC-QLG",
        "SỞ TÀI CHÍNH",
        "UBND TỈNH AN BÌNH",
        "V/v báo cáo giá thị trường",
    )
    assert texts(header.addressees) == ["Ủy ban nhân dân tỉnh"]
    assert not header.doubtful


@pytest.mark.parametrize(
    ("lines", "issuer", "parent"),
    [
        ("ỦY BAN NHÂN DÂN\nTHÀNH PHỐ HẢI PHÒNG", "ỦY BAN NHÂN DÂN THÀNH PHỐ HẢI PHÒNG", None),
        ("BỘ KHOA HỌC VÀ\nCÔNG NGHỆ", "BỘ KHOA HỌC VÀ CÔNG NGHỆ", None),
        ("UBND TỈNH AN BÌNH\nSỞ NÔNG NGHIỆP VÀ MÔI\nTRƯỜNG", "SỞ NÔNG NGHIỆP VÀ MÔI TRƯỜNG", "UBND TỈNH AN BÌNH"),
        ("BỘ XÂY DỰNG\nCỤC ĐƯỜNG\nBỘ VIỆT NAM", "CỤC ĐƯỜNG BỘ VIỆT NAM", "BỘ XÂY DỰNG"),
        ("UBND XÃ AN BÌNH\nTRUNG TÂM PHỤC\nVỤ HÀNH CHÍNH CÔNG", "TRUNG TÂM PHỤC VỤ HÀNH CHÍNH CÔNG", "UBND XÃ AN BÌNH"),
        ("UBND XÃ AN BÌNH\nVĂN PHÒNG\nHĐND VÀ UBND", "VĂN PHÒNG HĐND VÀ UBND", "UBND XÃ AN BÌNH"),
        ("CỤC THUẾ\nTHUẾ TỈNH AN BÌNH", "THUẾ TỈNH AN BÌNH", "CỤC THUẾ"),
        ("BỘ Y TẾ - BỘ TÀI CHÍNH", "BỘ Y TẾ - BỘ TÀI CHÍNH", None),
        ("CÔNG TY TNHH\nAN BÌNH", "CÔNG TY TNHH AN BÌNH", None),
        ("BAN CHỈ ĐẠO\nCHƯƠNG TRÌNH MỤC TIÊU", "BAN CHỈ ĐẠO CHƯƠNG TRÌNH MỤC TIÊU", None),
    ],
)
def test_the_issuer_is_told_from_its_parent(lines, issuer, parent):
    assert main_fields(header_of(letter(issuer=lines)))[3:5] == (issuer, parent)


@pytest.mark.parametrize(
    ("number", "dated"),
    [
        ("Số: /STC-QLG", "An Bình, ngày tháng 3 năm 2026"),
        ("Số: ...../2026/QĐ-UBND", "An Bình, ngày … tháng … năm 20…"),
        ("Số: / 2026/QĐ-UBND", "An Bình, ngày / /2026"),
        ("Số: /", "An Bình, ngày 44 tháng 3 năm 2026"),
        ("Số: ..", "An Bình, ngày †2 tháng 3 năm 2026"),
        ("Số:", "An Bình, ngày 31 tháng 02 năm 2026"),
    ],
)
def test_a_blank_stays_blank_whatever_the_subject_cites(number, dated):
    about = "V/v thực hiện Quyết định\nsố 15/QĐ-UBND\nngày 02 tháng 01 năm 2026"
    header = header_of(letter(number=number, dated=dated, about=about))
    assert (header.number, header.issued) == (None, None)
    assert header.subject.text == about.replace("\n", " ")


def test_a_decision_has_its_subject_between_title_and_authority():
    header = header_of(
        f"ỦY BAN NHÂN DÂN\nXÃ AN BÌNH\nSố: 04/2026/QĐ-UBND\n{MOTTO}\nAn Bình, ngày 05 tháng 3 năm 2026\nQUYẾT ĐỊNH\n"
        "BAN\nHÀNH QUY CHẾ LÀM VIỆC CỦA\nỦY BAN NHÂN DÂN XÃ\nCHỦ TỊCH ỦY BAN NHÂN DÂN XÃ\nCăn cứ Luật Thủ đô;\n"
        "Mẫu số 01\nKính gửi: Phòng Kinh tế"
    )
    assert (header.kind, header.subject.text) == ("quyết định", "BAN HÀNH QUY CHẾ LÀM VIỆC CỦA ỦY BAN NHÂN DÂN XÃ")
    assert header.addressees == ()


def test_a_party_document():
    header = header_of(
        "ĐẢNG BỘ TỈNH AN BÌNH\nĐẢNG ỦY XÃ AN HÒA\n*\nSố 12-KH/ĐU\nĐẢNG CỘNG SẢN VIỆT NAM\n"
        "An Hòa, ngày 05 tháng 3 năm 2026\nKẾ HOẠCH\nkiểm tra năm 2026\n-----\nThực hiện chương trình công tác"
    )
    assert main_fields(header) == (
        *("kế hoạch", date(2026, 3, 5), "12-KH/ĐU"),
        *("ĐẢNG ỦY XÃ AN HÒA", "ĐẢNG BỘ TỈNH AN BÌNH", "kiểm tra năm 2026"),
    )


def test_the_gazette_gives_the_header_in_the_title():
    header = header_of(
        "QUYẾT ĐỊNH\ncủa Thủ tướng Chính phủ số 15/2004/QĐ-TTg\nngày 25 tháng 6 năm 2004 về việc lập quỹ"
    )
    assert main_fields(header) == (
        *("quyết định", date(2004, 6, 25), "15/2004/QĐ-TTg"),
        *("Thủ tướng Chính phủ", None, "về việc lập quỹ"),
    )


def test_an_annex_does_not_take_the_number_of_its_decision():
    header = header_of("PHỤ LỤC II\nBẢNG GIÁ\n(Kèm theo Quyết định số 15/QĐ-UBND ngày 05 tháng 3 năm 2026)")
    assert main_fields(header) == ("phụ lục", None, None, None, None, "BẢNG GIÁ")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Quyết định số 15/QĐ-UBND ngày 05 tháng 3 năm 2026 đã hết hiệu lực.",
        "Số 12/3A đường Lê Lợi",
        "Số lượng: 01 bộ",
    ],
)
def test_plain_text_has_no_header(text):
    assert header_of(text) == Header()


@pytest.mark.parametrize(
    ("opening", "addressees"),
    [
        (
            "Kính gửi:\n- Sở Y tế;\n- Các đơn vị sự nghiệp\ntrên địa bàn.",
            ["Sở Y tế", "Các đơn vị sự nghiệp trên địa bàn"],
        ),
        ("- Sở Y tế;\nKính gửi: - Công an tỉnh", ["Sở Y tế", "Công an tỉnh"]),
        ("Kính gửi: Sở Y tế; Công an tỉnh.", ["Sở Y tế", "Công an tỉnh"]),
        ("Kính gửi:\nSở Y tế;\nÔng Nguyễn Văn A.", ["Sở Y tế", "Ông Nguyễn Văn A"]),
        ("KÍNH GỬI:\n1. Các Sở: Y tế; Nội vụ;\n2. Công an tỉnh.", ["Các Sở: Y tế; Nội vụ", "Công an tỉnh"]),
        ("1h gửi:\n- Sở Y tế.", ["Sở Y tế"]),
        ("Kính gởi: Sở Y tế.\n1. Về kinh phí", ["Sở Y tế"]),
        ("Kính gửi: Sở Y tế\nSở Tài chính nhận được công văn của quý Sở", ["Sở Y tế"]),
        ("Kính gửi:\n- Sở Y tế;\n- Sở Nội vụ.\n1. Về kinh phí", ["Sở Y tế", "Sở Nội vụ"]),
        ("CÔNG ĐIỆN\nVề ứng phó bão\nCHỦ TỊCH UBND TỈNH điện:\n- Các Sở:\nY tế, Nội vụ.", ["Các Sở: Y tế, Nội vụ"]),
        ("GIẤY MỜI\nSở Tài chính trân trọng kính mời:\n- Giám đốc Sở Y tế.", ["Giám đốc Sở Y tế"]),
    ],
)
def test_addressees_stop_where_the_body_starts(opening, addressees):
    assert texts(header_of(letter(opening=opening)).addressees) == addressees


def test_recipients_leave_out_the_signer_and_the_file_copy():
    foot = "Nơi nhận: KT. GIÁM ĐỐC\n- Như trên; PHÓ GIÁM ĐỐC\n- Bộ Tài chính (để\nbáo cáo);\n- Lưu: VT.\nNguyễn Văn A"
    assert texts(header_of(letter() + "\n" + foot).recipients) == ["Như trên", "Bộ Tài chính (để báo cáo)"]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (letter(about="V/v báo cáo\nMẬT"), (None, "mật", False)),
        (letter(about="V/v báo cáo TỐI MẬT"), (None, "tối mật", False)),
        (letter(about="V/v báo cáo\nHỎA TỐC MẬT"), ("hỏa tốc", "mật", False)),
        ("T U Y Ệ T M Ậ T\n" + letter(), (None, "tuyệt mật", False)),
        ("Độ mật: Mật\n" + letter(), (None, "mật", False)),
        (letter(number="Số: 1/STC\n| MÂT |\nBản số: 02"), (None, "mật", False)),
        (letter(opening="MẬT Kính gửi: Sở Y tế"), (None, "mật", False)),
        (letter(opening="Kính gửi: Sở Y tế\nMẬT"), (None, "mật", False)),
        (letter(about="", opening="BÁO CÁO\nTình hình quý I\nTỐI MẬT"), (None, "tối mật", False)),
        (letter(about="V/v báo cáo\nHOẢ TỐC"), ("hỏa tốc", None, False)),
        (letter(number="Số: 1/STC THƯỢNG KHẨN"), ("thượng khẩn", None, False)),
        (letter(number="Số: /STC\n(Dự thảo lần 2)"), (None, None, True)),
        (letter(about="", opening="DỰ THẢO TỜ TRÌNH\nVề giá"), (None, None, True)),
    ],
)
def test_stamps_are_read(text, marks):
    header = header_of(text)
    assert (header.urgency, header.secrecy, header.draft) == marks


@pytest.mark.parametrize(
    "text",
    [
        letter(about="V/v góp ý\ndự thảo\nquy chế bảo vệ bí\nmật"),
        letter(about="V/v góp ý\nDự thảo\nquy chế"),
        letter(about="V/v sao chụp tài liệu MẬT"),
        letter(about="V/V BẢO VỆ BÍ\nMẬT\nNHÀ NƯỚC"),
        letter(issuer="ỦY BAN\nMẶT\nTRẬN TỔ QUỐC"),
        letter(issuer="BAN CƠ YẾU CHÍNH PHỦ\nHỌC VIỆN KỸ THUẬT\nMẬT MÃ"),
        letter(about="", opening="QUYẾT ĐỊNH\nDANH MỤC BÍ MẬT NHÀ NƯỚC ĐỘ\nTỐI MẬT"),
        letter(about="", opening="CÔNG ĐIỆN\nV/V\nKHẨN\nTRƯƠNG CHỐNG LŨ"),
        letter(body="Tài liệu độ MẬT phải gửi HỎA TỐC. Mẫu dấu như sau:\nTUYỆT MẬT\nTỐI MẬT\nMẬT"),
    ],
)
def test_the_words_of_a_sentence_are_no_stamp(text):
    header = header_of(text)
    assert (header.urgency, header.secrecy, header.draft) == (None, None, False)


def scanned(text, unsure=""):
    box = Box(0, 0, 0, 1, 1)
    lines = [Paragraph(tuple(Piece(word, box, word == unsure) for word in line.split())) for line in text.splitlines()]
    return replace(assemble(lines, "image"), ocr_pages=(0,))


def test_slips_of_ocr_are_mended_and_a_doubtful_field_gives_a_warning():
    facts = interpret(scanned(letter(number="Só123/ƯBND-VX", dated="An Bình ngày O5 thảng 3 nãm 2026"), "CHÍNH"), [])
    assert (facts.header.number.text, facts.header.issued) == ("123/UBND-VX", date(2026, 3, 5))
    assert facts.header.doubtful == ("issuer",)
    assert len(facts.warnings) == 1


@pytest.mark.parametrize("number", ["Số: $14/STC-QLG", "Số: †đ /STC-QLG", "Số: 2/J “€TI-CS"])
def test_a_half_read_number_is_left_for_the_clerk(number):
    header = read_header(scanned(letter(number=number)))
    assert (header.number and header.number.text) == ("…/STC-QLG" if "STC" in number else None)
    assert "number" in header.doubtful
    assert header.issuer.text == "SỞ TÀI CHÍNH"


def test_a_doubled_slash_is_no_part_of_the_number():
    assert facts_of(letter(number="Số: 12/2026//NQ-HĐND")).header.number.text == "12/2026/NQ-HĐND"


@pytest.mark.parametrize("dated", ["An Bình, 05/03/2026", "An Bình, ngày 05.3.2026", "An Bình, 05 tháng 3 năm 2026"])
def test_a_date_as_firms_write_it(dated):
    assert facts_of(letter(dated=dated)).header.issued == date(2026, 3, 5)


def test_a_number_with_its_sign_in_two_languages():
    assert facts_of(letter(number="Số/No.: 12/2026/CV-ABC")).header.number.text == "12/2026/CV-ABC"


@pytest.mark.parametrize("about", ["“V/v báo cáo giá”", "Vv báo cáo giá", "Về: báo cáo giá"])
def test_other_ways_to_open_a_subject(about):
    assert facts_of(letter(about=about)).header.subject.text == about


def test_a_resolution_on_a_line_of_its_own_in_the_subject_is_cited_and_not_the_letters_number():
    facts = facts_of(letter(about="V/v triển khai\nNghị quyết số 57-NQ/TW"))
    assert facts.header.subject.text == "V/v triển khai Nghị quyết số 57-NQ/TW"
    assert [citation.number for citation in facts.citations] == ["57-NQ/TW"]


def test_a_sentence_that_opens_with_a_law_has_no_number_of_its_own():
    facts = facts_of("Luật số 31/2024/QH15 quy định về đất đai.")
    assert (facts.header.number, facts.citations[0].number) == (None, "31/2024/QH15")


@pytest.mark.parametrize("issuer", ["HĐ THI ĐUA - KHEN THƯỞNG", "BCĐ CHUYỂN ĐỔI SỐ", "SỞ\nKHOA HỌC VÀ CÔNG NGHỆ"])
def test_an_issuer_that_is_shortened_or_broken_after_its_first_word(issuer):
    header = facts_of(letter(issuer=f"UBND TỈNH AN BÌNH\n{issuer}")).header
    assert texts([header.parent_body, header.issuer]) == ["UBND TỈNH AN BÌNH", issuer.replace("\n", " ")]


@pytest.mark.parametrize(
    ("opening", "names"),
    [("Kính gửi: Sở Y tế\nĐồng kính gửi: Sở Nội vụ", ["Sở Y tế", "Sở Nội vụ"]), ("Kính gửi: ……………", [])],
)
def test_a_second_salutation_and_a_blank_one(opening, names):
    assert texts(facts_of(letter(opening=opening)).header.addressees) == names


def test_a_shortened_motto_and_a_title_spaced_out():
    header = facts_of("SỞ Y TẾ\nCỘNG HÒA XHCN VIỆT NAM\nSố: 5/SYT\nT H Ô N G  B Á O\nLịch tiếp công dân").header
    assert (header.kind, header.issuer.text, header.subject.text) == ("thông báo", "SỞ Y TẾ", "Lịch tiếp công dân")


@pytest.mark.parametrize("dash", "\u2010\u2011\u2012\u2013\u2014\u2212")
def test_any_dash_may_stand_in_a_number(dash):
    facts = facts_of(letter(number=f"Số: 123/STC{dash}QLG", body=f"Theo Nghị định số 30/2020/NĐ{dash}CP."))
    assert (facts.header.number.text, facts.citations[0].number) == ("123/STC-QLG", "30/2020/NĐ-CP")
