"""How long retraining the bundled model takes, from starting the child process to the end of the comparison.

    python benchmarks/retrain.py DATA/pap_ner/train.conll

PAP_NER stands in for an office's review. Its spans are shorter than ours, so far more of its sentences count as
corrected than an office's would, and the time is on the long side. For the same reason its verdict means nothing.
"""

import argparse
import os
import tempfile
import time
from functools import partial
from pathlib import Path

from nlp.tagging.card import BUNDLED
from training.child import run_in_child
from training.corpus.files import read_corpus
from training.retraining import jobs
from training.retraining.comparison import compare
from training.retraining.reviewed import Reviewed
from training.terminal import print_event


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sentences", type=int, default=500, help="to train on; a quarter as many are held out")
    parser.add_argument("--model", type=Path, default=BUNDLED)
    options = parser.parse_args()
    sentences = tuple(item.sentence for item in read_corpus(options.corpus))
    learned = Reviewed("learned", sentences[: options.sentences])
    held_out = Reviewed("held out", sentences[options.sentences :][: options.sentences // 4])
    with tempfile.TemporaryDirectory() as folder:
        began = time.monotonic()
        run_in_child(partial(jobs.retrain, options.model, [learned], Path(folder)), print_event)
        comparison = compare(options.model, Path(folder, jobs.CANDIDATE), [learned, held_out])
        seconds = time.monotonic() - began
    print(*(table.as_text() for table in comparison.tables()), sep="\n\n")
    print(f"\n{len(learned.sentences)} reviewed sentences: {seconds:.0f} s on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
