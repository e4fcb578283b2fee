"""What a file that comes after a person's decision adds to it. The worker only brings that back to the clerk."""

from sqlalchemy import Connection

from app.office.entries.dossier import Dossier, suggested_columns
from app.office.entries.task_edits import gist_of
from app.office.pipeline import Analysis
from app.store.rows.entries import store
from app.store.rows.entry import WITH_THE_UNITS, Entry
from app.store.rows.history import record
from app.store.rows.late import late_of, put_late
from nlp.messages import say
from nlp.records import replace
from routing_rules.calendar.counting import in_order
from routing_rules.context import Context
from routing_rules.decide import questions_raised
from routing_rules.decision import Decision


def news_in(analysis: Analysis, decided: Decision, dossier: Dossier, context: Context) -> Decision | None:
    """Returns the tasks, deadlines and questions that `decided` lacks. A copy of the letter brings none.

    The main file counts only if it is itself new, as today's program may find more in it than an earlier one did.
    """
    fresh, has_new_main = analysis.decision, dossier.prediction is None
    known = set(map(gist_of, decided.tasks))
    tasks = {gist_of(task): task for task in fresh.tasks if has_new_main or task.attachment}
    days = {(each.kind, each.day) for each in decided.deadlines}
    dates = (each for each in fresh.deadlines if each.kind != "limit" and (each.kind, each.day) not in days)
    raised = questions_raised(analysis.extraction, context, dossier.entry.arrived, analysis.attachments)
    asked = {each.text for each in raised} - {each.text for each in decided.doubts}
    news = Decision(
        tasks=tuple(task for gist, task in tasks.items() if gist not in known),
        deadlines=tuple(each for each in dates if has_new_main or each.reason.start is None),
        doubts=tuple(each for each in fresh.doubts if each.text in asked and (has_new_main or each.start is None)),
    )
    return None if news == Decision() else news


def with_news(decision: Decision, news: Decision) -> Decision:
    """The units that were on offer when a person decided stay as they were."""
    return replace(
        decision,
        status="review" if news.doubts else decision.status,
        duty="act" if news.tasks or news.deadlines else decision.duty,
        tasks=(*decision.tasks, *news.tasks),
        deadlines=in_order([*decision.deadlines, *news.deadlines]),
        doubts=(*decision.doubts, *news.doubts),
    )


def bring_back(connection: Connection, entry: Entry, decision: Decision, news: Decision) -> None:
    """An entry that is out stays out, with its `news` waiting for a person. One that was filed is undecided again."""
    if entry.status in WITH_THE_UNITS:
        waiting = late_of(connection, entry.id)
        put_late(connection, entry.id, with_news(waiting, news) if waiting else news)
    elif entry.status == "filed":
        entry = store(connection, entry.id, waived=(*entry.waived, "suggestion"))
        store(connection, entry.id, **suggested_columns(entry, decision))
    else:
        return
    record(connection, entry.id, None, "suggested", say("Tệp mới đính kèm có việc, hạn hoặc điều cần xem lại"))
