"""The bundled model: the probability that each candidate is competent. training/suggester.py builds it."""

import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from nlp.extraction import Citation, Excerpt
from resources import RESOURCES
from routing_rules.directory.bodies import Body
from routing_rules.directory.directory import Directory
from routing_rules.procedures.evidence import Evidence
from routing_rules.procedures.features import VIEWS, Candidates, Examples, candidates
from routing_rules.procedures.forest import Forest
from routing_rules.procedures.memory import Index

BUNDLED = RESOURCES / "suggester"
_INDEX_ARRAYS = ("terms", "counts", "examples")


@dataclass(frozen=True, slots=True)
class Suggestion:
    body: Body
    probability: float  # several bodies may be competent, so these need not add up to one
    figures: dict[str, float]  # what it was weighed by


@dataclass(frozen=True)
class Suggester:
    examples: Examples
    forest: Forest
    features: list[str]

    @staticmethod
    @cache
    def bundled() -> "Suggester":
        return Suggester.load(BUNDLED)

    @staticmethod
    def load(folder: Path) -> "Suggester":
        card = json.loads((folder / "card.json").read_text(encoding="utf-8"))
        with np.load(folder / "weights.npz", allow_pickle=False) as arrays:
            answers, mentioned = np.unpackbits(arrays["bodies"], axis=2, count=len(card["bodies"])).astype(bool)
            indexes = {
                view: Index(**{name: arrays[f"{view}_{name}"] for name in _INDEX_ARRAYS}, size=len(answers))
                for view in VIEWS
            }
            forest = Forest(**{field.name: arrays[f"forest_{field.name}"] for field in fields(Forest)})
        return Suggester(Examples(indexes, card["bodies"], answers, mentioned), forest, card["features"])

    def save(self, folder: Path, about: dict[str, object]) -> None:
        arrays = {f"forest_{field.name}": getattr(self.forest, field.name) for field in fields(Forest)}
        for view, index in self.examples.indexes.items():
            arrays |= {f"{view}_{name}": getattr(index, name) for name in _INDEX_ARRAYS}
        arrays["bodies"] = np.packbits([self.examples.answers, self.examples.mentioned], axis=2)
        folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(folder / "weights.npz", **arrays)
        card = {**about, "features": self.features, "bodies": self.examples.bodies}
        (folder / "card.json").write_text(json.dumps(card, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")

    def rank(self, evidence: Evidence, directory: Directory) -> list[Suggestion]:
        return self.weigh(candidates(evidence, directory, self.examples))

    def weigh(self, found: Candidates) -> list[Suggestion]:
        if not found.bodies:
            return []
        matrix = np.column_stack([found.figures[name] for name in self.features])
        suggestions = [
            Suggestion(body, float(probability), dict(zip(self.features, row.tolist(), strict=True)))
            for body, probability, row in zip(found.bodies, self.forest.probability(matrix), matrix, strict=True)
        ]
        return sorted(suggestions, key=lambda suggestion: -suggestion.probability)

    def suggest(self, title: str, numbers: tuple[str, ...] = ()) -> list[tuple[str, float]]:
        """Body ids and their probabilities, from a subject and cited numbers alone."""
        citations = tuple(Citation(0, 0, number=number) for number in numbers)
        ranked = self.rank(Evidence(Excerpt(title, 0, len(title)), citations=citations), Directory.bundled())
        return [(suggestion.body.id, suggestion.probability) for suggestion in ranked]
