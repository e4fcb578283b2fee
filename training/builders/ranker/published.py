"""Published documents, of which our tables hold only line numbers and model-made labels."""

import csv
import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nlp.directory.directory import Directory
from nlp.records import replace
from training.builders.ranker.lines import HERE, Line, labelled

_WEIGHT = 0.5  # a long task says much beside its subject
_NEIGHBOURS = 200  # lines that are taken for one document, where published.csv does not say


@dataclass(frozen=True, slots=True)
class Published:
    paragraphs: list[str]

    @classmethod
    def read(cls, data: Path) -> "Published":
        with gzip.open(data / "text" / "official-2025-tnt305.txt.gz", "rt", encoding="utf-8") as corpus:
            return cls(corpus.read().splitlines())

    def lines(self) -> Iterator[Line]:
        """Yields the tasks and titles that paragraphs.csv labels. A task is read without the names of bodies."""
        starts = {
            number: int(row["first_line"])
            for row in rows_of("published.csv")
            for number in range(int(row["first_line"]), int(row["last_line"]) + 1)
        }
        for row in rows_of("paragraphs.csv"):
            number = int(row["line"])
            text = _without_bodies(self.paragraphs[number - 1])
            line = labelled(text, row["subject"], row["aspect"], starts.get(number, number // _NEIGHBOURS))
            yield replace(line, weight=_WEIGHT)


def rows_of(name: str) -> list[dict[str, str]]:
    with (HERE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _without_bodies(text: str) -> str:
    for link in sorted(Directory.bundled().mentions(text), key=lambda link: -link.start):
        text = f"{text[: link.start]}.{text[link.end :]}"
    return text
