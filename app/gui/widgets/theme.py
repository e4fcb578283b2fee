"""The colours of the light and the dark look, and the icons drawn in them."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication

from resources import RESOURCES

ICONS = RESOURCES / "icons"


@dataclass(frozen=True, slots=True)
class Colours:
    """Each is "#rrggbb". A `_wash` is the background on which its colour can be read."""

    window: str
    surface: str
    hover: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_wash: str
    on_accent: str
    good: str
    good_wash: str
    warning: str
    warning_wash: str
    danger: str
    danger_wash: str
    series: tuple[str, ...]  # for the five kinds of entity, and for charts


LIGHT = Colours(
    window="#f3f4f7", surface="#ffffff", hover="#e7eaf0", border="#d8dce4",
    text="#1b2130", muted="#596275", disabled="#a9b0bd",
    accent="#1f5bd0", accent_wash="#e2ebfc", on_accent="#ffffff",
    good="#14703c", good_wash="#e0f4e7", warning="#855000", warning_wash="#fdf1d5",
    danger="#b3261e", danger_wash="#fce7e5",
    series=("#1f63d6", "#8a3fd1", "#0b7d57", "#b25a00", "#c42a72"),
)  # fmt: skip
DARK = Colours(
    window="#16181d", surface="#20232b", hover="#2d313b", border="#373c48",
    text="#e6e9ef", muted="#a2aab9", disabled="#5d6474",
    accent="#7fabff", accent_wash="#23324f", on_accent="#0d1830",
    good="#6fd598", good_wash="#1a3527", warning="#f2c162", warning_wash="#3a3019",
    danger="#ff958c", danger_wash="#432423",
    series=("#79adff", "#c99bff", "#56d6a5", "#ffb35c", "#ff8cc0"),
)  # fmt: skip


def colours() -> Colours:
    """Call this when painting, as the look can change while the window is open."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def apply(look: str) -> None:
    """`look` is "light", "dark", or anything else to follow the system."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    hints = application.styleHints()
    schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    hints.setColorScheme(schemes.get(look, Qt.ColorScheme.Unknown))  # for the title bar and the system's dialogs
    chosen = DARK if schemes.get(look, hints.colorScheme()) == Qt.ColorScheme.Dark else LIGHT
    application.setPalette(_palette(chosen))
    sheet = Template((RESOURCES / "theme.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(chosen), icons=ICONS.as_posix()))
    for widget in application.allWidgets():
        for target in (widget, *widget.actions()):
            if isinstance(target, QAbstractButton | QAction) and (name := target.property("iconName")):
                set_icon(target, name, target.property("iconTone"))


def set_icon(target: QAbstractButton | QAction, name: str, tone: str = "muted") -> None:
    """Give `target` the icon resources/icons/NAME.svg, and keep it in the colour `tone` of whatever look is on."""
    target.setProperty("iconName", name)
    target.setProperty("iconTone", tone)
    target.setIcon(icon(name, tone))


def icon(name: str, tone: str = "muted") -> QIcon:
    now = colours()
    result = QIcon(_drawing(name, getattr(now, tone)))
    result.addPixmap(_drawing(name, now.accent), QIcon.Mode.Normal, QIcon.State.On)
    result.addPixmap(_drawing(name, now.disabled), QIcon.Mode.Disabled)
    return result


@cache
def _drawing(name: str, colour: str) -> QPixmap:
    drawing = (ICONS / f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", colour)
    pixmap = QPixmap()
    pixmap.loadFromData(QByteArray(drawing.encode()))
    return pixmap


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (chosen.text, inks),
        (chosen.surface, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.border, (role.Mid,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.disabled))
    return palette
