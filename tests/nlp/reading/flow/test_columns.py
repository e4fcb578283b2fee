from nlp.reading.plain import text_document
from nlp.reading.read import read
from tests.nlp.reading.office_files import cell, docx, lines, table

LEFT = ["UBND TỈNH LÀO CAI", "SỞ Y TẾ", "Số: /SYT-VP"]
RIGHT = ["CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM", "Độc lập - Tự do - Hạnh phúc", "Lào Cai, ngày tháng 3 năm 2026"]


def test_a_letterhead_in_rows_is_read_by_columns():
    body = table([cell(*LEFT[:2]), "", cell(*RIGHT[:2])], [LEFT[2], "", RIGHT[2]], ["Kính gửi:", "", "Sở Nội vụ"])
    assert lines(read(docx(body))) == [*LEFT, *RIGHT, "Kính gửi:", "Sở Nội vụ"]


def test_a_letterhead_lined_up_with_spaces_is_not_cut_at_its_blanks():
    text = f"  {LEFT[0]}\t{RIGHT[0]}\n {LEFT[1]}        {RIGHT[1]}\n\n"
    text += "Số:      /SYT-VP     Lào Cai, ngày     tháng 3 năm 2026\nTHÔNG BÁO"
    assert lines(text_document(text)) == [*LEFT, *RIGHT, "THÔNG BÁO"]


def test_the_signer_is_taken_out_of_the_list_of_recipients():
    text = "Nơi nhận:\t\tGIÁM ĐỐC\n- Các phòng, đơn vị\n  trực thuộc;          Nguyễn Văn A\n- Lưu: VT.\nPHỤ LỤC"
    assert lines(text_document(text)) == [
        "Nơi nhận:",
        "- Các phòng, đơn vị trực thuộc;",
        "- Lưu: VT.",
        "GIÁM ĐỐC",
        "Nguyễn Văn A",
        "PHỤ LỤC",
    ]


def test_other_tables_are_read_by_rows():
    assert lines(read(docx(table(["A", "B"], ["C", "D"])))) == ["A", "B", "C", "D"]


def test_rows_below_the_letterhead_stay_rows():
    body = table([LEFT[0], RIGHT[0]], [LEFT[2], RIGHT[2]], ["V/v báo cáo", ""], ["A", "B"], ["C", "D"])
    assert lines(read(docx(body))) == [LEFT[0], LEFT[2], "V/v báo cáo", RIGHT[0], RIGHT[2], "A", "B", "C", "D"]


def test_a_signature_block_in_rows_is_read_by_columns():
    body = table(["Nơi nhận:", "GIÁM ĐỐC"], ["- Như trên;", "Nguyễn Văn A"])
    assert lines(read(docx(body))) == ["Nơi nhận:", "- Như trên;", "GIÁM ĐỐC", "Nguyễn Văn A"]


def test_the_letterhead_of_a_blank_form_is_read_by_columns():
    body = table([LEFT[0], RIGHT[0]], ["Số: …", "……, ngày …/…/……"])
    assert lines(read(docx(body))) == [LEFT[0], "Số: …", RIGHT[0], "……, ngày …/…/……"]
