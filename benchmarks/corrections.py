"""Whether 300 corrected sentences of one field raise F1 on other sentences of that field, and what they cost elsewhere.

    python -m benchmarks.corrections DATA_FOLDER [--field NAME] [--model FOLDER]

Each field's TSV file has model-made labels for sentences of the data folder. The recipe trains on none of those labels.
Their records are dealt into three folds. For each fold, 300 sentences of the other two are imported into a new
workspace and retrained on as `vanthu train` does it, which keeps a fifth back for its own comparison. Elsewhere is the
recipe's held-out sentences, the check set and the other field. All scores are strict F1, with the rules, as a clerk
sees the spans.

The exit status is 1 unless the field gains and each of the three other sets loses at most 0.3, as a mean of the folds.
"""

import argparse
import csv
import random
import sys
import tempfile
from pathlib import Path
from statistics import mean

from app.office.models import labelled, shelf, training
from app.office.workspace import Workspace
from nlp.spans import Span
from nlp.tagging.card import BUNDLED
from nlp.tagging.tagger import Tagger
from training.corpus.files import write_corpus
from training.corpus.items import Item
from training.examples import Sentence
from training.recipe.material import gather
from training.recipe.sources import DataFolder
from training.retraining.comparison import own_sentences
from training.scoring.entities import score
from training.scoring.statistics import mcnemar
from training.scoring.tables import Table
from training.tagging import tag_each

FIELDS = ("securities", "maritime")
FOLDS, CORRECTED, MOST_COST = 3, 300, 0.3
HEADER = ("", "sentences", "spans", "before", "after", "change")

Found = list[list[Span]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--field", choices=FIELDS, default=FIELDS[0])
    parser.add_argument("--model", type=Path, default=BUNDLED)
    options = parser.parse_args()
    fields = {name: field_folds(options.data, Path(__file__).with_name(f"{name}.tsv")) for name in FIELDS}
    folds = fields.pop(options.field)
    elsewhere = {"held out": gather(DataFolder(options.data)).held_out, "check set": own_sentences("check")}
    elsewhere |= {name: [item.sentence for fold in other for item in fold] for name, other in fields.items()}
    original = Tagger(options.model)
    field = [item.sentence for fold in folds for item in fold]
    field_before = found_by(original, field)
    before = {name: f1(others, found_by(original, others)) for name, others in elsewhere.items()}
    field_after: Found = []
    after: dict[str, list[float]] = {name: [] for name in elsewhere}
    for fold in folds:
        corrected = [item for other in folds if other is not fold for item in other][:CORRECTED]
        with tempfile.TemporaryDirectory() as folder:
            tagger, verdict = retrained(options.model, corrected, Path(folder))
        sentences = [item.sentence for item in fold]
        found = found_by(tagger, sentences)
        field_after += found
        changes = {"the field": f1(sentences, found) - f1(sentences, found_by(original, sentences))}
        for name, others in elsewhere.items():
            after[name].append(f1(others, found_by(tagger, others)))
            changes[name] = after[name][-1] - before[name]
        listed = ", ".join(f"{name} {change:+.2f}" for name, change in changes.items())
        print(f"{len(corrected)} sentences: {listed}; the product's own verdict: {verdict}", flush=True)

    rows = [row("the field", field, f1(field, field_before), f1(field, field_after))]
    rows += [row(name, others, before[name], mean(after[name])) for name, others in elsewhere.items()]
    print(Table(f"\n{original.card.name} ({original.card.id})", HEADER, rows).as_text())
    test = mcnemar([sentence.spans for sentence in field], field_before, field_after)
    print(f"In the field, {test.second_only} sentences got better and {test.first_only} worse (p = {test.p:.3f}).")
    gains = f1(field, field_after) > f1(field, field_before)
    return 0 if gains and all(before[name] - mean(after[name]) <= MOST_COST for name in elsewhere) else 1


def field_folds(data: Path, labels: Path) -> list[list[Item]]:
    """Returns folds of like size. The sentences of one record, and of its near copies, are in one fold."""
    with labels.open(encoding="utf-8") as table:
        records = [line["record"] for line in csv.DictReader(table, delimiter="\t")]
    sentences = DataFolder(data, labels).labelled()
    items = [Item(sentence, group=record) for sentence, record in zip(sentences, records, strict=True)]
    folds: list[list[Item]] = [[] for _ in range(FOLDS)]
    for record in random.Random(0).sample(sorted(set(records)), len(set(records))):
        min(folds, key=len).extend(item for item in items if item.group == record)
    return folds


def retrained(model: Path, corrected: list[Item], folder: Path) -> tuple[Tagger, str]:
    write_corpus(corrected, folder / "corrected.jsonl")
    with Workspace.open(folder / "workspace") as workspace:
        shelf.activate(workspace, shelf.import_model(workspace, model).name)
        labelled.import_files(workspace, [folder / "corrected.jsonl"])
        outcome = training.retrain(workspace, lambda _: None)
        return Tagger(outcome.candidate.folder), outcome.comparison.verdict


def found_by(tagger: Tagger, sentences: list[Sentence]) -> Found:
    return tag_each(tagger, [sentence.text for sentence in sentences])


def f1(sentences: list[Sentence], found: Found) -> float:
    return score([sentence.spans for sentence in sentences], found).micro.f1


def row(name: str, sentences: list[Sentence], before: float, after: float) -> list[str]:
    spans = sum(len(sentence.spans) for sentence in sentences)
    return [name, str(len(sentences)), str(spans), f"{before:.2f}", f"{after:.2f}", f"{after - before:+.2f}"]


if __name__ == "__main__":
    sys.exit(main())
