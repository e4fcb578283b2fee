"""Which of a document's tasks fall to this office."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from nlp.directory.bodies import Body
from nlp.extraction import Excerpt, Task
from nlp.facts.tasks.parties.kinds import is_a_group, is_open_group
from nlp.text.patterns import lowered, spelt
from nlp.text.spelling import fold
from routing_rules.letters.audience import Audience

Who = Literal["us", "readers", "others"]

_SHORT_NAME = spelt(r"\((?:sau đây |dưới đây )?(?:được )?(?:gọi|viết)(?: tắt| chung)?(?: là)?:? “?([^()\n”]{2,80})”?\)")
_TITLES = spelt(r"^(?:(?:thủ trưởng|lãnh đạo|người đứng đầu|giám đốc|các) )+")
_PLACES = spelt(  # "Xã Bảo Thắng", for its committee; "UBND xã Gia Phú và Bảo Thắng"
    r"(?:(?:chủ tịch )?(?:ubnd|ủy ban nhân dân) )?(?:(?P<commune>xã|phường|đặc khu)|tỉnh|thành phố) "
)
_LOCALITIES = spelt(r"(?:các |từng |mỗi )?địa phương(?: (?:có )?liên quan)?$")
_STANDING_BODY = spelt(r"(?: là| [-–]|,| \((?:là)?) ?(cơ quan thường trực)")  # Sở Y tế[ (cơ quan thường trực] …
_SENT_TO = spelt(r"\b(?:gửi|nộp|báo cáo)(?: [^;.()]{0,60}?\bvề| về)? (?=sở )")  # [gửi báo cáo về ]Sở Y tế
_ONLY_SOME = spelt(
    r"(?:\w+ ){0,4}(?:các (?:cơ quan|đơn vị)(?:, đơn vị)? được (?:giao|phân công)|của (?:hai|ba|0?[23]) (?:sở|đơn vị)) "
)
_UNSPECIFIED = spelt(r"\bliên quan\b")
_LONGEST_DEFINITION = 600  # characters
_LONGEST_NAME = 80


class Claim(Struct, frozen=True):
    """A task, and on what ground it may be ours. `readers` are whoever the document is addressed to."""

    number: int
    task: Task
    role: Literal["lead", "supporting"]
    who: Who
    words: Excerpt | None  # that name us
    in_doubt: bool = False  # we may not be meant: the group sends its work to us, or is only some of the readers


class Claims:
    def __init__(self, audience: Audience) -> None:
        self._audience, self._letter = audience, audience.letter
        self._known: dict[tuple[Excerpt, ...], tuple[Who, Excerpt | None]] = {}

    def __iter__(self) -> Iterator[Claim]:
        """Yields the tasks that name this office, or that are for the document's readers."""
        for number, task in enumerate(self._letter.extraction.tasks):
            who, words = ("readers", None) if task.for_readers or not task.lead else self._who(task.lead)
            if who != "others":
                only_some = who == "readers" and _ONLY_SOME.match(self._letter.low, task.start) is not None
                yield Claim(number, task, "lead", who, words, only_some or self._is_sent_to_us(task))
                continue
            # "Phối hợp với các sở, ngành liên quan" is said of every task, and asks nothing of anyone.
            helpers = tuple(each for each in task.supporting if not _UNSPECIFIED.search(lowered(each.text)))
            who, words = self._who(helpers) if helpers else ("others", None)
            if who == "us":
                yield Claim(number, task, "supporting", who, words)

    def _our_department(self) -> Body | None:
        """This office, if it is a department and the letter is not another province's."""
        office = self._audience.office
        if office is None or office.body.parent != "ubnd-tinh" or self._audience.from_elsewhere:
            return None
        return office.body

    def _is_sent_to_us(self, task: Task) -> bool:
        department, letter = self._our_department(), self._letter
        if department is None or not task.due or not all(is_a_group(party.text) for party in task.lead):
            return False
        sent = _SENT_TO.finditer(letter.low, task.work.start, task.work.end)
        receivers = (link for each in sent for link in letter.links_in(each.end(), each.end() + 1))
        return any(department in link.bodies for link in receivers)

    def _who(self, parties: tuple[Excerpt, ...]) -> tuple[Who, Excerpt | None]:
        if parties not in self._known:
            self._known[parties] = self._look_for_us(parties)
        return self._known[parties]

    def _look_for_us(self, parties: tuple[Excerpt, ...]) -> tuple[Who, Excerpt | None]:
        start, end = min(party.start for party in parties), max(party.end for party in parties)
        if us := self._audience.us_in(start, end):
            return "us", us
        who: Who = "others"
        for party in parties:
            if self._is_our_place(party) or self._is_our_name(party):
                return "us", party
            if meant := self._short_names.get(_key(party.text)):
                if self._audience.us_in(*meant):
                    return "us", party
            elif is_open_group(party.text) and not self._is_for_localities(party):
                who = "readers"
        return who, None

    def _is_our_place(self, party: Excerpt) -> bool:
        office, places = self._audience.office, _PLACES.match(lowered(party.text))
        if office is None or places is None or bool(places["commune"]) != bool(office.commune):
            return False
        is_a_namesake = office.commune is not None and self._audience.from_elsewhere
        return not is_a_namesake and self._audience.has_our_place(party.start, party.end)

    def _is_our_name(self, party: Excerpt) -> bool:
        """Whether it is a department's field ("Ngành Giáo dục"), or its name with a speck from OCR ("Sở. Y tế")."""
        department = self._our_department()
        if department is None:
            return False
        is_specked = "." in party.text and fold(party.text) == fold(department.name)
        return is_specked or is_the_sector_of(party.text, department)

    def _is_for_localities(self, party: Excerpt) -> bool:
        """A department that reads "các địa phương" is not one of them."""
        office = self._audience.office
        if office is None or self._letter.header.addressees:
            return False
        return office.body.parent == "ubnd-tinh" and _LOCALITIES.match(lowered(party.text)) is not None

    @cached_property
    def _short_names(self) -> dict[str, tuple[int, int]]:
        """The stretch that each of the letter's own short names stands for: "… (sau đây gọi là các đơn vị)"."""
        letter = self._letter
        names: dict[str, tuple[int, int]] = {}
        for found in _SHORT_NAME.finditer(letter.low, letter.start, letter.end):
            line = letter.text.rfind("\n", max(found.start() - _LONGEST_DEFINITION, 0), found.start()) + 1
            start = max(line, found.start() - _LONGEST_DEFINITION)
            addressees = letter.header.addressees
            if addressees and addressees[0].start <= found.start() <= addressees[-1].end:
                start = addressees[0].start
            elif letter.text[found.start(1)].isupper() and not found[1].startswith("các"):  # of one body
                start = max([start, *(link.start for link in letter.links_in(start, found.start())[-1:])])
            names.setdefault(_key(found[1]), (start, found.start()))
        for found in _STANDING_BODY.finditer(letter.low, letter.start, letter.end):
            for link in letter.links_in(max(found.start() - _LONGEST_NAME, letter.start), found.start()):
                if link.end == found.start():
                    names.setdefault(_key(found[1]), (link.start, link.end))
        return names


def _key(name: str) -> str:
    """Returns a name without its title. Whichever committee a standing body serves, it has one key."""
    key = fold(_TITLES.sub("", lowered(name)))
    return "co quan thuong truc" if key.startswith("co quan thuong truc") else key


def is_the_sector_of(name: str, department: Body) -> bool:
    """As "Ngành Giáo dục" is of Sở Giáo dục và Đào tạo."""
    words = fold(name)
    field = words.removeprefix("nganh ").removesuffix(" tinh").removesuffix(" thanh pho")
    return words.startswith("nganh ") and f"{fold(department.name)} ".startswith(f"so {field} ")
