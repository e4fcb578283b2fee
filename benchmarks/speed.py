"""`vanthu route` beside its peers, in one run on the same text PDFs.

python -m benchmarks.speed --tokenizer PHOBERT_FOLDER --letter LETTER PDF...
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from statistics import median

import torch

from benchmarks.paper_pipeline import PaperModel, segmented_sentences
from nlp.spans import LABELS
from nlp.tagging.tagger import Tagger
from training.model.encoders import load_encoder
from training.model.export import export
from training.model.network import Model

_PLUMBER = """
import sys, pdfplumber
for path in sys.argv[1:]:
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            page.extract_text()
"""
_ROUTE: list[str | Path] = [Path(sys.executable).with_name("vanthu"), "route", "--json"]


def seconds(work: Callable[[], object], runs: int) -> float:
    """The median, by the clock on the wall."""
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times)


def process_seconds(command: Sequence[str | Path], runs: int) -> float:
    return seconds(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), runs)


def compare_models(tokenizer: Path, pdfs: Sequence[Path], scratch: Path) -> None:
    """PhoBERT-CRF with the same random weights, in PyTorch and in our runtime: one thread, batch 1."""
    torch.set_num_threads(1)
    paper = PaperModel(tokenizer)
    paper.encoder.save_pretrained(scratch / "phobert")
    for name in ("vocab.txt", "bpe.codes"):
        shutil.copyfile(tokenizer / name, scratch / "phobert" / name)
    export(Model.new("PhoBERT-CRF", load_encoder(str(scratch / "phobert")), LABELS, "crf", "pyvi"), scratch / "model")
    tagger = Tagger(scratch / "model", threads=1)
    texts = list(islice(segmented_sentences(pdfs), 100))
    theirs = seconds(lambda: list(map(paper.tag, texts)), 1) * 1000 / len(texts)
    ours = seconds(lambda: [tagger.tag_words([text.split()]) for text in texts], 1) * 1000 / len(texts)
    print(f"PhoBERT-CRF, a sentence: PyTorch {theirs:.1f} ms, ours {ours:.1f} ms, {theirs / ours:.1f} times faster")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pdfs", nargs="+", type=Path)
    parser.add_argument("--letter", type=Path, required=True, help="a letter of three pages")
    parser.add_argument("--tokenizer", type=Path, help="PhoBERT's vocab.txt and bpe.codes; adds the paper's pipeline")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["VANTHU_HOME"] = str(Path(scratch, "home"))
        print(f"One letter, making the workspace: {process_seconds([*_ROUTE, options.letter], 1):.2f} s")
        print(f"One letter: {process_seconds([*_ROUTE, options.letter], 5):.2f} s")
        ours = process_seconds([*_ROUTE, *options.pdfs], 3)
        plumber = process_seconds([sys.executable, "-c", _PLUMBER, *options.pdfs], 3)
        print(f"{len(options.pdfs)} PDFs: vanthu route {ours:.1f} s, pdfplumber alone {plumber:.1f} s", flush=True)
        if options.tokenizer:
            pipeline = [sys.executable, "-m", "benchmarks.paper_pipeline", options.tokenizer, *options.pdfs]
            paper = process_seconds(pipeline, 1)
            print(f"The paper's pipeline: {paper:.1f} s, {paper / ours:.1f} times as long", flush=True)
            compare_models(options.tokenizer, options.pdfs, Path(scratch))


if __name__ == "__main__":
    main()
