import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.document import Box
from nlp.reading.layout.sheet import Word
from nlp.reading.scan.accents import mend_accents
from nlp.reading.scan.slips import mended
from nlp.text.spelling import unaccented


def line(text):
    """A tilde marks a doubtful word."""
    words = [
        Word(word.lstrip("~"), 40 * index, 40 * index + 36, 100, 12, Box(0, 0, 0, 1, 1), doubtful=word[0] == "~")
        for index, word in enumerate(text.split())
    ]
    return " ".join("~" * word.doubtful + word.text for word in mended(words))


@pytest.mark.parametrize(
    ("read", "right"),
    [
        ("cơ cấu tô chức của Chính phú", "cơ cấu tổ chức của Chính phủ"),
        ("QUYÉT ĐỊNH", "QUYẾT ĐỊNH"),
        ("Bộ Giáo đục và Đào tạo", "Bộ Giáo dục và Đào tạo"),
        ("ngày22 tháng 02năm 2025", "ngày 22 tháng 02 năm 2025"),
        ("ngày 3l tháng l2 năm 2O20", "ngày ~31 tháng ~12 năm ~2020"),
        ("số 154/2020ND-CP' của CHÍNHPHỦ", "số 154/2020/NĐ-CP của CHÍNH PHỦ"),
        ("~ˆ Sở Tài chính ~| ~ï", "Sở Tài chính"),
        ("Só: 12/TB-UBND ngay 17 tháng 3", "Số: 12/TB-UBND ngày 17 tháng 3"),
        ("~ngàyä30 tháng 4", "~ngày ~30 tháng 4"),
        ("~Vw báo cáo giá", "V/v báo cáo giá"),
        ("~(6e ~v2 ~#", ""),
        ("ngày 2Š tháng 3", "ngày ~2Š tháng 3"),
    ],
)
def test_slips_are_mended(read, right):
    assert line(read) == right


@pytest.mark.parametrize(
    "text", ["xe ô tô chở hàng", "ông Lê Văn Tính", "xã Chiềng Cọ", "Số: ~†# /UBND-VP", "Chương II"]
)
def test_right_text_and_handwriting_are_left_alone(text):
    assert line(text) == text


@given(st.lists(st.sampled_from(["tô", "chức", "HOÀ", "(Uy", "ban,", "12", "—", "phú.", "x²", "İ", "ß"]), max_size=12))
def test_only_accents_ever_change(words):
    assert list(map(unaccented, mend_accents(words))) == list(map(unaccented, words))
