"""Runs and times whole processes as an installed program runs: with its bytecode compiled and its workspace made."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROUTE: list[str | Path] = [Path(sys.executable).with_name("vanthu"), "route", "--json"]


class Seconds(NamedTuple):
    clock: float
    processor: float  # of child processes, which Windows does not tell


def run(command: Sequence[str | Path], scratch: Path, checkout: Path | None = None) -> None:
    """The workspace and the bytecode go into `scratch`. With a `checkout`, its code runs, in a workspace of its own."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
    environment["VANTHU_HOME"] = str(scratch / ("other home" if checkout else "home"))
    if checkout:
        environment["PYTHONPATH"] = str(checkout.absolute())
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, env=environment)


def timed(work: Callable[[], object]) -> Seconds:
    started, before = time.perf_counter(), os.times()
    work()
    after = os.times()
    processor = after.children_user + after.children_system - before.children_user - before.children_system
    return Seconds(time.perf_counter() - started, processor)


def compare(ours: Callable[[], object], theirs: Callable[[], object], their_name: str, runs: int) -> Seconds:
    """Runs the two in turn, prints their medians, and returns ours."""
    own_runs, their_runs = zip(*((timed(ours), timed(theirs)) for _ in range(runs)), strict=True)
    own, other = (Seconds(*map(median, zip(*each, strict=True))) for each in (own_runs, their_runs))
    for name, mine, their in zip(("Clock", "Processor"), own, other, strict=True):
        if their:
            print(f"  {name}: vanthu {mine:.2f} s, {their_name} {their:.2f} s, {mine / their:.2f} times as long")
    return own
