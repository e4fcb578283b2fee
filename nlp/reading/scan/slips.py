"""Mends the slips that OCR makes in official text, and drops what it makes of specks, seals and signatures."""

import re
from dataclasses import replace
from itertools import pairwise

from nlp.reading.layout.lines import lines_of
from nlp.reading.layout.sheet import Word
from nlp.reading.legacy import is_syllable
from nlp.reading.scan.accents import is_known_pair, mend_accents
from nlp.reading.scan.voting import is_plausible
from nlp.vietnamese import unaccented

_BEFORE_NUMBER = re.compile(r"(?:ngay|thang|nam|dieu|khoan)$|s[o06]\W?:$")  # on unaccented text
_RUN_TOGETHER = re.compile(
    r"^(?:ngay|thang|nam|dieu|so:?)(?=\d)|^so:(?=.)|^(?:ngay|thang)(?=[^a-z.,;:)]{1,3}$)"  # ngày22, Số:1219
    r"|^.{1,3}(?=thang$)|^\d{1,2}(?=nam$)"  # 02năm
)
_LIKE_DIGITS = str.maketrans("Il|!OoQ§", "11110008")
_NEARLY_NUMBER = re.compile(r"[\dIl|!Oo§]+(?:[./][\dIl|!Oo§]+)*(?=$|[,;:.)]|/[A-ZĐ]{2})")  # l2, 3l/12/2O20
_CODE_SLIPS = (
    (re.compile(r"(?<=/\d{4})(?=[A-ZĐ]{2,}[-\d])"), "/"),  # 154/2020NĐ-CP
    (re.compile(r"(?<=/[NQ])D(?=-)"), "Đ"),  # /ND-CP, /QD-UBND
    (re.compile(r"(?<=-[A-Z]{2})[!'’?*°]+(?=[,;.]?$)"), ""),  # the mark of a footnote after NĐ-CP
)


def mended(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    for line in lines_of(words):
        parts = [part for word in line.words for part in _parted(word)]
        for before, word in pairwise([None, *parts]):
            assert word
            _mend_number(word, bool(before and _BEFORE_NUMBER.match(unaccented(before.text))))
        kept += _without_noise(parts)
    # Accents are judged in reading order across the ends of lines, where names and terms are often broken.
    for word, text in zip(kept, mend_accents([word.text for word in kept]), strict=True):
        word.text = text
    return kept


def _parted(word: Word) -> list[Word]:
    text = word.text
    if match := _RUN_TOGETHER.match(unaccented(text)):
        cut = match.end()
    elif text.isalpha() and not text.isascii() and not is_syllable(text):
        cut = next((cut for cut in range(2, min(8, len(text) - 1)) if is_known_pair(text[:cut], text[cut:])), 0)
    else:
        cut = 0
    if not cut:
        return [word]
    middle = word.left + (word.right - word.left) * cut / len(text)
    return [replace(word, text=text[:cut], right=middle), *_parted(replace(word, text=text[cut:], left=middle))]


def _mend_number(word: Word, expected: bool) -> None:
    match = _NEARLY_NUMBER.match(word.text)
    if match and (expected or sum(map(str.isdigit, match[0])) >= 3):
        digits = match[0].translate(_LIKE_DIGITS)
        word.doubtful |= digits != match[0]
        word.text = digits + word.text[match.end() :]
    elif expected and re.search(r"\d|[^\w\s.,;:()“”\"]", word.text) and not is_plausible(word.text):
        word.doubtful = True
    if "/" in word.text:
        for slip, right in _CODE_SLIPS:
            word.text = slip.sub(right, word.text)


def _without_noise(words: list[Word]) -> list[Word]:
    """Noise is doubtful and no word. In a blank for a number, or between good words, it is kept for the clerk."""
    solid = [is_plausible(word.text) and len(word.text) > 1 and not word.doubtful for word in words]
    in_blank = [False] + [bool(_BEFORE_NUMBER.match(unaccented(word.text))) for word in words[:-1]]
    if not any(solid) and len(words) < 8:
        return [word for word in words if _can_stand_alone(word)]
    kept = []
    for index, word in enumerate(words):
        among_words = any(solid[:index]) and any(solid[index + 1 :])
        letters = sum(map(str.isalnum, word.text))
        speck = not letters and (word.doubtful or word.text[0] in "|_ˆ¬~`'") and word.text not in "-–—+/&"
        stray = word.doubtful and not is_plausible(word.text) and letters < 3 and not among_words and any(solid)
        if in_blank[index] or not (speck or (stray and not re.fullmatch(r"\w[.,)]", word.text))):
            kept.append(word)
    return kept


def _can_stand_alone(word: Word) -> bool:
    letters = sum(map(str.isalnum, word.text))
    return letters > 0 and (not word.doubtful or (is_plausible(word.text) and (letters > 2 or word.text.isdigit())))
