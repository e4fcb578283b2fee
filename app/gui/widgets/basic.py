"""The small widgets that every page is made of. In all of them a document's text stays text, never markup."""

from collections.abc import Callable
from html import escape
from typing import Literal

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.gui.widgets.theme import set_icon

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Item = QWidget | QLayout
LabelKind = Literal["", "title", "heading", "strong", "caption", "muted", "badge", "notice"]
Tone = Literal["", "muted", "accent", "good", "warning", "danger"]


def tip(text: str) -> str:
    """`text` as a tooltip. Qt has no plain tooltips: it renders any that looks like HTML."""
    return f'<p style="white-space:pre-wrap">{escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """`text` for a button, tab or menu, which would take "Sở TN&MT" for a shortcut."""
    return text.replace("&", "&&")


class Label(QLabel):
    """Use this and never QLabel, which guesses whether its text is HTML and loads the pictures that it names."""

    def __init__(self, text: str = "", kind: LabelKind = "", tone: Tone = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("kind", kind)
        self.setProperty("tone", tone)
        if wrap or kind == "notice":
            self.setWordWrap(True)
            self.setMinimumWidth(40)  # or one long word would widen the whole panel
        if kind == "caption":
            self.setContentsMargins(0, 2, 0, 0)  # the two marks of a capital, as in ĐẾN, stand above the line
        if kind == "badge":
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_tone(self, tone: Tone) -> None:
        self.setProperty("tone", tone)
        self.style().polish(self)


class Line(Label):
    """One line that ends in "…" where there is no room for it."""

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width() + 1)
            painter.drawText(area, self.alignment(), shown)


class Link(Label):
    """A wrapped sentence that acts when it is clicked, or chosen with the keyboard."""

    def __init__(self, text: str, act: Callable[[], object], kind: LabelKind = "", tone: Tone = "") -> None:
        super().__init__(text, kind, tone, wrap=True)
        self._act = act
        self.setProperty("link", True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setIndent(0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._act()
        else:
            super().keyPressEvent(event)


def caption(title: str) -> Label:
    """The heading of a section in a panel."""
    label = Label(title, "caption", wrap=True)
    label.setContentsMargins(0, 6, 0, 0)
    return label


def button(text: str, act: Callable[[], object], icon: str = "", kind: str = "") -> QPushButton:
    """`kind` may be "primary" or "danger"."""
    result = QPushButton(literal(text))
    result.setProperty("kind", kind)
    result.clicked.connect(lambda: act())
    if icon:
        set_icon(result, icon, "on_accent" if kind == "primary" else "muted")
    return result


def menu_button(text: str, icon: str, choices: dict[str, Callable[[], object]]) -> QPushButton:
    result = button(text, lambda: menu.popup(result.mapToGlobal(result.rect().bottomLeft())), icon)
    menu = QMenu(result)
    for title, act in choices.items():
        action(menu, title, act)
    return result


def action(owner: QWidget, text: str, act: Callable[[], object], keys: str = "", icon: str = "") -> QAction:
    """An action whose `keys` ("Ctrl+F", or several with "; " between) work while `owner` is visible."""
    result = QAction(literal(text), owner)
    result.triggered.connect(lambda: act())
    result.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    shortcut = result.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    result.setToolTip(f"{text} ({shortcut})" if keys else text)
    if icon:
        set_icon(result, icon)
    owner.addAction(result)
    return result


def tool(does: QAction, *, worded: bool = False) -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(does)
    result.setIconSize(QSize(18, 18))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if worded:
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return result


def row(*items: Item | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    """None stands for a stretch."""
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    """None stands for a stretch."""
    return _filled(QVBoxLayout(), items, spacing, margin)


def frame(layout: QLayout, kind: str = "") -> QFrame:
    """`kind` "card" gives it a surface and a border."""
    result = QFrame()
    result.setProperty("kind", kind)
    result.setLayout(layout)
    return result


def rule() -> QFrame:
    return frame(row(), "rule")


class Panel(QScrollArea):
    """A scrolling column whose content is replaced as a whole."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def fill(self, *items: Item, spacing: int = 6, margin: int = 12) -> None:
        content = QWidget()
        content.setObjectName("content")
        content.setLayout(column(*items, None, spacing=spacing, margin=margin))
        if old := self.takeWidget():
            # Not at once: a click on one of its children may be the cause.
            old.setParent(self)
            old.deleteLater()
        self.setWidget(content)


def _filled(layout: QBoxLayout, items: tuple[Item | None, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
