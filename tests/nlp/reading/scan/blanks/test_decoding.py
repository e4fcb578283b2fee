from collections import defaultdict
from itertools import groupby, product

import numpy as np
import pytest

from nlp.reading.scan.blanks.decoding import decode
from nlp.reading.scan.blanks.symbols import symbol_of


def frames(*columns):
    """Each column gives the chances of some digits. The rest goes to no digit."""
    chances = np.zeros((len(columns), 11), np.float32)
    for frame, column in zip(chances, columns, strict=True):
        frame[[1 + digit for digit in column]] = list(column.values())
        frame[0] = 1 - frame.sum()
    return chances


@pytest.mark.parametrize("seed", range(10))
def test_chance_is_the_sum_over_all_the_paths_that_spell_the_digits(seed):
    chances = np.zeros((4, 11), np.float32)
    chances[:, [0, 2, 8]] = np.random.default_rng(seed).dirichlet([1, 1, 1], 4)
    sums = defaultdict(float)
    for path in product([0, 2, 8], repeat=4):
        sums["".join(str(label - 1) for label, _ in groupby(path) if label)] += chances[range(4), path].prod()
    digits = decode([chances], "serial")
    assert digits.text == max(sums, key=sums.get)
    assert digits.chance == pytest.approx(sums[digits.text], abs=1e-3)


def test_what_no_day_can_be_gives_way_and_leaves_doubt():
    blank = frames({3: 1}, {}, {4: 0.7, 1: 0.3})
    assert decode([blank], "serial").text == "34"
    assert (decode([blank], "day").text, decode([blank], "day").chance) == ("31", pytest.approx(0.3))
    assert decode([blank], "month").chance == 0


def test_a_day_with_and_without_its_zero_is_one_day():
    digits = decode([frames({0: 0.6}, {}, {5: 1})], "day")
    assert (digits.text, digits.chance) == ("05", pytest.approx(1))


@pytest.mark.parametrize(
    ("recognised", "by_tesseract", "symbol", "agreed"),
    [
        ("/QD- UBND", "Số: 2ð /QĐÐ-UBND", "/QĐ-UBND", True),
        ("1QD-SYT", "Số: #Z /QĐ-SYT", "/QĐ-SYT", True),
        ("/ct-UBNd", "Số: 05/CT-UBND", "/CT-UBND", True),
        ("/TTr-SXD", "Số: 5/TTr-SXD", "/TTr-SXD", True),
        ("/SCT- QLTM", "Số: 5/SCT-QUTM", "/SCT-QLTM", False),
    ],
)
def test_symbol_has_the_recognisers_letters_and_tesseracts_accents(recognised, by_tesseract, symbol, agreed):
    assert symbol_of(recognised, by_tesseract) == (symbol, agreed)
