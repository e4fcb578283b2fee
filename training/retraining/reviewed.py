"""An office's reviewed documents: which to learn from, and which to keep for the comparison."""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from nlp.spans import Span
from nlp.tagging.card import Card
from nlp.text.sentences import labelled_sentences
from training.examples import Sentence

_HELD_OUT_ONE_IN = 5


@dataclass(frozen=True)
class Reviewed:
    id: str  # as a model's card lists it
    sentences: tuple[Sentence, ...]
    name: str = ""  # by which a person can find it

    @classmethod
    def of(cls, checksum: str, text: str, spans: Iterable[Span]) -> "Reviewed":
        ordered = sorted(spans)
        sentences = (
            Sentence(text[start:end].replace("\n", " "), _within(ordered, start, end))
            for start, end in labelled_sentences(text, ordered)
        )
        return cls(checksum[:16], tuple(each for each in sentences if any(map(str.isalnum, each.text))))


def to_learn_from(documents: Sequence[Reviewed], active: Card) -> list[Reviewed]:
    """All but a fifth of those that the active model has not seen.

    The choice is fixed for one active model, so trying again cannot shop for a kinder test. It changes with the
    next, so no correction is left out for good.
    """
    unseen = list({document.id for document in documents} - set(active.documents))
    unseen.sort(key=lambda name: hashlib.sha256(f"{active.id}{name}".encode()).digest())
    held_out = set(unseen[: len(unseen) // _HELD_OUT_ONE_IN])
    return [document for document in documents if document.id not in held_out]


def unseen_by(documents: Sequence[Reviewed], *cards: Card) -> list[Sentence]:
    """Letters repeat whole sentences, so one that stands in any document that was trained on is left out too."""
    trained_on = {name for card in cards for name in card.documents}
    seen = {sentence.text for document in documents if document.id in trained_on for sentence in document.sentences}
    return [sentence for sentence in distinct(documents) if sentence.text not in seen]


def distinct(documents: Iterable[Reviewed]) -> list[Sentence]:
    """Of a sentence that was reviewed more than once, the latest document's labels count."""
    return list({sentence.text: sentence for document in documents for sentence in document.sentences}.values())


def _within(spans: list[Span], start: int, end: int) -> tuple[Span, ...]:
    inside = spans[bisect_right(spans, start, key=attrgetter("end")) : bisect_left(spans, end, key=attrgetter("start"))]
    return tuple(Span(max(span.start, start) - start, min(span.end, end) - start, span.label) for span in inside)
