"""Who issued a document, and the body above it."""

import re
from collections.abc import Sequence

from nlp.directory.directory import Directory
from nlp.document import Document
from nlp.extraction import Excerpt, Header
from nlp.facts.bodies import starts_a_body
from nlp.facts.header.letterhead import ABOUT, Letterhead
from nlp.facts.lines import Line, excerpt
from nlp.records import replace
from nlp.text.patterns import loose, lowered
from nlp.text.spelling import unaccented
from nlp.text.syllables import is_syllable

_RULE = re.compile(r"[_—–=*.-]{3,}|-o0o-|\|")
_NOT_A_NAME = loose(
    r"(?!liên (?:ngành|sở|bộ))(?:.*@|.{0,12}:|.*:(?![a-z]))|"  # further on, a colon between letters is a speck
    r"\W*(?:sao y|mẫu|phụ lục|ký bởi|văn bản|công văn|bản (?:sao|chính)|cổng (?:thông|ttđt|dịch))"
)
_ARRIVED = loose(r"\bđến\b")
_RECEIVED = loose(r"\W*(?:(?:công văn|văn bản) )?đến\b")
_NEEDS_MORE = loose(
    r"(?:văn phòng|chi nhánh|chủ tịch|ban chỉ đạo|ban chỉ huy|ban quản lý|ban chấp hành|bch|trung tâm|đảng ủy|"
    r"đảng bộ|công đoàn|thường trực|cơ quan|thanh tra|thủ tướng|đoàn đại biểu|trường|cục|sở|bộ|ban|phòng|"
    r"trường (?:đại học|cao đẳng|trung cấp)|học viện)$"
)
# Inside a line only these, rightly accented, start the issuer after its parent: "UBND TỈNH AN GIANG SỞ Y TẾ".
_INNER_HEAD = re.compile(r"(?<= )(?:sở|(?:tổng |chi )?cục|văn phòng|trung tâm|ban|công an|bệnh viện|phòng|trường)\b")
_ONE_WORD = loose(  # whose second syllable looks like the start of a name
    r"(?:môi|thị) trường|(?:đường|nội|cán|trung|nam|bắc|đảng|chi) bộ|(?:nội|ngoại|phục|dịch|cảng|thường|nghiệp) vụ|"
    r"(?:hải|quốc|biên|văn|dự) phòng|(?:xã|quốc|hiệp) hội|cơ sở|ủy ban|(?:chi|tổng) cục|(?:bệnh|học|thư) viện|"
    r"(?:công|liên|tập) đoàn|quân đội"
)
_HAS_NO_PARENT = loose(r"(?:ủy ban|hội đồng) nhân dân|ubnd|hđnd")  # what stands above these is a stamp
_OF_A_SCHOOL = loose(r"khoa (?!học)|(?:thcs|thpt|ptdt\w+|mầm non|tiểu học) ")
_ABOVE_A_SCHOOL = loose(r"(?:ubnd|ủy ban|phòng|sở|trường đại học|đại học|học viện) ")
_PLACE = loose(r"(?:tỉnh|thành phố|tp|quận|huyện|thị xã|thị trấn|xã|phường|đặc khu)\b")
_JOINTLY = loose(r"liên (?:ngành|sở|bộ)\b")
_JOINT_NUMBER = loose(r"/ ?(?:(?:tt|nq|hd|kh|ctr?|qc|tb|qđ|ttr|bc) ?-?)?(?:l[tnsb]|ph)\b")  # 01/2026/TTLT-BTC-BNV
_MINISTRY_OR_DEPARTMENT = loose(r"sở |bộ (?!tư lệnh|chỉ huy|tổng|đội|môn|phận)")
_UNDER_NO_MINISTRY = loose(r"tòa án|viện kiểm sát|ngân hàng nhà nước|thanh tra chính phủ|ủy ban|tổng liên đoàn")
# What every body has, so that the name says nothing without the parent's.
_ANY_BODYS = loose(
    r"(?:văn phòng|thanh tra|thường trực|chủ tịch|đảng ủy|công đoàn|ủy ban kiểm tra|ban (?:tổ chức|thường (?:vụ|trực)|"
    r"chấp hành|nội chính|dân vận|tuyên giáo(?: và dân vận)?|pháp chế|xây dựng đảng))"
    r"(?P<level> (?:bộ|sở|tỉnh|thành phố|huyện|quận|xã))?"
)
_RIGHT_COLUMN, _GUTTER = 0.45, 0.025  # of the page's width
_PARENT = loose(r"(?:ubnd|ủy ban nhân dân|bộ|sở|tổng cục|cục) ")


def read_issuer(document: Document, letterhead: Letterhead) -> tuple[Excerpt | None, Excerpt | None]:
    """The issuer and its parent. Bodies that issue jointly are one issuer, with dashes between them."""
    names: list[list[Line]] = []
    for line in _name_lines(document, letterhead):
        if names and not _starts_another(names[-1], line):
            names[-1].append(line)
        elif names or _starts_a_name(line) or (letterhead.is_official and len(line.text.split()) > 1):
            names.append([line])
    if not names:
        return None, None
    if len(names) == 1:
        names = _parted(names[0])
    number = letterhead.first("number")
    is_joint = number is not None and bool(_JOINT_NUMBER.search(number.bare))
    issuers = [names.pop()]
    while names and _are_peers(names[-1][0], issuers[0][0], is_joint):
        issuers.insert(0, names.pop())
    has_parent = names and starts_a_body(names[-1][0]) and not _HAS_NO_PARENT.match(issuers[0][0].bare)
    issuer = _together(issuers)
    if issuer and issuers[0][0].page in document.ocr_pages:
        issuer = _unglued(issuer)
    return issuer, excerpt(names[-1] if has_parent else [])


def registered_issuer(header: Header) -> str | None:
    """The issuer as the register names it: "VĂN PHÒNG" alone could be anybody's, so its parent's name follows."""
    if not header.issuer:
        return None
    name, common = header.issuer.text, _ANY_BODYS.fullmatch(unaccented(header.issuer.text))
    if not (common and header.parent_body):
        return name
    parent = header.parent_body.text
    if not common["level"]:
        return f"{name} {parent}"
    level = unaccented(parent).find(common["level"].strip() + " ")  # THANH TRA TỈNH under UBND TỈNH LÀO CAI
    return f"{name[: common.start('level')]} {parent[level:]}" if level >= 0 else name


def _are_peers(above: Line, below: Line, is_joint: bool) -> bool:
    first, second = _MINISTRY_OR_DEPARTMENT.match(above.bare), _MINISTRY_OR_DEPARTMENT.match(below.bare)
    if first and second and first[0] == second[0]:
        return True
    if not is_joint or _HAS_NO_PARENT.match(above.bare):
        return False
    return bool(_UNDER_NO_MINISTRY.match(below.bare)) or (second is not None and second[0] == "bo ")


def _together(issuers: list[list[Line]]) -> Excerpt | None:
    names = [name for name in map(excerpt, issuers) if name]
    return replace(names[0], text=" - ".join(name.text for name in names), end=names[-1].end) if names else None


def _unglued(name: Excerpt) -> Excerpt:
    """OCR runs bold capitals together: "SỞY TẾ", "CÔNG NGHỆCẦN THƠ"."""
    words: list[str] = []
    for word in name.text.split():
        cuts = [] if word.isascii() or is_syllable(word) else range(2, len(word))
        halves = [(word[:cut], word[cut:]) for cut in cuts if is_syllable(word[:cut]) and is_syllable(word[cut:])]
        words += halves[0] if halves else [word]
    return replace(name, text=" ".join(words))


def _left_column(document: Document, line: Line) -> list[Line]:
    """What stands on the left, where a scan's two columns were read across.

    That happens when a signature's description is printed over the motto, by which the columns are found.
    """
    words = document.stretches_in(line.start, line.end) if line.page in document.ocr_pages else ()
    kept, start, previous = [], 0, None
    is_right = False
    for word in words:
        if previous is None or word.box.left < previous.box.left:
            turns_right = word.box.left > _RIGHT_COLUMN
        else:
            after_gutter = word.box.left - previous.box.right > _GUTTER and word.box.right > _RIGHT_COLUMN
            turns_right = is_right or after_gutter
        if turns_right and not is_right:
            kept.append(line.cut(start, max(0, word.start - line.start)))
        elif is_right and not turns_right:
            start = word.start - line.start
        is_right, previous = turns_right, word
    return kept if is_right else [*kept, line.cut(start)]


def _name_lines(document: Document, letterhead: Letterhead) -> list[Line]:
    lines: list[Line] = []
    for role, piece in letterhead.pieces:
        if ((role == "number" and "/" in piece.text) or ABOUT.match(piece.bare)) and any(map(starts_a_body, lines)):
            break
        if _RECEIVED.match(piece.bare) and lines and starts_a_body(lines[-1]) and piece.start - lines[-1].end < 5:
            lines.pop()  # the receiving office's name, at the top of its stamp
        if role != "other":
            continue
        stretches = [stretch for left in _left_column(document, piece) for stretch in left.split(_RULE)]
        for line in map(_without_specks, stretches):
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


def _starts_a_name(line: Line) -> bool:
    return starts_a_body(line) or bool(_JOINTLY.match(line.bare))


def _starts_another(name: Sequence[Line], line: Line) -> bool:
    if not _starts_a_name(name[0]):
        return _starts_a_name(line)
    if _JOINTLY.match(name[0].bare):
        return False
    if _JOINTLY.match(line.bare) or _stands_under_a_committee(name, line):
        return True
    last = name[-1]
    splits_a_word = _ONE_WORD.fullmatch(f"{last.bare.split()[-1]} {line.bare.split()[0]}") and not last.bare.endswith(
        ("ha noi", "viet nam")
    )
    starts = starts_a_body(line) or bool(_OF_A_SCHOOL.match(line.bare) and _ABOVE_A_SCHOOL.match(name[0].bare))
    goes_on = last.unfinished or splits_a_word or _NEEDS_MORE.match(last.bare) or last.bare.endswith("trung hoc")
    return starts and not goes_on


def _stands_under_a_committee(name: Sequence[Line], line: Line) -> bool:
    """A committee that issues spells its name out. Under "UBND" and a place stands another body, however it is read."""
    above, words = " ".join(each.text for each in name), line.text.split()
    is_legible = len(words) > 1 and 2 * sum(map(is_syllable, words)) >= len(words)
    if not (is_legible and above.startswith("UBND ")) or _PLACE.match(line.bare):
        return False
    return Directory.bundled().ends_with_place(above.rstrip(","))


def _parted(name: list[Line]) -> list[list[Line]]:
    first = name[0]
    if _PARENT.match(first.bare):
        for head in _INNER_HEAD.finditer(lowered(first.text)):
            parent = first.cut(0, head.start())
            if len(parent.text.split()) >= 3 and _starts_another([parent], first.cut(head.start())):
                return [[parent], [first.cut(head.start()), *name[1:]]]
    return [name]
