"""Cuts a sentence into the words that a model is given, in training as in use."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from nlp.spans import Span
from nlp.tagging.card import Segmenter
from nlp.text.spelling import unaccented, with_late_tone
from nlp.text.syllables import could_be_syllable

_TOKEN = re.compile(r"[^\W\d_]+|\d+|[.…]{2,}|([^\w\s]|_)\1*")  # Sở, 61, a dotted line, a mark
_MARKED_VOWEL = re.compile(r"[^A-ZĐƯ]|Ư.")  # as in KRÔNG; an acronym has none, but for the Ư of Trung ương
_Y_TE = re.compile(r"(?<!U)YT")  # BYT and SYT only look like syllables


class Word(NamedTuple):
    """`text` joins the syllables of one word with underscores."""

    start: int
    end: int
    text: str


def segment(sentence: str, segmenter: Segmenter) -> list[Word]:
    syllables = [Word(*match.span(), match[0]) for match in _TOKEN.finditer(sentence)]
    return _joined(sentence, syllables) if segmenter == "pyvi" else syllables


def spans_in_text(spans: Iterable[Span], words: Sequence[Word]) -> list[Span]:
    """From offsets that count words to offsets that count the sentence's code points."""
    return [Span(words[span.start].start, words[span.end - 1].end, span.label, span.confidence) for span in spans]


def spelled_for_model(word: str) -> str:
    """One spelling for hòa, hoà and HOÀ, and one for every dotted line. Acronyms keep their capitals."""
    if len(word) > 1 and not any(map(str.isalnum, word)):
        return "..."
    return "_".join(with_late_tone(_without_capitals(syllable)) for syllable in word.split("_"))


def _without_capitals(syllable: str) -> str:
    if not syllable.isupper() or (len(syllable) == 1 and syllable.isascii()):
        return syllable
    is_word = _MARKED_VOWEL.search(syllable) or (could_be_syllable(unaccented(syllable)) and not _Y_TE.search(syllable))
    return syllable.lower() if is_word else syllable


@cache
def _pyvi() -> Any:
    """Returns pyvi's tokenizer, with its CRF opened from memory.

    pyvi would open it from the temporary folder, by a name that on Windows cannot hold Vietnamese letters.
    """
    from pycrfsuite import Tagger
    from pyvi.ViTokenizer import ViTokenizer

    crf = ViTokenizer.model
    crf.weights = Path(crf.modelfile.name).read_bytes()  # the tagger reads these bytes and makes no copy
    tagger = Tagger()
    tagger.open_inmemory(crf.weights)
    crf._tagger = tagger
    return ViTokenizer


def _joined(sentence: str, syllables: list[Word]) -> list[Word]:
    """pyvi only says which syllables belong together: its own tokens have no offsets."""
    pieces = "".join(_pyvi().tokenize(sentence.replace("_", "-")).split()).split("_")
    joins = set(accumulate(map(len, pieces)))
    words: list[Word] = []
    letters_before = 0
    for syllable in syllables:
        if letters_before in joins and syllable.text.isalpha() and words and words[-1].text[-1].isalpha():
            words[-1] = Word(words[-1].start, syllable.end, f"{words[-1].text}_{syllable.text}")
        else:
            words.append(syllable)
        letters_before += len(syllable.text)
    return words
