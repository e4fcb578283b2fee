from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from routing_rules.office.subjects import Lexicon, table, title_subject


@pytest.mark.parametrize(
    ("title", "subject"),
    [
        ("phòng cháy, chữa cháy tại chung cư", "fire"),
        ("phòng cháy, chữa cháy rừng mùa khô", "forestry"),
        ("THUỶ LỢI NỘI ĐỒNG", "disasters"),
        ("quan ly dat dai", "land"),
        ("kiểm soát TTHC năm 2026", "procedures"),
        ("đẩy nhanh GPMB", "land"),
        ("hồ sơ được thuê để làm", None),
        ("đăng ký thuê hội trường", None),
        ("làm việc trên môi trường mạng", None),
    ],
)
def test_a_title_has_the_subject_of_its_longest_phrases(title, subject):
    assert title_subject(title, Lexicon.bundled()) == subject


def test_no_phrase_stands_for_two_subjects():
    phrases = Counter(
        phrase
        for row in table("subjects")
        for column in ("phrases", "weak_phrases")
        for phrase in row[column].split("|")
    )
    assert [phrase for phrase, count in phrases.items() if phrase and count > 1] == []


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["đất", "đai", "Y", "TẾ", "😀", ",", "\n", "nhà", "ở", "."]), max_size=20))
def test_hits_lie_in_order_inside_the_text(words):
    text, end = " ".join(words), 0
    for hit in Lexicon.bundled().hits(text):
        assert end <= hit.start < hit.end <= len(text)
        assert text[hit.start].isalpha()
        end = hit.end
