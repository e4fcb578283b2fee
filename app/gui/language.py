"""The interface is written in Vietnamese. English comes from resources/translations."""

import re
from functools import cache
from string import Formatter

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from resources import RESOURCES

LANGUAGES = {"vi": "Tiếng Việt", "en": "English"}
TRANSLATIONS = RESOURCES / "translations"
# `self.tr` tries each base class as the context, so one entry under QObject serves every widget.
WINDOW_CONTEXT = "QObject"
SENTENCE_CONTEXT = "say"
_NAME = "language"
_DEEPEST = 5  # a deadline's reason is built of that many sentences, one inside another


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


def translated(sentence: str) -> str:
    """A finished `nlp.messages.say` sentence, a stored one too, in the window's language."""
    if QLocale().language() != QLocale.Language.English:
        return sentence
    return Phrasebook.english().translate(sentence)


class Phrasebook:
    """Finds the template that a sentence was made from, and puts its values into that template's translation."""

    def __init__(self, translations: dict[str, str]) -> None:
        templates = [
            ([(words, name) for words, name, _, _ in Formatter().parse(source)], translation)
            for source, translation in translations.items()
        ]
        # The template with the most words of its own is the one meant.
        self._templates = sorted(templates, key=lambda template: -sum(len(words) for words, _ in template[0]))

    @staticmethod
    @cache
    def english() -> "Phrasebook":
        from xml.etree import ElementTree

        # A compiled file cannot list its templates, so they are read from its source.
        messages = ElementTree.parse(TRANSLATIONS / "en.ts").iterfind(f"context[name='{SENTENCE_CONTEXT}']/message")
        pairs = ((message.findtext("source", ""), message.findtext("translation")) for message in messages)
        return Phrasebook({source: translation for source, translation in pairs if translation})

    def translate(self, sentence: str, depth: int = 0) -> str:
        """A value may itself be such a sentence. Anything else comes back as it is."""
        if depth < _DEEPEST:
            for pieces, translation in self._templates:
                if (values := _values(pieces, sentence)) is not None:
                    return "".join(
                        words + (self.translate(values.get(name, ""), depth + 1) if name else "")
                        for words, name, _, _ in Formatter().parse(translation)
                    )
            if len(sentences := re.split(r"(?<=\.) |\n", sentence)) > 1:
                each = [self.translate(one, depth + 1) for one in sentences]
                if each != sentences:
                    return ("\n" if "\n" in sentence else " ").join(each)
        return sentence


def _values(pieces: list[tuple[str, str | None]], sentence: str) -> dict[str, str] | None:
    """What stands between a template's own words, found in one pass from the left."""
    values: dict[str, str] = {}
    position, waiting = 0, None
    for index, (words, name) in enumerate(pieces):
        if waiting:
            closes = name is None and index == len(pieces) - 1
            found = sentence.rfind(words, position) if closes else sentence.find(words, position)
            if found < 0:
                return None
            values[waiting], position = sentence[position:found], found
        if not sentence.startswith(words, position):
            return None
        position, waiting = position + len(words), name
    if waiting:
        return values | {waiting: sentence[position:]}
    return values if position == len(sentence) else None
