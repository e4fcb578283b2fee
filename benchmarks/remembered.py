"""What remembered names gain and cost: python -m benchmarks.remembered LABELLED_FILE

Each sentence arrives as a document and is scored. A simulated officer then corrects it to the file's labels, and
confirms its doubtful spans. Last, the list is filled with titles of laws, and `vanthu route` is timed, as CPU time.
"""

import csv
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from sqlalchemy import func, insert, select

from app.office.arrival import intake
from app.office.arrival.worker import Worker
from app.office.entries import editing, review
from app.office.workspace import Workspace
from app.store.rows import remembered
from app.store.tables import corrections, remembered_names
from benchmarks.learning import command_seconds
from nlp.reading.isolation import Readers
from nlp.spans import DOUBTFUL_BELOW, Span
from resources import RESOURCES
from routing_rules.laws.table import BUNDLED
from training.corpus.files import read_corpus
from training.examples import Sentence
from training.scoring.entities import score
from training.scoring.statistics import places

LETTER = RESOURCES / "samples" / "cong-van-sot-xuat-huyet.pdf"


def correct_in_turn(workspace: Workspace, sentences: Sequence[Sentence], path: Path) -> None:
    """Prints the score of what was on offer before each correction, without the names and with them."""
    wanted, alone, offered = [], [], []
    with Readers(1) as readers:
        for sentence in sentences:
            path.write_text(sentence.text, encoding="utf-8")
            entry = Worker(workspace, readers).see_through(intake.add(workspace, [path])[0])
            shown = review.load(workspace, entry.id)
            if not (prediction := shown.analysis.prediction) or shown.analysis.document.text != sentence.text:
                continue
            wanted.append(sentence.spans)
            alone.append(prediction.spans)
            offered.append(prediction.offered)
            right = places(sentence.spans)
            fine = [span for span in offered[-1] if span.confidence >= DOUBTFUL_BELOW and places([span]) <= right]
            missing = [span for span in sentence.spans if not places([span]) <= places(fine)]
            review.mark_reviewed(workspace, editing.replace_spans(workspace, shown, {*offered[-1]} - {*fine}, missing))
    for name, found in (("without names", alone), ("with names", offered)):
        print(f"{name}: F1 {score(wanted, found).micro.f1:.1f} on {len(found)} sentences, {_doubts(found)} doubts")
    mistakes = [
        (places(old) ^ places(right), places(new) ^ places(right))
        for right, old, new in zip(wanted, alone, offered, strict=True)
    ]
    mended, made = sum(len(old - new) for old, new in mistakes), sum(len(new - old) for old, new in mistakes)
    print(f"{mended} missed or false spans mended, {made} made")


def fill(workspace: Workspace, count: int) -> None:
    """Adds that many different names to the latest correction."""
    with BUNDLED.open(encoding="utf-8", newline="") as table:
        titles = [law["title"].split()[:4] for law in csv.DictReader(table) if law["title"]]
    rows = [{"words": " ".join([*title, str(number)])} for number, title in zip(range(count), cycle(titles))]
    with workspace.database.writing() as connection:
        latest = connection.scalar(select(func.max(corrections.c.id)))
        connection.execute(insert(remembered_names).values(correction_id=latest, label="CQ"), rows)
        remembered.note_change(connection)


def time_names(workspace: Workspace, text: str) -> None:
    """Prints what the names cost a command at its start, and then each document."""
    start = time.process_time()
    names = workspace.context().remembered
    names.amend(text[:3000], ())
    loaded = time.process_time()
    names.amend(text, ())
    print(f"load and first page: {loaded - start:.3f} s; {len(text)} letters: {time.process_time() - loaded:.3f} s")


def _doubts(found: Sequence[Sequence[Span]]) -> int:
    return sum(span.confidence < DOUBTFUL_BELOW for spans in found for span in spans)


def main(labelled: Path) -> None:
    sentences = [item.sentence for item in read_corpus(labelled)]
    with tempfile.TemporaryDirectory() as scratch, Workspace.open(home := Path(scratch, "home")) as workspace:
        correct_in_turn(workspace, sentences, Path(scratch, "sentence.txt"))
        Workspace.open(empty := Path(scratch, "empty")).close()
        for count in (1000, remembered.KEPT_IN_MIND - 1000):
            fill(workspace, count)
            print(f"with {count} more names:")
            time_names(workspace, "\n".join(sentence.text for sentence in sentences))
            runs = [[command_seconds(each, "route", LETTER) for each in (empty, home)] for _ in range(3)]
            print("route: {:.2f} s in an empty workspace, {:.2f} s here".format(*map(min, zip(*runs, strict=True))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
