"""Takes the top of an official document apart, in whatever order its two columns were read."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from nlp.facts.header.stamps import find_stamp, is_in_a_phrase
from nlp.facts.lines import Line
from nlp.grammar.document_numbers import SYMBOL
from nlp.grammar.kinds import KIND, kind_named, kind_spelt
from nlp.text.patterns import deferred, loose

Role = Literal["motto", "number", "date", "stamp", "other"]
MOST_LINES = 45

# What the young put in the motto's place, unless it ends the name of one of their committees.
_OF_YOUTH = (
    r"(?<!bch )(?<!chấp hành )(?<!trung ương )(?<!ủy ban )"
    r"\b(?:(?:đoàn (?:tncs|thanh niên cộng sản)|đội (?:tntp|thiếu niên tiền phong)) hồ chí minh|"
    r"hội (?:lhtn|liên hiệp thanh niên|sinh viên) việt nam)$"
)
_ONLY_OF_YOUTH = loose(_OF_YOUTH)
_BRANCH = loose(r"(?:tỉnh|thành phố|tp|quận|huyện|thị xã|xã|phường|trường)\b[^,]*$")
# The dots let OCR slips through.
MOTTO = loose(
    r"\bc.{1,2}ng ?h.{2,3} ?x. ?h.{1,3} ?ch.{1,2} ?ngh.{1,3}(?: ?vi.{1,3} ?nam)?|\bđảng cộng sản việt nam$|"
    rf"\bcộng hòa xhcn việt nam|{_OF_YOUTH}|"
    r"\bđ.{1,2}c ?l.{1,2}p\W{0,4}t.{1,2} ?do\W{0,4}h.{1,2}nh ?ph\w{1,4}|"
    r"^.{0,30}(?:nghĩa việt nam|(?<!xã )(?<!phường )hạnh phúc)\W{0,9}$"  # not "XÃ HẠNH PHÚC"
)
NUMBER_SIGN = loose(
    r"(?:\b(?:bộ luật|luật|nghị quyết|pháp lệnh|lệnh) )?\b(?:[s5][ốeá](?![a-z])|s[60]\b)(?: hiệu| ?/ ?no\b\.?)? ?[:;.]?"
)
_SLOT = r"[^/\n]{0,14}?"  # where the serial is typed, written by hand, or left blank
_SYMBOLS = rf"(?:(?:(?<=[/ ])|(?P<joint>(?<=LN): ?)){SYMBOL}){{1,2}}"  # a second one only as in TTrLN:STC-STP
NUMBER_FORM = re.compile(
    rf"(?P<serial>{_SLOT})(?P<symbol>(?:/ ?\d{{4}} ?|/[. …]{{2,8}}|[-–] ?[^\W\d]{{1,6}} ?)?/{{1,2}} ?(?=\w\w){_SYMBOLS}"
    r"(?(joint)|(?:\([A-ZĐ]{1,3}\d{0,2}\)|(?:,[A-ZĐ]{2,4}\b)+)?))"  # CAT(PV01), SVH,TT
)
_STREET = loose(r",? (?:đường|phố|ngõ|phường|quận)\b")  # "Số 12/3A đường ..." is the address
_AFTER_PLACE = r"(?<=[a-z], )(?=\d)"  # Hà Nội, 05/3/2026
DATE_FORM = loose(
    rf"(?:\bng.y|{_AFTER_PLACE})"
    r"(?P<day>.{0,12}?)th.{1,2}ng(?P<month>.{0,10}?)n.{1,2}m(?P<year>[ .…]{0,6}(?:\d ?){0,4}[.…]{0,6})|"
    rf"(?:\bngày(?: ban hành)?:? ?|{_AFTER_PLACE})"
    r"(?P<figures>[\d .…]{0,6}[/-][\d .…]{0,6}[/-] ?\d{4}|\d\d?\.\d\d?\.\d{4})"
)
_PLACE = re.compile(r"[^,/:;()]{1,40}[,.] ?$|(?:[^\W\da-z]\w+ ){0,4}\W{0,12}$")  # all that may stand before the date
_PLACE_IN_A_LINE = deferred(r"(?:(?:Thành phố|TP\.?) )?(?:[A-ZĐÂĂÔƠƯÁ][a-zà-ỹ]+ ){1,3}[A-ZĐÂĂÔƠƯÁ][a-zà-ỹ]+, $")
ABOUT = loose(r"[(\"“]?(?:v ?[/\\il.]? ?v\b|về việc\b|về:|trích yếu)")
_OTHER_TITLES = {
    "phu luc": "phụ lục",
    "danh muc": "danh mục",
    "quy trinh": "quy trình",
    "don": "đơn",
    "dieu le": "điều lệ",
    "the le": "thể lệ",
    "noi quy": "nội quy",
    "thong tri": "thông tri",
    "thu moi": "giấy mời",
    "thu ngo": "thư ngỏ",
    "loi keu goi": "lời kêu gọi",
    "giay trieu tap": "giấy triệu tập",
    "giay bao": "giấy báo",
    "giay xac nhan": "giấy xác nhận",
}
_TITLE = loose(
    rf"\W{{0,4}}(?:dự thảo )?(?:bản (?=quy))?(?P<kind>{KIND}|{'|'.join(_OTHER_TITLES)})\b(?! (?:đến|vị|điện tử)\b)"
    r"(?:(?<=mời) họp\W*$| liên (?:ngành|tịch|sở)\W*$)?"  # GIẤY MỜI HỌP, KẾ HOẠCH LIÊN NGÀNH
)
# Text from the web, and tables with a cell for each blank, break a number or a date over lines.
_BROKEN = loose(
    r"^số ?:? ?\d*/?\n[\d/]|^[a-z. ]{3,25},\nngày|, ngày(?: \d+(?: tháng(?: \d+(?: năm)?)?)?)?\n(?:\d|tháng|năm)"
)
BODY = loose(
    r"\W{0,3}(?:kính (?:gửi|gởi|trình)|căn cứ|điều 1\b|chương i\b|tên thủ tục|mã thủ tục)|.{0,7}trình tự thực hiện"
)


class Letterhead(Struct, frozen=True):
    pieces: tuple[tuple[Role, Line], ...]
    length: int  # in lines
    kind: str | None = None  # that the title under it gives
    title_rest: Line | None = None  # what follows the kind on the title's line

    def first(self, role: Role) -> Line | None:
        return next((piece for piece_role, piece in self.pieces if piece_role == role), None)

    @property
    def is_official(self) -> bool:
        return bool(self.first("motto") or self.first("number"))


def read_letterhead(lines: Sequence[Line]) -> Letterhead:
    pieces: list[tuple[Role, Line]] = []
    lines = lines[:MOST_LINES]
    for index, line in enumerate(lines):
        title = _title(line, lines[index + 1 : index + 7], pieces)
        if title:
            kind = kind_named(title["kind"]) or _OTHER_TITLES[title["kind"]]
            return Letterhead(tuple(pieces), index, kind, line.cut(title.end()))
        if spaced := _spaced_title(line):
            return Letterhead(tuple(pieces), index, spaced, line.cut(len(line.text)))
        if BODY.match(line.bare) or _is_prose(line):
            return Letterhead(tuple(pieces), index)
        if pieces and _BROKEN.search(f"{pieces[-1][1].bare}\n{line.bare[:5]}"):
            _, begun = pieces.pop()
            line = begun.joined(line)
        found: list[tuple[Role, Line]] = [("other", line)] if _cites_a_law(line, pieces) else _pieces(line, 0)
        previous, following = lines[index - 1] if index else None, next(iter(lines[index + 1 : index + 2]), None)
        is_a_word = found == [("stamp", line)] and is_in_a_phrase(previous, line, following)
        names_a_branch = _ONLY_OF_YOUTH.fullmatch(line.bare) and following and _BRANCH.match(following.bare)
        pieces += [("other", line)] if is_a_word or names_a_branch else found
    return Letterhead(tuple(pieces), len(lines))


def _title(line: Line, following: Sequence[Line], above: Sequence[tuple[Role, Line]]) -> re.Match[str] | None:
    title = _TITLE.match(line.bare)
    if not title:
        return None
    in_capitals = len(" ".join(takewhile(str.isupper, line.text.split())))
    if in_capitals < title.end():  # THÔNG BÁO kết luận của Thường trực
        title = _TITLE.match(line.bare, 0, in_capitals) or title
    alone = not line.text[title.end() :].strip(" :.0123456789IVX")
    if not line.cut(*title.span("kind")).in_capitals:
        after_subject = above and above[-1][0] == "other" and any(ABOUT.match(piece.bare) for _, piece in above)
        return title if alone and not after_subject else None
    # "CHƯƠNG TRÌNH MỤC TIÊU" may be the second line of the issuer's name, and "Phụ lục I" may stand above it.
    letterhead_follows = not any(role in ("motto", "number") for role, _ in above) and any(
        MOTTO.search(later.bare[:200]) for later in following
    )
    return None if letterhead_follows and above else title


def _spaced_title(line: Line) -> str | None:
    """The kind of "T H Ô N G B Á O"."""
    letters = line.bare.split()
    return kind_spelt("".join(letters)) if line.in_capitals and all(len(letter) == 1 for letter in letters) else None


def _cites_a_law(line: Line, above: Sequence[tuple[Role, Line]]) -> bool:
    """A law's own number is "Luật số 31/2024/QH15" too, but it is the first number, and no sentence goes on from it."""
    sign = NUMBER_SIGN.match(line.bare)
    form = sign and not sign[0].startswith("s") and ":" not in sign[0] and NUMBER_FORM.match(line.text, sign.end())
    if not form:
        return False
    return any(role == "number" for role, _ in above) or any(
        role == "other" for role, _ in _pieces(line.cut(form.end()), 0)
    )


def _is_prose(line: Line) -> bool:
    if len(line.text) > 600:
        return True
    if ABOUT.search(line.bare[:60]) or MOTTO.search(line.bare) or line.in_capitals or "ky" in line.bare[:40].split():
        return False
    return len(line.text) > 160 or (len(line.text) > 90 and line.text.endswith((".", ":")))


def _number(line: Line) -> tuple[int, int] | None:
    for sign in NUMBER_SIGN.finditer(line.bare):
        before = line.cut(0, sign.start())
        first = not any(map(str.isalpha, before.text)) and (line.text[sign.start()] != "s" or sign[0][-1] == ":")
        after_a_name = before.in_capitals and sign[0][-1] == ":" and not before.bare.endswith("lien")  # LIÊN SỞ:
        if not (first or after_a_name):
            continue
        form = NUMBER_FORM.match(line.text, sign.end())
        if form and sum(map(str.islower, form["serial"])) < 5 and not _STREET.match(line.bare, form.end()):
            return sign.start(), form.end()
        if not form and sign[0][-1] == ":" and len(line.text) - sign.end() <= 30:  # of an odd shape, or unreadable
            return sign.start(), len(line.text)
    return None


def _date(line: Line) -> tuple[int, int] | None:
    for form in DATE_FORM.finditer(line.bare):
        if len(line.text[form.end() :].strip(" .…_-|")) > 3:
            continue
        before = line.text[: form.start()]
        if _PLACE.match(before) and not ABOUT.match(line.bare) and not line.text[0].islower():
            return 0, len(line.text)
        if place := _PLACE_IN_A_LINE.search(before):
            return place.start(), len(line.text)
    return None


def _motto(line: Line) -> tuple[int, int] | None:
    motto = MOTTO.search(line.bare)
    return motto.span() if motto and not ABOUT.match(line.bare) else None


_FINDERS: tuple[tuple[Role, Callable[[Line], tuple[int, int] | None]], ...] = (
    ("motto", _motto),
    ("number", _number),
    ("stamp", find_stamp),
    ("date", _date),
)


def _pieces(line: Line, depth: int) -> list[tuple[Role, Line]]:
    """Columns that were typed with tabs or spaces share their lines."""
    if not any(map(str.isalnum, line.text)):
        return []
    for role, find in _FINDERS if depth < 6 else ():
        if found := find(line):
            start, end = found
            before, after = _pieces(line.cut(0, start), depth + 1), _pieces(line.cut(end), depth + 1)
            return [*before, (role, line.cut(start, end)), *after]
    return [("other", line)]
