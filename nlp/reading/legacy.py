"""Text typed for the TCVN3 (.Vn…) and VNI fonts, which draw Vietnamese letters in the places of Western ones.

A font's name proves little: offices paste Unicode into old templates, and plain text has no fonts. So each word is
judged by which reading of it is a Vietnamese syllable, and a word that reads both ways follows its neighbours.
"""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from nlp.text.patterns import deferred
from nlp.text.syllables import is_syllable

Encoding = Literal["unicode", "tcvn3", "vni"]
_FONTS: tuple[Encoding, ...] = ("tcvn3", "vni")

_TCVN3 = str.maketrans(
    "¡¢£¤¥¦§¨©ª«¬\xad®µ¸¶·¹»¾¼½ÆÇÊÈÉËÌÐÎÏÑÒÕÓÔÖ×ÝØÜÞßãáâäåèæçéêíëìîïóñòôõøö÷ùúûüþ",
    "ĂÂÊÔƠƯĐăâêôơưđàáảãạằắẳẵặầấẩẫậèéẻẽẹềếểễệìíỉĩịòóỏõọồốổỗộờớởỡợùúủũụừứửữựỳỷỹỵ",
)
_TCVN3[ord("μ")] = ord("à")  # converters often give the Greek mu for µ

# VNI has a few whole letters; every other vowel is a plain one followed by a sign for its marks.
_VNI_LETTERS = str.maketrans("ñôöæóòîÑÔÖÆÓÒÎ", "đơưỉĩịỵĐƠƯỈĨỊỴ")
_TONES = ("", "\u0301", "\u0300", "\u0309", "\u0303", "\u0323")
_VNI_MARKS = {
    vowel + sign: shape + tone
    for vowels, shape, signs in (("aeiouyơư", "", " ùøûõï"), ("aeo", "\u0302", "âáàåãä"), ("a", "\u0306", "êéèúüë"))
    for vowel in vowels
    for sign, tone in zip(signs, _TONES, strict=True)
    if sign != " "
}
_VNI_PAIR = deferred("|".join(_VNI_MARKS), re.IGNORECASE)

_WORD = deferred("[A-Za-z\xa1-\u024f\u0300-\u036f\u1ea0-\u1ef9μ]+")
_WESTERN = re.compile("[\xa1-\xff]")
_NO_PROOF = re.compile("µm|[A-Z]+Ñ[A-Z]*")  # a unit; VNI's HĐ and CĐ, which spell words in TCVN3
# One odd word may be a unit or a foreign name (µm, Noël), so it takes this many to show that a font was in use.
_PROOF = 2
_COMMITTEE = ("ñy ban", "ñy Ban")  # Ủy ban, whose capital TCVN3 cannot spell


def repair(texts: Sequence[str]) -> list[str]:
    """Consecutive words or lines, as Unicode. Give them before `tidy`, which drops TCVN3's ư."""
    suspects = {word for text in texts for word in _WORD.findall(text) if not word.isascii()}
    proofs = Counter(map(_verdict, suspects))
    proven = {name for name in _FONTS if proofs[name] >= _PROOF}
    if not proven:
        return list(texts)
    words = [
        (index, word) for index, text in enumerate(texts) for word in _WORD.finditer(text) if not word[0].isascii()
    ]
    verdicts = [_verdict(word[0]) for _, word in words]
    sure = [(place, verdict) for place, verdict in enumerate(verdicts) if verdict in {*proven, "unicode"} and verdict]
    encodings: dict[tuple[int, int], Encoding] = {}
    for place, (index, word) in enumerate(words):
        after = bisect_left(sure, (place,))
        near = sure[max(after - 1, 0) : after + 1]
        _, encodings[index, word.start()] = min(near, key=lambda n: (words[n[0]][0] != index, abs(n[0] - place)))
    return [_decoded_line(text, index, encodings) for index, text in enumerate(texts)]


def from_bytes(data: bytes) -> str | None:
    """Text in TCVN3, VNI or Windows-1258, whichever makes Vietnamese of nearly all its accented words."""
    for text in ("\n".join(repair(data.decode("cp1252", "replace").split("\n"))), data.decode("cp1258", "replace")):
        accented = [word for word in _WORD.findall(text) if not word.isascii()]
        # Windows saves a question mark for each letter that its code page lacks.
        lost = len(re.findall(r"\?[a-z]|\ufffd", text))
        if sum(map(is_syllable, accented)) > 0.85 * (len(accented) + lost):
            return text
    return None


def _decoded_line(text: str, index: int, encodings: dict[tuple[int, int], Encoding]) -> str:
    capitals = len(re.findall("[A-Z]", text)) > 2 and not re.search("[a-z]", text)

    def decoded(word: re.Match[str]) -> str:
        encoding = encodings.get((index, word.start()), "unicode")
        result = _decode(word[0], encoding)
        # TCVN3 has no capitals with tones: a second font drew the small letters large.
        shouted = capitals or (not re.search("[a-z]", word[0]) and any(map(str.isupper, result[1:])))
        if encoding == "tcvn3" and shouted:
            return result.upper()
        return result.capitalize() if text.startswith(_COMMITTEE, word.start()) and encoding == "tcvn3" else result

    return _WORD.sub(decoded, text)


def _decode(word: str, encoding: Encoding) -> str:
    if encoding == "tcvn3":
        return word.translate(_TCVN3)
    if encoding == "vni":
        marked = _VNI_PAIR.sub(
            lambda pair: pair[0][0] + _VNI_MARKS.get(pair[0].lower(), pair[0][1]), word.translate(_VNI_LETTERS)
        )
        return unicodedata.normalize("NFC", marked)
    return word


@lru_cache(maxsize=1 << 15)
def _verdict(word: str) -> Encoding | None:
    """The only encoding in which the word is Vietnamese, if there is just one."""
    if re.search("[\u0100-\u036f\u1ea0-\u1ef9]", word):
        return "unicode"
    if len(word) < 2 or not _WESTERN.search(word) or _NO_PROOF.fullmatch(word):
        return None
    as_typed = word.replace("Ð", "Đ").replace("ð", "đ")
    readings: dict[Encoding, str] = {"unicode": as_typed, "tcvn3": _decode(word, "tcvn3"), "vni": _decode(word, "vni")}
    fitting = [encoding for encoding, reading in readings.items() if is_syllable(reading)]
    return fitting[0] if len(fitting) == 1 else None
