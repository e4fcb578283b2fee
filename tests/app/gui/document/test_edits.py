import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.gui.document.corrections import edits
from app.gui.document.reader.find import find
from nlp.assembly import from_text
from nlp.extraction import Extraction
from nlp.spans import Span
from nlp.text.spelling import unaccented


def parse(marked):
    """The text and spans of "gửi ⟦Sở Y tế⟧"."""
    found = enumerate(re.finditer("⟦.*?⟧", marked, re.DOTALL))
    return re.sub("[⟦⟧]", "", marked), [Span(m.start() - 2 * n, m.end() - 2 * n - 2, "CQ", 0.5) for n, m in found]


def show(text, spans):
    for span in sorted(spans, reverse=True):
        text = f"{text[: span.start]}⟦{text[span.start : span.end]}⟧{text[span.end :]}"
    return text


@pytest.mark.parametrize(
    ("selected", "labelled"),
    [
        ("gửi S⟦ở Y t⟧ế ngay", "gửi ⟦Sở Y tế⟧ ngay"),
        ("gửi⟦ “Sở Y tế”, ⟧ngay", "gửi “⟦Sở Y tế⟧”, ngay"),
        ("trong ⟦05 (năm⟧) ngày", "trong ⟦05 (năm)⟧ ngày"),
        ("(⟦Sở Y tế)⟧", "(⟦Sở Y tế⟧)"),
        ("giảm ⟦30⟧%.", "giảm ⟦30%⟧."),
        ("gửi ⟦Sở Khoa học và\nCông ng⟧hệ\nSố: 1", "gửi ⟦Sở Khoa học và\nCông nghệ⟧\nSố: 1"),
        ("⟦Sở Y tế\n⟧Số: 1", "⟦Sở Y tế⟧\nSố: 1"),
        ("một⟦, ⟧hai", "một, hai"),
    ],
)
def test_a_selection_is_labelled_in_whole_words(selected, labelled):
    text, [selection] = parse(selected)
    assert show(text, edits.label(text, [], selection.start, selection.end, "CQ").add) == labelled


@pytest.mark.parametrize(
    ("before", "move", "step", "after"),
    [
        ("gửi ⟦Sở Y⟧ tế", edits.move_end, 1, "gửi ⟦Sở Y tế⟧"),
        ("⟦Sở Y tế, để⟧ biết", edits.move_end, -1, "⟦Sở Y tế⟧, để biết"),
        ("⟦05 (năm)⟧ ngày", edits.move_end, -1, "⟦05⟧ (năm) ngày"),
        ("Sở ⟦Y tế⟧", edits.move_start, -1, "⟦Sở Y tế⟧"),
        ("⟦gửi Sở⟧", edits.move_start, 1, "gửi ⟦Sở⟧"),
        ("⟦Sở⟧ Y", edits.move_end, -1, "⟦Sở⟧ Y"),
        ("⟦Sở Y⟧\ntế", edits.move_end, 1, "⟦Sở Y\ntế⟧"),
        ("Sở\n⟦Y tế⟧", edits.move_start, -1, "⟦Sở\nY tế⟧"),
        ("⟦gửi\nSở\nY\ntế ngay⟧", edits.move_end, -1, "⟦gửi\nSở\nY\ntế⟧ ngay"),
    ],
)
def test_an_end_moves_by_a_word(before, move, step, after):
    text, spans = parse(before)
    assert show(text, move(text, spans, spans[0], step).applied_to(spans)) == after


def test_a_shortened_span_shortens_its_like_everywhere_but_spares_other_long_ones():
    text, spans = parse("⟦Sở Y tế để biết⟧; SỞ Y TẾ; ⟦Sở Y tế để biết⟧; ⟦Thanh tra Sở Y tế⟧")
    last = edits.Change()
    for _ in range(2):
        change = edits.move_end(text, spans, spans[0], -1)
        spans, last = sorted(change.applied_to(spans)), last.followed_by(change)
    extraction = Extraction(from_text(text), 0, len(text), tuple(spans))
    spans = edits.label_everywhere(extraction, spans[0], last.remove).applied_to(spans)
    assert show(text, spans) == "⟦Sở Y tế⟧ để biết; ⟦SỞ Y TẾ⟧; ⟦Sở Y tế⟧ để biết; ⟦Thanh tra Sở Y tế⟧"


@given(st.text("ab (),\n", max_size=30), st.lists(st.tuples(st.integers(0, 30), st.integers(0, 9)), max_size=6))
def test_spans_never_overlap_whatever_is_selected(text, selections):
    spans = []
    for start, length in selections:
        spans = sorted(edits.label(text, spans, start, start + length, "CQ").applied_to(spans))
    assert all(one.end <= other.start for one, other in pairwise(spans))
    assert all(re.fullmatch(r"(?s)\w.*(?<=[\w)])", text[span.start : span.end]) for span in spans)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("hoa", ["Hòa", "hoà", "hoa", "họa"]),
        ("hoà", ["Hòa", "hoà"]),
        ("họa dat", []),
        ("hoa dat", ["họa\nđất"]),
        ("(", []),
    ],
)
def test_find_ignores_accents_unless_they_are_typed(query, found):
    text = "Hòa hoà hoa họa\nđất"
    assert [text[start:end] for start, end in find(text, unaccented(text), query)] == found
