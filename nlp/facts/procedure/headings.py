"""The headings over one procedure, and over a group of them."""

from nlp.facts.bodies import starts_a_body
from nlp.facts.lines import NUMBERING, SERIAL, Line
from nlp.facts.procedure.fields import PROCEDURE, Field, Fields
from nlp.text.patterns import loose

NUMBERED = loose(rf"(?:{NUMBERING}|điều \d+[a-z]?\.) ?(?=\w)")
NAMED = loose(
    rf"(?:{NUMBERED.pattern})?(?:tên )?(?:{PROCEDURE}|quy trình(?: nội bộ)?)(?: số)?(?: \d+)?(?P<colon> ?[:.])? "
)
_GROUP = loose(rf"(?:{NUMBERING} ?|phần \w+\W+)?(?:danh mục |nội dung |các |quy trình |{PROCEDURE} |lĩnh vực)")
_IN_GROUP = {
    Field.SECTOR: loose(r"\blĩnh vực:? (.{3,80}?)(?= thuộc | ?\(| thực hiện theo|\W*$)"),
    Field.LEVEL: loose(r"\b(cấp (?:trung ương|bộ|tỉnh|thành phố|huyện|xã))\b"),
    Field.COMPETENT: loose(
        r"thẩm quyền (?:giải quyết )?của (?:.{0,60} ủy quyền cho )?(.{3,120}?)(?= ?\(| đủ điều kiện| thực hiện|\W*$)"
    ),
}


def is_heading(line: Line) -> bool:
    return bool(NAMED.match(line.bare) or NUMBERED.match(line.bare)) and not is_group(line)


def title_in(heading: Line) -> Line:
    """Without its number, and without a "Thủ tục" or "Quy trình" that is no part of the sentence."""
    prefix = NAMED.match(heading.bare)
    if not (prefix and (prefix["colon"] or (heading.text[prefix.end()].isupper() and not heading.in_capitals))):
        prefix = NUMBERED.match(heading.bare)
    return heading.cut(prefix.end() if prefix else 0)


def is_wordy(line: Line) -> bool:
    return " " in line.text and len(line.text) < 700 and not SERIAL.match(line.bare)


def is_group(line: Line) -> bool:
    """A heading over several procedures: "II. LĨNH VỰC HỘ TỊCH", "A. THỦ TỤC HÀNH CHÍNH CẤP XÃ"."""
    if len(line.text) > 400 or not _GROUP.match(line.bare):
        return False
    says = any(pattern.search(line.bare) for pattern in _IN_GROUP.values())
    return says and (line.in_capitals or line.unmarked().bare.startswith(("linh vuc", "thu tuc hanh chinh cap")))


def inherited_under(line: Line, inherited: Fields) -> Fields:
    """What the procedures after this line inherit. A new level or agency leaves nothing of the old headings."""
    if not is_group(line):
        return inherited
    found = {field: pattern.search(line.bare) for field, pattern in _IN_GROUP.items()}
    said = {field: [line.cut(*match.span(1))] for field, match in found.items() if match}
    if Field.COMPETENT in said and not starts_a_body(said[Field.COMPETENT][0]):
        del said[Field.COMPETENT]
    return {**inherited, **said} if set(said) == {Field.SECTOR} else said
