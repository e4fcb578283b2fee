"""What people changed in the list of our tasks, laid over what the program finds, with the deadlines that follow."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from nlp.extraction import Cycle
from nlp.messages import Reason, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.decision import Deadline, Decision, OurTask
from routing_rules.letters.answers import Answers

Interval = Literal["week", "month", "quarter", "year"]

_LONGEST_QUOTE = 80


@dataclass(frozen=True, slots=True)
class TaskEdit:
    """A task that was added, corrected or removed. It is stored by these fields' names."""

    old: OurTask | None
    new: OurTask | None


def corrected_tasks(decision: Decision, edits: Iterable[TaskEdit]) -> Decision:
    """Returns the decision with the edits made. An edit finds its task again where a later model cuts it otherwise."""
    for edit in edits:
        tasks = list(decision.tasks)
        place = _place_of(edit.old, tasks) if edit.old else None
        gone = None if place is None else tasks.pop(place)
        if edit.new:
            if edit.old is None:  # the program may have come to find it too
                tasks = [task for task in tasks if not (_overlap(task, edit.new) and task.due == edit.new.due)]
            tasks.insert(len(tasks) if place is None else place, edit.new)
        deadlines = _deadlines(decision, tasks, edit.new)
        duty = decision.duty
        if tasks:
            duty = "act"
        elif gone and not deadlines:
            duty = "informed"
        decision = replace(decision, tasks=tuple(tasks), deadlines=deadlines, duty=duty)
    return decision


def matter_of(task: OurTask) -> Hashable:
    """Returns what is asked of us, by whatever day and in whatever file."""
    return " ".join(fold(task.work.text).split()), task.role


def gist_of(task: OurTask) -> Hashable:
    return matter_of(task), task.due, task.repeats


def without_copies(decision: Decision) -> Decision:
    """Drops a task that an attachment only repeats from an earlier file, unless a file between them had changed it."""
    kept: list[OurTask] = []
    matters: dict[Hashable, list[OurTask]] = {}
    for task in decision.tasks:
        earlier = matters.setdefault(matter_of(task), [])
        others = [each for each in earlier if each.attachment != task.attachment]
        latest = [gist_of(each) for each in others if each.attachment == others[-1].attachment]
        if not task.attachment or not (task in earlier or gist_of(task) in latest):
            kept.append(task)
        earlier.append(task)
    return replace(decision, tasks=tuple(kept))


def answers_in(edits: Sequence[TaskEdit]) -> Answers:
    standing: list[OurTask] = []
    for edit in edits:
        standing = [task for task in (*standing, edit.new) if task and (task is edit.new or task != edit.old)]
    edited = tuple(task for edit in edits for task in (edit.old, edit.new) if task)
    undated = tuple(task for task in standing if task.role == "lead" and not (task.due or task.repeats))
    return Answers(edited, _our_days(standing), undated)


def first_due(task: OurTask, arrived: date) -> date | None:
    """Returns a task's deadline, or the first day of its cycle after the document came."""
    if task.due or not task.repeats:
        return task.due
    return task.repeats.next_after(arrived)


def cycle_from(first: date, interval: Interval) -> Cycle:
    """Returns the cycle that starts on this day. Its words go on slips, and so are always Vietnamese."""
    if interval == "week":
        name = "Chủ nhật" if first.weekday() == 6 else f"thứ {first.weekday() + 2}"
        return Cycle(f"hằng tuần, {name}", weekdays=(first.weekday(),), stated=True)
    step, words = {"month": (1, "hằng tháng"), "quarter": (3, "hằng quý"), "year": (12, "hằng năm")}[interval]
    months = [month for month in range(1, 13) if (month - first.month) % step == 0]
    day = f"{first:%d/%m}" if interval == "year" else first.day
    return Cycle(f"{words}, ngày {day}", tuple((month, first.day) for month in months), stated=True)


def _overlap(one: OurTask, other: OurTask) -> bool:
    return one.attachment == other.attachment and one.work.start < other.work.end and other.work.start < one.work.end


def _place_of(old: OurTask, tasks: Sequence[OurTask]) -> int | None:
    """A passage with two deadlines is two tasks, so among those that overlap the date decides."""
    if old in tasks:
        return tasks.index(old)
    near = [place for place, task in enumerate(tasks) if _overlap(task, old)]
    return min(near, key=lambda place: tasks[place].due != old.due, default=None)


def _our_days(tasks: Iterable[OurTask]) -> frozenset[date]:
    """The date of a task that we only help with is no deadline of ours."""
    return frozenset(task.due for task in tasks if task.due and task.role == "lead")


def _deadlines(before: Decision, tasks: Sequence[OurTask], new: OurTask | None) -> tuple[Deadline, ...]:
    lapsed = _our_days(before.tasks) - _our_days(tasks)
    deadlines = [each for each in before.deadlines if each.kind != "due" or each.day not in lapsed]
    day = new.due if new and new.role == "lead" else None
    if new and day and not any(each.kind == "due" and each.day == day for each in deadlines):
        quote = new.work.text[:_LONGEST_QUOTE] + ("…" if len(new.work.text) > _LONGEST_QUOTE else "")
        text = say("Hạn do người dùng ghi cho việc “{task}”.", task=quote)
        is_placed = new.attachment is None and new.work.start < new.work.end
        reason = Reason(text, new.work.start, new.work.end) if is_placed else Reason(text)
        deadlines.append(Deadline("due", day, new.at, reason))
    return tuple(sorted(deadlines, key=lambda each: each.day))
