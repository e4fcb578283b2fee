"""Mends the accents that Tesseract drops or mistakes ("tô chức", "Chính phú"), by the words on either side.

Only accents change, never letters, and only where official Vietnamese makes the other spelling far likelier.
"""

import re
import unicodedata
from functools import lru_cache

from nlp.reading.scan.word_pairs import word_pairs
from nlp.text.spelling import unaccented, with_late_tone

_WORD = re.compile(r"(\W*)([^\W\d_]+)(\W*)")
_TONE = re.compile("[\u0300\u0301\u0303\u0309\u0323]")
# What a change must gain, in natural logarithms of likelihood.
_CRAMPED_TONE, _ONE_MARK, _DOT_FOR_TONE, _OF_A_NAME = 2.5, 5.0, 12.0, 4.0


def mend_accents(words: list[str]) -> list[str]:
    """Consecutive words, one for one."""
    spellings = word_pairs().spellings
    mended: list[str] = []
    run: list[re.Match[str]] = []
    for word in words:
        match = _WORD.fullmatch(word)
        if match and unaccented(match[2]) in spellings:
            run.append(match)
        else:
            mended += [*_mend_run(run), word]
            run = []
    return mended + _mend_run(run)


def _mend_run(matches: list[re.Match[str]]) -> list[str]:
    """The likeliest spellings of neighbouring syllables, by Viterbi's method."""
    table = word_pairs()
    paths: dict[str, tuple[float, tuple[str, ...]]] = {"": (0, ())}
    for index, match in enumerate(matches):
        read = with_late_tone(match[2].lower())
        joined = index > 0 and not matches[index - 1][3] and not match[1]
        neighbours = [other[2] for other in matches[max(0, index - 1) : index + 2] if other is not match]
        in_name = match[2].istitle() and any(map(str.istitle, neighbours))
        step = {}
        for word in dict.fromkeys([read, *table.spellings[unaccented(match[2])]]):
            options = []
            for before, (score, path) in paths.items():
                likelihood = table.likelihood(before if joined else "", word)
                options.append((score + likelihood, path))
            score, path = max(options)
            cost = _change_cost(read, word) + _OF_A_NAME * in_name if word != read else 0
            step[word] = score - cost, (*path, word)
        paths = step
    best = max(paths.values())[1]
    return [
        _written(match, word) if _is_proven(best, index, match) else match[0]
        for index, (match, word) in enumerate(zip(matches, best, strict=True))
    ]


def _is_proven(path: tuple[str, ...], index: int, match: re.Match[str]) -> bool:
    """A word is not changed merely for being rare."""
    counts, read = word_pairs().counts, with_late_tone(match[2].lower())
    pairs = (" ".join(path[max(0, index - 1) : index + 1]), " ".join(path[index : index + 2]))
    paired = any(" " in pair and pair in counts for pair in pairs)
    return path[index] != read and (paired or (read not in counts and match[2].islower() and not read.isascii()))


@lru_cache(maxsize=1 << 14)
def _change_cost(read: str, word: str) -> float:
    old, new = unicodedata.normalize("NFD", read), unicodedata.normalize("NFD", word)
    plain_old, plain_new = (unicodedata.normalize("NFC", _TONE.sub("", form)) for form in (old, new))
    cost = _ONE_MARK * sum(a != b for a, b in zip(plain_old, plain_new, strict=False))
    if _TONE.findall(old) == _TONE.findall(new):
        return cost
    if ("\u0323" in old) != ("\u0323" in new):
        return cost + (_DOT_FOR_TONE if _TONE.search(old) and _TONE.search(new) else _ONE_MARK)
    # Tesseract most often misses a tone above a circumflex or a breve, or on an i.
    return cost + (_CRAMPED_TONE if re.search("[\u0302\u0306]|i[\u0300-\u0309]", new) else _ONE_MARK)


def _written(match: re.Match[str], word: str) -> str:
    cased = "".join(new.upper() if old.isupper() else new for old, new in zip(match[2], word, strict=False))
    return match[1] + cased + match[3]
