from tests.nlp.reading.pdf_files import FULL, LEFT, Page, headed, paragraphs

ISSUER = ["ỦY BAN NHÂN DÂN", "TỈNH LÀO CAI", "Số: 12/UBND-VP"]
MOTTO = ["CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM", "Độc lập - Tự do - Hạnh phúc", "Lào Cai, ngày 05 tháng 3 năm 2026"]


def test_header_is_read_left_column_first_with_its_subject_whole():
    page = headed().centred(150, 130, "V/v báo cáo kết quả của Sở", "Tài chính", size=11)
    page.text(LEFT, 170, "Kính gửi: Sở Nội vụ")
    assert paragraphs(page) == [*ISSUER, "V/v báo cáo kết quả của Sở Tài chính", *MOTTO, "Kính gửi: Sở Nội vụ"]


def test_title_under_the_header_belongs_to_neither_column():
    page = headed().centred(290, 140, "THÔNG BÁO", "Về lịch tiếp công dân của Ủy ban", "nhân dân tỉnh")
    assert paragraphs(page) == [*ISSUER, *MOTTO, "THÔNG BÁO", "Về lịch tiếp công dân của Ủy ban nhân dân tỉnh"]


def test_long_issuer_that_nearly_touches_the_motto_is_parted_from_it():
    page = Page().text(60, 70, "SỞ NÔNG NGHIỆP VÀ MÔI TRƯỜNG TỈNH SƠN LA CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM")
    assert paragraphs(page) == ["SỞ NÔNG NGHIỆP VÀ MÔI TRƯỜNG TỈNH SƠN LA", MOTTO[0]]


def test_recipients_come_before_a_signer_whose_title_stands_higher():
    page = Page().lines(LEFT, 500, "Nơi nhận:", "- Như trên;", "- Sở Tài chính;", "- Lưu: VT.", size=11)
    page.centred(420, 486, "KT. CHỦ TỊCH", "PHÓ CHỦ TỊCH", "", "Nguyễn Văn A", size=14)
    recipients = ["Nơi nhận:", "- Như trên;", "- Sở Tài chính;", "- Lưu: VT."]
    assert paragraphs(page) == [*recipients, "KT. CHỦ TỊCH", "PHÓ CHỦ TỊCH", "Nguyễn Văn A"]


def test_salutation_halfway_down_its_list_comes_first():
    addressees = ["- Sở Nội vụ;", "- Sở Tài chính;", "- Sở Y tế."]
    page = Page().lines(240, 200, *addressees).text(170, 214.4, "Kính gửi:")
    assert paragraphs(page) == ["Kính gửi:", *addressees]


def test_labels_and_their_values_are_read_across():
    page = Page().lines(LEFT, 200, "Mã thủ tục:", "Lĩnh vực:").lines(320, 200, "1.000001", "Đất đai")
    assert paragraphs(page) == ["Mã thủ tục: 1.000001", "Lĩnh vực: Đất đai"]


def test_prose_in_two_columns_is_read_down_each():
    left, right = "cột bên trái của trang này có nội dung", "phần bên phải của trang này là đoạn kế"
    page = Page().lines(60, 200, *[left] * 10).lines(307, 200, *[right] * 10)
    assert paragraphs(page) == [" ".join([left] * 10 + [right] * 10)]


def test_motto_quoted_in_a_sentence_starts_no_header():
    line = "Mọi công dân đang cư trú ở nước Cộng hòa xã hội chủ nghĩa Việt Nam đều phải"
    assert paragraphs(Page().lines(LEFT, 200, line, "đăng ký.", FULL)) == [f"{line} đăng ký.", FULL]
