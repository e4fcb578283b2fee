"""The kinds of document, by name and by the code in their numbers."""

import csv
import re

from nlp.text.patterns import table
from nlp.text.spelling import unaccented

_ROWS = list(csv.DictReader(table("kinds.csv")))
_BY_NAME = {unaccented(row["kind"]): row["kind"] for row in _ROWS}
_BY_CODE = {unaccented(code): row["kind"] for row in _ROWS for code in row["code"].split("|") if code}

_ISSUES_DIRECTIVES = re.compile("b|ub|ttg|tw|[thd]u$|nhnn|vks|ca$")  # in other numbers CT is the tax office's letter

LETTER = "công văn"
LEGAL_KINDS = frozenset(row["kind"] for row in _ROWS if row["legal"] == "yes")
KIND = f"(?:{'|'.join(sorted(_BY_NAME, key=len, reverse=True))})"  # for `unaccented` text


def kind_named(bare: str) -> str | None:
    """The kind that "nghi dinh", or "nd" for short, stands for."""
    return _BY_NAME.get(bare) or _BY_CODE.get(bare)


def kind_spelt(letters: str) -> str | None:
    """The kind that "thongbao" stands for."""
    return next((kind for name, kind in _BY_NAME.items() if name.replace(" ", "") == letters), None)


def kind_of_number(number: str) -> str | None:
    """The kind that a number's code gives: "quyết định" for 381/QĐ-BTC. A letter's number has no such code."""
    codes = re.findall(r"(?<![a-z])[a-z]+", unaccented(number).lstrip("0123456789./"))
    if codes[:1] == ["ct"] and not _ISSUES_DIRECTIVES.match(codes[-1]):
        return None
    if len(codes) > 1 or codes == ["qh"]:
        return _BY_CODE.get(codes[0])
    return None
