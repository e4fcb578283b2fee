"""The folder that the installer unpacks: a Windows Python with Văn Thư in it, the two programs, and the licences."""

import io
import json
import re
import shutil
import sys
import zipfile
from importlib.metadata import distributions
from pathlib import Path
from subprocess import CalledProcessError

from build_licences import notices_of, write_notices
from build_unused import UNUSED_STANDARD, is_used

from windows.tools import INSIDE, ROOT, conda_package, install_wheels

PYTHON = "3.11"
_QT = "PySide6-Essentials<6.10"  # later ones need an icuuc.dll that Wine lacks, so they could not be tried
_QT_PLUGINS = {"iconengines", "imageformats", "platforms", "styles"}
_QT_UNNAMED = {"Svg", "Test"}  # one draws the icons; with the other, the tests run on the installed program
_UNUSED_LIBRARIES = ("api-ms-win-*", "tcl*", "tk*", "zlib1.dll")  # Windows 10 has the first
_OWN_RUNTIME = re.compile(r"(msvcp|vcruntime|concrt|vcomp|vcamp|vccorlib)140(_\w+)?\.dll")


def find_tesseract(work: Path, given: Path | None) -> Path:
    """Returns a folder that holds Tesseract for Windows and its Vietnamese data, or exits and says what to do."""
    advice = "Give a folder that holds Tesseract for Windows with --tesseract FOLDER, or build --without-ocr."
    folder = given or work / "tesseract"
    if not given:
        try:
            conda_package("tesseract", folder)
        except CalledProcessError:
            sys.exit(f"conda-forge's Tesseract for win-64 could not be had. {advice}")
    for name in ("tesseract.exe", "vie.traineddata"):
        if not any(folder.rglob(name)):
            sys.exit(f"{folder} has no {name}. {advice}")
    return folder


def assemble(folder: Path, work: Path, *, training: bool, tesseract: Path | None) -> None:
    """Makes `folder` anew. What is fetched stays in `work` for the next build."""
    shutil.rmtree(folder, ignore_errors=True)
    python, runtime = work / "python", folder / "runtime"
    site = runtime / "Lib" / "site-packages"
    conda_package(f"python={PYTHON}", python)
    _copy_python(python, runtime)
    project = f"vanthu{'[train]' if training else ''} @ {ROOT.as_uri()}"
    install_wheels(work, site, PYTHON, "--refresh-package", "vanthu", project, _QT)
    install_wheels(work, work / "launchers", PYTHON, "distlib")
    (next(site.glob("vanthu-*.dist-info")) / "INSTALLER").write_text("vanthu-setup\n", encoding="ascii")

    notices = _conda_notices(python)
    for library in distributions(path=[str(site), str(work / "launchers")]):
        notices[f"{library.name}-{library.version}"] = notices_of(library)
    notices["Qt"] = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]  # its wheels lack them
    if tesseract:
        add_tesseract(tesseract, runtime / "tesseract")
        notices |= {"Tesseract": sorted(tesseract.rglob("LICENSE*")), **_conda_notices(tesseract)}
    write_notices(folder / "licences", notices)

    _trim(site)
    _write_programs(folder / "bin", work / "launchers" / "distlib")
    shutil.copy(INSIDE / "finish.py", runtime)


def add_tesseract(source: Path, target: Path) -> None:
    """Copies the program, the libraries beside it, and of its languages only Vietnamese."""
    program = next(source.rglob("tesseract.exe"))
    (target / "tessdata").mkdir(parents=True)
    shutil.copy(next(source.rglob("vie.traineddata")), target / "tessdata")
    for path in (program, *program.parent.glob("*.dll")):
        shutil.copy(path, target)


def _copy_python(source: Path, target: Path) -> None:
    unused = shutil.ignore_patterns(*UNUSED_STANDARD, "__pycache__", "site-packages", "_test*", "_tkinter.*", "*.ico")
    for name in ("Lib", "DLLs"):
        shutil.copytree(source / name, target / name, ignore=unused)
    # Beside python.exe, the Visual C++ runtime and the rest are found with no help from the PATH.
    for path in (*source.glob("python*.exe"), *source.glob("*.dll"), *source.glob("Library/bin/*.dll")):
        if not any(path.match(pattern) for pattern in _UNUSED_LIBRARIES):
            shutil.copy(path, target)
    # With this file, Python heeds neither the current folder nor the variables and registry keys of another Python.
    search_path = target / f"python{PYTHON.replace('.', '')}._pth"
    search_path.write_text("DLLs\nLib\nLib\\site-packages\n", encoding="ascii")


def _conda_notices(prefix: Path) -> dict[str, list[Path]]:
    notices = {}
    for path in prefix.glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        licences = Path(package["extracted_package_dir"], "info", "licenses")
        notices[f"{package['name']}-{package['version']}"] = sorted(licences.rglob("*"))
    return notices


def _trim(site: Path) -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in (site / "app").rglob("*.py"))
    qt_modules = set(re.findall(r"PySide6\.Qt(\w+)", source)) | _QT_UNNAMED
    for path in sorted(site.rglob("*"), reverse=True):  # a folder comes after its files
        name = path.relative_to(site)
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif not is_used(name) or (name.parts[0] in ("PySide6", "shiboken6") and not _is_used_qt(name, qt_modules)):
            path.unlink()


def _is_used_qt(file: Path, modules: set[str]) -> bool:
    if _OWN_RUNTIME.fullmatch(file.name):  # older than ours, and onnxruntime would get it if Qt were loaded first
        return False
    if file.parts[0] == "shiboken6":
        return True
    if file.parts[1] == "plugins":
        return file.parts[2] in _QT_PLUGINS and file.stem not in ("qpdf", "qdirect2d")
    if file.parts[1] == "support" or file.name == "pyside6.abi3.dll":
        return True
    module = file.stem.removeprefix("Qt").removeprefix("6")
    return len(file.parts) == 2 and (file.suffix == ".py" or module in modules)


def _write_programs(folder: Path, launchers: Path) -> None:
    """Each is made as pip makes a command: distlib's launcher, the line that names Python, and a ZIP of the script."""
    folder.mkdir()
    for name, launcher, python in (("vanthu", "t64", "python"), ("vanthuw", "w64", "pythonw")):
        program = folder / f"{name}.exe"
        line = f"#!<launcher_dir>\\..\\runtime\\{python}.exe\n"
        program.write_bytes((launchers / f"{launcher}.exe").read_bytes() + line.encode() + _zipped_entry())


def _zipped_entry() -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.write(ROOT / "scripts" / "build_entry.py", "__main__.py")
    return archive.getvalue()
