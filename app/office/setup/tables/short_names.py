"""The ways in which an office shortens its units' names: "P.KT", "CA xã", "Văn phòng UBND"."""

import re
from collections.abc import Iterable

from nlp.directory.bodies import Agency
from nlp.text.spelling import fold
from routing_rules.office.settings import Destination

_KINDS = ("so", "phong")  # a name may be written without these
_PLACE = re.compile(r" (tinh|thanh pho) .*$|(?<! van hoa) (xa|phuong|dac khu)$")  # folded
_SECRETARIAT = re.compile(r"van phong( (hoi dong nhan dan|hdnd|uy ban nhan dan|ubnd)\b.*| so)?")  # folded


class ShortNames:
    def __init__(self, office: Agency | None, units: Iterable[Destination]) -> None:
        self._names = {unit.id: _names_of(unit) for unit in units}
        place = _place_of(office)
        self._patterns = {
            unit: re.compile(f"(?:{'|'.join(map(_shortened, names))}){place}") for unit, names in self._names.items()
        }

    def unit(self, name: str) -> str | None:
        """Returns the id of the one unit whose name or alias is this, or can be cut to this."""
        key = fold(name)
        found = [unit for unit, names in self._names.items() if key in names]
        found = found or [unit for unit, pattern in self._patterns.items() if pattern.fullmatch(key.replace(" ", ""))]
        return found[0] if key and len(found) == 1 else None


def _names_of(unit: Destination) -> set[str]:
    """Folded, with and without the office's place."""
    names = {fold(name) for name in (unit.name, *unit.aliases)}
    names |= {_PLACE.sub("", name) for name in names}
    if _SECRETARIAT.fullmatch(name := fold(unit.name)):
        names.add("van phong")
        if re.search("uy ban nhan dan|ubnd", name):
            names |= {"van phong uy ban", "van phong uy ban nhan dan"}
    return names - {""}


def _place_of(office: Agency | None) -> str:
    """A pattern for what may follow a name. At a commune, "Công an tỉnh" is another body."""
    if office and office.commune:
        return f"(?:(?:xa|phuong|dackhu)(?:{fold(office.commune.name).replace(' ', '')})?)?"
    return "(?:tinh)?"


def _shortened(name: str) -> str:
    """A pattern for a folded name without its spaces, in which any word may be cut to its first letter."""
    words = name.split()
    parts = []
    for place, word in enumerate(words):
        may_be_left_out = word == "va" or (place == 0 and word in _KINDS and len(words) > 2)
        parts.append(f"(?:{re.escape(word)}|{re.escape(word[0])})" + ("?" if may_be_left_out else ""))
    return "".join(parts)
