"""All that an entry asks of this office: how its letter reaches us, and the tasks and dates in each of its files."""

from collections.abc import Sequence
from datetime import date

from nlp.extraction import Attachment
from nlp.messages import Reason, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.calendar.calendar import Calendar
from routing_rules.calendar.counting import in_order
from routing_rules.context import Context
from routing_rules.decision import Deadline
from routing_rules.letters.answers import Answers
from routing_rules.letters.audience import Audience
from routing_rules.letters.duties import Duties, DutyReader
from routing_rules.letters.letter import Letter
from routing_rules.letters.reach import Reach, pointing, reach
from routing_rules.letters.tasks import Claims


def asked_of_us(
    letter: Letter, attachments: Sequence[Attachment], context: Context, received: date, answers: Answers | None = None
) -> tuple[Reach, tuple[Deadline, ...]]:
    """With a question, where the answer hangs on our being one of a group such as "các xã biên giới"."""
    answered = answers or Answers()
    annexes = [(each.name, Letter(each.extraction, context)) for each in attachments if _binds(each, letter)]

    def read(*, strict: bool) -> tuple[Reach, tuple[Deadline, ...], list[Audience]]:
        audience = Audience(letter, context.office, strict=strict)
        attached = [(name, Audience(annex, context.office, strict=strict)) for name, annex in annexes]
        return *_read(audience, attached, context, received, answered), [audience, *(each for _, each in attached)]

    how, deadlines, audiences = read(strict=False)
    assuming = next((each for each in audiences if each.assumed), None)
    if assuming:
        otherwise, others, _ = read(strict=True)
        if (how.duty, how.doubts, how.addressed, deadlines) != (
            otherwise.duty,
            otherwise.doubts,
            otherwise.addressed,
            others,
        ):
            group = assuming.assumed[0]
            question = say("Văn bản chỉ nêu “{who}”. Cơ quan có thuộc nhóm này không?", who=group.text)
            how = replace(how, doubts=(pointing(question, group if assuming.letter is letter else None), *how.doubts))
    doubts = tuple(each for each in how.doubts if not answered.settle_party(each, letter.extraction))
    return replace(how, doubts=doubts), deadlines


def _read(
    audience: Audience, attached: list[tuple[str, Audience]], context: Context, received: date, answers: Answers
) -> tuple[Reach, tuple[Deadline, ...]]:
    letter, office, calendar = audience.letter, context.office, Calendar(context.calendar)
    claims = list(Claims(audience))
    how = reach(audience, office, claims) if office else Reach(addressed=bool(letter.header.addressees))
    if letter.header.draft or how.ours:  # a draft binds nobody yet
        return how, ()
    duties = Duties()
    DutyReader(audience, how, received, calendar).add_to(duties, claims)
    settled = {each for each in duties.questions if answers.settle_date(*each, letter.extraction, None)}
    for name, annex in attached:
        annex_claims, annex_reach = list(Claims(annex)), how
        if office and annex.letter.header.number:  # a document in its own right, with its own readers
            annex_reach = reach(annex, office, annex_claims)
        if not annex_reach.ours:
            earlier = len(duties.questions)
            DutyReader(annex, annex_reach, received, calendar, name).add_to(duties, annex_claims)
            own = duties.questions[earlier:]
            settled |= {each for each in own if answers.settle_date(*each, annex.letter.extraction, name)}
    if office is None:
        return how, in_order(duties.deadlines)
    has_annexed_work = any(task.attachment and task.role == "lead" for task in duties.tasks)
    duty = "act" if duties.deadlines or has_annexed_work else how.duty
    tasks = tuple(duties.tasks) if duty == "act" else ()
    doubts = (*how.doubts, *_without(duties, settled).unsettled())
    return replace(how, duty=duty, tasks=tasks, doubts=doubts), in_order(duties.deadlines)


def _without(duties: Duties, settled: set[tuple[date, Reason]]) -> Duties:
    """Drops these questions and the deadlines that they doubted, so that another mention of the day is still asked."""
    places = {(day, reason.start) for day, reason in settled}
    return replace(
        duties,
        questions=[each for each in duties.questions if each not in settled],
        deadlines=[each for each in duties.deadlines if (each.day, each.reason.start) not in places],
    )


def _binds(attachment: Attachment, letter: Letter) -> bool:
    """Whether its dates count. Those of a draft that is sent round for comments do not."""
    header = attachment.extraction.header
    encloses_a_draft = "du thao" in fold(letter.title.text) and header.kind is not None and header.number is None
    return not (header.draft or encloses_a_draft or "du thao" in fold(attachment.name))
