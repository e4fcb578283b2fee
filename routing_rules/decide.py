"""Extraction → Decision."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from nlp.extraction import Attachment, Extraction
from nlp.messages import Reason, say
from nlp.records import replace
from routing_rules.calendar.calendar import Calendar, day_of
from routing_rules.calendar.counting import time_limits
from routing_rules.context import Context
from routing_rules.decision import Decision
from routing_rules.letters.answers import Answers
from routing_rules.letters.asked import asked_of_us
from routing_rules.letters.leading_unit import intended_reader, leading_unit
from routing_rules.letters.letter import Letter, is_letter
from routing_rules.office.conditions import Conditions
from routing_rules.office.rules import apply_rules

Editing = Callable[[Decision], Decision]

_LOOSE_PASSAGE = 1200  # characters; a longer text at a known office is a letter whose header was not read


def decide(
    extraction: Extraction,
    context: Context,
    received: date | None = None,
    attachments: Sequence[Attachment] = (),
    edited: Editing | None = None,
    answers: Answers | None = None,
) -> Decision:
    """For a whole file or for one of its parts.

    Periods are counted from `received`, by default today. Give a datetime where the hour of receipt is known.
    `edited` lays people's changes over our tasks, the deadlines and the duty, before a unit is chosen for them.
    `answers` are what those changes say to our questions.
    """
    received, edited = received or date.today(), edited or (lambda decision: decision)
    if is_incoming(extraction, context):
        decision, doubts = _incoming(extraction, attachments, context, received, edited, answers)
    else:
        decision, doubts = edited(_procedure(extraction, context, received)), ()
    # A rule settles where a document goes. It cannot settle these.
    doubts = tuple(dict.fromkeys((*_never_sure(extraction, attachments), *doubts, *decision.doubts)))
    return replace(decision, status="review", doubts=doubts) if doubts else decision


def questions_raised(
    extraction: Extraction, context: Context, received: date, attachments: Sequence[Attachment]
) -> tuple[Reason, ...]:
    """Returns the doubts about the files and what they ask of us, without those about the lead."""
    unread = tuple(_never_sure(extraction, attachments))
    if not is_incoming(extraction, context):
        return unread
    how, _ = asked_of_us(Letter(extraction, context), attachments, context, received)
    return (*unread, *how.doubts)


def is_incoming(extraction: Extraction, context: Context) -> bool:
    """Whether the question is which unit leads, and not which body is competent."""
    if context.office is None:
        return is_letter(extraction) and extraction.procedure is None
    long_prose = extraction.procedure is None and extraction.end - extraction.start > _LOOSE_PASSAGE
    return is_letter(extraction) or long_prose


def _incoming(
    extraction: Extraction,
    attachments: Sequence[Attachment],
    context: Context,
    received: date,
    edited: Editing,
    answers: Answers | None,
) -> tuple[Decision, tuple[Reason, ...]]:
    letter, office = Letter(extraction, context), context.office
    how, deadlines = asked_of_us(letter, attachments, context, received, answers)
    asked = edited(Decision(duty=how.duty, deadlines=deadlines, tasks=how.tasks))
    how = replace(how, duty=asked.duty, tasks=asked.tasks)
    if office:
        decision = leading_unit(letter, office, how, context, attachments)
        # A hint names a body, and a letter to a known office goes to one of its units.
        context = replace(context, rules=tuple(rule for rule in context.rules if not rule.is_hint))
    else:
        decision = intended_reader(letter, context)
    decision = _as_the_admin_has_it(decision, extraction, context)
    return replace(decision, duty=asked.duty, deadlines=asked.deadlines, tasks=asked.tasks), how.doubts


def _procedure(extraction: Extraction, context: Context, received: date) -> Decision:
    from routing_rules.inner_unit import with_inner_unit  # a letter needs none of these
    from routing_rules.procedures.competence import competent_body
    from routing_rules.procedures.ours import falls_to_us

    decision = competent_body(extraction, context, day_of(received), with_inner_unit)
    decision = _as_the_admin_has_it(decision, extraction, context)
    ours = falls_to_us(decision.lead.destination, context) if decision.lead else context.office is None
    if not ours:
        return decision
    return replace(decision, deadlines=time_limits(extraction, received, Calendar(context.calendar)))


def _as_the_admin_has_it(decision: Decision, extraction: Extraction, context: Context) -> Decision:
    destinations = context.destination_table
    conditions = Conditions(extraction, context.directory)
    return apply_rules(destinations.apply(decision), context.rules, conditions, destinations)


def _never_sure(extraction: Extraction, attachments: Sequence[Attachment]) -> Iterator[Reason]:
    if extraction.document.unread_pages:
        yield Reason(say("Văn bản có trang chưa đọc được."))
    for attachment in attachments:
        name, document = attachment.name, attachment.extraction.document
        if document.unread_pages and document.text:
            yield Reason(
                say(
                    "Chưa đọc được hết tệp đính kèm “{name}”. Phần còn lại có việc hay hạn của cơ quan không?",
                    name=name,
                )
            )
        elif document.unread_pages:
            yield Reason(
                say("Không đọc được tệp đính kèm “{name}”. Trong đó có việc hay hạn của cơ quan không?", name=name)
            )
    if extraction.letters:
        pages = ", ".join(str(letter.first_page + 1) for letter in extraction.letters)
        yield Reason(say("Tệp có nhiều văn bản, bắt đầu ở các trang {pages}. Hãy tách ra rồi mới chuyển.", pages=pages))
    if extraction.header.draft:
        yield Reason(say("Đây là bản dự thảo."))
