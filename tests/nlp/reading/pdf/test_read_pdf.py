import io

import pytest
from PIL import Image
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.pdf_utils.writer import copy_into_new_writer

from nlp.document import UnreadableFile
from nlp.reading import limits
from nlp.reading.pdf.pictures import page_picture, page_sizes
from nlp.reading.pdf.read import read_pdf
from tests.nlp.reading.pdf_files import LEFT, Page, pdf


def numbered(count):
    return pdf(*(Page().text(LEFT, 200, f"Mục {number}.") for number in range(1, count + 1)))


def encrypted(password):
    writer, file = copy_into_new_writer(PdfFileReader(io.BytesIO(numbered(1)))), io.BytesIO()
    writer.encrypt("owner", password)
    writer.write(file)
    return file.getvalue()


def test_some_pages_are_read_with_progress_and_the_whole_count():
    steps = []
    document = read_pdf(numbered(3), lambda *step: steps.append(step), range(1, 9))
    assert (document.text, document.page_count, steps) == ("Mục 2.\nMục 3.", 3, [(1, 2), (2, 2)])
    assert [block.page for block in document.blocks] == [1, 2]


def test_empty_page_is_not_called_unread():
    document = read_pdf(pdf(Page().text(LEFT, 200, "Mục 1."), Page()))
    assert (document.unread_pages, document.ocr_pages, document.warnings) == ((), (), ())


def test_damaged_page_is_named_and_the_others_are_read():
    document = read_pdf(numbered(2).replace(b"/Count 2", b"/Count 3"))
    assert (document.text, document.unread_pages) == ("Mục 1.\nMục 2.", (2,))
    assert "trang 3" in document.warnings[0]


def test_password_is_named_as_the_cause():
    with pytest.raises(UnreadableFile, match="mật khẩu"):
        read_pdf(encrypted("secret"))


def test_file_that_only_forbids_editing_is_read():
    assert read_pdf(encrypted("")).text == "Mục 1."


def test_cut_file_is_called_damaged():
    with pytest.raises(UnreadableFile, match="hỏng"):
        read_pdf(numbered(1)[:200])


@pytest.mark.parametrize("limit", ["PAGES", "PIXELS", "CHARACTERS"])
def test_file_past_a_limit_is_refused(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 1)
    page = Page().text(LEFT, 200, "Mục 1.").picture(Image.new("L", (9, 9)), 10, 10, 20, 20)
    with pytest.raises(UnreadableFile, match="giới hạn"):
        read_pdf(pdf(page, page))


def test_picture_of_a_page_is_turned_as_displayed():
    data = pdf(Page(rotate=90).picture(Image.new("RGB", (1, 1), "red"), 0, 0, 100, 100))
    picture = page_picture(data, "pdf", 0, 421)
    image = Image.frombytes("RGB", (picture.width, picture.height), picture.rgb)
    assert page_sizes(data, "pdf") == [(842, 595)]
    assert (image.width, image.getpixel((410, 10)), image.getpixel((10, 10))) == (421, (255, 0, 0), (255, 255, 255))
