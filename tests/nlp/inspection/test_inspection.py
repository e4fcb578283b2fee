import base64
import io
import struct
from email.message import EmailMessage

import pypdfium2 as pdfium
import pytest
from openpyxl import Workbook
from PIL import Image, ImageDraw

from nlp.inspection.inspection import Inspection, Stamp, inspect
from nlp.inspection.search import search
from nlp.reading import limits
from nlp.reading.isolation import Readers
from tests.nlp.reading.binary_doc import compound_file, doc
from tests.nlp.reading.office_files import docx, odt, odt_markup, paragraph, run, table, zipped
from tests.nlp.reading.pdf_files import FULL, LEFT, Page, headed, pdf
from tests.nlp.reading.scan.stamps.pressing import BLACK, pressed, stamp
from tests.nlp.reading.scans import font, needs_ocr, paper, saved

LETTERHEAD = "{issuer}\nCỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM\nĐộc lập - Tự do - Hạnh phúc\nSố: 12/SYT-VP\n{mark}\n"
BODY = "Kính gửi: Sở Tài chính.\nĐề nghị Quý cơ quan báo cáo kết quả thực hiện.\n"
RTF_MARK = rb"M\u7852?T"


def look(data):
    return search(data, "tệp", lambda done, total: None)


def letter(issuer="SỞ Y TẾ", mark="", rest=""):
    return (LETTERHEAD.format(issuer=issuer, mark=mark) + BODY + rest).encode()


def body_page():
    return Page().lines(LEFT, 200, FULL, FULL, FULL)


def mail(subject="Gửi văn bản", **attachments):
    message = EmailMessage()
    message["From"], message["Subject"] = "vanthu@example.org", subject
    message.set_content("Kính gửi Quý cơ quan.")
    for name, data in attachments.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def with_attachment(name, data):
    document = pdfium.PdfDocument(pdf(body_page()))
    document.new_attachment(name).set_data(data)
    document.save(file := io.BytesIO())
    return file.getvalue()


def dragged_in(name, data):
    """What Word's Packager stores."""
    native = b"\2\0" + name + b"\0C:\\a\0\0\0\3\0" + struct.pack("<I", 2) + b"a\0" + struct.pack("<I", len(data)) + data
    return compound_file({"\x01Ole10Native": struct.pack("<I", len(native)) + native})


def workbook_with_footer(text):
    book = Workbook()
    book.active.oddFooter.center.text = text
    book.save(file := io.BytesIO())
    return file.getvalue()


TYPED = {
    "a later letter": lambda: letter(rest=BODY * 20) + letter(mark="V/v báo cáo MẬT"),
    "the line above a school's name": lambda: letter("MẬT\nTRƯỜNG THPT HÒA VANG"),
    "the issuer's line": lambda: letter("SỞ Y TẾ\t\tMẬT"),
    "a later page": lambda: pdf(headed(), Page(), body_page().text(LEFT, 120, "MẬT")),
    "the foot of a page": lambda: pdf(body_page(), body_page().text(LEFT, 810, "MẬT").text(500, 810, "Trang 2")),
    "a watermark": lambda: pdf(body_page().text(150, 300, "MẬT", 90, direction="0.7 0.7 -0.7 0.7")),
    "a frame": lambda: pdf(body_page(), body_page().table([LEFT, 130], 400, [["MẬT"]], height=22)),
    "a form field": lambda: pdf(body_page(), body_page().field(LEFT, 120, "MẬT")),
    "a footer": lambda: docx(
        paragraph("Nội dung"), footer2=f"<w:ftr>{paragraph('MẬT', '<w:r><w:tab/></w:r>', '2')}</w:ftr>"
    ),
    "a header in TCVN3": lambda: docx(paragraph("Nội dung"), header3=f"<w:hdr>{paragraph('mËt')}</w:hdr>"),
    "a Word watermark": lambda: docx(paragraph("Nội dung"), header1='<w:hdr><v:textpath string="MẬT"/></w:hdr>'),
    "a text box": lambda: docx(
        *[paragraph(FULL + ".")] * 30,
        paragraph(
            "Kính gửi:", f"<w:r><w:pict><w:txbxContent>{paragraph(run('M'), run('ẬT'))}</w:txbxContent></w:pict></w:r>"
        ),
    ),
    "a box of DOC": lambda: doc(f"{FULL}.\r" * 20, "\x08\r", box="MẬT\r"),
    "a footer of RTF": lambda: rb"{\rtf1{\footer " + RTF_MARK + rb"\par}Noi dung\par}",
    "a watermark of RTF": lambda: (
        rb"{\rtf1{\headerl{\shp{\*\shpinst{\sp{\sn gtextUNICODE}{\sv " + RTF_MARK + rb"}}}}\par}Noi dung\par}"
    ),
    "a footer of ODT": lambda: odt_markup(
        "<text:p>Nội dung</text:p>",
        "<style:master-page><style:footer><text:p>MẬT</text:p></style:footer></style:master-page>",
    ).encode(),
    "a footer of a workbook": lambda: workbook_with_footer("MẬT"),
    "a slide": lambda: zipped({"[Content_Types].xml": "<a/>", "ppt/slides/slide9.xml": "<txBody><p>MẬT</p></txBody>"}),
    "the subject of a mail": lambda: mail("[MẬT] Báo cáo"),
}


@pytest.mark.parametrize("where", TYPED)
def test_a_typed_stamp_is_found_in(where):
    assert look(TYPED[where]()).stamp.mark == "mật"


@pytest.mark.parametrize(
    "data",
    [
        letter("BỆNH VIỆN RĂNG HÀM MẶT"),
        letter("BỆNH VIỆN RĂNG HÀM\nMẶT"),
        letter("HỘI GAN MẬT"),
        letter("HỘI GAN\nMẬT"),
        letter("CÔNG TY CỔ PHẦN RỈ MẬT"),
        letter("MẬT SƠN GROUP"),
        letter(rest="MẬT ONG\nKhông gửi tài liệu MẬT qua mạng.\nĐộ mật: ........\nTối mật:\n"),
        letter(rest="Có ba độ mật:\nTUYỆT MẬT\nTỐI MẬT\nMẬT\n"),
        letter(rest="3. Mẫu dấu chỉ độ mật\nMẬT\n"),
        docx(paragraph(FULL + "."), table(["Độ", "Năm"], ["TUYỆT MẬT", "30"], ["TỐI MẬT", "20"], ["MẬT", "10"])),
        pdf(body_page().table([LEFT, 200, 300], 300, [["Độ", "Năm"], ["TỐI MẬT", "20"], ["MẬT", "10"]])),
        pdf(Page().centred(150, 70, "HỘI GAN", "MẬT").lines(LEFT, 200, FULL)),
        odt("<text:p>Bảo vệ bí mật nhà nước</text:p>"),
        mail("Hội nghị gan mật", thu=letter()),
    ],
    ids=range(14),
)
def test_a_word_in_a_name_a_sentence_a_table_or_a_sample_is_no_stamp(data):
    assert look(data) == Inspection()


HEADS, TASK = ("TT", "Nhiệm vụ", "Chủ trì", "Thời hạn"), (1, "Kiểm kê tài sản", "Sở Y tế", "29/01/2027")


def sheet(*rows, name="PL"):
    book = Workbook()
    book.active.title = name
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


SECRET_SHEETS = {
    "its tab": lambda: sheet(HEADS, TASK, name="TỐI MẬT"),
    "a column": lambda: sheet((*HEADS, "Độ mật"), (*TASK, "Thường"), (*TASK, "Mật")),
    "a level's letter": lambda: sheet((*HEADS, "Độ mật"), (*TASK, "B")),
    "a tick": lambda: sheet((*HEADS, "Mật", "Tối mật"), (*TASK, None, "x")),
    "a remark": lambda: sheet((*HEADS, "Ghi chú"), *[TASK] * 20, (*TASK, "Tối mật")),
    "brackets": lambda: sheet(HEADS, *[TASK] * 20, (2, "Diễn tập (độ Mật)")),
    "a label": lambda: sheet(("Độ mật", "Mật"), HEADS, TASK),
    "the letterhead": lambda: sheet(("ỦY BAN NHÂN DÂN", None, "MẬT"), HEADS, TASK),
    "a later annex": lambda: sheet(HEADS, *[TASK] * 900, ("TỐI MẬT",), ("PHỤ LỤC II",), HEADS, TASK),
    "a register's title": lambda: sheet(("SỔ ĐĂNG KÝ VĂN BẢN MẬT ĐẾN",), HEADS, TASK),
    "a tick beside papers": lambda: sheet((*HEADS, "Bảo mật"), (*TASK, "x")),
    "a tick beside people": lambda: sheet(("TT", "Họ và tên", "Mật"), (1, "Lê Văn Ba", "x")),
    "a level of safekeeping": lambda: sheet(("TT", "Hệ thống", "Bảo mật"), (1, "Mạng nội bộ", "Mật")),
    "a level beside a count": lambda: sheet(("TT", "Hàng", "Số lượng", "Ghi chú"), (1, "Súng", 2, "Tối mật")),
    "a stamp under counts": lambda: sheet(("TT", "Hàng", "Số lượng"), (1, "Súng", 2), ("TỐI MẬT",)),
    "a stamp under names": lambda: sheet(("TT", "HỌ", "TÊN"), (1, "LÊ VĂN", "BA"), (None, None, "MẬT")),
    "a column of CSV": lambda: "TT;Nhiệm vụ;Độ mật\n1;Diễn tập;Mật\n".encode(),
}
PLAIN_SHEETS = {
    "an empty column": lambda: sheet((*HEADS, "MẬT"), TASK),
    "ordinary rows": lambda: sheet((*HEADS, "Độ mật"), (*TASK, "Thường"), (*TASK, "Không mật")),
    "a blank register": lambda: sheet(("SỔ ĐĂNG KÝ VĂN BẢN MẬT ĐẾN",), ("TT", "Số đến", "Độ mật"), [*"ABC"], (1, "…")),
    "counts": lambda: sheet(("TT", "Đơn vị", "Độ mật"), (None, None, "TUYỆT MẬT", "TỐI MẬT"), (1, "Sở Y tế", 0, 3)),
    "a form's note": lambda: sheet(HEADS, ("Ghi rõ độ mật: Mật / Tối mật / Tuyệt mật",)),
    "a list to choose from": lambda: sheet(("Độ mật",), ("Mật",), ("Tối mật",), ("Tuyệt mật",)),
    "honey": lambda: sheet(("TT", "Hàng"), (1, "Mật"), (2, "MẬT ONG"), (3, "Mật (lít)"), name="Mật ong"),
    "honey beside wax": lambda: sheet(("TT", "Hộ nuôi", "Sáp", "Mật"), (1, "Sản phẩm ong (mật)", "x", "x")),
    "safekeeping": lambda: sheet(("TT", "Hệ thống", "Có bảo mật"), (1, "Cổng dịch vụ công", "x")),
    "a pledge": lambda: sheet(("TT", "Họ và tên", "Đã ký cam kết bảo vệ bí mật nhà nước"), (1, "Lê Văn An", "x")),
    "a machine's use": lambda: sheet(("TT", "Thiết bị", "Dùng soạn thảo văn bản mật"), (1, "Máy tính", "Có")),
    "statistics": lambda: sheet(("TT", "Chỉ tiêu", "ĐVT", "Số"), (None, "- Tối mật", None, 2), (2, "Tuyệt mật", "bản")),
    "a given name": lambda: sheet(("TT", "HỌ ĐỆM", "TÊN"), (1, "NGUYỄN VĂN", "MẬT")),
    "a plan to keep secrets": lambda: sheet(("KẾ HOẠCH BẢO VỆ BÍ MẬT NHÀ NƯỚC",), HEADS, TASK, name="Bảo mật"),
}


@pytest.mark.parametrize("where", SECRET_SHEETS)
def test_a_sheet_is_marked_by(where):
    assert look(SECRET_SHEETS[where]()).stamp


@pytest.mark.parametrize("what", PLAIN_SHEETS)
def test_a_sheet_is_not_marked_by(what):
    assert look(PLAIN_SHEETS[what]()) == Inspection()


PICTURED = {
    "PDF": lambda png: pdf(body_page(), body_page().picture(Image.open(io.BytesIO(png)), LEFT, 190, 170, 240)),
    "DOCX": lambda png: docx(paragraph("Nội dung"), entries={"word/media/image1.png": png}),
    "DOC": lambda png: doc("Nội dung\r", data=struct.pack("<HHI17x", 0x6E00, 0xF01E, len(png) + 17) + png),
    "RTF": lambda png: rb"{\rtf1 Noi dung{\pict\pngblip\picw10 " + png.hex().encode() + b"}}",
    "HTML": lambda png: b'<p>Noi dung</p><img src="data:image/png;base64,' + base64.b64encode(png) + b'">',
    "TIFF": lambda png: saved(
        Image.new("RGB", (300, 300), "white"), "TIFF", save_all=True, append_images=[Image.open(io.BytesIO(png))]
    ),
}


@needs_ocr
@pytest.mark.parametrize("format", PICTURED)
def test_a_picture_of_a_stamp_is_found_in(format):
    assert look(PICTURED[format](saved(stamp("TỐI MẬT", 7)))).stamp.mark == "tối mật"


@needs_ocr
def test_a_stamp_that_is_drawn_as_outlines_is_found():
    page = body_page()
    strokes = [
        [(0, 0), (0, 14), (7, 0), (14, 14), (14, 0)],
        [(18, 0), (24, 14), (30, 0), (28, 4), (20, 4)],
        [(31, 14), (43, 14), (37, 14), (37, 0)],
    ]
    paths = " ".join(f"{x} {y} {'l' if step else 'm'}" for points in strokes for step, (x, y) in enumerate(points))
    page.content.append(f"q 1 0 0 RG 2 w 1 j 0.98 0.2 -0.2 0.98 90 700 cm -8 -8 59 32 re S {paths} S Q")
    assert look(pdf(page)).stamp == Stamp("mật", "tệp", 0)


@needs_ocr
def test_print_on_a_scan_is_no_stamp():
    name = paper(())
    for row, line in enumerate(["BỆNH VIỆN", "HỘI GAN", "MẬT"]):
        ImageDraw.Draw(name).text((300, 80 + 36 * row), line, "black", font(), "ms")
    samples = paper(())
    for row, mark in enumerate(["TUYỆT MẬT", "TỐI MẬT", "MẬT"]):
        samples = pressed(stamp(mark, ink=BLACK), (200, 130 * row + 20), samples)
    assert [look(saved(page)) for page in (name, samples)] == [Inspection(), Inspection()]


def test_files_inside_files_are_opened_and_the_way_is_named():
    word = docx(paragraph("Nội dung"), entries={"word/embeddings/o.bin": dragged_in(b"a.txt", letter(mark="MẬT"))})
    archive = zipped({"thư mục/b.zip": zipped({"c.pdf": with_attachment("d.docx", word)})})
    assert look(mail(gói=archive)).stamp == Stamp("mật", "tệp › gói › b.zip › c.pdf › d.docx › o.bin › a.txt")


def test_what_cannot_be_opened_is_named_with_its_cause():
    files = {
        "a.rar": b"Rar!\x1a\x07",
        "b.docx": compound_file({"EncryptedPackage": b"x"}),
        "c.dwg": bytes(range(256)),
        "d.pdf": pdf(body_page())[:200],
        "e.txt": letter(),
    }
    unseen = look(zipped(files)).unseen
    assert [each.name for each in unseen] == ["tệp › a.rar", "tệp › b.docx", "tệp › c.dwg", "tệp › d.pdf"]
    for each, cause in zip(unseen, ["tệp nén", "mật khẩu", "định dạng", "bị hỏng"], strict=True):
        assert cause in each.cause
    assert look(zipped(files | {"f.txt": letter(mark="MẬT")})).stamp.name == "tệp › f.txt"


def test_a_likely_stamp_is_not_passed_without_tesseract(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("ProgramFiles", raising=False)
    [unseen] = look(saved(stamp())).unseen
    assert "Tesseract" in unseen.cause


def test_endless_nesting_is_refused():
    data = letter()
    for _ in range(limits.NESTING + 2):
        data = zipped({"a.zip": data})
    [unseen] = look(data).unseen
    assert "lồng nhau" in unseen.cause


def test_a_reading_process_inspects_and_tells_its_progress():
    told = []
    with Readers(1) as readers:
        found = inspect(readers, TYPED["a later page"](), "a.pdf", lambda *pages: told.append(pages))
    assert (found.stamp, told) == (Stamp("mật", "a.pdf", 2), [(0, 3), (1, 3), (2, 3)])
