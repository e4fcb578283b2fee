"""Teachers hand on what they learned: the student is given their mean probability of each tag at each word."""

from collections.abc import Sequence

import numpy as np
import torch

from training.loop.batches import Row
from training.model.network import Model


def as_judged_by(teachers: Sequence[Model], rows: Sequence[Row]) -> list[Row]:
    """The rows with the teachers' probabilities in place of their tags. All must share one tokenizer."""
    mean = sum(np.concatenate(teacher.row_probabilities(rows)) for teacher in teachers) / np.float32(len(teachers))
    ends = np.cumsum([len(row.first) for row in rows])
    parts = np.split(np.asarray(mean, np.float16), ends[:-1])
    return [row._replace(targets=part) for row, part in zip(rows, parts, strict=True)]


def take_transitions(student: Model, teachers: Sequence[Model]) -> None:
    """A CRF's transitions learn nothing from probabilities, so the student gets the mean of the teachers'."""
    assert student.network.crf
    theirs = [teacher.network.crf.state_dict() for teacher in teachers if teacher.network.crf]
    mean = {name: torch.stack([each[name] for each in theirs]).mean(0) for name in theirs[0]}
    student.network.crf.load_state_dict(mean)
