"""The lines of a benchmark's table: runs merged over their seeds, and scored models."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nlp.messages import say
from nlp.tagging.card import BUNDLED, read_card
from training.benchmark.presets import Preset, System
from training.benchmark.reporting.differences import differences
from training.benchmark.results import SCORED_FILES, Result, Run, Scored, run_groups, scored_stem
from training.benchmark.timing import untrained_stem
from training.scoring.statistics import Spread


@dataclass(frozen=True)
class Row:
    """Whatever shows a single run shows the first seed's, never the luckiest."""

    name: str  # unique in its table
    label: str  # the name for a reader
    system: str  # empty for a scored model
    timed_as: Sequence[str]  # the models whose time may stand for it
    f1: Spread | None = None
    natural_f1: Spread | None = None
    sentences: int | None = None  # that it was trained on
    differences: Sequence[str] = ()
    runs: list[Run] = field(default_factory=list)
    scored: Scored | None = None

    @property
    def results(self) -> Sequence[Result]:
        return [self.scored] if self.scored else self.runs

    @property
    def int8_loss(self) -> Spread | None:
        losses = [run.int8_loss for run in self.runs if run.int8_loss is not None]
        return Spread.of(losses) if losses else None


def read_rows(folder: Path, preset: Preset, test_id: str) -> list[Row]:
    """The preset's systems in its order, each with a row even if it is not measured, then all others."""
    groups = run_groups(folder, test_id)
    systems = [*preset.rows, *(_first(group).system for group in groups)]
    rows = []
    for system in dict.fromkeys(systems):
        variants = [group for group in groups if _first(group).system == system]
        names = _names(system, [_first(group).conditions for group in variants])
        measured = [_of_runs(preset, name, group) for name, group in zip(names, variants, strict=True)]
        rows += measured or [Row(system, system, system, [untrained_stem(system)])]
    models = map(Scored.read, sorted(folder.glob(SCORED_FILES)))
    return rows + [_of_model(model) for model in models if model.test_id == test_id]


def _first(group: dict[str, Run]) -> Run:
    return next(iter(group.values()))


def _names(system: str, variants: list[dict[str, Any]]) -> list[str]:
    """Where a system was run in several ways, each name has the conditions that differ."""
    keys = dict.fromkeys(key for conditions in variants for key in conditions)
    differing = [key for key in keys if len({conditions.get(key) for conditions in variants}) > 1]
    if not differing:
        return [system] * len(variants)

    def named(keys: list[str]) -> list[str]:
        return [f"{system} [{', '.join(f'{key} {each.get(key)}' for key in keys)}]" for each in variants]

    readable = named([key for key in differing if key != "data"])
    return readable if len(set(readable)) == len(variants) else named(differing)


def _of_runs(preset: Preset, name: str, group: dict[str, Run]) -> Row:
    runs, first = list(group.values()), _first(group)
    changes = differences(preset, System.named(first.system), first.settings, first.material)
    return Row(
        name,
        _label(first.system, name, changes),
        first.system,
        [*group, untrained_stem(first.system)],
        Spread.of([run.f1 for run in runs]),
        Spread.of([run.natural_f1 for run in runs]),
        first.material.sentences if first.material else None,
        changes,
        runs,
    )


def _of_model(model: Scored) -> Row:
    stem, is_bundled = scored_stem(model.model_id), model.model_id == read_card(BUNDLED).id
    counts = [re.match(r"\d+\b", source) for source in model.training_data]
    sentences = sum(int(count[0]) for count in counts if count) if counts and all(counts) else None
    return Row(
        stem,
        say("Mô hình kèm theo") if is_bundled else f"{model.name} ({model.model_id})",
        "",
        [stem],
        Spread.of([model.f1]),
        Spread.of([model.natural_f1]),
        sentences,
        scored=model,
    )


def _label(system: str, name: str, changes: Sequence[str]) -> str:
    """The compact encoder under a plain head is in neither paper, so it modifies nothing."""
    is_ours = system in ("compact+softmax", "compact+crf")
    return say("{name} (có sửa đổi)", name=name) if changes and not is_ours else name
