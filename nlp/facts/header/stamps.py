"""The marks of urgency, secrecy and a draft, as against the same words in a sentence."""

import re
from collections.abc import Iterator, Sequence

from nlp.extraction import Secrecy, Urgency
from nlp.facts.lines import Line
from nlp.text.patterns import loose

URGENCIES: dict[str, Urgency] = {"hoa toc": "hỏa tốc", "thuong khan": "thượng khẩn", "khan": "khẩn"}
SECRECIES: dict[str, Secrecy] = {"tuyet mat": "tuyệt mật", "toi mat": "tối mật", "mat": "mật"}
DRAFT = "du thao"

_LONGEST_LINE = 600
_MARK = "|".join(" ?".join(mark.replace(" ", "")) for mark in (*URGENCIES, *SECRECIES, DRAFT))  # also "M Ậ T"
_EDITION = r"(?: \(?(?:lần|số|ngày|\d)[\w /.,()-]{0,30}| hẹn giờ.{0,30})?"  # DỰ THẢO LẦN 2
_STAMP = loose(rf"(?:(?:mức )?độ (?:mật|khẩn) ?: ?)?\b(?P<mark>{_MARK})\b{_EDITION}")
_WORD_BEFORE = loose(
    r"\b(?:bí|bảo|độ|dấu|giải|cơ|tài liệu|văn bản|tin|điện|tiền|vắng|có|góp ý|ý kiến|khó|về|vào|với)\W*$"
)
_WORD_AFTER = loose(r"\W*(?:trận|trương|cấp|mã|khẩu|độ|ong|bằng|nhà nước|hàng|nước)\b")
_LOOKALIKE = re.compile("(?i)m[ấắáàãạ]t|kh[ăá]n")  # mất, mắt, khăn: other words, and no likely slips for the stamps


def find_stamp(line: Line) -> tuple[int, int] | None:
    """A mark in a line of the letterhead: the whole line, or capitals at either end of it."""
    for stamp in _STAMP.finditer(line.bare) if len(line.text) <= _LONGEST_LINE else ():
        before, after = line.bare[: stamp.start()], line.bare[stamp.end() :]
        opens, closes = (not any(map(str.isalnum, rest)) for rest in (before, after))
        written = line.cut(*stamp.span("mark"))
        if opens and closes and not line.text[stamp.start()].islower():
            return 0, len(line.text)
        in_a_phrase = _WORD_BEFORE.search(before) or _WORD_AFTER.match(after) or _LOOKALIKE.fullmatch(written.text)
        if (opens or closes) and written.text.isupper() and not in_a_phrase:
            return stamp.span()
    return None


def is_in_a_phrase(previous: Line | None, stamp: Line, following: Line | None) -> bool:
    """Whether a line that looks like a stamp is a word of a broken title: BẢO VỆ BÍ / MẬT / NHÀ NƯỚC."""
    before, after = (
        line.bare if line and line.in_capitals == stamp.in_capitals else "" for line in (previous, following)
    )
    return bool(_WORD_BEFORE.search(before[-20:]) or _WORD_AFTER.match(after))


def lone_stamps(lines: Sequence[Line]) -> Iterator[Line]:
    """Marks below the letterhead, where a text box or a rubber stamp may be read: capitals alone on a line."""
    listed = False  # a colon introduces a list of the marks
    for previous, line, following in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        if not line.in_capitals or find_stamp(line) != (0, len(line.text)) or _LOOKALIKE.search(line.text):
            listed = False
            continue
        listed = listed or previous.text.endswith(":") or line.unmarked() != line
        if not (listed or line.cell or is_in_a_phrase(previous, line, following)):
            yield line


def mark_of(stamp: Line) -> str:
    """A key of URGENCIES or SECRECIES, or DRAFT."""
    found = _STAMP.search(stamp.bare)
    letters = found["mark"].replace(" ", "") if found else ""
    return next((mark for mark in (*URGENCIES, *SECRECIES, DRAFT) if mark.replace(" ", "") == letters), "")
