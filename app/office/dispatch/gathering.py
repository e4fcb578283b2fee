"""Gathers the sentences in which a letter asks one thing, so that a dispatch lists just what will be followed."""

import re
from collections.abc import Hashable, Sequence

from app.office.dispatch.division import ONE_MATTER, task_key
from app.office.entries.dossier import Dossier
from nlp.document import Document
from nlp.extraction import Excerpt, Task
from nlp.facts.tasks.prose.markers import MARKER
from nlp.records import replace
from nlp.text.patterns import lowered
from routing_rules.decision import ADDED, Decision, OurTask
from routing_rules.letters.answers import found_as

_LEADING = re.compile(r"(?i)chủ trì,? (?:và )?(?:phối hợp|cùng)(?: với| cùng)? ")
_BETWEEN_NAMES = re.compile(r"(?i)[,;]? ?(?:và |cùng )?(?:các \w+:? )?")


def gathered(decision: Decision, dossier: Dossier) -> Decision:
    """Returns the decision with one task for each thing that is to be closed by itself."""
    found = dossier.extraction().tasks if any(map(_leading_words, decision.tasks)) else ()
    tasks = (_from_its_verb(task, dossier.document.text, found) for task in decision.tasks)
    decision = replace(decision, tasks=tuple(tasks))
    if dossier.entry.kind not in ONE_MATTER:
        return decision
    added = {task_key(edit.new) for change in dossier.changes for edit in change.tasks if edit.new and not edit.old}
    items: dict[Hashable, list[OurTask]] = {}
    for place, task in enumerate(decision.tasks):
        if task_key(task) in added:
            items["alone", place] = [replace(task, number=ADDED)]
        elif task.attachment or task.role == "supporting":
            items["alone", place] = [task]
        else:
            items.setdefault(_item_at(dossier.document, task.work.start), []).append(task)
    return replace(decision, tasks=tuple(task for item in items.values() for task in _by_deadline(item)))


def _leading_words(task: OurTask) -> re.Match[str] | None:
    return None if task.role == "lead" or task.attachment else _LEADING.match(task.work.text)


def _from_its_verb(task: OurTask, text: str, found: Sequence[Task]) -> OurTask:
    """Drops "chủ trì, phối hợp với …" from the front of a task that we only support, where it would hide the work."""
    work = task.work
    if not (leading := _leading_words(task)):
        return task
    if (place := found_as(task, found)) is None or work.text != text[work.start : work.end]:
        return task
    start = work.start + leading.end()
    for name in found[place].supporting:
        if start <= name.start and _BETWEEN_NAMES.fullmatch(text, start, name.start):
            start = name.end
    rest = text[start : work.end].lstrip(",;: ")
    if start == work.start + leading.end() or not rest or rest.startswith(("và ", "các ")):
        return task
    return replace(task, work=Excerpt(rest, work.end - len(rest), work.end))


def _item_at(document: Document, offset: int) -> int | None:
    """Returns the start of the last list item or table cell that opens by this offset."""
    for block in reversed(document.blocks):
        if block.start <= offset and (block.cell or MARKER.match(lowered(document.text[block.start : block.end]))):
            return block.start
    return None


def _by_deadline(sentences: Sequence[OurTask]) -> list[OurTask]:
    """Returns one task for each deadline. A sentence with none goes with the one before it, or else with the first."""
    dated = [each for each in sentences if each.due or each.repeats]
    head = (dated or sentences)[0]
    groups: dict[Hashable, tuple[OurTask, list[Excerpt]]] = {}
    for each in sentences:
        head = each if each in dated else head
        groups.setdefault((head.due, head.repeats), (head, []))[1].append(each.work)
    return [replace(head, work=_joined(works)) for head, works in groups.values()]


def _joined(works: Sequence[Excerpt]) -> Excerpt:
    text = works[0].text
    for work in works[1:]:
        if text.endswith("."):
            text += f" {work.text[:1].upper()}{work.text[1:]}"
        else:
            text = f"{text.rstrip(',;:')}; {work.text}"
    return Excerpt(text, works[0].start, works[-1].end)
