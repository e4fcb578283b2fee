"""What a benchmark leaves in `OUT/PRESET/`: one JSON file for each run and each scored model. None holds any text."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from nlp.messages import UserError, say
from nlp.renaming import rename
from nlp.spans import Span
from nlp.tagging.card import Segmenter
from training.benchmark.presets import PRESETS, Preset, System
from training.settings import Settings

MODEL = "model"  # a run's trained model is in WORK/PRESET/<the stem of its file>/model
RUN_FILES = "*+*.json"
SCORED_FILES = "model-*.json"


@dataclass(frozen=True)
class Job:
    """One system to train with one seed. Without a `segmenter` it gets the corpus's own tokens."""

    preset_name: str
    system: System
    source: str
    settings: Settings
    segmenter: Segmenter | None
    vocabulary: Counter[str]  # the words that a multilingual encoder is cut down to, if any
    sentences: int | None  # of the training part, at most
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

    def model_of(self, file: Path) -> Path:
        """Returns the folder of the model that a run file describes."""
        return self.work / self.preset_name / file.stem / MODEL


@dataclass(frozen=True)
class Material:
    """What a run learned from."""

    id: str  # of the training and dev sentences, and of the words that cut the vocabulary
    sentences: int
    segmenter: Segmenter | None = None
    cut_vocabulary: bool = False


@dataclass(frozen=True, kw_only=True)
class Result:
    """A system's answers on the test part. The scores are strict micro-F1 in per cent."""

    test_id: str
    f1: float
    natural_f1: float
    predictions: list[list[Span]]

    def write(self, file: Path) -> None:
        spans = [[[span.start, span.end, span.label] for span in sentence] for sentence in self.predictions]
        write_json(file, asdict(self) | {"predictions": spans})

    @classmethod
    def read(cls, file: Path) -> Self:
        with reading(file) as fields:
            fields["predictions"] = [[Span(*span) for span in sentence] for sentence in fields["predictions"]]
            fields.pop("cost", None)  # release 0.3.0 timed each run alone
            if fields.get("material"):
                fields["material"] = Material(**fields["material"])
            return cls(**fields)


@dataclass(frozen=True, kw_only=True)
class Run(Result):
    """One system, trained with one seed, and scored before quantising."""

    system: str
    seed: int
    encoder: str
    settings: dict[str, Any]
    device: str
    run_id: str  # of the data and all settings: a run with the same one need not be repeated
    training_seconds: float
    unconstrained_f1: float  # decoded as in the papers, where nothing forbids an illegal move
    illegal_moves: int  # in that decoding
    tags: list[str]
    transitions: list[list[float]] | None
    curve: list[tuple[int, float, float]] = field(default_factory=list)  # epoch, loss, F1 on dev
    int8_loss: float | None = None  # F1 before quantising less F1 after; a finished run has it
    material: Material | None = None  # release 0.3.0 did not note it

    @property
    def conditions(self) -> dict[str, Any]:
        """Returns all that must be equal, beside the system, for two runs to be averaged."""
        settings = {name: value for name, value in self.settings.items() if name != "seed"}
        sentences, data = (self.material.sentences, self.material.id) if self.material else (None, None)
        return settings | {"encoder": self.encoder, "sentences": sentences, "data": data}


@dataclass(frozen=True, kw_only=True)
class Scored(Result):
    """A model folder that was trained elsewhere, as it runs in use but without the grammar and the directory."""

    name: str
    model_id: str
    training_data: list[str]
    overlap_f1: float  # on natural text, where a span is right if it touches one of the same label


def scored_stem(model_id: str) -> str:
    return f"model-{model_id}"


def run_groups(folder: Path, test_id: str) -> list[dict[str, Run]]:
    """Returns the runs that differ only in their seed, by their file's stem and in the order of the seeds.

    Runs on other test sentences are left out, and a second copy of a run counts once.
    """
    runs = {file.stem: Run.read(file) for file in sorted(folder.glob(RUN_FILES), key=lambda file: file.stem)}
    groups: dict[str, dict[str, Run]] = {}
    for stem, run in sorted(runs.items(), key=lambda pair: pair[1].seed):
        if run.test_id == test_id:
            group = groups.setdefault(json.dumps([run.system, run.conditions], sort_keys=True), {})
            if all(run.seed != other.seed for other in group.values()):
                group[stem] = run
    return list(groups.values())


def write_json(file: Path, fields: object) -> None:
    draft = file.with_suffix(".part")
    draft.write_text(json.dumps(fields, ensure_ascii=False) + "\n", encoding="utf-8", newline="\n")
    rename(draft, file)


@contextmanager
def reading(file: Path) -> Iterator[dict[str, Any]]:
    """Gives a JSON file's fields, and blames the file for whatever is wrong with them."""
    try:
        yield json.loads(file.read_bytes())
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UserError(say("Tệp kết quả {path} bị hỏng. Hãy xóa tệp đó rồi chạy lại.", path=file)) from error
