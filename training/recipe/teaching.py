"""Large models label plain text, for a small one to learn from."""

import random
from collections.abc import Sequence

import numpy as np
import torch

from nlp.tagging.decoding import Decoder, Scores
from nlp.tagging.entities import complete
from nlp.tagging.words import segment, spans_in_text
from training.examples import Sentence
from training.loop.batches import Row
from training.model.network import Model
from training.recipe.copies import respelled

_MOST_WORDS = 80  # so that a passage nearly always fits one window


class Passages:
    """Unlabelled text in stretches of one window each."""

    def __init__(self, texts: Sequence[str], model: Model) -> None:
        self.words: list[list[str]] = []
        self.rows: list[Row] = []
        self._tokenizer = model.tokenizer.to_str()
        for text in texts:
            sentence = [word.text for word in segment(text, model.card.segmenter)]
            for start in range(0, len(sentence), _MOST_WORDS):
                words = sentence[start : start + _MOST_WORDS]
                ids, first, _ = model.subwords.windows(words)[0]
                self.words.append(words[: len(first)])
                self.rows.append(Row(ids, first, first))

    def lessons(self, teachers: "Teachers", student: Model, respelled_share: float, chance: random.Random) -> list[Row]:
        """Each passage with the teachers' probabilities. A respelled copy gets those of the clean text."""
        same_pieces = student.tokenizer.to_str() == self._tokenizer
        lessons = []
        for words, row, targets in zip(self.words, self.rows, teachers.probabilities(self.rows), strict=True):
            lessons.append(row._replace(targets=targets) if same_pieces else _lesson(student, words, targets))
            if chance.random() < respelled_share:
                lessons.append(_lesson(student, respelled(words, chance), targets))
        return lessons


class Teachers:
    """Models that share a tokenizer and their transitions, whose probabilities are averaged."""

    def __init__(self, models: Sequence[Model]) -> None:
        self._models = models

    def probabilities(self, rows: Sequence[Row]) -> list[Scores]:
        return _averaged([model.row_scores(rows) for model in self._models])

    def label(self, texts: Sequence[str]) -> list[Sentence]:
        """With the grammar and the directory, as in use."""
        model = self._models[0]
        words = [segment(text, model.card.segmenter) for text in texts]
        batch = [[word.text for word in each] for each in words]
        scores = [np.log(table + 1e-7) for table in _averaged([each.scores(batch) for each in self._models])]
        found = Decoder(model.card.labels, model.network.transitions()).decode(scores)
        return [
            Sentence(text, tuple(complete(text, spans_in_text(spans, each))))
            for text, each, spans in zip(texts, words, found, strict=True)
        ]


def _averaged(opinions: Sequence[Sequence[Scores]]) -> list[Scores]:
    mean = torch.stack([torch.from_numpy(np.concatenate(scores)).softmax(1) for scores in opinions]).mean(0)
    return np.split(mean.numpy(), np.cumsum([len(scores) for scores in opinions[0]])[:-1])


def _lesson(student: Model, words: Sequence[str], targets: Scores) -> Row:
    ids, first, _ = student.subwords.windows(words)[0]
    return Row(ids, first, targets[: len(first)])
