"""What a run is given and what it reports. The window and the commands read these without torch."""

from dataclasses import dataclass
from typing import Literal

Head = Literal["crf", "softmax", "graph", "graph-decoder"]

WINDOW = 96  # tokens; few labelled sentences are longer, and positions that training seldom reaches are read badly
TRANSITION_RATE = 2e-2  # at the head's rate a CRF's few scores hardly move in one short run


@dataclass(frozen=True)
class Settings:
    """The defaults are those of the PAP_NER paper for PhoBERT."""

    epochs: int = 10
    batch_size: int = 32
    learning_rate: float = 2e-5
    head_learning_rate: float = 1e-3
    warmup: float = 0.1
    weight_decay: float = 0.01
    clipping: float = 1.0
    patience: int = 3  # epochs without a better F1 before the run stops
    seed: int = 42
    embedding_learning_rate: float | None = None  # for the table of sub-words; the encoder's, if none
    transition_learning_rate: float | None = None  # for a CRF; the head's, if none


@dataclass(frozen=True)
class Step:
    """Progress. `f1` is there at the end of an epoch."""

    step: int
    steps: int
    epoch: int
    loss: float
    seconds_left: float
    f1: float | None = None
