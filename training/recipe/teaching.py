"""A full-size model labels the plain text that the bundled one is least sure of, for the recipe to learn from."""

import argparse
from collections.abc import Sequence
from math import sqrt
from pathlib import Path

from nlp.tagging.tagger import Tagger
from training.examples import Sentence
from training.recipe.sources import DataFolder
from training.tagging import tag_each

_LOOKED_AT = 2  # sentences for each that is chosen
_CHOSEN_BY_CHANCE = 0.2  # doubt does not show what the student misses altogether


def teach(data: DataFolder, teacher: Tagger, count: int, kept_out: Sequence[Sentence] = ()) -> None:
    plain = data.unlabelled([*data.labelled(), *kept_out])
    data.keep_taught(labelled_by(teacher, worth_teaching(plain, Tagger.bundled(), count)))


def worth_teaching(texts: Sequence[str], student: Tagger, count: int) -> list[str]:
    """`texts` are in random order."""
    by_chance = int(count * _CHOSEN_BY_CHANCE)
    candidates = texts[by_chance : count * _LOOKED_AT]
    doubts = {
        text: sum(1 - span.confidence for span in spans) / sqrt(len(text))  # a long sentence costs the teacher more
        for text, spans in zip(candidates, tag_each(student, candidates, with_rules=False), strict=True)
    }
    return [*texts[:by_chance], *sorted(doubts, key=doubts.__getitem__, reverse=True)[: count - by_chance]]


def labelled_by(tagger: Tagger, texts: Sequence[str]) -> list[Sentence]:
    """With the grammar and the directory, as in use."""
    return [Sentence(text, tuple(spans)) for text, spans in zip(texts, tag_each(tagger, texts), strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.recipe.teaching", description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("teacher", type=Path, help="the folder of a full-size model")
    parser.add_argument("--sentences", type=int, default=20_000)
    parser.add_argument("--keep-out", type=Path, help="the labels of sentences that a benchmark scores")
    options = parser.parse_args()
    kept_out = DataFolder(options.data, options.keep_out).labelled() if options.keep_out else []
    teach(DataFolder(options.data), Tagger(options.teacher), options.sentences, kept_out)


if __name__ == "__main__":
    main()
