"""Tiny encoders with the shapes and tokenizer files of the real ones, and a corpus that they can learn."""

import json
from itertools import product

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModel

from training.corpus.files import write_corpus
from training.corpus.items import Item, examples_of, natural_text
from training.examples import from_markup

SENTENCES = [
    from_markup(form.format(agency=f"⟦CQ {agency}⟧", time=f"⟦NG {days} ngày⟧"))
    for form, agency, days in product(
        ("Nộp tại {agency} trong {time}.", "Sau {time}, {agency} trả kết quả <b>."),
        ("Sở Tài chính", "Bộ Y tế", "Sở Xây dựng", "Chính phủ"),
        (3, 5, 7),
    )
]
EXAMPLES = examples_of(map(Item, SENTENCES), "pyvi")
WORDS = [word for example in EXAMPLES for word in example.words]


def corpus_folder(folder):
    for split in ("train", "dev", "test"):
        write_corpus([Item(natural_text(example), example) for example in EXAMPLES], folder / f"{split}.conll")
    return folder


def encoder_folder(shape, folder):
    """`shape` is phobert, xlm-r, electra or compact."""
    folder.mkdir(parents=True)
    size = {"phobert": _fast_bpe, "electra": _word_pieces}.get(shape, _sentence_pieces)(folder)
    kind = {"phobert": "roberta", "xlm-r": "xlm-roberta", "electra": "electra", "compact": "bert"}[shape]
    sizes = {"hidden_size": 32, "embedding_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = AutoConfig.for_model(kind, vocab_size=size, num_hidden_layers=1, max_position_embeddings=258, **sizes)
    torch.manual_seed(0)
    model = AutoModel.from_config(config)
    config.save_pretrained(folder)
    torch.save(model.state_dict(), folder / "pytorch_model.bin")
    return folder


def _fast_bpe(folder):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.train_from_iterator(WORDS, trainers.BpeTrainer(end_of_word_suffix="</w>", show_progress=False))
    learned = json.loads(tokenizer.to_str())["model"]
    pieces = sorted(
        piece.removesuffix("</w>") if piece.endswith("</w>") else f"{piece}@@" for piece in learned["vocab"]
    )
    (folder / "vocab.txt").write_text("".join(f"{piece} 1\n" for piece in pieces), encoding="utf-8")
    (folder / "bpe.codes").write_text("".join(f"{a} {b} 1\n" for a, b in learned["merges"]), encoding="utf-8")
    return len(pieces) + 5


def _word_pieces(folder):
    specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    tokenizer = Tokenizer(models.WordPiece({piece: n for n, piece in enumerate([*specials, *_syllables()])}))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return _saved(tokenizer, folder)


def _sentence_pieces(folder):
    pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", *(f"▁{syllable}" for syllable in _syllables())]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=3))
    tokenizer.normalizer = normalizers.NFKC()
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    return _saved(tokenizer, folder)


def _syllables():
    return sorted({syllable for word in WORDS for syllable in word.split("_")})


def _saved(tokenizer, folder):
    tokenizer.save(str(folder / "tokenizer.json"))
    return tokenizer.get_vocab_size()
