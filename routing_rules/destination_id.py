"""The parts of a destination's id, which is stored and printed as one string."""

from typing import Self

from msgspec import Struct

from nlp.records import replace
from nlp.text.spelling import fold


class DestinationId(Struct, frozen=True):
    """A body, perhaps in a place, and perhaps a unit inside it.

        so-y-te                        a kind of body, wherever it stands
        so-y-te@15                     that body in one province or commune
        so-y-te@15/phong-nghiep-vu-y   a unit of it that the directory lacks

    The id of a destination that an admin added, or of a name that nobody knows, has only a `body`.
    """

    body: str
    place: str = ""  # the code of a province or a commune
    unit: str = ""

    @classmethod
    def parse(cls, written: str) -> Self:
        """The inverse of `str`."""
        agency, _, unit = written.partition("/")
        body, _, place = agency.partition("@")
        return cls(body, place, unit)

    @classmethod
    def unknown(cls, name: str) -> Self:
        """The id for a name that is neither in the directory nor among the office's destinations."""
        return cls(f"unknown:{_slug(name)}")

    def __str__(self) -> str:
        agency = f"{self.body}@{self.place}" if self.place else self.body
        return f"{agency}/{self.unit}" if self.unit else agency

    @property
    def anywhere(self) -> Self:
        """The same kind of body without its place. A unit belongs to one office, so it stays as it is."""
        return self if self.unit else replace(self, place="")

    def with_unit(self, name: str) -> Self:
        """The id of this agency's unit of that name."""
        return replace(self, unit=_slug(name))

    def is_unit_of(self, agency: Self) -> bool:
        return bool(self.unit) and replace(self, unit="") == agency

    def covers(self, other: Self) -> bool:
        """Whether this is the other, or the other without its place: "Sở Y tế" covers "Sở Y tế tỉnh Lào Cai"."""
        return self in (other, other.anywhere)


def _slug(name: str) -> str:
    return fold(name).replace(" ", "-")
