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
    for name, default in asdict(Recipe()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default, help=" ")
    options = vars(parser.parse_args())
    data, work, model = (options.pop(name) for name in ("data", "work", "model"))
    try:
        print(build(Recipe(**options), DataFolder(data), work, model, _print).scores)
    except UserError as error:
        parser.error(str(error))


def _print(stage: str, step: Step) -> None:
    f1 = "" if step.f1 is None else f", held-out F1 {step.f1:.2f}"
    print(
        f"{stage}: step {step.step}/{step.steps}, loss {step.loss:.4f}, {step.seconds_left:.0f} s left{f1}", flush=True
    )


if __name__ == "__main__":
    main()
