import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.grammar.spans import grammar_spans
from nlp.spans import DOUBTFUL_BELOW
from nlp.text.spelling import unaccented, with_late_tone

CITATIONS = [
    "theo ⟦VBPL điểm a khoản 2 Điều 71 Nghị định số 99/2015/NĐ-CP ngày 20/10/2015 của Chính phủ⟧ quy định",
    "Mẫu số 01 Phụ lục I ⟦VBPL Thông tư 09/2025/TT-BTP ngày 12 tháng 6 năm 2025 của Bộ trưởng Bộ Tư pháp⟧.",
    "⟦VBPL Điều 8, Điều 9 Thông tư số 01/2021/TT-BTP⟧ và ⟦VBPL Luật Đất đai năm 2024⟧ không cấm",
    "tại ⟦VBPL khoản 3, 4 và 7 Điều 9 của Luật Phòng, chống ma túy⟧ thì",
    "⟦VBPL Quyết định số 15/QĐ-UBND ngày 02/01/2026 của Chủ tịch Ủy ban nhân dân tỉnh Khánh Hòa⟧ về giá",
    "⟦VBPL Kết luận số 127-KL/TW của Bộ Chính trị⟧ và ⟦VBPL Nghị quyết số 84/2025/QH15⟧",
    "⟦VBPL Thông tư liên tịch số 11/2004/TTLT-BNN-BNV của Bộ Nội vụ, Bộ Tài chính⟧ hướng dẫn",
    "⟦VBPL Luật sửa đổi, bổ sung một số điều của Luật Dược, Luật Giá và Luật Thú y số 01/2030/QH16⟧;",
    "⟦VBPL Nghị định số 60/CP⟧ và ⟦VBPL Bộ luật Hàng hải Việt Nam⟧",
]
TIMES_AND_QUANTITIES = [
    "từ ⟦NG ngày 15 tháng 10 năm 2025⟧ đến ⟦NG 15/3/2026⟧, trong ⟦NG giai đoạn 2021-2025⟧",
    "không quá ⟦NG 05 (năm) ngày làm việc⟧, hoặc ⟦NG 1/2 ngày làm việc⟧, định kỳ ⟦NG 06 tháng⟧",
    "họp lúc ⟦NG 14 giờ 30 phút⟧, ⟦NG ngày 05/3/2026⟧; báo cáo ⟦NG quý I năm 2026⟧",
    "nộp ⟦SL 01 bộ hồ sơ⟧, ⟦SL 02 bản sao⟧ và ⟦SL 50.000 đồng/lần⟧",
    "đủ ⟦SL 18 tuổi⟧, giảm ⟦SL 30%⟧ cho ⟦SL 500 m2⟧, vốn ⟦SL 2,5 tỷ đồng⟧",
]
OTHERS = [
    "xem ⟦VBPL 61/2018/NĐ-CP⟧ và ⟦VBPL QCVN 01:2021/BXD⟧",
    "theo các ⟦VBPL Nghị định số 30/2020/NĐ-CP⟧, ⟦VBPL số 45/2020/NĐ-CP⟧ và ⟦VBPL số 78/2025/NĐ-CP⟧",
    "⟦VBPL Thông tư số 38/2018/TT- BNNPTNT⟧ - Sở Y tế",
    "quy định tại⟦VBPL Nghị định số 30/2020/NĐ-CP⟧Mẫu số 1.docx",
    "⟦VBPL Nghị định số 30/2020/NĐ-CPngày 05/3/2020⟧ và ⟦VBPL Luật số 58/2024/QH 15⟧",
    "⟦VBPL Nghị định số 30/2020/NĐ-CP⟧2 quy định",
    "Công văn số 123/BC-UBND ⟦NG ngày 05/3/2026⟧ và Công văn 55/CT-CS",
    "trong ⟦NG ba mươi (30) ngày⟧, sau ⟦NG mười lăm ngày⟧, nuôi con dưới ⟦SL 36 tháng tuổi⟧",
    "Điều 5 Nghị định này; kỷ luật lao động; luật gia; thực hiện pháp luật; dự thảo Luật được thông qua",
    "Bước 2: Mẫu số 01/2025/LLTP; sau ngày nhận; 5 thắng lợi; số 12/3 đường A; 2.1 Hồ sơ",
]


def parse(marked):
    text, spans = "", []
    for plain, label, inside in re.findall(r"([^⟦]*)(?:⟦(\S+) ([^⟧]*)⟧)?", marked):
        text += plain
        if label:
            spans.append((len(text), len(text) + len(inside), label))
            text += inside
    return text, spans


def places(text):
    return [(span.start, span.end, span.label) for span in grammar_spans(text)]


def without_accents(text):
    return "".join(
        plain.upper() if letter.isupper() else plain for letter, plain in zip(text, unaccented(text), strict=True)
    )


def with_late_tones(text):
    return re.sub(r"\w+", lambda word: with_late_tone(word[0]), text)


@pytest.mark.parametrize("marked", CITATIONS + TIMES_AND_QUANTITIES + OTHERS)
def test_spans_have_the_bounds_that_the_labels_ask_for(marked):
    text, spans = parse(marked)
    assert places(text) == spans


@pytest.mark.parametrize("respell", [str.upper, without_accents, with_late_tones])
@pytest.mark.parametrize("marked", CITATIONS + TIMES_AND_QUANTITIES)
def test_capitals_tone_placement_and_missing_accents_change_nothing(marked, respell):
    text, spans = parse(marked)
    assert places(respell(text)) == spans


def test_wrong_accents_from_ocr_do_not_hide_a_citation():
    text = "Diều 5 Nghi đinh sô 30/2020/ND-CP ngảy 05 thảng 3 nãm 2020 cúa Chinh phú"
    assert places(text) == [(0, len(text), "VBPL")]


@pytest.mark.parametrize(
    "text",
    [
        "Quyết định số 12/QĐ-TT của Giám đốc Trung tâm Mẫu",
        "02 bản vẽ hoàn công",
        "10 đồng/hộ cận nghèo",
        "6 tháng đầu năm",
    ],
)
def test_a_span_that_may_stop_short_is_not_sure(text):
    assert grammar_spans(text)[0].confidence < DOUBTFUL_BELOW


WORDS = sorted({word for marked in CITATIONS + TIMES_AND_QUANTITIES + OTHERS for word in parse(marked)[0].split()})


@given(st.lists(st.sampled_from([*WORDS, "\n", "İ", "(", "/"]) | st.text(max_size=3), max_size=60))
def test_spans_are_in_order_on_one_line_and_trimmed(words):
    text = unicodedata.normalize("NFC", " ".join(words))
    reached = 0
    for span in grammar_spans(text):
        written = text[span.start : span.end]
        assert reached <= span.start < span.end <= len(text)
        assert "\n" not in written
        assert written == written.strip(" ,.;:-/")
        reached = span.end
