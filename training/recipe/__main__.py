"""Builds a model folder from a data folder."""

import argparse
from dataclasses import asdict
from pathlib import Path

from nlp.messages import UserError
from training.recipe.build import Recipe, build
from training.recipe.sources import DataFolder
from training.settings import Step


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m training.recipe", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument(
        "--work", type=Path, default=Path("build/recipe"), help="checkpoints; one folder for each recipe"
    )
    parser.add_argument("--keep-out", type=Path, help="the labels of sentences that a benchmark scores")
    for name, default in asdict(Recipe()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default, help=" ")
    options = vars(parser.parse_args())
    data, work, model, keep_out = (options.pop(name) for name in ("data", "work", "model", "keep_out"))
    try:
        kept_out = DataFolder(data, keep_out).labelled() if keep_out else []
        print(build(Recipe(**options), DataFolder(data), work, model, _print, kept_out).scores)
    except UserError as error:
        parser.error(str(error))


def _print(stage: str, step: Step) -> None:
    print(f"{stage}: step {step.step}/{step.steps}, loss {step.loss:.4f}, {step.seconds_left:.0f} s left", flush=True)


if __name__ == "__main__":
    main()
