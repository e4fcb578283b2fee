import numpy as np
import pytest
import torch

from nlp.records import replace
from tests.training.shapes import SENTENCES, encoder_folder
from training.loop.batches import collate
from training.model.encoders import load_encoder
from training.recipe import build
from training.recipe.adapting import Cloze, hidden_runs
from training.recipe.build import Recipe, Stages
from training.recipe.distilling import as_judged_by
from training.settings import Settings

BRISK = Settings(1, 8, learning_rate=0.01, head_learning_rate=0.01)


@pytest.fixture
def stages(tmp_path, monkeypatch):
    for stage in ("_ADAPTING", "_LEARNING", "_DISTILLING"):
        monkeypatch.setattr(build, stage, BRISK)
    encoder = load_encoder(str(encoder_folder("compact", tmp_path / "compact")))
    return Stages(Recipe(adapting_epochs=20, teacher_epochs=30), encoder, tmp_path / "work", lambda *_: None)


def test_about_a_fifth_of_the_words_are_hidden_and_never_a_mark_or_padding():
    torch.manual_seed(0)
    lengths = torch.randint(2, 60, (400,))
    places = torch.arange(60)
    words = (places > 0) & (places < lengths[:, None] - 1)

    hidden = hidden_runs(places < lengths[:, None])

    assert not (hidden & ~words).any()
    assert 0.17 < hidden.sum() / words.sum() < 0.23


def test_a_batch_in_which_nothing_is_hidden_costs_nothing(stages):
    [row, *_] = stages.rows(SENTENCES[:1], 0)
    marks_alone = row._replace(ids=row.ids[[0, -1]])
    assert Cloze(stages.encoder, 1)(collate([marks_alone])).item() == 0


def test_adapting_learns_to_guess_the_hidden_words(stages):
    losses = []
    replace(stages, report=lambda _, step: losses.append(step.loss)).adapt([item.text for item in SENTENCES] * 4)
    assert np.mean(losses[-5:]) < 0.8 * losses[0]


def test_the_student_finds_what_its_teachers_do_without_seeing_a_label(stages):
    teachers = [stages.teacher(number, SENTENCES, []) for number in range(2)]
    unlabelled = stages.rows([replace(item, spans=()) for item in SENTENCES] * 8, 0)

    student = stages.student(teachers, as_judged_by(teachers, unlabelled))

    found = student.tag_sentences([item.text for item in SENTENCES])
    assert [tuple(replace(span, confidence=1) for span in spans) for spans in found] == [s.spans for s in SENTENCES]
    moves = [teacher.network.crf.transitions for teacher in teachers]
    torch.testing.assert_close(student.network.crf.transitions, (moves[0] + moves[1]) / 2)
