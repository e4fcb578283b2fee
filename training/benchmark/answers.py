"""The test part that a results folder was scored on. A folder that is published keeps only its description."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from training.benchmark.results import reading, write_json
from training.corpus.files import read_corpus, write_corpus
from training.corpus.items import Item, examples_of, natural_text
from training.examples import Example, digest, spans_of
from training.scoring.entities import score

TEST = "test.conll"
PEER = "test.peer.conll"  # somebody else's predictions for the same sentences
DESCRIPTION = "test.json"


@dataclass(frozen=True)
class Answers:
    id: str = ""
    sentences: int = 0
    peer_f1: float | None = None
    examples: list[Example] = field(default_factory=list)  # none, where only the description is kept


def keep_answers(test: Sequence[Example], data: Path, folder: Path) -> Answers:
    """Writes the test part into `folder`, with the peer's predictions if `data` has any."""
    write_corpus([Item(natural_text(example), example) for example in test], folder / TEST)
    if (data / PEER).is_file():
        (folder / PEER).write_bytes((data / PEER).read_bytes())
    answers = read_answers(folder)
    write_json(folder / DESCRIPTION, {"id": answers.id, "sentences": answers.sentences, "peer_f1": answers.peer_f1})
    return answers


def read_answers(folder: Path) -> Answers:
    if (folder / TEST).is_file():
        test = examples_of(read_corpus(folder / TEST))
        return Answers(digest(test), len(test), _peer_f1(test, folder / PEER), test)
    if (folder / DESCRIPTION).is_file():
        with reading(folder / DESCRIPTION) as fields:
            return Answers(**fields)
    return Answers()


def _peer_f1(test: Sequence[Example], file: Path) -> float | None:
    peer = examples_of(read_corpus(file)) if file.is_file() else []
    if [example.words for example in peer] != [example.words for example in test]:
        return None
    return score([spans_of(each.tags) for each in test], [spans_of(each.tags) for each in peer]).micro.f1
