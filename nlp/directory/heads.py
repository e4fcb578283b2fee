"""The words with which a body's name starts, whether or not the directory lists that body."""

import re

from nlp.directory.titles import TITLE
from nlp.text.patterns import loose, lowered, spellings

_LONG_HEAD = loose(
    r"(?:ủy ban|ubnd|hđnd|ubmttq\w*|hội đồng|văn phòng|tổng cục|chi cục|trung tâm|chi nhánh|công an|cơ quan|cơ sở|"
    r"ngân hàng|kho bạc|bảo hiểm xã hội|bhxh|tòa án|thanh tra|cảng vụ|hải quan|thi hành án|bệnh viện|học viện|"
    r"đại học|công ty|tổng công ty|tập đoàn|hợp tác xã|hiệp hội|liên đoàn|liên minh|liên hiệp|công đoàn|quân khu|"
    r"quân chủng|biên phòng|kiểm toán|bảo tàng|thư viện|nhà xuất bản|khu quản lý|tổ công tác|chính phủ|quốc hội|"
    rf"{TITLE}|đảng ủy|đảng bộ|chi bộ|tỉnh ủy|thành ủy|huyện ủy|bch|bql|bcđ|"
    r"quận ủy|thị ủy|(?:tỉnh|thành|huyện|quận|thị|chi) đoàn(?! kết)|tổng liên đoàn|lđlđ|cđcs|đhqg|"
    r"hđ|báo và phát thanh)\b"
)
_SHORT_WORD = spellings("bộ, sở, cục, vụ, ban, phòng, viện, trường, trạm, hạt, đội, đồn, hội, đoàn, quỹ, đài, thuế")
_OTHER_WORD = spellings("sở hữu, phòng chống, phòng cháy, ban hành, trường hợp, bộ luật, hội nghị")
_SHORT_HEAD = re.compile(
    rf"(?!{_OTHER_WORD}\b)(?:{_SHORT_WORD}|s[ớơờ])"  # as OCR reads SỞ
    r"\b(?!,(?! cơ quan| ban| ngành))"
)


def opens_name(text: str, bare: str, position: int) -> bool:
    """Whether a body's name, or its head's title, may start here. `bare` is the `unaccented` text."""
    return bool(_LONG_HEAD.match(bare, position) or _SHORT_HEAD.match(lowered(text[position : position + 20])))
