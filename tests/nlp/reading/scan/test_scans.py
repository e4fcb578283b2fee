import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageDraw

from nlp.document import UnreadableFile
from nlp.reading import limits
from nlp.reading.pdf.pictures import page_picture, page_sizes
from nlp.reading.pdf.read import read_pdf
from nlp.reading.scan.cleaning import slant
from nlp.reading.scan.read import read_image
from tests.nlp.reading.pdf_files import LEFT, Page, pdf
from tests.nlp.reading.scans import LINES, TEXT, font, needs_ocr, paper, saved


def scanned(image=None):
    return Page(595, 213).picture(image or paper())


@needs_ocr
def test_scan_gives_paragraphs_with_word_boxes():
    document = read_image(saved(paper()))
    box = document.stretches[0].box
    assert (document.text, document.ocr_pages, document.page_count) == (TEXT, (0,), 1)
    assert (box.left * 1400, box.top * 500) == pytest.approx((150, 184), abs=8)
    assert not document.is_doubtful(0, len(TEXT))


@needs_ocr
@pytest.mark.parametrize(("degrees", "corner"), [(-4, (0, 0)), (90, (0, 1)), (180, (1, 1)), (272, (1, 0))])
def test_skewed_or_turned_scan_is_read_with_boxes_where_the_words_are(degrees, corner):
    document = read_image(saved(paper().rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")))
    box = document.stretches[0].box
    assert document.text == TEXT
    assert (round(box.left), round(box.top)) == corner


@pytest.mark.parametrize("edge", [330, 390, 450])
def test_a_scanners_black_edge_does_not_make_a_page_seem_sideways(edge):
    page = Image.new("L", (2480, 3508), "white")
    for line in range(12):
        ImageDraw.Draw(page).text((300, 300 + 80 * line), LINES[0], "black", font(50))
    page.paste("black", (0, page.height - edge, page.width, page.height))
    assert slant(page) == 0


@needs_ocr
def test_text_under_a_red_seal_is_read_and_a_red_mark_of_urgency_too():
    image = Image.new("RGB", (1400, 500), "white")
    for radius in range(30, 130, 18):
        ImageDraw.Draw(image).circle((500, 220), radius, outline=(225, 40, 50), width=6)
    ImageDraw.Draw(image).text((150, 60), "HỎA TỐC", (225, 40, 50), font(40))
    image.paste("black", mask=paper().convert("L").point(lambda value: 255 - value))
    assert read_image(saved(image)).text == f"HỎA TỐC\n{TEXT}"


@needs_ocr
def test_red_words_inside_a_sentence_are_kept():
    image = paper(["Giao cho", LINES[0]])
    ImageDraw.Draw(image).text((150 + font().getlength("Giao cho "), 180), "Sở Nội vụ", (220, 30, 30), font())
    assert read_image(saved(image)).text.startswith("Giao cho Sở Nội vụ")


@needs_ocr
def test_handwritten_number_is_doubtful_and_the_print_beside_it_is_not():
    image = paper(["Số:            /UBND-VP", *LINES])
    scrawl = [
        (215, 185),
        (232, 180),
        (220, 212),
        (240, 196),
        (252, 182),
        (246, 214),
        (268, 200),
        (280, 184),
        (274, 212),
    ]
    ImageDraw.Draw(image).line(scrawl, "navy", 4, "curve")
    document = read_image(saved(image))
    assert document.is_doubtful(0, document.text.index("/UBND"))
    assert not document.is_doubtful(document.text.index("Sở"), document.text.index("báo"))


@needs_ocr
def test_recipients_are_read_beside_a_signer_whose_lines_are_out_of_step():
    image, recipients = paper([]), ["Nơi nhận:", "- Như trên;", "- Sở Tài chính;", "- Sở Nội vụ;", "- Công an tỉnh."]
    ImageDraw.Draw(image).text((150, 150), "\n".join(recipients), "black", font(24), spacing=7)
    ImageDraw.Draw(image).text((850, 150), "KT. GIÁM ĐỐC\nPHÓ GIÁM ĐỐC", "black", font(34), spacing=16)
    assert read_image(saved(image)).text.splitlines() == [*recipients, "KT. GIÁM ĐỐC", "PHÓ GIÁM ĐỐC"]


@needs_ocr
def test_ruled_table_in_a_scan_keeps_its_cells():
    image = paper([])
    draw = ImageDraw.Draw(image)
    for row, texts in enumerate([("Cơ quan thực hiện", "Sở Tài chính"), ("Thời hạn giải quyết", "15 ngày làm việc")]):
        for column, text in enumerate(texts):
            x, y = 150 + 500 * column, 150 + 90 * row
            draw.rectangle((x, y, x + 500, y + 90), outline="black", width=2)
            draw.text((x + 20, y + 25), text, "black", font())
    document = read_image(saved(image))
    assert document.text == "Cơ quan thực hiện\nSở Tài chính\nThời hạn giải quyết\n15 ngày làm việc"
    assert [(block.cell.row, block.cell.column) for block in document.blocks] == [(0, 0), (0, 1), (1, 0), (1, 1)]


@needs_ocr
def test_pages_of_a_tiff_come_in_order_and_a_blank_one_is_not_unread():
    more = [paper([]), paper(["Trân trọng cảm ơn."])]
    document = read_image(saved(paper(), "TIFF", save_all=True, append_images=more))
    assert (document.text, document.unread_pages) == (f"{TEXT}\nTrân trọng cảm ơn.", ())
    assert [block.page for block in document.blocks] == [0, 2]


@needs_ocr
@pytest.mark.parametrize("mark", [(70, 300, 115, 345), (500, 130, 740, 370)], ids=["hole", "seal"])
def test_back_of_a_sheet_with_print_showing_through_is_no_warning(mark):
    back = Image.blend(paper([]), paper().transpose(Image.Transpose.FLIP_LEFT_RIGHT), 0.25)
    ImageDraw.Draw(back).ellipse(mark, outline="black", width=22)
    document = read_image(saved(paper(), "TIFF", save_all=True, append_images=[back]))
    assert (document.text, document.unread_pages, document.warnings) == (TEXT, (), ())


@needs_ocr
@pytest.mark.parametrize(
    ("layer", "hidden"),
    [("6ӣ 7jL FKtQK EiR FiR NӃW TXҧ WKӵF KLӋQ", False), ("So Tai chinh bao cao theo 67/2018/ND-CP", True)],
)
def test_garbage_layer_and_a_scanners_own_are_replaced_by_ocr(layer, hidden):
    assert read_pdf(pdf(Page(595, 213).text(LEFT, 90, layer, hidden=hidden).picture(paper()))).text == TEXT


@needs_ocr
def test_signature_field_on_a_scan_is_taken_exactly():
    page = scanned(paper(["Số:            /UBND-VP", *LINES])).field(92, 88, "575")
    document = read_pdf(pdf(page))
    assert document.text == f"Số: 575/UBND-VP\n{TEXT}"
    assert not document.is_doubtful(4, 7)


@needs_ocr
def test_picture_without_legible_text_is_an_unread_page():
    image = paper([])
    ImageDraw.Draw(image).polygon([(300, 100), (900, 150), (500, 400)], "black")
    document = read_pdf(pdf(Page().text(LEFT, 200, "Mục 1."), scanned(image).text(LEFT, 20, "Bản sao")))
    assert (document.text, document.unread_pages) == ("Mục 1.\nBản sao", (1,))


def test_without_tesseract_the_unread_pages_and_the_cure_are_named(monkeypatch):
    data = pdf(Page().text(LEFT, 200, "Mục 1."), scanned(), scanned())
    for variable in ("PATH", "ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, "")
    document = read_pdf(data)
    assert (document.text, document.unread_pages) == ("Mục 1.", (1, 2))
    assert "trang 2–3" in document.warnings[0]
    assert "tesseract-ocr-vie" in document.warnings[0]


@needs_ocr
def test_without_vietnamese_data_a_scan_is_refused_with_the_cure(monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    with pytest.raises(UnreadableFile, match=r"vie\.traineddata"):
        read_image(saved(paper()))


@needs_ocr
def test_a_build_reads_with_its_own_tesseract_and_data_from_a_vietnamese_folder(monkeypatch, tmp_path):
    system, own = Path(shutil.which("tesseract")), tmp_path / "Văn Thư" / "tesseract"
    listing = subprocess.run([system, "--list-langs"], capture_output=True, text=True, check=True).stdout
    own.mkdir(parents=True)
    (own / system.name).symlink_to(system)
    (own / "tessdata").symlink_to(listing.split('"')[1])
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(own.with_name("vanthu")))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    assert "Sở Tài chính" in read_image(saved(paper())).text


def shown(data):
    picture = page_picture(data, "image", 0, 40)
    return Image.frombytes("RGB", (picture.width, picture.height), picture.rgb)


@pytest.mark.parametrize("format", ["JPEG", "TIFF", "PNG"])
def test_photograph_is_turned_as_its_exif_says(format):
    image, exif = Image.new("L", (80, 40), "white"), Image.Exif()
    image.paste(0, (0, 0, 20, 20))
    exif[ExifTags.Base.Orientation] = 6
    data = saved(image, format, exif=exif)
    assert page_sizes(data, "image") == [(595, 1190)]
    assert shown(data).size == (40, 80)
    assert shown(data).getpixel((35, 5)) < (30, 30, 30)


def test_clear_background_is_paper_and_sixteen_bits_keep_their_grey():
    assert shown(saved(Image.new("RGBA", (40, 40)))).getpixel((5, 5)) == (255, 255, 255)
    assert shown(saved(Image.new("I;16", (40, 40), 0x4000))).getpixel((5, 5)) == (64, 64, 64)


def test_fax_is_stretched_to_square_pixels():
    assert shown(saved(Image.new("1", (40, 30)), "TIFF", dpi=(200, 100))).size == (40, 60)


def test_picture_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 100)
    with pytest.raises(UnreadableFile, match="điểm ảnh"):
        read_image(saved(Image.new("L", (40, 40))))


def test_cut_picture_is_called_damaged():
    with pytest.raises(UnreadableFile, match="hỏng"):
        read_image(saved(Image.effect_noise((200, 200), 50))[:2000])
