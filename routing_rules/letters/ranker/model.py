"""The fitted parts of the ranker, as training/builders/ranker leaves them in resources/ranker."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from resources import RESOURCES
from routing_rules.letters.ranker.classifier import Classifier, Vocabulary
from routing_rules.letters.ranker.terms import Terms, Vector, terms_of

FOLDER = RESOURCES / "ranker"
_CLASSIFIERS = ("subjects", "mentions", "aspects")


@dataclass(frozen=True, slots=True)
class Topics:
    """What a line of text speaks of, as probabilities over the classifiers' labels."""

    subjects: Vector  # the one that it is about
    mentions: Vector  # all that its words touch on
    aspects: Vector
    phrases: Vector  # each subject's share of the phrases that the table lists

    @staticmethod
    def stacked(lines: Sequence["Topics"]) -> "Topics":
        """Returns the topics of many lines, with a row for each."""
        return Topics(*(np.array([getattr(line, field.name) for line in lines]) for field in fields(Topics)))


@dataclass(frozen=True, slots=True)
class Reading(Topics):
    terms: Terms


@dataclass(frozen=True, eq=False)
class Model:
    """A line has a subject, and may have an aspect: "giá dịch vụ khám bệnh" is about care, and about its prices.

    A People's Committee gives work by subject. A department has units for money and staff, which go by aspect.
    """

    vocabulary: Vocabulary
    subjects: Classifier
    mentions: Classifier  # with the same labels
    aspects: Classifier
    weights: dict[str, dict[str, float]]  # of each feature: at a "committee", at a "department", and for "history"

    @staticmethod
    @cache
    def bundled() -> "Model":
        return Model.load(FOLDER)

    @staticmethod
    def load(folder: Path) -> "Model":
        with np.load(folder / "vocabulary.npz") as arrays:
            vocabulary = Vocabulary(**arrays)
        card = json.loads((folder / "card.json").read_text(encoding="utf-8"))
        subjects, mentions, aspects = (Classifier.load(folder / f"{name}.npz") for name in _CLASSIFIERS)
        return Model(vocabulary, subjects, mentions, aspects, card["weights"])

    def save(self, folder: Path, about: Mapping[str, object]) -> None:
        """Writes the model, with `about` beside the weights in its card."""
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(folder / "vocabulary.npz", keys=self.vocabulary.keys, idf=self.vocabulary.idf)
        for name in _CLASSIFIERS:
            getattr(self, name).save(folder / f"{name}.npz")
        card = {"weights": self.weights, **about}
        (folder / "card.json").write_text(json.dumps(card, indent=1) + "\n", encoding="utf-8")

    def read(self, text: str) -> Reading:
        """Returns what NFC text speaks of."""
        return _read(self, text)

    def telling(self, reading: Reading, subject: str) -> tuple[int, int]:
        """Returns the place of the term that speaks most for a subject, or for it as an aspect."""
        if not reading.terms.spans:
            return 0, 0
        table = self.subjects.contributions(*self.vocabulary.vector(reading.terms))
        given = table[:, self.subjects.labels == subject].sum(axis=1)
        starts, ends = np.array(reading.terms.spans).T
        # A pair or a phrase is credited with the terms inside it, so that the reason quotes whole words.
        holds = (starts[:, None] <= starts) & (ends <= ends[:, None])
        return self._whole_words(reading.terms, int(np.argmax(holds @ given)))

    def _whole_words(self, terms: Terms, term: int) -> tuple[int, int]:
        """A pair may straddle two words, as "dụng vốn" does. A commoner pair across its end is then taken in."""
        start, end = terms.spans[term]
        pairs = len(terms.keys) - len(terms.phrases)
        if (start, end) in terms.spans[pairs:]:
            return start, end
        rarity = self.vocabulary.rarity(terms.keys)
        commoner = (terms.spans[other] for other in range(pairs) if other == term or rarity[other] < rarity[term])
        starts, ends = zip(*(span for span in commoner if span[0] < end and start < span[1]), strict=True)
        return min(starts), max(ends)


@lru_cache(maxsize=4096)
def _read(model: Model, text: str) -> Reading:
    terms = terms_of(text)
    vector = model.vocabulary.vector(terms)
    subjects, mentions, aspects = (
        each.probabilities(*vector) for each in (model.subjects, model.mentions, model.aspects)
    )
    phrases = np.array([terms.phrases.get(subject, 0.0) for subject in model.subjects.labels.tolist()])
    return Reading(subjects, mentions, aspects, phrases / max(phrases.sum(), 1), terms)
