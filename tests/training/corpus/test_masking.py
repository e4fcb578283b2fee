import unicodedata

import pytest

from training.corpus.files import masked
from training.corpus.items import Item
from training.corpus.masking import mask
from training.examples import from_markup
from training.scoring.mistakes import marked

# ⟦KIND detail⟧ marks what must go.
WRITTEN = """
Đơn của ông ⟦PERSON Nguyễn Văn A⟧ và bà ⟦PERSON Y Bê⟧.
Người ký: ⟦PERSON ĐOÀN MINH C⟧
Người ký: ⟦PERSON TRẦN THỊ B⟧
đơn của ⟦PERSON nguyễn_văn_a⟧
gửi anh ⟦PERSON Lê Văn C⟧ tại xã Tân Hòa
Họ, chữ đệm, tên người yêu cầu: ⟦PERSON Niê H'Bê⟧
Họ và tên (viết chữ in hoa): ⟦PERSON ĐÀM THỊ B⟧
Họ và tên: ⟦PERSON nguyễn minh a⟧
Chủ tài khoản: ⟦PERSON NGUYEN VAN A⟧
Ông ⟦PERSON Phó Đức A⟧, ông ⟦PERSON K'Bê⟧, ông ⟦PERSON Nguyễn V. A⟧ và bà ⟦PERSON Tôn Nữ Thị Ngọc Bê Xê⟧
em ⟦PERSON Bê⟧, ThS. ⟦PERSON Xê⟧ và Đ/c ⟦PERSON Dê⟧
⟦PERSON Phạm A⟧, ⟦PERSON Lại Đức B⟧ và ⟦PERSON Pờ Văn C⟧
KT. CHỦ TỊCH PHÓ CHỦ TỊCH ⟦PERSON HOÀNG MINH A⟧
Chủ tịch UBND xã ⟦PERSON Nguyễn Văn A⟧ đã ký
Chủ tịch UBND tỉnh Lào Cai ⟦PERSON Trịnh Xuân A⟧ chủ trì
Giám đốc Sở Nông nghiệp và Môi trường ⟦PERSON Trần Thị B⟧
ông ⟦PERSON Nguyễn văn A⟧ gặp ⟦PERSON Lê Văn Hóa⟧ và ⟦PERSON Chử Xuân B⟧
⟦PERSON Hà Giang Bê⟧ và ⟦PERSON Cao Bằng A⟧ ở Sở Y tế Hà Giang
DANH SÁCH CỦA ⟦PERSON VŨ THỊ B⟧
Số CC: ⟦ID 0000 0000 0001⟧
Ngày sinh/Date of birth: ⟦BIRTH 01/02/1990⟧, ngày sinh là ⟦BIRTH 01/02/1990⟧
⟦ADDRESS Thôn 3, Mẫu Một, Đắk Lắk⟧
địa chỉ ⟦ADDRESS số 5/12 KP3, P.Mẫu, TP.Huế⟧
CCCD số ⟦ID 000 000 000 001⟧, hộ chiếu ⟦ID B0000001⟧
Số định danh: ⟦ID 000000000001⟧,⟦ID 000000000002⟧
Số TK: ⟦ID 1000 0000 0000 01⟧ tại ngân hàng
xe ⟦ID 29-B1 000.01⟧ và ⟦ID 30A-000.01⟧
Giao ⟦PERSON Lê Văn C⟧, điện thoại ⟦PHONE 0900.000.000⟧, thư ⟦EMAIL a.b@example.vn⟧.
Điện thoại: ......⟦PHONE 0900000000⟧/⟦PHONE 0900 - 000 - 001⟧,⟦PHONE 84900000002⟧......
gọi ⟦PHONE (+84) 900 000 000⟧ đồng chí trực, ĐT: ⟦PHONE 3000 0000⟧
thư ⟦EMAIL a @ example. vn⟧
Sinh ngày ⟦BIRTH 01/02/1990⟧; thường trú tại ⟦ADDRESS thôn 3, xã Mẫu⟧. Đã nộp.
Ngày sinh (dd/mm/yyyy): ......⟦BIRTH 01 - 02 - 1990⟧......
sinh ngày ⟦BIRTH 1/2/90⟧, sinh ⟦BIRTH tháng 3/1985⟧, sinh ⟦BIRTH 1965⟧, sinh ngày ⟦BIRTH 01 Tháng 2 năm1990⟧
⟦DATE 01/02/1990⟧
1. ⟦PERSON Nguyễn Văn A⟧ (⟦DATE 01/02/1990⟧)
Nhà ⟦ADDRESS số 12/3 đường Lê Lợi⟧ bị ngập
Địa chỉ liên hệ: ⟦ADDRESS cạnh chợ, P. Mẫu, Q. 1⟧, điện thoại ⟦PHONE 0900000000⟧
HKTT:⟦ADDRESS Xóm 2, xã Mẫu⟧
ngụ ⟦ADDRESS ấp 3, xã mẫu một⟧.
trú tại ⟦ADDRESS khóm 4, phường 5, tỉnh Cà Mau⟧, đề nghị Sở Y tế trả lời
Bệnh nhân ⟦PERSON Rmah Hlinh⟧ nhiễm HIV
⟦PERSON Y Blăk Niê⟧ và ⟦PERSON Pờ A Sinh⟧ đã nộp đơn.
Hộ ⟦PERSON H'Hen Niê⟧, hộ ⟦PERSON A Lăng Mứi⟧ và hộ ⟦PERSON Thị Srây⟧ thuộc diện nghèo
Cấp giấy phép lao động cho ⟦PERSON John McDonald⟧, ⟦PERSON Kim Min-jun⟧ và ⟦PERSON Jean-Pierre O'Neil⟧
Chuyên gia ⟦PERSON TANAKA HIROSHI⟧, quốc tịch Nhật Bản
⟦PERSON Hùng⟧ khai đã đưa tiền cho ⟦PERSON Lan⟧ và ⟦PERSON Nga⟧.
⟦PERSON Minh⟧ đã bỏ học, còn ⟦PERSON Thu⟧ đang điều trị tại Huế.
QUYẾT ĐỊNH VỀ VIỆC KỶ LUẬT ÔNG ⟦PERSON KSOR PHƯỚC⟧
DANH SÁCH HỘ NGHÈO: ⟦PERSON VÀNG A SÚA⟧, ⟦PERSON CAO THÀNH CÔNG⟧, ⟦PERSON Y BLĂK NIÊ⟧
Giao ⟦PERSON Trần Thái Bình⟧ và ⟦PERSON Đoàn Công⟧ phối hợp với Đoàn Luật sư
Chủ tịch UBND xã ⟦PERSON Rmah Hlinh⟧ đã ký
Theo ⟦PERSON Lê Văn Minh⟧ Chủ tịch Hội Cựu chiến binh
Người nhận: ⟦PERSON HOÀNG ANH⟧
2. ⟦PERSON Bàn Tiến An⟧, ⟦PERSON LI NA⟧ và ⟦PERSON N.V.A⟧
NGƯỜI KHAI ⟦PERSON LƯU ĐỨC HẠNH⟧ gặp ⟦PERSON LEE SANG HO⟧ và ⟦PERSON Âu Dương An⟧
Bệnh_nhân ⟦PERSON Rmah_Hlinh⟧ nhiễm HIV
ông ⟦PERSON A⟧ (⟦ADDRESS thôn Đông, xã Mẫu⟧) và nhà ⟦ADDRESS 12 Lê Lợi, phường Mẫu⟧
"""


@pytest.mark.parametrize("line", WRITTEN.strip().splitlines())
def test_personal_details_are_found_as_officials_write_them(line):
    text = from_markup(line).text
    assert marked(text, mask(text).details) == line


@pytest.mark.parametrize(
    "text",
    [
        "UBND phường Nguyễn Trãi, thành phố Hồ Chí Minh và Sở Y tế Hà Nội",
        "Nghị định 100/2019/NĐ-CP ngày 30/12/2019 phạt 100000000 đồng hoặc 100.000.000 đồng",
        "QUẢN LÝ HOẠT ĐỘNG THUỘC PHẠM VI CỦA Đoàn Thanh niên. Ghi chú: Danh sách, xử lý văn bản",
        "Hồ sơ ghi rõ nơi cư trú tại thời điểm nộp",
        "Xã Văn Lang, Phường Xuân Hòa và Sở Văn Hóa gửi CỤC QUẢN LÝ THỊ TRƯỜNG",
        "BIÊN BẢN GIAO NHẬN DI VẬT, CỔ VẬT, NĂM 1975 ĐÃ PHỤC VIÊN, XUẤT NGŨ, THÔI VIỆC",
        "Căn cứ Luật Đất đai, Điều 5 Chương II và Phụ lục A, Bộ Tư pháp báo cáo Thủ tướng Chính phủ",
        "Thanh tra tỉnh Đắk Lắk làm việc với doanh nghiệp Hàn Quốc. Khi cần, dịch sang tiếng Anh",
        "Quyết định 14/2025/QĐ-TTg nhập các xã Bình Thạnh, An Hòa và Bình Hòa",
        "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM Độc lập - Tự do - Hạnh phúc",
        "QUY ĐỊNH CỤ THỂ VỀ MẶT TRẬN TỔ QUỐC",
        "Luật Nhà ở số 27/2023/QH15 về nhà ở xã hội, vốn 1.000.000.000.000 đồng",
        "Kính gửi đồng chí Phó Chủ tịch UBND tỉnh Cao Bằng, tại địa chỉ: https://example.vn",
    ],
)
def test_agencies_citations_and_sums_are_not_masked(text):
    assert mask(text).text == text


def test_a_name_typed_with_combining_accents_goes_whole():
    assert mask(unicodedata.normalize("NFD", "Theo Pờ A Sình")).text == unicodedata.normalize("NFD", "Theo <PERSON>")


def test_a_detail_inside_another_leaves_none_of_it_open():
    assert mask("Địa chỉ: nhà ông Lê Văn C (0900000000)").text == "Địa chỉ: <ADDRESS> (<PHONE>)"
    assert mask("Địa chỉ: thôn 3, xã Mẫu, 0900000000").text == "Địa chỉ: <ADDRESS>"


def test_spans_follow_the_masked_text():
    [item] = masked([Item(from_markup("⟦ĐT Ông Nguyễn Văn A⟧ nộp tại ⟦CQ Sở Y tế⟧"))])
    assert marked(item.sentence.text, item.sentence.spans) == "⟦ĐT Ông <PERSON>⟧ nộp tại ⟦CQ Sở Y tế⟧"
