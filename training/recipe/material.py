"""All that a model learns from in a data folder, for the bundled model and a full-size one alike."""

import random
from dataclasses import dataclass

from training.corpus.files import read_corpus
from training.examples import Sentence
from training.recipe.copies import letterheads
from training.recipe.sources import DataFolder, written

_HELD_OUT_ONE_IN = 28
_FIELDS = 300


@dataclass(frozen=True)
class Material:
    labelled: list[Sentence]
    held_out: list[Sentence]
    pap_ner: list[Sentence]  # with the corpus's own short spans
    plain: list[str]

    @property
    def description(self) -> str:
        """For a model's card."""
        return f"{len(self.labelled)} model-labelled or model-written sentences and portal fields"


def gather(data: DataFolder) -> Material:
    quoted = data.labelled()
    held_out = quoted[::_HELD_OUT_ONE_IN]
    fields = data.fields()
    labelled = [
        *(item for number, item in enumerate(quoted) if number % _HELD_OUT_ONE_IN),
        *written() * 2,
        *fields[:: 1 + len(fields) // _FIELDS],
        *letterheads(_FIELDS, random.Random(0)),
    ]
    pap_ner = [item.sentence for item in read_corpus(data.path / "pap_ner" / "train.conll")]
    return Material(labelled, held_out, pap_ner, data.unlabelled(held_out))
