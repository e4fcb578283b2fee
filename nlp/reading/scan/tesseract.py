"""Runs the Tesseract program. Its Python bindings have no wheel for Windows, and a crash in it costs one page."""

import io
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from nlp.messages import UserError, say
from nlp.reading import limits

_LINES = {"ocr_line", "ocr_header", "ocr_caption", "ocr_textfloat"}
_CLEAN_PAPER = [shade if shade < 232 else 255 for shade in range(256)]


class OcrFailed(UserError):
    """A page could not be read by OCR."""


class Layout(IntEnum):
    """Tesseract's page segmentation modes."""

    PAGE = 3
    BLOCK = 6
    SPARSE = 11


@dataclass(slots=True)
class Reading:
    """A word, in pixels."""

    text: str
    confidence: float  # 0 to 100
    left: float
    top: float
    right: float
    bottom: float
    base: float
    size: float
    doubtful: bool = False

    def scaled(self, factor: float) -> "Reading":
        left, top, right, bottom = (factor * edge for edge in (self.left, self.top, self.right, self.bottom))
        base, size = factor * self.base, factor * self.size
        return Reading(self.text, self.confidence, left, top, right, bottom, base, size, self.doubtful)


def program() -> str:
    """Beside a self-contained build, on the PATH, or where the Windows installer puts it."""
    folders = [Path(sys.executable).parent / "tesseract"]
    folders += [Path(folder) for folder in os.get_exec_path() if folder]
    for variable, folder in (("ProgramFiles", ""), ("ProgramFiles(x86)", ""), ("LOCALAPPDATA", "Programs")):
        if root := os.environ.get(variable):
            folders.append(Path(root, folder, "Tesseract-OCR"))
    # With a folder in the name, Windows does not look in the current one, which may hold received files.
    for path in folders:
        if path.is_absolute() and (found := shutil.which(path / ("tesseract.exe" if os.name == "nt" else "tesseract"))):
            return found
    raise OcrFailed(
        say(
            "Cần Tesseract để đọc bản quét. Trên Windows, hãy chạy bộ cài Tesseract-OCR và chọn thêm tiếng Việt "
            "(Vietnamese); trên Ubuntu hoặc Debian, hãy cài gói tesseract-ocr-vie."
        )
    )


def read_lines(picture: Image.Image, layout: Layout, *, light_on_dark: bool = True) -> list[list[Reading]]:
    """The words of each line. With `light_on_dark`, a line that reads badly is tried again as a negative."""
    pixels = io.BytesIO()
    # Tesseract takes 40 ms over each megabyte of its input, and clean paper packs to nothing.
    picture.point(_CLEAN_PAPER).save(pixels, "TIFF", compression="packbits")
    path = Path(program())
    # One thread is faster than Tesseract's own four once pages run side by side.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    if has_own_data := (path.parent / "tessdata" / "vie.traineddata").exists():
        # Relative, as Tesseract on Windows reads it in a code page that cannot spell a Vietnamese folder name.
        environment["TESSDATA_PREFIX"] = "tessdata"
    options = ["-l", "vie", "--psm", str(layout.value), "--dpi", "300", "-c", "tessedit_create_hocr=1"]
    options += ["-c", "textord_all_prop=1"]  # spares the test of each line for a typewriter's even pitch
    if not light_on_dark:
        options += ["-c", "tessedit_do_invert=0"]
    try:
        done = subprocess.run(
            [path, "stdin", "stdout", *options],
            input=pixels.getvalue(),
            capture_output=True,
            env=environment,
            cwd=path.parent if has_own_data else None,
            timeout=limits.SILENT_SECONDS * 0.7,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=True,
        )
        return _parse(done.stdout)
    except (subprocess.SubprocessError, OSError, ElementTree.ParseError) as error:
        if b"vie.traineddata" in (getattr(error, "stderr", None) or b""):
            raise OcrFailed(
                say(
                    "Tesseract thiếu dữ liệu tiếng Việt. Hãy chép tệp vie.traineddata vào thư mục tessdata của "
                    "Tesseract; trên Ubuntu hoặc Debian, hãy cài gói tesseract-ocr-vie."
                )
            ) from error
        raise OcrFailed(say("Tesseract bị lỗi hoặc chạy quá lâu. Hãy thử lại, hoặc quét lại rõ hơn.")) from error


def _parse(hocr: bytes) -> list[list[Reading]]:
    lines = []
    for element in ElementTree.fromstring(hocr).iter():
        if element.get("class") in _LINES and "baseline" in (line := _properties(element)):
            slope, offset = line["baseline"]
            start, _, end, foot = line["bbox"]
            base = foot + offset + slope * (end - start) / 2
            words = []
            for word in element:
                if text := "".join(word.itertext()).strip():
                    found = _properties(word)
                    left, top, right, bottom = found["bbox"]
                    words.append(Reading(text, found["x_wconf"][0], left, top, right, bottom, base, line["x_size"][0]))
            lines.append(words)
    return [words for words in lines if words]


def _properties(element: ElementTree.Element) -> dict[str, list[float]]:
    """From a title such as "bbox 10 20 90 44; x_wconf 96"."""
    parts = (part.split() for part in element.get("title", "").split(";"))
    return {name: [float(value) for value in values] for name, *values in parts}
