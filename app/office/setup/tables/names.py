"""Between the names that an admin types and the ids that routing uses."""

from collections.abc import Iterable
from functools import cache, lru_cache

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.directory.words import phrase_spelling
from nlp.messages import UserError, say
from nlp.text.spelling import fold
from routing_rules.context import Context
from routing_rules.office.settings import Destination

_folded = lru_cache(maxsize=8192)(fold)  # an import compares each of its rows with every destination


class Names:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._names = {each.id: each.name for each in context.destinations}

    def name(self, destination: str) -> str:
        agency = self._context.directory.agency(destination)
        return self._names.get(destination) or (agency.name if agency else destination)

    def offered(self) -> list[str]:
        return [each.name for each in self._context.destinations if each.active]

    def id(self, name: str) -> str:
        """Of a listed destination, or of any body of today."""
        if name in self._names:
            return name
        rows = self._context.destinations
        found = called(name, rows) or [each for each in rows if fold(name) in map(fold, each.aliases)]
        found = [each for each in found if each.active] or found
        if len(found) > 1:
            names = "; ".join(each.name for each in found)
            raise UserError(say("“{name}” ứng với nhiều nơi nhận: {names}.", name=name, names=names))
        match = found[0] if found else self.agency(name)
        if match:
            return match.id
        raise UserError(say("Chưa có nơi nhận “{name}”. Hãy sửa lại tên, hoặc thêm nơi nhận này trước.", name=name))

    def agency(self, name: str) -> Agency | None:
        """The body that the whole name means, and never one that is only like it. An abolished one is refused."""
        directory = self._context.directory
        links = directory.listed(name)
        if len(links) != 1:
            return None
        [link] = links
        if not link.body or link.mended or fold(link.text) != fold(name):
            return None
        today = directory.today(link, home=self._context.office)
        if link.body.abolished:
            heirs = "; ".join(each.name for each in today.agencies)
            raise UserError(say("{name} không còn. Nhiệm vụ nay thuộc: {heirs}.", name=name, heirs=heirs))
        return today.settled


def called(name: str, destinations: Iterable[Destination]) -> list[Destination]:
    """Accents count where they were typed: Tân Thành is not Tân Thạnh."""
    alike = [each for each in destinations if _folded(each.name) == _folded(name)]
    return [each for each in alike if name.isascii() or name_key(each.name) == name_key(name)]


def name_key(name: str) -> tuple[str, ...]:
    """The same in any case, punctuation and placing of tones."""
    return tuple(phrase_spelling(name).split()) or (name,)


@cache
def offices() -> list[str]:
    """Each body that an office can be. People's Committees come first, as most offices are one."""
    directory = Directory.bundled()
    places, agencies = directory.places, []
    for body in sorted(directory.current_bodies(), key=lambda body: not body.id.startswith("ubnd-")):
        if body.level == "province":
            placed = [directory.placed(body, province) for province in places.provinces.values()]
            link = directory.link(placed[0].name)
            agencies += placed if link and link.address.province else []  # a name such as "A, B" takes no place
        elif body.id == "ubnd-xa":
            agencies += [directory.placed(body, commune.province, commune) for commune in places.communes.values()]
        elif body.level == "central":
            agencies.append(Agency(body))
    return [agency.name for agency in agencies if not directory.stand_in(agency)]


class Search:
    """Finds texts by the beginnings of their words, with or without accents. A whole phrase ranks first."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._keys = [f" {fold(text)} ".replace(" uy ban nhan dan ", " ubnd uy ban nhan dan ") for text in texts]

    def places(self, typed: str) -> list[int]:
        words = fold(typed).split()
        found = [place for place, key in enumerate(self._keys) if all(f" {word}" in key for word in words)]
        pairs = [f" {' '.join(words[at : at + 2])}{end}" for at in range(len(words)) for end in ("", " ")]
        opening = f" {' '.join(words)}"
        found.sort(key=lambda place: not self._keys[place].startswith(opening))
        return sorted(found, key=lambda place: -sum(pair in self._keys[place] for pair in pairs))
