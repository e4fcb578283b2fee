from shipped_results import PAGE, with_tables

from nlp.tagging.card import BUNDLED, read_card
from training.benchmark.reporting.summary import SHIPPED, Summary


def test_the_shipped_row_is_the_bundled_models_and_the_page_has_todays_tables():
    """scripts/shipped_results.py mends both."""
    summary = Summary(SHIPPED / "pap-ner")
    [row] = (row for row in summary.rows if row.scored)
    assert row.scored.model_id == read_card(BUNDLED).id
    assert summary.cost(row)
    page = PAGE.read_text(encoding="utf-8")
    assert with_tables(page) == page


def test_no_sentence_of_a_corpus_is_shipped():
    assert {path.suffix for path in SHIPPED.rglob("*.*")} == {".json"}
