"""The tasks of running text. An item that names nobody is the task of whoever heads it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from nlp.extraction import Task, Timing
from nlp.facts.lines import between
from nlp.facts.tasks.parties.kinds import is_open_group
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.facts.tasks.running.outline import Outline, Scope
from nlp.facts.tasks.running.passages import ALL_ABOVE, WHEN_TO_FINISH, WHEN_TO_SEND, Passages
from nlp.facts.tasks.running.runs import Runs
from nlp.facts.tasks.running.subjects import Clause
from nlp.facts.tasks.running.telling import BACKGROUND, SETS_NO_TASKS
from nlp.facts.tasks.running.undated import Undated
from nlp.facts.tasks.verbs import starts_work
from nlp.records import replace
from nlp.text.patterns import spelt

_VAGUE = spelt(r"các (?:cơ quan|đơn vị|tổ chức)[^:]{0,50} liên quan$")
_ANNOUNCES = spelt(r"\b(?:sau(?: đây)?|cụ thể|trách nhiệm|nhiệm vụ|nghĩa vụ) ?:$")  # and so is no task itself
_WHERE_TO_SEND = spelt(r"(?:văn bản|ý kiến|hồ sơ|danh sách|báo cáo)(?: \w+){0,10} gửi (?:về|qua)\b")
_LONGEST_GAP = 1500  # characters between two items of a list
_LONGEST_TITLE = 80  # characters
_LONGEST_HEADING = 150


class RunningText:
    def __init__(self, prose: Prose, passages: Passages, deadlines: Sequence[Timing], orders_from: int) -> None:
        self._prose, self._low, self._passages = prose, prose.low, passages
        self._deadlines = deadlines
        self._runs, self._undated = Runs(prose, deadlines, orders_from), Undated(prose)

    def tasks(self, items: Sequence[Item]) -> Iterator[Task]:
        """Yields the tasks in order. Those for the readers, and dates that are nobody's, have no `lead`."""
        tasks = self._all_tasks(items)
        handed_down = {task.timing for task in tasks if task.lead}
        tasks = [task for task in tasks if task.lead or task.timing is None or task.timing not in handed_down]
        for task, following in zip_longest(tasks, tasks[1:]):
            introduces = self._low[task.end - 1] == ":" and following and following.start - task.end < _LONGEST_TITLE
            if task.timing or not (introduces and _ANNOUNCES.search(self._low, task.start, task.end)):
                yield task

    def _all_tasks(self, items: Sequence[Item]) -> list[Task]:
        outline = Outline()
        found: list[Task] = []
        for item, clauses in self._passages.of(items):
            sibling = outline.sibling_of(item)
            if clauses and clauses[0].lead and sibling and sibling.charge and sibling.charge.public:
                clauses = [self._among_bodies(item, clauses[0], sibling), *clauses[1:]]
            self._close_scopes(outline, item, items)
            charges: list[Clause] = []  # those that the item names itself
            tasks: list[Task] = []
            for run, charge in self._runs.of(clauses, item, outline):
                if charge and charge.start >= item.start:
                    charges.append(charge)
                tasks += self._tasks_of(run, charge, outline)
            if any(each.match(self._low, item.text_start, item.end) for each in (WHEN_TO_FINISH, ALL_ABOVE)):
                above = between(found, outline.last.start if outline.last else 0, item.start)
                tasks = [_for_all(task, above) for task in tasks]
            found += tasks
            scope = self._scope(item, clauses, charges, tasks)
            last = outline.last
            follows_paragraph = item.style is None and last is not None and last.style is None
            if scope.charge and last and follows_paragraph and (scope.announces or not last.announces):
                outline.scopes.pop()  # later paragraphs go on from the last one that named somebody
            outline.scopes.append(scope)
        return found

    def _scope(self, item: Item, clauses: list[Clause], charges: list[Clause], tasks: list[Task]) -> Scope:
        """Returns what the item hands down to those under it."""
        if not clauses:
            return Scope(item.start, item.style, None, announces=False)
        announces = self._low[item.end - 1] == ":" or (len(clauses) == 1 and clauses[0].is_bare(self._low))
        if not charges or (announces and not clauses[-1].gives_work):  # "Sở Nội vụ hướng dẫn như sau:"
            charge = None
        else:
            charge = charges[-1] if announces else charges[0]
        is_title = item.end - item.text_start < _LONGEST_TITLE or item.style is not None
        describes = (
            is_title
            and not (charge and charge.form == "request")
            and SETS_NO_TASKS.match(self._low, item.text_start) is not None
        )
        return Scope(item.start, item.style, charge, announces, describes, self._deadline_for_all(item, tasks))

    def _among_bodies(self, item: Item, clause: Clause, sibling: Scope) -> Clause:
        """In a list that shares work out among bodies, a group of firms or people that has its own item is one too."""
        is_a_title = self._low[item.end - 1] not in ".;:" and item.end - item.start < _LONGEST_HEADING
        if sibling.announces and is_a_title and not (clause.public or clause.is_bare(self._low)):
            # A verb only describes the group: "Các doanh nghiệp cung cấp dịch vụ".
            lead = self._prose.excerpt(clause.lead[0].start, item.end)
            return Clause(clause.start, item.end, "heading", item.end, (lead,))
        is_a_heading = sibling.announces and clause.is_bare(self._low) and self._low[item.end - 1] not in ".;"
        return replace(clause, public=True) if is_a_heading or self._low.startswith("các ", clause.start) else clause

    def _close_scopes(self, outline: Outline, item: Item, items: Sequence[Item]) -> None:
        if item.style is None and self._prose.text[item.start : item.end].isupper():
            outline.scopes.clear()  # a signature, or the title of what is enclosed
        if outline.sibling_of(item) and self._low[item.start : item.text_start].rstrip(".) ") == "1":
            outline.close_description()  # the count starts again, so a heading was lost
        outline.close_above(item, goes_on=self._goes_on_from(outline.last, item))
        closings = (_WHERE_TO_SEND, WHEN_TO_SEND, ALL_ABOVE)
        if item.style is None and any(each.match(self._low, item.start, item.end) for each in closings):
            self._close_list(outline, item, items)

    def _goes_on_from(self, above: Scope | None, item: Item) -> bool:
        """Whether a paragraph gives the work of the body whose name is the whole of the line above."""
        if above is None or not (above.charge and above.announces) or self._low[item.start - len(";\n")] in ";,.)":
            return False
        return starts_work(self._low, item.start) and not self._prose.text[item.start : item.end].isupper()

    def _close_list(self, outline: Outline, item: Item, items: Sequence[Item]) -> None:
        """A paragraph on where to send the answers is about a whole list, if it follows the last of its sentences."""
        last = outline.last
        if last is None or last.style is None or self._low[item.start - len(".\n")] != ".":
            return
        following = next((each.style for each in between(items, item.end, item.end + _LONGEST_GAP) if each.style), None)
        style_before = self._prose.item_at(item.start - 1).style
        if following is None and style_before is not None:
            outline.close_lists()
        elif following != last.style and not (last.announces and style_before != last.style):
            outline.scopes.pop()

    def _deadline_for_all(self, item: Item, tasks: list[Task]) -> Timing | None:
        """Returns the day that a heading, or the last sentence of a lead-in, sets without saying for whom."""
        is_open = len(tasks) == 1 and not tasks[0].lead and self._low[item.end - 1] not in ".;"
        timing = tasks[0].timing if is_open and tasks[0].due else None
        is_told_before = timing and any(start > timing.start for start, _ in self._prose.sentences(item))
        return None if is_told_before else timing

    def _tasks_of(self, run: list[Clause], charge: Clause | None, outline: Outline) -> Iterator[Task]:
        first, end = run[0], run[-1].end
        if charge is None and BACKGROUND.match(self._low, first.start, end):
            return
        deadlines = between(self._deadlines, first.start, end)
        is_dated = any(each.day or (each.is_deadline and not (charge and charge.lead)) for each in deadlines)
        has_points = first.form == "request" and first.is_bare(self._low) and len(run) > 1  # Giao Sở Y tế: (1) …
        if not (is_dated or has_points or self._undated.is_work(first, charge, outline)):
            return
        work = first.work if first is charge else first.start
        work += len(self._low[work:end]) - len(self._low[work:end].lstrip(" :,."))
        lead = charge.lead if charge else ()
        supporting = tuple(party for clause in run for party in clause.supporting)
        if charge and charge is not first:
            supporting = supporting or charge.supporting
        if len(lead) > 1 and _VAGUE.match(self._low, lead[-1].start, lead[-1].end) and lead[0].text[0].isupper():
            lead, supporting = lead[:-1], (lead[-1], *supporting)
        task = Task(
            first.start,
            end,
            self._prose.excerpt(work, end),
            lead,
            supporting,
            for_readers=charge is not None and charge.form == "readers",
        )
        for deadline in deadlines or (outline.deadline if first is charge else None,):
            yield replace(task, timing=deadline)


def _for_all(task: Task, above: Sequence[Task]) -> Task:
    """Gives a closing date that names nobody to the bodies above it that have no date of their own."""
    if task.due is None or (task.lead and not is_open_group(task.lead[0].text)):
        return task
    dated = {party.text for each in above if each.due for party in each.lead}
    bound = {party.text: party for each in above for party in each.lead if party.text not in dated}
    return replace(task, lead=tuple(bound.values()), for_readers=False) if bound else task
