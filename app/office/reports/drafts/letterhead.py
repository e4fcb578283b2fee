"""How an office writes its own name, number and signature on a letter, by Nghị định 30/2020/NĐ-CP."""

import re
from dataclasses import dataclass

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory

BLANK = "…………"
_COUNCILS = {"Ủy ban nhân dân": "UBND", "Hội đồng nhân dân": "HĐND"}  # which sign in the name of all their members
_SIGNERS = {  # by how the body's name begins
    "Bộ ": "BỘ TRƯỞNG",
    "Sở ": "GIÁM ĐỐC",
    "Trung tâm ": "GIÁM ĐỐC",
    "Cục ": "CỤC TRƯỞNG",
    "Chi cục ": "CHI CỤC TRƯỞNG",
    "Phòng ": "TRƯỞNG PHÒNG",
    "Thanh tra cấp ": "CHÁNH THANH TRA",
    "Văn phòng Ủy ban nhân dân": "CHÁNH VĂN PHÒNG",
    "Văn phòng Hội đồng nhân dân": "CHÁNH VĂN PHÒNG",
}
_KIND_OF_UNIT = re.compile(r"^(?:Phòng|Vụ) ")


@dataclass(frozen=True, slots=True)
class Letterhead:
    """What is not known is BLANK, to be typed in."""

    name: str = BLANK  # in running text
    parent: str | None = None  # the line above the name
    lines: tuple[str, ...] = ("TÊN CƠ QUAN",)
    code: str = BLANK  # in the numbers of its letters: "UBND", "SYT"
    place: str = BLANK
    signer: tuple[str, ...] = ("THỦ TRƯỞNG CƠ QUAN",)


def letterhead_of(office: Agency | None, directory: Directory) -> Letterhead:
    """Returns the office's letterhead, or one with blanks where no office is chosen."""
    if office is None:
        return Letterhead()
    body, seat = office.body, office.commune or office.province
    short = office.local_name or body.stem or body.name
    where = f"{seat.kind} {seat.name}" if seat else ""
    place = seat.name if seat else BLANK
    if seat and seat.name == "Hồ Chí Minh":  # a place that bears a person's name keeps its kind
        place = "Thành phố Hồ Chí Minh"
    if short in _COUNCILS:
        signer = f"TM. {short.upper()}", "CHỦ TỊCH"
        return Letterhead(f"{short} {where}", None, (short.upper(), where.upper()), _COUNCILS[short], place, signer)
    name = f"{short} {where}".strip() if body.stem else short
    title = next((title for start, title in _SIGNERS.items() if body.name.startswith(start)), "THỦ TRƯỞNG CƠ QUAN")
    code = body.codes[0] if body.codes else initials(short)
    return Letterhead(name, _parent(office, directory), (name.upper(),), code, place, (title,))


def initials(name: str) -> str:
    """Returns a name as it stands in a number: "SYT" for Sở Y tế, "VHXH" for Phòng Văn hóa - Xã hội."""
    if name.startswith("Văn phòng"):
        return "VP"
    words = re.findall(r"\w+", _KIND_OF_UNIT.sub("", name))
    return "".join(word if word.isupper() else word[0] for word in words if word != "và").upper()


def _parent(office: Agency, directory: Directory) -> str | None:
    if office.body.parent is None:
        return None
    above = directory.bodies[office.body.parent]
    seat = {"commune": office.commune, "province": office.province}.get(above.level)
    name = above.stem or above.name
    if seat and above.stem:
        name = f"{_COUNCILS.get(name, name)} {seat.kind} {seat.name}"
    return name.upper()
