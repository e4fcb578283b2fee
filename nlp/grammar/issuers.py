"""Where the name of a cited document's issuer ends."""

import re

from nlp.text.patterns import Names, loose, table

_PORTFOLIOS = table("portfolios.txt")
_CENTRAL = Names([*table("central-issuers.txt"), *(f"Bộ {name}" for name in _PORTFOLIOS)])
_DEPARTMENTS = Names(f"Sở {name}" for name in _PORTFOLIOS)
_FIELDS = Names(_PORTFOLIOS)
_JOINT = loose(r"(?:,| và| [-–]) (?:bộ trưởng )?")
_HOLDER = loose(r"(?:(?:phó )?chủ tịch(?! nước)|bộ trưởng|thống đốc|(?:tổng )?giám đốc|chánh án|viện trưởng|liên) ")
_LOCAL = loose(
    r"(?:văn phòng |thường trực |ban thường vụ |ban chấp hành )?"
    r"(?:ủy ban nhân dân|hội đồng nhân dân|ubnd|hđnd|(?P<party>tỉnh ủy|thành ủy|huyện ủy|đảng ủy)|đảng bộ|công an)\b"
)
_LEVEL = loose(r" (?:cấp )?(?:tỉnh|thành phố|tp\b\.?|huyện|quận|thị xã|thị trấn|xã|phường|đặc khu)(?![a-z])")
_ODD_PLACE = loose(r" ?(?:hồ chí minh|hcm|thừa thiên(?: ?[-–] ?| )huế|huế|bà rịa ?[-–] ?vũng tàu)\b")
_TWO_WORDS = re.compile(r" ?([^\W\d]+) ([^\W\d]+)")
_NO_PLACE = loose(r" (?:về|v/v|ban hành|quy định|phê duyệt|công bố|ngày|và)\b")


def end_of_issuer(text: str, bare: str, position: int) -> int | None:
    """None where no name that the grammar knows starts at `position`."""
    if holder := _HOLDER.match(bare, position):
        position = holder.end()
    if end := _CENTRAL.end_of(bare, position):
        return end
    local = _LOCAL.match(bare, position)
    end = local.end() if local else _DEPARTMENTS.end_of(bare, position)
    if end is None:
        return None
    if level := _LEVEL.match(bare, end):
        return _end_of_place(text, bare, level.end())
    return _end_of_place(text, bare, end) if local and local["party"] else end


def end_of_joint_issuers(bare: str, position: int) -> int:
    """Where the other ministries end that follow the first issuer of a joint circular."""
    while (joint := _JOINT.match(bare, position)) and (
        end := _CENTRAL.end_of(bare, joint.end()) or _FIELDS.end_of(bare, joint.end())
    ):
        position = end
    return position


def _end_of_place(text: str, bare: str, position: int) -> int:
    """Nearly every province and commune has a name of two syllables."""
    if odd := _ODD_PLACE.match(bare, position):
        return odd.end()
    words = _TWO_WORDS.match(text, position)
    if words and words[1][0].isupper() and words[2][0].isupper() and not _NO_PLACE.match(bare, position):
        return words.end()
    return position
