"""The bundled model, with the rules that complete its spans, on sentences that nothing trains on."""

from nlp.tagging.tagger import Tagger
from training.retraining.comparison import own_sentences
from training.scoring.entities import score
from training.tagging import tag_each

# Strict F1, about a point under what was measured: integer arithmetic differs a little between processors.
FLOORS = {"all": 95, "CQ": 97.5, "VBPL": 98.5, "NG": 96, "SL": 91, "ĐT": 90}


def test_the_bundled_model_finds_spans_no_worse_than_before():
    sentences = own_sentences("check")
    found = tag_each(Tagger.bundled(), [sentence.text for sentence in sentences])
    scores = score([sentence.spans for sentence in sentences], found)
    measured = {"all": scores.micro.f1} | {label: each.f1 for label, each in scores.labels.items()}
    print({label: round(f1, 1) for label, f1 in measured.items()})
    assert [label for label, floor in FLOORS.items() if measured[label] < floor] == []
