"""The PAP_NER paper's pipeline, for timing: pdfplumber, pyvi, PhoBERT-base and pytorch-crf, a sentence at a time.

python -m benchmarks.paper_pipeline TOKENIZER_FOLDER PDF...

The weights are random, which takes the same time. The folder holds PhoBERT's vocab.txt and bpe.codes.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import pdfplumber
import torch
from pyvi import ViTokenizer
from torchcrf import CRF
from transformers import PhobertTokenizer, RobertaConfig, RobertaModel

from nlp.text.sentences import sentences

PHOBERT_BASE = RobertaConfig(vocab_size=64001, max_position_embeddings=258, type_vocab_size=1, pad_token_id=1)
_TAGS = 11


class PaperModel:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = PhobertTokenizer(str(folder / "vocab.txt"), str(folder / "bpe.codes"))
        self.encoder = RobertaModel(PHOBERT_BASE, add_pooling_layer=False).eval()
        self.output = torch.nn.Linear(PHOBERT_BASE.hidden_size, _TAGS)
        self.crf = CRF(_TAGS, batch_first=True)

    @torch.inference_mode()
    def tag(self, segmented: str) -> None:
        ids = self.tokenizer(segmented, truncation=True, max_length=256, return_tensors="pt")["input_ids"]
        self.crf.decode(self.output(self.encoder(ids).last_hidden_state))


def segmented_sentences(paths: Sequence[Path]) -> Iterator[str]:
    """A page's lines are joined first, which spares the pipeline a call for each."""
    for path in paths:
        with pdfplumber.open(path) as pdf:
            for page in pdf.pages:
                text = " ".join(page.extract_text().split())
                yield from (ViTokenizer.tokenize(text[start:end]) for start, end in sentences(text))


if __name__ == "__main__":
    folder, *files = map(Path, sys.argv[1:])
    model = PaperModel(folder)
    for sentence in segmented_sentences(files):
        model.tag(sentence)
