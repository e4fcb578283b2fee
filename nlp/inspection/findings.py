"""What an inspection finds."""

from dataclasses import dataclass

from nlp.extraction import Secrecy
from nlp.messages import Message


@dataclass(frozen=True, slots=True)
class Stamp:
    """A mark of secrecy, and where it stands."""

    mark: Secrecy
    name: str  # of the file, with the way to it if it lies in another: "thư.eml › công văn.pdf"
    page: int | None = None  # from 0
    sheet: str = ""  # its tab, which itself has the mark if no cell is given
    cell: str = ""  # "C5"


@dataclass(frozen=True, slots=True)
class Unseen:
    """A file, or a part of one, that could not be looked into."""

    name: str
    cause: Message


@dataclass(frozen=True, slots=True)
class Inspection:
    """A file is clear if it has neither. The search ends at the first stamp."""

    stamp: Stamp | None = None
    unseen: tuple[Unseen, ...] = ()
