"""Which of our tasks tell the leading unit."""

from collections.abc import Sequence

from msgspec import Struct

from nlp.directory.bodies import Agency
from nlp.extraction import Attachment, Excerpt
from nlp.records import replace
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented
from routing_rules.decision import OurTask
from routing_rules.letters.letter import Letter
from routing_rules.letters.tasks import is_the_sector_of

_FEW = 3  # parties; a longer list is a group in all but name
_GROUP = loose(r"\b(?:các|cấp xã|cấp tỉnh)\b")  # UBND các xã


class OwnTasks(Struct, frozen=True):
    """The words in which a letter gives work to this office: by name or, if `shared`, as one of a group."""

    words: tuple[Excerpt, ...] = ()
    shared: bool = False


NO_TASKS = OwnTasks()


def own_tasks(
    tasks: Sequence[OurTask], letter: Letter, office: Agency, attachments: Sequence[Attachment] = ()
) -> OwnTasks:
    """Returns the tasks that we lead, or else those that we help with; of either, only those that name us, if any do.

    A plan asks every department to report and to find the money, and then gives each its real work by name.
    """
    tasks = [task for task in tasks if task.role == "lead"] or tasks
    by_name = [task for task in tasks if _is_given_by_name(task, letter, office, attachments)]
    return OwnTasks(tuple(_words_of(task, letter) for task in by_name or tasks), shared=not by_name)


def _is_given_by_name(task: OurTask, letter: Letter, office: Agency, attachments: Sequence[Attachment]) -> bool:
    extraction = next((each.extraction for each in attachments if each.name == task.attachment), letter.extraction)
    if not 0 <= task.number < len(extraction.tasks):  # a person added it
        return True
    found, directory = extraction.tasks[task.number], letter.directory
    parties = found.lead if task.role == "lead" else found.supporting
    if len(parties) > _FEW:
        return False
    if any(is_the_sector_of(party.text, office.body) for party in parties):
        return True
    names = (party.text for party in parties if not _GROUP.search(unaccented(party.text)))
    bodies = (body for name in names for link in directory.mentions(name) for body in link.bodies)
    return any(office.body in directory.heirs(body) for body in bodies)


def _words_of(task: OurTask, letter: Letter) -> Excerpt:
    """A reason points into the main file, so for a task that is not there it points at the subject line."""
    is_elsewhere = task.attachment or task.work.start == task.work.end
    return replace(letter.title, text=task.work.text) if is_elsewhere else task.work
