"""Brings resources/benchmark and the tables of docs/benchmark.md up to date with the bundled model.

It scores that model, and times it together with an untrained network for each trained row. Those networks are
exported once, into the work folder. Nothing is trained.
"""

import re
import shutil
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from nlp.records import replace
from nlp.tagging.card import BUNDLED, CARD
from training.benchmark.reporting import markdown
from training.benchmark.reporting.summary import SHIPPED, Summary
from training.benchmark.results import MODEL, SCORED_FILES
from training.benchmark.running import Request, run_benchmark
from training.benchmark.timing import untrained_stem
from training.terminal import print_event

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "benchmark.md"
PRESET = "pap-ner"


def measure(data: Path, work: Path) -> None:
    """The run is made in a copy, so that the test sentences never reach the package."""
    shipped = SHIPPED / PRESET
    systems = [row.system for row in Summary(shipped).rows if row.system and row.f1]
    missing = [each for each in systems if not (work / PRESET / untrained_stem(each) / MODEL / CARD).exists()]
    with TemporaryDirectory() as out:
        copy = shutil.copytree(shipped, Path(out, PRESET), ignore=shutil.ignore_patterns(SCORED_FILES))
        request = Request(data / "pap_ner", Path(out), PRESET, work=work, models=[BUNDLED])
        if missing:
            request = replace(request, rows=missing, untrained=True, vocabulary_from=data)
        run_benchmark(request, print_event)
        for stale in shipped.glob(SCORED_FILES):
            stale.unlink()
        for file in copy.glob("*.json"):
            shutil.copyfile(file, shipped / file.name)


def with_tables(page: str) -> str:
    """Returns the page with today's tables between its marks."""
    summary = Summary(SHIPPED / PRESET)
    for name, text in (("scores", markdown.scores(summary)), ("costs", markdown.costs(summary))):
        before, _, after = re.split(f"<!-- /?{name} -->\n", page)
        page = f"{before}<!-- {name} -->\n{text}<!-- /{name} -->\n{after}"
    return page


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", help="the data folder; without it, only the page is rewritten")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "benchmark", help="where the networks are kept")
    arguments = parser.parse_args()
    if arguments.data:
        measure(arguments.data, arguments.work)
    PAGE.write_text(with_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
