"""`vanthu route` beside its peers, in one run on the same text PDFs.

python -m benchmarks.speed [--letter LETTER --earlier CHECKOUT] [--tokenizer PHOBERT_FOLDER] [PDF...]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.commands import ROUTE, compare, run, timed
from resources import RESOURCES

_PLUMBER = """
import sys, pdfplumber
for path in sys.argv[1:]:
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            page.extract_text()
"""


def compare_letter(letter: Path, earlier: Path, scratch: Path, runs: int) -> None:
    ours, theirs = (partial(run, [*ROUTE, letter], scratch, checkout) for checkout in (None, earlier))
    ours()  # makes the workspace and the bytecode
    theirs()
    print("One letter")
    compare(ours, theirs, "the earlier release", runs)


def compare_pdfs(pdfs: Sequence[Path], scratch: Path, runs: int) -> float:
    """Returns our seconds."""
    plumber: list[str | Path] = [sys.executable, "-c", _PLUMBER]
    for command in (ROUTE, plumber):  # makes the workspace and the bytecode, for a letter and for a procedure
        run([*command, *sorted((RESOURCES / "samples").glob("*.pdf"))], scratch)
    print(f"{len(pdfs)} PDFs")
    ours, theirs = (partial(run, [*command, *pdfs], scratch) for command in (ROUTE, plumber))
    return compare(ours, theirs, "pdfplumber alone", runs).clock


def compare_models(tokenizer: Path, pdfs: Sequence[Path], scratch: Path) -> None:
    """PhoBERT-CRF with the same random weights, in PyTorch and in our runtime: one thread, batch 1."""
    import torch

    from benchmarks.paper_pipeline import PaperModel, segmented_sentences
    from nlp.spans import LABELS
    from nlp.tagging.tagger import Tagger
    from training.model.encoders import load_encoder
    from training.model.export import export
    from training.model.network import Model

    torch.set_num_threads(1)
    paper = PaperModel(tokenizer)
    paper.encoder.save_pretrained(scratch / "phobert")
    for name in ("vocab.txt", "bpe.codes"):
        shutil.copyfile(tokenizer / name, scratch / "phobert" / name)
    export(Model.new("PhoBERT-CRF", load_encoder(str(scratch / "phobert")), LABELS, "crf", "pyvi"), scratch / "model")
    tagger = Tagger(scratch / "model", threads=1)
    texts = list(islice(segmented_sentences(pdfs), 100))
    theirs = timed(lambda: list(map(paper.tag, texts))).clock * 1000 / len(texts)
    ours = timed(lambda: [tagger.tag_words([text.split()]) for text in texts]).clock * 1000 / len(texts)
    print(f"PhoBERT-CRF, a sentence: PyTorch {theirs:.1f} ms, ours {ours:.1f} ms, {theirs / ours:.1f} times faster")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pdfs", nargs="*", type=Path)
    parser.add_argument("--letter", type=Path, help="a letter of one page")
    parser.add_argument("--earlier", type=Path, help="a checkout of the release to compare that letter with")
    parser.add_argument("--tokenizer", type=Path, help="PhoBERT's vocab.txt and bpe.codes; adds the paper's pipeline")
    parser.add_argument("--runs", type=int, default=3, help="of the PDFs; the letter gets three times as many")
    options = parser.parse_args()
    if bool(options.letter) != bool(options.earlier):
        parser.error("--letter and --earlier go together")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if options.letter:
            compare_letter(options.letter, options.earlier, scratch, 3 * options.runs)
        if not options.pdfs:
            return
        ours = compare_pdfs(options.pdfs, scratch, options.runs)
        if options.tokenizer:
            pipeline = [sys.executable, "-m", "benchmarks.paper_pipeline", options.tokenizer, *options.pdfs]
            paper = timed(lambda: subprocess.run(pipeline, stdout=subprocess.DEVNULL, check=True)).clock
            print(f"The paper's pipeline: {paper:.1f} s, {paper / ours:.1f} times as long", flush=True)
            compare_models(options.tokenizer, options.pdfs, scratch)


if __name__ == "__main__":
    main()
