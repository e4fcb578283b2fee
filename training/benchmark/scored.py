"""Scores a finished model, such as the bundled one, on a benchmark's test part."""

from collections.abc import Sequence
from pathlib import Path

from nlp.messages import UserError, say
from nlp.tagging.tagger import Tagger
from training.benchmark.answers import Answers
from training.benchmark.results import Scored, scored_stem
from training.corpus.items import Item, labels_of
from training.evaluation import evaluate
from training.examples import spans_of
from training.scoring.entities import score


def score_model(model: Path, test: Sequence[Item], answers: Answers, folder: Path) -> Scored:
    """Writes the model's result into `folder`, and returns it."""
    tagger = Tagger(model)
    card, labels = tagger.card, labels_of(test)
    if not set(card.labels) & set(labels):
        raise UserError(
            say(
                "Mô hình {name} không có nhãn nào của ngữ liệu này ({labels}).",
                name=card.name,
                labels=", ".join(labels),
            )
        )
    found = tagger.tag_words([example.words for example in answers.examples])
    natural = evaluate(test, model).scores()
    result = Scored(
        name=card.name,
        model_id=card.id,
        training_data=list(card.training_data),
        test_id=answers.id,
        f1=score([spans_of(example.tags) for example in answers.examples], found).micro.f1,
        natural_f1=natural["strict"].micro.f1,
        overlap_f1=natural["type"].micro.f1,
        predictions=found,
    )
    result.write(folder / f"{scored_stem(card.id)}.json")
    return result
