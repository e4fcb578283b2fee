import numpy as np
import pytest

from nlp.tagging.tagger import Tagger
from tests.training.shapes import EXAMPLES, SENTENCES, WORDS, encoder_folder
from training.loop.trainer import fit
from training.model.encoders import load_encoder
from training.model.export import export, load_model
from training.model.network import Model
from training.scoring.statistics import places
from training.settings import Settings


@pytest.mark.parametrize(
    ("shape", "head"),
    [("bilstm", "crf"), ("electra", "softmax"), ("xlm-r", "graph"), ("phobert", "crf"), ("phobert", "graph-decoder")],
)
def test_each_architecture_learns_runs_without_torch_and_loads_back(tmp_path, shape, head):
    source = shape if shape == "bilstm" else str(encoder_folder(shape, tmp_path / "encoder"))
    model = Model.new("sample", load_encoder(source, WORDS), ("CQ", "NG"), head, "pyvi", max_tokens=32, graph_heads=4)
    settings = Settings(epochs=16, batch_size=8, learning_rate=5e-3, head_learning_rate=3e-3)
    fit(model.network, model.rows(EXAMPLES), settings, tmp_path / "run")
    export(model, tmp_path / "model")

    tagger = Tagger(tmp_path / "model")
    assert [places(tagger.tag(each.text)) for each in SENTENCES] == [places(each.spans) for each in SENTENCES]
    batch = [WORDS[:60], WORDS[:1]]  # several windows, and padding
    for other in (tagger, load_model(tmp_path / "model")):
        for ours, theirs in zip(model.scores(batch), other.scores(batch), strict=True):
            np.testing.assert_allclose(theirs, ours, atol=0.05 * np.abs(ours).max())
