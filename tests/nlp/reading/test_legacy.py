import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.reading.legacy import repair
from tests.nlp.reading.old_fonts import tcvn3, vni

OPENING = "Căn cứ Nghị định số 12/NĐ-CP"
WORDS = "có là ở ý đã thị kỹ hẳn sẵn như trường quyền Đắk Lắk hoà hòa khuỷu nghĩa chỉ tỵ mẹ xã phí thuế HĐND".split()  # noqa: SIM905


@pytest.mark.parametrize("font", [tcvn3, vni])
@given(words=st.lists(st.sampled_from(WORDS)))
def test_a_line_comes_back_from_either_font(font, words):
    line = " ".join([OPENING, *words])
    assert repair([font(line)]) == [line]


@given(words=st.lists(st.sampled_from([*WORDS, "5 µm", "§ 3", "©", "3×4", "½", "José", "Ðiều", "Müller"])))
def test_unicode_is_left_alone(words):
    assert repair([" ".join(words)]) == [" ".join(words)]


def test_one_file_and_one_line_may_mix_encodings():
    texts = [f"Sở Tài chính đã có {tcvn3('văn bản trả lời')}", vni("Uỷ ban nhân dân tỉnh có ý kiến"), "Cấp xã có hồ sơ"]
    assert repair(texts) == ["Sở Tài chính đã có văn bản trả lời", "Uỷ ban nhân dân tỉnh có ý kiến", "Cấp xã có hồ sơ"]


def test_a_short_cell_follows_the_text_around_it():
    assert repair([tcvn3(OPENING), tcvn3("Có")]) == [OPENING, "Có"]


def test_tcvn3_gets_the_capitals_that_it_cannot_spell():
    texts = ["CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM", "Gửi Ủy ban nhân dân theo ủy quyền"]
    assert repair([tcvn3(text) for text in texts]) == texts
