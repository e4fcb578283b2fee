"""Teaches a model an office's corrections, with the model itself as the teacher of all that it already knew."""

import random
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from nlp.messages import say
from nlp.spans import Span
from training.events import Report
from training.examples import Example, Sentence, digest, to_examples
from training.loop.batches import Row
from training.loop.trainer import fit
from training.model.encoders import Transformer
from training.model.network import Model
from training.recipe.copies import with_other_names, with_respelled
from training.recipe.sources import written
from training.retraining.comparison import own_sentences
from training.retraining.reviewed import Reviewed, distinct
from training.scoring.statistics import places
from training.settings import Settings

Item = TypeVar("Item")

_SETTINGS = Settings(epochs=3, batch_size=16, learning_rate=5e-5, head_learning_rate=1e-4)
_TUNED_WIDTH = 384  # a wider encoder gets a rate that is lower in proportion
_TRAINED_LAYERS = 4
# Rows of each kind in one epoch. They bound the time, however much an office has reviewed.
_MOST_CORRECTED, _MOST_CONFIRMED, _MOST_MOVED, _REPLAYED = 2000, 500, 300, 600
_FEWEST_CORRECTED = 150  # a handful of corrections is repeated, or the rest would drown it
_NEW_CONTEXTS = 6
_WATCHED = 200


def learn_corrections(model: Model, documents: Sequence[Reviewed], work: Path, report: Report) -> int:
    """Returns the number of sentences that it had to correct. With none, the model is left as it was."""
    chance = random.Random(_SETTINGS.seed)
    sentences = distinct(documents)
    missed = {
        sentence: [span for span in sentence.spans if not places([span]) <= places(found)]
        for sentence, found in zip(sentences, model.tag_sentences([each.text for each in sentences]), strict=True)
        if places(found) != places(sentence.spans)
    }
    if not missed:
        return 0
    cut = partial(to_examples, segmenter=model.card.segmenter)
    corrected = cut(list(missed)[-_MOST_CORRECTED:])
    confirmed = cut(_some([sentence for sentence in sentences if sentence not in missed], _MOST_CONFIRMED, chance))
    replay = own_sentences("replay")
    names = {(each.text[span.start : span.end], span.label) for each, spans in missed.items() for span in spans}
    moved = cut(_in_new_contexts(sorted(names), replay, chance))
    known = [*replay, *written()]
    replayed = _some(with_respelled(cut([*known, *with_other_names(known, chance)]), 0.2, chance), _REPLAYED, chance)
    repeats = min(20, max(2, _FEWEST_CORRECTED // len(corrected)))
    rows = [*_as_labelled(model, [*corrected * repeats, *moved]), *_as_before(model, [*confirmed, *replayed])]

    run = work / digest(sentences, model.card)
    for stale in set(work.glob("*")) - {run}:  # the reviewed documents have changed since
        shutil.rmtree(stale)
    _hold_steady(model)
    rate = _SETTINGS.learning_rate * min(1, _TUNED_WIDTH / model.network.encoder.width)
    watched = _some(corrected, _WATCHED, chance)
    report(say("Đang học {count} câu đã sửa. F1 trên biểu đồ tính trên chính các câu này.", count=len(corrected)))
    settings = replace(_SETTINGS, learning_rate=rate, patience=_SETTINGS.epochs)
    fit(model.network, rows, settings, run, lambda: model.f1(watched), report)
    ids = {*model.card.documents, *(document.id for document in documents)}
    model.card = replace(model.card, documents=tuple(sorted(ids)), scores={})
    return len(corrected)


def _in_new_contexts(names: list[tuple[str, str]], hosts: list[Sentence], chance: random.Random) -> list[Sentence]:
    """Puts each name in the place of another, so that the name is learned and not just its sentence."""
    moved = []
    for name, label in _some(names * _NEW_CONTEXTS, _MOST_MOVED, chance):
        host, old = chance.choice([(host, span) for host in hosts for span in host.spans if span.label == label])
        growth = len(name) - (old.end - old.start)
        spans = (
            Span(span.start + growth * (span.start > old.start), span.end + growth * (span.end >= old.end), span.label)
            for span in host.spans
        )
        moved.append(Sentence(host.text[: old.start] + name + host.text[old.end :], tuple(spans)))
    return moved


def _as_labelled(model: Model, examples: Iterable[Example]) -> list[Row]:
    """As probabilities, to share a batch with the teacher's. That also leaves a CRF's transitions alone."""
    certain = np.eye(len(model.card.tags), dtype=np.float32)
    return [row._replace(targets=certain[row.targets]) for row in model.rows(examples)]


def _as_before(model: Model, examples: Iterable[Example]) -> list[Row]:
    """The model's own probabilities pull at nothing until it starts to drift, and keep its confidence honest."""
    rows = model.rows(examples)
    return [
        row._replace(targets=torch.from_numpy(scores).softmax(1).numpy())
        for row, scores in zip(rows, model.row_scores(rows), strict=True)
    ]


def _hold_steady(model: Model) -> None:
    """Freezes the lower layers. With dropout the model would differ from its own probabilities, and drift for that."""
    for layer in model.network.modules():
        if isinstance(layer, torch.nn.Dropout):
            layer.p = 0
    if isinstance(encoder := model.network.encoder, Transformer):
        encoder.requires_grad_(False)
        encoder.model.encoder.layer[-_TRAINED_LAYERS:].requires_grad_(True)


def _some(items: list[Item], most: int, chance: random.Random) -> list[Item]:
    return chance.sample(items, min(most, len(items)))
