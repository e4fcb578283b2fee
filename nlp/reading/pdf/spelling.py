"""The ways in which a text layer differs from what the page shows, and whether it can be used at all."""

import re
import unicodedata
from functools import lru_cache

from nlp.reading.layout.sheet import Word
from nlp.reading.legacy import repair
from nlp.reading.scan.word_pairs import word_pairs
from nlp.text.syllables import is_syllable

_LOST = "\ufffd"
_FINALS = ("ng", "nh", "ch")
_EDGES = "\"'“”‘’()[].,;:!?…-–/*+"
_TCVN3_STAND_INS = str.maketrans("−∙", "\xad·")  # Distiller's names for the places of ư and ã
_WESTERN = re.compile("[¡-¿ÄÅÆÇËÎÏÑÖ×ØÛÜÞßäåæçëîïñö÷øûüþ]")
# Word exports capitals of Times New Roman under the wrong letters: HÕA for HÒA, PHÖC for PHÚC, TÛNG for TÙNG.
_WRONG_CAPITALS = re.compile("(?<=[A-ZĐ])(?:Õ(?=A)|Ö|Û)|(?:(?<=PH)|(?<=[DL])|(?<=TR))Õ(?=NG)|(?<=C)Õ(?=N$)|^Ö(?=[cCt])")
_RIGHT_CAPITALS = {"Õ": "Ò", "Ö": "Ú", "Û": "Ù"}
_ALIEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\ufffd\ue000-\uefff\u0250-\u02ff\u0400-\u1dff]"  # no letters at all, or of other scripts
    "|(?![ĂăĐđĨĩŨũƠơƯưƢƣ])[\u0100-\u024f]"
    "|[A-Za-z][¿¡‡ˆ˙‰·ÄÅÆÇËÎÏÑÖØÛÜÞßäåæçëîïñöøûüþÿ?$#\\\\^`{|}~]+[A-Za-z]"
)
_ENGLISH_WORD = re.compile(r"\W{0,3}(?:[A-Za-z][a-z]*|[A-Z]+)\W{0,3}|[\d\W]+")  # or a number
_NO_VOWEL = re.compile("[A-ZĐ]?[bcdđghklmnpqrstvx]{1,3}")
_COMMON_UNACCENTED = {"cua", "va", "cac", "duoc", "ngay", "viec", "dinh", "nguoi", "khong", "huyen", "quyet"}


def is_split_syllable(first: str, second: str, gap: float) -> bool:
    """Whether two neighbours, `gap` font sizes apart, are one word that the layer has a false space in."""
    if gap > 0.12 and (len(first) > 7 or not second[0].isalpha() or is_syllable(first)) and second not in _FINALS:
        return False
    left, right = first.lstrip(_EDGES), second.rstrip(_EDGES)
    if not (left[-1:].isalpha() or unicodedata.combining(left[-1:] or " ")) or not right[:1].isalpha():
        return gap < 0.06
    whole = is_syllable(left + right) and (right.islower() or (left + right).isupper())
    if gap < 0.06:
        return whole or not (is_syllable(left) and is_syllable(right))
    if gap < 0.18:
        return whole and not (is_syllable(left) and is_syllable(right))
    # A lone letter may be a clause or a unit ("điểm b ở", "5 m ở"), so a full space needs better proof.
    return whole and not (left + right).isascii() and (right in _FINALS or (len(left) > 1 and left[1:].islower()))


def respell(words: list[Word], capitals: list[Word]) -> None:
    """Gives the words the letters that the page shows."""
    text = " ".join([word.text for word in words])
    if _WESTERN.search(text):
        given = [word.text.translate(_TCVN3_STAND_INS) if len(word.text) > 1 else word.text for word in words]
        repaired = repair(given)
        if repaired != given:
            for word, spelling in zip(words, repaired, strict=True):
                word.text = spelling
    for word in capitals:
        word.text = word.text.upper()
    if "Õ" in text or "Ö" in text or "Û" in text:
        for word in words:
            mended = _WRONG_CAPITALS.sub(lambda letter: _RIGHT_CAPITALS[letter[0]], word.text)
            if mended != word.text and is_syllable(mended.strip(_EDGES)):
                word.text = mended
    if "Ð" in text or not unicodedata.is_normalized("NFC", text):  # the joining of lines goes by the letters
        for word in words:
            word.text = unicodedata.normalize("NFC", word.text).replace("Ð", "Đ")


def guess_lost_letters(words: list[Word]) -> None:
    """Completes a word with a hole in it by the words on either side. It stays doubtful, completed or not."""
    for index in [index for index, word in enumerate(words) if _LOST in word.text]:
        word = words[index]
        parts = [part.strip(_EDGES) for part in word.text.split(_LOST)]
        if word.text[0] in _EDGES and not parts[0] and parts[1].istitle():
            word.text = word.text.replace(_LOST, " ")  # a tab after a bullet, in a font that has none
            word.doubtful = False
            continue
        before, after = (words[at].text.strip(_EDGES) if 0 <= at < len(words) else "" for at in (index - 1, index + 1))
        holed = word.text.strip(_EDGES)
        if whole := word_pairs().completion(before, holed, after, _LOST):
            capitals = holed.isupper() and (len(holed) > 2 or after.isupper())
            word.text = word.text.replace(
                holed, whole.upper() if capitals else whole.title() if holed[0].isupper() else whole
            )
        elif all(map(is_syllable, parts)):
            word.text = word.text.replace(_LOST, " ")


def has_holes(words: list[Word]) -> bool:
    """Whether several of the words still lack a letter that could not be guessed."""
    return sum(_LOST in word.text and any(map(str.isalpha, word.text)) for word in words) > 2


def doubt_alien_words(words: list[Word]) -> None:
    for word in words:
        word.doubtful = _is_alien(word.text)


@lru_cache(maxsize=1 << 14)
def _is_alien(text: str) -> bool:
    return bool(_ALIEN.search(text))


def is_garbage(words: list[Word]) -> bool:
    """Fonts with no table of their letters give other letters, or leave out those with accents."""
    texts = [word.text for word in words if len(word.text) > 1 or word.text.isalpha()]
    alien = sum(map(_is_alien, texts))
    stumps = sum(map(bool, map(_NO_VOWEL.fullmatch, texts)))
    if alien > max(2, 0.04 * len(texts)) or (len(texts) > 20 and stumps > 0.3 * len(texts)):
        return True
    if len(texts) <= 20 or not all(map(str.isascii, texts)):
        return False
    return sum(map(bool, map(_ENGLISH_WORD.fullmatch, texts))) < 0.6 * len(texts)


def lacks_accents(words: list[Word]) -> bool:
    """Vietnamese as a scanner's OCR for English gives it."""
    return sum(word.text in _COMMON_UNACCENTED for word in words) > max(2, 0.02 * len(words))
