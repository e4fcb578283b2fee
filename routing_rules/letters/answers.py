"""Which questions about a letter a person has answered, by adding, correcting or removing one of our tasks."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from nlp.extraction import Extraction, Task
from nlp.messages import Reason
from routing_rules.decision import OurTask


class Answers(Struct, frozen=True):
    tasks: tuple[OurTask, ...] = ()  # each that was edited, as it was before and after
    days: frozenset[date] = frozenset()  # that a person has made deadlines of ours
    undated: tuple[OurTask, ...] = ()  # those that we lead, and that the edits have left without a day

    def settle_date(self, day: date, question: Reason, extraction: Extraction, attachment: str | None) -> bool:
        """`extraction` is of the file that raised the question. One from an attachment points nowhere."""
        edited = [each for each in self.tasks if each.attachment == attachment]
        if question.start is None:
            asked = [task for task in extraction.tasks if task.timing and task.timing.day == day]
        else:
            asked = [task for task in extraction.tasks if task.timing and task.timing.start == question.start]
        tasks = extraction.tasks
        for task in filter(_has_unclear_day, asked):  # only a day of its own says which is meant
            if not _among(self.tasks, task, tasks, attachment) or _among(self.undated, task, tasks, attachment):
                return False
        if day in self.days:
            return True
        if asked:
            return all(_among(self.tasks, task, tasks, attachment) for task in asked)
        if question.start is None:
            return any(each.due == day for each in edited)
        return any(each.work.start <= question.start < each.work.end for each in edited)

    def settle_party(self, question: Reason, extraction: Extraction) -> bool:
        """Whether it asks about a name in the letter, and every task that is given by that name was edited."""
        if not self.tasks or question.start is None or question.end is None:
            return False
        start, end = question.start, question.end
        named = [
            task
            for task in extraction.tasks
            if not task.for_readers and any(start < each.end and each.start < end for each in task.lead)
        ]
        return bool(named) and all(_among(self.tasks, task, extraction.tasks, None) for task in named)


def is_unclear(ours: OurTask, extraction: Extraction) -> bool:
    """Whether its file, of which this is the extraction, gives it a deadline that names no clear day."""
    place = found_as(ours, extraction.tasks)
    return place is not None and _has_unclear_day(extraction.tasks[place])


def found_as(ours: OurTask, tasks: Sequence[Task]) -> int | None:
    """Returns its place among the tasks of its file, which may have moved since a person edited it.

    A passage with two deadlines is two tasks, so among those that overlap the number decides, and then the date.
    """
    work = ours.work
    near = [place for place, task in enumerate(tasks) if work.start < task.work.end and task.work.start < work.end]
    return min(near, key=lambda place: (place != ours.number, tasks[place].due != ours.due), default=None)


def _has_unclear_day(task: Task) -> bool:
    return bool(task.timing and task.timing.unclear and task.timing.is_deadline)


def _among(ours: Sequence[OurTask], task: Task, tasks: Sequence[Task], attachment: str | None) -> bool:
    return any(
        (place := found_as(each, tasks)) is not None and tasks[place] is task
        for each in ours
        if each.attachment == attachment
    )
