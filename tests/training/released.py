"""Saves a tiny model folder of today's format, once for each format: python -m tests.training.released"""

import tempfile
from pathlib import Path

from nlp.spans import LABELS
from nlp.tagging.card import FORMAT
from tests.training.shapes import SENTENCES, encoder_folder
from training.examples import to_examples
from training.loop.trainer import fit
from training.model.encoders import load_encoder
from training.model.export import export
from training.model.network import Model
from training.settings import Settings

FOLDER = Path(__file__).with_name("released_models")

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        model = Model.new("Mẫu", load_encoder(str(encoder_folder("compact", Path(scratch, "compact")))), LABELS)
        rows = model.rows(to_examples(SENTENCES, "syllables"))
        fit(model.network, rows, Settings(30, 8, 1e-2, 1e-2), Path(scratch, "run"))
        export(model, FOLDER / str(FORMAT))
