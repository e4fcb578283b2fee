"""Gathers the licences of all that a build holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_INTRODUCTION = """Văn Thư comes with the software below. The folder of each name holds its licence.
Qt and PySide6 are used under the LGPL 3. They are unchanged, and may be replaced in the folder PySide6.
Their source is at https://download.qt.io/official_releases/. That of a system package comes with `apt-get source`.
"""


def write_licences(folder: Path, libraries: Iterable[Distribution], ocr: Path) -> None:
    """Writes `licences` in a folder that was built from this system's Python."""
    python = [Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")]
    notices = {f"Python-{sys.version.split()[0]}": python, "Tesseract": [ocr.with_name("doc") / "LICENSE"]}
    for library in (*libraries, distribution("pyinstaller")):
        notices[f"{library.name}-{library.version}"] = notices_of(library)
    notices |= _system_notices(folder / "_internal", ocr)
    write_notices(folder / "licences", notices)


def write_notices(target: Path, notices: dict[str, list[Path]]) -> None:
    """Copies each name's files into a folder of that name, and lists the names in README.txt."""
    names = []
    for name, paths in notices.items():
        for number, path in enumerate(filter(Path.is_file, paths), 1):
            (target / name).mkdir(parents=True, exist_ok=True)
            shutil.copy(path, target / name / f"{number}-{path.name}")  # one library has many files called LICENSE
        names += [name] if (target / name).exists() else []
    (target / "README.txt").write_text("\n".join([_INTRODUCTION, *sorted(names, key=str.lower), ""]), encoding="utf-8")


def notices_of(library: Distribution) -> list[Path]:
    """METADATA names the licence and the authors even where the wheel has no text of it."""
    files = [file for file in library.files or () if file.suffix not in {".py", ".pyc"}]
    return [Path(file.locate()) for file in files if file.name == "METADATA" or _NOTICE.search(str(file))]


def _system_notices(inside: Path, ocr: Path) -> dict[str, list[Path]]:
    """Of the Debian packages from which PyInstaller took libraries."""
    if not shutil.which("dpkg-query"):
        return {}
    patterns = [str(ocr), "*/vie.traineddata", *(f"*/{path.name}" for path in inside.glob("*.so*"))]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    packages = set(re.findall(r"^([\w.+-]+)[:,]", owners, re.MULTILINE))
    notices = {name: [Path("/usr/share/doc", name, "copyright")] for name in packages}
    return notices | {"common-licenses": sorted(Path("/usr/share/common-licenses").iterdir())}
