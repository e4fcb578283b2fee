"""One labelled text of a corpus, whatever file it came from."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from nlp.assembly import from_text, tidy
from nlp.messages import UserError
from nlp.spans import LABELS, Span
from nlp.tagging.card import Segmenter
from nlp.text.spelling import fold
from training.examples import Example, Sentence, spans_of, to_examples

OUR_LABELS = {fold(label): label for label in LABELS}  # others write "DT" or "cq"

_CLOSING = frozenset(",.;:!?)]}%…”")
_OPENING = frozenset("([{“")
_EDGE = "\ue000"  # of the private use area: tidying keeps it in its place
_TAG = re.compile(r"O|[BI]-\S+")


class BrokenCorpus(UserError):
    """The file cannot be used as labelled text."""


@dataclass(frozen=True, slots=True)
class Item:
    sentence: Sentence
    example: Example | None = None  # the file's own tokens, if it has any
    group: str | None = None  # the procedure or document that it is from
    line: int = 0
    labelled: bool = True  # False where nobody has done it, which is not to say that it has no entities

    @classmethod
    def of_tokens(cls, words: Sequence[str], tags: Sequence[str], line: int, group: str | None = None) -> "Item":
        """VietMed-NER writes O as a zero. A token of invisible characters is dropped."""
        tidied = ((tidy(word), tidy(tag)) for word, tag in zip(words, tags, strict=True))
        pairs = [(word.replace(" ", "_"), "O" if tag == "0" else tag) for word, tag in tidied if word]
        example = Example(tuple(word for word, _ in pairs), tuple(tag for _, tag in pairs))
        return cls(natural_text(example), example, group, line)

    @property
    def malformed_tags(self) -> list[str]:
        return [tag for tag in self.example.tags if not _TAG.fullmatch(tag)] if self.example else []


def examples_of(items: Iterable[Item], segmenter: Segmenter | None = None) -> list[Example]:
    """Cut by `segmenter` from the natural text. Without one, a file's own tokens are kept."""
    return [
        example
        for item in items
        for example in (
            [item.example] if item.example and not segmenter else to_examples([item.sentence], segmenter or "syllables")
        )
    ]


def labels_of(items: Iterable[Item]) -> list[str]:
    return sorted({span.label for item in items if not item.malformed_tags for span in item.sentence.spans})


def natural_text(example: Example) -> Sentence:
    """The tokens as a person writes them: no underscores, and punctuation closed up. Lost capitals stay lost."""
    text, starts, ends = "", [], []
    for before, word in pairwise(("(", *example.words)):
        if before not in _OPENING and word not in _CLOSING:
            text += " "
        starts.append(len(text))
        text += tidy(word.replace("_", " ")).replace(" ,", ",") or word
        ends.append(len(text))
    return Sentence(text, tuple(Span(starts[s.start], ends[s.end - 1], s.label) for s in spans_of(example.tags)))


def tidied(text: str, spans: Iterable[Span]) -> Sentence:
    """The text as a Document would hold it, with the spans moved along and trimmed of spaces.

    Raises ValueError for spans that overlap, lie outside the text, or part a letter from its accent.
    """
    text = text.replace(_EDGE, "\ufffd")
    marked, labels, position = "", [], 0
    for span in sorted(set(spans)):
        if not 0 <= span.start < span.end <= len(text) or _is_accent(text, span.start) or _is_accent(text, span.end):
            raise ValueError(span)
        inside = text[span.start : span.end]
        if tidy(inside):
            start = span.end - len(inside.lstrip())
            if start < position:
                raise ValueError(span)
            marked += f"{text[position:start]}{_EDGE}{inside.strip()}{_EDGE}"
            position = start + len(inside.strip())
            labels.append(tidy(span.label).replace(" ", "_"))
    clean, *pieces = from_text(marked + text[position:]).text.split(_EDGE)
    moved = []
    for label, inside, after in zip(labels, pieces[::2], pieces[1::2], strict=True):
        moved.append(Span(len(clean), len(clean) + len(inside), label))
        clean += inside + after
    return Sentence(clean, tuple(moved))


def _is_accent(text: str, offset: int) -> bool:
    return any(map(unicodedata.combining, text[offset : offset + 1]))
