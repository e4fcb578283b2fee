"""Reads a scan."""

import io
import os
import subprocess
from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from nlp.assembly import Paragraph, Piece, assemble
from nlp.document import Document
from nlp.reading.scan.images import frame, frame_sizes


def recognise(image: Image.Image) -> list[Paragraph]:
    file = io.BytesIO()
    image.convert("L").save(file, "PPM")
    command = ["tesseract", "-", "-", "-l", "vie"]
    done = subprocess.run(
        command, input=file.getvalue(), capture_output=True, env=os.environ | {"OMP_THREAD_LIMIT": "1"}
    )
    return [Paragraph((Piece(text),)) for text in done.stdout.decode().split("\n\n")]


def read_image(data: bytes, progress: Callable[[int, int], None] | None = None, pages: range | None = None) -> Document:
    count = len(frame_sizes(data))
    paragraphs = [paragraph for index in range(count) for paragraph in recognise(frame(data, index))]
    return replace(assemble(paragraphs, "image"), page_count=count)
