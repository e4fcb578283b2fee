"""Cuts text into the sentences and words that a model is given, in training as in use."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from nlp.spans import Span
from nlp.tagging.card import Segmenter
from nlp.text.spelling import unaccented, with_late_tone

_TOKEN = re.compile(r"[^\W\d_]+|\d+|[.…]{2,}|([^\w\s]|_)\1*")  # Sở, 61, a dotted line, a mark
_PAUSE = re.compile(r"(?:(?<=[^\W\d]{2})|(?<=\d{4})|(?<=\)))[.;?!] (?=\w)")
_ABBREVIATION = re.compile(r"(?i)\b(tp|tx|tt|ts|ths|pgs|gs|bs|kt|tm|tl|tuq)$")  # TP. Huế, KT. Chủ tịch
_SYLLABLE = re.compile(r"(ngh?|[cgknpt]h|tr|qu|[bcdghklmnprstvx])?[aeiouy]{1,3}(ch|n[gh]?|[cmpt])?")


class Word(NamedTuple):
    """`text` joins the syllables of one word with underscores."""

    start: int
    end: int
    text: str


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """The ends of each sentence. None runs over a line."""
    for line in re.finditer(r"[^\n]+", text):
        start = line.start()
        for pause in _PAUSE.finditer(text, start, line.end()):
            if text[pause.end()].isupper() and not _ABBREVIATION.search(text, pause.start() - 4, pause.start()):
                yield start, pause.end() - 1
                start = pause.end()
        yield start, line.end()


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
    shouted = (
        syllable.isupper()
        and (len(syllable) > 1 or not syllable.isascii())
        and _SYLLABLE.fullmatch(unaccented(syllable))
    )
    return syllable.lower() if shouted else syllable


def _joined(sentence: str, syllables: list[Word]) -> list[Word]:
    """pyvi only says which syllables belong together: its own tokens have no offsets."""
    from pyvi import ViTokenizer

    pieces = "".join(ViTokenizer.tokenize(sentence.replace("_", "-")).split()).split("_")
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
