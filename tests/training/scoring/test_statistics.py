import pytest
from scipy.stats import binomtest
from sklearn.metrics import cohen_kappa_score

from nlp.spans import Span
from training.scoring.statistics import McNemar, Spread, cohens_kappa, mcnemar


@pytest.mark.parametrize(("first", "second"), [(0, 6), (3, 3), (12, 4), (900, 1000)])
def test_mcnemars_p_is_the_exact_binomial_one(first, second):
    assert McNemar(first, second).p == pytest.approx(binomtest(first, first + second).pvalue)


def test_systems_that_never_differ_are_not_told_apart():
    assert McNemar(0, 0).p == 1


def test_a_made_up_span_counts_against_a_system_and_confidence_does_not():
    right, unsure, extra = Span(0, 2, "CQ"), Span(0, 2, "CQ", 0.4), Span(3, 4, "NG")
    assert mcnemar([[right]] * 3, [[unsure], [right], []], [[right, extra], [right], []]) == McNemar(1, 0)


def test_kappa_agrees_with_scikit_learn():
    first, second = list("OOOBIOOBOO"), list("OOBIIOOBOB")
    assert cohens_kappa(first, second) == pytest.approx(cohen_kappa_score(first, second))


def test_one_seed_has_no_spread():
    assert (str(Spread.of([96.0])), str(Spread.of([95.0, 96.0, 97.0]))) == ("96.00", "96.00 ± 1.00")
