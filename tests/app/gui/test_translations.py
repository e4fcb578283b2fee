"""Nothing is left untranslated."""

import re
from string import Formatter

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel

from app.gui import language
from nlp.text.spelling import unaccented
from scripts.translations import collect, read

ENGLISH = read(language.TRANSLATIONS / "en.ts")
ADVICE = "run scripts/translations.py, translate what it lists, and run it again"


def fields(template):
    return sorted(name for _, name, _, _ in Formatter().parse(template) if name)


def test_every_sentence_has_its_english_with_the_same_values():
    sentences = collect()
    assert not [text for context, text in sentences if not ENGLISH.get((context, text))], ADVICE
    assert not ENGLISH.keys() - sentences.keys(), ADVICE
    assert not [text for (_, text), english in ENGLISH.items() if fields(text) != fields(english)]


def test_the_compiled_files_are_up_to_date():
    for name in language.LANGUAGES:
        language.install(name)
        for (context, text), translation in read(language.TRANSLATIONS / f"{name}.ts").items():
            if context != "QFileSystemModel":  # it tells two "Type" apart by a comment
                assert QCoreApplication.translate(context, text) == translation, ADVICE


def test_no_page_shows_vietnamese_in_english(make_window, settle):
    language.install("en")
    window = make_window()
    for key in window.page_actions:
        window.show_page(key)
        settle(window)
    texts = {each.text() for kind in (QLabel, QAbstractButton, QAction) for each in window.findChildren(kind)}
    names = f"{re.escape(window.session.model)}|Văn Thư|Tiếng Việt|Ngôn ngữ|ĐT"
    assert not [text for text in texts if unaccented(bare := re.sub(names, "", text)) != bare.lower()]
