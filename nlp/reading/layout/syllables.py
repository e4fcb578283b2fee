"""What can be a Vietnamese syllable, by its spelling alone."""

import re
import unicodedata
from functools import lru_cache

_TONES = re.compile("[\u0300\u0301\u0303\u0309\u0323]")
_ONSET = "ngh|ng|nh|ch|gh|gi|kh|ph|qu|th|tr|[bcdđghklmnprstvx]"
_OPEN = "[aeêioôơuưy]|a[ioyu]|â[uy]|eo|êu|i[au]|[iy]êu|o[aei]|oa[ioy]|oeo|[ôơ]i|u[aêiơy]|uây|uôi|uy[au]|ư[aiu]|ươ[iu]"
_BEFORE_FINAL = "[aăâeêioôơuưy]|[iy]ê|o[aăeo]|u[âêôy]|uyê|ươ"
_SYLLABLE = re.compile(f"(?:{_ONSET})?(?:{_OPEN}|(?:{_BEFORE_FINAL})(?P<final>ng|nh|ch|[cmnpt]))")
_STOPS = ("c", "ch", "p", "t")


@lru_cache(maxsize=1 << 14)
def is_syllable(text: str) -> bool:
    decomposed = unicodedata.normalize("NFD", text.lower())
    tones = _TONES.findall(decomposed)
    match = _SYLLABLE.fullmatch(unicodedata.normalize("NFC", _TONES.sub("", decomposed)))
    if not match or len(tones) > 1:
        return False
    return match["final"] not in _STOPS or tones in (["\u0301"], ["\u0323"])  # các and cạc, but no càc
