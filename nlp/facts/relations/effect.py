"""The day on which a document, or one of its clauses, takes effect."""

import re
from datetime import date, timedelta

from nlp.grammar.dates import DATE, day_in
from nlp.grammar.kinds import KIND
from nlp.text.patterns import loose

THIS_DOCUMENT = rf"{KIND} này"

# "Thông tư này có hiệu lực thi hành", but not "Khoản 2 Điều 5 của Thông tư này có hiệu lực"
_TAKES_EFFECT = loose(
    rf"(?:^|[.:)] )(?:hiệu lực thi hành )?{THIS_DOCUMENT} có hiệu lực(?: thi hành)?,? ?", re.MULTILINE
)
_FROM = r"(?:kể |bắt đầu )?(?:từ|vào) ?"
_FROM_A_DAY = loose(rf"(?:{_FROM})?(?:ngày ?)?{DATE}")  # kể từ ngày 01 tháng 7 năm 2025
_SIGNING = rf"{_FROM}ngày (?:ký|ban hành)"
_FROM_SIGNING = loose(_SIGNING)
_AFTER_SIGNING = loose(rf"sau (\d{{1,3}})(?: \([a-z ]+\))? ngày,? {_SIGNING}")  # sau 45 ngày, kể từ ngày ký
_OWN_DAY = loose(rf"\b(?:từ|vào|sau|đến hết) ngày ?{DATE}")


def day_of_effect(bare: str, issued: date | None) -> date | None:
    """Returns the day on which the document says that it takes effect. None where it hangs on the gazette."""
    for clause in _TAKES_EFFECT.finditer(bare):
        if stated := _FROM_A_DAY.match(bare, clause.end()):
            return day_in(stated[0])
        if _FROM_SIGNING.match(bare, clause.end()):
            return issued
        waiting = _AFTER_SIGNING.match(bare, clause.end())
        if waiting and issued:
            return issued + timedelta(days=int(waiting[1]))
    return None


def own_day(bare: str) -> date | None:
    """Returns the day that a clause sets for itself: "Từ ngày 01/7/2022, các Thông tư sau hết hiệu lực"."""
    stated = _OWN_DAY.search(bare)
    day = day_in(stated[0]) if stated else None
    if stated and day and stated[0].startswith(("sau", "den")):
        return day + timedelta(days=1)
    return day
