"""`vanthu route` on scanned PDFs beside Tesseract alone on the same pages at 300 dpi, with every core busy.

python -m benchmarks.scans [--runs N] PDF...

Tesseract is given the pages ready drawn, one process with one thread for each core. Our time is the whole command's:
starting, drawing, OCR, handwriting, stamps, tagging and routing.
"""

import argparse
import os
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pypdfium2 as pdfium

from benchmarks.commands import ROUTE, compare, run
from nlp.reading.scan.tesseract import program


def drawn_pages(pdfs: Sequence[Path], folder: Path) -> list[Path]:
    files: list[Path] = []
    for path in pdfs:
        for page in pdfium.PdfDocument(path):
            files.append(folder / f"{len(files)}.ppm")
            page.render(scale=300 / 72).to_pil().save(files[-1])
    return files


def tesseract_alone(pages: Sequence[Path]) -> None:
    def read(page: Path) -> None:
        command: list[str | Path] = [program(), page, "stdout", "-l", "vie", "--dpi", "300"]
        subprocess.run(command, capture_output=True, check=True, env=os.environ | {"OMP_THREAD_LIMIT": "1"})

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(read, pages))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pdfs", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        pages = drawn_pages(options.pdfs, scratch)
        run([*ROUTE, options.pdfs[0]], scratch)  # makes the workspace and the bytecode
        print(f"{len(pages)} pages in {len(options.pdfs)} files, {os.cpu_count()} cores")
        ours = partial(run, [*ROUTE, *options.pdfs], scratch)
        compare(ours, partial(tesseract_alone, pages), "Tesseract", options.runs)


if __name__ == "__main__":
    main()
