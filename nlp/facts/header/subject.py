"""The subject (trích yếu): the lines under a title, or those of a letter's "V/v"."""

from collections.abc import Sequence

from nlp.directory.titles import TITLE
from nlp.document import Document
from nlp.extraction import Excerpt
from nlp.facts.header.addressees import SALUTATION
from nlp.facts.header.letterhead import ABOUT, BODY, Letterhead
from nlp.facts.header.receipt import without_receipt
from nlp.facts.header.stamps import find_stamp
from nlp.facts.lines import MARKER, Line, excerpt
from nlp.text.patterns import loose

_MOST_LINES = 9
_MOST_FRAMED = 4
_LONGEST_LINE = 300
_NOT_SUBJECT = loose(r"\( ?(?:ban hành |kèm theo)|(?:phần|chương) (?:thứ|[i1]\b)|stt$|tt$|mã hiệu|[^a-z0-9]+$")
_OPENER = loose(r"(?:thực hiện|theo|ngày \d|để|nhằm|xét|trên cơ sở|tiếp theo|sau khi|vừa qua|hiện nay|trong|qua)\b")
_SPEAKS = loose(r"(?:kính|trân trọng) (?:mời|thông báo)|như sau")
_GROUNDS = loose(r"căn cứ|theo đề nghị|xét |khóa [\dxvi]+\b|kỳ họp")
_AUTHORITY = loose(
    rf"(?:{TITLE}|chánh|tổng kiểm toán|ủy ban|ubnd|hội đồng|chính phủ|quốc hội|thường trực|"
    r"ban (?:chấp hành|thường vụ))\b"
)
_HOLDER_OF_OFFICE = loose(r"chủ tịch (?:ủy ban|ubnd)|thủ tướng chính phủ$|bộ trưởng bộ")
_ABOUT_IN_A_TITLE = loose(rf"{ABOUT.pattern}|^về ")
_ORDER = loose(r"(?!về |v/v).*\b(?:trước|chậm nhất) ngày \d.*\.$")  # an annex may open with its first task
_OF_THE_ISSUER = loose(r"của ")


def read_subject(document: Document, letterhead: Letterhead, lines: Sequence[Line]) -> Excerpt | None:
    below = without_receipt(document, lines[letterhead.length + 1 :][: 2 * _MOST_LINES])
    if letterhead.title_rest and (subject := _under_title(letterhead.title_rest, below)):
        return subject
    others = without_receipt(document, [piece for role, piece in letterhead.pieces if role == "other"])
    for index, piece in enumerate(others):
        if ABOUT.match(piece.bare):
            return excerpt(_run(others[index:]))
    number = letterhead.first("number")
    under_number = [piece for piece in others if number and piece.start > number.start]
    if under_number and under_number[0].bare.startswith("ve "):  # as the Party writes it
        return excerpt(_run(under_number))
    return None


def authority(lines: Sequence[Line]) -> Line | None:
    """A decision names who decides between its subject and its grounds."""
    return next((line for index, line in enumerate(lines) if _is_authority(line, lines[index + 1 :])), None)


def _is_authority(line: Line, below: Sequence[Line]) -> bool:
    """The name may take three lines, and a rule may stand under it. Of two such names the first is the subject's."""
    if not (line.in_capitals and _AUTHORITY.match(line.bare)):
        return False
    for following in [each for each in below if any(map(str.isalnum, each.text))][:3]:
        if _GROUNDS.match(following.unmarked().bare):
            return True
        if not following.in_capitals:
            return bool(_OPENER.match(following.bare) and _HOLDER_OF_OFFICE.match(line.bare))
        if _AUTHORITY.match(following.bare) and not _AUTHORITY.fullmatch(line.bare):
            return False
    return False


def _under_title(rest: Line, below: Sequence[Line]) -> Excerpt | None:
    lines = [line for line in (rest, *below[:_MOST_LINES]) if find_stamp(line) != (0, len(line.text))]
    if len(rest.text.strip(" :.0123456789IVX")) < 2:
        lines = lines[1:]
    if lines and _OF_THE_ISSUER.match(lines[0].bare):  # QUYẾT ĐỊNH CỦA UBND TỈNH / V/v ...
        starts = ((index, _ABOUT_IN_A_TITLE.search(line.bare)) for index, line in enumerate(lines[:4]))
        index, about = next(((index, about) for index, about in starts if about), (0, None))
        lines = [lines[index].cut(about.start()), *lines[index + 1 :]] if about else lines
    if not lines or _ends_subject(lines[0]) or len(lines[0].text) > 600 or _ORDER.match(lines[0].bare):
        return None
    *run, last = max(_run(lines), _framed(lines), key=len)
    return excerpt([*run, _before_authority(last, lines[len(run) + 1 :])])


def _before_authority(line: Line, below: Sequence[Line]) -> Line:
    """Text from the web loses line breaks: "Về việc ban hành quy chế CHỦ TỊCH ỦY BAN NHÂN DÂN TỈNH"."""
    for name in _AUTHORITY.finditer(line.bare):
        subject, rest = line.cut(0, name.start()), line.cut(name.start())
        spelt_out = len(rest.text.split()) > 2 and rest.text.isupper()
        if subject.text[-1:].islower() and not subject.unfinished and spelt_out and _is_authority(rest, below):
            return subject
    return line


def _run(lines: Sequence[Line]) -> list[Line]:
    run = [lines[0]]
    for index, line in enumerate(lines[1:_MOST_LINES], 1):
        if _ends_subject(line) or not _continues(run[-1], line, lines[index + 1 :]):
            break
        run.append(line)
    return run


def _framed(lines: Sequence[Line]) -> list[Line]:
    """The few lines between a title and what opens the body, if none is a sentence: they can only be its subject."""
    for index, line in enumerate(lines[1 : _MOST_FRAMED + 1], 1):
        if _ends_subject(line) or _is_authority(line, lines[index + 1 :]):
            return list(lines[:index])
        speaks = _SPEAKS.search(line.bare) or (_OPENER.match(line.bare) and len(line.text) > 60)
        is_another_part = line.in_capitals and not lines[0].in_capitals and line.text[0] not in '“"'
        ended = lines[index - 1].text.endswith(".") or line.text.endswith(".") or _is_sentence(line)
        if speaks or is_another_part or ended or line.cell != lines[0].cell:
            break
    return []


def _ends_subject(line: Line) -> bool:
    marked = MARKER.match(line.bare) and not line.bare.startswith("v/v")
    return bool(BODY.match(line.bare) or SALUTATION.match(line.bare) or _NOT_SUBJECT.match(line.bare) or marked)


def _is_sentence(line: Line) -> bool:
    return len(line.text) > _LONGEST_LINE or line.text.endswith((":", ";"))


def _continues(previous: Line, line: Line, below: Sequence[Line]) -> bool:
    if previous.unfinished or line.text[0].islower() or line.text[0].isdigit():
        return len(line.text) <= _LONGEST_LINE
    if line.in_capitals:
        return (previous.in_capitals or "/" in line.text) and not (_is_authority(line, below) or _is_sentence(line))
    if previous.text.endswith(".") or _OPENER.match(line.bare) or line.text.endswith(":"):
        return False
    if line.cell or previous.cell:
        return line.cell == previous.cell
    runs_into_body = bool(below) and below[0].text[0].islower() and len(line.text) > 60
    return len(line.text) < 90 and not runs_into_body and not (line.text.endswith(".") and len(line.text) > 40)
