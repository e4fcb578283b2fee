"""Finds personal details other than names, for masking: numbers, birth dates, addresses and e-mail addresses."""

import re
from collections.abc import Iterator

from nlp.spans import Span
from training.corpus.people import CAPITALISED, UPPER

_BLANK = r"[ :.…]{0,80}"  # a form's colon and dotted line
_NOTE = r"(?: ?\([^()]{0,30}\)| ?/ ?[A-Za-z ]{4,30})?"  # (dd/mm/yyyy), /Date of birth
_NUMBER_START = r"(?<!\w)(?<!\d[.,]\d\d\d[.,])"  # not the tail of 1.000.000.000.000
_NO_SUM = r"(?!\w|[.,]\d{3}(?!\d)| ?(?i:đồng(?! chí| thời)|vnđ|vnd|đ\b))"

_ID_WORD = (
    r"(?i:cccd|cmnd|cmt\w{0,2}|căn[ _]cước|chứng[ _]minh|hộ[ _]chiếu|passport|định[ _]danh|tùy[ _]thân|mã[ _]số[ _]thuế"
    r"|mst|tài[ _]khoản|s?tk|số[ _]thẻ|bhyt|bhxh|bảo[ _]hiểm|gplx|giấy[ _]phép[ _]lái[ _]xe)\b"
)
_PHONE_WORD = r"(?i:điện[ _]thoại|di[ _]động|s?đt|s?dt|dđ|tel|zalo)\b"
# 0900 000 000, (024) 0000 0000, +84 900 000 000
_PHONE = r"(?:\((?=\+?\d{2,4}\)))?(?:\+ ?84(?: ?\(0\))?|84|0)(?:[ .)-]{0,3}\d){9,10}?"

_DOMAIN = r"[\w-]{1,63}(?:\.[\w-]{1,63}|\. (?:com|gov|vn)\b){1,4}"  # a tokenised corpus has "gov. vn"

_SLASH = r" ?[/.-] ?"
_DAY = rf"\d{{1,2}}{_SLASH}\d{{1,2}}{_SLASH}(?:\d{{4}}|\d\d)|\d{{4}}-\d\d-\d\d"  # 1/2/90, 1990-02-01
_DATE = rf"{_DAY}|(?i:(?:(?:\d{{1,2}},? ?)?th[áa]ng ?)?\d{{1,2}}(?:,? ?n[ăa]m ?|{_SLASH}))\d{{4}}|\d{{4}}"
_BIRTH_WORD = r"(?i:(?<!phát )sinh(?:[ _](?:vào )?(?:ng[àa]y|n[ăa]m))?|sn|ns)"

_HOME_WORD = (
    r"(?i:trú(?:[ _]quán)?|ngụ|(?:chỗ|nơi)[ _]ở|địa[ _]chỉ|(?:quê|nguyên)[ _]quán|quê|nơi[ _]sinh|hộ[ _]khẩu"
    r"|(?:đk)?hktt|đ/?c(?= ?:? ?\d))"
)
_STREET = r"(?i:đường|phố|ngõ|ngách|hẻm|kiệt)"
_HAMLET = (
    r"(?i:(?<!nông )thôn|xóm|ấp|khóm|buôn|làng|(?<!văn )(?-i:[Bb]ản)|tổ(?:[ _]dân[ _]phố|(?! chức| quốc))"
    r"|tdp|khu[ _]phố|khối|số[ _]nhà|căn[ _]hộ)"
)
_COMMUNE = r"(?i:xã(?! hội)|phường|thị[ _]trấn|đặc[ _]khu|p\.)"
_UNIT = (
    rf"(?:{_STREET}|{_HAMLET}|{_COMMUNE}"
    r"|(?i:số|khu(?! vực)|lô|tầng|chung[ _]cư|quận|huyện|thị[ _]xã|tỉnh|thành[ _]phố|(?:tp|tx|tt|q|h)\.))"
)
_NAMED = rf"(?:\d\w{{0,4}}(?:/\w{{1,5}}){{0,3}}|[A-Z]{{1,3}}\d{{1,4}}|{CAPITALISED})(?!\w)"  # 12/3, KP5, Mẫu
# số 5, phố Huế, xã mẫu một
_PART = rf"(?:(?:{_UNIT}[ _]?){{0,2}}{_NAMED}|{_UNIT}(?: [^\W\d]+){{1,2}}(?=[,;.]|$))"
_NEXT_FIELD = rf"(?:{_PHONE_WORD}|{_ID_WORD}|(?i:e-?mail|fax))"
_MORE_PARTS = rf"(?:(?:, ?| [-–] |[ _])(?!{_NEXT_FIELD}){_PART}){{0,24}}"
_ADDRESS = rf"(?!Việt Nam){_PART}{_MORE_PARTS}"
_AFTER_HOME_WORD = rf"(?: (?:tại|ở|là))? (?=\d|{_UNIT}|(?<=tại )|(?<= ở ))"
_SMALL_PLACE = rf"(?:{_HAMLET}(?:[ _]{_NAMED}){{1,5}},?|\d[\w/]{{0,9}}(?:[ _]{CAPITALISED}){{2,4}},)"  # 12 Lê Lợi,
_LARGER_PLACE = rf"(?: [-–])? (?:{_COMMUNE}|{_HAMLET}|(?!.[{UPPER}]){CAPITALISED} {CAPITALISED},)"
_UNTIL_FULL_STOP = rf"(?=\w)(?:(?!,? ?\b{_NEXT_FIELD})[^;.\n()]|(?<=\b[PQH])\.|(?<=\bT[PXT])\.|\.(?=\w)){{1,200}}"

# The group `it` is the detail. Of two that cover the same text, the earlier gives the placeholder.
_DETAILS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("EMAIL", rf"(?<![\w+-])(?P<it>\w[\w.+-]{{0,63}}(?:@|(?<=[a-z\d]) ?@ ?|\(a\)){_DOMAIN})"),  # a@example.vn
        # hộ chiếu B1234567
        ("ID", rf"\b{_ID_WORD}[^\d\n,;]{{0,80}}?(?P<it>\b(?:[A-Z]{{1,2}} ?)?\d(?:[ .-]?\d){{6,18}}){_NO_SUM}(?!/)"),
        ("PHONE", rf"{_NUMBER_START}(?P<it>{_PHONE}){_NO_SUM}"),
        ("PHONE", rf"\b{_PHONE_WORD}{_BLANK}(?P<it>\d(?:[ .-]?\d){{6,10}}){_NO_SUM}"),  # ĐT: 3000 0000
        ("ID", rf"{_NUMBER_START}(?P<it>\d{{9,19}}|0\d{{2,3}}(?:[ .]\d{{3,4}}){{2,3}}){_NO_SUM}"),  # 001203004567
        ("ID", r"\b(?P<it>\d\d-?[A-Z][A-Z\d]?(?: ?- ?| )\d{3}\.?\d{1,2})\b"),  # the number plate 30A-123.45
        ("BIRTH", rf"\b{_BIRTH_WORD}{_NOTE}(?: là| mùng)?{_BLANK}(?P<it>{_DATE})(?!\d)"),
        # In a list of people, whose heading cannot be seen from here: alone in its cell, or after the name
        ("DATE", rf"(?m:^(?=[\d /.-]+$)|\b{CAPITALISED} (?!NGÀY){CAPITALISED}[ ,|(–-]{{1,3}})(?P<it>{_DAY})(?!\d)"),
        # Địa chỉ liên hệ: cạnh chợ Mẫu
        ("ADDRESS", rf"\b{_HOME_WORD}(?: [^\W\d]+){{0,3}}{_NOTE} ?:{_BLANK}(?P<it>(?!http|www){_UNTIL_FULL_STOP})"),
        # thường trú tại số 5 phố Huế, Hà Nội
        ("ADDRESS", rf"\b{_HOME_WORD}{_AFTER_HOME_WORD}(?P<it>{_ADDRESS})"),
        # số 12/3 đường Lê Lợi
        ("ADDRESS", rf"\b(?P<it>(?:(?i:số(?:[ _]nhà)?) )?\d[\w/]{{0,9}},? {_STREET} (?=[\d{UPPER}]){_ADDRESS})"),
        # thôn Đông, xã Mẫu
        ("ADDRESS", rf"\b(?P<it>{_SMALL_PLACE}(?={_LARGER_PLACE}){_MORE_PARTS})"),
    )
]  # fmt: skip


def details_in(text: str) -> Iterator[Span]:
    for kind, pattern in _DETAILS:
        for match in pattern.finditer(text):
            yield Span(match.start("it"), match.start("it") + len(match["it"].rstrip(" ,")), kind)
