import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.records import replace
from nlp.spans import DOUBTFUL_BELOW, LABELS, Span
from nlp.tagging.entities import complete
from training.examples import from_markup


def completed(predicted, confidence):
    sentence = from_markup(predicted)
    return complete(sentence.text, [replace(span, confidence=confidence) for span in sentence.spans])


@pytest.mark.parametrize(
    ("predicted", "confidence", "wanted"),
    [
        ("theo ⟦VBPL Nghị định số 12⟧/2024/NĐ-CP", 0.7, "theo ⟦VBPL Nghị định số 12/2024/NĐ-CP⟧"),
        ("trong 05 ngày làm việc", 1, "trong ⟦NG 05 ngày làm việc⟧"),
        ("trong ⟦NG 05 ngày⟧ làm việc", 0.999, "trong ⟦NG 05 ngày⟧ làm việc"),
        ("gửi Sở Tài chính", 1, "gửi ⟦CQ Sở Tài chính⟧"),
        ("xây dựng Chính phủ số và Chính phủ điện tử", 1, "xây dựng Chính phủ số và Chính phủ điện tử"),
        ("công văn của Chính phủ số 12", 1, "công văn của ⟦CQ Chính phủ⟧ số 12"),
        ("⟦CQ Bộ Văn hóa⟧, ⟦CQ Thể thao và Du lịch⟧", 0.7, "⟦CQ Bộ Văn hóa, Thể thao và Du lịch⟧"),
        ("⟦CQ Sở Y tế tỉnh Sơn La⟧", 0.7, "⟦CQ Sở Y tế tỉnh Sơn La⟧"),
        ("⟦ĐT - người nộp đơn),⟧", 0.95, "- ⟦ĐT người nộp đơn⟧),"),
        ("⟦ĐT chủ tàu (cá)⟧", 0.95, "⟦ĐT chủ tàu (cá)⟧"),
        ("⟦ĐT người khác⟧", 0.2, "người khác"),
        ("Lĩnh vực\n⟦CQ Bảo hiểm xã hội⟧", 0.99, "Lĩnh vực\nBảo hiểm xã hội"),
        ("⟦CQ UBND TỈNH⟧ HÀ GIANG", 0.95, "⟦CQ UBND TỈNH HÀ GIANG⟧"),
        ("Điều lệ ⟦VBPL Hội Luật sư trẻ⟧", 0.7, "Điều lệ Hội Luật sư trẻ"),
        ("Quyết định 07.⟦VBPL 2/QĐ-UBND⟧", 0.999, "⟦VBPL Quyết định 07.2/QĐ-UBND⟧"),
        ("⟦VBPL Công⟧ văn số 45/⟦CQ UBND-KT⟧", 0.7, "Công văn số 45/UBND-KT"),
        ("⟦ĐT Đơn vị, cá nhân hoặc tổ chức⟧", 0.95, "⟦ĐT Đơn vị⟧, ⟦ĐT cá nhân hoặc tổ chức⟧"),
        ("⟦ĐT tổ chức, cá nhân và hộ gia đình nghèo⟧", 0.95, "⟦ĐT tổ chức, cá nhân⟧ và ⟦ĐT hộ gia đình nghèo⟧"),
        ("⟦ĐT doanh nghiệp nhỏ và vừa⟧", 0.95, "⟦ĐT doanh nghiệp nhỏ và vừa⟧"),
    ],
)
def test_rules_complete_the_model_but_yield_where_it_is_surer(predicted, confidence, wanted):
    assert tuple(replace(span, confidence=1) for span in completed(predicted, confidence)) == from_markup(wanted).spans


def test_a_span_on_which_model_and_rule_differ_is_doubtful():
    [span] = completed("trong ⟦NG 05 ngày⟧ làm việc", 0.7)
    assert span.confidence < DOUBTFUL_BELOW


PHRASES = ["Sở Tài chính", "Luật Đất đai", "của", "Chính phủ", "05 ngày", "(", ")", ",", "30%", "12/2024/NĐ-CP"]


@given(st.lists(st.sampled_from(PHRASES), min_size=1, max_size=12).map(" ".join), st.data())
def test_completed_spans_are_in_order_and_never_overlap(text, data):
    starts = [word.start() for word in re.finditer(r"\S+", text)]
    cuts = sorted(data.draw(st.sets(st.sampled_from([*starts, len(text)]))))
    labels, chances = st.sampled_from(LABELS), st.floats(0, 1)
    spans = complete(text, [Span(start, end, data.draw(labels), data.draw(chances)) for start, end in pairwise(cuts)])
    assert all(before.end <= after.start for before, after in pairwise(spans))
    assert all(text[span.start].isalnum() and not text[span.end - 1].isspace() for span in spans)
