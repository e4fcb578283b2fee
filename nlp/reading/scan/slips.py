"""Mends the slips that OCR makes in official text, and drops what it makes of specks, seals and signatures."""

import re

from nlp.reading.layout.lines import Line, lines_of
from nlp.reading.layout.sheet import Word
from nlp.reading.scan.accents import mend_accents
from nlp.reading.scan.voting import is_plausible
from nlp.reading.scan.word_pairs import word_pairs
from nlp.records import replace
from nlp.text.spelling import unaccented
from nlp.text.syllables import is_syllable

_BEFORE_NUMBER = re.compile(r"(?:ngay|thang|nam|dieu|khoan)$|s[o06]\W?:$")  # on unaccented text
_RUN_TOGETHER = re.compile(
    r"^(?:ngay|thang|nam|dieu|so:?)(?=\d)|^so:(?=.)|^(?:ngay|thang)(?=[^a-z.,;:)]{1,3}$|.\d)"  # ngày22, Số:1219
    r"|^.{1,3}(?=thang$)|^\d{1,2}(?=nam$)"  # 02năm
)
_LIKE_DIGITS = str.maketrans("Il|!OoQ§", "11110008")
_NEARLY_NUMBER = re.compile(r"[\dIl|!Oo§]+(?:[./][\dIl|!Oo§]+)*(?=$|[,;:.)]|/[A-ZĐ]{2})")  # l2, 3l/12/2O20
_NUMBER_PART = re.compile(r"[A-Z]?\d[\d./]*|\d*/[\w&/-]{4,}\W?")  # 3, B4, 05/TT01/2018/
_MISREAD_ABOUT = re.compile(r"V[wW]|V[íÍ7]v|[VWYỨ][/⁄][^v\d]|[WYỨ][/⁄]v|V⁄v")  # an italic V/v
_SPECK = re.compile(r"[iỊ]|[|_ˆ¬~`'¡⁄\\„]+")
_CODE_SLIPS = (
    (re.compile(r"(?<=/\d{4})(?=[A-ZĐ]{2,}[-\d])"), "/"),  # 154/2020NĐ-CP
    (re.compile(r"(?<=/[NQ])D(?=-)"), "Đ"),  # /ND-CP, /QD-UBND
    (re.compile(r"(?<=/NĐ-C)[EFR]"), "P"),  # only the Government issues decrees
    (re.compile(r"(?<=-[A-Z]{2})[!'’?*°]+(?=[,;.]?$)"), ""),  # the mark of a footnote after NĐ-CP
)
# Words whose place tells their accents, where the words beside them do not. The patterns are for unaccented lines.
_SET_PHRASES = (
    (re.compile(r"^(so)(?::| \d+ ?/)"), "số"),  # Số: 12
    (re.compile(r"^noi (nhan):"), "nhận"),
    (re.compile(r"(?<!\S)(ngay) \d\d?(?: thang |/\d)"), "ngày"),  # ngày 17 tháng
    (re.compile(r"^(tinh) [a-z]+ [a-z]+ doc lap "), "tỉnh"),  # TỈNH BÌNH DƯƠNG, beside the motto
)


def mended(words: list[Word]) -> list[Word]:
    runs: list[list[Word]] = [[]]  # of words that may belong together, also across the end of a line
    for read in lines_of(words):
        line = Line([part for word in read.words for part in _parted(word)])
        if len(line.words) > 2 and _MISREAD_ABOUT.fullmatch(line.words[0].text) and line.words[1].text.islower():
            line.words[0].text, line.words[0].doubtful = "V/v", False
        in_blank = _in_blank(line.words)
        for index, word in enumerate(line.words):
            _mend_number(word, unaccented(line.words[index - 1].text) if index else "")
        for part in line.cut(i for i, gap in enumerate(line.gaps(), 1) if gap > 2 * line.size and not in_blank[i]):
            if part.words[0].text.isupper() or part.left > line.left:
                runs.append([])
            runs[-1] += _without_noise(part.words)
    for run in runs:
        for word, text in zip(run, mend_accents([word.text for word in run]), strict=True):
            word.text = text
    kept = [word for run in runs for word in run]
    for line in lines_of(kept):
        _mend_set_phrases(line)
    return kept


def _in_blank(words: list[Word]) -> list[bool]:
    """For each word, whether a number is expected in its place."""
    return [False] + [bool(_BEFORE_NUMBER.match(unaccented(word.text))) for word in words[:-1]]


def _parted(word: Word) -> list[Word]:
    text = word.text
    if match := _RUN_TOGETHER.match(unaccented(text)):
        cut = match.end()
    elif text.isalpha() and not text.isascii() and not is_syllable(text):
        cut = next(
            (cut for cut in range(2, min(8, len(text) - 1)) if word_pairs().often_follow(text[:cut], text[cut:])), 0
        )
    else:
        cut = 0
    if not cut:
        return [word]
    middle = word.left + (word.right - word.left) * cut / len(text)
    return [replace(word, text=text[:cut], right=middle), *_parted(replace(word, text=text[cut:], left=middle))]


def _mend_set_phrases(line: Line) -> None:
    plain = unaccented(line.text)
    for pattern, right in _SET_PHRASES:
        for match in pattern.finditer(plain):
            word = line.words[plain.count(" ", 0, match.start(1))]
            start = word.text[: len(right)]
            cased = right.upper() if start.isupper() else right.title() if start.istitle() else right
            word.text = cased + word.text[len(right) :]


def _mend_number(word: Word, before: str) -> None:
    expected = _BEFORE_NUMBER.match(before)
    if before == "ngay" and word.doubtful and re.fullmatch(r"[^\dIl|!Oo§][0-3]\d", word.text):
        word.text = word.text[1:]  # a day has two digits at most, so the rest is the tail of the word before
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
    in_blank = _in_blank(words)
    if not any(solid) and not any(in_blank) and len(words) < 8:
        return [word for word in words if _can_stand_alone(word)]
    kept = []
    for index, word in enumerate(words):
        at_edge = any(solid) and not (any(solid[:index]) and any(solid[index + 1 :]))
        short = sum(map(str.isalnum, word.text)) < 3 and not re.fullmatch(r"\w[.,)]", word.text)
        stray = at_edge and short and word.doubtful and not is_plausible(word.text)
        speck = _SPECK.fullmatch(word.text) and (word.doubtful or not word.text.isalpha())
        if not (speck or stray) or (in_blank[index] and (index + 1 < len(words) or not speck)):
            kept.append(word)
    return kept


def _can_stand_alone(word: Word) -> bool:
    """As in a cell of a table."""
    letters = sum(map(str.isalnum, word.text))
    if word.doubtful:
        return (is_plausible(word.text) and letters > 1) or bool(_NUMBER_PART.fullmatch(word.text))
    return letters > 0
