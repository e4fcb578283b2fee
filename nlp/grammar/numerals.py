"""Numbers in digits and in words. The patterns are for `lowered` text."""

import re

from nlp.text.patterns import spellings
from nlp.text.spelling import unaccented

_ONES = {
    "nua": 0.5,
    "mot": 1,
    "hai": 2,
    "ba": 3,
    "bon": 4,
    "tu": 4,
    "nam": 5,
    "lam": 5,
    "sau": 6,
    "bay": 7,
    "tam": 8,
    "chin": 9,
}
_TENFOLD = {"muoi": 10, "tram": 100}
_SCALES = {"nghin": 10**3, "ngan": 10**3, "trieu": 10**6, "ty": 10**9, "ti": 10**9}

START = r"(?<![\w/])(?<!\d[.,:])"  # not the tail of a longer number or of a code
DIGITS = r"(?:\d{1,3}(?: 000){1,3}\b|\d{1,12}(?:[.,]\d{1,6}){0,5})"  # 05, 0,5, 1.500.000, 50 000
_ONE = spellings("một, hai, ba, bốn, năm, sáu, bảy, bẩy, tám, chín")
_TENS = rf"(?:{_ONE} )?m[ưu][ờơo]i(?: (?:{spellings('mốt, lăm, tư')}|{_ONE}))?"  # mười lăm, ba mươi
_HUNDREDS = rf"{_ONE} tr[ăa]m(?: (?:(?:linh|l[ẻe]) {_ONE}|{_TENS}))?"  # một trăm tám mươi
WORDS = rf"(?!sau |nam )(?:{_HUNDREDS}|{_TENS}|{_ONE})"  # as they stand, sau and nam are "after" and "male"
SCALE = spellings("nghìn, ngàn, triệu, tỷ, tỉ")
_SPELT_OUT = spellings("một, mốt, hai, ba, bốn, tư, năm, lăm, sáu, bảy, bẩy, tám, chín, mười, mươi, trăm, linh, lẻ")
GLOSS = rf" ?\( ?(?:(?:{_SPELT_OUT}|{SCALE}) ?){{1,12}}\)"  # (mười lăm)
FIGURE = rf"(?:{DIGITS}(?:{GLOSS})?|{WORDS} \(\d{{1,4}}\))"  # 15, 15 (mười lăm), ba (03)
RANGE_START = rf"{DIGITS}(?:%? ?[-–] ?| {spellings('đến, hoặc')} )"  # the "03 đến " of "03 đến 05 ngày"

_FRACTION = re.compile(r"(\d{1,2})/([1-9]\d?)")
_TOKEN = re.compile(rf"\d{{1,2}}/\d{{1,2}}|{DIGITS}|[a-z]+")
_THOUSANDS = re.compile(r"([1-9]\d{0,2}(?:([., ])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"\d+(?:[.,]\d+)?")


def value_of(numeral: str) -> float | None:
    """The value of "1.500.000", "0,5", "1/2", "05 (năm)", "ba mươi" or "2,5 tỷ"; None if it has none."""
    words = _TOKEN.findall(re.sub(r"\([^()]*\)", " ", unaccented(numeral).replace("½", "1/2")))
    total = group = ones = 0.0
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _SCALES:
            count, group, ones = group + ones, 0, 0
            total = total + count * _SCALES[word] if count else total * _SCALES[word]
        elif word in _TENFOLD:
            group, ones = group + (ones or 1) * _TENFOLD[word], 0
        elif word not in ("linh", "le", "khong"):
            value = _value_of_digits(word, scaled=following in _SCALES) if word[0].isdigit() else _ONES.get(word)
            if value is None:
                return None
            ones = value
    return total + group + ones if words else None


def _value_of_digits(digits: str, *, scaled: bool) -> float | None:
    if fraction := _FRACTION.fullmatch(digits):
        return int(fraction[1]) / int(fraction[2])
    # "150,000 đồng" is written the English way, but in "1,234 tỷ" the comma is the Vietnamese decimal one.
    if (grouped := _THOUSANDS.fullmatch(digits)) and not (scaled and digits.count(",") == 1 and grouped[2] == ","):
        return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return float(digits.replace(",", ".")) if _DECIMAL.fullmatch(digits) else None
