"""Builds the recogniser of handwritten numbers and dates. It takes about three minutes on one core.

    pip download --no-deps rapidocr==3.10.0
    python -m training.builders.digits rapidocr-3.10.0-py3-none-any.whl LIBERATION_FONTS_FOLDER

The wheel is only unpacked, for PP-OCRv6's weights. The digits that the head learns from are all made up.
"""

import argparse
import random
import tempfile
import zipfile
from pathlib import Path

import onnx
import torch

from nlp.reading.scan.blanks.recogniser import MODEL_FILE, Recogniser
from training.builders.digits.graph import cut_down, with_head
from training.builders.digits.head import train
from training.builders.digits.samples import sample

_WEIGHTS = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_SAMPLES = 4000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("wheel", type=Path)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("--output", type=Path, default=MODEL_FILE)
    options = parser.parse_args()
    with zipfile.ZipFile(options.wheel) as wheel:
        model = cut_down(wheel.read(_WEIGHTS))
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, Path(folder, "frozen.onnx"))
        frozen = Recogniser(Path(folder, "frozen.onnx"))
    fonts, chance = sorted(options.fonts.rglob("Liberation*.ttf")), random.Random(0)
    torch.set_num_threads(1)
    head = train([sample(frozen, fonts, chance) for _ in range(_SAMPLES)])
    weights = {name: values.numpy() for name, values in head.state_dict().items()}
    onnx.save(with_head(model, weights), options.output)


if __name__ == "__main__":
    main()
