import json
import shutil
import unicodedata

import pytest

from nlp.assembly import from_text
from nlp.tagging.card import BUNDLED, CARD, FILES, DamagedModel
from nlp.tagging.entities import find_spans
from nlp.tagging.tagger import Tagger
from nlp.text.spelling import fold

SENTENCE = (
    "Trong 07 ngày làm việc, chủ đầu tư gửi 02 bộ hồ sơ đến Ủy ban nhân dân tỉnh Thanh Hóa "
    "theo khoản 1 Điều 9 Nghị định số 45/2024/NĐ-CP."
)
ENTITIES = [
    ("NG", "07 ngay lam viec"),
    ("ĐT", "chu dau tu"),
    ("SL", "02 bo ho so"),
    ("CQ", "uy ban nhan dan tinh thanh hoa"),
    ("VBPL", "khoan 1 dieu 9 nghi dinh so 45 2024 nd cp"),
]


@pytest.fixture(scope="module")
def tagger():
    return Tagger.bundled()


def named(text, spans):
    return [(span.label, fold(text[span.start : span.end])) for span in spans]


def test_the_bundled_model_alone_finds_all_five_kinds(tagger):
    assert named(SENTENCE, tagger.tag(SENTENCE)) == ENTITIES


@pytest.mark.parametrize(
    "text",
    [
        unicodedata.normalize("NFD", SENTENCE),
        SENTENCE.replace("Ủy", "Uỷ").replace("Hóa", "Hoá"),
        SENTENCE.upper(),
        SENTENCE.replace("Đ", "Ð").replace(" ", "\xa0 "),
    ],
)
def test_another_spelling_gives_the_same_entities(tagger, text):
    document = from_text(text)
    assert named(document.text, find_spans(document, tagger)) == ENTITIES


def test_a_sentence_far_longer_than_the_window_is_covered_to_its_end(tagger):
    text = "Hồ sơ được gửi đến " + "Sở Tài chính để lấy ý kiến, rồi chuyển cho " * 120 + "Bộ Y tế."
    assert named(text, tagger.tag(text)) == [("CQ", "so tai chinh")] * 120 + [("CQ", "bo y te")]


def test_spans_depend_on_neither_the_other_sentences_nor_the_threads():
    others = "".join(f"\nSở Y tế trả lời trong {days} ngày." for days in range(1, 40))
    assert Tagger(BUNDLED, threads=3).tag(SENTENCE + others)[:5] == Tagger(BUNDLED, threads=1).tag(SENTENCE)


@pytest.mark.parametrize("name", [*FILES, CARD])
def test_a_damaged_folder_is_refused_with_the_file_s_name(tmp_path, name):
    folder = shutil.copytree(BUNDLED, tmp_path / "mô hình")
    (folder / name).write_bytes((folder / name).read_bytes()[:-9])
    with pytest.raises(DamagedModel, match=name):
        Tagger(folder)


def test_a_folder_of_a_later_format_asks_for_an_update(tmp_path):
    (tmp_path / CARD).write_text(json.dumps({"format": 99}))
    with pytest.raises(DamagedModel, match="mới hơn"):
        Tagger(tmp_path)


def test_the_bundled_model_stays_under_thirty_megabytes():
    assert sum(file.stat().st_size for file in BUNDLED.iterdir()) < 30e6
