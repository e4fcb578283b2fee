"""The printed symbol of a number, from two readings. The recogniser knows its letters better, and Tesseract its Đ."""

import re

from rapidfuzz.distance import Levenshtein

from nlp.text.spelling import unaccented

_SLASH = re.compile(r"^[1iIl|](?=[A-ZĐ]{2}| ?\d{4})")
_LOOSE_SIGN = re.compile(r" ?([/&:-]) ?| (?=\d)")
_WITH_SMALL_LETTERS = re.compile(r"TTR|TTG|CTR|QYĐ")
_SPELLINGS = {"TTR": "TTr", "TTG": "TTg", "CTR": "CTr", "QYĐ": "QyĐ"}
_VIETNAMESE = {"D": "Đ", "U": "Ư", "A": "ĂÂ", "E": "Ê", "O": "ÔƠ"}


def symbol_of(recognised: str, by_tesseract: str) -> tuple[str, bool]:
    """The symbol with its leading sign, and whether Tesseract's reading of the line ends in the same letters."""
    symbol = _tight(_SLASH.sub("/", recognised)).rstrip(" .,;:_'-")
    other = _tight(re.sub("[ĐÐ]{2}(?=[-b])|Ð", "Đ", by_tesseract)).rstrip(" .,;:_'-")[-len(symbol) - 3 :]
    letters = list(symbol.upper())
    matched = 0
    for block in Levenshtein.opcodes(_plain(symbol), _plain(other)):
        if block.tag != "equal":
            continue
        matched += block.src_end - block.src_start
        for here, there in zip(range(block.src_start, block.src_end), other[block.dest_start :], strict=False):
            if there in _VIETNAMESE.get(letters[here], ""):
                letters[here] = there
            elif there.islower() and symbol[here].islower() and there not in "csovxz":  # these look like capitals
                letters[here] = symbol[here]
    spelt = _WITH_SMALL_LETTERS.sub(lambda code: _spelt(code, symbol), "".join(letters))
    return spelt, matched == len(symbol)


def _tight(text: str) -> str:
    return _LOOSE_SIGN.sub(r"\1", text)


def _plain(text: str) -> str:
    """In capitals without accents, letter for letter."""
    return unaccented(text).upper()


def _spelt(code: re.Match[str], recognised: str) -> str:
    return code[0] if recognised[code.start() : code.end()].isupper() else _SPELLINGS[code[0]]
