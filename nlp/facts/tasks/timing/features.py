"""What the model sees of a candidate: its form, the words around it, and what stands above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from nlp.facts.tasks.timing.candidates import Candidate
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented

_REACH = 320  # characters on either side
_STOP = re.compile(r"(?<=[^\W\d]{2})(?<!T[PpXx])\. |(?<=[\d)]{2})\. |\n(?![a-zđ][^\W\d])")
_TOKEN = re.compile(r"\d+(?:[/.]\d+)*|[a-z]+|[,;:()“”\"%]")
_MARKER = re.compile(r"^\W*(?:(?:\d+(?:\.\d+)*|[a-z]|[ivx]+)[.)] )?")

# Kinds of words, so that a rare one counts as its common fellows do. Their weights are learned.
_KINDS = {
    "limit": r"trước|chậm nhất|muộn nhất|không (?:muộn|chậm) hơn|hạn (?:cuối|chót|nộp|gửi)|thời hạn|tiến độ",
    "finish": r"hoàn thành|hoàn tất|xong|dứt điểm|hoàn thiện",
    "deliver": r"gửi|nộp|báo cáo|trình|đăng ký|góp ý|ý kiến|cung cấp|phản hồi|trả lời|phúc đáp|tham mưu|đề xuất",
    "work": r"rà soát|tổng hợp|xây dựng|ban hành|triển khai|thực hiện|tổ chức|kiểm tra|cập nhật|đánh giá|giải quyết",
    "ask": r"đề nghị|yêu cầu|giao|chủ trì|khẩn trương|có trách nhiệm|phải|chỉ đạo",
    "gather": r"cuộc họp|buổi họp|phiên họp|dự họp|mời họp|họp trực|họp về|hội nghị|hội thảo|tập huấn|buổi làm việc"
    r"|tọa đàm|lễ|đối thoại|làm việc với|khai mạc|đại hội",
    "invite": r"kính mời|trân trọng mời|giấy mời|thư mời|mời (?:họp|dự|tham|các|đại)|triệu tập|tham dự|đến dự|dự họp"
    r"|thành phần",
    "place": r"địa điểm|hội trường|phòng họp|trụ sở|điểm cầu",
    "past": r"đã|vừa qua|vừa rồi",
    "effect": r"hiệu lực|áp dụng|có giá trị|hết hạn|thi hành",
    "figures": r"số liệu|tính đến|tính từ|lũy kế|thời điểm|kỳ báo cáo|chốt|so với",
    "case": r"trường hợp|nếu|đối với|khi",
    "cite": r"căn cứ|luật|nghị định|thông tư|pháp lệnh|quy định tại|nêu rõ|có nêu",
    "aim": r"mục tiêu|phấn đấu|đạt|tỷ lệ",
    "will": r"sẽ|dự kiến",
    "off": r"hoãn|hủy|thay vì|thay cho|không tổ chức",
    "move": r"sang|lùi|dời|gia hạn|kéo dài",
    "so": r"để(?! nghị)",
    "lasting": r"theo dõi|cách ly|niêm yết|công khai|tạm dừng|nghỉ|lưu trữ",
}
_KIND = loose(r"\b(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _KINDS.items()) + r")\b")
_ANOTHER_LIMIT = loose(r"\b(?:trước|chậm nhất|trong)[^;]{0,30}\d")
_PURPOSE = loose(r"\bđể (?!nghị)(?:(?!đề nghị|yêu cầu|giao )[^;])*$")  # [để Sở tổng hợp, trình ]trước ngày 20/3
_ASKS = loose(r"\b(?:đề nghị|yêu cầu)\b")
_SHORT = 6  # tokens, up to which a line leans on the one above it


@dataclass(frozen=True, slots=True)
class Setting:
    """What a caller knows of the structure around a place."""

    column: str = ""  # the heading of the table's column
    heading: str = ""  # the heading or lead-in above; the line before, if none is given


def features(text: str, candidate: Candidate, written_on: date | None, title: str, setting: Setting) -> set[str]:
    """The names of the features that the candidate has. `title` is the document's kind and subject."""
    left, right, above, below = _surroundings(text, candidate)
    left = _MARKER.sub("", left)
    if setting.column:  # a cell reads as "Thời hạn: 15/3/2026" does
        left = f"{unaccented(setting.column)}: {left}"
    above = unaccented(setting.heading)[-_REACH:] or above
    before, after = _tokens(left), _tokens(right)
    form = _form(candidate)
    family = form.split("/")[0]
    found = {f"form {form}", f"family {family}", *_shape(candidate, written_on)}
    found.update(_near(before, after, family))
    found.update(_bag("left", before[-8:]), _bag("far", before[-40:-7]), _bag("right", after[:10]))
    found.update(_bag("own", _tokens(unaccented(text[candidate.start : candidate.end]))))
    clause = re.split(r"[,;]", left)[-1]
    for where, words in (("clause", clause), ("left", left), ("right", right[:120]), ("above", above)):
        for kind in _kinds(words):
            found.update((f"{where} has {kind}", f"{where} has {kind}, {family}"))
    found.add(f"last kinds {' '.join(_kinds(left)[-2:])}")
    found.add(f"last kind {' '.join(_kinds(left)[-1:])}, {family}, {' '.join(before[-1:])}")
    if len(before) <= _SHORT:
        found.update(_bag("above", _tokens(above)[:8]), [f"short {family}"])
    occasion = {*_kinds(unaccented(title)), *_kinds(above), *_kinds(below), *_kinds(left), *_kinds(right)}
    for kind in occasion & {"gather", "invite", "place"}:
        found.add(f"occasion {kind}, {form}")
    found.update(_clauses(left, right))
    return found


def _surroundings(text: str, candidate: Candidate) -> tuple[str, str, str, str]:
    """The sentence before and after the candidate, and the sentences above and below, all unaccented."""
    *earlier, left = _STOP.split(text[max(candidate.start - _REACH, 0) : candidate.start + 2])
    right, *later = _STOP.split(text[max(candidate.end - 2, 0) : candidate.end + _REACH])
    pieces = left[:-2], right[2:], " ".join(earlier[-1:]), " ".join(later[:2])
    left, right, above, below = (unaccented(piece).replace("\n", " ") for piece in pieces)
    return left, right, above, below


def _tokens(bare: str) -> list[str]:
    return ["0" if token[0].isdigit() else token for token in _TOKEN.findall(bare)]


def _kinds(bare: str) -> list[str]:
    return [match.lastgroup or "" for match in _KIND.finditer(bare)]


def _form(candidate: Candidate) -> str:
    if candidate.cycle:
        return "cycle/stated" if candidate.cycle.stated else "every"
    if candidate.period:
        return f"period/{candidate.origin}"
    assert candidate.days
    if candidate.days.grain != "day":
        return "stretch/range" if candidate.days.is_range else "stretch"
    if candidate.days.at:
        return "day/timed"
    return "day/range" if candidate.days.is_range else "day"


def _shape(candidate: Candidate, written_on: date | None) -> Iterator[str]:
    if candidate.period:
        yield f"unit {candidate.period.unit} {candidate.period.working}"
    if candidate.days and written_on:
        ahead = (candidate.days.last - written_on).days
        for bound in (-300, -30, 0):
            if ahead < bound:
                yield f"earlier than {bound}"
        for bound in (0, 45, 400):
            if ahead >= bound:
                yield f"from {bound}"


def _near(before: list[str], after: list[str], family: str) -> Iterator[str]:
    before, after = ["^", *before], [*after, "$"]
    for length in (1, 2, 3, 4):
        yield f"after {' '.join(before[-length:])}"
    for length in (1, 2, 3):
        yield f"before {' '.join(after[:length])}"
    yield f"after {before[-1]}, {family}"
    yield f"before {after[0]}, {family}"
    yield f"between {before[-1]} {after[0]}"
    yield f"opens {' '.join(before[1:3])}"


def _bag(where: str, tokens: list[str]) -> Iterator[str]:
    """Pairs of syllables, which is what most words are; single ones too where they stand near."""
    for pair in pairwise(tokens):
        yield f"{where} {' '.join(pair)}"
    if where in ("left", "own"):
        for token in tokens:
            yield f"{where} {token}"


def _clauses(left: str, right: str) -> Iterator[str]:
    follows_limit = _ANOTHER_LIMIT.search(left) is not None
    if purpose := _PURPOSE.search(left):
        yield f"purpose, after a limit {follows_limit}"
        yield f"purpose, opens {purpose.start() == 0}, asks later {_ASKS.search(right) is not None}"
    if _ANOTHER_LIMIT.search(right):
        yield "a limit follows"
    if left.count("“") > left.count("”") or left.count('"') % 2:
        yield "quoted"
    if left.count("(") > left.count(")"):
        yield "bracketed"
