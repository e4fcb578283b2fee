"""Routes files as a user does, and holds the answers to floors."""

import csv
import io
import json
from collections import defaultdict
from contextlib import redirect_stdout
from pathlib import Path

from app.cli.main import main

HERE = Path(__file__).parent


def table(name):
    with (HERE / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def items(cell):
    return set(filter(None, cell.split(";")))


def route(folder, names, office=None):
    """What `vanthu route --json` prints for each named file."""
    paths = [str(HERE / folder / f"{name}.txt") for name in names]
    printed = io.StringIO()
    with redirect_stdout(printed):
        status = main(["route", "--json", *(["--office", office] if office else []), *paths])
    assert status == 0, printed.getvalue()
    results = map(json.loads, printed.getvalue().splitlines())
    return {Path(result["file"]).stem: result for result in results}


def cited_numbers(result):
    return {citation["number"] for citation in result["citations"] if citation["number"]}


class Marks:
    """How many cases each measure got right, and what it gave for the others."""

    def __init__(self):
        self._cases = defaultdict(int)
        self._misses = defaultdict(list)

    def mark(self, measure, case, found, right):
        """`right` is the one right answer, or a list of answers of which any is right. Returns whether it was."""
        is_right = found in right if isinstance(right, list) else found == right
        self._cases[measure] += 1
        if not is_right:
            self._misses[measure].append(f"{case}: {found!r}, not {right!r}")
        return is_right

    def hold(self, floors):
        """Prints every miss, and fails where a measure has a lower share right, in per cent, than its floor."""
        assert floors.keys() == self._cases.keys()
        fallen = []
        for measure, cases in self._cases.items():
            right = cases - len(self._misses[measure])
            print(f"{measure}: {right} of {cases}", *self._misses[measure], sep="\n    ")
            if 100 * right < floors[measure] * cases:
                fallen.append(f"{measure}: {100 * right / cases:.1f}, under {floors[measure]}")
        assert not fallen
