"""Fits resources/timing/weights.tsv. Every figure that is printed comes from cross-validation by document."""

import argparse
from pathlib import Path

from nlp.facts.tasks.timing.model import WEIGHTS_FILE
from training.builders.timing.fitting import calibrated, report, table
from training.builders.timing.passages import labelled, written


def main() -> None:
    """Prints the figures and writes the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds text/*.txt.gz")
    examples = [*labelled(parser.parse_args().data), *written()]
    probabilities, scale = calibrated(examples)
    print(report(examples, probabilities))
    WEIGHTS_FILE.write_text(table(examples, scale), encoding="utf-8")


if __name__ == "__main__":
    main()
