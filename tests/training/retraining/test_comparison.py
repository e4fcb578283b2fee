import pytest

from nlp.assembly import tidy
from nlp.records import replace
from nlp.spans import LABELS, Span
from nlp.tagging.card import GRAPH, Card
from training.examples import from_markup
from training.recipe.sources import written
from training.retraining.comparison import Comparison, Contest, own_sentences
from training.retraining.reviewed import Reviewed, to_learn_from, unseen_by
from training.scoring.entities import score
from training.scoring.statistics import mcnemar

CARD = Card("sample", LABELS, "syllables", "none", "crf", 64, checksums={GRAPH: "0" * 64})
DOCUMENTS = [Reviewed(f"file {n}", (from_markup(f"Câu riêng {n}"), from_markup("Câu chung"))) for n in range(10)]


def contest(sentences, mended=0, broken=0):
    gold = [[Span(0, 1, "CQ")]] * sentences
    old, new = [[]] * mended + gold[mended:], gold[broken:] + [[]] * broken
    return Contest(sentences, score(gold, old), score(gold, new), mcnemar(gold, old, new), ())


@pytest.mark.parametrize(
    ("office", "check", "verdict"),
    [
        (contest(100, mended=9, broken=1), contest(200, broken=1), "better"),
        (contest(0), contest(200, mended=12, broken=2), "better"),
        (contest(100, mended=4), contest(200), "same"),
        (contest(100, mended=20), contest(200, broken=5), "same"),
        (contest(100, mended=20), contest(200, broken=8), "worse"),
        (contest(100, broken=7), contest(200, mended=20), "worse"),
        (contest(10, mended=4), contest(200), "too little data"),
        (contest(3, broken=1), contest(200), "too little data"),
    ],
)
def test_a_candidate_is_recommended_only_when_it_wins_and_forgets_nothing(office, check, verdict):
    assert Comparison(office, check, learned=contest(50, mended=50)).verdict == verdict


def test_a_fifth_is_held_out_and_none_of_its_shared_sentences_count():
    learned = to_learn_from(DOCUMENTS, CARD)
    candidate = replace(CARD, documents=tuple(document.id for document in learned))
    assert len(learned) == 8
    assert unseen_by(DOCUMENTS, CARD, candidate) == [each.sentences[0] for each in DOCUMENTS if each not in learned]


def test_nothing_that_the_active_model_trained_on_is_held_out():
    active = replace(CARD, documents=tuple(document.id for document in DOCUMENTS[:5]))
    [held_out] = set(DOCUMENTS) - set(to_learn_from(DOCUMENTS, active))
    assert held_out in DOCUMENTS[5:]


def test_a_few_documents_are_all_learned_from():
    assert to_learn_from(DOCUMENTS[:4], CARD) == DOCUMENTS[:4]


def test_a_document_is_cut_into_sentences_with_their_own_spans():
    whole = from_markup("Gửi ⟦CQ Sở Y tế⟧. Hạn là ⟦NG 5 ngày⟧.\n-----\n⟦CQ Bộ Y tế⟧")
    wanted = ("Gửi ⟦CQ Sở Y tế⟧.", "Hạn là ⟦NG 5 ngày⟧.", "⟦CQ Bộ Y tế⟧")
    assert Reviewed.of("0" * 64, whole.text, whole.spans).sentences == tuple(map(from_markup, wanted))


def test_the_check_set_is_well_formed_and_never_trained_on():
    check, replay = own_sentences("check"), own_sentences("replay")
    assert not {each.text for each in check} & {each.text for each in (*replay, *written())}
    for sentences in (check, replay):
        assert {span.label for each in sentences for span in each.spans} == set(LABELS)
        assert all(each.text == tidy(each.text) and not set("⟦⟧") & set(each.text) for each in sentences)
