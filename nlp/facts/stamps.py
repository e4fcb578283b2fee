"""The marks of urgency, secrecy and a draft, as against the same words in a sentence."""

import re
from collections.abc import Iterator, Sequence

from nlp.extraction import Secrecy, Urgency
from nlp.facts.lines import Line
from nlp.grammar.patterns import loose

URGENCIES: dict[str, Urgency] = {"hoa toc": "hỏa tốc", "thuong khan": "thượng khẩn", "khan": "khẩn"}
SECRECIES: dict[str, Secrecy] = {"tuyet mat": "tuyệt mật", "toi mat": "tối mật", "mat": "mật"}
DRAFT = "du thao"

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
    for stamp in _STAMP.finditer(line.bare):
        before, after = line.bare[: stamp.start()], line.bare[stamp.end() :]
        opens, closes = (not any(map(str.isalnum, rest)) for rest in (before, after))
        written = line.cut(*stamp.span("mark"))
        if opens and closes and not line.text[stamp.start()].islower():
            return 0, len(line.text)
        in_a_phrase = _WORD_BEFORE.search(before) or _WORD_AFTER.match(after) or _LOOKALIKE.fullmatch(written.text)
        if (opens or closes) and written.text.isupper() and not in_a_phrase:
            return stamp.span()
    return None


def lone_stamps(lines: Sequence[Line]) -> Iterator[Line]:
    """Marks below the letterhead, where a text box or a rubber stamp may be read: capitals alone on a line."""
    for previous, line, following in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        if line.cell or not line.in_capitals or find_stamp(line) != (0, len(line.text)) or _LOOKALIKE.search(line.text):
            continue
        broken_title = _WORD_BEFORE.search(previous.bare[-20:]) or (
            following and following.in_capitals and _WORD_AFTER.match(following.bare)
        )
        if not broken_title and not previous.text.endswith(":") and line.unmarked() == line:
            yield line


def mark_of(stamp: Line) -> str:
    """A key of URGENCIES or SECRECIES, or DRAFT."""
    found = _STAMP.search(stamp.bare)
    letters = found["mark"].replace(" ", "") if found else ""
    return next((mark for mark in (*URGENCIES, *SECRECIES, DRAFT) if mark.replace(" ", "") == letters), "")
