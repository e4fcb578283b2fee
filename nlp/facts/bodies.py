"""Where the name of one body stops and the next starts. Which body a name means is the directory's business."""

import re
from collections.abc import Sequence

from nlp.directory.heads import opens_name
from nlp.extraction import Excerpt
from nlp.facts.lines import Line, excerpt
from nlp.text.patterns import loose

_OTHER_PARTY = loose(r"(?:các|tổ chức|đơn vị|doanh nghiệp|chủ đầu tư|người|đại diện|trưởng|lãnh đạo|chỉ huy)\b")
_NOTHING = loose(r"(?:không|chưa)(?: có| quy định)?(?: thông tin)?$|n/?a$|null$")
_BREAK = re.compile(r"[,;] ?| hoac | va (?=ubnd|uy ban nhan dan (?:cap|xa|tinh)|so |bo )")
_ONLY_A_HEAD = loose(r"(?:các )?(?:bộ|sở|ban|phòng|cơ quan|văn phòng(?: đoàn đbqh)?(?: hđnd| hội đồng nhân dân)?)$")


def starts_a_body(line: Line, position: int = 0) -> bool:
    """Whether a body's name may start at a position in the line."""
    return opens_name(line.text, line.bare, position)


def listed_bodies(lines: Sequence[Line]) -> tuple[Excerpt, ...]:
    """The names in a list such as "Sở Văn hóa, Thể thao và Du lịch, Ủy ban nhân dân xã, phường", which has two."""
    names: list[list[Line]] = []
    previous = None
    for line in lines:
        first, *others = _names_in(line.unmarked())
        if previous and _runs_on(previous, line):
            names[-1].append(first)
        else:
            names.append([first])
        names += [[name] for name in others]
        previous = line
    found = (excerpt(name) for name in names if not _NOTHING.match(name[0].bare.strip(" .:")))
    return tuple({name.text: name for name in found if name}.values())


def _runs_on(previous: Line, line: Line) -> bool:
    if line.unmarked() != line or previous.text.endswith((".", ";", ":")):
        return False
    if previous.text.endswith(","):
        return not _starts_a_name(line, 0)
    return previous.unfinished or line.text[0].islower() or (len(line.text) < 40 and not _starts_a_name(line, 0))


def _starts_a_name(line: Line, position: int) -> bool:
    if not line.text[position : position + 1].isupper():
        return False
    return starts_a_body(line, position) or _OTHER_PARTY.match(line.bare, position) is not None


def _names_in(line: Line) -> list[Line]:
    names, start = [], 0
    brackets = [match.span() for match in re.finditer(r"\([^()]*\)", line.text[:2000])]
    for gap in _BREAK.finditer(line.bare):
        if any(opening < gap.start() < closing for opening, closing in brackets):
            continue
        if gap[0][0] == ";" or (
            _starts_a_name(line, gap.end()) and not _ONLY_A_HEAD.match(line.bare, start, gap.start())
        ):
            names.append(line.cut(start, gap.start()))
            start = gap.end()
    return [*names, line.cut(start)]
