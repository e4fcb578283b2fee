"""Draws small scans."""

import io
import shutil
from contextlib import suppress

import pytest
from PIL import Image, ImageDraw, ImageFont

needs_ocr = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
LINES = (
    "Sở Tài chính báo cáo kết quả thực hiện các nhiệm vụ được giao theo",
    "quy định của Nghị định số 61/2018/NĐ-CP.",
)
TEXT = " ".join(LINES)


def font(size=30):
    for name in ("DejaVuSerif.ttf", "times.ttf", "Times New Roman.ttf"):
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return pytest.skip("No font with Vietnamese letters is installed")


def paper(lines=LINES):
    """The top of a page at 170 dpi."""
    image = Image.new("RGB", (1400, 500), "white")
    for index, line in enumerate(lines):
        ImageDraw.Draw(image).text((150, 180 + 46 * index), line, "black", font())
    return image


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()
