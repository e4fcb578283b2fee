"""Labelled text, as people mark it and as a model is shown it."""

import hashlib
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nlp.spans import Span
from nlp.tagging.card import Segmenter
from nlp.tagging.words import segment
from nlp.text.sentences import labelled_sentences

_MARKED = re.compile(r"⟦(\S+) (.+?)⟧")


@dataclass(frozen=True, slots=True)
class Sentence:
    """Natural text, tidied as a Document's is. The spans' offsets count its code points."""

    text: str
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True, slots=True)
class Example:
    """Segmented text with one BIO tag for each word. Underscores join a word's syllables."""

    words: tuple[str, ...]
    tags: tuple[str, ...]


def from_markup(line: str) -> Sentence:
    """Reads the form in which our own sentences are kept: `Nộp tại ⟦CQ Sở Tài chính⟧.`"""
    text, *marked = _MARKED.split(line)
    spans = []
    for label, inside, after in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
        spans.append(Span(len(text), len(text) + len(inside), label))
        text += inside + after
    return Sentence(text, tuple(spans))


def to_examples(labelled: Iterable[Sentence], segmenter: Segmenter) -> list[Example]:
    """Cuts the text as a document is cut in use, but never inside a span. One that ends in a word takes all of it."""
    examples = []
    for item in labelled:
        for start, end in labelled_sentences(item.text, item.spans):
            words = segment(item.text[start:end].replace("\n", " "), segmenter)
            starts, ends = [start + word.start for word in words], [start + word.end for word in words]
            spans = [
                Span(bisect_right(ends, span.start), bisect_left(starts, span.end), span.label) for span in item.spans
            ]
            if words:
                examples.append(Example(tuple(word.text for word in words), tags_of(spans, len(words))))
    return examples


def tags_of(spans: Iterable[Span], length: int) -> tuple[str, ...]:
    """For spans whose offsets count words."""
    tags = ["O"] * length
    for span in spans:
        for index in range(span.start, span.end):
            tags[index] = f"{'I' if index > span.start else 'B'}-{span.label}"
    return tuple(tags)


def spans_of(tags: Sequence[str]) -> list[Span]:
    """Spans whose offsets count words. An I that continues nothing opens a span, as in CoNLL's scorer."""
    spans: list[Span] = []
    for index, tag in enumerate(tags):
        if tag.startswith("I-") and index and tags[index - 1][2:] == tag[2:]:
            spans[-1] = Span(spans[-1].start, index + 1, tag[2:])
        elif tag != "O":
            spans.append(Span(index, index + 1, tag[2:]))
    return spans


def digest(*given: object) -> str:
    """Names a run by what it is given."""
    return hashlib.sha256(repr(given).encode()).hexdigest()[:12]
