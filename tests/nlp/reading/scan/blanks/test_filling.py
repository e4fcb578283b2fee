from datetime import date

import pytest
from PIL import Image, ImageDraw

from nlp.facts.header.header import read_header
from nlp.reading.pdf.read import read_pdf
from nlp.reading.scan.blanks.cited import with_cited_checked
from nlp.reading.scan.read import read_image
from nlp.reading.scan.tesseract import Reading
from tests.nlp.reading.pdf_files import headed, pdf
from tests.nlp.reading.scans import font, needs_ocr, saved

# As a clerk writes them, in a box of 20 by 34 pixels: a 1 like a tent, a 7 with a bar, an open 4.
STROKES = {
    "1": [[(0, 28), (9, 14), (15, 0), (15, 18), (17, 33)]],
    "2": [[(3, 8), (9, 1), (16, 3), (16, 12), (1, 32), (10, 30), (20, 32)]],
    "4": [[(10, 0), (1, 21), (20, 20)], [(16, 9), (13, 34)]],
    "7": [[(2, 4), (18, 1), (9, 34)], [(4, 19), (20, 17)]],
}


def write(image, x, y, digits, ink="navy"):
    for index, digit in enumerate(digits):
        for stroke in STROKES[digit]:
            ImageDraw.Draw(image).line([(x + 24 * index + dx, y + dy) for dx, dy in stroke], ink, 3, "curve")
    return image


def letterhead(number="Số:            /QĐ-UBND"):
    image = Image.new("RGB", (1650, 480), "white")
    for place, text in (
        ((170, 60), "ỦY BAN NHÂN DÂN"),
        ((200, 100), "TỈNH LÀO CAI"),
        ((170, 180), number),
        ((850, 60), "Độc lập - Tự do - Hạnh phúc"),
        ((820, 180), "Lào Cai, ngày"),
        ((1110, 180), "tháng"),
        ((1260, 180), "năm 2026"),
        ((700, 300), "QUYẾT ĐỊNH"),
    ):
        ImageDraw.Draw(image).text(place, text, "black", font())
    return write(image, 1215, 176, "7")


@needs_ocr
@pytest.mark.parametrize("ink", ["navy", "red"])
def test_handwritten_number_and_date_are_read_without_doubt_and_an_arrival_stamps_are_not(ink):
    image = write(write(letterhead(), 228, 176, "1417", ink), 1050, 176, "21")
    ImageDraw.Draw(image).multiline_text((60, 320), "ĐẾN\nSố: 902\nNgày: 23/7/2026", "black", font(26), spacing=12)
    header = read_header(read_image(saved(image)))
    assert (header.number.text, header.issued) == ("1417/QĐ-UBND", date(2026, 7, 21))
    assert not {"number", "issued"} & set(header.doubtful)


@needs_ocr
def test_empty_blanks_keep_their_printed_parts_and_are_doubtful():
    header = read_header(read_image(saved(letterhead("Số:            -TB/TU"))))
    assert (header.number.text, header.issued, header.dated.text) == ("…-TB/TU", None, "…/07/2026")
    assert {"number", "issued"} <= set(header.doubtful)


def test_number_that_is_a_picture_in_a_text_pdf_is_read():
    picture = Image.new("RGB", (120, 60), "white")
    ImageDraw.Draw(picture).text((10, 8), "806", "black", font(40))
    page = headed("Số:       /UBND-VP").picture(picture, 118, 100, 152, 117)
    header = read_header(read_pdf(pdf(page)))
    assert (header.number.text, header.doubtful) == ("806/UBND-VP", ())


@pytest.mark.parametrize(
    ("read", "doubtful"), [("63/2018/NĐ-CP,", False), ("68/2018/NĐ-CP,", True), ("63/2018/NĐ-CF,", True)]
)
def test_cited_number_that_tesseract_was_sure_of_and_misread_is_mended_and_marked(read, doubtful):
    page = Image.new("L", (600, 120), 255)
    ImageDraw.Draw(page).text((40, 80), "63/2018/NĐ-CP,", 0, font(50), "ls")
    word = Reading(read, 96, 40, 40, 40 + font(50).getlength("63/2018/NĐ-CP,"), 90, 80, 50)
    [checked] = with_cited_checked(page, [word])
    assert (checked.text, checked.doubtful) == ("63/2018/NĐ-CP,", doubtful)
