from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.records import replace
from nlp.spans import Span
from nlp.tagging.remembered import Name, RememberedNames
from training.examples import from_markup

VERB = Name("tổ chức", None, before="sẽ", after="họp")


def amended(marked, *names, confidence=0.95):
    found = from_markup(marked)
    spans = [replace(span, confidence=confidence) for span in found.spans]
    text = found.text
    for span in reversed(RememberedNames(names).amend(text, spans, entry=7)):
        text = f"{text[: span.start]}⟦{span.label} {text[span.start : span.end]}⟧{text[span.end :]}"
    return text


@pytest.mark.parametrize(
    ("words", "found", "shown"),
    [
        ("Nhà Sao Thủy", "gửi NHÀ SAO THUỶ, Nha Sao Thuy", "gửi ⟦CQ NHÀ SAO THUỶ⟧, ⟦CQ Nha Sao Thuy⟧"),
        ("Nhà Sao Thủy", "gửi Nhà Sao\nThủy", "gửi ⟦CQ Nhà Sao\nThủy⟧"),
        ("Nhà Sao Thủy", "gửi ⟦ĐT Nhà⟧ Sao ⟦CQ Thủy xem⟧", "gửi ⟦CQ Nhà Sao Thủy⟧ xem"),
        ("Tổ Văn - Thể (cũ)", "gửi Tổ Văn, Thể (cũ).", "gửi ⟦CQ Tổ Văn, Thể (cũ)⟧."),
        ("Nhà Sao Thủy", "⟦VBPL Quy chế số 5 của Nhà Sao Thủy⟧", None),
        ("Nhà Sao Thủy", "nhà sao thủy; Nhà Sao, Thủy; Nhà Sao Thúy", None),
        ("Sở Y tế", "cơ sở y tế; CƠ SỞ Y TẾ", None),
        ("SYT", "số 12/SYT-NVY của SYT, Syt", "số 12/SYT-NVY của ⟦CQ SYT⟧, Syt"),
    ],
)
def test_a_labelled_name_is_found_where_it_stands_as_one(words, found, shown):
    assert amended(found, Name(words, "CQ")) == (shown or found)


def test_a_removed_name_goes_but_not_from_a_longer_span():
    assert amended("⟦CQ PCCC⟧ và ⟦CQ Cục PCCC⟧", Name("PCCC", None)) == "PCCC và ⟦CQ Cục PCCC⟧"


def test_the_latest_correction_of_another_entry_counts():
    own, later, earlier = Name("PCCC", None, 7), Name("PCCC", "ĐT", 2), Name("PCCC", None, 1)
    assert amended("⟦CQ PCCC⟧", own, later, earlier) == "⟦ĐT PCCC⟧"


def test_an_everyday_word_needs_both_its_neighbours_or_one_and_the_models_doubt():
    found = "sẽ ⟦ĐT tổ chức⟧ họp, sẽ ⟦ĐT tổ chức⟧ thi, các ⟦ĐT tổ chức⟧ khác"
    assert amended(found, VERB) == "sẽ tổ chức họp, sẽ ⟦ĐT tổ chức⟧ thi, các ⟦ĐT tổ chức⟧ khác"
    assert amended(found, VERB, confidence=0.6) == "sẽ tổ chức họp, sẽ tổ chức thi, các ⟦ĐT tổ chức⟧ khác"


def test_a_span_that_was_cut_down_to_an_everyday_word_is_cut_and_not_lost():
    names = Name("tổ chức đến dự", None), replace(VERB, label="ĐT")
    assert amended("mời ⟦ĐT tổ chức đến dự⟧", *names) == "mời ⟦ĐT tổ chức⟧ đến dự"


phrases = st.lists(st.sampled_from(["An", "an", "Bè", "-", "\n", "(1)"]), min_size=1, max_size=12).map(" ".join)


@given(phrases, st.lists(st.builds(Name, phrases, st.sampled_from(["CQ", None]))), st.sets(st.integers(0, 30)))
def test_spans_stay_in_order_and_apart(text, names, edges):
    edges = sorted(edge for edge in edges if edge <= len(text))
    found = [Span(start, end, "ĐT", 0.5) for start, end in zip(edges[::2], edges[1::2], strict=False)]
    spans = RememberedNames(names).amend(text, found)
    assert all(one.end <= other.start for one, other in pairwise(spans))
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
