"""The recipe's stages. Each keeps its checkpoints in the work folder, so a second call goes on where one broke off."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from accelerate.utils import set_seed

from nlp.spans import LABELS
from nlp.tagging.card import Card, Segmenter, write_card
from nlp.tagging.tagger import Tagger
from training.examples import Example, Sentence, spans_of, to_examples
from training.loop.trainer import fit
from training.model.encoders import load_encoder
from training.model.export import export
from training.model.network import Model
from training.recipe.compact import VOCABULARY, with_layers, with_vocabulary, word_counts
from training.recipe.copies import varied
from training.recipe.material import credited, gather
from training.recipe.pap_ner import widened
from training.recipe.sources import DataFolder
from training.recipe.teaching import labelled_by
from training.scoring.entities import score
from training.settings import TRANSITION_RATE, WINDOW, Settings, Step

Report = Callable[[str, Step], None]


@dataclass(frozen=True)
class Recipe:
    """The defaults build the bundled model."""

    name: str = "Văn Thư nhỏ gọn"
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    layers: int = 4
    vocabulary: int = VOCABULARY
    segmenter: Segmenter = "syllables"
    learning_rate: float = 4e-4
    epochs: int = 3
    finishing_epochs: int = 2


def build(recipe: Recipe, data: DataFolder, work: Path, folder: Path, report: Report) -> Card:
    set_seed(Settings.seed)
    chance = random.Random(Settings.seed)
    material = gather(data)
    held_out = to_examples(material.held_out, recipe.segmenter)
    encoder = with_vocabulary(load_encoder(recipe.encoder), word_counts(material.plain), recipe.vocabulary)
    model = Model.new(recipe.name, with_layers(encoder, recipe.layers), LABELS, "crf", recipe.segmenter, WINDOW)

    def train(stage: str, sentences: Sequence[Sentence], rate: float) -> None:
        rows = model.rows(varied(sentences, recipe.segmenter, chance))
        settings = Settings(1, 32, rate, warmup=0.06, transition_learning_rate=TRANSITION_RATE)
        fit(model.network, rows, settings, work / stage, partial(model.f1, held_out), partial(report, stage))

    train("learning", material.labelled * recipe.epochs, recipe.learning_rate)
    export(model, work / "student")
    pap_ner = widened(material.pap_ner, partial(labelled_by, Tagger(work / "student")))
    taught = data.taught()
    train("finishing", [*material.labelled * recipe.finishing_epochs, *pap_ner, *taught], recipe.learning_rate * 0.6)

    sources = (
        *credited(len(material.labelled), len(pap_ner)),
        f"{len(taught)} sentences of laws, procedures and letters, labelled by a full-size model",
    )
    return _finish(model, sources, held_out, folder)


def _finish(model: Model, sources: tuple[str, ...], held_out: Sequence[Example], folder: Path) -> Card:
    card = export(model, folder)
    found = Tagger(folder).tag_words([example.words for example in held_out])
    quantised = score([spans_of(example.tags) for example in held_out], found).micro.f1
    scores = {"held_out_f1": round(quantised, 2), "held_out_f1_before_quantising": round(model.f1(held_out), 2)}
    return write_card(replace(card, training_data=sources, scores=scores), folder)
