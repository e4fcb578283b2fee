"""The pages of a PDF or a scan as pictures, for the page view. A Box is in fractions of such a picture."""

from dataclasses import dataclass

import pypdfium2 as pdfium
from PIL import Image

from nlp.document import Format
from nlp.reading.failures import damaged
from nlp.reading.pdf.opening import open_pdf
from nlp.reading.scan.images import A4_WIDTH, frame, frame_sizes

_LONGEST_SIDE = 6000


@dataclass(frozen=True, slots=True)
class Picture:
    """Rows of red, green and blue bytes, without padding."""

    width: int
    height: int
    rgb: bytes


def page_sizes(data: bytes, format: Format) -> list[tuple[float, float]]:
    """Width and height in points. Pictures seldom state a true resolution, so they count as wide as A4."""
    if format == "image":
        return [(A4_WIDTH, A4_WIDTH * height / width) for width, height in frame_sizes(data)]
    with open_pdf(data) as pdf:
        try:
            return [pdf.get_page_size(index) for index in range(len(pdf))]
        except pdfium.PdfiumError as error:
            raise damaged() from error


def page_picture(data: bytes, format: Format, page: int, width: int) -> Picture:
    """The page with its stamps and signatures, `width` pixels wide unless that would make it huge."""
    image = _frame_picture(data, page, width) if format == "image" else _pdf_picture(data, page, width)
    return Picture(image.width, image.height, image.convert("RGB").tobytes())


def _scale(size: tuple[float, float], width: int) -> float:
    return min(width / size[0], _LONGEST_SIDE / max(size))


def _frame_picture(data: bytes, index: int, width: int) -> Image.Image:
    image = frame(data, index)
    scale = _scale(image.size, width)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


def _pdf_picture(data: bytes, index: int, width: int) -> Image.Image:
    with open_pdf(data) as pdf:
        try:
            pdf.init_forms()
            page = pdf[index]
            # PDFium rounds the size up, and would add a pixel for a rounding error.
            picture: Image.Image = page.render(scale=_scale(page.get_size(), width) * (1 - 1e-9)).to_pil()
        except pdfium.PdfiumError as error:
            raise damaged() from error
        return picture
