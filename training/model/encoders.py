"""Encoders with their tokenizers: any pretrained one, by name or folder, or the BiLSTM."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import cached_file, logging

from nlp.tagging.words import spelled_for_model
from training.model.bilstm import BILSTM, BiLstm

_SPECIALS = ["<s>", "<pad>", "</s>", "<unk>"]


class Transformer(nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        model.pooler = None
        self.model = model
        self.width: int = model.config.hidden_size

    @property
    def config(self) -> dict[str, Any]:
        return {key: value for key, value in self.model.config.to_dict().items() if key != "_name_or_path"}

    def forward(self, ids: Tensor, mask: Tensor | None) -> Tensor:
        hidden: Tensor = self.model(input_ids=ids, attention_mask=mask).last_hidden_state
        return hidden


@dataclass(frozen=True)
class Encoder:
    name: str
    module: Transformer | BiLstm
    tokenizer: Tokenizer


def load_encoder(source: str, words: Iterable[str] = ()) -> Encoder:
    """`source` is a name on the model hub, a folder, or "bilstm", which learns its sub-words from `words`."""
    if source == BILSTM:
        tokenizer = _learned_tokenizer(words)
        pieces = [piece for piece, _ in sorted(tokenizer.get_vocab().items(), key=itemgetter(1))]
        module = BiLstm(len(pieces))
        module.share_traits(pieces)
        return Encoder(BILSTM, module, tokenizer)
    logging.set_verbosity_error()  # or it reports the unused pre-training head as if that were a fault
    logging.disable_progress_bar()
    model = AutoModel.from_pretrained(source, dtype=torch.float32)
    if codes := cached_file(source, "bpe.codes", _raise_exceptions_for_missing_entries=False):
        tokenizer = _phobert_tokenizer(Path(cached_file(source, "vocab.txt")), Path(codes))
        _give_unknown_rows(model, tokenizer)
    else:
        tokenizer = _syllable_tokenizer(source)
    return Encoder(Path(source).name if Path(source).is_dir() else source, Transformer(model), tokenizer)


def blank_encoder(config: dict[str, Any]) -> Transformer | BiLstm:
    """An encoder of the shape that `config` gives, for weights to be loaded into."""
    if config["model_type"] == BILSTM:
        return BiLstm(config["vocab_size"], config["hidden_size"], config["layers"])
    return Transformer(AutoModel.from_config(AutoConfig.for_model(**config), dtype=torch.float32))


def _syllable_tokenizer(source: str) -> Tokenizer:
    """These encoders never saw syllables joined by underscores."""
    if file := cached_file(source, "tokenizer.json", _raise_exceptions_for_missing_entries=False):
        tokenizer = Tokenizer.from_file(file)
    else:
        tokenizer = AutoTokenizer.from_pretrained(source).backend_tokenizer
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.Replace("_", " "), tokenizer.normalizer or normalizers.NFC()]
    )
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def _phobert_tokenizer(vocabulary: Path, codes: Path) -> Tokenizer:
    """fastBPE's files as one tokenizer.json, so that running needs no transformers.

    fastBPE marks the pieces that continue (`ng@@`) and this library the ones that end a word (`ng</w>`).
    """
    pieces = [line.rpartition(" ")[0] for line in vocabulary.read_text(encoding="utf-8").split("\n") if line]
    tokens = [*_SPECIALS, *(p.removesuffix("@@") if p.endswith("@@") else f"{p}</w>" for p in pieces), "<mask>"]
    merges = re.findall(r"(?m)^([^ \n]+) ([^ \n]+)", codes.read_text(encoding="utf-8"))
    ids = {token: index for index, token in enumerate(tokens)}
    unlisted = dict.fromkeys(token for pair in merges for token in (*pair, "".join(pair)) if token not in ids)
    ids |= {token: index for index, token in enumerate(unlisted, len(tokens))}
    return _framed(Tokenizer(models.BPE(ids, merges, unk_token="<unk>", end_of_word_suffix="</w>")))


def _give_unknown_rows(model: Any, tokenizer: Tokenizer) -> None:
    """PhoBERT reads a piece that its merges make but its vocabulary lacks as <unk>."""
    known = model.config.vocab_size
    if tokenizer.get_vocab_size() > known:
        rows = model.resize_token_embeddings(tokenizer.get_vocab_size(), mean_resizing=False).weight.data
        rows[known:] = rows[tokenizer.token_to_id("<unk>")]


def _learned_tokenizer(words: Iterable[str]) -> Tokenizer:
    tokenizer = _framed(Tokenizer(models.BPE(unk_token="<unk>")))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    trainer = trainers.BpeTrainer(vocab_size=8000, min_frequency=2, special_tokens=_SPECIALS, show_progress=False)
    tokenizer.train_from_iterator(map(spelled_for_model, words), trainer)
    return tokenizer


def _framed(tokenizer: Tokenizer) -> Tokenizer:
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    return tokenizer
