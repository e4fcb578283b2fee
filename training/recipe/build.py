"""The recipe's stages. Each keeps its checkpoints in the work folder, so a second call goes on where one broke off."""

import copy
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from accelerate.utils import set_seed

from nlp.spans import LABELS
from nlp.tagging.card import Card, Segmenter, write_card
from nlp.tagging.tagger import Tagger
from nlp.tagging.words import segment
from training.batches import Row
from training.corpus.files import read_corpus
from training.encoders import Encoder, load_encoder
from training.examples import Example, Sentence, spans_of, to_examples
from training.export import export
from training.network import Model
from training.recipe.compact import with_layers, with_vocabulary
from training.recipe.copies import with_other_names, with_respelled
from training.recipe.pap_ner import widened
from training.recipe.pretraining import MaskedWords
from training.recipe.sources import DataFolder, written
from training.recipe.teaching import Passages, Teachers
from training.scoring.entities import score
from training.settings import Settings, Step
from training.trainer import fit

Report = Callable[[str, Step], None]

_HELD_OUT_ONE_IN = 14
_MAX_TOKENS = 192


@dataclass(frozen=True)
class Recipe:
    """The defaults build the bundled model."""

    name: str = "Văn Thư nhỏ gọn"
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    layers: int = 4
    vocabulary: int = 12_000
    segmenter: Segmenter = "syllables"
    learning_rate: float = 4e-4
    teacher: str = "FacebookAI/xlm-roberta-base"
    teachers: int = 3
    sentences: int = 600_000  # of unlabelled text
    batch_size: int = 384  # on unlabelled text
    pretraining_epochs: int = 2
    teacher_epochs: int = 6
    epochs: int = 5


def build(recipe: Recipe, data: DataFolder, work: Path, folder: Path, report: Report) -> Card:
    chance = random.Random(Settings.seed)
    set_seed(Settings.seed)
    labelled = data.labelled()
    held_out = labelled[::_HELD_OUT_ONE_IN]
    labelled = [item for number, item in enumerate(labelled) if number % _HELD_OUT_ONE_IN]
    texts = data.unlabelled(held_out)[: recipe.sentences]
    words = word_counts(texts)
    stages = _Stages(recipe, work, to_examples(held_out, recipe.segmenter), report)

    fields = data.fields()
    labelled += [*written(), *written(), *chance.sample(fields, min(len(fields), 300))]
    swapped = with_other_names(labelled, chance)
    large = with_vocabulary(load_encoder(recipe.teacher), words, recipe.vocabulary)
    passages = Passages([*texts, *(item.text for item in [*labelled, *swapped, *written() * 10])], stages.model(large))
    teachers = stages.teachers(large, passages.rows, [*labelled, *swapped[::2]], chance)

    small = with_layers(with_vocabulary(load_encoder(recipe.encoder), words, recipe.vocabulary), recipe.layers)
    student = Model.new(recipe.name, small, LABELS, "crf", recipe.segmenter, _MAX_TOKENS)
    distilling = Settings(recipe.epochs, recipe.batch_size, recipe.learning_rate, warmup=0.05)
    stages.train("distilling", student, passages.lessons(teachers, student, 0.4, chance), distilling)

    pap_ner = [item.sentence for item in read_corpus(data.path / "pap_ner" / "train.conll")]
    taught = [*labelled, *widened(pap_ner, teachers.label), *teachers.label(texts[::20])]
    examples = with_respelled(to_examples(taught, recipe.segmenter), 0.3, chance)
    stages.train("transitions", student, student.rows(examples), Settings(1, 128, 2e-5))

    sources = (
        f"{len(labelled)} model-labelled or model-written sentences and portal fields",
        f"{len(texts)} sentences of laws and procedures, labelled by {recipe.teachers} × {large.name}",
        "PAP_NER (La et al., CC BY 4.0) as natural text, with widened spans",
    )
    return _finish(student, sources, stages.held_out, folder)


def word_counts(texts: Sequence[str]) -> Counter[str]:
    """Of the words as written and as they are misspelt, since a cut vocabulary must serve both."""
    sample = [tuple(word.text for word in segment(text, "syllables")) for text in texts[:100_000]]
    examples = with_respelled([Example(words, ()) for words in sample], 0.2, random.Random(0))
    return Counter(word for example in examples for word in example.words)


@dataclass(frozen=True)
class _Stages:
    recipe: Recipe
    work: Path
    held_out: list[Example]
    report: Report

    def model(self, encoder: Encoder) -> Model:
        return Model.new(encoder.name, copy.deepcopy(encoder), LABELS, "softmax", self.recipe.segmenter, _MAX_TOKENS)

    def train(self, stage: str, model: Model, rows: Sequence[Row], settings: Settings) -> None:
        fit(
            model.network,
            rows,
            settings,
            self.work / stage,
            lambda: model.f1(self.held_out),
            partial(self.report, stage),
        )

    def teachers(
        self, encoder: Encoder, text: Sequence[Row], labelled: Sequence[Sentence], chance: random.Random
    ) -> Teachers:
        settings = Settings(self.recipe.pretraining_epochs, self.recipe.batch_size, 1.5e-4, warmup=0.06)
        fit(MaskedWords(encoder), text, settings, self.work / "pretraining", report=partial(self.report, "pretraining"))
        examples = to_examples(labelled, self.recipe.segmenter)
        models = [self.model(encoder) for _ in range(self.recipe.teachers)]
        for seed, model in enumerate(models):
            rows = model.rows(with_respelled(examples, 0.25, chance))
            self.train(f"teacher-{seed}", model, rows, Settings(self.recipe.teacher_epochs, 48, 5e-5, seed=seed))
        return Teachers(models)


def _finish(model: Model, sources: tuple[str, ...], held_out: Sequence[Example], folder: Path) -> Card:
    card = export(model, folder)
    found = Tagger(folder).tag_words([example.words for example in held_out])
    quantised = score([spans_of(example.tags) for example in held_out], found).micro.f1
    scores = {"held_out_f1": round(quantised, 2), "held_out_f1_before_quantising": round(model.f1(held_out), 2)}
    return write_card(replace(card, training_data=sources, scores=scores), folder)
