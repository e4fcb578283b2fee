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

    def settle_date(self, day: date, question: Reason, extraction: Extraction, attachment: str | None) -> bool:
        """`extraction` is of the file that raised the question. One from an attachment points nowhere."""
        if day in self.days:
            return True
        edited = [each for each in self.tasks if each.attachment == attachment]
        if question.start is None:
            asked = [task for task in extraction.tasks if task.timing and task.timing.day == day]
        else:
            asked = [task for task in extraction.tasks if task.timing and task.timing.start == question.start]
        if asked:
            return all(self._has(task, extraction.tasks, attachment) for task in asked)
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
        return bool(named) and all(self._has(task, extraction.tasks, None) for task in named)

    def _has(self, task: Task, tasks: Sequence[Task], attachment: str | None) -> bool:
        return any(
            (place := found_as(each, tasks)) is not None and tasks[place] is task
            for each in self.tasks
            if each.attachment == attachment
        )


def found_as(ours: OurTask, tasks: Sequence[Task]) -> int | None:
    """Returns its place among the tasks of its file, which may have moved since a person edited it.

    A passage with two deadlines is two tasks, so among those that overlap the number decides, and then the date.
    """
    work = ours.work
    near = [place for place, task in enumerate(tasks) if work.start < task.work.end and task.work.start < work.end]
    return min(near, key=lambda place: (place != ours.number, tasks[place].due != ours.due), default=None)
