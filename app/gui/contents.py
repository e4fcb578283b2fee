"""The window's table of contents: its pages and menu commands, and the roles that see each.

Each entry imports its module late, so that the window appears before any of them is loaded.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from PySide6.QtWidgets import QWidget

from app.gui.language import tr
from app.gui.session import Session

if TYPE_CHECKING:
    from app.gui.window import MainWindow

EVERYONE = ("clerk", "officer", "admin")
ADMINS = ("admin",)
READING = "reading"
Menu = Literal["file", "office", "admin"]


@dataclass(frozen=True, slots=True)
class Page:
    """Built when it is first shown. A page with a method `take_files(paths)` gets the files dropped on it."""

    key: str
    title: str
    icon: str
    build: Callable[[Session], QWidget]
    roles: tuple[str, ...] = EVERYONE


@dataclass(frozen=True, slots=True)
class Command:
    menu: Menu
    title: str
    run: Callable[["MainWindow"], object]
    roles: tuple[str, ...] = EVERYONE
    keys: str = ""


def pages() -> list[Page]:
    return [
        Page(READING, tr("Đọc"), "document", _reading),
    ]


def commands() -> list[Command]:
    return []


def on_opened(window: "MainWindow") -> None:
    """Runs once, as soon as the workspace is open."""


def _reading(session: Session) -> QWidget:
    from app.gui.reading.page import ReadingPage

    return ReadingPage(session)
