import re

import pytest

from nlp.text.patterns import loose, spelt


def test_loose_forgives_any_accent():
    assert loose(r"họp – (?P<day>\d+)").fullmatch("hop – 5")["day"] == "5"
    assert loose("HỌP", re.IGNORECASE).fullmatch("hop")


@pytest.mark.parametrize(("text", "matches"), [("mời họp", True), ("moi họp", True), ("mới họp", False)])
def test_spelt_forgives_only_a_missing_accent(text, matches):
    assert bool(spelt("mời họp").fullmatch(text)) == matches


def test_a_pattern_is_compiled_at_its_first_use():
    broken = spelt("(họp")

    assert broken.pattern == "(h[ọo]p"
    with pytest.raises(re.error):
        broken.match("họp")
