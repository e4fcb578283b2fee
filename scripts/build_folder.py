"""Builds a folder that runs Văn Thư, OCR included, on a PC without Python. It is for the system that builds it."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from importlib.metadata import PackageNotFoundError, distribution, packages_distributions
from pathlib import Path

from build_libraries import copy_library, needed, seal_bytecode, standard_modules
from build_licences import write_licences
from build_unused import UNUSED_STANDARD
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from nlp.messages import UserError
from nlp.reading.scan import tesseract
from resources import RESOURCES

ROOT = RESOURCES.parent
WINDOWS = os.name == "nt"
_QT = {"PySide6", "shiboken6"}  # left to PyInstaller, which takes only the modules and plug-ins in use
_CPP_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll", "msvcp140_atomic_wait.dll", "vcruntime140_1.dll")
_TESSERACT_STARTER = """#!/bin/sh
export LD_LIBRARY_PATH="${0%/*}/../_internal"
exec "$LD_LIBRARY_PATH/tesseract" "$@"
"""


def build(folder: Path, *, training: bool) -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project, packages = settings["project"], settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    libraries = needed(project["dependencies"] + (project["optional-dependencies"]["train"] if training else []))
    ocr = Path(tesseract.program()).resolve()
    vietnamese = _vietnamese_data(ocr)

    work, inside = folder.parent / "work", folder / "_internal"
    work.mkdir(parents=True, exist_ok=True)
    icon = _draw_icon(work / "vanthu.png")
    _freeze(folder, work, icon, ocr, packages)
    print("Copying the libraries", flush=True)
    for library in (*libraries, distribution("vanthu")):
        if not library.name.startswith(tuple(_QT)):
            copy_library(library, inside)
    for package in packages:
        shutil.copytree(ROOT / package, inside / package, dirs_exist_ok=True)
    seal_bytecode(inside)
    _add_ocr(ocr, vietnamese, folder / "tesseract")
    _add_shortcut_maker(folder, icon)
    write_licences(folder, [distribution("vanthu"), *libraries], ocr)
    for path in folder.rglob("*"):  # whatever the builder's umask, every user of the PC may run it
        path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)


def _freeze(folder: Path, work: Path, icon: Path, ocr: Path, packages: list[str]) -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "app").rglob("*.py"))
    # Wheels for Windows count on a C++ runtime that a new PC lacks. On Linux, Tesseract's libraries lie among others.
    binaries = [Path(os.environ["SYSTEMROOT"], "System32", name) for name in _CPP_RUNTIME] if WINDOWS else [ocr]
    installed = packages_distributions().keys() - _QT - sys.stdlib_module_names - {"PyInstaller", "_pyi_rth_utils"}
    plan = {
        "name": folder.name,
        "icon": str(icon) if WINDOWS else None,
        "modules": [*standard_modules(), *sorted(set(re.findall(r"PySide6\.Qt\w+", source)))],
        "excludes": sorted({*installed, *packages, *UNUSED_STANDARD}),
        "binaries": [str(path) for path in binaries],
    }
    (work / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
    options = ["--noconfirm", "--distpath", str(folder.parent), "--workpath", str(work)]
    spec = Path(__file__).with_name("build.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec, "--", work / "plan.json"], check=True)


def _draw_icon(path: Path) -> Path:
    reader = QImageReader(str(RESOURCES / "icons" / "vanthu.svg"))
    reader.setScaledSize(QSize(256, 256))
    reader.read().save(str(path))
    return path


def _vietnamese_data(ocr: Path) -> Path:
    listing = subprocess.run([ocr, "--list-langs"], capture_output=True, check=True).stdout
    named = [Path(os.fsdecode(name)) for name in re.findall(rb'"(.+)"', listing)]
    for folder in (ocr.with_name("tessdata"), *named):
        if (path := folder / "vie.traineddata").is_file():
            return path
    sys.exit(f"{ocr} has no Vietnamese data (vie.traineddata).")


def _add_ocr(ocr: Path, vietnamese: Path, target: Path) -> None:
    (target / "tessdata").mkdir(parents=True)
    shutil.copy(vietnamese, target / "tessdata")
    if WINDOWS:
        for path in (ocr, *ocr.parent.glob("*.dll")):
            shutil.copy(path, target)
    else:
        _write_script(target / "tesseract", _TESSERACT_STARTER)


def _add_shortcut_maker(folder: Path, icon: Path) -> None:
    if WINDOWS:
        _write_script(folder / "tao-loi-tat.cmd", '@"%~dp0vanthu.exe" --shortcut\n@pause\n')
    else:
        _write_script(folder / "tao-loi-tat.sh", '#!/bin/sh\nexec "$(dirname "$0")/vanthu" --shortcut\n')
        shutil.copy(icon, folder)


def _write_script(path: Path, text: str) -> None:
    path.write_text(text, encoding="ascii")
    path.chmod(0o755)


def try_out(folder: Path) -> None:
    """Reads the samples with the built program, which may find nothing of this machine on its PATH."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"VANTHU_HOME": home, "PATH": ""}
        subprocess.run([folder / "vanthu", "add", RESOURCES / "samples"], env=environment, cwd=home, check=True)


def make(out: Path, *, training: bool) -> None:
    """Builds the folder in `out` and tries it, or exits with the cause."""
    folder = out / ("vanthu-training" if training else "vanthu")
    try:
        build(folder, training=training)
        try_out(folder)
    except PackageNotFoundError as error:
        sys.exit(f'{error.name} is not installed. Run: pip install -e ".[build{",train" * training}]"')
    except UserError as error:
        sys.exit(str(error))
    size = sum(path.lstat().st_size for path in folder.rglob("*"))
    print(f"Built {folder}, {size / 1e6:.0f} MB")
