"""Trains, scores and exports one system."""

import copy
import random
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from accelerate import PartialState
from accelerate.utils import set_seed

from nlp.records import replace
from nlp.renaming import rename
from nlp.spans import Span
from nlp.tagging.card import Segmenter
from nlp.tagging.tagger import Tagger
from training.benchmark.joins import show_joins
from training.benchmark.results import MODEL, Job, Material, Run
from training.benchmark.timing import untrained_stem
from training.corpus.files import Splits, read_splits
from training.corpus.items import examples_of, labels_of
from training.examples import Example, Sentence, digest, spans_of
from training.loop.trainer import fit
from training.model.encoders import load_encoder
from training.model.export import export
from training.model.network import Model
from training.recipe.build import Recipe
from training.recipe.compact import with_layers, with_vocabulary
from training.scoring.entities import score
from training.scoring.tags import illegal_moves
from training.settings import Step

_SENTENCES_FOR_INT8 = 1000


class NoWeights(Exception):
    """The row stays "not measured"."""


def run_trial(job: Job, report: Callable[[Step], None]) -> None:
    """Writes the job's file twice: with the scores, and again when the exported model has been checked."""
    splits = _sampled_splits(job)
    train, dev, test = (examples_of(items, job.segmenter) for items in (splits.train, splits.dev, splits.test))
    run_id = digest([*train, *dev, *test], job.source, job.settings, job.vocabulary)
    material = Material(digest(train, dev, job.vocabulary), len(splits.train), job.segmenter, bool(job.vocabulary))
    if is_main_process():
        _bring_forward(job, run_id)
    _processes().wait_for_everyone()
    if job.file.exists() and (earlier := Run.read(job.file)).int8_loss is not None:
        if is_main_process():
            replace(earlier, material=material).write(job.file)
        return
    folder = job.work / job.preset_name / job.name
    model = _new_model(job, train, labels_of([*splits.train, *splits.dev]))
    steps: list[Step] = []

    def note(step: Step) -> None:
        steps.append(step)
        report(step)

    began = time.monotonic()
    fit(model.network, model.rows(train), job.settings, folder / run_id, lambda: model.f1(dev), note)
    if not is_main_process():
        return
    seconds = time.monotonic() - began
    gold = [spans_of(example.tags) for example in test]
    words = [example.words for example in test]
    found, free_tags = model.tag_words(words), _unconstrained_tags(model, words)
    result = Run(
        system=str(job.system),
        seed=job.settings.seed,
        encoder=model.card.encoder,
        settings=asdict(job.settings),
        device=torch.cuda.get_device_name() if torch.cuda.is_available() else "CPU",
        run_id=run_id,
        test_id=digest(test),
        training_seconds=seconds,
        f1=score(gold, found).micro.f1,
        natural_f1=_natural_f1(model, [item.sentence for item in splits.test]),
        unconstrained_f1=score(gold, list(map(spans_of, free_tags))).micro.f1,
        illegal_moves=sum(map(illegal_moves, free_tags)),
        predictions=found,
        tags=list(model.card.tags),
        transitions=model.network.crf.transitions.tolist() if model.network.crf else None,
        curve=[(step.epoch, step.loss, step.f1) for step in steps if step.f1 is not None],
        material=material,
    )
    result.write(job.file)
    model.card = replace(model.card, training_data=(job.preset.title,), scores={"test": result.f1})
    export(model, folder / MODEL)
    loss = _int8_loss(folder / MODEL, test[:_SENTENCES_FOR_INT8], found[:_SENTENCES_FOR_INT8])
    replace(result, int8_loss=loss).write(job.file)
    shutil.rmtree(folder / run_id)


def export_untrained(job: Job) -> None:
    """Exports the job's network as it is before training, which is enough to time it."""
    splits = _sampled_splits(job)
    model = _new_model(job, examples_of(splits.train, job.segmenter), labels_of([*splits.train, *splits.dev]))
    export(model, job.work / job.preset_name / untrained_stem(str(job.system)) / MODEL)


def is_main_process() -> bool:
    """Of several processes that train one model, only the first writes its results."""
    return bool(_processes().is_main_process)


def _processes() -> PartialState:
    """The first call fixes the state that the trainer will share, so it must choose the device as the trainer does."""
    return PartialState(cpu=not torch.cuda.is_available())


def _sampled_splits(job: Job) -> Splits:
    """Every row and seed gets the same sample."""
    splits = read_splits(job.data)
    if not job.sentences or job.sentences >= len(splits.train):
        return splits
    return replace(splits, train=random.Random(0).sample(splits.train, job.sentences))


def _bring_forward(job: Job, run_id: str) -> None:
    """Leaves under the job's name only a run with this id. One with other settings is kept, under its own id."""

    def aside(run_id: str) -> Path:
        return job.file.with_stem(f"{job.name}-{run_id}")

    if job.file.exists() and (other := Run.read(job.file).run_id) != run_id:
        _move(job, job.file, aside(other))
    if aside(run_id).exists():
        _move(job, aside(run_id), job.file)


def _move(job: Job, file: Path, target: Path) -> None:
    """Renames a run file, and its model with it."""
    model, place = job.model_of(file), job.model_of(target)
    if model.exists():
        shutil.rmtree(place, ignore_errors=True)
        place.parent.mkdir(exist_ok=True)
        rename(model, place)
    rename(file, target)


def _new_model(job: Job, train: Sequence[Example], labels: Sequence[str]) -> Model:
    set_seed(job.settings.seed)
    words = [word for example in train for word in example.words]
    try:
        encoder = load_encoder(job.source, words)
    except (OSError, ValueError) as error:
        raise NoWeights from error
    if job.system.encoder == "compact":  # the bundled model's encoder
        encoder = with_layers(encoder, Recipe.layers)
    if job.vocabulary:
        encoder = with_vocabulary(encoder, job.vocabulary, Recipe.vocabulary)
    if job.preset.shows_joins and not job.segmenter:
        show_joins(encoder, words)
    joined = any("_" in word.strip("_") for word in words)
    segmenter: Segmenter = job.segmenter or ("pyvi" if joined else "syllables")
    preset = job.preset
    return Model.new(
        job.name, encoder, labels, job.system.head, segmenter, preset.max_tokens, preset.dropout, preset.graph_heads
    )


@torch.no_grad()
def _unconstrained_tags(model: Model, words: Sequence[Sequence[str]]) -> list[list[str]]:
    tables = model.scores(words)
    if model.network.crf:
        crf = copy.deepcopy(model.network.crf).cpu()
        paths = [crf.decode(torch.from_numpy(table)[None], torch.ones(1, len(table)).bool())[0] for table in tables]
    else:
        paths = [table.argmax(axis=1).tolist() for table in tables]
    tags = model.card.tags
    return [[tags[index] for index in path] for path in paths]


def _natural_f1(model: Model, sentences: Sequence[Sentence]) -> float:
    found = model.tag_sentences([sentence.text for sentence in sentences])
    return score([sentence.spans for sentence in sentences], found).micro.f1


def _int8_loss(folder: Path, test: Sequence[Example], found: Sequence[Sequence[Span]]) -> float:
    gold = [spans_of(example.tags) for example in test]
    quantised = Tagger(folder).tag_words([example.words for example in test])
    return score(gold, found).micro.f1 - score(gold, quantised).micro.f1
