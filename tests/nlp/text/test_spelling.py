import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.text.spelling import fold, unaccented, with_late_tone


@pytest.mark.parametrize(
    ("early", "late"),
    [("hòa", "hoà"), ("Ủy", "Uỷ"), ("KHỎE", "KHOẺ"), ("quý", "quý"), ("hoàn", "hoàn"), ("của", "của")],
)
def test_both_tone_placements_become_one(early, late):
    assert with_late_tone(early) == with_late_tone(late) == late


def test_a_key_ignores_case_accents_marks_and_composition():
    assert fold(unicodedata.normalize("NFD", "Sở TN&MT  Ðắk Lắk")) == "so tn mt dak lak"


@given(st.text())
def test_offsets_survive_the_loss_of_accents(text):
    assert len(unaccented(text)) == len(text)
