from tests.nlp.reading.pdf_files import headed, paragraphs

BASE = 70 + 3 * 14.4


def test_number_and_day_in_signature_fields_fill_their_blanks():
    page = headed("Số:      /UBND-VP", "Lào Cai, ngày    tháng 3 năm 2026")
    lines = paragraphs(page.field(124, BASE - 5, "1696").field(394, BASE + 4, "15"))
    assert "Số: 1696/UBND-VP" in lines
    assert "Lào Cai, ngày 15 tháng 3 năm 2026" in lines


def test_field_replaces_the_number_or_the_dots_under_it():
    page = headed("Số:....../UBND-VP", "Lào Cai, ngày 05 tháng 3 năm 2026")
    lines = paragraphs(page.field(124, BASE, "77").field(448, BASE - 3, "4"))
    assert "Số: 77/UBND-VP" in lines
    assert "Lào Cai, ngày 05 tháng 4 năm 2026" in lines


def test_description_of_a_signature_is_no_part_of_the_text():
    signed = headed().field(330, 30, "Ký bởi: Văn phòng", "Thời gian ký: 06/03/2026 09:15:00")
    assert paragraphs(signed) == paragraphs(headed())
