"""Reads a PNG, JPEG or TIFF scan."""

from collections.abc import Callable

from PIL import Image

from nlp.document import Document, Progress, UnreadableFile
from nlp.reading.scan.images import A4_WIDTH, frame, frame_sizes
from nlp.reading.scan.pages import ocr_scale, read_pages
from nlp.reading.scan.scan import Scan


def read_image(
    data: bytes,
    progress: Progress | None = None,
    pages: range | None = None,
    first_page: Callable[[Document], None] | None = None,
) -> Document:
    sizes = frame_sizes(data)

    def load(index: int) -> Scan | None:
        try:
            return scan_of(frame(data, index), index)
        except UnreadableFile:
            return None

    return read_pages("image", len(sizes), load, progress, pages, first_page)


def scan_of(picture: Image.Image, index: int) -> Scan:
    """The picture as a page, at the size that OCR reads."""
    points = A4_WIDTH / min(picture.size)
    # A strip cut from a page is as wide as the page, not as tall.
    if picture.width > 1.6 * picture.height:
        points = A4_WIDTH / picture.width
    width, height = picture.width * points, picture.height * points
    scale = ocr_scale(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return Scan(index, picture.resize(size, Image.Resampling.LANCZOS), width)
