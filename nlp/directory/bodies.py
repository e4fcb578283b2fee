"""A kind of body, and that body in one place."""

from datetime import date
from typing import Literal, cast

from msgspec import Struct

from nlp.directory.places import Commune, Province
from nlp.directory.tables import items, rows

# "other" is for those that the portal lists as competent but that are no single office: a school, a notary.
Level = Literal["central", "regional", "province", "district", "commune", "other"]


class Body(Struct, frozen=True):
    """A kind of body, past or present, without its place: "Sở Tài chính", "Ủy ban nhân dân cấp xã"."""

    id: str
    name: str
    level: Level
    parent: str | None = None
    stem: str | None = None  # the name where it needs a level or a place after it: "Ủy ban nhân dân"
    aliases: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()  # as in the numbers of its documents: "BTC"
    fields: tuple[str, ...] = ()  # as in "cơ quan chuyên môn về y tế"
    branches: bool = False  # whether a branch's number or seat may follow the name
    since: date | None = None
    until: date | None = None  # the first day without it

    @property
    def abolished(self) -> bool:
        return self.until is not None


class Agency(Struct, frozen=True):
    """A body, in its place as far as that is known."""

    body: Body
    province: Province | None = None
    commune: Commune | None = None
    local_name: str | None = None  # where it is not the body's: "Sở Văn hóa và Thể thao", "Thuế cơ sở 3"

    @property
    def id(self) -> str:
        """Stable between releases: "so-y-te", "so-y-te@15" in a province, "ubnd-xa@02905" in a commune."""
        place = self.commune or self.province
        return f"{self.body.id}@{place.code}" if place else self.body.id

    @property
    def name(self) -> str:
        short = self.local_name or self.body.stem or self.body.name
        if self.commune:
            return f"{short} {self.commune.label}"
        if not self.province:
            return self.local_name or self.body.name
        if short.startswith(("Tỉnh ", "Thành ")):  # the kind of place is said already: "Tỉnh ủy Lào Cai"
            return f"{short} {self.province.name}"
        if self.body.level == "province":
            return f"{short} {self.province.label}"
        return f"{self.local_name or self.body.name}, {self.province.label}"


def read_bodies() -> dict[str, Body]:
    return {
        row["id"]: Body(
            id=row["id"],
            name=row["name"],
            level=cast(Level, row["level"]),
            parent=row["parent"] or None,
            stem=row["stem"] or None,
            aliases=items(row["aliases"]),
            codes=items(row["codes"]),
            fields=items(row["fields"]),
            branches=bool(row["branches"]),
            since=date.fromisoformat(row["since"]) if row["since"] else None,
            until=date.fromisoformat(row["until"]) if row["until"] else None,
        )
        for row in rows("bodies")
    }
