import base64
from struct import pack

import pytest
from PIL import Image

from nlp.document import UnreadableFile
from nlp.facts.header.header import read_header
from nlp.reading.read import read
from tests.nlp.reading.binary_doc import doc
from tests.nlp.reading.office_files import docx, lines, odt_markup, paragraph, table
from tests.nlp.reading.scans import TEXT, needs_ocr, paper, saved

PAGE = 450, 640  # points
BEFORE, AFTER = "Gửi kèm bản quét:", "Hết."


def drawing(size=PAGE):
    extent = f'<ext cx="{size[0] * 12700}" cy="{size[1] * 12700}"/>'
    picture = f'<pic><blipFill><blip r:embed="scan"/></blipFill><spPr><xfrm>{extent}</xfrm></spPr></pic>'
    return paragraph(f"<w:r><w:drawing>{picture}</w:drawing></w:r>")


def word_file(picture, *body):
    related = '<Relationship Id="scan" Type="x/image" Target="media/scan"/>'
    return docx(*body, relationships=related, entries={"word/media/scan": picture})


def in_docx(picture, size=PAGE):
    return word_file(picture, paragraph(BEFORE), drawing(size), paragraph(AFTER))


def in_old_docx(picture):
    shape = '<v:shape style="position:absolute;width:16cm;height:640pt"><v:imagedata r:id="scan"/></v:shape>'
    return word_file(picture, paragraph(BEFORE, f"<w:r><w:pict>{shape}</w:pict></w:r>"), paragraph(AFTER))


def in_doc(picture):
    stored = pack("<I24x4H32x", 68 + len(picture), 9000, 12800, 1000, 1000) + picture
    return doc(f"{BEFORE}\r", ("\x01", pack("<HI", 0x6A03, 0)), f"\r{AFTER}\r", data=stored)


def in_rtf(picture):
    before, after = ("".join(f"\\u{ord(letter)}?" for letter in text) for text in (BEFORE, AFTER))
    shown = rf"{{\pict\picwgoal9000\pichgoal12800\pngblip {picture.hex()}}}"
    return rf"{{\rtf1 {before}\par{{\*\shppict{shown}}}{{\nonshppict{shown}}}\par {after}}}".encode()


def in_odt(picture):
    image = f"<draw:image><office:binary-data>{base64.b64encode(picture).decode()}</office:binary-data></draw:image>"
    frame = f'<draw:frame draw:width="16cm" draw:height="22.5cm">{image}</draw:frame>'
    return odt_markup(f"<text:p>{BEFORE}{frame}</text:p><text:p>{AFTER}</text:p>").encode()


def in_html(picture):
    image = f'<img width="600" height="850" src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
    return f"<p>{BEFORE}</p>{image}<p>{AFTER}</p>".encode()


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setenv("PATH", "")


@needs_ocr
def test_a_pasted_scan_is_read_in_its_place():
    steps = []
    document = read(in_docx(saved(paper())), progress=lambda *step: steps.append(step))
    assert lines(document) == [BEFORE, TEXT, AFTER]
    assert (document.ocr_pages, document.unread_pages, steps) == ((1,), (), [(1, 1)])


@needs_ocr
def test_a_pasted_scan_is_asked_about_only_where_it_was_not_read():
    scan = saved(paper(["Số: 125/STC-QLG", "V/v báo cáo giá thị trường"]))
    header = read_header(read(word_file(scan, table([drawing()]))))
    assert header.number.text == "125/STC-QLG"
    assert header.doubtful == ("issued",)


@pytest.mark.parametrize("pasted", [in_docx, in_old_docx, in_doc, in_rtf, in_odt, in_html])
def test_a_pasted_scan_that_cannot_be_read_is_reported_with_the_cure(pasted, without_ocr):
    document = read(pasted(saved(paper())))
    assert (lines(document), document.unread_pages) == ([BEFORE, AFTER], (1,))
    assert "Tesseract" in document.warnings[0]


def test_a_file_with_nothing_but_an_unread_scan_is_refused_with_the_cure(without_ocr):
    with pytest.raises(UnreadableFile, match="Tesseract"):
        read(word_file(saved(paper()), drawing()))


def test_a_page_in_a_vector_format_or_outside_the_file_is_reported():
    linked = f'<p>{BEFORE}</p><img width="600" height="850" src="trang1.png">'.encode()
    assert read(in_docx(b"a metafile")).unread_pages == read(linked).unread_pages == (1,)


def test_seals_charts_and_photographs_are_no_pages(without_ocr):
    photograph = saved(Image.linear_gradient("L"))
    for data in (in_docx(saved(paper()), (220, 130)), in_docx(b"a metafile", (450, 250)), in_docx(photograph)):
        document = read(data)
        assert (lines(document), document.unread_pages) == ([BEFORE, AFTER], ())
