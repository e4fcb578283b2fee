"""The level and place that follow a body's name: "cấp xã", "xã Quế Long, huyện Quế Sơn, tỉnh Quảng Nam"."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from nlp.directory.bodies import Level
from nlp.directory.places import Commune, OldProvince, OldWard, Places, Province, joined_key, place_key
from nlp.directory.words import Words, spelling

_KINDS: dict[str, tuple[str, Level]] = {
    "thi tran": ("thị trấn", "commune"),
    "tt": ("thị trấn", "commune"),
    "dac khu": ("đặc khu", "commune"),
    "phuong": ("phường", "commune"),
    "p": ("phường", "commune"),
    "xa": ("xã", "commune"),
    "thi xa": ("thị xã", "district"),
    "tx": ("thị xã", "district"),
    "huyen": ("huyện", "district"),
    "h": ("huyện", "district"),
    "quan": ("quận", "district"),
    "q": ("quận", "district"),
    "thanh pho": ("thành phố", "province"),
    "tp": ("thành phố", "province"),
    "tinh": ("tỉnh", "province"),
}
_NOT_KINDS = (
    "xa hoi",
    "quan ly",
    "quan su",
    "quan doi",
    "quan khu",
    "quan tam",
    "phuong an",
    "phuong tien",
    "tinh hinh",
)
_AFTER_A_PLACE = ("ve", "v v", "ban hanh", "quy dinh", "phe duyet", "cong bo", "huong dan", "sua doi", "ngay")
_WITHIN_NAME = ("", "\n", "-", "–", "'", "’")
_BETWEEN_PARTS = ("", ",", "-", "–", "(", "\n", ",\n")
_AROUND = 300  # characters
_LONGEST_NAME = 6  # words


class Address(Struct, frozen=True):
    """What was written, in today's places."""

    level: Level | None = None
    province: Province | None = None
    communes: tuple[Commune, ...] = ()  # all that fit, the likeliest first
    former: str | None = None  # the old place, as written, that these replace
    unknown: str | None = None  # a place name that fits nothing

    @property
    def is_known(self) -> bool:
        """Whether it names a place, and the tables have all that it names."""
        return bool(self.province or self.communes) and not self.unknown


NOWHERE = Address()
_Fit = Callable[[Commune | OldWard], bool]


class _Part(Struct, frozen=True):
    kind: str
    level: Level
    name: str  # empty in "UBND xã"
    end: int


def read_address(words: Words, at: int, places: Places, *, provincial: bool = False) -> tuple[Address, int]:
    """The address that starts at a word, and the position after it.

    After the name of a `provincial` body, "thành phố Bắc Giang" can only mean the province.
    """
    reader = _Reader(words, places)
    start = words.skip(at, "cap", "cac", "tai", "cua")
    first = reader.part(start, generic=words.key(at) in ("cap", "cac")) if words.gap(at) in _BETWEEN_PARTS else None
    if first is None or (not first.name and words.gap(at) not in ("", "\n")):
        return reader.bare_place(at)
    parts = [first]
    end = first.end if first.name else reader.skip_kinds(first.end)
    while words.gap(end) in _BETWEEN_PARTS and len(parts) < 3:
        part = reader.part(words.skip(end, "thuoc")) or reader.bare_part(end, parts[-1])
        if part is None or not part.name or not _holds(part, parts[-1]):
            break
        parts.append(part)
        end = part.end
    return _resolve(parts, places, provincial), end


def _holds(outer: _Part, inner: _Part) -> bool:
    if inner.level == "province":  # "thành phố Hà Tiên, tỉnh Kiên Giang", "tỉnh - tỉnh Gia Lai"
        return outer.level == "province" and (not inner.name or (inner.kind, outer.kind) == ("thành phố", "tỉnh"))
    return outer.level != "commune" and outer.level != inner.level


class _Reader:
    def __init__(self, words: Words, places: Places) -> None:
        self.words = words
        self.places = places

    def kind(self, at: int) -> tuple[str, Level, int] | None:
        for key, (kind, level) in _KINDS.items():
            if (end := self.words.skip(at, key)) > at:
                return kind, level, end
        return None

    def skip_kinds(self, at: int) -> int:
        """Past the rest of "xã, phường, thị trấn" or "tỉnh và thành phố trực thuộc Trung ương"."""
        words = self.words
        while words.gap(at) in ("", ",", "/") and (part := self.part(words.skip(at, "va"))) and not part.name:
            at = part.end
        return words.skip(at, "truc thuoc trung uong", "truc thuoc tw", "thuoc tinh")

    def part(self, at: int, *, generic: bool = False) -> _Part | None:
        """After a `generic` "cấp xã", a capital starts the next item or sentence rather than an unknown name."""
        words = self.words
        if words.key(at).startswith("tp") and words.key(at) in self.places.old_provinces:  # TPHCM
            return _Part("thành phố", "province", words.written(at), at + 1)
        if (found := self.kind(at)) is None:
            return None
        kind, level, start = found
        initials = len(words.key(at)) == 1 or words.key(at) == "tt"
        adjoins = words.gap(start) == "" or (words.gap(start) == "." and (initials or words.key(at) in ("tp", "tx")))
        end = self.known_name(start, level, kind) if adjoins else start
        written = words.written(at, start)
        other_word = not written.isascii() and written.lower().split() != kind.split()  # "thuế tính", "UBND quản lý"
        if generic and level != "province" and end == start + 1:  # "cấp xã Chủ trì" is not phường Chũ
            end = start
        if end == start and (initials or other_word or words.skip(at, *_NOT_KINDS) > at):
            return None
        may_run_on = kind != "tỉnh" or end == start  # "thành phố Điện Biên Phủ" is no province
        if adjoins and may_run_on and not generic and not words.written(start).isupper():
            end = max(end, self.capitalised_name(start, end))
        if (
            kind == "thành phố"
            and end > start
            and place_key(words.written(start, end)) not in self.places.old_provinces
        ):
            level = "district"
        return _Part(kind, level, words.written(start, end) if end > start else "", end)

    def bare_part(self, at: int, inner: _Part) -> _Part | None:
        """A larger place without its kind, as in "phường Cự Khối, Long Biên, Hà Nội"."""
        if not inner.name or self.words.gap(at) not in (",", "-", "–") or not self.words.capitalised(at):
            return None
        if (end := self.longest(at, self.places.old_provinces.__contains__)) > at:
            return _Part("", "province", self.words.written(at, end), end)
        if inner.level == "commune" and (end := self.known_name(at, "district", "")) > at:
            return _Part("", "district", self.words.written(at, end), end)
        return None

    def bare_place(self, at: int) -> tuple[Address, int]:
        """As in "Sở Tư pháp Thanh Hóa"."""
        words = self.words
        end = self.longest(at, self.places.old_provinces.__contains__)
        if end == at or words.gap(at) not in ("", "-", "–") or not self.may_be_name(at):
            return NOWHERE, at
        return _resolve([_Part("", "province", words.written(at, end), end)], self.places, True), end

    def known_name(self, at: int, level: Level, kind: str) -> int:
        places = self.places
        if level == "commune":
            if not self.may_be_name(at):
                return at
            end = self.longest(at, places.communes_by_key.__contains__)
            if end == at or self.words.gap(end) in _WITHIN_NAME:
                end = max(end, self.longest(at, places.old_wards_by_key.__contains__))
        else:
            end = self.longest(at, places.old_provinces.__contains__) if level == "province" else at
            if end == at and kind != "tỉnh" and self.may_be_name(at):
                end = self.longest(at, places.old_wards_by_district.__contains__)
        # One word alone is too often something else, unless it is written as a name.
        lone = end == at + 1 and self.words.written(at).islower() and level != "province"
        return at if lone else end

    def may_be_name(self, at: int) -> bool:
        """Lower-case words are running text ("xã chủ trì"), unless all around was typed without capitals."""
        words = self.words
        if words.capitalised(at) or words.key(at).isdigit():
            return True
        if at >= len(words):
            return False
        around = words.text[max(words.starts[at] - _AROUND, 0) : words.starts[at] + _AROUND]
        return around[1:].islower()

    def longest(self, at: int, known: Callable[[str], bool]) -> int:
        end = at
        for last in range(at, min(at + _LONGEST_NAME, len(self.words))):
            if last > at and self.words.gap(last) not in _WITHIN_NAME:
                break
            if (key := joined_key(self.words.keys[at : last + 1])) and known(key):
                end = last + 1
        return end

    def capitalised_name(self, start: int, end: int) -> int:
        """The end of a name that runs on past what is known, so that "xã Tân Hòa Lạ" is not taken for Tân Hòa."""
        words = self.words
        if end > start and self.longest(end, self.places.old_provinces.__contains__) > end:
            return end
        while words.written(end).istitle() and (end == start or not words.gap(end)) and end - start < _LONGEST_NAME:
            if self.kind(end) or words.skip(end, *_AFTER_A_PLACE) > end:
                break
            end += 1
        return end


def _resolve(parts: list[_Part], places: Places, provincial: bool) -> Address:
    first, last = parts[0], parts[-1]
    old = places.old_provinces.get(place_key(last.name)) if last.level == "province" else None
    province = old.successor if old else None
    if last.level == "province" and last.name and old is None:
        return Address(first.level, unknown=f"{last.kind} {last.name}")
    level = first.level
    # Only a centrally run city is a province: "thành phố Thanh Hóa" was a district.
    town = first.kind == "thành phố" and bool(first.name) and not provincial
    if town and (len(parts) > 1 or (old and (old.absorbed or old.successor.kind == "tỉnh"))):
        level = "district"
    if level == "province" or not first.name:
        return Address(level, province, former=f"tỉnh {old.name}" if old and old.absorbed else None)
    written = f"{first.kind} {first.name}"
    if level == "district":
        wards = _in_province(places.old_wards_by_district.get(place_key(first.name), []), old)
        return _address(level, _successors(wards), province, written, former=True)
    district = parts[1] if len(parts) == 3 or (len(parts) == 2 and last.level == "district") else None
    return _commune_address(first, district, old, places)


def _commune_address(part: _Part, district: _Part | None, old: OldProvince | None, places: Places) -> Address:
    key, written = place_key(part.name), f"{part.kind} {part.name}"
    province = old.successor if old else None
    current = [commune for commune in places.communes_by_key.get(key, []) if province in (None, commune.province)]
    exact = [commune for commune in current if _is_spelt(commune, part) and _is_of_kind(commune, part)]
    if old and not old.absorbed and not district and exact:
        return _address("commune", exact, province, written, former=False)
    wards = _in_province(places.old_wards_by_key.get(key, []), old)
    if district:
        wards = [ward for ward in wards if place_key(ward.district) == place_key(district.name)]
        # People go on adding the old district to a new commune's name.
        inside = set(_successors(places.old_wards_by_district.get(place_key(district.name), [])))
        current = [] if wards else [commune for commune in current if commune in inside]
    elif old and old.absorbed and wards:
        current = []
    # Wrong accents are forgiven only where a larger place confirms the name.
    for fit in _fits(part, confirmed=bool(old or district)):
        named = list(filter(fit, current))
        found = [*named, *_successors(filter(fit, wards))]
        if found:
            return _address("commune", found, province, written, former=not named)
    return Address("commune", province, unknown=written)


def _fits(part: _Part, *, confirmed: bool) -> list[_Fit]:
    """Tests of whether a place is the one that was written, the strictest first."""
    by_spelling: list[_Fit] = [
        lambda place: _is_spelt(place, part) and _is_of_kind(place, part),
        lambda place: _is_spelt(place, part),
    ]
    whatever_the_accents: list[_Fit] = [lambda place: _is_of_kind(place, part), lambda place: True]
    if f"{part.kind} {part.name}".isascii():
        return whatever_the_accents
    return by_spelling + whatever_the_accents if confirmed else by_spelling


def _is_of_kind(place: Commune | OldWard, part: _Part) -> bool:
    return part.kind == place.kind or (isinstance(place, Commune) and part.kind == place.former_kind)


def _is_spelt(place: Commune | OldWard, part: _Part) -> bool:
    return [*map(spelling, place.name.split())] == [*map(spelling, part.name.split())]


def _in_province(wards: list[OldWard], old: OldProvince | None) -> list[OldWard]:
    """The wards of the old province of that name, or failing that of all that merged with it."""
    if old is None:
        return wards
    own = [ward for ward in wards if ward.province == old]
    return own or [ward for ward in wards if ward.province.successor == old.successor]


def _successors(wards: Iterable[OldWard]) -> list[Commune]:
    return [commune for ward in wards for commune in ward.successors]


def _address(
    level: Level, communes: list[Commune], province: Province | None, written: str, *, former: bool
) -> Address:
    if not communes:
        return Address(level, province, unknown=written)
    provinces = {commune.province for commune in communes}
    only = provinces.pop() if len(provinces) == 1 else None
    return Address(level, only, tuple(dict.fromkeys(communes)), written if former else None)
