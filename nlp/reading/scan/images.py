"""The pages of a picture file, as a viewer shows them."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, ImageOps

from nlp.reading import limits
from nlp.reading.failures import damaged

A4_WIDTH = 595.0  # points
_QUARTER_TURNS = (5, 6, 7, 8)  # values of the EXIF orientation


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP")) as image:
            yield image
    except Image.DecompressionBombError:
        limits.check_pixels(limits.PIXELS, 2)  # Pillow's own limit lies above ours
        raise
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:
        raise damaged() from error


def frame_sizes(data: bytes) -> list[tuple[int, int]]:
    """Checks the limits without decoding a picture."""
    with _opened(data) as image:
        # Further frames of a PNG or a JPEG are an animation or a camera's previews.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        limits.check_pages(count)
        sizes = []
        for index in range(count):
            image.seek(index)
            limits.check_pixels(*image.size)
            width, height = _shown_size(image)
            # Pillow gives a TIFF's size with its orientation applied.
            turned = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
            sizes.append((height, width) if turned else (width, height))
        return sizes


def frame(data: bytes, index: int) -> Image.Image:
    with _opened(data) as image:
        image.seek(index)
        limits.check_pixels(*image.size)
        return _on_paper(ImageOps.exif_transpose(image.resize(_shown_size(image))))


def shows_paper(data: bytes) -> bool:
    """Whether most of the picture is of one light shade, as a page is and a photograph of anything else is not."""
    shades = frame(data, 0).convert("L").resize((200, 200), Image.Resampling.NEAREST).histogram()
    return any(sum(shades[darkest : darkest + 70]) > 0.6 * sum(shades) for darkest in range(100, 200, 10))


def _shown_size(image: Image.Image) -> tuple[int, int]:
    """A fax has pixels twice as tall as they are wide."""
    across, down = map(float, image.info.get("dpi", (1, 1)))
    return (image.width, round(image.height * across / down)) if 1.5 * down < across < 2.5 * down else image.size


def _on_paper(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip to white
        return image.convert("I").point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")
