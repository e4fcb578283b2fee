"""The marks of urgency, secrecy and a draft, as against the same words in a sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from nlp.extraction import Secrecy, Urgency
from nlp.facts.lines import Line
from nlp.text.patterns import loose

URGENCIES: dict[str, Urgency] = {"hoa toc": "hỏa tốc", "thuong khan": "thượng khẩn", "khan": "khẩn"}
SECRECIES: dict[str, Secrecy] = {"tuyet mat": "tuyệt mật", "toi mat": "tối mật", "mat": "mật"}
DRAFT = "du thao"

_LONGEST_LINE = 600
_MARK = "|".join(" ?".join(mark.replace(" ", "")) for mark in (*URGENCIES, *SECRECIES, DRAFT))  # also "M Ậ T"
_EDITION = r"(?: \(?(?:(?:lần|số|ngày)(?![a-z])|\d)[\w /.,()-]{0,30}| hẹn giờ.{0,30})?"  # DỰ THẢO LẦN 2
_STAMP = loose(rf"(?:(?:mức )?độ (?:mật|khẩn) ?: ?)?\b(?P<mark>{_MARK})\b{_EDITION}")
# With their accents: KHẨN TRƯƠNG is a word, while a stamp may well stand above TRƯỜNG or below HÒA VANG.
_WORD_BEFORE = re.compile(
    r"(?i)\b(?:bí|bảo|độ|dấu|giải|cơ|tài liệu|văn bản|(?<!thông )tin|điện|vắng|có|góp ý|ý kiến|khó|về|vào|với|và|"
    r"gan|túi|sỏi|lấy|ong|thân)[ \"“(,–-]*$"
)
_WORD_AFTER = re.compile(r"(?i)\W*(?:trận|trương|cấp|mã|khẩu|độ|ong|mía|tụy|bằng|nhà nước|hàng|nước)\b")
_LABEL = loose(r"(?:mức )?độ (?:mật|khẩn) ?:")
_LOOKALIKE = re.compile("(?i)m[ấắáàãặ]t|kh[ăá]n")  # mất, mắt, mặt, khăn
_OTHER_STAMP = loose(rf"\W*(?:{_MARK})\W*")
_ABOUT_MARKS = loose(r"\b(?:mật|khẩn|dấu|mẫu|mức|độ|sau|gồm)\b.*:$|\bmẫu (?:con )?dấu\b|^\W*(?:\w{1,2}\W+)?dấu\b")
_MOST_CELLS = 3  # of a table that is only a frame


def find_stamp(line: Line) -> tuple[int, int] | None:
    """A mark in a line of the letterhead: the whole line, or capitals at either end of it."""
    for stamp in _STAMP.finditer(line.bare) if len(line.text) <= _LONGEST_LINE else ():
        before, after = line.text[: stamp.start()], line.text[stamp.end() :]
        opens, closes = (not any(map(str.isalnum, rest)) for rest in (before, after))
        written = line.cut(*stamp.span("mark"))
        if _LOOKALIKE.fullmatch(written.text):
            continue
        if opens and closes and not line.text[stamp.start()].islower():
            return 0, len(line.text)
        in_a_phrase = _WORD_BEFORE.search(before) or _WORD_AFTER.match(after)
        if (opens or closes) and written.text.isupper() and not in_a_phrase:
            rest = line.cut(stamp.end()) if opens else line.cut(0, stamp.start())
            if stamp["mark"] != "mat" or not _is_a_name(rest, rest.text.split()[0 if opens else -1]):
                return stamp.span()
    return None


def _is_a_name(rest: Line, neighbour: str) -> bool:
    """Whether MẬT goes on with the capitals beside it, as in HỘI GAN MẬT."""
    return neighbour.isupper() and neighbour.strip("-–,&").isalpha() and not _OTHER_STAMP.fullmatch(rest.bare)


def is_in_a_phrase(previous: Line | None, stamp: Line, following: Line | None) -> bool:
    """Whether a line that looks like a stamp is a word of a broken title: BẢO VỆ BÍ / MẬT / NHÀ NƯỚC."""
    before, after = (
        line.text if line and line.in_capitals == stamp.in_capitals else "" for line in (previous, following)
    )
    return bool(_WORD_BEFORE.search(before[-20:]) or _WORD_AFTER.match(after))


def lone_stamps(lines: Sequence[Line]) -> Iterator[Line]:
    """Marks below the letterhead, where a text box or a rubber stamp may be read: capitals alone on a line."""
    cells = Counter(cell.table for cell in {line.cell for line in lines if line.cell})
    listed = False  # as in a regulation, or under the caption of a sample
    for previous, line, following in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        may_be_stamp = len(line.text) < 60 and (line.in_capitals or _LABEL.match(line.bare)) and line.text[-1] != ":"
        if not may_be_stamp or find_stamp(line) != (0, len(line.text)):
            listed = False
            continue
        listed = listed or bool(_ABOUT_MARKS.search(previous.bare[-200:])) or line.unmarked() != line
        in_table = line.cell and cells[line.cell.table] > _MOST_CELLS
        if not (listed or in_table or is_in_a_phrase(previous, line, following)):
            yield line


def mark_of(stamp: Line) -> str:
    """A key of URGENCIES or SECRECIES, or DRAFT."""
    found = _STAMP.search(stamp.bare)
    letters = found["mark"].replace(" ", "") if found else ""
    return next((mark for mark in (*URGENCIES, *SECRECIES, DRAFT) if mark.replace(" ", "") == letters), "")
