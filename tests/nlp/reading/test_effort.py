import pytest
from PIL import Image

from nlp.reading.effort import scanned_pages
from nlp.reading.pdf import read as pdf_reading
from nlp.reading.read import read
from tests.nlp.reading.office_files import docx, paragraph
from tests.nlp.reading.pdf_files import LEFT, Page, pdf
from tests.nlp.reading.scans import saved

WHITE = Image.new("L", (40, 60), "white")


def typed(number=1):
    return Page().text(LEFT, 200, f"Mục {number}.")


@pytest.mark.parametrize(
    ("data", "count"),
    [
        (pdf(typed(), Page(), typed().picture(WHITE, 300, 600, 420, 720)), 0),  # a blank page and a seal
        (pdf(typed(), Page().picture(WHITE), Page().picture(WHITE)), 2),
        (saved(WHITE, "TIFF", save_all=True, append_images=[WHITE, WHITE]), 3),
        (docx(paragraph("Số 1")), 0),
        (b"%PDF-1.7 hong", 0),
    ],
    ids=["digital", "scanned", "tiff", "docx", "broken"],
)
def test_only_pages_that_are_pictures_count(data, count):
    assert scanned_pages(data) == count


def test_showing_the_first_page_early_reads_no_page_twice(monkeypatch):
    data, loaded, openings = pdf(typed(1), typed(2)), [], []
    whole, read_page = read(data), pdf_reading.read_page
    monkeypatch.setattr(pdf_reading, "read_page", lambda file, index: loaded.append(index) or read_page(file, index))

    assert read(data, first_page=openings.append) == whole
    assert ([each.text for each in openings], loaded) == (["Mục 1."], [0, 1])
