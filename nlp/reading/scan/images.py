"""The pages of a PNG, JPEG or TIFF file, the way up that a viewer shows them."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, ImageOps

from nlp.document import UnreadableFile
from nlp.messages import say

A4_WIDTH = 595.0  # points
_QUARTER_TURNS = (5, 6, 7, 8)  # values of the EXIF orientation


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "TIFF")) as image:
            yield image
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:
        raise UnreadableFile(say("Tệp ảnh bị hỏng hoặc chưa tải xong. Hãy tải lại tệp hoặc quét lại.")) from error


def frame_sizes(data: bytes) -> list[tuple[int, int]]:
    with _opened(data) as image:
        sizes = []
        for index in range(getattr(image, "n_frames", 1) if image.format == "TIFF" else 1):
            image.seek(index)
            turned = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
            sizes.append((image.height, image.width) if turned else image.size)
        return sizes


def frame(data: bytes, index: int) -> Image.Image:
    with _opened(data) as image:
        image.seek(index)
        return ImageOps.exif_transpose(image).convert("RGB")
