"""A results folder made without training."""

from dataclasses import asdict

from nlp.spans import Span
from training.benchmark.answers import TEST
from training.benchmark.results import Material, Run, write_json
from training.benchmark.timing import TIMING, Timing
from training.corpus.files import write_corpus
from training.corpus.items import Item
from training.examples import digest
from training.scoring.cost import Cost
from training.scoring.entities import score


def record_runs(out):
    items = [Item.of_tokens(["Sở_Y_tế", "<script>", f"{n}_ngày"], ["B-CQ", "O", "B-NG"], n) for n in range(6)]
    write_corpus(items, out / "pap-ner" / TEST)
    ours, right = digest([item.example for item in items]), [Span(0, 1, "CQ"), Span(2, 3, "NG")]
    for system, seed, found, test_id in (
        ("compact+crf", 42, right, ours),
        ("compact+crf", 43, right[:1], ours),
        ("compact+softmax", 42, right[:1], ours),
        ("bilstm+crf", 42, right, "other"),
    ):
        f1 = score([right], [found]).micro.f1
        transitions = [[1.0, -2.0], [0.5, 0.0]] if "crf" in system else None
        Run(
            system=system,
            seed=seed,
            encoder="sample",
            settings={"epochs": 10, "seed": seed},
            device="CPU",
            run_id="run",
            test_id=test_id,
            training_seconds=1,
            f1=f1,
            natural_f1=f1,
            unconstrained_f1=f1,
            illegal_moves=0,
            predictions=[found] * 6,
            tags=["O", "B-CQ"],
            transitions=transitions,
            material=Material("data", 50),
        ).write(out / "pap-ner" / f"{system}-{seed}.json")
    costs = {stem: Cost(len(stem), 100, 10, "sample") for stem in ("compact+crf-42", "compact+softmax-42")}
    rounds = {stem: [cost.milliseconds] for stem, cost in costs.items()}
    write_json(out / "pap-ner" / TIMING, asdict(Timing(ours, 6, 2, 0.5, rounds, costs)))
