"""Makes a multilingual encoder small: a Vietnamese vocabulary, and only its first layers."""

import json
import random
from collections import Counter
from collections.abc import Sequence

import torch
from tokenizers import Tokenizer, normalizers
from torch import nn

from nlp.records import replace
from nlp.tagging.words import segment, spelled_for_model
from training.examples import Example
from training.model.encoders import Encoder, Transformer
from training.recipe.copies import with_respelled

VOCABULARY = 12_000  # pieces, at most

_SPECIAL_PIECES = 4
_COMMON = 20  # occurrences


def word_counts(texts: Sequence[str]) -> Counter[str]:
    """Of the words as written and as they are misspelt, since a cut vocabulary must serve both."""
    sample = [tuple(word.text for word in segment(text, "syllables")) for text in texts[:100_000]]
    examples = with_respelled([Example(words, ()) for words in sample], 0.2, random.Random(0))
    return Counter(word for example in examples for word in example.words)


def with_vocabulary(encoder: Encoder, words: Counter[str], size: int) -> Encoder:
    """Keeps the pieces that `words` use, and all their letters so that any Vietnamese word can be spelled.

    The room that is left goes to common words that the encoder splits, which makes sentences shorter.
    Only a SentencePiece vocabulary can be cut; any other, or one that is small enough, stays as it is.
    """
    layout = json.loads(encoder.tokenizer.to_str())
    if layout["model"]["type"] != "Unigram" or encoder.tokenizer.get_vocab_size() <= size:
        return encoder
    used: Counter[int] = Counter()
    split: Counter[tuple[int, ...]] = Counter()
    for word, count in words.items():
        ids = encoder.tokenizer.encode(spelled_for_model(word), add_special_tokens=False).ids
        used.update(dict.fromkeys(ids, count))
        if len(ids) > 1 and word.isalpha() and min(ids) >= _SPECIAL_PIECES:
            split[tuple(ids)] += count
    known = encoder.tokenizer.get_vocab()
    letters = {known[letter] for word in words for letter in f"▁{word}{word.upper()}" if letter in known}
    ranked = dict.fromkeys([*range(_SPECIAL_PIECES), *sorted(letters), *(piece for piece, _ in used.most_common())])
    kept: list[tuple[int, ...]] = [(piece,) for piece in sorted(list(ranked)[:size])]
    kept += [ids for ids, count in split.most_common(size - len(kept)) if count >= _COMMON]

    old = layout["model"]["vocab"]
    # A joined piece scores just above its parts, so it is chosen wherever they would have been.
    layout["model"]["vocab"] = [
        ["".join(old[piece][0] for piece in ids), sum(old[piece][1] for piece in ids) + (len(ids) - 1) / 100]
        for ids in kept
    ]
    layout["added_tokens"] = [token for token in layout["added_tokens"] if token["id"] < _SPECIAL_PIECES]
    tokenizer = Tokenizer.from_str(json.dumps(layout))
    tokenizer.normalizer = normalizers.Sequence([normalizers.Replace("_", " "), normalizers.NFKC()])
    assert isinstance(encoder.module, Transformer)
    model = encoder.module.model
    rows = model.get_input_embeddings().weight.detach()
    model.set_input_embeddings(
        nn.Embedding(len(kept), rows.shape[1], _weight=torch.stack([rows[list(ids)].mean(0) for ids in kept]))
    )
    model.config.vocab_size = len(kept)
    return replace(encoder, tokenizer=tokenizer)


def with_layers(encoder: Encoder, count: int) -> Encoder:
    assert isinstance(encoder.module, Transformer)
    model = encoder.module.model
    model.encoder.layer = model.encoder.layer[:count]
    model.config.num_hidden_layers = len(model.encoder.layer)
    return encoder
