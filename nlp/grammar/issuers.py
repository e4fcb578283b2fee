"""Where the name of a cited document's issuer ends. The names are the directory's."""

from nlp.directory.directory import Directory
from nlp.directory.linking import Link
from nlp.directory.titles import TITLE
from nlp.text.patterns import loose

# What may stand before the body's own name: [Chủ tịch ]UBND tỉnh, [Ban Thường vụ ]Tỉnh ủy, [Tổng ]Thanh tra Chính phủ
_ACTING_FOR = loose(rf"(?:{TITLE}|tổng|liên|văn phòng|thường trực|ban thường vụ) ")
_JOINT = loose(r"(?:,| và| [-–]) (?:bộ trưởng )?")
_LONGEST_NAME = 160  # characters, with its place


def end_of_issuer(text: str, bare: str, position: int) -> int | None:
    """None where the directory does not know the name that starts at `position`, or its place."""
    link = _name_at(text, bare, position)
    acting = _ACTING_FOR.match(bare, position)
    if acting and (after_title := _name_at(text, bare, acting.end())) and (link is None or after_title.end > link.end):
        link = after_title
    if link is None or link.address.unknown:
        return None
    return link.end_outside_brackets


def end_of_joint_issuers(text: str, bare: str, position: int) -> int:
    """Where the other ministries end that follow the first issuer of a joint circular. "Bộ" may be said only once."""
    while joint := _JOINT.match(bare, position):
        link = _name_at(text, bare, joint.end()) or _name_at(text, bare, joint.end(), head="bo")
        if link is None or any(body.level != "central" for body in link.bodies):
            break
        position = link.end
    return position


def _name_at(text: str, bare: str, position: int, head: str | None = None) -> Link | None:
    directory = Directory.bundled()
    end = position + len(text[position : position + _LONGEST_NAME].partition("\n")[0])
    link = directory.name_at(text, position, end, head)
    if link is None and text[position:end][:1].isupper():  # after "của", wrong accents make no other word: Chinh phú
        link = directory.name_at(bare, position, end, head)
    return link if link and link.bodies else None
