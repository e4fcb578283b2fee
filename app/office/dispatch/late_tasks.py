"""The tasks that wait in late files, each with the earlier one whose deadline it corrects."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from app.office.dispatch.division import Share, TaskShare, task_words
from app.office.entries.review import Review
from app.office.entries.task_edits import matter_of
from app.office.pipeline import Analysis
from app.store.rows.piece import Piece
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.decision import OurTask


@dataclass(frozen=True, slots=True)
class LateTask:
    task: OurTask
    outdated: tuple[OurTask, ...] = ()  # the same task in earlier late files, which nobody was given
    given: OurTask | None = None  # the same task as a unit has it
    piece: Piece | None = None  # of `given`

    @property
    def moved(self) -> Piece | None:
        """The piece whose deadline it changes. Work that is closed stays so, and the task is then a further one."""
        return self.piece if self.piece and self.piece.is_open else None

    def offered(self, lead: Share, arrived: date) -> TaskShare:
        """A piece stays with its unit, and keeps its day where the file names no clear one."""
        task, piece = TaskShare.of(self.task, lead, arrived), self.moved
        return (
            replace(task, share=Share(piece.unit_id, piece.unit_name, task.share.due or piece.due)) if piece else task
        )


def late_tasks(waiting: Sequence[OurTask], review: Review, pieces: Sequence[Piece], context: Context) -> list[LateTask]:
    earlier = [task for task in review.analysis.decision.tasks if task not in waiting]
    matters = [matter_of(task) for task in (*earlier, *waiting)]
    if all(matters.count(matter_of(task)) == 1 for task in waiting):
        return [LateTask(task) for task in waiting]
    analysis, free = review.dossier.analysis(context), list(pieces)
    found: list[LateTask] = []
    for task in waiting:
        if late := next((each for each in found if _corrects(task, each.task, analysis)), None):
            found[found.index(late)] = replace(late, task=task, outdated=(*late.outdated, late.task))
            continue
        corrected = [old for old in earlier if _corrects(task, old, analysis)]
        pairs = [(old, piece) for old in corrected for piece in free if piece.task == task_words(old)]
        if not pairs:
            found.append(LateTask(task))
            continue
        old, piece = min(pairs, key=lambda pair: (not pair[1].is_open, pair[1].due != pair[0].due))
        earlier.remove(old)
        free.remove(piece)
        found.append(LateTask(task, given=old, piece=piece))
    return found


def _corrects(new: OurTask, old: OurTask, analysis: Analysis) -> bool:
    """A file may ask the same thing by several days, and the old one may be among them."""
    if matter_of(new) != matter_of(old):
        return False
    files = {each.name: each.extraction for each in analysis.attachments}
    tasks = files.get(new.attachment or "", analysis.extraction).tasks
    days = {each.due for place, each in enumerate(tasks) if place != new.number and each.work.text == new.work.text}
    return days.isdisjoint((old.due, None))
