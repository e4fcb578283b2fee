"""The recipe's stages. Each keeps its checkpoints in the work folder, so a second call goes on where one broke off."""

import copy
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from accelerate.utils import set_seed

from nlp.spans import LABELS
from nlp.tagging.card import Card, Segmenter, write_card
from nlp.tagging.tagger import Tagger
from nlp.tagging.words import segment
from training.corpus.files import read_corpus
from training.examples import Example, Sentence, spans_of, to_examples
from training.loop.batches import Row
from training.loop.trainer import fit
from training.model.encoders import Encoder, load_encoder
from training.model.export import export
from training.model.network import Model
from training.recipe.compact import with_layers, with_vocabulary
from training.recipe.copies import letterheads, varied, with_other_names, with_respelled
from training.recipe.pap_ner import widened
from training.recipe.pretraining import MaskedWords
from training.recipe.sources import DataFolder, written
from training.recipe.teaching import Passages, Teachers
from training.scoring.entities import score
from training.settings import Settings, Step

Report = Callable[[str, Step], None]

_HELD_OUT_ONE_IN = 28
_FIELDS = 300
_SELF_LABELLED = 2000
_LARGE_BATCH = 384
_MAX_TOKENS = 96  # few labelled sentences are longer, and positions that training seldom reaches are read badly


@dataclass(frozen=True)
class Recipe:
    """The defaults build the bundled model. Teachers are worth their time only on a GPU."""

    name: str = "Văn Thư nhỏ gọn"
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    layers: int = 4
    vocabulary: int = 12_000
    segmenter: Segmenter = "syllables"
    learning_rate: float = 4e-4
    epochs: int = 4
    teachers: int = 0
    teacher: str = "FacebookAI/xlm-roberta-base"
    teacher_epochs: int = 4
    pretraining_epochs: int = 2


def build(recipe: Recipe, data: DataFolder, work: Path, folder: Path, report: Report) -> Card:
    set_seed(Settings.seed)
    labelled = data.labelled()
    held_out = labelled[::_HELD_OUT_ONE_IN]
    labelled = [item for number, item in enumerate(labelled) if number % _HELD_OUT_ONE_IN]
    fields = data.fields()
    labelled += [*written() * 2, *fields[:: 1 + len(fields) // _FIELDS], *letterheads(_FIELDS, random.Random(0))]
    texts = data.unlabelled(held_out)
    stages = _Stages(recipe, work, labelled, to_examples(held_out, recipe.segmenter), word_counts(texts), report)

    encoder = with_layers(stages.encoder(recipe.encoder), recipe.layers)
    model = Model.new(recipe.name, encoder, LABELS, "crf", recipe.segmenter, _MAX_TOKENS)
    teachers = stages.distil(model, texts) if recipe.teachers else stages.learn(model)

    pap_ner = widened([item.sentence for item in read_corpus(data.path / "pap_ner" / "train.conll")], teachers.label)
    plain = teachers.label(texts[: len(texts) // 10 if recipe.teachers else _SELF_LABELLED])
    rows = model.rows(stages.varied([*labelled, *pap_ner, *plain], 1))
    stages.train("finishing", model, rows, Settings(1, 48, recipe.learning_rate / 5, 2e-4))

    sources = (
        f"{len(labelled)} model-labelled or model-written sentences and portal fields",
        f"{len(pap_ner)} sentences of PAP_NER (La et al., CC BY 4.0) as natural text, with widened spans",
        f"{len(plain)} sentences of laws and procedures, labelled by the model, the grammar and the directory",
        *([f"{len(texts)} more, labelled by {recipe.teachers} × {Path(recipe.teacher).name}"] * bool(recipe.teachers)),
    )
    return _finish(model, sources, stages.held_out, folder)


def word_counts(texts: Sequence[str]) -> Counter[str]:
    """Of the words as written and as they are misspelt, since a cut vocabulary must serve both."""
    sample = [tuple(word.text for word in segment(text, "syllables")) for text in texts[:100_000]]
    examples = with_respelled([Example(words, ()) for words in sample], 0.2, random.Random(0))
    return Counter(word for example in examples for word in example.words)


@dataclass(frozen=True)
class _Stages:
    recipe: Recipe
    work: Path
    labelled: list[Sentence]
    held_out: list[Example]
    words: Counter[str]
    report: Report
    chance: random.Random = field(default_factory=lambda: random.Random(Settings.seed))

    def encoder(self, source: str) -> Encoder:
        return with_vocabulary(load_encoder(source), self.words, self.recipe.vocabulary)

    def varied(self, labelled: Sequence[Sentence], passes: int) -> list[Example]:
        return [example for _ in range(passes) for example in varied(labelled, self.recipe.segmenter, self.chance)]

    def train(self, stage: str, model: Model, rows: Sequence[Row], settings: Settings) -> None:
        validate = partial(model.f1, self.held_out)
        fit(model.network, rows, settings, self.work / stage, validate, partial(self.report, stage))

    def learn(self, model: Model) -> Teachers:
        """From the labelled sentences alone. The model is then its own teacher."""
        rows = model.rows(self.varied(self.labelled, self.recipe.epochs))
        self.train("learning", model, rows, Settings(1, 32, self.recipe.learning_rate, warmup=0.06))
        return Teachers([model])

    def distil(self, student: Model, texts: Sequence[str]) -> Teachers:
        """Large encoders read the plain text, learn the labels, and then label all the text for the student."""
        recipe, large = self.recipe, self.encoder(self.recipe.teacher)

        def teacher() -> Model:
            return Model.new(large.name, copy.deepcopy(large), LABELS, "softmax", recipe.segmenter, _MAX_TOKENS)

        own = [*self.labelled, *with_other_names(self.labelled, self.chance), *written() * 10]
        passages = Passages([*texts, *(item.text for item in own)], teacher())
        settings = Settings(recipe.pretraining_epochs, _LARGE_BATCH, 1.5e-4, warmup=0.06)
        report = partial(self.report, "pretraining")
        fit(MaskedWords(large), passages.rows, settings, self.work / "pretraining", report=report)
        models = [teacher() for _ in range(recipe.teachers)]
        for seed, model in enumerate(models):
            rows = model.rows(self.varied(self.labelled, recipe.teacher_epochs))
            self.train(f"teacher-{seed}", model, rows, Settings(1, 48, 5e-5, seed=seed))
        teachers = Teachers(models)
        settings = Settings(recipe.epochs, _LARGE_BATCH, recipe.learning_rate, warmup=0.05)
        self.train("distilling", student, passages.lessons(teachers, student, 0.4, self.chance), settings)
        return teachers


def _finish(model: Model, sources: tuple[str, ...], held_out: Sequence[Example], folder: Path) -> Card:
    card = export(model, folder)
    found = Tagger(folder).tag_words([example.words for example in held_out])
    quantised = score([spans_of(example.tags) for example in held_out], found).micro.f1
    scores = {"held_out_f1": round(quantised, 2), "held_out_f1_before_quantising": round(model.f1(held_out), 2)}
    return write_card(replace(card, training_data=sources, scores=scores), folder)
