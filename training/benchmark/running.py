"""Runs the chosen rows and seeds, one after another or side by side."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event

from nlp.messages import UserError, joined, say
from nlp.tagging.card import Segmenter
from training.benchmark.presets import ENCODERS, PRESETS, System
from training.benchmark.results import PEER, TEST, Job, Result
from training.child import run_in_child
from training.corpus.checks import check
from training.corpus.files import read_splits, write_corpus
from training.corpus.items import Item, examples_of, natural_text
from training.events import Report
from training.extra import require

SEEDS = (42, 43, 44)


@dataclass(frozen=True)
class Request:
    data: Path
    out: Path
    preset: str = "pap-ner"
    rows: Sequence[str] = ()  # the preset's, if none
    seeds: Sequence[int] = SEEDS
    encoders: Mapping[str, str] = field(default_factory=dict)  # folders or hub names, in place of or beside ours
    segmenter: Segmenter | None = None
    vocabulary_from: Path | None = None  # the recipe's data folder
    changes: Mapping[str, float] = field(default_factory=dict)  # to the fields of Settings
    work: Path | None = None
    processes: int = 1


def run_benchmark(request: Request, report: Report) -> list[str]:
    """A finished run is not repeated, and a broken one goes on from its checkpoint.

    Returns what a reader of the results should know: doubts about the corpus, and rows that could not be trained.
    """
    require()
    jobs = _jobs(request)
    remarks = _prepare(request)
    for remark in remarks:
        report(remark)
    if request.processes == 1:
        for job in jobs:
            report(job.name)
            report(_run(job, report))
    else:
        _side_by_side(jobs, request.processes, report)
    untrained = dict.fromkeys(job.source for job in jobs if not job.file.exists())
    return [*remarks, *map(_no_weights, untrained)]


def _side_by_side(jobs: list[Job], processes: int, report: Report) -> None:
    os.environ.setdefault("OMP_NUM_THREADS", str(max(1, (os.cpu_count() or 1) // processes)))
    stop = Event()
    with ThreadPoolExecutor(processes) as pool:
        runs = {pool.submit(run_in_child, partial(_run, job), cancelled=stop): job for job in jobs}
        try:
            for run in as_completed(runs):
                error = run.exception()  # raised below, since the other rows are still worth having
                report(joined(": ", [runs[run].name, error]) if error else run.result())
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    for run in runs:
        run.result()


def _jobs(request: Request) -> list[Job]:
    """Every row with the first seed comes first, so that a run cut short still fills the table."""
    preset, sources = PRESETS[request.preset], {**ENCODERS, **request.encoders}
    systems = [System.named(row) for row in dict.fromkeys(request.rows or preset.rows)]
    if unknown := next((system.encoder for system in systems if system.encoder not in sources), None):
        raise UserError(
            say("Không có bộ mã hóa “{name}”. Các tên hợp lệ: {names}.", name=unknown, names=", ".join(sources))
        )
    vocabulary = _words_of(request.vocabulary_from) if request.vocabulary_from else Counter()
    return [
        Job(
            request.preset,
            system,
            sources[system.encoder],
            replace(preset.settings_for(system.encoder), seed=seed, **request.changes),  # type: ignore[arg-type]
            request.segmenter,
            vocabulary,
            request.data,
            request.out,
            request.work or request.out / "work",
        )
        for seed in dict.fromkeys(request.seeds)
        for system in systems
    ]


def _words_of(data: Path) -> Counter[str]:
    from training.recipe.compact import word_counts
    from training.recipe.sources import DataFolder

    return word_counts(DataFolder(data).unlabelled(()))


def _prepare(request: Request) -> list[str]:
    splits = read_splits(request.data)
    folder = request.out / request.preset
    test = examples_of(splits.test, request.segmenter)
    write_corpus([Item(natural_text(example), example) for example in test], folder / TEST)
    if (request.data / PEER).is_file():
        (folder / PEER).write_bytes((request.data / PEER).read_bytes())
    return [finding.text for finding in check(vars(splits))]


def _run(job: Job, report: Report) -> str:
    from training.benchmark.trial import NoWeights, run_trial

    try:
        run_trial(job, report)
    except NoWeights:
        return _no_weights(job.source)
    if not job.file.exists():  # of several processes that train one model, only the first scores it
        return job.name
    return f"{job.name}: F1 {Result.read(job.file).f1:.2f}"


def _no_weights(source: str) -> str:
    return say("Không lấy được trọng số {source}, nên chưa đo.", source=source)
