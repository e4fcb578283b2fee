"""Runs the chosen rows and seeds, one after another or side by side, then times them and writes the reports."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Event

from nlp.messages import UserError, joined, say
from nlp.records import replace
from nlp.tagging.card import BUNDLED, CARD, Segmenter, read_card
from training.benchmark.answers import Answers, keep_answers
from training.benchmark.presets import ENCODERS, PRESETS, System
from training.benchmark.reporting.report import write_reports
from training.benchmark.results import MODEL, Job, Run, run_groups, scored_stem
from training.benchmark.scored import score_model
from training.benchmark.timing import time_models, untrained_stem
from training.child import run_in_child
from training.corpus.checks import check
from training.corpus.files import read_splits
from training.corpus.items import examples_of
from training.events import Report
from training.extra import is_installed, require
from training.settings import Settings

SEEDS = (42, 43, 44)


@dataclass(frozen=True)
class Request:
    data: Path
    out: Path
    preset: str = "pap-ner"
    rows: Sequence[str] = ()  # the preset's, if there are none and no `models`
    seeds: Sequence[int] = SEEDS
    encoders: Mapping[str, str] = field(default_factory=dict)  # folders or hub names, in place of or beside ours
    segmenter: Segmenter | None = None
    vocabulary_from: Path | None = None  # the recipe's data folder
    changes: Mapping[str, float] = field(default_factory=dict)  # to the fields of Settings
    work: Path | None = None
    processes: int = 1
    sentences: int | None = None  # a sample of the training part
    models: Sequence[Path] = ()  # finished models to score
    untrained: bool = False  # whether the rows are only timed

    @property
    def systems(self) -> list[System]:
        usual = () if self.models else PRESETS[self.preset].rows
        return [System.named(row) for row in dict.fromkeys(self.rows or usual)]

    @property
    def work_folder(self) -> Path:
        return self.work or self.out / "work"

    def settings_for(self, system: System) -> Settings:
        return replace(PRESETS[self.preset].settings_for(system.encoder), **self.changes)  # type: ignore[arg-type]


def run_benchmark(request: Request, report: Report) -> list[str]:
    """A finished run is not repeated, and a broken one goes on from its checkpoint.

    Returns what a reader of the results should know: doubts about the corpus, and rows that could not be trained.
    """
    if request.systems:
        require()
    jobs = _jobs(request)
    splits, folder = read_splits(request.data), request.out / request.preset
    answers = keep_answers(examples_of(splits.test, request.segmenter), request.data, folder)
    remarks = [finding.text for finding in check(vars(splits))] if jobs and not request.untrained else []
    for remark in remarks:
        report(remark)
    for model in request.models:
        report(say("Đang chấm mô hình {name}", name=read_card(model).name))
        score_model(model, splits.test, answers, folder)
    if jobs:
        from training.benchmark.trial import is_main_process

        remarks += _export_untrained(jobs, report) if request.untrained else _train(jobs, request.processes, report)
        if not is_main_process():
            return remarks
    if is_installed("psutil") and (models := _models_to_time(request, answers)):
        report(say("Đang đo thời gian của {count} mô hình", count=len(models)))
        time_models(models, answers, folder)
    write_reports(request.out)
    return remarks


def _train(jobs: list[Job], processes: int, report: Report) -> list[str]:
    """Returns a remark for each encoder whose weights could not be had."""
    if processes == 1:
        for job in jobs:
            report(job.name)
            report(_run(job, report))
    else:
        _side_by_side(jobs, processes, report)
    return [_no_weights(source) for source in dict.fromkeys(job.source for job in jobs if not job.file.exists())]


def _export_untrained(jobs: list[Job], report: Report) -> list[str]:
    from training.benchmark.trial import NoWeights, export_untrained

    remarks = []
    for system, job in {job.system: job for job in jobs}.items():
        report(str(system))
        try:
            export_untrained(job)
        except NoWeights:
            remarks.append(_no_weights(job.source))
            report(remarks[-1])
    return remarks


def _models_to_time(request: Request, answers: Answers) -> dict[str, Path]:
    """Returns one model for each row of the table that has one on this machine, whenever it was made."""
    folder, work = request.out / request.preset, request.work_folder / request.preset
    kept = {card.parent.parent.name: card.parent for card in sorted(work.glob(f"*/{MODEL}/{CARD}"))}
    models = {stem: model for stem, model in kept.items() if stem.endswith(untrained_stem(""))}
    for group in run_groups(folder, answers.id):
        if stem := next((stem for stem, run in group.items() if stem in kept and run.int8_loss is not None), None):
            models[stem] = kept[stem]
    for model in (*request.models, BUNDLED):
        stem = scored_stem(read_card(model).id)
        if (folder / f"{stem}.json").exists():
            models[stem] = model
    return models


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
    systems, sources = request.systems, {**ENCODERS, **request.encoders}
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
            replace(request.settings_for(system), seed=seed),
            request.segmenter,
            vocabulary,
            request.sentences,
            request.data,
            request.out,
            request.work_folder,
        )
        for seed in dict.fromkeys(request.seeds)
        for system in systems
    ]


def _words_of(data: Path) -> Counter[str]:
    from training.recipe.compact import word_counts
    from training.recipe.sources import DataFolder

    return word_counts(DataFolder(data).unlabelled(()))


def _run(job: Job, report: Report) -> str:
    from training.benchmark.trial import NoWeights, run_trial

    try:
        run_trial(job, report)
    except NoWeights:
        return _no_weights(job.source)
    if not job.file.exists():  # of several processes that train one model, only the first scores it
        return job.name
    return f"{job.name}: F1 {Run.read(job.file).f1:.2f}"


def _no_weights(source: str) -> str:
    return say("Không lấy được trọng số {source}, nên chưa đo.", source=source)
