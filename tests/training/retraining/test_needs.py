import pytest

from nlp.records import replace
from training.retraining.needs import Amount, CorpusSize, Pace, needs_of
from training.retraining.sources import XLM_R, PhoBertPlan

SIZE, PACE = CorpusSize(Amount(100, 10_000), Amount(900, 90_000)), Pace(0.003, 0.01)


def test_the_time_follows_the_sentences_that_there_are_and_the_epochs():
    few, many, all_once = (
        needs_of(PhoBertPlan(sentences=n, epochs=e), SIZE, PACE) for n, e in ((400, 2), (5000, 2), (5000, 1))
    )
    assert (few.sentences, many.sentences) == (500, 1000)
    assert few.seconds == pytest.approx(all_once.seconds)
    assert few.seconds < many.seconds


def test_a_machine_with_too_little_room_is_told_what_it_lacks(tmp_path):
    needs = needs_of(PhoBertPlan(XLM_R.repository), SIZE, PACE)
    assert replace(needs, memory_gb=0, disk_gb=0).shortages(tmp_path) == []
    [memory, disk] = replace(needs, memory_gb=1e9, disk_gb=1e9).shortages(tmp_path / "not made yet")
    assert "bộ nhớ" in memory
    assert "Ổ đĩa" in disk
