"""A full-size model labels the plain text that a small one is least sure of."""

from collections.abc import Sequence
from math import sqrt

from nlp.tagging.tagger import Tagger
from training.examples import Sentence
from training.tagging import tag_each

_LOOKED_AT = 3  # sentences for each that is chosen
_CHOSEN_BY_CHANCE = 0.2  # doubt does not show what the student misses altogether


def worth_teaching(texts: Sequence[str], student: Tagger, count: int) -> list[str]:
    """`texts` are in random order."""
    by_chance = int(count * _CHOSEN_BY_CHANCE)
    candidates = texts[by_chance : count * _LOOKED_AT]
    doubts = {
        text: sum(1 - span.confidence for span in spans) / sqrt(len(text))  # a long sentence costs the teacher more
        for text, spans in zip(candidates, tag_each(student, candidates, with_rules=False), strict=True)
    }
    return [*texts[:by_chance], *sorted(doubts, key=doubts.__getitem__, reverse=True)[: count - by_chance]]


def labelled_by(tagger: Tagger, texts: Sequence[str]) -> list[Sentence]:
    """With the grammar and the directory, as in use."""
    return [Sentence(text, tuple(spans)) for text, spans in zip(texts, tag_each(tagger, texts), strict=True)]
