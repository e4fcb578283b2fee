"""Strict F1 of the model alone, the rules alone and both, and whether the wrong spans are the least confident ones.

python -m benchmarks.spans LABELLED_FILE [MODEL_FOLDER]
"""

import sys
from pathlib import Path

from nlp.spans import DOUBTFUL_BELOW, LABELS
from nlp.tagging.card import BUNDLED
from nlp.tagging.entities import complete
from nlp.tagging.tagger import Tagger
from training.corpus.files import read_corpus
from training.scoring.entities import score
from training.scoring.statistics import places


def main(labelled: Path, folder: Path = BUNDLED) -> None:
    sentences = [item.sentence for item in read_corpus(labelled)]
    wanted = [sentence.spans for sentence in sentences]
    tagger = Tagger(folder)
    model = [tagger.tag(sentence.text) for sentence in sentences]
    rules = [complete(sentence.text, []) for sentence in sentences]
    both = [complete(sentence.text, spans) for sentence, spans in zip(sentences, model, strict=True)]
    print(f"{'':6}", *(f"{name:>5}" for name in ("F1", *LABELS)))
    for name, found in (("rules", rules), ("model", model), ("both", both)):
        scores = score(wanted, found)
        print(f"{name:6}", *(f"{each.f1:5.1f}" for each in (scores.micro, *(scores.labels[label] for label in LABELS))))

    ranked = sorted(
        (span.confidence, places([span]) <= places(right))
        for spans, right in zip(both, wanted, strict=True)
        for span in spans
    )
    wrong = [rank for rank, (_, right) in enumerate(ranked) if not right]
    sure = [right for confidence, right in ranked if confidence >= DOUBTFUL_BELOW]
    print(
        f"Of {len(wrong)} wrong spans, {sum(rank < len(ranked) / 5 for rank in wrong)} are in the least confident fifth"
    )
    print(f"Of {len(ranked)} spans, {len(sure)} are not marked doubtful, and {sum(sure)} of those are right")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
