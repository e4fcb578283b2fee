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


def test_every_finished_sentence_finds_its_own_template():
    language.install("en")
    for (context, text), english in ENGLISH.items():
        if context == language.SENTENCE_CONTEXT:
            assert language.translated(filled(text)) == filled(english)


def test_a_deadline_with_days_off_and_make_up_days_is_all_in_english():
    language.install("en")
    reason = (
        "Thời hạn giải quyết 05 ngày, tính từ ngày nhận 20/08/2026."
        " Có tính ngày làm bù 22/08. Không tính ngày nghỉ 31/08."
    )
    assert language.translated(reason) == (
        "Processing time: 05 ngày, counted from receipt on 20/08/2026."
        " Make-up working days counted: 22/08. Days off not counted: 31/08."
    )


def filled(template):
    return "".join(words + (f"‹{name}›" if name else "") for words, name, _, _ in Formatter().parse(template))


def test_no_page_shows_vietnamese_in_english(make_window, settle):
    language.install("en")
    window = make_window()
    for key in window.page_actions:
        window.show_page(key)
        settle(window)
    texts = {each.text() for kind in (QLabel, QAbstractButton, QAction) for each in window.findChildren(kind)}
    names = f"{re.escape(window.session.model)}|Văn Thư|Tiếng Việt|Ngôn ngữ|ĐT"
    assert not [text for text in texts if unaccented(bare := re.sub(names, "", text)) != bare.lower()]
