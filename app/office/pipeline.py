"""The way of one document from its file to its decision: read → tag → extract → decide. Nothing is stored here.

`vanthu route`, the reading page, the worker and a person's corrections all go through `run`.
"""

import logging
import traceback
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from nlp.document import Document
from nlp.extraction import Attachment, Extraction, Header
from nlp.facts.header.doubt import cross_checked, warnings_of
from nlp.facts.interpret import interpret
from nlp.facts.tasks.tasks import with_tasks
from nlp.messages import say
from nlp.records import replace
from nlp.spans import Span
from nlp.tagging.entities import complete, find_spans
from routing_rules.context import Context
from routing_rules.decide import decide
from routing_rules.decision import Decision
from routing_rules.letters.answers import Answers

if TYPE_CHECKING:
    from nlp.tagging.tagger import Tagger

Progress = Callable[[int, int], None]  # of the tagging: done, total. It may raise to cancel.


class Prediction(Struct, frozen=True):
    """What one model found in a document."""

    model: str
    spans: tuple[Span, ...]
    amended: tuple[Span, ...] | None = None  # by the office's remembered names, where they changed anything

    @property
    def offered(self) -> tuple[Span, ...]:
        """The spans that a person is shown, and corrects."""
        return self.spans if self.amended is None else self.amended

    def with_names(self, document: Document, context: Context) -> "Prediction":
        """Returns it with the names that are remembered now, which is itself where that changes nothing."""
        spans = context.remembered.amend(document.text, self.spans, context.entry)
        return self if spans == self.offered else replace(self, amended=None if spans == self.spans else spans)


class Corrections(Protocol):
    """What people have changed, to be laid over what the program finds."""

    def spans(self, predicted: Sequence[Span]) -> list[Span]: ...

    def header(self, read: Header) -> Header: ...

    def names(self) -> Mapping[str, str]:
        """Returns the id that a person gave to each name as written."""

    def tasks(self, found: Decision) -> Decision: ...

    def answers(self) -> Answers: ...


class Analysis(Struct, frozen=True):
    """All that the pipeline found in one document."""

    extraction: Extraction
    decision: Decision
    part_decisions: tuple[Decision, ...] = ()  # one for each of `extraction.parts`
    prediction: Prediction | None = None  # None where no model has seen the text
    attachments: tuple[Attachment, ...] = ()

    @property
    def document(self) -> Document:
        return self.extraction.document


def run(
    document: Document,
    context: Context,
    tagger: "Tagger | None" = None,
    *,
    prediction: Prediction | None = None,
    corrections: Corrections | None = None,
    attachments: Sequence[tuple[str, Document]] = (),
    file_name: str = "",
    received: date | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """Takes a document that has been read through the other stages.

    An earlier `prediction` is used again unless `tagger` is another model than the one that made it. Without a
    tagger it keeps the remembered names that it has. `attachments` are the entry's other files by name, which are read
    for their tasks.
    """
    if tagger and (prediction is None or prediction.model != tagger.card.id):
        prediction = Prediction(tagger.card.id, find_spans(document, tagger, progress))
    if tagger and prediction:
        prediction = prediction.with_names(document, context)
    extraction = extract(document, prediction, corrections, file_name, received)
    if corrections and corrections.names():
        context = replace(context, names={**context.names, **corrections.names()})
    attached = tuple(_attachment(name, each, extraction.header, context) for name, each in attachments)
    edited, answers = (corrections.tasks, corrections.answers()) if corrections else (None, None)
    decision = decide(extraction, context, received, attached, edited, answers)
    if prediction is None:  # a few typed words are too little to be sure of
        decision = replace(decision, status="review")
    part_decisions = tuple(decide(part, context, received=received) for part in extraction.parts)
    return Analysis(extraction, decision, part_decisions, prediction, attached)


def extract(
    document: Document,
    prediction: Prediction | None,
    corrections: Corrections | None,
    file_name: str,
    received: date | None,
) -> Extraction:
    """Returns the facts that follow from the spans. It is all that an entry needs whose decision is stored."""
    predicted = prediction.offered if prediction else ()
    extraction = interpret(document, corrections.spans(predicted) if corrections else predicted)
    extraction = _with_header(extraction, cross_checked(document, extraction.header, file_name, received))
    if corrections is None:
        return extraction
    header = corrections.header(extraction.header)
    corrected = _with_header(extraction, header)
    return corrected if header == extraction.header else with_tasks(corrected)


def _with_header(extraction: Extraction, header: Header) -> Extraction:
    """With a warning for each field that is now in doubt, and none for the others."""
    if header == extraction.header:
        return extraction
    others = (warning for warning in extraction.warnings if warning not in warnings_of(extraction.header))
    return replace(extraction, header=header, warnings=(*others, *warnings_of(header)))


def _attachment(name: str, document: Document, letter: Header, context: Context) -> Attachment:
    """The grammar, the directory and the remembered names find its spans. An annex with no date has its letter's."""
    extraction = interpret(document, context.remembered.amend(document.text, complete(document.text, ())))
    if extraction.header.issued is None:
        extraction = with_tasks(replace(extraction, header=replace(extraction.header, issued=letter.issued)))
    return Attachment(name, extraction)


def own_fault(error: Exception) -> str:
    """Logs where the program failed and returns a sentence for the user. The error's message may quote the document."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("vanthu").error("%s\n%s", type(error).__name__, frames)
    return say("Chương trình gặp lỗi khi xử lý tệp này ({kind}). Hãy báo cho quản trị viên.", kind=type(error).__name__)
