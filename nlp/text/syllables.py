"""Whether letters make a Vietnamese syllable."""

import re
import unicodedata
from functools import lru_cache

from nlp.text.patterns import loose
from nlp.text.spelling import TONES

_ONSET = "(?:ngh?|[cgknpt]h|gi|qu|tr|[bcdđghklmnprstvx])?"
_OPEN_RHYME = (
    "[aeêioôơuưy]|a[iouy]|â[uy]|eo|êu|i[au]|[iy]êu|o[aei]|oa[ioy]|oeo|[ôơ]i|u[aêiơy]|uây|uôi|uy[au]|ư[aiu]|ươ[iu]"
)
_CLOSED_RHYME = "(?:[aăâeêioôơuưy]|[iy]ê|o[aăeo]|u[âêôy]|uyê|ươ)(?:ch|ng|nh|[ckmnpt])"  # k as in Đắk Lắk
_SHAPE = f"{_ONSET}(?:{_OPEN_RHYME}|{_CLOSED_RHYME})"
_TONELESS = re.compile(_SHAPE)
_UNACCENTED = loose(_SHAPE)
_TONE = re.compile(f"[{TONES}]")


@lru_cache(maxsize=1 << 15)
def is_syllable(word: str) -> bool:
    """Whether Vietnamese spelling allows it, in either case and with the tone on any vowel."""
    toneless, tones = _TONE.subn("", unicodedata.normalize("NFD", word.lower()))
    return tones <= 1 and bool(_TONELESS.fullmatch(unicodedata.normalize("NFC", toneless)))


def could_be_syllable(bare: str) -> bool:
    """Whether some accents would make a syllable of an `unaccented` word: "nghiep", but not "chinb" or "tnmt"."""
    return _UNACCENTED.fullmatch(bare) is not None
