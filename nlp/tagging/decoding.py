"""From a model's scores to spans: Viterbi over legal BIO moves, with the CRF's own probability for each span."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nlp.spans import Span

Scores = NDArray[np.float32]
Table = NDArray[np.float64]

_FORBIDDEN = -1e6
_BATCH_WORDS = 8192


class Transitions(NamedTuple):
    """Over the tags O, B-first, I-first, B-second and so on. A head without a CRF has zeros."""

    start: ArrayLike
    moves: ArrayLike  # from the row's tag to the column's
    end: ArrayLike


class Decoder:
    def __init__(self, labels: Sequence[str], transitions: Transitions) -> None:
        self._labels = labels
        self._start, self._moves, self._end = (np.array(part, np.float64) for part in transitions)
        for inside in range(2, len(self._start), 2):
            self._start[inside] = _FORBIDDEN
            self._moves[: inside - 1, inside] = self._moves[inside + 1 :, inside] = _FORBIDDEN

    def decode(self, sentences: Sequence[Scores]) -> list[list[Span]]:
        """Spans whose offsets count words. No sentence's result depends on the others."""
        results: list[list[Span]] = [[] for _ in sentences]
        waiting = sorted((i for i, scores in enumerate(sentences) if len(scores)), key=lambda i: -len(sentences[i]))
        position = 0
        while position < len(waiting):
            batch = waiting[position : position + 1 + _BATCH_WORDS // len(sentences[waiting[position]])]
            position += len(batch)
            for index, spans in zip(batch, self._decode_longest_first([sentences[i] for i in batch]), strict=True):
                results[index] = spans
        return results

    def _decode_longest_first(self, sentences: Sequence[Scores]) -> list[list[Span]]:
        lengths = np.array([len(scores) for scores in sentences])
        table = np.zeros((lengths[0], len(sentences), len(self._start)))
        for column, scores in enumerate(sentences):
            table[: len(scores), column] = scores
            table[len(scores) - 1, column] += self._end
        table[0] += self._start
        running = (lengths > np.arange(len(table))[:, None]).sum(axis=1).tolist()  # sentences that reach each word
        paths = self._best_paths(table, running)
        before, after = self._sums(table, running)
        return [
            self._spans(paths[:length, column].tolist(), table[:, column], before[:, column], after[:, column])
            for column, length in enumerate(lengths)
        ]

    def _best_paths(self, table: Table, running: list[int]) -> NDArray[np.intp]:
        best = table[0].copy()
        came_from = np.zeros(table.shape, np.intp)
        for step, count in enumerate(running[1:], 1):
            candidates = best[:count, :, None] + self._moves
            came_from[step, :count] = candidates.argmax(axis=1)
            best[:count] = candidates.max(axis=1) + table[step, :count]
        paths = np.tile(best.argmax(axis=1), (len(table), 1))
        columns = np.arange(len(best))
        for step in range(len(table) - 1, 0, -1):
            count = running[step]
            paths[step - 1, :count] = came_from[step, columns[:count], paths[step, :count]]
        return paths

    def _sums(self, table: Table, running: list[int]) -> tuple[Table, Table]:
        """The forward and backward log sums; the first includes the word's own score, the second does not."""
        before, after = table.copy(), np.zeros(table.shape)
        weights = np.exp(self._moves)
        for step, count in enumerate(running[1:], 1):
            before[step, :count] += _spread(before[step - 1, :count], weights)
        for step in range(len(table) - 1, 0, -1):
            count = running[step]
            after[step - 1, :count] = _spread(table[step, :count] + after[step, :count], weights.T)
        return before, after

    def _spans(self, path: list[int], table: Table, before: Table, after: Table) -> list[Span]:
        total = np.logaddexp.reduce(before[len(path) - 1])
        spans = []
        for start, opening in enumerate(path):
            if opening % 2:
                inside, last, score = opening + 1, start, before[start, opening]
                while last + 1 < len(path) and path[last + 1] == inside:
                    score += self._moves[path[last], inside] + table[last + 1, inside]
                    last += 1
                chance = np.exp(score + after[last, path[last]] - total)
                if last + 1 < len(path):  # less the paths on which the span goes on
                    onward = self._moves[path[last], inside] + table[last + 1, inside] + after[last + 1, inside]
                    chance -= np.exp(score + onward - total)
                spans.append(Span(start, last + 1, self._labels[opening // 2], round(max(float(chance), 0.0), 4)))
        return spans


def _spread(logs: Table, weights: Table) -> Table:
    """log(exp(logs) @ weights), without BLAS, whose rounding depends on the number of rows."""
    peak = logs.max(axis=1, keepdims=True)
    spread: Table = np.log((np.exp(logs - peak)[:, :, None] * weights).sum(axis=1) + 1e-300) + peak
    return spread
