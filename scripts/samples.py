"""Writes the sample documents of resources/samples. Their numbers, codes and terms are made up, as each one says."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import docx
from docx.shared import Pt
from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QFont, QGuiApplication, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from resources import RESOURCES

NOTE = "Văn bản mẫu để dùng thử phần mềm, không có giá trị pháp lý."
Table = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Procedure:
    code: str
    title: str
    sector: str
    level: str
    agency: str
    applicant: str
    days: str
    fee: str
    papers: Table
    basis: str

    def content(self) -> list[tuple[str, str] | Table]:
        """Fields with their values, and tables."""
        desk = "Trung tâm Phục vụ hành chính công"
        return [
            ("Tên thủ tục", self.title),
            ("Mã thủ tục", self.code),
            ("Cấp thực hiện", self.level),
            ("Lĩnh vực", self.sector),
            ("Cơ quan thực hiện", self.agency),
            ("Trình tự thực hiện", ""),
            ("", f"Bước 1: {self.applicant} nộp 01 bộ hồ sơ tại {desk} hoặc gửi trực tuyến."),
            ("", "Bước 2: Hồ sơ còn thiếu thì trong 02 ngày làm việc người nộp được hướng dẫn bổ sung một lần."),
            ("", f"Bước 3: {self.agency} xem xét hồ sơ và trả kết quả; nếu từ chối thì nêu rõ lý do bằng văn bản."),
            ("Cách thức thực hiện", ""),
            [
                ("Hình thức nộp", "Thời hạn giải quyết", "Phí, lệ phí"),
                ("Trực tiếp", self.days, self.fee),
                ("Trực tuyến", self.days, "Miễn phí"),
            ],
            ("Thành phần hồ sơ", ""),
            [("Tên giấy tờ", "Số lượng"), *self.papers],
            ("Đối tượng thực hiện", self.applicant),
            ("Căn cứ pháp lý", self.basis),
        ]


ORIGINAL, COPY = "Bản chính: 1 Bản sao: 0", "Bản chính: 0 Bản sao: 1"
LICENCE = Procedure(
    "9.000001", "Đổi giấy phép lái xe", "Sát hạch, cấp giấy phép lái xe", "Cấp tỉnh",
    "Sở Giao thông vận tải tỉnh Bắc Giang", "Người lái xe", "05 ngày làm việc", "135.000 đồng/lần",
    [("Đơn đề nghị đổi giấy phép lái xe", ORIGINAL), ("Giấy khám sức khỏe còn giá trị", ORIGINAL),
     ("Giấy phép lái xe đang sử dụng", COPY)],
    "Luật Giao thông đường bộ năm 2008; Điều 38 Thông tư số 12/2017/TT-BGTVT.",
)  # fmt: skip
BUNDLE = (
    Procedure(
        "9.000002", "Đăng ký thành lập doanh nghiệp tư nhân", "Thành lập và hoạt động của doanh nghiệp", "Cấp tỉnh",
        "Sở Kế hoạch và Đầu tư", "Chủ doanh nghiệp", "03 ngày làm việc", "50.000 đồng/lần",
        [("Giấy đề nghị đăng ký doanh nghiệp", ORIGINAL), ("Giấy tờ pháp lý của chủ doanh nghiệp", COPY)],
        "Luật Doanh nghiệp số 59/2020/QH14.",
    ),
    Procedure(
        "9.000003", "Đăng ký khai sinh", "Hộ tịch", "Cấp xã",
        "Ủy ban nhân dân cấp xã", "Người yêu cầu đăng ký khai sinh", "01 ngày làm việc", "8.000 đồng/lần",
        [("Tờ khai đăng ký khai sinh", ORIGINAL), ("Giấy chứng sinh", ORIGINAL)],
        "Luật Hộ tịch năm 2014; Nghị định số 123/2015/NĐ-CP.",
    ),
    Procedure(
        "9.000004", "Cấp chứng chỉ hành nghề dược", "Dược phẩm", "Cấp tỉnh",
        "Sở Y tế", "Cá nhân", "15 ngày", "500.000 đồng/hồ sơ",
        [("Đơn đề nghị cấp chứng chỉ", ORIGINAL), ("Văn bằng chuyên môn", COPY), ("Xác nhận thực hành", COPY)],
        "Luật Dược số 105/2016/QH13.",
    ),
)  # fmt: skip

LETTER = f"""
<table width="100%"><tr>
<td width="40%" align="center">UBND TỈNH LÀO CAI<br><b>SỞ Y TẾ</b><br><br>Số: 1234/SYT-NVY<br>
<small>V/v tăng cường phòng, chống bệnh sốt xuất huyết</small><br><br><b>KHẨN</b></td>
<td align="center"><b>CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM<br>Độc lập - Tự do - Hạnh phúc</b><br><br>
<i>Lào Cai, ngày 14 tháng 12 năm 2026</i></td></tr></table>
<p align="center">Kính gửi: Ủy ban nhân dân các xã, phường.</p>
<p>Trong tháng 11 năm 2026, toàn tỉnh ghi nhận 86 ca sốt xuất huyết, tăng 40% so với tháng trước. Căn cứ Luật Phòng,
chống bệnh truyền nhiễm năm 2007 và Thông tư số 54/2015/TT-BYT ngày 28/12/2015 của Bộ Y tế, Sở Y tế đề nghị Ủy ban
nhân dân các xã, phường thực hiện những việc sau:</p>
<p>1. Tổ chức 02 đợt tổng vệ sinh, diệt lăng quăng; vận động hộ gia đình đậy kín dụng cụ chứa nước.</p>
<p>2. Giao Trạm Y tế giám sát ca bệnh và báo cho Trung tâm Kiểm soát bệnh tật tỉnh trong vòng 24 giờ. Tổ chức, cá nhân
có công trình đang thi công phải xử lý các điểm đọng nước.</p>
<p>3. Nhận vật tư phòng dịch theo định mức dưới đây:</p>
<table width="100%" border="1" cellpadding="5" style="border-collapse:collapse; border-color:black">
<tr><th>Vật tư</th><th>Mỗi xã, phường</th><th>Nơi cấp</th></tr>
<tr><td>Hóa chất diệt muỗi</td><td>20 lít</td><td>Trung tâm Kiểm soát bệnh tật tỉnh</td></tr>
<tr><td>Tờ rơi tuyên truyền</td><td>500 tờ</td><td>Văn phòng Sở Y tế</td></tr></table>
<p>Đề nghị Ủy ban nhân dân các xã, phường báo cáo kết quả về Sở Y tế trước ngày 15/01/2027 để tổng hợp, trình Ủy ban
nhân dân tỉnh./.</p>
<table width="100%"><tr><td width="55%"><small><b><i>Nơi nhận:</i></b><br>- Như trên;<br>- UBND tỉnh (để báo cáo);<br>
- Lưu: VT, NVY.</small></td><td align="center"><b>GIÁM ĐỐC<br><br><br>Nguyễn Văn A</b></td></tr></table>
<p align="center"><small><i>{NOTE}</i></small></p>
"""

INVITATION = f"""UBND TỈNH LÀO CAI
SỞ XÂY DỰNG
Số: 56/GM-SXD
CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
Độc lập - Tự do - Hạnh phúc
Lào Cai, ngày 21 tháng 12 năm 2026

GIẤY MỜI
Họp về quản lý trật tự xây dựng và cấp giấy phép xây dựng nhà ở riêng lẻ

Kính gửi: Ủy ban nhân dân các xã, phường.

Để thống nhất cách thực hiện Luật Xây dựng năm 2014, Sở Xây dựng mời đại diện Ủy ban nhân dân các xã, phường dự họp.
1. Thời gian: 08 giờ 30, ngày 12 tháng 01 năm 2027.
2. Địa điểm: Hội trường tầng 3, trụ sở Sở Xây dựng.
3. Mỗi đơn vị cử 02 người dự và mang theo 01 bản báo cáo về những vướng mắc của chủ đầu tư trên địa bàn./.

Nơi nhận:
- Như trên;
- Sở Nông nghiệp và Môi trường (để phối hợp);
- Lưu: VT.
CHÁNH VĂN PHÒNG
Trần Thị B

{NOTE}
"""


def write_docx(path: Path, procedure: Procedure) -> None:
    document = docx.Document()
    document.core_properties.author = "Văn Thư"
    document.styles["Normal"].font.name = "Times New Roman"
    document.styles["Normal"].font.size = Pt(13)
    for item in procedure.content():
        if isinstance(item, tuple):
            paragraph = document.add_paragraph()
            paragraph.add_run(f"{item[0]}: " if item[0] else "").bold = True
            paragraph.add_run(item[1])
            continue
        table = document.add_table(0, len(item[0]), "Table Grid")
        for texts in item:
            for cell, text in zip(table.add_row().cells, texts, strict=True):
                cell.text = text
    document.add_paragraph().add_run(NOTE).italic = True
    document.save(str(path))


def procedure_html(procedure: Procedure) -> str:
    parts = []
    for item in procedure.content():
        if isinstance(item, tuple):
            parts.append(f"<p><b>{item[0]}:</b> {item[1]}</p>" if item[0] else f"<p>{item[1]}</p>")
        else:
            rows = "".join("<tr>" + "".join(f"<td>{text}</td>" for text in texts) + "</tr>" for texts in item)
            look = 'width="100%" border="1" cellpadding="5" style="border-collapse:collapse; border-color:black"'
            parts.append(f"<table {look}>{rows}</table>")
    return "".join(parts)


def write_pdf(path: Path, html: str) -> None:
    writer = QPdfWriter(str(path))
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(25, 20, 15, 20), QPageLayout.Unit.Millimeter)
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(QFont("Liberation Serif", 12))
    document.setDefaultStyleSheet("p { margin: 7px 0; text-align: justify }")
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.setHtml(html)
    document.print_(writer)


def main() -> None:
    QGuiApplication(["samples", "-platform", "offscreen"])
    folder = RESOURCES / "samples"
    folder.mkdir(exist_ok=True)
    write_docx(folder / "thu-tuc-doi-giay-phep-lai-xe.docx", LICENCE)
    write_pdf(folder / "cong-van-sot-xuat-huyet.pdf", LETTER)
    page_end = f'<p align="center" style="page-break-after:always"><small><i>{NOTE}</i></small></p>'
    pages = page_end.join(map(procedure_html, BUNDLE)) + page_end.replace("always", "auto")
    write_pdf(folder / "ba-thu-tuc.pdf", pages)
    (folder / "giay-moi-hop.txt").write_text(INVITATION, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
