"""The text that the recipe learns from. Quoted sentences stay in the data folder; only our labels are kept here."""

import csv
import gzip
import hashlib
import json
import random
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.spans import AGENCY, CITATION, Span
from nlp.text.sentences import sentences
from training.examples import Sentence, from_markup

_HERE = Path(__file__).parent
_RECORD_FIELDS = ("title", "steps", "methods", "dossier", "conditions", "results")
_MOST_OF_ONE_SOURCE = 40_000  # sentences; the code of laws would otherwise drown procedures and letters
_WORDS_THAT_TELL_A_COPY = 8


def written() -> list[Sentence]:
    """Model-written lines of the kinds that the corpora lack: letterheads, copy lists, table cells."""
    return [from_markup(line) for line in (_HERE / "written.txt").read_text(encoding="utf-8").splitlines()]


def is_data_folder(path: Path) -> bool:
    return (path / "procedures" / "train.jsonl.gz").is_file()


class DataFolder:
    """Holds procedures/train.jsonl.gz, text/*.txt.gz and pap_ner/; docs/data.md describes them."""

    def __init__(self, path: Path, labels: Path = _HERE / "labels.tsv", taught: Path = _HERE / "taught.tsv") -> None:
        self.path, self._labels, self._taught = path, labels, taught
        if not is_data_folder(path):
            raise UserError(say("{folder} không phải thư mục dữ liệu: thiếu procedures/train.jsonl.gz.", folder=path))

    def labelled(self) -> list[Sentence]:
        """The model-labelled sentences whose paragraphs this folder has, each found by its paragraph's digest."""
        return self._read(self._labels)

    def taught(self) -> list[Sentence]:
        """Likewise, those that a full-size extractor labelled."""
        return self._read(self._taught)

    def keep_taught(self, taught: Iterable[Sentence]) -> None:
        places = {
            text[start:end]: (digest, start, end)
            for digest, text in self._by_digest.items()
            for start, end in sentences(text)
        }
        with self._taught.open("w", encoding="utf-8", newline="") as file:
            table = csv.writer(file, delimiter="\t", lineterminator="\n")
            table.writerow(("paragraph", "start", "end", "spans"))
            table.writerows((*places[item.text], _cell(item.spans)) for item in taught)

    def fields(self) -> list[Sentence]:
        """Lines whose labels the portal's own fields give."""
        lines = set()
        for record in self._records:
            # A name with a dash or a bracket may be a unit and its parent, which are two spans.
            names = [
                name for name in record["agencies"] if name[0].isupper() and not re.search(r"[-–(/]|thuộc|^C[ơá]", name)
            ]
            if names:
                lines.add("Cơ quan thực hiện: " + ", ".join(f"⟦{AGENCY} {name.strip(' .,;')}⟧" for name in names[:3]))
            for law in record["legal_basis"][:1]:
                if re.fullmatch(r"\d+/\d{4}/\S+", law["number"] or ""):
                    lines.add(f"⟦{CITATION} {law['number']}⟧")
        return [from_markup(tidy(line)) for line in sorted(lines)]

    def unlabelled(self, held_out: Iterable[Sentence], most: int | None = _MOST_OF_ONE_SOURCE) -> list[str]:
        """Distinct sentences, `most` of each source, without any that begins or ends as one kept for scoring does."""
        scored = [item.text for item in held_out]
        if (file := self.path / "spans.jsonl").exists():
            scored += [json.loads(line)["text"] for line in file.read_bytes().splitlines()]
        barred = {key for text in scored for start, end in sentences(text) for key in _ends(text[start:end])}
        shuffler = random.Random(0)
        pool: dict[str, None] = {}
        for source in self._sentences:
            texts = list(source)
            shuffler.shuffle(texts)
            pool |= dict.fromkeys(text for text in texts[:most] if barred.isdisjoint(_ends(text)))
        return shuffler.sample(list(pool), len(pool))

    def _read(self, labels: Path) -> list[Sentence]:
        paragraphs = self._by_digest
        with labels.open(encoding="utf-8") as table:
            rows = [row for row in csv.DictReader(table, delimiter="\t") if row["paragraph"] in paragraphs]
        return [
            Sentence(paragraphs[row["paragraph"]][int(row["start"]) : int(row["end"])], _spans(row["spans"]))
            for row in rows
        ]

    @cached_property
    def _by_digest(self) -> dict[str, str]:
        return {paragraph_id(text): text for source in self._paragraphs for text in source}

    @cached_property
    def _sentences(self) -> list[list[str]]:
        """The distinct ones of each source."""
        return [
            list(dict.fromkeys(text[start:end] for text in source for start, end in sentences(text)))
            for source in self._paragraphs
        ]

    @cached_property
    def _records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in _lines(self.path / "procedures" / "train.jsonl.gz")]

    @cached_property
    def _paragraphs(self) -> list[list[str]]:
        cells = (
            cell
            for record in self._records
            for name in _RECORD_FIELDS
            for cell in re.split(r"[\n|]", record[name] or "")
        )
        titles = (law["title"] or "" for record in self._records for law in record["legal_basis"])
        sources = [cells, titles, *map(_lines, sorted(self.path.glob("text/*.txt.gz")))]
        return [[tidy(text) for text in dict.fromkeys(source)] for source in sources]


def paragraph_id(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _lines(path: Path) -> Iterator[str]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from lines


def _spans(cell: str) -> tuple[Span, ...]:
    return tuple(Span(int(start), int(end), label) for label, start, end in (item.split(":") for item in cell.split()))


def _cell(spans: Iterable[Span]) -> str:
    return " ".join(f"{span.label}:{span.start}:{span.end}" for span in spans)


def _ends(text: str) -> tuple[str, str]:
    words = re.findall(r"[^\W\d]{2,}", text.lower())
    return " ".join(words[:_WORDS_THAT_TELL_A_COPY]), " ".join(words[-_WORDS_THAT_TELL_A_COPY:])
