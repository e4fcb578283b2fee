"""Who issued a document, and the body above it."""

import re
from collections.abc import Sequence

from nlp.directory.directory import Directory
from nlp.extraction import Excerpt
from nlp.facts.bodies import starts_a_body
from nlp.facts.header.letterhead import ABOUT, Letterhead
from nlp.facts.lines import Line, excerpt
from nlp.text.patterns import loose, lowered

_RULE = re.compile(r"[_—–=*.-]{3,}|-o0o-|\|")
_NOT_A_NAME = loose(
    r".*[:@]|\W*(?:sao y|mẫu|phụ lục|ký bởi|văn bản|công văn|bản (?:sao|chính)|cổng (?:thông|ttđt|dịch))"
)
_ARRIVED = loose(r"\bđến\b")
_RECEIVED = loose(r"\W*(?:(?:công văn|văn bản) )?đến\b")
_NEEDS_MORE = loose(
    r"(?:văn phòng|chi nhánh|chủ tịch|ban chỉ đạo|ban chỉ huy|ban quản lý|ban chấp hành|bch|trung tâm|đảng ủy|"
    r"đảng bộ|công đoàn|thường trực|cơ quan|thanh tra|thủ tướng|đoàn đại biểu|trường|cục|sở|bộ|ban|phòng)$"
)
# Inside a line only these, rightly accented, start the issuer after its parent: "UBND TỈNH AN GIANG SỞ Y TẾ".
_INNER_HEAD = re.compile(r"(?<= )(?:sở|(?:tổng |chi )?cục|văn phòng|trung tâm|ban|công an|bệnh viện|phòng|trường)\b")
_ONE_WORD = loose(  # whose second syllable looks like the start of a name
    r"(?:môi|thị) trường|(?:đường|nội|cán|trung|nam|bắc|đảng|chi) bộ|(?:nội|ngoại|phục|dịch|cảng|thường|nghiệp) vụ|"
    r"(?:hải|quốc|biên|văn|dự) phòng|(?:xã|quốc|hiệp) hội|cơ sở|ủy ban|(?:chi|tổng) cục|(?:bệnh|học|thư) viện|"
    r"(?:công|liên|tập) đoàn|quân đội"
)
_HAS_NO_PARENT = loose(r"(?:ủy ban|hội đồng) nhân dân|ubnd|hđnd")  # what stands above these is a stamp
_PARENT = loose(r"(?:ubnd|ủy ban nhân dân|bộ|sở|tổng cục|cục) ")


def read_issuer(letterhead: Letterhead) -> tuple[Excerpt | None, Excerpt | None]:
    """The issuer and its parent."""
    names: list[list[Line]] = []
    for line in _name_lines(letterhead):
        if names and not _starts_another(names[-1], line):
            names[-1].append(line)
        elif names or starts_a_body(line) or (letterhead.is_official and len(line.text.split()) > 1):
            names.append([line])
    if len(names) == 1:
        names = _parted(names[0])
    has_parent = len(names) > 1 and starts_a_body(names[-2][0]) and not _HAS_NO_PARENT.match(names[-1][0].bare)
    parent = names[-2] if has_parent else []
    return excerpt(names[-1] if names else []), excerpt(parent)


def _name_lines(letterhead: Letterhead) -> list[Line]:
    lines: list[Line] = []
    for role, piece in letterhead.pieces:
        if ((role == "number" and "/" in piece.text) or ABOUT.match(piece.bare)) and any(map(starts_a_body, lines)):
            break
        if _RECEIVED.match(piece.bare) and lines and starts_a_body(lines[-1]) and piece.start - lines[-1].end < 5:
            lines.pop()  # the receiving office's name, at the top of its stamp
        if role != "other":
            continue
        for line in map(_without_specks, piece.split(_RULE)):
            if (len(line.text) < 3 and not starts_a_body(line)) or len(line.text) > 160 or _is_no_name(line):
                continue
            # Text in the old fonts shows capitals by its font alone.
            after_a_head = lines and not lines[-1].in_capitals and len(line.text.split()) <= 6
            if line.in_capitals or (letterhead.is_official and (starts_a_body(line) or after_a_head)):
                lines.append(line)
    return lines if letterhead.is_official or letterhead.kind else []


def _is_no_name(line: Line) -> bool:
    """ "ĐẾN" is the stamp of arrival, but "XÃ MĂNG ĐEN" is a commune."""
    if _NOT_A_NAME.match(line.bare):
        return True
    return bool(_ARRIVED.search(line.bare)) and not Directory.bundled().ends_with_place(line.text)


def _without_specks(line: Line) -> Line:
    """OCR reads the edge of the page and of stamps as stray marks."""
    words = list(re.finditer(r"[\dA-Za-zÀ-ưẠ-ỹ]+\)?,?", line.text))
    while words and len(words[0][0]) == 1 and not words[0][0].isupper():
        words.pop(0)
    while words and len(words[-1][0]) <= 2 and words[-1][0].islower() and line.in_capitals:
        words.pop()
    return line.cut(words[0].start(), words[-1].end()) if words else line.cut(0, 0)


def _starts_another(name: Sequence[Line], line: Line) -> bool:
    if not starts_a_body(name[0]):
        return starts_a_body(line)
    last = name[-1]
    splits_a_word = _ONE_WORD.fullmatch(f"{last.bare.split()[-1]} {line.bare.split()[0]}") and not last.bare.endswith(
        ("ha noi", "viet nam")
    )
    return starts_a_body(line) and not (last.unfinished or splits_a_word or _NEEDS_MORE.match(last.bare))


def _parted(name: list[Line]) -> list[list[Line]]:
    first = name[0]
    if _PARENT.match(first.bare):
        for head in _INNER_HEAD.finditer(lowered(first.text)):
            parent = first.cut(0, head.start())
            if len(parent.text.split()) >= 3 and _starts_another([parent], first.cut(head.start())):
                return [[parent], [first.cut(head.start()), *name[1:]]]
    return [name]
