"""The recipe's stages. Each keeps its checkpoints in the work folder, so a second call goes on where one broke off."""

import copy
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from accelerate.utils import set_seed
from torch import nn

from nlp.records import replace
from nlp.spans import LABELS
from nlp.tagging.card import Card, Segmenter, write_card
from nlp.tagging.tagger import Tagger
from training.examples import Example, Sentence, spans_of, to_examples
from training.loop.batches import Row
from training.loop.trainer import fit
from training.model.encoders import Encoder, load_encoder
from training.model.export import export
from training.model.network import Model
from training.recipe.adapting import Cloze
from training.recipe.compact import VOCABULARY, with_layers, with_vocabulary, word_counts
from training.recipe.copies import varied
from training.recipe.distilling import as_judged_by, take_transitions
from training.recipe.material import Material, gather
from training.recipe.sources import DataFolder
from training.scoring.entities import score
from training.settings import TRANSITION_RATE, WINDOW, Settings, Step

Report = Callable[[str, Step], None]

_RATE = 3e-4  # the teachers'. A recipe with another moves each stage's in proportion
_ADAPTING = Settings(batch_size=768, learning_rate=6e-4, head_learning_rate=6e-4, warmup=0.05)
_LEARNING = Settings(1, 128, _RATE, warmup=0.08, transition_learning_rate=2 * TRANSITION_RATE)
_DISTILLING = Settings(batch_size=512, learning_rate=8e-4, warmup=0.04)
_RESPELLED_WHILE_ADAPTING = 0.06
# Sentences of one source. So many come twice, or the code of laws would drown procedures and letters.
_READ_TWICE = 60_000
_MOST_TO_DISTIL = 150_000


@dataclass(frozen=True)
class Recipe:
    """The defaults build the bundled model."""

    name: str = "Văn Thư nhỏ gọn"
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    layers: int = 4
    vocabulary: int = VOCABULARY
    segmenter: Segmenter = "syllables"
    learning_rate: float = _RATE
    adapting_epochs: int = 6
    teachers: int = 4
    teacher_epochs: int = 5
    distilling_epochs: int = 5


def build(
    recipe: Recipe, data: DataFolder, work: Path, folder: Path, report: Report, kept_out: Sequence[Sentence] = ()
) -> Card:
    """No stage reads a sentence like those of `kept_out`, even as plain text."""
    set_seed(Settings.seed)
    material, taught = gather(data), data.taught()
    scored = [*material.held_out, *kept_out]
    encoder = with_vocabulary(load_encoder(recipe.encoder), word_counts(material.plain), recipe.vocabulary)
    stages = Stages(recipe, encoder, work, report)

    again = data.unlabelled(scored, _READ_TWICE)
    stages.adapt([*data.unlabelled(scored, None), *again])
    teachers = [stages.teacher(number, material.labelled, taught) for number in range(recipe.teachers)]
    plain = [*data.unlabelled(scored, _MOST_TO_DISTIL), *again, *(item.text for item in material.pap_ner)]
    rows = stages.rows([*map(Sentence, plain), *material.labelled * recipe.teacher_epochs], Settings.seed)
    student = stages.student(teachers, as_judged_by(teachers, rows))

    held_out = to_examples(material.held_out, recipe.segmenter)
    return _finish(student, _sources(material, len(taught), len(set(plain))), held_out, folder)


@dataclass(frozen=True)
class Stages:
    recipe: Recipe
    encoder: Encoder
    work: Path
    report: Report

    def adapt(self, texts: Sequence[str]) -> None:
        """Changes the encoder that the later stages start from."""
        model, chance = self._model(self.encoder), random.Random(Settings.seed)
        examples = varied(list(map(Sentence, texts)), self.recipe.segmenter, chance, _RESPELLED_WHILE_ADAPTING)
        settings = replace(_ADAPTING, epochs=self.recipe.adapting_epochs)
        self._fit("adapting", Cloze(self.encoder, self.recipe.layers), model.rows(examples), settings)

    def teacher(self, number: int, labelled: Sequence[Sentence], taught: Sequence[Sentence]) -> Model:
        """All the encoder's layers learn the labels. Teachers differ only by chance, which their mean evens out."""
        settings = replace(_LEARNING, seed=Settings.seed + number)
        set_seed(settings.seed)
        model = self._model(copy.deepcopy(self.encoder))
        rows = self.rows([*list(labelled) * self.recipe.teacher_epochs, *taught], settings.seed)
        self._fit(f"teacher-{number + 1}", model.network, rows, settings)
        return model

    def student(self, teachers: Sequence[Model], judged: Sequence[Row]) -> Model:
        model = self._model(with_layers(copy.deepcopy(self.encoder), self.recipe.layers))
        take_transitions(model, teachers)
        self._fit("distilling", model.network, judged, replace(_DISTILLING, epochs=self.recipe.distilling_epochs))
        return model

    def rows(self, sentences: Sequence[Sentence], seed: int) -> list[Row]:
        return self._model(self.encoder).rows(varied(sentences, self.recipe.segmenter, random.Random(seed)))

    def _model(self, encoder: Encoder) -> Model:
        return Model.new(self.recipe.name, encoder, LABELS, "crf", self.recipe.segmenter, WINDOW)

    def _fit(self, stage: str, network: nn.Module, rows: Sequence[Row], settings: Settings) -> None:
        rate = settings.learning_rate * self.recipe.learning_rate / _RATE
        fit(network, rows, replace(settings, learning_rate=rate), self.work / stage, report=partial(self.report, stage))


def _sources(material: Material, taught: int, plain: int) -> tuple[str, ...]:
    """For the model's card."""
    return (
        material.description,
        f"{taught} sentences of laws, procedures and letters, labelled by a full-size model",
        f"{plain} plain sentences, judged by teachers that learned from those; "
        "among them the text of a sample of PAP_NER (La et al., CC BY 4.0)",
    )


def _finish(model: Model, learned_from: tuple[str, ...], held_out: Sequence[Example], folder: Path) -> Card:
    card = export(model, folder)
    found = Tagger(folder).tag_words([example.words for example in held_out])
    quantised = score([spans_of(example.tags) for example in held_out], found).micro.f1
    scores = {"held_out_f1": round(quantised, 2), "held_out_f1_before_quantising": round(model.f1(held_out), 2)}
    return write_card(replace(card, training_data=learned_from, scores=scores), folder)
