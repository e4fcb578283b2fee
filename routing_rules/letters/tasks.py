"""Which of a document's tasks fall to this office."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from nlp.extraction import Excerpt, Task
from nlp.facts.tasks.parties.kinds import is_open_group
from nlp.text.patterns import lowered, spelt
from nlp.text.spelling import fold
from routing_rules.letters.audience import Audience

Who = Literal["us", "readers", "others"]

_SHORT_NAME = spelt(r"\((?:sau đây |dưới đây )?(?:được )?(?:gọi|viết)(?: tắt| chung)?(?: là)?:? “?([^()\n”]{2,80})”?\)")
_TITLES = spelt(r"^(?:(?:thủ trưởng|lãnh đạo|người đứng đầu|giám đốc|các) )+")
_A_PLACE = spelt(r"(?:xã|phường|đặc khu|tỉnh|thành phố) ")  # "Xã Bảo Thắng", for its committee
_UNSPECIFIED = spelt(r"\bliên quan\b")
_LONGEST_DEFINITION = 600  # characters


@dataclass(frozen=True, slots=True)
class Claim:
    """A task, and on what ground it may be ours. `readers` are whoever the document is addressed to."""

    number: int
    task: Task
    role: Literal["lead", "supporting"]
    who: Who
    words: Excerpt | None  # that name us


class Claims:
    def __init__(self, audience: Audience) -> None:
        self._audience, self._letter = audience, audience.letter
        self._known: dict[tuple[Excerpt, ...], tuple[Who, Excerpt | None]] = {}

    def __iter__(self) -> Iterator[Claim]:
        """Yields the tasks that name this office, or that are for the document's readers."""
        for number, task in enumerate(self._letter.extraction.tasks):
            who, words = ("readers", None) if task.for_readers or not task.lead else self._who(task.lead)
            if who != "others":
                yield Claim(number, task, "lead", who, words)
                continue
            # "Phối hợp với các sở, ngành liên quan" is said of every task, and asks nothing of anyone.
            helpers = tuple(each for each in task.supporting if not _UNSPECIFIED.search(lowered(each.text)))
            who, words = self._who(helpers) if helpers else ("others", None)
            if who == "us":
                yield Claim(number, task, "supporting", who, words)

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
            if _A_PLACE.match(lowered(party.text)) and self._audience.has_our_place(party.start, party.end):
                return "us", party
            if meant := self._short_names.get(_key(party.text)):
                if self._audience.us_in(*meant):
                    return "us", party
            elif is_open_group(party.text):
                who = "readers"
        return who, None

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
        return names


def _key(name: str) -> str:
    return fold(_TITLES.sub("", lowered(name)))
