from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.assembly import tidy
from nlp.tagging.words import segment, spelled_for_model
from nlp.text.sentences import sentences

PIECES = ["Ủy", "ban", "nhân", "dân", "hồ", "sơ", "61/2018/NĐ-CP.", "a_b", "___", "....", "“", "😀", "m²", "TP.", "\n"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map(" ".join)


def test_sentences_end_at_lines_and_full_stops_but_not_at_abbreviations_or_item_numbers():
    text = "1. Nộp tại UBND TP. Huế. Sau đó chờ; khi có giấy thì đến.\nKT. Chủ tịch"
    assert [text[start:end] for start, end in sentences(text)] == [
        "1. Nộp tại UBND TP. Huế.",
        "Sau đó chờ; khi có giấy thì đến.",
        "KT. Chủ tịch",
    ]


@given(texts)
def test_sentences_leave_out_nothing_but_white_space(text):
    assert "".join("".join(text[start:end] for start, end in sentences(text)).split()) == "".join(text.split())


def test_pyvi_joins_syllables_and_is_not_misled_by_underscores_in_the_text():
    assert [word.text for word in segment("Nộp hồ sơ mau_01 cho doanh nghiệp.", "pyvi")] == [
        *("Nộp", "hồ_sơ", "mau", "_", "01", "cho", "doanh_nghiệp", ".")
    ]


@pytest.mark.parametrize("segmenter", ["syllables", "pyvi"])
@given(text=texts.map(tidy))
def test_words_point_at_their_own_letters_and_cover_the_sentence(segmenter, text):
    words = segment(text, segmenter)
    assert all(before.end <= after.start for before, after in pairwise(words))
    assert all(text[start:end].replace(" ", "_") == word for start, end, word in words)
    assert "".join(text[start:end] for start, end, _ in words).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("word", "shown"),
    [
        *(("HÒA", "hoà"), ("Ủy_ban", "Uỷ_ban"), ("……..", "..."), ("_", "_")),
        *(("ĐẮK_LẮK", "đắk_lắk"), ("KRÔNG", "krông"), ("QUYT", "quyt")),
        *((acronym, acronym) for acronym in ("UBND", "NĐ", "BYT", "SYT", "BCHTƯ", "TAND")),
    ],
)
def test_the_model_sees_one_spelling(word, shown):
    assert spelled_for_model(word) == shown
