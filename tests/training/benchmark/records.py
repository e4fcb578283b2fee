"""A results folder made without training."""

from nlp.spans import Span
from training.benchmark.results import TEST, Result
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
        Result(
            *(
                system,
                seed,
                "sample",
                {},
                "CPU",
                "run",
                test_id,
                1,
                f1,
                f1,
                f1,
                0,
                [found] * 6,
                ["O", "B-CQ"],
                transitions,
            ),
            cost=Cost(len(system), 100, 10, "sample"),
        ).write(out / "pap-ner" / f"{system}-{seed}.json")
