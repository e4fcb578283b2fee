import os

import pytest

from nlp.document import UnreadableFile
from nlp.reading.isolation import Cancelled, Readers
from nlp.tagging.card import DamagedModel
from nlp.tagging.isolated import IsolatedTagger
from nlp.tagging.tagger import Tagger

TEXT = "Sở Tài chính báo cáo UBND tỉnh Lào Cai trong 05 ngày làm việc.\nTheo Nghị định số 30/2020/NĐ-CP."


@pytest.fixture
def pool():
    with Readers(1) as readers:
        yield readers


def test_it_tags_as_in_this_process_also_after_a_crash(pool):
    here, there = Tagger.bundled(), IsolatedTagger(pool, None)

    assert there.model_id == here.card.id
    assert there.tag(TEXT) == here.tag(TEXT) != []
    with pytest.raises(UnreadableFile):
        pool.call(os.abort)
    assert there.tag(TEXT) == here.tag(TEXT)


def test_a_folder_that_is_no_model_is_named(pool, tmp_path):
    with pytest.raises(DamagedModel, match=tmp_path.name):
        IsolatedTagger(pool, tmp_path)


def test_it_stops_with_its_pool(pool):
    tagger = IsolatedTagger(pool, None)
    pool.close()

    with pytest.raises(Cancelled):
        tagger.tag(TEXT)
