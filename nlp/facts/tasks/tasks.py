"""Reads who must do what by when out of a document: its running text, its tables and its annexes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlp.extraction import Excerpt, Extraction, Task, Timing
from nlp.facts.lines import between
from nlp.facts.procedure.procedure import KIND as PROCEDURE
from nlp.facts.tasks.clauses import Clauses
from nlp.facts.tasks.flattened import FlatTable, FlatTableReader, find_flat_tables, opens_time_cell
from nlp.facts.tasks.parties import Parties, is_open_group
from nlp.facts.tasks.passages import Passages
from nlp.facts.tasks.prose import BULLETS, Item, Prose
from nlp.facts.tasks.running import RunningText
from nlp.facts.tasks.sender import Sender
from nlp.facts.tasks.tables import TableReader, TaskTable, find_tables
from nlp.facts.tasks.timing.features import Setting
from nlp.facts.tasks.timing.timings import find_timings
from nlp.text.patterns import lowered, spelt

_POSSIBLE = 0.2  # the least probability at which a date is kept, to be settled or asked about
_ORDER_ODDS = 4.0  # by which the odds of a deadline rise in an order to a named body
_PURPOSE = spelt(r"\b(?:để(?! nghị)|nhằm|sẽ|dự kiến)\b[^.;]*$")
_PROMISE = spelt(r",? (?:\w+ ){1,6}sẽ\b")  # ngày 20/6[ Sở sẽ] công bố
_LONGEST_PURPOSE = 300  # characters
_CALLED_OFF = spelt(r"\b(?:hoãn|hủy) (?:cuộc họp|buổi họp|hội nghị) (?:vào )?(?:lúc |hồi )?$")  # and not moved to
_SPAN_OF_DAYS = spelt(r"\btừ [^.;]{0,30}\d đến [^.;]*$")  # when something goes on, as often as when it is due
_NEAR = 40
_FULL_DATE = spelt(r"\d{1,2}/\d{1,2}/\d{4}|\d{1,2} tháng \d{1,2} năm \d{4}")
_SENDS_IN = spelt(
    r"\b(?:gửi|nộp|báo cáo)\b[^.;]{0,80}\b(?:về|qua) |\b(?:đăng ký|xác nhận) |\bgửi (?:sở|bộ|văn phòng|ban)\b"
)
_CARRY_OUT = spelt(
    r"(?:căn cứ [^,;]{0,50}?,? )?(?:(?:nghiêm túc|khẩn trương|quan tâm|phối hợp|tổ chức|triển khai|thực hiện|chỉ đạo"
    r"|có trách nhiệm|hiệu quả|tốt|và),? ?)+(?:\w+ \w+ này|(?:đảm bảo |bảo đảm )?theo [^,;]{0,40}(?:, nhiệm vụ)?)?\W*$"
)
_OPINION = spelt(r"\b(?:(?:có|tham gia) (?:một số )?ý kiến|báo cáo|trả lời)(?: \w+){0,6},? như sau ?:")
_TURNS_TO_ORDERS = spelt(r"\b(?:sau(?: đây)?|yêu cầu|chỉ thị|chỉ đạo|kết luận) ?:$")
_PROPOSES = spelt(r"\b(?:đề nghị|kiến nghị) [^.]{0,80}\b(?:chỉ đạo|giao) ?:$")
_FOOT = spelt(r"nơi nhận\b|lưu ?:|lưu (?:vt|vp|văn phòng|hồ sơ)\W*(?:\w+\W*){0,3}$|(?:t/?m|k/?t|t/?l|tuq)\.? ")
_BINDS_NOBODY = spelt(
    r"\(?dự thảo\)?(?:$| lần| ngày| \d)|(?:biểu )?mẫu (?:số|\d|báo cáo)|biểu (?:số|mẫu)|đề cương báo cáo"
)


def with_tasks(extraction: Extraction) -> Extraction:
    """Returns the extraction with its tasks and meetings. What describes a procedure gives nobody a task."""
    if extraction.header.kind == PROCEDURE:
        return extraction
    prose = Prose(extraction.document, extraction.start, extraction.end)
    parties = Parties(extraction, prose)
    sender = Sender(extraction.header)
    clauses = Clauses(sender, prose, parties)
    items = _body(extraction, prose)
    tables, flat_tables = find_tables(prose, parties, items), find_flat_tables(prose, items)
    found = find_timings(extraction, lambda position: _setting(position, prose, tables, flat_tables), prose.flowed)
    found = [timing for timing in found if _may_bind(timing, extraction, prose, items)]
    timings = [_whoever_is_named(timing, prose, clauses) for timing in found]
    deadlines = [each for each in timings if each.deadline >= max(_POSSIBLE, each.meeting)]
    meetings = [each for each in timings if each.day and each.meeting >= _POSSIBLE and each.meeting > each.deadline]
    meetings = [each for each in meetings if not _CALLED_OFF.search(prose.low, each.start - _NEAR, each.start)]

    tabled = sorted([(each.start, each.end) for each in tables] + [(each.start, each.end) for each in flat_tables])
    running, in_grids = _by_layout(_outside(items, tabled))
    advises = _only_advises(extraction, sender, prose)
    orders_from = _start_of_proposals(items, prose) if advises else _end_of_preamble(items, prose)
    tasks = list(RunningText(prose, Passages(prose, parties, clauses), deadlines, orders_from).tasks(running))
    for table in tables:
        tasks += TableReader(prose, parties, clauses, deadlines).tasks(table)
    for flat_table in flat_tables:
        tasks += FlatTableReader(prose, parties, deadlines).tasks(flat_table)
    if extraction.header.kind == "báo cáo":  # it tells of other people's dates, and asks only in so many words
        tasks = [task for task in tasks if task.lead or task.for_readers]
    addressees = tuple(party for line in extraction.header.addressees for party in parties.addressed(line))
    implied = not advises and extraction.header.kind not in ("giấy mời", "thư mời")
    tasks = [_for_readers(task, addressees, prose, implied=implied) for task in _without_formulas(tasks)]
    tasks = [_as_an_order(task, prose) for task in tasks]
    tasks += _unplaced(in_grids, deadlines, prose)
    tasks.sort(key=lambda task: task.start)
    return replace(extraction, tasks=tuple(tasks), meetings=tuple(meetings))


def _body(extraction: Extraction, prose: Prose) -> list[Item]:
    """Returns the items that are neither the header, nor Nơi nhận, nor an enclosed procedure, draft or form."""
    header = extraction.header
    copies = (header.recipients[0].start, header.recipients[-1].end) if header.recipients else (extraction.end,) * 2
    fields = (header.number, header.issuer, header.subject, *header.addressees)
    start = max((field.end for field in fields if field and field.end <= copies[0]), default=extraction.start)
    skipped = [copies, *((part.start, part.end) for part in extraction.parts if part.procedure)]
    if extraction.procedure and extraction.procedure.title:
        skipped.append((extraction.procedure.title.start, extraction.end))
    items, is_a_form = [], False
    for item in prose.items:
        if item.start > copies[1] and item.cell is None:  # an enclosed draft or form runs to the next annex
            opens_annex = item.style == "part" and prose.low.startswith("phụ lục", item.start)
            is_a_form = bool(_BINDS_NOBODY.match(prose.low, item.start, item.end)) or (is_a_form and not opens_annex)
        is_an_aside = item.is_a_footnote and not _SENDS_IN.search(prose.low, item.start, item.end)
        if is_a_form or is_an_aside or _FOOT.match(prose.low, item.text_start, item.end):
            continue
        if item.start >= start:
            items.append(item)
        elif item.end > start + len(".\n"):  # the header's last line ran on into the text
            items.append(replace(item, start=start + 1, text_start=start + 1, style=None))
    return _outside(items, sorted(skipped))


def _only_advises(extraction: Extraction, sender: Sender, prose: Prose) -> bool:
    """Whether the document reports, proposes or gives an opinion, and so asks only in so many words."""
    if extraction.header.kind in ("báo cáo", "tờ trình"):
        return True
    opinion = _OPINION.search(prose.low, extraction.start, extraction.end)
    return extraction.header.kind == "công văn" and not sender.directs and opinion is not None


def _start_of_proposals(items: list[Item], prose: Prose) -> int:
    """Returns where a report turns to a list of what it asks for, or else the end of the text."""
    return next((item.start for item in items if _PROPOSES.search(prose.low, item.start, item.end)), len(prose.text))


def _end_of_preamble(items: list[Item], prose: Prose) -> int:
    """Returns where "… yêu cầu:" or "… như sau:" ends the opening paragraphs, or 0 if none does."""
    for item in items:
        if item.style not in (None, *BULLETS):
            break
        if _TURNS_TO_ORDERS.search(prose.low, item.start, item.end):
            return list(prose.sentences(item))[-1][0]
    return 0


def _by_layout(items: list[Item]) -> tuple[list[Item], list[Item]]:
    """Returns the items of running text, which a table may only lay out, and those in tables of rows and columns."""
    grids = {item.cell.table for item in items if item.cell and item.cell.column > 1 and item.cell.row > 0}
    running: list[Item] = []
    in_grids: list[Item] = []
    for item in items:
        (in_grids if item.cell and item.cell.table in grids else running).append(item)
    return running, in_grids


def _unplaced(cells: list[Item], deadlines: list[Timing], prose: Prose) -> Iterator[Task]:
    """Yields a task with no lead for each deadline in a table whose heads were not understood."""
    for cell in cells:
        for deadline in between(deadlines, cell.start, cell.end):
            if deadline.day and deadline.is_deadline:
                yield Task(cell.start, cell.end, prose.excerpt(cell.start, cell.end), timing=deadline)


def _outside(items: Sequence[Item], stretches: list[tuple[int, int]]) -> list[Item]:
    kept, position = [], 0
    for start, end in stretches:
        kept += [item for item in between(items, position, start) if item.text_start < start]
        position = max(position, end)
    return [*kept, *between(items, position, items[-1].end + 1)] if items else []


def _setting(position: int, prose: Prose, tables: list[TaskTable], flat_tables: list[FlatTable]) -> Setting:
    cell = prose.items[prose.item_number(position)].cell
    for table in tables:
        if cell and table.start <= position < table.end and cell.column == table.columns.get("time"):
            return Setting(column=table.time_head)
    for flat_table in flat_tables:
        if flat_table.body <= position < flat_table.end and opens_time_cell(prose, position):
            return Setting(column=flat_table.time_head)
    return Setting()


def _may_bind(timing: Timing, extraction: Extraction, prose: Prose, items: list[Item]) -> bool:
    """Whether the date is in the document's own words, and is still to come."""
    issued = extraction.header.issued
    if prose.is_quoted(timing.start) or (issued and timing.day and timing.day < issued):
        return False
    if timing.day and _is_unmarked(timing, extraction, prose):
        return False
    following = bisect_right(items, timing.start, key=lambda item: item.start)
    return following > 0 and timing.start < items[following - 1].end


def _is_unmarked(timing: Timing, extraction: Extraction, prose: Prose) -> bool:
    """Whether a person has taken the span off a date that is written in full, which is always found."""
    written = _FULL_DATE.search(prose.low, timing.start, timing.end)
    if written is None or "\n" in prose.text[timing.start : timing.end]:
        return False
    spans = between(extraction.spans, timing.start - _LONGEST_PURPOSE, timing.end)
    return not any(span.end > written.start() for span in spans)


def _whoever_is_named(timing: Timing, prose: Prose, clauses: Clauses) -> Timing:
    """A clause's subject tells whose its date is, unless the date is given as the sender's purpose or as a promise."""
    item = prose.items[prose.item_number(timing.start)]
    purpose = _PURPOSE.search(prose.low, max(item.start, timing.start - _LONGEST_PURPOSE), timing.start)
    is_a_purpose = purpose is not None and not clauses.served(item.start, purpose.start() - 1, item.end)
    is_a_cell = item.cell is not None and item.cell.column > 0  # "Dự kiến tháng 10"
    if (is_a_purpose and not is_a_cell) or _PROMISE.match(prose.low, timing.end):
        return timing
    return replace(timing, deadline=timing.deadline + timing.own, own=0.0)


def _as_an_order(task: Task, prose: Prose) -> Task:
    """A day in an order to a named body is likelier a deadline than the model, which sees only words, can tell."""
    timing = task.timing
    if not (timing and timing.day and task.lead) or task.for_readers or lowered(task.work.text).startswith("không "):
        return task
    if _SPAN_OF_DAYS.search(prose.low, timing.start - _NEAR, timing.end):
        return task
    weight = _ORDER_ODDS * timing.deadline
    total = weight + 1 - timing.deadline
    surer = replace(timing, deadline=weight / total, own=timing.own / total, meeting=timing.meeting / total)
    return replace(task, timing=surer)


def _without_formulas(tasks: list[Task]) -> list[Task]:
    """Returns the tasks without "yêu cầu các sở nghiêm túc thực hiện", unless the document sets no other."""
    return [task for task in tasks if task.timing or not _CARRY_OUT.match(lowered(task.work.text))] or tasks


def _for_readers(task: Task, addressees: tuple[Excerpt, ...], prose: Prose, *, implied: bool) -> Task:
    """Work that names nobody is the readers' if it is asked for or is to be sent in, or where that is `implied`."""
    if len(task.lead) == 1 and addressees:
        party = task.lead[0]
        is_a_heading = prose.items[prose.item_number(party.start)].style not in (None, *BULLETS)
        only_some = lowered(party.text).endswith("các địa phương") and len(addressees) > 1
        means_readers = is_open_group(party.text) and not (is_a_heading or only_some)
    elif task.lead:
        means_readers = False
    else:
        is_asked = task.for_readers or _SENDS_IN.search(lowered(task.work.text)) is not None
        means_readers = is_asked or (bool(addressees) and implied)
    return replace(task, lead=addressees, for_readers=True) if means_readers else task
