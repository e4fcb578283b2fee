import pytest

from nlp.records import replace
from nlp.tagging.card import FORMAT
from nlp.tagging.tagger import Tagger
from tests.training.released import FOLDER
from training.examples import from_markup
from training.model.export import load_model


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_model_folder_of_each_released_format_runs_and_loads_into_torch(number):
    sentence, folder = from_markup("Nộp tại ⟦CQ Sở Tài chính⟧ trong ⟦NG 5 ngày⟧."), FOLDER / str(number)

    for spans in (Tagger(folder).tag(sentence.text), *load_model(folder).tag_sentences([sentence.text])):
        assert tuple(replace(span, confidence=1) for span in spans) == sentence.spans
