"""The short forms of the fault run and of the run of several desks."""

import subprocess
import sys
from pathlib import Path

import pytest


def benchmark(*arguments):
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_kill_during_each_kind_of_work_loses_nothing():
    assert "; 0 faults" in benchmark("benchmarks.faults", "--kills", "9")


@pytest.mark.usefixtures("running_server")
def test_desks_that_work_at_once_lose_and_double_nothing():
    assert "'dispatched': 24" in benchmark("benchmarks.desks", "--desks", "2", "--documents", "24")
