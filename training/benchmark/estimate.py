"""A rough idea of how long a benchmark will train on this machine."""

from dataclasses import dataclass
from pathlib import Path

from training.benchmark.running import Request
from training.corpus.files import read_splits
from training.corpus.items import examples_of
from training.events import Report

# The work of learning from one word, as a share of PhoBERT-base's. Any other encoder is taken to be as large as that.
_SHARES = {"bilstm": 0.03, "compact": 0.12, "phobert-large": 3.5}
_SENTENCES_PER_STEP, _WORDS_PER_STEP, _TOKENS_PER_STEP = 32, 800, 1024  # of PAP_NER; the tokens are with padding
_SCORING_SHARE = 1 / 3  # of the work of learning from the same words
_STEPS_TO_EXPORT = 3  # loading, exporting and timing a model take about as long as this many steps


@dataclass(frozen=True)
class CorpusSize:
    sentences: int
    words: int
    dev_words: int

    @classmethod
    def of(cls, data: Path) -> "CorpusSize":
        splits = read_splits(data)
        words, dev_words = (sum(len(each.words) for each in examples_of(part)) for part in (splits.train, splits.dev))
        return cls(len(splits.train), words, dev_words)


def step_seconds(_: Report) -> float:
    """Times a training step of PhoBERT-base's shape. It imports torch, so call it in a child."""
    from training.retraining.phobert import pace

    seconds = pace(frozen_layers=0)
    return _TOKENS_PER_STEP * seconds.token + _SENTENCES_PER_STEP * seconds.sentence


def seconds_for(request: Request, size: CorpusSize, step: float) -> float:
    """Counts every epoch of every run, though a run may stop early or be finished already."""
    sampled = min(request.sentences or size.sentences, size.sentences) / size.sentences
    steps_per_epoch = (sampled * size.words + _SCORING_SHARE * size.dev_words) / _WORDS_PER_STEP
    steps = sum(
        request.settings_for(system).epochs * steps_per_epoch * _SHARES.get(system.encoder, 1) + _STEPS_TO_EXPORT
        for system in request.systems
    )
    return len(set(request.seeds)) * steps * step
