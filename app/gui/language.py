"""The interface is written in Vietnamese. English comes from nlp.messages import Message
from resources/translations."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from nlp.messages import Message
from resources import RESOURCES

LANGUAGES = {"vi": "Tiếng Việt", "en": "English"}
TRANSLATIONS = RESOURCES / "translations"
# `self.tr` tries each base class as the context, so one entry under QObject serves every widget.
WINDOW_CONTEXT = "QObject"
SENTENCE_CONTEXT = "say"
_NAME = "language"


def install(language: str) -> None:
    """Vietnamese has a file too, for Qt's own buttons and menus."""
    application = QCoreApplication.instance()
    assert application
    translator = application.findChild(QTranslator, _NAME)
    if translator is None:
        translator = QTranslator(application)
        translator.setObjectName(_NAME)
    application.removeTranslator(translator)
    translator.load(str(TRANSLATIONS / f"{language}.qm"))
    application.installTranslator(translator)
    # British English, so that the day stands before the month in both languages.
    QLocale.setDefault(QLocale("en_GB" if language == "en" else "vi_VN"))


def tr(text: str) -> str:
    """`self.tr` for code outside a widget. `text` must be a literal."""
    return QCoreApplication.translate(WINDOW_CONTEXT, text)


def translated(text: str) -> str:
    """Returns a Message in the window's language. Any other text, which may be the user's own, stays as it is."""
    if not isinstance(text, Message):
        return text
    template = QCoreApplication.translate(SENTENCE_CONTEXT, text.template)
    return template.format_map({name: translated(value) for name, value in text.values.items()})
