"""Figures that were written down from runs whose files were not kept. They are shown as that, and never as runs."""

import csv
from dataclasses import dataclass
from pathlib import Path

from training.scoring.statistics import Spread

RECORDED = "recorded.csv"


@dataclass(frozen=True)
class Recorded:
    system: str
    sentences: int
    epochs: int
    cut_vocabulary: bool
    f1: Spread
    natural_f1: float | None  # of the first seed


def read_recorded(folder: Path) -> list[Recorded]:
    if not (folder / RECORDED).is_file():
        return []
    with (folder / RECORDED).open(encoding="utf-8", newline="") as file:
        return [
            Recorded(
                line["system"],
                int(line["sentences"]),
                int(line["epochs"]),
                line["cut_vocabulary"] == "yes",
                Spread(float(line["f1"]), _number(line["deviation"]), int(line["seeds"])),
                _number(line["natural_f1"]),
            )
            for line in csv.DictReader(file)
        ]


def _number(cell: str) -> float | None:
    return float(cell) if cell else None
