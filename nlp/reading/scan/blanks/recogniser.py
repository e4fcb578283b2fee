"""Runs the line recogniser, which reads handwriting but few Vietnamese accents. `training.builders.digits` makes it."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from resources import RESOURCES

MODEL_FILE = RESOURCES / "ocr" / "recogniser.onnx"
HEIGHT = 48  # of what the model sees, in pixels
_FRAME = 8  # pixels for each of its outputs
_NARROWEST, _WIDEST = 32, 1600


@dataclass(frozen=True, slots=True)
class Letters:
    """A line as it was read. Accents are dropped, but for the stroke of Đ."""

    text: str
    xs: list[float]  # the middle of each letter, in the pixels of the page
    chances: list[float]

    def chance(self, start: int, end: int) -> float:
        """Of the least likely letter or digit in a stretch. D and Đ are often confused, and do not count."""
        letters = zip(self.text[start:end], self.chances[start:end], strict=True)
        return min((chance for letter, chance in letters if letter.isalnum() and letter not in "DĐ"), default=0)


class Recogniser:
    def __init__(self, file: Path) -> None:
        from nlp.runtime import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # pages run side by side
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(file.read_bytes(), options, ["CPUExecutionProvider"])
        self._alphabet: str = self._session.get_modelmeta().custom_metadata_map["alphabet"]

    def letters(self, page: Image.Image, box: tuple[float, float, float, float]) -> Letters:
        """Reads the line in a box of the page, by the likeliest letter of each frame."""
        left, top, right, bottom = map(round, box)
        line = page.crop((max(0, left), max(0, top), min(page.width, right), min(page.height, bottom)))
        [frames] = self.run(ImageOps.autocontrast(line), "letters")
        best = frames.argmax(axis=1)
        step = line.width / _width(line) * _FRAME
        text = ""
        xs: list[float] = []
        chances: list[float] = []
        for frame, letter in enumerate(best.tolist()):
            chance = float(frames[frame, letter])
            if letter and frame and letter == best[frame - 1]:
                chances[-1] = max(chances[-1], chance)
            elif letter:
                text += self._alphabet[letter - 1]
                xs.append(max(0, left) + (frame + 0.5) * step)
                chances.append(chance)
        return Letters(text, xs, chances)

    def digits(self, blank: Image.Image) -> NDArray[np.float32]:
        """For each frame, the chances of no digit and of 0 to 9."""
        chances: NDArray[np.float32] = self.run(blank, "digits")[0]
        return chances

    def run(self, line: Image.Image, *outputs: str) -> list[Any]:
        """The model's outputs of these names, for a line in grey."""
        shades = np.asarray(line.resize((_width(line), HEIGHT), Image.Resampling.BILINEAR), np.float32) / 127.5 - 1
        return [each[0] for each in self._session.run(outputs, {"x": np.stack([shades] * 3)[None]})]


def _width(line: Image.Image) -> int:
    return min(_WIDEST, max(_NARROWEST, _FRAME * math.ceil(line.width * HEIGHT / line.height / _FRAME)))


@cache
def recogniser() -> Recogniser:
    return Recogniser(MODEL_FILE)
