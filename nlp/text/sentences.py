"""Where sentences end."""

import re
from collections.abc import Iterable, Iterator

from nlp.spans import Span

_PAUSE = re.compile(r"(?:(?<=[^\W\d]{2})|(?<=\d{4})|(?<=\)))[.;?!] (?=\w)")
_ABBREVIATION = re.compile(r"(?i)\b(tp|tx|tt|ts|ths|pgs|gs|bs|kt|tm|tl|tuq)$")  # TP. Huế, KT. Chủ tịch


def ends_abbreviation(text: str, stop: int) -> bool:
    """Whether the mark at `stop` closes an abbreviation, and so no sentence."""
    return _ABBREVIATION.search(text, max(stop - 4, 0), stop) is not None


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """The ends of each sentence, as a model is given it in training and in use. None runs over a line."""
    for line in re.finditer(r"[^\n]+", text):
        start = line.start()
        for pause in _PAUSE.finditer(text, start, line.end()):
            if text[pause.end()].isupper() and not ends_abbreviation(text, pause.start()):
                yield start, pause.end() - 1
                start = pause.end()
        yield start, line.end()


def labelled_sentences(text: str, spans: Iterable[Span]) -> list[tuple[int, int]]:
    """The ends of each sentence of a labelled text. Those that one span runs over count as one, so it stays whole."""
    covered = {at for span in spans for at in range(span.start + 1, span.end)}
    joined: list[tuple[int, int]] = []
    for start, end in sentences(text):
        if joined and start in covered:
            joined[-1] = joined[-1][0], end
        else:
            joined.append((start, end))
    return joined
