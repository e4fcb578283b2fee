"""Builds resources/suggester from the portal's records: `python -m training.builders.suggester DATA_FOLDER`.

The data folder holds procedures/train.jsonl.gz and procedures/catalogue-2026.jsonl.gz. Every figure that is
printed comes from cross-validation over groups of near copies.
"""

import argparse
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from nlp.directory.directory import Directory
from nlp.extraction import Excerpt, Extraction
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.procedures.by_office.matching import title_key
from routing_rules.procedures.by_text import for_procedure
from routing_rules.procedures.evidence import Evidence, gather
from routing_rules.procedures.offers import Offers
from routing_rules.procedures.roles import is_desk
from routing_rules.procedures.suggester.examples import (
    VIEWS,
    Examples,
    kernel,
    level_marks,
    likenesses,
    mentioned_bodies,
    stated_bodies,
    terms,
)
from routing_rules.procedures.suggester.features import Candidates, candidates, kind_of
from routing_rules.procedures.suggester.forest import Forest
from routing_rules.procedures.suggester.memory import Index
from routing_rules.procedures.suggester.model import BUNDLED, Suggester

Record = dict[str, Any]
FOLDS = 5
ROUNDS = 320
_RIDGE = 0.12
_RISING = (
    "regression",
    "stated",
    "successor",
    "handed down",
    "competent",
    "receiving",
    "mentions",
    "at level",
    "in title",
)


@dataclass(frozen=True)
class Known:
    """A procedure, and the bodies that are competent for it today."""

    evidence: Evidence
    answers: frozenset[str]
    group: int | None  # None for a line of the catalogue
    keys: frozenset[str]  # its code and title, by which copies are known
    outdated: bool


@dataclass(frozen=True)
class Case:
    kind: str
    evidence: Evidence
    known: Known
    found: Candidates
    fold: int
    weight: float


def read_records(path: Path) -> list[Record]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def extract(record: Record) -> Extraction:
    """The record laid out as the portal exports it, and read by the code that reads a real file."""
    laws = (" | ".join(filter(None, (law["number"], law["title"]))) for law in record.get("legal_basis", []))
    fields = {
        "Tên thủ tục": record["title"],
        "Cấp thực hiện": record.get("level"),
        "Lĩnh vực": record["sector"],
        "Trình tự thực hiện": record.get("steps"),
        "Cơ quan thực hiện": ", ".join(record["agencies"]),
        "Kết quả thực hiện": record.get("results"),
        "Căn cứ pháp lý": "\n".join(laws),
    }
    document = text_document("\n".join(f"{label}: {value}" for label, value in fields.items() if value))
    return interpret(document, grammar_spans(document.text))


def answers(record: Record, directory: Directory) -> frozenset[str]:
    names = record["agencies"] if record["era"] == "post-2025" else record.get("agencies_2026") or []
    links = [link for name in names for link in directory.listed(name) if link.body and not is_desk(link)]
    direct = [link for link in links if not link.indirect] or links
    return frozenset(agency.body.id for link in direct if (agency := directory.today(link).settled))


def read_known(records: list[Record], catalogue: list[Record], directory: Directory) -> list[Known]:
    codes = {record["code"] for record in records if answers(record, directory)}
    return [
        Known(
            gather(extract(record), directory),
            bodies,
            record.get("group"),
            frozenset((record["code"], title_key(record["title"]))),
            record["era"] != "post-2025",
        )
        for record in (*records, *(entry for entry in catalogue if entry["code"] not in codes))
        if (bodies := answers(record, directory))
    ]


class Library:
    """All the known procedures as examples, from which some can be hidden without fitting anew."""

    def __init__(self, known: list[Known], directory: Directory) -> None:
        bodies = sorted({body for each in known for body in each.answers})
        # A current text may cite only old laws, but it cannot show where old work has gone.
        views = [terms(each.evidence if each.outdated else replace(each.evidence, stated=())) for each in known]
        indexes = {view: Index.of([each[view] for each in views]) for view in VIEWS}
        right = np.array([[body in each.answers for body in bodies] for each in known])
        named = [mentioned_bodies(each.evidence) for each in known]
        mentioned = np.array([[body in each for body in bodies] for each in named])
        gram = np.array([kernel(likenesses(each.evidence, indexes)) for each in known], np.float32)
        self._inverse = np.linalg.inv(gram + np.float32(_RIDGE) * np.eye(len(known), dtype=np.float32))
        kinds = [kind_of(directory.bodies[body], directory) for body in bodies]
        levels = np.array([level_marks(each.evidence) for each in known])
        moved = np.array([each.answers.isdisjoint(stated_bodies(each.evidence)) for each in known])
        self.examples = Examples(indexes, bodies, kinds, right, mentioned, self._inverse @ right, levels, moved)

    def without(self, hidden: list[int]) -> Examples:
        """Ridge regression's leave-out identity gives the very weights that a fit without those examples would."""
        inverse, weights = self._inverse, self.examples.weights
        change = inverse[hidden].T @ np.linalg.solve(inverse[np.ix_(hidden, hidden)], weights[hidden])
        return replace(self.examples, weights=weights - change, hidden=tuple(hidden))


def variants(known: Known, number: int) -> Iterator[tuple[str, Evidence]]:
    """The procedure as it may come: whole, without its agency, or as little more than a title or a citation."""
    evidence = known.evidence
    unstated = replace(evidence, stated=())
    if known.group is not None:
        yield "outdated" if known.outdated else "stated", evidence
        yield "outdated, unstated" if known.outdated else "unstated", unstated
    if number % 3 == 0:
        bare = replace(unstated, mentions=(), steps=None, levels=frozenset(), citations=(), year=None)
        yield "title", bare if number % 2 else replace(bare, sector=None)
    elif number % 6 == 1 and known.group is not None:
        yield "steps", replace(unstated, levels=frozenset(), citations=(), year=None)
    elif number % 6 == 2 and evidence.citations:
        yield "citation", Evidence(Excerpt("", 0, 0), citations=evidence.citations[-1:], year=evidence.year)


def cases_of(known: list[Known], library: Library, directory: Directory) -> list[Case]:
    by_key, by_group = defaultdict(list), defaultdict(list)
    for number, each in enumerate(known):
        by_group[each.group if each.group is not None else -1 - number].append(number)
        for key in each.keys:
            by_key[key].append(number)
    cases = []
    for place, members in enumerate(by_group.values()):
        hidden = sorted({copy for member in members for key in known[member].keys for copy in by_key[key]})
        examples = library.without(hidden)
        for member in members:
            for kind, evidence in variants(known[member], member):
                found = candidates(evidence, directory, examples)
                peers = sum(known[other].outdated == known[member].outdated for other in members)
                cases.append(Case(kind, evidence, known[member], found, place % FOLDS, 1 / peers))
    return [case for case in cases if case.found.bodies]


def fit(cases: list[Case], rounds: int) -> Forest:
    names = list(cases[0].found.figures)
    model = HistGradientBoostingClassifier(
        max_iter=rounds,
        learning_rate=0.05,
        max_leaf_nodes=31,
        max_bins=63,
        max_features=0.08,
        min_samples_leaf=40,
        l2_regularization=10,
        monotonic_cst=[
            int(name in _RISING or name.endswith((" share", " best", " likewise", " went"))) for name in names
        ],
        early_stopping=False,
        random_state=0,
    )
    model.fit(
        np.vstack([case.found.matrix() for case in cases]).astype(np.float32),
        [body.id in case.known.answers for case in cases for body in case.found.bodies],
        sample_weight=[case.weight for case in cases for _ in case.found.bodies],
    )
    return as_forest(model)


def as_forest(model: HistGradientBoostingClassifier) -> Forest:
    # scikit-learn offers these trees only through private attributes; a test compares the two models' outputs.
    trees = [predictors[0].nodes for predictors in model._predictors]
    roots = np.cumsum([0, *map(len, trees[:-1])])
    nodes, offsets = np.concatenate(trees), np.repeat(roots, [len(tree) for tree in trees])
    leaf, own = nodes["is_leaf"].astype(bool), np.arange(len(nodes))
    return Forest(
        roots.astype(np.int32),
        nodes["feature_idx"].astype(np.int16),
        nodes["num_threshold"].astype(np.float32),
        np.where(leaf, own, nodes["left"] + offsets).astype(np.int32),
        np.where(leaf, own, nodes["right"] + offsets).astype(np.int32),
        np.where(leaf, nodes["value"] + model._baseline_prediction.item() / len(trees), 0).astype(np.float32),
    )


def cross_validate(
    cases: list[Case], examples: Examples, directory: Directory, rounds: int
) -> dict[str, dict[str, float]]:
    """Percentages for each kind of case, from the whole decision and with near copies counting once."""
    results = defaultdict(list)
    context = Context(directory=directory)
    for held_out in range(FOLDS):
        forest = fit([case for case in cases if case.fold != held_out], rounds)
        suggester = Suggester(examples, forest, list(cases[0].found.figures))
        for case in (case for case in cases if case.fold == held_out):
            options = for_procedure(Offers(case.evidence, context), suggester.weigh(case.found))
            hits = [body in case.known.answers for body in dict.fromkeys(each.body_id for each in options)] or [False]
            sure = bool(options) and not (options[0].doubts or options[0].questions)
            confidence = options[0].offer.confidence if options else 0
            results[case.kind].append((case.weight, hits[0], any(hits[:3]), sure, sure and hits[0], confidence))
    return {kind: _percentages(np.array(rows, float)) for kind, rows in results.items()}


def _percentages(rows: np.ndarray) -> dict[str, float]:
    weight = rows[:, 0]
    right, top3, sure, sure_and_right, _ = weight @ rows[:, 1:] / weight.sum()
    # Expected calibration error, over tenths of confidence.
    gaps = np.bincount((rows[:, 5] * 9.999).astype(int), weight * (rows[:, 5] - rows[:, 1]))
    shares = {
        "right": right,
        "top3": top3,
        "sure": sure,
        "right when sure": sure_and_right / max(sure, 1e-9),
        "calibration error": np.abs(gaps).sum() / weight.sum(),
    }
    return {"cases": round(weight.sum()), **{name: round(100 * float(share), 1) for name, share in shares.items()}}


def build(
    records: list[Record], catalogue: list[Record], folder: Path, rounds: int = ROUNDS
) -> dict[str, dict[str, float]]:
    directory = Directory.bundled()
    known = read_known(records, catalogue, directory)
    library = Library(known, directory)
    examples, cases = library.examples, cases_of(known, library, directory)
    scores = cross_validate(cases, examples, directory, rounds)
    about: dict[str, object] = {
        "trained on": f"{len(known)} procedures of the National Public Service Portal, kept as hashed terms",
        "cross-validation": scores,
    }
    Suggester(examples, fit(cases, rounds), list(cases[0].found.figures)).save(folder, about)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, default=BUNDLED)
    options = parser.parse_args()
    records, catalogue = (
        read_records(options.data / "procedures" / f"{name}.jsonl.gz") for name in ("train", "catalogue-2026")
    )
    for kind, scores in build(records, catalogue, options.out).items():
        print(f"{kind}: {scores}")


if __name__ == "__main__":
    main()
