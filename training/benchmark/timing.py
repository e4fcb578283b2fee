"""Times all the models of a table in one interleaved session, so that a busy machine slows each alike."""

import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from statistics import median

from nlp.records import replace
from training.benchmark.answers import Answers
from training.benchmark.results import reading, write_json
from training.child import run_in_child
from training.events import Report
from training.scoring.cost import Cost, measure_cost

TIMING = "timing.json"

_SENTENCES = 80
_ROUNDS = 5

Sentences = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Timing:
    """One session. Its models are named by their folders in WORK/PRESET, or by `scored_stem`."""

    test_id: str
    sentences: int
    cores: int
    load: float  # the machine's load average over the last minute
    rounds: dict[str, list[float]]  # milliseconds of processor time for a sentence
    costs: dict[str, Cost]  # with the median of the rounds


def untrained_stem(system: str) -> str:
    return f"{system}-untrained"


def time_models(models: Mapping[str, Path], answers: Answers, folder: Path) -> None:
    """Replaces the folder's session as a whole: times from different sessions cannot be compared."""
    import psutil

    stride = max(1, answers.sentences // _SENTENCES)
    sentences = [example.words for example in answers.examples[::stride][:_SENTENCES]]
    rounds = run_in_child(partial(_interleaved, models, sentences))
    load = psutil.getloadavg()[0]
    longest = [max(sentences, key=len)]  # enough to show the memory, which takes a process for each model
    costs = {
        name: replace(measure_cost(model, longest), milliseconds=median(rounds[name])) for name, model in models.items()
    }
    write_json(folder / TIMING, asdict(Timing(answers.id, len(sentences), os.cpu_count() or 1, load, rounds, costs)))


def read_timing(folder: Path, test_id: str) -> Timing | None:
    if not (folder / TIMING).is_file():
        return None
    with reading(folder / TIMING) as fields:
        fields["costs"] = {name: Cost(**cost) for name, cost in fields["costs"].items()}
        timing = Timing(**fields)
    return timing if timing.test_id == test_id else None


def _interleaved(models: Mapping[str, Path], sentences: Sentences, _: Report) -> dict[str, list[float]]:
    from nlp.tagging.tagger import Tagger

    taggers = [(name, Tagger(model, threads=1)) for name, model in models.items()]
    rounds: dict[str, list[float]] = {name: [] for name in models}
    for _round in range(_ROUNDS):
        for name, tagger in taggers:
            began = time.process_time()
            for words in sentences:
                tagger.tag_words([words])
            rounds[name].append(1000 * (time.process_time() - began) / len(sentences))
        taggers.append(taggers.pop(0))
    return rounds
