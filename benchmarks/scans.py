"""`vanthu route` on scanned PDFs beside Tesseract alone on the same pages at 300 dpi, with every core busy.

python -m benchmarks.scans PDF...

Tesseract is given the pages ready drawn, one process with one thread for each core. Our time is the whole command's:
starting, drawing, OCR, handwriting, stamps, tagging and routing.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2 as pdfium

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


def route(pdfs: Sequence[Path], home: Path) -> None:
    command: list[str | Path] = [Path(sys.executable).with_name("vanthu"), "route", "--json", *pdfs]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, env=os.environ | {"VANTHU_HOME": str(home)})


def timed(work: Callable[[], None]) -> tuple[float, float]:
    """Seconds on the clock, and of processor time in child processes, which Windows does not tell."""
    started, before = time.perf_counter(), os.times()
    work()
    after = os.times()
    processor = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - started, processor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pdfs", nargs="+", type=Path)
    pdfs = parser.parse_args().pdfs
    with tempfile.TemporaryDirectory() as scratch:
        pages = drawn_pages(pdfs, Path(scratch))
        alone = timed(lambda: tesseract_alone(pages))
        ours = timed(lambda: route(pdfs, Path(scratch, "home")))
    print(f"{len(pages)} pages in {len(pdfs)} files, {os.cpu_count()} cores")
    for name, theirs, own in zip(("Clock", "Processor"), alone, ours, strict=True):
        if theirs:
            print(f"{name}: Tesseract {theirs:.1f} s, vanthu {own:.1f} s, {own / theirs:.2f} times as long")


if __name__ == "__main__":
    main()
