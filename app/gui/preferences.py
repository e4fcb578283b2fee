"""What one person likes on one PC. It stays out of the workspace, which a whole office may share."""

from PySide6.QtCore import QSettings


def settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "vanthu", "window")


def recall(name: str, default: str = "") -> str:
    value = settings().value(name)
    return value if isinstance(value, str) else default


def remember(name: str, value: str) -> None:
    settings().setValue(name, value)
