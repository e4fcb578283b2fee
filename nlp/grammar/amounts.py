"""Money, measures and counted things. The patterns are for `lowered` text."""

import re
from collections.abc import Iterator

from nlp.extraction import Money
from nlp.grammar.numerals import DIGITS, FIGURE, RANGE_START, SCALE, START, WORDS, value_of
from nlp.spans import QUANTITY, Span
from nlp.text.patterns import deferred, loose, lowered, spellings
from nlp.text.spelling import unaccented

_DONG_WORD = rf"{spellings('việt nam đồng, đồng việt nam, đồng, vnđ')}(?! {spellings('chí, hồ, thời, ý')}\b)"
_DONG = rf"(?:{_DONG_WORD}|(?<=\d{{3}})đ|(?<=\d )đ|₫)"  # 20.000đ, but not "Mẫu số 22đ"
_CURRENCY = rf"(?:{_DONG}|{spellings('usd, eur, euro, lak, đô la mỹ, đô la')})"
_MONEY = rf"(?:{SCALE} {DIGITS} )?(?:{SCALE} ){{0,2}}{_CURRENCY}"  # what follows the 1 of 1 triệu 500 nghìn đồng
_SYMBOL = r"[kcdm]?m[23²³]?|ha|kg|mg|ml|[kmg]wh?p?|kva?|mva|[kmgt]b|[kmg]hz|cv|dwt|gt|°c"
_MEASURE_WORD = spellings(
    "tuổi, tháng tuổi, héc ta, hecta, mét vuông, mét khối, mét, hải lý, tấn, lít, phần trăm, chỗ ngồi"
)
_MEASURE = rf"(?:%|{_SYMBOL}|{_MEASURE_WORD})"
_COUNTED = spellings(
    "bộ hồ sơ, bộ, bản chính, bản sao, bản gốc, bản chụp, bản, hồ sơ, ảnh màu, ảnh, tờ khai, tờ, văn bản, phong bì, "
    "người, thành viên, biên chế, lần, lượt, điểm, thủ tục hành chính, thủ tục, tthc, quy trình, đơn vị, tổ chức, "
    "cá nhân, doanh nghiệp, hộ, dự án, nhiệm vụ, trang, chiếc, tháng lương, học sinh, trường hợp, cơ sở"
)
_PER_THING = spellings(
    "lần thẩm định, lần cấp, hồ sơ, giấy phép, giấy chứng nhận, trường hợp, công trình, ngày đêm, báo cáo, dự án, "
    "cơ sở, đơn vị, sản phẩm, bản sao, bản chính, văn bản, chứng chỉ, hợp đồng, học sinh, sinh viên, tài khoản, "
    "phương tiện, thẻ căn cước, lần đăng ký, chữ ký, giao dịch, doanh nghiệp, thửa đất, tổ chức, cá nhân, lô hàng"
)
_PER = rf"(?: ?/ ?(?:{DIGITS} ?(?!{SCALE}))?(?:{_PER_THING}\b|[^\W\d]{{1,7}}[23]?\b)){{1,3}}"  # /người/ngày, /01 hồ sơ
_SIZE = r"\d{1,2}(?:,\d)? ?(?:cm)? ?[x×] ?\d{1,2}(?:,\d)? ?cm"  # 4 x 6 cm
_AMOUNT = re.compile(
    rf"{START}(?:(?P<size>{_SIZE})|(?:(?P<figure>(?:{RANGE_START})?{FIGURE}) ?|{WORDS} (?={SCALE}))"
    rf"(?:(?P<money>{_MONEY})|(?P<measure>{_MEASURE})|(?<= ){_COUNTED}))(?:(?<=%)|(?!\w))(?P<per>{_PER})?"
)
_NUMBERED = loose(r"\b(?:điều|khoản|bước|số|mục|chương|phụ lục|mẫu|lớp|quý|tháng|ngày|năm|thứ|cấp|loại|nhóm|độ) $")
_SUM = deferred(rf"(?:{RANGE_START})?(?P<sum>[^/]+?) ?{_DONG}(?!\w)(?: ?/ ?(?P<per>.+))?")


def find_amounts(low: str) -> Iterator[Span]:
    for match in _AMOUNT.finditer(low):
        start, end = match.span()
        if match["money"] or match["measure"] == "%":
            yield Span(start, end, QUANTITY, 0.8 if match["per"] else 0.97)  # a rate's unit may have more words
        elif not _NUMBERED.search(unaccented(low[max(0, start - 9) : start])):
            if match["measure"] or match["size"]:
                yield Span(start, end, QUANTITY, 0.8 if match["per"] else 0.9)
            elif not re.match(r"\d+\.\d{1,2}\b|(?:19|20)\d\d\b", match[0]):  # "2.1 Hồ sơ" is a heading
                yield Span(start, end, QUANTITY, 0.7)


def parse_money(text: str, start: int, end: int) -> Money | None:
    """Of a range, the larger. None where `text[start:end]` is no sum in đồng."""
    match = _SUM.match(lowered(text[start : min(end, start + 160)]))
    value = value_of(match["sum"]) if match else None
    if not match or value is None:
        return None
    return Money(start, end, round(value), match["per"])
