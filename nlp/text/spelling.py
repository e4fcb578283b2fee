"""The spellings of one Vietnamese word, brought together."""

import re
import unicodedata
from functools import lru_cache

TONES = "\u0300\u0301\u0303\u0309\u0323"
BASE_LETTERS = {
    **{code: chr(code) for code in range(0x41)},  # str.translate is slow over what its table lacks
    **{
        code: unicodedata.normalize("NFD", chr(code))[0].lower()
        for code in (*range(0x41, 0x250), *range(0x1EA0, 0x1EFA))
    },
    **dict.fromkeys(map(ord, "đĐðÐ"), "d"),
}
_EARLY_TONE = re.compile(rf"(?i)(o)([{TONES}])([ae])$|(?<!q)(u)([{TONES}])(y)$")  # hòa, khỏe, ủy


def unaccented(text: str) -> str:
    """NFC text in lower case without accents, letter for letter, so that offsets carry over."""
    return text.translate(BASE_LETTERS)


def fold(text: str) -> str:
    """A comparison key: unaccented words between single spaces. "Sở TN&MT" gives "so tn mt"."""
    return " ".join(re.findall(r"[a-z0-9]+", unaccented(unicodedata.normalize("NFC", text))))


@lru_cache(maxsize=1 << 16)
def with_late_tone(syllable: str) -> str:
    """The syllable with its tone mark placed as in hoà, khoẻ and uỷ."""
    moved = _EARLY_TONE.sub(r"\1\3\2\4\6\5", unicodedata.normalize("NFD", syllable))
    return unicodedata.normalize("NFC", moved)
