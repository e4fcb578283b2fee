"""Provinces and communes, and the old places that went into them."""

from collections import defaultdict
from functools import cached_property

from msgspec import Struct

from nlp.directory.tables import items, rows
from nlp.text.spelling import fold


class Province(Struct, frozen=True):
    code: str
    kind: str  # "tỉnh" or "thành phố"
    name: str

    @property
    def label(self) -> str:
        return f"{self.kind} {self.name}"


class Commune(Struct, frozen=True):
    code: str
    kind: str  # "xã", "phường" or "đặc khu"
    name: str
    province: Province
    former_kind: str = ""  # "xã" for one that became a ward after July 2025

    @property
    def label(self) -> str:
        return f"{self.kind} {self.name}, {self.province.label}"


class OldProvince(Struct, frozen=True):
    """One of the 63 provinces before July 2025."""

    name: str
    successor: Province

    @property
    def absorbed(self) -> bool:
        return self.name != self.successor.name


class OldWard(Struct, frozen=True):
    """A ward before July 2025. An island district that had no wards has one with no name."""

    kind: str
    name: str
    district: str
    province: OldProvince
    successors: tuple[Commune, ...]


def place_key(name: str) -> str:
    """The same for "Cư M'gar" and "Cư Mgar", for "Quý" and "Quí", for "01" and "1"."""
    return joined_key(fold(name).split())


def joined_key(keys: list[str]) -> str:
    return "".join(keys).replace("y", "i").lstrip("0")


class Places:
    """The tables of communes and wards are large, so each is read when first needed."""

    def __init__(self) -> None:
        self.provinces: dict[str, Province] = {}
        self.old_provinces: dict[str, OldProvince] = {}  # by place key
        for row in rows("provinces"):
            province = self.provinces[row["code"]] = Province(row["code"], row["kind"], row["name"])
            for name in (province.name, *items(row["aliases"])):
                self.old_provinces[place_key(name)] = OldProvince(province.name, province)
            for absorbed in items(row["absorbed"]):
                spellings = absorbed.split("=")  # "Bắc Kạn=Bắc Cạn"
                self.old_provinces.update(dict.fromkeys(map(place_key, spellings), OldProvince(spellings[0], province)))

    @cached_property
    def communes(self) -> dict[str, Commune]:
        return {
            row["code"]: Commune(
                row["code"], row["kind"], row["name"], self.provinces[row["province"]], row["former_kind"]
            )
            for row in rows("communes")
        }

    @cached_property
    def communes_by_key(self) -> dict[str, list[Commune]]:
        index = defaultdict(list)
        for commune in self.communes.values():
            index[place_key(commune.name)].append(commune)
        return dict(index)

    @cached_property
    def old_wards(self) -> list[OldWard]:
        provinces = {province.name: province for province in self.old_provinces.values()}
        return [
            OldWard(
                row["kind"],
                row["name"],
                row["district"],
                provinces[row["province"]],
                tuple(self.communes[code] for code in items(row["communes"])),
            )
            for row in rows("old_wards")
        ]

    @cached_property
    def old_wards_by_key(self) -> dict[str, list[OldWard]]:
        index = defaultdict(list)
        for ward in self.old_wards:
            index[place_key(ward.name)].append(ward)
        return dict(index)

    @cached_property
    def old_wards_by_district(self) -> dict[str, list[OldWard]]:
        keys = {district: place_key(district) for district in {ward.district for ward in self.old_wards}}
        index = defaultdict(list)
        for ward in self.old_wards:
            index[keys[ward.district]].append(ward)
        return dict(index)
