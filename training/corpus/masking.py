"""Puts placeholders where a text has personal details, and maps offsets between the two texts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from nlp.spans import Span

_UPPER = "".join(letter for letter in map(chr, (*range(0x41, 0x1B0), *range(0x1EA0, 0x1EFA))) if letter.isupper())
_NAME_WORD = rf"[{_UPPER}][^\W\d_]{{0,11}}(?![^\W_])"
_NEXT_WORD = rf"[ _]{_NAME_WORD}"
_PLAIN_FAMILY = "Nguyễn|Trần|Lê|Huỳnh|Phan|Đặng|Bùi|Ngô|Trịnh|Đinh|Phùng|Quách|Giàng"
# These are everyday words too: Đoàn Thanh niên, QUẢN LÝ, PHẠM VI.
_OTHER_FAMILY = (
    "Phạm|Hoàng|Vũ|Võ|Đỗ|Hồ|Dương|Lý|Đoàn|Đào|Mai|Trương|Lương|Lâm|Cao|Hà|Tạ|Tô|Lưu|Vương|Chu|Châu|Thái|Kiều|Tăng"
    "|Triệu|Nông|Lò|Lù|Vàng|Sùng|Thạch|La|Ma"
)
_FAMILY = f"(?i:{_PLAIN_FAMILY}|{_OTHER_FAMILY})"
_TITLE = (
    r"(?i:ông|bà|(?<!tiếng )anh|chị|cháu|cô|(?<!ghi )chú|(?<!dụng )(?<!công )cụ(?! thể)|đồng[ _]chí|đ/c|tôi là|tên là"
    r"|họ(?: và)?[ _]tên)"
)
_NO_NAME = r"(?i:rịa|mẹ|bộ|ủy|uỷ|chủ|phó|giám|trưởng|bí|thủ)\b"  # Bà Rịa, đồng chí Chủ tịch
_FULL_NAME = "|".join(
    (
        rf"(?=[{_UPPER}])(?i:{_PLAIN_FAMILY})(?:{_NEXT_WORD}){{1,4}}",  # Nguyễn An
        rf"(?:{_OTHER_FAMILY})(?:{_NEXT_WORD}){{2,4}}",  # Đoàn Minh An
        rf"(?:^|(?<=: )|(?<=[a-z] )|(?<=CHỦ TỊCH )|(?<=GIÁM ĐỐC )|(?<=TRƯỞNG ))"
        rf"(?:{_OTHER_FAMILY.upper()})(?:{_NEXT_WORD}){{2,3}}(?! [{_UPPER}])",  # Người ký: ĐOÀN MINH AN
        rf"{_FAMILY}[ _](?i:văn(?! bản| ph| h[oó][aá])|thị(?! trường))(?:(?:{_NEXT_WORD}){{1,3}}|[ _]\w+)",  # lý thị b
    )
)
_PLACE_WORD = r"(?i:xã|phường|quận|huyện|tỉnh|thành[ _]phố|tp\.?|thị[ _]trấn|đặc[ _]khu|đường|phố|trường|viện|sông)"
_ID_WORD = (
    r"(?i:cccd|cmnd|cmt|căn[ _]cước|chứng[ _]minh|hộ[ _]chiếu|định[ _]danh|mã[ _]số[ _]thuế|mst|tài[ _]khoản|stk"
    r"|bhyt|bhxh|giấy[ _]phép[ _]lái[ _]xe)"
)
_DATE = r"(?:\d{1,2} tháng \d{1,2} năm \d{4}|\d{1,2}[/.-]\d{1,2}[/.-]\d{4}|\d{4})"
_HOME_WORD = r"(?i:thường[ _]trú|tạm[ _]trú|cư[ _]trú|trú|ngụ|chỗ ở(?: hiện (?:nay|tại))?|địa[ _]chỉ|quê[ _]quán)"
_STREET_WORD = r"(?i:đường|phố|ngõ|ngách|hẻm)"
_ADDRESS_START = rf"(?!Việt Nam)[\d{_UPPER}]|{_PLACE_WORD} |(?:số|thôn|tổ|ấp|xóm|bản|khu) (?!vực)"
_UNTIL_FULL_STOP = r"(?:[^;.\n()]|(?<=TP)\.(?= )|\.(?=\S)){1,160}"

# The group `it` is the detail. Where two patterns meet, the earlier one wins.
_DETAILS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("EMAIL", r"(?<![\w.+-])(?P<it>[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4})"),  # a@example.vn
        ("ID", rf"\b{_ID_WORD}[^\d\n,;]{{0,30}}?(?P<it>\b[A-Z]{{0,2}}\d(?:[ .-]?\d){{6,18}})\b"),  # hộ chiếu B1234567
        # 0900 000 000, (024) 0000 0000
        ("PHONE", r"(?<![\w.,/])(?P<it>(?:\((?=\+?\d{2,4}\)))?(?:\+84|0)(?:[ .)-]{0,2}\d){9,10})(?!\d| ?đồng)"),
        ("ID", r"(?<![\w.,/])(?P<it>\d{12}|\d{9})(?![\d/]| ?(?i:đồng|vnđ|vnd|đ\b))"),  # 001203004567
        ("ID", r"\b(?P<it>\d{2}[A-Z]\d?-\d{3}\.?\d{1,2})\b"),  # the number plate 30A-123.45
        ("BIRTH", rf"\b(?i:sinh[ _]ngày|ngày[ _]sinh|sinh[ _]năm|năm[ _]sinh|sn) ?:? ?(?P<it>{_DATE})"),
        # Thường trú tại số 5 phố Huế, Hà Nội
        ("ADDRESS", rf"\b{_HOME_WORD}(?: ?:| tại ?:?| ở) (?P<it>(?={_ADDRESS_START}){_UNTIL_FULL_STOP})"),
        # số 12/3 đường Lê Lợi
        ("ADDRESS", rf"\b(?P<it>(?i:số nhà|số) \d[\w/]{{0,9}},? {_STREET_WORD}(?: \d+|{_NEXT_WORD}){{1,5}})"),
        # ông Y Blốk
        ("PERSON", rf"\b{_TITLE}(?: ?\((?i:bà)\))? ?:? (?!{_NO_NAME})(?P<it>{_NAME_WORD}(?:{_NEXT_WORD}){{0,4}})"),
        # Nguyễn Văn A, but not phường Nguyễn Trãi
        ("PERSON", rf"\b(?:{_PLACE_WORD}(?:{_NEXT_WORD}){{1,5}}|(?P<it>{_FULL_NAME}))"),
    )
]  # fmt: skip
_PLACE = "hồ chí minh"  # as often written without "thành phố"


@dataclass(frozen=True, slots=True)
class Masked:
    """`details` are spans of the original text and `placeholders` the same in `text`."""

    text: str
    details: tuple[Span, ...]
    placeholders: tuple[Span, ...]

    def forward(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        """Spans of the original, in the masked text. One that takes part of a detail takes the whole placeholder."""
        return _moved(spans, self.details, self.placeholders)

    def back(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        return _moved(spans, self.placeholders, self.details)


def mask(text: str) -> Masked:
    details: list[Span] = []
    for detail in _candidates(text):
        if not any(detail.overlaps(other) for other in details):
            details.append(detail)
    details.sort()
    masked, placeholders, position = "", [], 0
    for detail in details:
        masked += text[position : detail.start]
        placeholders.append(Span(len(masked), len(masked) + len(detail.label) + 2, detail.label))
        masked += f"<{detail.label}>"
        position = detail.end
    return Masked(masked + text[position:], tuple(details), tuple(placeholders))


def _candidates(text: str) -> Iterator[Span]:
    for kind, pattern in _DETAILS:
        for match in pattern.finditer(text):
            if match["it"] and match["it"].lower() != _PLACE:
                yield Span(match.start("it"), match.start("it") + len(match["it"].rstrip(" ,")), kind)


def _moved(spans: Iterable[Span], before: tuple[Span, ...], after: tuple[Span, ...]) -> tuple[Span, ...]:
    def move(offset: int, is_end: bool) -> int:
        shift = 0
        for old, new in zip(before, after, strict=True):
            if old.start < offset < old.end:
                return new.end if is_end else new.start
            if old.end <= offset:
                shift = new.end - old.end
        return offset + shift

    moved: list[Span] = []
    for span in sorted(spans):
        new = replace(span, start=move(span.start, False), end=move(span.end, True))
        if not (moved and moved[-1].overlaps(new)):  # two spans inside one detail
            moved.append(new)
    return tuple(moved)
