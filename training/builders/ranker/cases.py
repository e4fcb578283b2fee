"""Letters at an office with the subjects whose unit may lead, on which the ranker's weights are fitted."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from nlp.assembly import from_text
from nlp.directory.directory import Directory
from nlp.extraction import Excerpt
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.letters.asked import asked_of_us
from routing_rules.letters.letter import Letter
from routing_rules.letters.ranker.classifier import NO_SUBJECT
from routing_rules.letters.ranker.own_tasks import NO_TASKS, OwnTasks, own_tasks
from routing_rules.letters.ranker.remits import DRAFTING
from routing_rules.letters.units import Units
from routing_rules.office.subjects import expand, table
from routing_rules.office.units import find_office
from training.builders.ranker.lines import Line, as_an_aspect, framed, sections
from training.builders.ranker.published import rows_of

COMMITTEES = ("ubnd-tinh", "ubnd-xa")
_SECRETARIAT = "van-phong-ubnd-tinh"
_NEUTRAL = "Văn phòng Chính phủ"
_NOTHING_SAID = "Đề nghị Quý cơ quan quan tâm, xem xét và giải quyết theo quy định."
_TWO_MATTERS, _FIRST_LEADS = 0.1, 0.7  # the share of lines that get a second matter, and of those the first leads
_WITH_ASPECT = 0.06
_AT_ITS_ASPECT = 0.3  # the share of lines with an aspect that go to the department for it
_OCCASIONS, _ON_AN_OCCASION = ("complaints", "office-work", "economic-plans"), 0.1  # subjects, and a share of lines
_RECEIVED = date(2025, 11, 3)
_STOCK_TASKS = (
    "triển khai thực hiện",
    "chịu trách nhiệm thi hành Quyết định này",
    "quan tâm, phối hợp và gửi kết quả về trước ngày 20",
    "xây dựng kế hoạch cụ thể của ngành, địa phương mình, bảo đảm đúng tiến độ",
    "chủ động bố trí nguồn lực, tuyên truyền đến cán bộ, công chức và người dân",
    "kiểm tra, rà soát, định kỳ báo cáo tình hình và đề xuất giải pháp",
)
_NO_TITLE = "triển khai thực hiện một số nội dung"
_PROPOSAL = re.compile(r"(Theo|Xét) đề nghị của")
_TITLE_START = re.compile(r"^(QUYẾT ĐỊNH|NGHỊ QUYẾT|THÔNG TƯ|Số:.*?V/v:?) ")
_SIGNER = re.compile(r" (CHỦ TỊCH [UỦ].*|BỘ TRƯỞNG BỘ [^\d]*|THỦ TƯỚNG CHÍNH PHỦ)$")


@dataclass(frozen=True, slots=True)
class Case:
    group: str  # the source, by which figures are reported
    number: int  # cases from one document share it, and so stay in one fold
    office: str  # a body's id
    letter: Letter
    subjects: tuple[str, ...]
    tasks: OwnTasks = NO_TASKS

    def right(self, units: Units) -> set[str]:
        """Returns the units that may lead. "" stands for none."""
        return {units.owners[subject] for subject in self.subjects if subject in units.owners} or {""}


@cache
def context_of(office: str) -> Context:
    if office == "ubnd-xa":
        return Context(office=find_office("UBND xã Bảo Thắng, tỉnh Lào Cai"))
    directory = Directory.bundled()
    return Context(office=directory.placed(directory.bodies[office], find_office("UBND tỉnh Lào Cai").province))


@cache
def units_of(office: str) -> Units:
    context = context_of(office)
    assert context.office
    return Units(context.office, context)


@cache
def departments() -> dict[str, str]:
    """Returns the department that has each subject, of those that every province has and that have divisions."""
    divided = {row["office"] for row in table("units")}
    bodies = [unit.split("@")[0] for unit in units_of("ubnd-tinh").active]
    return {subject: body for body in bodies if body in divided for subject in expand([body]) if subject != body}


def letter_of(issuer: str, title: str, body: str) -> Letter:
    header = f"{issuer.upper()}\nCỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM\nSố: 1/CV\nV/v {title}\nNgày 01 tháng 11 năm 2025"
    document = from_text(f"{header}\nKính gửi: Các cơ quan, đơn vị.\n{body}")
    return Letter(interpret(document, grammar_spans(document.text)), Context())


def _unplaced(texts: Iterable[str], *, shared: bool) -> OwnTasks:
    return OwnTasks(tuple(Excerpt(text, 0, 0) for text in texts), shared)


def _stock_task(chance: random.Random) -> OwnTasks:
    """Returns, as most letters give, a task that tells no subject; or none."""
    if chance.random() < 0.4:
        return NO_TASKS
    return _unplaced([chance.choice(_STOCK_TASKS)], shared=chance.random() < 0.7)


def _among_stock_tasks(tasks: Sequence[str], chance: random.Random, *, shared: bool = False) -> OwnTasks:
    """Returns tasks, half the time with others that tell no subject."""
    return _unplaced([*tasks, *chance.sample(_STOCK_TASKS, chance.choice((0, 0, 1, 3)))], shared=shared)


def line_cases(lines: Sequence[Line], fold: int) -> Iterator[Case]:
    """Yields letters that give no clue but a subject line, at a committee and at a department.

    Some lines are also a department's task, under a subject line that names only the occasion on which it was given.
    """
    chance = random.Random(0)
    occasions = [line.text for line in lines if line.subjects[0] in _OCCASIONS]
    for line in lines:
        [subject] = line.subjects
        if subject == NO_SUBJECT:
            continue
        if not line.aspect and chance.random() < _WITH_ASPECT:
            line = as_an_aspect(line, chance)
        elif chance.random() < _TWO_MATTERS:
            texts = [line.text, chance.choice(lines).text]
            line = replace(line, text=" gắn với ".join(texts if chance.random() < _FIRST_LEADS else texts[::-1]))
        letter = letter_of(_NEUTRAL, framed(line, chance).text.removeprefix("V/v "), _NOTHING_SAID)
        yield Case("subject lines", fold, chance.choice(COMMITTEES), letter, (subject,), _stock_task(chance))
        office = departments().get(subject)
        if office is None or chance.random() < 0.15:
            office = chance.choice(sorted(set(departments().values())))
        by_aspect = office == departments().get(subject) and line.aspect != DRAFTING
        inside = line.aspect if line.aspect and by_aspect else subject
        if line.aspect and chance.random() < _AT_ITS_ASPECT:
            office, inside = departments()[line.aspect], line.aspect
        yield Case("subject lines", fold, office, letter, (inside,), _stock_task(chance))
        if occasions and subject in departments() and not line.aspect and chance.random() < _ON_AN_OCCASION:
            letter = letter_of(_NEUTRAL, chance.choice(occasions), _NOTHING_SAID)
            tasks = _among_stock_tasks([line.text], chance)
            yield Case("tasks on an occasion", fold, departments()[subject], letter, (subject,), tasks)


def written_cases() -> Iterator[Case]:
    """Yields the letters of letters.txt, whose text speaks of their subject line before it gives the tasks."""
    chance = random.Random(0)
    for number, (office, line) in enumerate(sections("letters.txt")):
        subjects, issuer, title, work = (part.strip() for part in line.split(";"))
        every = [task.strip() for task in work.split("|")]
        by_name = [task for task in every if not task.startswith("*")]
        every = [task.removeprefix("*") for task in every]
        body = "".join(f"\nĐề nghị Quý cơ quan {task}." for task in every)
        letter = letter_of(issuer or "Ủy ban nhân dân tỉnh", title, f"Để thực hiện tốt {title}:{body}")
        # A committee gets the same task by name or as one of many.
        shared = not by_name and (office not in COMMITTEES or chance.random() < 0.5)
        tasks = _among_stock_tasks(by_name or every, chance, shared=shared)
        yield Case("written letters", number, office, letter, tuple(subjects.split("|")), tasks)


def published_cases(paragraphs: list[str]) -> Iterator[Case]:
    """Yields the documents that published.csv labels, without their letterhead. Every second loses its proposer.

    A row with an office is about one of its tasks or, with no `task_line`, about all that the task reader finds for it.
    """
    chance, read = random.Random(0), cache(letter_of)
    for place, row in enumerate(rows_of("published.csv")):
        first = int(row["first_line"])
        title, *body = paragraphs[first - 1 : int(row["last_line"])]
        if place % 2:
            body = [line for line in body if not _PROPOSAL.search(line)]
        title = _SIGNER.sub("", _TITLE_START.sub("", title))
        letter, subjects = read(_NEUTRAL, title, "\n".join(body)), tuple(row["subjects"].split("|"))
        if row["task_line"]:
            tasks = _among_stock_tasks([paragraphs[int(row["task_line"]) - 1]], chance)
            yield Case("published tasks", first, row["office"], letter, subjects, tasks)
        elif row["office"]:
            yield Case("whole documents", first, row["office"], letter, subjects, _as_read(letter, row["office"]))
        else:
            for office in (*COMMITTEES, _SECRETARIAT, departments().get(subjects[0])):
                if office:
                    yield Case("published documents", first, office, letter, subjects, _stock_task(chance))
            strangers = sorted(set(departments().values()) - {departments().get(subject) for subject in subjects})
            yield Case(
                "other fields' documents", first, chance.choice(strangers), letter, subjects, _stock_task(chance)
            )
            if place % 4 < 2:  # a title may be unread, or say nothing
                untitled = letter_of(_NEUTRAL, _NO_TITLE, "\n".join(body))
                for office in (COMMITTEES[0], departments().get(subjects[0], _SECRETARIAT)):
                    yield Case("untitled documents", first, office, untitled, subjects, _stock_task(chance))


def _as_read(letter: Letter, office: str) -> OwnTasks:
    how, _ = asked_of_us(letter, (), context_of(office), _RECEIVED)
    return own_tasks(how.tasks, letter, units_of(office).office)
