"""Lets an encoder of syllables read a corpus of joined words, as PhoBERT and the BiLSTM do."""

from collections import Counter
from collections.abc import Iterable

import torch
from tokenizers import AddedToken, normalizers

from nlp.tagging.words import spelled_for_model
from training.model.encoders import Encoder, Transformer

_COMMON = 2  # occurrences; the rarer words teach it to read one that it has not met


def show_joins(encoder: Encoder, words: Iterable[str]) -> None:
    """A common joined word of `words` becomes one token, which starts as the mean of its pieces.

    In any other word each join is read as a `+`, where the encoder would see only a space.
    """
    tokenizer = encoder.tokenizer
    if not (isinstance(encoder.module, Transformer) and tokenizer.normalizer):
        return
    tokenizer.normalizer = normalizers.Sequence([normalizers.Replace("_", " + "), tokenizer.normalizer])
    pieces = {
        word: tokenizer.encode(word, add_special_tokens=False).ids
        for word, count in Counter(map(spelled_for_model, words)).items()
        if count >= _COMMON and "_" in word.strip("_")
    }
    tokenizer.add_tokens([AddedToken(word, single_word=True, normalized=False) for word in pieces])
    rows = encoder.module.model.resize_token_embeddings(tokenizer.get_vocab_size(), mean_resizing=False).weight
    with torch.no_grad():
        for word, ids in pieces.items():
            rows[tokenizer.token_to_id(word)] = rows[ids].mean(0)
