"""Finds the unit that a new name may be another name for: "Chi cục Kiểm lâm" for "Phòng Lâm nghiệp và Kiểm lâm"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from nlp.text.spelling import fold
from routing_rules.office.settings import Destination

_KIND = re.compile(r"^(phong|chi cuc|trung tam|ban|bo phan|to|doi|so) ")  # folded
_COMMON = re.compile(r"\b(va|quan ly|nghiep vu)\b| (tinh|thanh pho) .*")
_ALIKE = 0.5  # the share of the shorter name's word pairs that the other must have


@dataclass(frozen=True, slots=True)
class Namesake:
    written: str
    unit: Destination
    is_same: bool  # but for abbreviations, its place, or a word such as "Phòng"


def has_same_words(name: str, unit: Destination) -> bool:
    return _word_pairs(name) == _word_pairs(unit.name)


def nearest(name: str, units: Iterable[Destination]) -> Destination | None:
    """Returns the unit whose name has the most of this one's words, if it has enough of them."""
    own = _word_pairs(name)
    best, most = None, (_ALIKE, 0.0)
    for unit in units:
        other = _word_pairs(unit.name)
        shared = len(own & other)
        if not shared:
            continue
        likeness = (shared / min(len(own), len(other)), shared / len(own | other))
        if likeness > most:
            best, most = unit, likeness
    return best


def _word_pairs(name: str) -> set[tuple[str, str]]:
    return set(pairwise(_COMMON.sub("", _KIND.sub("", fold(name))).split()))
