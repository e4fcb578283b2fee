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
    from app.gui.training.retraining import RetrainingTab
    from app.gui.window import MainWindow

EVERYONE = ("clerk", "officer", "admin")
ADMINS = ("admin",)
READING = "reading"
MODELS = "models"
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
        Page(MODELS, tr("Mô hình"), "model", _models, ADMINS),
    ]


def commands() -> list[Command]:
    return [
        Command("admin", tr("Huấn luyện lại mô hình"), lambda window: _retraining(window).retrain(), ADMINS),
        Command("admin", tr("Thiết lập PhoBERT-CRF…"), lambda window: _retraining(window).set_up_phobert(), ADMINS),
    ]


def on_opened(window: "MainWindow") -> None:
    """Runs once, as soon as the workspace is open."""


def _reading(session: Session) -> QWidget:
    from app.gui.reading.page import ReadingPage

    return ReadingPage(session)


def _models(session: Session) -> QWidget:
    from app.gui.training.page import ModelsPage

    return ModelsPage(session)


def _retraining(window: "MainWindow") -> "RetrainingTab":
    from app.gui.training.page import ModelsPage

    page = window.show_page(MODELS)
    assert isinstance(page, ModelsPage)
    return page.for_admin()
