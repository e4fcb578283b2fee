"""Numbers in digits and in words. The patterns are for `lowered` text."""

import re

from nlp.grammar.patterns import spellings
from nlp.vietnamese import unaccented

_ONES = {"mot": 1, "hai": 2, "ba": 3, "bon": 4, "tu": 4, "nam": 5, "lam": 5, "sau": 6, "bay": 7, "tam": 8, "chin": 9}
_SCALES = {"nghin": 10**3, "ngan": 10**3, "trieu": 10**6, "ty": 10**9, "ti": 10**9}

START = r"(?<![\w/])(?<!\d[.,:])"  # not the tail of a longer number or of a code
DIGITS = r"(?:\d{1,3}(?: 000){1,3}\b|\d{1,12}(?:[.,]\d{1,6}){0,5})"  # 05, 0,5, 1.500.000, 50 000
_ONE = "(?:một|hai|ba|bốn|năm|sáu|bảy|bẩy|tám|chín)"  # with their accents only: "sau ngày" is not six days
_TENS = rf"(?:mười|{_ONE} mươi)(?: (?:mốt|lăm|tư|{_ONE}))?"  # mười lăm, ba mươi
WORDS = rf"(?:{_ONE} trăm(?: (?:(?:linh|lẻ) {_ONE}|{_TENS}))?|{_TENS}|{_ONE})"  # một trăm tám mươi
SCALE = spellings("nghìn, ngàn, triệu, tỷ, tỉ")
_SPELT_OUT = spellings("một, mốt, hai, ba, bốn, tư, năm, lăm, sáu, bảy, bẩy, tám, chín, mười, mươi, trăm, linh, lẻ")
GLOSS = rf" ?\( ?(?:(?:{_SPELT_OUT}|{SCALE}) ?){{1,12}}\)"  # (mười lăm)
FIGURE = rf"(?:{DIGITS}(?:{GLOSS})?|{WORDS} \(\d{{1,4}}\))"  # 15, 15 (mười lăm), ba (03)
RANGE_START = rf"{DIGITS}(?: ?[-–] ?| {spellings('đến, hoặc')} )"  # the "03 đến " of "03 đến 05 ngày"

_FRACTION = re.compile(r"(\d{1,2})/([1-9]\d?)")
_THOUSANDS = re.compile(r"([1-9]\d{0,2}(?:([., ])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"\d+(?:[.,]\d+)?")


def value_of(numeral: str) -> float | None:
    """The value of "1.500.000", "0,5", "1/2", "05 (năm)", "ba mươi" or "2,5 tỷ"; None if it has none."""
    bare = unaccented(numeral).replace("½", "1/2")
    digits = re.search(rf"{_FRACTION.pattern}|{DIGITS}", bare)
    if not digits:
        return _value_of_words(bare.split())
    scales = [_SCALES[word] for word in re.sub(r"\(.*?\)", " ", bare[digits.end() :]).split() if word in _SCALES]
    value = _value_of_digits(digits[0], scaled=bool(scales))
    for scale in scales:
        value = value and value * scale
    return value


def _value_of_digits(digits: str, *, scaled: bool) -> float | None:
    if fraction := _FRACTION.fullmatch(digits):
        return int(fraction[1]) / int(fraction[2])
    # "150,000 đồng" is written the English way, but in "1,234 tỷ" the comma is the Vietnamese decimal one.
    if (grouped := _THOUSANDS.fullmatch(digits)) and not (scaled and digits.count(",") == 1 and grouped[2] == ","):
        return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return float(digits.replace(",", ".")) if _DECIMAL.fullmatch(digits) else None


def _value_of_words(words: list[str]) -> float | None:
    total = group = ones = 0.0
    for word in words:
        if word in _ONES:
            ones = _ONES[word]
        elif word == "nua":
            ones = 0.5
        elif word in ("muoi", "tram"):
            group, ones = group + (ones or 1) * (10 if word == "muoi" else 100), 0
        elif word in _SCALES:
            count, group, ones = group + ones, 0, 0
            total = total + count * _SCALES[word] if count else total * _SCALES[word]
        elif word not in ("linh", "le", "khong"):
            return None
    return total + group + ones or None
