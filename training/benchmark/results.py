"""What runs leave behind: `OUT/PRESET/` has the test sentences, and one JSON file for each system and seed."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from nlp.renaming import rename
from nlp.spans import Span
from nlp.tagging.card import Segmenter
from training.benchmark.presets import PRESETS, Preset, System
from training.scoring.cost import Cost
from training.settings import Settings

TEST = "test.conll"
PEER = "test.peer.conll"  # somebody else's predictions for the same sentences


@dataclass(frozen=True)
class Job:
    """One system to train with one seed. Without a `segmenter` it gets the corpus's own tokens."""

    preset_name: str
    system: System
    source: str
    settings: Settings
    segmenter: Segmenter | None
    vocabulary: Counter[str]  # the words that a multilingual encoder is cut down to, if any
    data: Path
    out: Path
    work: Path

    @property
    def preset(self) -> Preset:
        return PRESETS[self.preset_name]

    @property
    def name(self) -> str:
        return f"{self.system}-{self.settings.seed}"

    @property
    def file(self) -> Path:
        return self.out / self.preset_name / f"{self.name}.json"


@dataclass(frozen=True)
class Result:
    """Holds no text. The scores are strict micro-F1 in per cent, of the weights before quantising."""

    system: str
    seed: int
    encoder: str
    settings: dict[str, Any]
    device: str
    run_id: str  # of the data and all settings: a run with the same one need not be repeated
    test_id: str
    training_seconds: float
    f1: float
    natural_f1: float
    unconstrained_f1: float  # decoded as in the papers, where nothing forbids an illegal move
    illegal_moves: int  # in that decoding
    predictions: list[list[Span]]
    tags: list[str]
    transitions: list[list[float]] | None
    curve: list[tuple[int, float, float]] = field(default_factory=list)  # epoch, loss, F1 on dev
    int8_loss: float | None = None  # F1 before quantising less F1 after
    cost: Cost | None = None

    def write(self, file: Path) -> None:
        spans = [[[span.start, span.end, span.label] for span in sentence] for sentence in self.predictions]
        draft = file.with_suffix(".part")
        draft.write_text(json.dumps(asdict(self) | {"predictions": spans}, ensure_ascii=False), encoding="utf-8")
        rename(draft, file)

    @classmethod
    def read(cls, file: Path) -> "Result":
        fields = json.loads(file.read_bytes())
        predictions = [[Span(*span) for span in sentence] for sentence in fields["predictions"]]
        return cls(**fields | {"predictions": predictions, "cost": fields["cost"] and Cost(**fields["cost"])})
