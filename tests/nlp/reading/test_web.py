from email.message import EmailMessage

import pytest

from nlp.reading.read import read
from tests.nlp.reading.office_files import cells, lines


def test_a_saved_page_gives_the_procedure_without_the_sites_frame():
    page = """<!DOCTYPE html><html><head><title>Cổng</title><style>p {}</style><script>var a = "Sở Y tế"</script></head>
    <body><div class="header"><a href="/">Trang chủ</a></div><nav>Bộ Công an</nav>
    <h1>Cấp   bản
    sao</h1><div class="key">Cơ quan thực hiện</div><div>Sở <b>Tư</b>&nbsp;pháp<!-- cũ --></div>
    <p style="display: none">Ẩn</p><ol start="2"><li><p>Nộp</p><li>Nhận<br>Ký tên</ol>
    <footer>Văn phòng Chính phủ <a href="/">Liên hệ</a></footer></body></html>"""

    document = read(page.encode())

    assert lines(document) == ["Cấp bản sao", "Cơ quan thực hiện", "Sở Tư pháp", "2. Nộp", "3. Nhận", "Ký tên"]
    assert (document.format, document.blocks[0].kind) == ("html", "heading")


def test_tables_keep_their_spans_and_caption():
    page = b"<table><caption>T</caption><tr><th rowspan=2>A<th colspan=2>B"
    page += b"<tbody><tr><td>C<td><table><tr><td>D</table></table>"
    document = read(page)
    assert lines(document) == ["T", "A", "B", "C", "D"]
    assert cells(document) == [
        ("A", (0, 0, 0, 2, 1)),
        ("B", (0, 0, 1, 1, 2)),
        ("C", (0, 1, 1, 1, 1)),
        ("D", (1, 0, 0, 1, 1)),
    ]


@pytest.mark.parametrize(
    ("declared", "encoding"), [("windows-1252", "cp1252"), ("unicode", "utf-16"), ("utf-8", "utf-8-sig")]
)
def test_words_html_is_read_in_any_encoding(declared, encoding):
    page = (
        f'<html xmlns:o="o"><head><meta http-equiv=Content-Type content="text/html; charset={declared}"></head><body>'
        "<p><![if !supportLists]>1. <![endif]>Sở Tài chính<o:p></o:p></p></body></html>"
    )
    assert read(page.encode(encoding, "xmlcharrefreplace")).text == "1. Sở Tài chính"


def test_text_after_a_stray_closing_tag_is_kept():
    assert lines(read("<html><body><p>Một</p></body></html><p>Hai</p>".encode())) == ["Một", "Hai"]


def test_a_single_file_web_page_is_read():
    message = EmailMessage()
    message.set_content("<p>Sở Tài chính</p>", subtype="html", cte="quoted-printable")
    message.add_related(b"picture", "image", "png")
    assert read(message.as_bytes()).text == "Sở Tài chính"


def test_a_page_in_windows_1258_needs_no_charset():
    typed = "<html><p>Pho\u0300ng Tư pha\u0301p đê\u0300 nghi\u0323 ca\u0301c đơn vi\u0323 &amp; xa\u0303</p>"
    assert read(typed.encode("cp1258")).text == "Phòng Tư pháp đề nghị các đơn vị & xã"
