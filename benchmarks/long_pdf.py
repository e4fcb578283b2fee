"""Time to the first page of a long PDF, and the time and peak memory for its first eighth, quarter, half and whole.

python benchmarks/long_pdf.py FILE
"""

import resource
import subprocess
import sys
import time
from pathlib import Path


def measure(path: Path, pages: int) -> None:
    """Each run is a process of its own, so that its peak is its own and its time includes the imports."""
    started = time.perf_counter()
    from nlp.reading.read import read

    document = read(path, range(pages))
    seconds, peak = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    each = 1000 * seconds / pages
    print(f"{pages:6} {seconds:8.2f} {each:10.1f} {peak:8.0f} {len(document.text):11}")


def main(path: Path) -> None:
    from nlp.reading.isolation import Readers

    started = time.perf_counter()
    with Readers() as readers:
        count = readers.read(path, pages=range(1)).page_count
        print(f"First page, through a new reading process: {time.perf_counter() - started:.2f} s")
    print(" pages  seconds  ms a page  peak MB  characters", flush=True)
    for part in (8, 4, 2, 1):
        subprocess.run([sys.executable, __file__, path, str(max(1, count // part))], check=True)


if __name__ == "__main__":
    if len(sys.argv) == 3:
        measure(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        main(Path(sys.argv[1]))
