import pytest
from hypothesis import given
from hypothesis import strategies as st
from nervaluate import Evaluator
from seqeval.metrics import classification_report

from nlp.spans import Span
from training.examples import Sentence, spans_of
from training.scoring.entities import score, score_all_modes
from training.scoring.mistakes import highlighted, marked, mistakes
from training.scoring.tags import illegal_moves, token_scores

TAG = st.sampled_from(["O", "B-CQ", "I-CQ", "I-CQ", "B-NG", "I-NG"])
OPENING = [("B-CQ", "B-CQ"), ("B-NG", "O")]  # so that both labels occur
CORPUS = st.lists(st.lists(st.tuples(TAG, TAG), min_size=1, max_size=9), max_size=5).map(
    lambda sentences: [[[pair[side] for pair in sentence] for sentence in (OPENING, *sentences)] for side in (0, 1)]
)


def spans(sentences):
    return [spans_of(tags) for tags in sentences]


def figures(ours):
    return pytest.approx((ours.precision / 100, ours.recall / 100, ours.f1 / 100))


@given(CORPUS)
def test_all_four_modes_agree_with_nervaluate(corpus):
    theirs = Evaluator(*corpus, tags=["CQ", "NG"], loader="list").evaluate()
    for mode, ours in score_all_modes(*map(spans, corpus)).items():
        name = "ent_type" if mode == "type" else mode
        pairs = [(ours.micro, theirs["overall"]), *((ours.labels[x], theirs["entities"][x]) for x in ours.labels)]
        for mine, results in pairs:
            assert (results[name].precision, results[name].recall, results[name].f1) == figures(mine)


@given(CORPUS)
def test_strict_scores_agree_with_seqeval(corpus):
    theirs = classification_report(*corpus, output_dict=True, zero_division=0)
    ours = score(*map(spans, corpus))
    for name, mine in {"micro avg": ours.micro, "macro avg": ours.macro, **ours.labels}.items():
        assert (theirs[name]["precision"], theirs[name]["recall"], theirs[name]["f1-score"]) == figures(mine)


def test_a_span_cut_short_is_half_right_and_of_the_right_type():
    scores = score_all_modes([[Span(0, 5, "CQ")]], [[Span(0, 3, "CQ")]])
    assert {mode: each.micro.f1 for mode, each in scores.items()} == {
        "strict": 0,
        "exact": 0,
        "partial": 50,
        "type": 100,
    }


def test_an_inside_tag_that_continues_nothing_is_an_illegal_move():
    assert illegal_moves(["I-CQ", "I-CQ", "O", "I-NG", "B-CQ", "I-NG", "B-NG", "I-NG"]) == 3


def test_counting_o_gives_a_model_that_finds_nothing_a_high_score():
    scores = token_scores([["B-CQ", *"O" * 9]], [[*"O" * 10]])
    assert (scores.with_o, scores.without_o) == (90, 0)


def test_each_mistake_gets_its_kind():
    sentence = Sentence("a b c d e f", (Span(0, 3, "CQ"), Span(4, 5, "NG"), Span(6, 7, "SL"), Span(10, 11, "SL")))
    found = [Span(0, 1, "CQ"), Span(4, 5, "SL"), Span(8, 9, "CQ"), Span(10, 11, "SL", 0.5)]
    assert [mistake.kind for mistake in mistakes(sentence, found)] == ["boundary", "label", "missed", "spurious"]


def test_marked_text_stays_text():
    assert marked("<i> Sở", [Span(4, 6, "CQ")]) == "<i> ⟦CQ Sở⟧"
    assert highlighted("<i> Sở", [Span(4, 6, "<u>")]) == "&lt;i&gt; <b>Sở&nbsp;<sub>&lt;u&gt;</sub></b>"
