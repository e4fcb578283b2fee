from hypothesis import given
from hypothesis import strategies as st

from nlp.assembly import tidy
from nlp.reading.read import read
from tests.nlp.reading.office_files import cells, lines

FONTS = r"{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset163 Arial (Vietnamese);}"
FONTS += r"{\f2{\*\panose 02}.VnTimeH;}{\f3\fcharset2 Symbol;}}"


def rtf(body):
    return read((r"{\rtf1\ansi\ansicpg1252\deff0" + FONTS + r"{\info{\title Other}}" + body + "}").encode())


@given(st.text("aăâđêôơưếộỞỦ{}\\😀 1", min_size=1).filter(str.strip))
def test_unicode_escapes_give_the_text_without_their_fallbacks(text):
    units = memoryview(text.encode("utf-16-le")).cast("h")
    assert rtf("".join(rf"\u{unit}\'3f" for unit in units)).text == tidy(text)


def test_bytes_are_read_in_the_code_page_of_their_font():
    assert rtf(r"{\f1 \'d0\'fd\'f5\'f2c} ph\'e9p").text == "Được phép"


def test_tcvn3_keeps_its_optional_hyphen_as_a_letter():
    assert rtf(r"{\f2 b\'e9 tr\-\'ebng b\'e9 t\'b5i ch\'ddnh}").text == "BỘ TRƯỞNG BỘ TÀI CHÍNH"


def test_what_is_not_shown_is_left_out():
    body = r"Giao {\deleted A\par}{\v B}{\*\unknown C}{\pict\bin3 }}}}{\field{\*\fldinst HYPERLINK x}{\fldrslt UBND}}."
    assert rtf(body).text == "Giao UBND."


def test_numbers_boxes_notes_and_the_header_find_their_places():
    body = (
        r"{\header 2\par MAT\par}{\footer Chan trang}{\listtext 1.\tab}Mot{\footnote\chftn Ghi chu}"
        r"{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt KHAN\par}}{\shprslt KHAN}} hai.\par{\pntext\f3\'b7\tab}Ba\par"
    )
    assert lines(rtf(body)) == ["MAT", "1. Mot hai.", "KHAN", "- Ba", "Ghi chu"]


def test_tables_keep_merged_and_nested_cells():
    body = (
        r"\trowd\clvmgf\cellx10\cellx20\pard\intbl A\cell B\cell\row"
        r"\trowd\clvmrg\cellx10\cellx20\pard\intbl\cell\pard\intbl\itap2 C\nestcell"
        r"{\*\nesttableprops\trowd\cellx5\nestrow}{\nonesttables\par}\pard\intbl D\cell\row\pard E\par"
    )
    assert cells(rtf(body)) == [
        ("A", (0, 0, 0, 2, 1)),
        ("B", (0, 0, 1, 1, 1)),
        ("C", (1, 0, 0, 1, 1)),
        ("D", (0, 1, 1, 1, 1)),
    ]


def test_a_western_font_keeps_its_code_page_in_a_vietnamese_file():
    body = r"Ph\'f2ng {\f1 t\'fd ph\'e1p}"
    assert read((r"{\rtf1\ansi\ansicpg1258\deff0" + FONTS + body + "}").encode()).text == "Phòng tư pháp"


def test_a_font_with_no_charset_has_the_code_page_of_the_file():
    assert read(rb"{\rtf1\ansi\ansicpg1258{\fonttbl{\f0 Arial;}}\f0 t\'fd ph\'e1p}").text == "tư pháp"


def test_the_code_pages_of_a_mac_are_read():
    for head in (rb"\mac", rb"\mac\ansicpg10000", rb"\ansi\ansicpg1252{\fonttbl\f0\fcharset77 Times;}\f0"):
        assert read(rb"{\rtf1" + head + rb" Ph\'98ng C\'99ng ch\'92nh}").text == "Phòng Công chính"
