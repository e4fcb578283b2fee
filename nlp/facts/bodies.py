"""Where the name of one body stops and the next starts. Which body a name means is the directory's business."""

import re
from collections.abc import Sequence

from nlp.extraction import Excerpt
from nlp.facts.lines import Line, excerpt
from nlp.text.patterns import loose, lowered, spellings

_LONG_HEAD = loose(
    r"(?:ủy ban|ubnd|hđnd|ubmttq\w*|hội đồng|văn phòng|tổng cục|chi cục|trung tâm|chi nhánh|công an|cơ quan|cơ sở|"
    r"ngân hàng|kho bạc|bảo hiểm xã hội|bhxh|tòa án|thanh tra|cảng vụ|hải quan|thi hành án|bệnh viện|học viện|"
    r"đại học|công ty|tổng công ty|tập đoàn|hợp tác xã|hiệp hội|liên đoàn|liên minh|liên hiệp|công đoàn|quân khu|"
    r"quân chủng|biên phòng|kiểm toán|bảo tàng|thư viện|nhà xuất bản|khu quản lý|tổ công tác|chính phủ|quốc hội|"
    r"thủ tướng|chủ tịch|giám đốc|thống đốc|thủ trưởng|đảng ủy|đảng bộ|chi bộ|tỉnh ủy|thành ủy|huyện ủy|bch|bql|bcđ|"
    r"hđ|báo và phát thanh)\b"
)
_SHORT_WORD = spellings("bộ, sở, cục, vụ, ban, phòng, viện, trường, trạm, hạt, đội, đồn, hội, đoàn, quỹ, đài, thuế")
_OTHER_WORD = spellings("sở hữu, phòng chống, phòng cháy, ban hành, trường hợp, bộ luật, hội nghị")
_SHORT_HEAD = re.compile(
    rf"(?!{_OTHER_WORD}\b)(?:{_SHORT_WORD}|s[ớơờ])"  # as OCR reads SỞ
    r"\b(?!,(?! cơ quan| ban| ngành))"
)
_OTHER_PARTY = loose(r"(?:các|tổ chức|đơn vị|doanh nghiệp|chủ đầu tư|người|đại diện|trưởng|lãnh đạo|chỉ huy)\b")
_NOTHING = loose(r"(?:không|chưa)(?: có| quy định)?(?: thông tin)?$|n/?a$|null$")
_BREAK = re.compile(r"[,;] ?| hoac | va (?=ubnd|uy ban nhan dan (?:cap|xa|tinh)|so |bo )")
_ONLY_A_HEAD = loose(r"(?:các )?(?:bộ|sở|ban|phòng|cơ quan|văn phòng(?: đoàn đbqh)?(?: hđnd| hội đồng nhân dân)?)$")


def starts_a_body(line: Line, position: int = 0) -> bool:
    return bool(
        _LONG_HEAD.match(line.bare, position) or _SHORT_HEAD.match(lowered(line.text[position : position + 20]))
    )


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
