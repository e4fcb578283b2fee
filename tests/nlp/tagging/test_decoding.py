from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.spans import Span
from nlp.tagging.decoding import Decoder, Transitions
from training.examples import spans_of

TAGS = ("O", "B-CQ", "I-CQ", "B-NG", "I-NG")
seeds = st.integers(0, 2**32 - 1).map(np.random.default_rng)


def random_transitions(random):
    return Transitions(random.normal(size=5), random.normal(size=(5, 5)), random.normal(size=5))


def legal_paths(scores, transitions):
    for path in product(range(5), repeat=len(scores)):
        tags = [TAGS[tag] for tag in path]
        if all(not after.startswith("I") or before[2:] == after[2:] for before, after in pairwise(["O", *tags])):
            moves = sum(transitions.moves[before, after] for before, after in pairwise(path))
            own = scores[range(len(path)), path].sum()
            yield spans_of(tags), np.exp(transitions.start[path[0]] + moves + own + transitions.end[path[-1]])


@given(seeds, st.integers(1, 4))
def test_spans_and_their_probabilities_are_those_of_trying_every_legal_path(random, length):
    transitions, scores = random_transitions(random), 2 * random.normal(size=(length, 5))
    paths = list(legal_paths(scores, transitions))
    weights = Counter()
    for spans, weight in paths:
        weights.update(dict.fromkeys(spans, weight))
    best, total = max(paths, key=lambda path: path[1])[0], sum(weight for _, weight in paths)

    [found] = Decoder(("CQ", "NG"), transitions).decode([scores])

    assert [Span(span.start, span.end, span.label) for span in found] == best
    assert [span.confidence for span in found] == pytest.approx([weights[span] / total for span in best], abs=1e-4)


@given(seeds, st.lists(st.integers(0, 30), max_size=8))
def test_a_sentence_decodes_alike_alone_and_among_others(random, lengths):
    decoder = Decoder(("CQ", "NG"), random_transitions(random))
    sentences = [(3 * random.normal(size=(length, 5))).astype(np.float32) for length in lengths]
    assert decoder.decode(sentences) == [decoder.decode([scores])[0] for scores in sentences]
