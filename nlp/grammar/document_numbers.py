"""The numbers of documents: 30/2020/NĐ-CP, 3767/BTC-KHTC, 127-KL/TW. The patterns are for the text as written."""

import re

from nlp.text.spelling import fold

_SMALL_WORD = r"ng[àa]y|c[ủu]a|về|và|quy|sửa|hướng"
# A set of more than two ranges is slow to compile, and so is one range from à to ỹ, with its 7,700 letters.
_ACCENTED = "[à-ưẠ-ỹ](?<![ĂĐ])(?<![ƠƯ])"
_GLUED = rf"{_SMALL_WORD}|(?<=[A-ZĐ\d])[A-ZĐ](?!g?(?:{_SMALL_WORD}))[a-z]{{0,3}}{_ACCENTED}"  # NĐ-CPngày, TT-BTCMẫu
_FOOTNOTE = r"(?<=-CP)\d|(?<=TTg)\d|(?<=TT-B[A-ZĐ]{2})\d|(?<=QH1\d)\d"  # symbols that never end in one more digit
_LETTERS = rf"(?:(?!{_GLUED}|{_FOOTNOTE})[^\W_])"
_PART = rf"[^\W\d_]{_LETTERS}{{0,19}}(?:(?<=QH) 1\d\b(?!/))?"  # UBND, QH15, TTg
_ACRONYM_AHEAD = "(?=[A-ZĐƯ][a-z]?[A-ZĐ])"
_ACRONYM = rf"{_ACRONYM_AHEAD}{_PART}"
_DASH = "[-_\u2010-\u2014\u2212]"  # with what editors and typists put in its place
_JOINT = rf"{_DASH}|&|\.(?=[A-ZĐ]{{2}}|[A-ZĐ]\d|I\b)|/(?=[A-ZĐ]{{2}})"
_LATER_PART = rf"(?:{_PART}|(?<=-)\d{{1,2}}\b(?![/.,]\d))"
_LATE_YEAR = r"(?:/(?:19|20)\d\d\b(?!/))"  # 09/CV-ABC/2025
# Typists put spaces round the first dash and after any; further on, " - " starts something else.
_SPACED_JOINT = rf"(?<!\d)(?:{_DASH} | ?& ?){_ACRONYM_AHEAD}"
SYMBOL = rf"{_PART}(?:(?<!\d) {_DASH} ?{_ACRONYM})?(?:(?:{_JOINT}|{_SPACED_JOINT}){_LATER_PART}){{0,9}}{_LATE_YEAR}?"
_SERIAL = r"(?:(?<=ố )\d{1,4}-)?\d{1,8}(?:\.\d{1,4}|\.?[a-zA-Z](?= ?/))?"  # 30, 66.7, 15a; a company's 25-104
# What stands before the symbol:
_WITH_YEAR = rf"{_SERIAL} ?/ ?(?:19|20)\d\d ?(?:[/-]/? ?|(?=[A-ZĐ]{{2,4}}{_DASH}[A-Z]|QH1))"  # 30/2020/NĐ-CP
_WITHOUT_YEAR = rf"{_SERIAL} ?/ ?"  # 381/QĐ-BTC, 60/CP
_PARTY = rf"\d{{1,5}} ?{_DASH} ?[A-ZĐa-zđ]{{1,6}} ?/ ?"  # 127-KL/TW

_OLD = (  # 64-CP, 87 TC/TCT
    rf"\d{{1,5}}(?:{_DASH}(?:CP|HĐBT|TTg|CT)\b| [A-ZĐ]{{2,4}}/{_ACRONYM}(?:(?:{_JOINT}){_LATER_PART}){{0,3}})"
)

NUMBER = re.compile(rf"(?=\d)(?<![\d/])(?<!/ )(?<!\d[.,])(?:(?:{_WITH_YEAR}|{_WITHOUT_YEAR}|{_PARTY}){SYMBOL}|{_OLD})")


# OCR knows words, not symbols: it reads UBND as ƯBND, and the Đ of QĐ as two letters.
_OCR_SLIPS = {"ƯB": "UB", r"(?<=/[QN])[ĐD]{2}(?=-)": "Đ", r"(?<=QH) ": "", r"(?<=QH)[Il](?=\d)": "1"}


def tidy_number(written: str) -> str:
    """A number with plain dashes, without stray spaces, doubled signs or the slips that no real symbol has."""
    number = re.sub(r" ?([/&-])\1* ?", r"\1", re.sub(_DASH, "-", written))
    for slip, right in _OCR_SLIPS.items():
        number = re.sub(slip, right, number)
    return number


def number_parts(written: str) -> list[str]:
    """The serial, year and codes of a number, without accents, case or leading zeros."""
    return [word.lstrip("0") or "0" for word in fold(written).split()]


def number_key(written: str) -> str | None:
    """The same for "05/QĐ-UBND" and "5 / QD - UBND". None where the serial is left blank.

    Workspaces store it, so a change needs a migration.
    """
    parts = number_parts(written)
    return " ".join(parts) if parts and parts[0][0].isdigit() else None
