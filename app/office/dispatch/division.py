"""How an entry's work is divided among units: as an order gives it, and as pieces keep it afterwards."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from app.office.entries.task_edits import first_due
from app.store.rows.entry import Entry
from app.store.rows.piece import Part, Piece
from nlp.extraction import Cycle
from nlp.messages import Reason, joined, say
from nlp.records import replace
from routing_rules.decision import ADDED, OurTask

# These ask one thing in several sentences, where a plan or a conclusion gives several tasks.
ONE_MATTER = ("công văn", "giấy mời")
_LONGEST_QUOTE = 70
_LED_BY = " (phối hợp, do "
_WHOLE = {"lead": "Chủ trì giải quyết văn bản", "supporting": "Phối hợp giải quyết văn bản"}  # for slips


@dataclass(frozen=True, slots=True)
class Share:
    destination_id: str
    name: str
    due: date | None = None


@dataclass(frozen=True, slots=True)
class TaskShare:
    """One of our tasks, and the unit that is to do it."""

    words: str
    key: str
    share: Share
    cycle: Cycle | None = None
    cycle_day: date | None = None
    role: Part = "lead"  # the office's part in it
    is_added: bool = False  # by a person

    @classmethod
    def of(cls, task: OurTask, unit: Share, arrived: date) -> "TaskShare":
        """Returns the task for this unit, with the deadline that the document gives us."""
        if task.role == "supporting":
            return cls(task_words(task), task_key(task), replace(unit, due=None), role="supporting")
        due = first_due(task, arrived)
        share, cycle_day = replace(unit, due=due), due if task.repeats else None
        return cls(task.work.text, task_key(task), share, task.repeats, cycle_day, is_added=task.number == ADDED)


@dataclass(frozen=True, slots=True)
class Order:
    lead: Share
    supporting: tuple[Share, ...] = ()
    tasks: tuple[TaskShare, ...] = ()  # where a dispatch is given none, the lead gets all of our tasks

    def roles(self) -> Iterator[tuple[Share, Part]]:
        yield self.lead, "lead"
        for share in self.supporting:
            yield share, "supporting"


@dataclass(frozen=True, slots=True)
class Slip:
    """What the routing slip shows. The leader's name and instruction are the entry's."""

    office: str | None
    entry: Entry
    order: Order
    reasons: tuple[Reason, ...]  # none where the person chose another lead than the suggested one
    clerk: str
    day: date
    change: str | None = None  # why it replaces an earlier slip
    by_leader: bool = False  # the leader gave this order in the program, and `clerk` is the leader's name


DrawSlip = Callable[[Slip], bytes]  # gives a PDF


def task_key(task: OurTask) -> str:
    """Returns where the task's words stand, by which a piece finds them again."""
    return f"{task.work.start}:{task.work.end}:{task.attachment or ''}"


def task_words(task: OurTask) -> str:
    """Returns the words that a piece has for it."""
    return _as_help(task) if task.role == "supporting" else task.work.text


def place_of(piece: Piece) -> tuple[int, int, str | None] | None:
    """Returns where its task's words stand, and in which attachment. None where they stand nowhere."""
    if not piece.task_key:
        return None
    start, end, attachment = piece.task_key.split(":", 2)
    return None if start == end else (int(start), int(end), attachment or None)


def shortened_task(words: str, most: int) -> str:
    """Returns a task's words with the work cut to `most` letters. What they say of another body's lead stays."""
    work, mark, lead = words.partition(_LED_BY)
    cut = textwrap.shorten(work, most, placeholder="…")
    return (cut if cut != "…" else f"{work[:most]}…") + mark + lead


def about(pieces: Sequence[Piece], text: str) -> str:
    """Returns the text with the unit and the task that it concerns."""
    units = joined(", ", dict.fromkeys(piece.unit_name for piece in pieces))
    tasks = [piece.task for piece in pieces if piece.task]
    if len(tasks) > 1:
        return say("{text} ({units}, {count} việc)", text=text, units=units, count=len(tasks))
    if tasks:
        return say(
            "{text} ({units}, việc “{task}”)", text=text, units=units, task=shortened_task(tasks[0], _LONGEST_QUOTE)
        )
    return joined("", (text, " (", units, ")"))


def our_days(tasks: Sequence[OurTask], arrived: date) -> set[date]:
    """Returns the days by which we must do the tasks that we lead."""
    return {day for task in tasks if task.role == "lead" and (day := first_due(task, arrived))}


def earliest(days: Sequence[date | None]) -> date | None:
    return min(filter(None, days), default=None)


def completed(order: Order, ours: Sequence[OurTask], arrived: date) -> Order:
    """Returns the order with every task given, and every unit named once with its first deadline."""
    tasks = order.tasks or _all_for(order.lead, ours, arrived)
    shares = {order.lead.destination_id: order.lead}
    for share in (*order.supporting, *(task.share for task in tasks)):
        shares.setdefault(share.destination_id, share)
    for unit_id, share in shares.items():
        if days := [task.share.due for task in tasks if task.share.destination_id == unit_id]:
            shares[unit_id] = replace(share, due=earliest(days))
    lead, *supporting = shares.values()
    return Order(lead, tuple(supporting), tasks)


def pieces_for(order: Order, entry: Entry, closed: Sequence[Piece]) -> list[Piece]:
    """Returns a new piece for each task, and one for the whole document for each unit that has no task.

    A task that its unit had `closed` before a recall is not given to it again, unless it is all that the unit gets.
    """
    found, done = [], {(piece.unit_id, piece.task, piece.due) for piece in closed}
    given = () if _is_all_that_is_asked(order, entry) else order.tasks
    for share, role in order.roles():
        tasks = [_at_next_round(task, closed) for task in given if task.share.destination_id == share.destination_id]
        tasks = [task for task in tasks if (share.destination_id, task.words, task.share.due) not in done] or tasks
        found += [task_piece(entry.id, task) for task in tasks] or [whole_piece(entry.id, share, role)]
    return found


def whole_piece(entry_id: int, share: Share, role: Part) -> Piece:
    return Piece(entry_id, share.destination_id, share.name, role, date.today(), due=share.due)


def task_piece(entry_id: int, task: TaskShare) -> Piece:
    piece = whole_piece(entry_id, task.share, task.role)
    return replace(piece, task=task.words, task_key=task.key or None, cycle=task.cycle, cycle_day=task.cycle_day)


def order_of(lead_id: str, pieces: Sequence[Piece]) -> Order:
    """Returns the order as the pieces now have it. A cycle's past rounds are left out.

    Open work on the whole document is listed as a task where its unit has tasks too, as these would hide it.
    """
    shares: dict[str, Share] = {}
    for piece in pieces:
        days = [each.due for each in pieces if each.unit_id == piece.unit_id and each.is_open]
        shares[piece.unit_id] = Share(piece.unit_id, piece.unit_name, earliest(days))
    listed = [each for each in pieces if each.is_open or (each.task and not each.cycle)]
    with_tasks = {each.unit_id for each in listed if each.task}
    tasks = [_as_task(each) for each in listed if each.unit_id in with_tasks]
    return Order(shares.pop(lead_id), tuple(shares.values()), tuple(tasks))


def _as_task(piece: Piece) -> TaskShare:
    share = Share(piece.unit_id, piece.unit_name, piece.due)
    return TaskShare(piece.task or _WHOLE[piece.role], piece.task_key or "", share, piece.cycle, role=piece.role)


def _at_next_round(task: TaskShare, closed: Sequence[Piece]) -> TaskShare:
    """A cycle that is dispatched again goes on after the rounds that were closed."""
    last = max((each.cycle_day for each in closed if each.cycle_day and each.task == task.words), default=None)
    if task.cycle is None or last is None or (task.share.due and task.share.due > last):
        return task
    day = task.cycle.next_after(last)
    return replace(task, share=replace(task.share, due=day), cycle_day=day)


def _is_all_that_is_asked(order: Order, entry: Entry) -> bool:
    """A letter's only task, with no date, says no more than its subject does."""
    if entry.kind not in ONE_MATTER or len(order.tasks) != 1:
        return False
    [task] = order.tasks
    return task.share == order.lead and task.role == "lead" and not (task.share.due or task.cycle or task.is_added)


def _as_help(task: OurTask) -> str:
    """Returns the words of a task that another body leads. They go on slips, and so are always Vietnamese."""
    when = f"{task.due:%d/%m/%Y}" if task.due else task.repeats and task.repeats.words
    theirs = f"; hạn của nơi chủ trì: {when}" if when else ""
    return f"{task.work.text.rstrip('.;,')}{_LED_BY}{', '.join(task.led_by) or 'nơi khác'} chủ trì{theirs})"


def _all_for(lead: Share, ours: Sequence[OurTask], arrived: date) -> tuple[TaskShare, ...]:
    """The lead's deadline is that of its first task, so a person who moves the one moves the other."""
    tasks = [TaskShare.of(task, lead, arrived) for task in ours]
    if any(task.share.due == lead.due for task in tasks):
        return tuple(tasks)
    led = [task for task in tasks if task.role == "lead"] or tasks
    movable = [task for task in led if lead.due or not task.cycle]  # a cycle cannot be without a day
    first = earliest([task.share.due for task in movable])
    for place, task in enumerate(tasks):
        if task in movable and task.share.due == first:
            tasks[place] = replace(task, share=lead)
    return tuple(tasks)
