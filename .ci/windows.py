"""The smoke test on a Windows Python, under Wine: it builds and installs the program, uses it, and runs tests on it.

python3 .ci/windows.py            the tests of paths, locks and child processes
python3 .ci/windows.py TESTS...   others, named as for pytest
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "scripts"))

from windows import installer, payload, tools
from windows.trial import Trial
from windows.wine import Wine, fresh_wine

TESTS = [
    "tests/app/store/test_files.py",
    "tests/app/store/test_wal.py",
    "tests/app/office/test_failures.py::test_a_locked_database_says_so_and_loses_nothing",
    "tests/app/office/test_workspace.py::test_windows_that_start_together_make_one_workspace",
    "tests/nlp/reading/test_isolation.py",
    "tests/nlp/tagging/test_words.py::test_pyvi_joins_syllables_and_is_not_misled_by_underscores_in_the_text",
    "tests/scripts/test_run.py",
    "tests/training/test_child.py",
]
TEST_LIBRARIES = ["hypothesis", "psutil", "pytest", "pytest-qt", "reportlab"]
# There is no server for Windows here, Wine enforces no memory cap, and the clerks' build has no torch.
LEFT_OUT = ["postgresql", "greed_for_memory", "saves_a_checkpoint"]


def run_tests(wine: Wine, python: Path, work: Path, tests: list[str]) -> None:
    """Runs them on the installed packages, from a folder with a Vietnamese name."""
    folder = wine.profile / "Kiểm thử"
    for name in ("tests", "benchmarks", "scripts"):
        shutil.copytree(tools.ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "run.py"):
        shutil.copy(tools.ROOT / name, folder)
    tools.install_wheels(work, python.parent / "Lib" / "site-packages", payload.PYTHON, *TEST_LIBRARIES)
    next(python.parent.glob("*._pth")).unlink()  # the tests' child processes must find the tests
    chosen = " and ".join(f"not {each}" for each in LEFT_OUT)
    wine.environment["PYTHONIOENCODING"] = "utf-8"
    print("Testing on the Windows Python", flush=True)
    options = ["--quiet", "--disable-warnings", "-k", chosen]
    print(wine.run(python, "-m", "pytest", *options, *tests, cwd=folder, seconds=1200))


def main(tests: list[str]) -> None:
    tools.require_fit_machine()
    tools.install_debian_packages()
    with tempfile.TemporaryDirectory() as work, fresh_wine() as wine:
        trial = Trial(wine, installer.build(wine, Path(work), training=False, tesseract=None, compressed=False))
        trial.install()
        trial.work()
        run_tests(wine, trial.python, Path(work), tests)


if __name__ == "__main__":
    try:
        main(sys.argv[1:] or TESTS)
    except subprocess.SubprocessError as error:
        sys.exit(str(error))
