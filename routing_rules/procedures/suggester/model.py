"""The bundled model: the probability that each candidate is competent. training/builders/suggester.py builds it."""

import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from nlp.directory.bodies import Body
from nlp.directory.directory import Directory
from resources import RESOURCES
from routing_rules.procedures.evidence import Evidence
from routing_rules.procedures.suggester.examples import VIEWS, Examples
from routing_rules.procedures.suggester.features import Candidates, candidates
from routing_rules.procedures.suggester.forest import Forest
from routing_rules.procedures.suggester.memory import Index

BUNDLED = RESOURCES / "suggester"
_WEIGHT_STEPS = 128  # rounded weights compress well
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
            weights = arrays["weights"].astype(np.float32)
            examples = Examples(
                indexes, card["bodies"], card["kinds"], answers, mentioned, weights, arrays["levels"], arrays["moved"]
            )
            forest = Forest(**{field.name: arrays[f"forest_{field.name}"] for field in fields(Forest)})
        return Suggester(examples, forest, card["features"])

    def save(self, folder: Path, about: dict[str, object]) -> None:
        arrays = {f"forest_{field.name}": getattr(self.forest, field.name) for field in fields(Forest)}
        for view, index in self.examples.indexes.items():
            arrays |= {f"{view}_{name}": getattr(index, name) for name in _INDEX_ARRAYS}
        arrays["bodies"] = np.packbits([self.examples.answers, self.examples.mentioned], axis=2)
        arrays |= {"levels": self.examples.levels, "moved": self.examples.moved}
        arrays["weights"] = (np.round(self.examples.weights * _WEIGHT_STEPS) / _WEIGHT_STEPS + 0).astype(np.float16)
        folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(folder / "weights.npz", **arrays)
        card = {**about, "features": self.features, "bodies": self.examples.bodies, "kinds": self.examples.kinds}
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
