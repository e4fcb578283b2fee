"""Finds people's names, for masking. In doubt, a run of capitalised words is a name."""

import re
from collections.abc import Iterator
from functools import cache

from nlp.directory.places import Places, place_key
from nlp.spans import Span
from nlp.text.spelling import unaccented

UPPER = "".join(letter for letter in map(chr, (*range(0x41, 0x1B0), *range(0x1EA0, 0x1EFA))) if letter.isupper())
CAPITALISED = rf"(?:[{UPPER}](?:['’-]|\. ?(?=[{UPPER}])))?[{UPPER}][^\W\d_]{{0,11}}(?![^\W_])"  # An, H'Bia, V. An
_RUN = re.compile(rf"(?<![^\W_]){CAPITALISED}(?:[ _]{CAPITALISED}){{0,40}}")
_LONGEST_NAME, _LONGEST_PLACE, _LONGEST_CUE = 7, 4, 80

_FAMILY = (
    "nguyễn|trần|lê|phạm|hoàng|huỳnh|phan|vũ|võ|đặng|bùi|đỗ|ngô|dương|trịnh|đinh|trương|phùng|quách|giàng|sùng|khổng"
    "|khuất|doãn|đàm|tạ|lường|hứa|ksor|rơ|siu"
)
# These are everyday words too, so they need two more after them: Đoàn Minh An, but Đoàn Thanh niên.
_COMMON_FAMILY = (
    "hồ|lý|đoàn|đào|mai|lương|lâm|cao|hà|tô|lưu|vương|chu|châu|thái|kiều|tăng|triệu|nông|lò|lù|vàng|thạch|la|ma|vi|lại"
    "|nghiêm|tống|thân|tôn|lữ|lục|mạc|diệp|âu|cù|kim|sầm|thào|vừ|lầu|hờ|quàng|cầm|bế|danh|ninh|văn|uông|lã|đồng|từ|liêu"
)
_FAMILIES = {name: fewest for fewest, names in ((3, _COMMON_FAMILY), (2, _FAMILY)) for name in names.split("|")}
_BARE_FAMILIES = set(map(unaccented, _FAMILIES))  # NGUYEN VAN AN, as banks write it
_MIDDLE = frozenset({"văn", "thị", "ngọc", "xuân", "đức", "hữu", "đình", "quang", "duy", "trọng", "thu"})
_EVERYDAY = re.compile(
    r"phạm (vi|pháp)|hồ (sơ|chí minh$)|lý (do|lịch|luận)|đào tạo|(lâm|nông) (nghiệp|thôn|dân)|cao đẳng|lưu (ý|trữ)"
    r"|đoàn (thanh niên|tncs|đbqh|đại biểu)|tăng cường|danh (mục|sách)|vi phạm|vũ (khí|trang)|dương lịch|tôn giáo"
    r"|đồng việt nam|(\w+ )?(văn (bản|phòng|h[oó][aá]|thư$)|thị (trường|trấn|xã))"
)
# Bà Rịa, đồng chí Chủ tịch
_OFFICE = frozenset({"rịa", "mẹ", "bộ", "ủy", "uỷ", "chủ", "phó", "giám", "trưởng", "bí", "thủ", "tổng", "chánh"})

_SURE_TITLE = r"ông|bà|đồng[ _]chí|đ/?c\.?|(?:ths|ts|bs|gs|mr|mrs|ms)\.|tôi là|tên là|tôi tên|họ(?: và)?[ _]tên"
_WORDY_TITLE = (  # in a heading these are halves of other words: ANH HÙNG, CỤ THỂ
    r"(?<!tiếng )anh|chị|(?<!trẻ )em|cháu|cô|(?<!ghi )chú|(?<!dụng )(?<!công )cụ|(?:liệt|bác|tiến|thạc)[ _]s[ĩỹ]"
)
_TITLE = re.compile(  # Ông (Bà):, đ/c, ThS.
    rf"\b(?:(?i:{_SURE_TITLE})|(?!.[{UPPER}])(?i:{_WORDY_TITLE}))(?i: ?\(bà\))?(?:[ _]?:[ .…]*|[ _]|(?<=\.))$"
)
_FIELD = re.compile(  # Họ, chữ đệm, tên người yêu cầu:
    r"(?i)\b(?:họ\b[^:;]{0,15}\btên|ho (?:va )?ten|người|chủ (?:hộ|tài khoản|sở hữu)|đại diện)\b[^:;.]{0,40}:[ .…]*$"
)
_SIGNER = re.compile(r"(?:CHỦ TỊCH|GIÁM ĐỐC|TRƯỞNG|PHÒNG|BÍ THƯ|KÝ) $")
_SHOUTED_NAME = re.compile(r"NGUY[ỄE]N|TRẦN|LÊ|HUỲNH|PHAN|ĐẶNG|BÙI|NGÔ|TRỊNH|ĐINH|PHÙNG|QUÁCH|GIÀNG")
_UNIT = re.compile(r"(?i)\b(?:xã|phường|quận|huyện|tỉnh|thành[ _]phố|tp\.?|thị[ _]trấn|đặc[ _]khu)[ _]$")
_IN_LOWER_CASE = re.compile(
    rf"(?i:\btên(?: là)? ?: ?)(?P<field>(?:{_FAMILY}|{_COMMON_FAMILY})(?: [^\W\d_]+){{1,3}})"  # Họ tên: lê minh an
    rf"|\b(?P<middle>(?i:(?:{_FAMILY}|{_COMMON_FAMILY})[ _](?:văn|thị))(?:(?:[ _]{CAPITALISED}){{1,3}}|[ _]\w+))"
)


def names_in(text: str) -> Iterator[Span]:
    for run in _RUN.finditer(text):
        words = list(re.finditer(r"[^ _]+", run[0]))
        index = 0
        while index < len(words):
            start = run.start() + words[index].start()
            before, rest = text[max(0, start - _LONGEST_CUE) : start], [word[0] for word in words[index:]]
            if not _TITLE.search(before) and (length := _place_length(before, rest)):
                index += length
            elif _is_name(before, rest, opens_run=not index):
                index += len(rest[:_LONGEST_NAME])
                yield Span(start, run.start() + words[index - 1].end(), "PERSON")
            else:
                index += 1
    for match in _IN_LOWER_CASE.finditer(text):
        name = match["field"] or match["middle"]
        if not _RUN.fullmatch(name) and not _EVERYDAY.match(name.lower().replace("_", " ")):
            yield Span(match.end() - len(name), match.end(), "PERSON")


def _is_name(before: str, words: list[str], opens_run: bool) -> bool:
    name, lower = " ".join(words), [word.lower() for word in words]
    if _TITLE.search(before):
        return lower[0] not in _OFFICE or (len(words) > 2 and lower[1] not in _OFFICE and not name.isupper())
    if len(words) < 2 or _TITLE.search(f"{words[0]} ") or _UNIT.search(f"{words[0]} "):
        return False
    has_family = lower[0] in _FAMILIES and len(words) >= _FAMILIES[lower[0]]
    has_middle = len(words) > 2 and lower[1] in _MIDDLE
    if _EVERYDAY.match(name.lower()):
        return has_family and has_middle and opens_run  # Lê Văn Hóa
    if _FIELD.search(before):
        return lower[0] not in _OFFICE
    stands_alone = (opens_run or _SIGNER.search(before)) and len(words) <= 4
    if words[0].isupper() and not stands_alone:  # a heading is all capitals too
        return has_family and (has_middle or bool(_SHOUTED_NAME.match(name)))
    return has_family or has_middle or (len(words) > 2 and name.isascii() and lower[0] in _BARE_FAMILIES)


def _place_length(before: str, words: list[str]) -> int:
    """Many communes bear a person's name, so one counts as a place only after its kind: phường Nguyễn Trãi."""
    provinces, all_places = _places()
    known = all_places if _UNIT.search(before) else provinces
    lengths = range(min(len(words), _LONGEST_PLACE), 1, -1)
    length = next((length for length in lengths if place_key(" ".join(words[:length])) in known), 0)
    given_name_follows = len(words) == length + 1 and words[0].lower() in _FAMILIES  # Hà Giang Nam
    return 0 if given_name_follows and not _UNIT.search(before) else length


@cache
def _places() -> tuple[set[str], set[str]]:
    places = Places()
    provinces = set(places.old_provinces)
    return provinces, {*provinces, *places.communes_by_key, *places.old_wards_by_key, *places.old_wards_by_district}
