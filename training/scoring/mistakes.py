"""Where a model's spans differ from the right ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal

from nlp.messages import say
from nlp.spans import Span
from training.examples import Sentence
from training.scoring.statistics import places

Kind = Literal["missed", "spurious", "boundary", "label"]


@dataclass(frozen=True, slots=True)
class Mistake:
    kind: Kind
    text: str
    right: tuple[Span, ...]
    found: tuple[Span, ...]

    @property
    def label(self) -> str:
        return (self.right or self.found)[0].label


def kind_names() -> dict[Kind, str]:
    return {
        "missed": say("Bỏ sót"),
        "spurious": say("Thừa"),
        "boundary": say("Lệch ranh giới"),
        "label": say("Sai nhãn"),
    }


def mistakes(sentence: Sentence, found: Sequence[Span]) -> Iterator[Mistake]:
    for right in sentence.spans:
        near = tuple(span for span in found if span.overlaps(right))
        if not near:
            yield Mistake("missed", sentence.text, (right,), ())
        elif places(near) != places([right]):
            kind: Kind = "boundary" if any(span.label == right.label for span in near) else "label"
            yield Mistake(kind, sentence.text, (right,), near)
    for span in found:
        if not any(span.overlaps(right) for right in sentence.spans):
            yield Mistake("spurious", sentence.text, (), (span,))


def marked(text: str, spans: Sequence[Span]) -> str:
    """`Nộp tại ⟦CQ Sở Tài chính⟧.`"""
    for span in sorted(spans, reverse=True):
        text = f"{text[: span.start]}⟦{span.label} {text[span.start : span.end]}⟧{text[span.end :]}"
    return text


def highlighted(text: str, spans: Iterable[Span]) -> str:
    """As HTML that both a browser and Qt can show."""
    html, position = "", 0
    for span in sorted(spans):
        inside = escape(text[span.start : span.end])
        html += f"{escape(text[position : span.start])}<b>{inside}&nbsp;<sub>{escape(span.label)}</sub></b>"
        position = span.end
    return html + escape(text[position:])
