"""What each named body is to the matter: the one that decides, the desk, the one consulted, and so on."""

import re
from dataclasses import dataclass
from typing import Literal

from nlp.directory.linking import Link
from nlp.directory.titles import OFFICE_HOLDER
from nlp.extraction import Excerpt, Extraction
from nlp.records import replace
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented

Role = Literal["competent", "addressee", "receiving", "named", "desk", "consulted", "copied", "issuer", "cited"]
MAY_LEAD: tuple[Role, ...] = ("competent", "addressee", "receiving", "named")

_DESKS = ("trung-tam-hanh-chinh-cong", "bo-phan-mot-cua")
_REACH = 160  # characters of a clause on either side of a name
_CLAUSE_BREAK = re.compile(r"[;\n]|\.\s")
_HOLDER = loose(rf"(?:{OFFICE_HOLDER} |các )?").pattern
_IN_A_LIST = re.compile(rf"\s*(?:[,/]\s*)?(?:(?:va|hoac) )?{_HOLDER}")  # A, B hoặc Chủ tịch C

# Each is tried on the unaccented clause before the name, in this order.
_LEAD_INS: tuple[tuple[Role, str], ...] = (
    ("cited", r"(?:quy dinh|huong dan|mau|thong tu|quyet dinh so \S+|de nghi|ngay \S+) cua"),  # theo mẫu của
    ("cited", r"(?:dich vu cong|thong tin dien tu|thu tuc hanh chinh|website)(?: truc tuyen)?(?: cua)?"),
    ("cited", r"(?<!thai )(?<!tai )nguyen(?: la)?|cong tac tai"),  # nguyên Giám đốc
    (
        "consulted",
        r"y kien(?: \w+){0,4}|phoi hop(?: voi| cung)?|(?:thong nhat|trao doi) voi|tham van",
    ),  # lấy ý kiến
    ("copied", r"(?:dong|sao|dong thoi) (?:kinh )?gui(?: \w+){0,4}|thong bao (?:cho|den|toi)"),  # đồng gửi
    ("copied", r"(?:gui|chuyen|tra) ket qua(?: giai quyet)? (?:cho|den|toi|ve)"),  # gửi kết quả cho
    ("competent", r"tham quyen(?: \w+){0,3}(?: thuoc| cua| la|:)(?: ve)?"),  # thẩm quyền giải quyết thuộc
    ("competent", r"(?:co quan|don vi) (?:thuc hien|giai quyet|chu tri)(?: \w+){0,4}"),  # cơ quan thực hiện:
    ("competent", r"(?:chuyen|trinh)(?: ho so)?(?: den| cho| ve| toi| sang)?|giao(?: cho)?"),  # chuyển hồ sơ đến
    ("receiving", r"(?:nop|gui)\b.{0,120}\b(?:tai|den|cho|ve|toi|o)|(?:nop|gui)(?: ho so)?|lien he"),  # nộp ... tại
)
_BEFORE = [(role, re.compile(rf"\b(?:{pattern}):? {_HOLDER}$")) for role, pattern in _LEAD_INS]
_AFTER: tuple[tuple[Role, re.Pattern[str]], ...] = (
    ("copied", re.compile(r" ?\(?de (?:biet|theo doi|bao cao|b/c)")),  # (để biết)
    ("consulted", re.compile(r" (?:co trach nhiem )?(?:phoi hop\b(?! voi)|(?:co|cho|tham gia) y kien)")),
    ("consulted", re.compile(r" de (?:(?:lay|xin|co|cho|tham gia) y kien|gop y|phoi hop)\b")),  # để lấy ý kiến
    (
        "competent",  # Sở Y tế xem xét, cấp giấy phép
        re.compile(
            r",? (?:co trach nhiem |se |phai |de |de duoc |tien hanh |to chuc |thuc hien )?(?:xem xet|quyet dinh|cap\b"
            r"|phe duyet|giai quyet|tham dinh|(?:ra|ban hanh) quyet dinh|ky\b|chu tri|(?:la co quan )?co tham quyen)"
        ),
    ),
)
# What the clause has the body do, with "@" standing for its name.
DEEDS = {
    "takes in": re.compile(r"@[^,]{0,40} (?:tiep nhan|nhan duoc|nhan du|tra ket qua)"),
    "examines": re.compile(r"@.{0,50} (?:tham dinh|kiem tra|tham tra|xac minh)"),
    "decides": re.compile(r"@.{0,50} (?:quyet dinh|cap (?:giay|lai|chung|phep|the)|phe duyet|chap thuan|cong nhan)"),
    "proposes": re.compile(r"@.{0,120} (?:trinh|tham muu|bao cao) "),
    "is proposed to": re.compile(rf"(?:trinh|tham muu|bao cao|de nghi) {_HOLDER}@"),
    "is a parent": re.compile(r"(?:thuoc|cua|[-–,]) ?@(?:\W|$)(?!\w)|(?:thuoc|cua) @"),
}
_NEGATED = re.compile(
    r"\b(?:khong|chua)(?: con| phai| duoc| can)? (?:thuoc|nop|gui|chuyen|do|phai|la)\b(?!.* ma )[^,]*$"
)
_ISSUED_EARLIER = re.compile(  # giấy phép do @ cấp; đã được @ cấp; @ cấp ngày 05/3
    r" do @ (?:da )?(?:ban hanh|cap|quy dinh)|\bda duoc @ |@ (?:da cap|cap (?:ngay|nam|truoc))\b"
)
_CONDITION = re.compile(r"\b(?:doi voi|truong hop|neu)\b[^,:;()]{5,140}")  # Đối với tổ chức
# Conditions on the file and the channel are steps of every procedure, not facts about the applicant.
_ROUTINE = re.compile(r"ho so|nop|truc tuyen|buu chinh|khong (?:cap|dong y|chap|du|dap ung)|tu choi|can thiet|\bco\)?$")


@dataclass(frozen=True, slots=True)
class Mention:
    link: Link
    role: Role
    condition: Excerpt | None = None  # the case in which this body has the role
    deeds: tuple[str, ...] = ()  # keys of DEEDS


def with_roles(links: list[Link], extraction: Extraction) -> list[Mention]:
    """Each name with its role, read from where it stands, from its clause, or from the list that it is in."""
    text = extraction.document.text
    mentions: list[Mention] = []
    list_closed = False  # "A và B" ends a list, so that what follows a comma starts afresh
    for link in links:
        start = max(extraction.start, link.start - _REACH)
        before = _CLAUSE_BREAK.split(unaccented(text[start : link.start]))[-1]
        after = _CLAUSE_BREAK.split(unaccented(text[link.end : min(link.end + _REACH, extraction.end)]))[0]
        role = _by_position(link, extraction) or _by_words(before, after)
        previous = mentions[-1] if mentions and link.start - mentions[-1].link.end < _REACH else None
        listed = previous and _IN_A_LIST.fullmatch(unaccented(text[previous.link.end : link.start]))
        if listed and list_closed and "," in listed[0]:
            listed = None
        list_closed = bool(listed and "va" in listed[0].split())
        if previous and listed and previous.role != "desk" and role in ("named", "competent"):
            if previous.role != "named" and (role == "named" or "," not in listed[0] or previous.role == "consulted"):
                role = previous.role
            elif previous.role == "named" and "," not in listed[0]:  # "A hoặc B giải quyết"
                mentions[-1] = replace(previous, role=role)
        deeds = tuple(deed for deed, pattern in DEEDS.items() if pattern.search(f"{before[-40:]}@{after}"))
        mentions.append(Mention(link, role, _condition(link, text, before, after), deeds))
    return mentions


def is_desk(link: Link) -> bool:
    """Whether the name is that of a one-stop desk."""
    return any(body.id.startswith(_DESKS) for body in link.bodies)


def _by_position(link: Link, extraction: Extraction) -> Role | None:
    def within(*excerpts: Excerpt | None) -> bool:
        return any(each and each.start < link.end and link.start < each.end for each in excerpts)

    header, procedure = extraction.header, extraction.procedure
    if within(header.issuer, header.parent_body):
        return "issuer"
    if within(*header.addressees):
        return "addressee"
    if within(*header.recipients):
        return "copied"
    if procedure and within(*procedure.consulted_agencies):
        return "consulted"
    if any(citation.start <= link.start < citation.end for citation in extraction.citations):
        return "cited"
    return "desk" if is_desk(link) else None


def _by_words(before: str, after: str) -> Role:
    if _NEGATED.search(before) or after.startswith((" khong co tham quyen", " khong con", " khong giai quyet")):
        return "cited"
    if _ISSUED_EARLIER.search(f"{before}@{after}"):
        return "cited"
    first = next((role for role, pattern in _BEFORE if pattern.search(before)), None)
    then = next((role for role, pattern in _AFTER if pattern.match(after)), None)
    if first in (None, "receiving") or then in ("copied", "consulted"):
        return then or first or "named"
    return first or "named"


def _condition(link: Link, text: str, before: str, after: str) -> Excerpt | None:
    trailing = _CONDITION.match(after, len(after) - len(after.lstrip(" (")))
    found, offset = (trailing, link.end) if trailing else (_CONDITION.search(before), link.start - len(before))
    if found is None or _ROUTINE.search(found[0].split(" nop ")[0].split(" thi ")[0][:45]):
        return None
    length = len(re.split(r" (?:thi|nop|gui|hoac|va) ", found[0])[0].rstrip(" ."))
    start = offset + found.start()
    return Excerpt(text[start : start + length], start, start + length)
