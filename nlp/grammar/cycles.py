"""What comes round again: "hằng quý, trước ngày 20", "ngày 15 hằng tháng", "6 tháng và hằng năm".

The patterns are for `calendar_text`.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest

from msgspec import Struct

from nlp.extraction import Cycle
from nlp.grammar.dates import DAY, MONTH
from nlp.grammar.days import WEEKDAY, weekday_number
from nlp.text.patterns import loose

_LAST = 31  # stands for the last day of any month
_MONTHS = {
    "thang": tuple(range(1, 13)),
    "quy": (3, 6, 9, 12),
    "3 thang": (3, 6, 9, 12),
    "6 thang": (6, 12),
    "sau thang": (6, 12),
    "nua nam": (6, 12),
    "9 thang": (9,),
    "nam": (12,),
}
_WORKING_WEEKDAYS = {"ngay": (0, 1, 2, 3, 4), "tuan": (4,)}

_UNIT = r"(?:0?[369] tháng|sáu tháng|nửa năm|ngày|tuần|tháng|qu[ýí]|năm)\b"
_ONCE = r"(?: ?/ ?(?:0?1 )?lần| (?:một|0?1) lần)"
_BARE_START = rf"(?=0?6 tháng(?:,| và) (?:hằng |0?1 |cả )?năm|0?[36] tháng{_ONCE})"
_OPENS = rf"(?:định kỳ:? \(?(?:(?:hằng|theo|mỗi) )?|hằng |mỗi |{_BARE_START})"
_NOT_ONE_OF = r"(?! \d| (?:i|ii|iii|iv)\b|/\d)"  # báo cáo định kỳ quý I, định kỳ tháng 3
_EVERY = loose(
    rf"\b(?=[dhm036]){_OPENS}{_UNIT}{_NOT_ONE_OF}{_ONCE}?"
    rf"(?:(?:, ?|,? (?:và|hoặc) | ?/ ?)(?:hằng |cả |một |0?1 )?{_UNIT}{_NOT_ONE_OF})*"
)
_UNITS = loose(_UNIT)
_WHICH_MONTH = r"(?:cuối(?: cùng)?|đầu(?: tiên)?|thứ \w+|sau|kế tiếp|tiếp theo|liền kề|báo cáo)"
_WHICH_YEAR = (
    r" (?:của )?năm (?:sau|kế tiếp|tiếp theo|liền kề|báo cáo|trước|cuối|kế hoạch|hiện hành|tài chính)"
    r"| của năm(?! \d| nay)"
)
_NAMES_A_DAY = r"(?:ngày (?:mùng )?|(?<=trước )(?!\d+ tháng (?!\d|cuối|đầu))|(?:(?<=và )|(?<=\d[,;] ))(?=\d+/))"
_ANCHOR = loose(  # ngày 15/12, ngày 20 của tháng cuối quý, thứ Sáu, tháng 11
    rf"\b(?:{_NAMES_A_DAY}(?P<day>{DAY})(?:(?: tháng | ?/ ?)(?P<month>{MONTH})(?P<of_year>{_WHICH_YEAR})?"
    rf"|(?P<which> (?:của )?tháng {_WHICH_MONTH}(?: (?:của |mỗi |hằng )?qu[ýí])?)|(?= |[,.;)]|$))"
    rf"|(?P<weekday>{WEEKDAY})|(?<!\d )tháng (?P<whole_month>{MONTH}))"
    r"(?![\d/]|[.-]\d|,? ?năm \d| tháng \d| (?:ngày|giờ)\b)"
)
_BESIDE = loose(r"(?:[ ,:()]|trước|vào|chậm nhất|là|của|trong|ngày|và|\d+ ?(?:giờ|h) ?\d*){0,10}")
_BRACKET = loose(r" \((?:\w+ ){0,3}")
_OPENS_CLAUSE = loose(r"(?:^|[\n.,;:)+-] ?)$")
_PERIODIC = loose(
    r"(?:định kỳ|\b0?[69] tháng|\bnăm):? \((?:gửi )?(?:trước|chậm nhất) $|(?:\(0?6 tháng|\d, năm) trước $"
    r"|định kỳ (?:báo cáo (?:kết quả |tình hình )?(?:thực hiện )?)?(?:trước|vào) $"
)
_STOP = re.compile(r"\. |\n(?![a-z]{2})")
_REACH = 350  # characters


class Recurrence(Struct, frozen=True):
    """A cycle where it stands. `anchors` are the stretches that name its days, which may stand far from it."""

    start: int
    end: int
    cycle: Cycle
    anchors: tuple[tuple[int, int], ...] = ()


def find_cycles(text: str, bare: str, start: int = 0, end: int | None = None) -> Iterator[Recurrence]:
    """Yields the cycles in order. Each day that a sentence names with no year goes to the nearest of them."""
    end = len(bare) if end is None else end
    everies = list(_EVERY.finditer(bare, start, end))
    found = []
    for number, every in enumerate(everies):
        neighbours = everies[max(number - 1, 0) : number + 2]
        anchors = []
        first, last = _sentence(bare, every, start, end)
        for anchor in _ANCHOR.finditer(bare, first, min(last + len(" nam 2025"), end)):
            rivals = [each for each in neighbours if first <= each.start() < last and _fits(bare, each, anchor)]
            if anchor.start() < last and rivals and min(rivals, key=lambda each: _gap(each, anchor)) is every:
                anchors.append(anchor)
        found.append(_recurrence(text, every, anchors))
    for each, following in zip_longest(found, found[1:]):
        # Định kỳ hằng tháng (trước ngày 16 hằng tháng)
        is_said_again = following and following.anchors and _BESIDE.fullmatch(bare, each.end, following.start)
        if each.anchors or not is_said_again:
            yield each


def find_lone_cycles(text: str, bare: str, start: int, end: int) -> Iterator[Recurrence]:
    """Yields the days that recur with no word for "every": "ngày 20 tháng cuối quý", "ngày 15/12 năm báo cáo"."""
    for anchor in _ANCHOR.finditer(bare, start, end):
        is_periodic = anchor["month"] and _PERIODIC.search(bare, max(anchor.start() - 50, 0), anchor.start())
        if anchor["which"] or anchor["of_year"] or is_periodic:
            days = tuple(_days(anchor, ["thang"]))
            yield Recurrence(*anchor.span(), Cycle(text[slice(*anchor.span())], days, stated=True), (anchor.span(),))


def _sentence(bare: str, every: re.Match[str], start: int, end: int) -> tuple[int, int]:
    first = max(every.start() - _REACH, start)
    for stop in _STOP.finditer(bare, first, every.start() + 2):
        first = min(stop.end(), every.start())
    last = min(every.end() + _REACH, end)
    following = _STOP.search(bare, every.end(), last)
    return first, following.start() if following else last


def _gap(every: re.Match[str], anchor: re.Match[str]) -> int:
    """A day in brackets belongs to what stands before them, unless its own cycle follows it there."""
    if _BRACKET.fullmatch(every.string, every.end(), anchor.start()):
        return len(" (")
    return max(every.start() - anchor.end(), anchor.start() - every.end())


def _units(every: re.Match[str]) -> list[str]:
    return [unit.lstrip("0").replace("qui", "quy") for unit in _UNITS.findall(every[0])]


def _fits(bare: str, every: re.Match[str], anchor: re.Match[str]) -> bool:
    """Whether the anchor can be this cycle's day. In "kế hoạch hằng năm … trước ngày 15/12" the plan is what recurs."""
    units = _units(every)
    is_beside = _BESIDE.fullmatch(bare, min(every.end(), anchor.end()), max(every.start(), anchor.start())) is not None
    if anchor["weekday"]:
        return "tuan" in units
    if anchor["whole_month"]:
        return "nam" in units and is_beside
    if not anchor["month"]:
        return any(unit in _MONTHS for unit in units)
    if not any(unit in _MONTHS and unit != "thang" for unit in units):
        return False
    is_adverb = every[0].startswith("dinh ky") or _OPENS_CLAUSE.search(bare[max(every.start() - 2, 0) : every.start()])
    is_listed = anchor.end() < every.start() < anchor.end() + len(" va ngay 15 thang 12 ")
    is_periodic = "dinh ky" in bare[_sentence(bare, every, 0, len(bare))[0] : anchor.start()]
    return bool(is_beside or is_adverb or is_listed or is_periodic or anchor["of_year"] or len(units) > 1)


def _days(anchor: re.Match[str], units: list[str]) -> list[tuple[int, int]]:
    if anchor["whole_month"]:
        return [(int(anchor["whole_month"]), _LAST)]
    day, which = int(anchor["day"]), anchor["which"] or ""
    if anchor["month"]:
        return [(int(anchor["month"]), day)]
    months = max((_MONTHS[unit] for unit in units if unit in _MONTHS), key=len)
    if which.endswith(("quy", "qui")):
        months = _MONTHS["quy"]
    if re.search("dau|sau|tiep|lien|thu nhat", which):  # the month after the one that ends the period
        return [(month % 12 + 1, day) for month in months]
    return [(month, day) for month in months]


def _recurrence(text: str, every: re.Match[str], anchors: list[re.Match[str]]) -> Recurrence:
    units = _units(every)
    days: list[tuple[int, int]] = []
    weekdays: list[int] = []
    for anchor in anchors:
        if anchor["weekday"]:
            weekdays.append(weekday_number(anchor["weekday"]))
        else:
            days += _days(anchor, units)
    for unit in () if anchors else units:
        days += [(month, _LAST) for month in _MONTHS.get(unit, ())]
        weekdays += _WORKING_WEEKDAYS.get(unit, ())
    pieces = _joined(sorted([every.span(), *(anchor.span() for anchor in anchors)]))
    words = " … ".join(_closed(" ".join(text[start:end].split())) for start, end in pieces)
    cycle = Cycle(words, tuple(sorted(set(days))), tuple(sorted(set(weekdays))), stated=bool(anchors))
    # It stands where its first day does, since that is where "trước" and the verb are.
    start, end = next(piece for piece in pieces if not anchors or piece[1] >= anchors[0].end())
    return Recurrence(start, end, cycle, tuple(anchor.span() for anchor in anchors))


def _closed(words: str) -> str:
    return words + ")" * (words.count("(") - words.count(")"))


def _joined(stretches: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Stretches that only a few words part become one."""
    pieces = stretches[:1]
    for start, end in stretches[1:]:
        if start - pieces[-1][1] <= len(", cham nhat la vao "):
            pieces[-1] = pieces[-1][0], max(end, pieces[-1][1])
        else:
            pieces.append((start, end))
    return pieces
