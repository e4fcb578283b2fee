"""Makes the installer for Windows, on Debian."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from windows import payload, tools, trial
from windows.wine import Wine, fresh_wine

_LONGEST_PATH = 259
_MOST_MEGABYTES = 150  # of the clerks' installer without OCR


def make(out: Path, *, training: bool, ocr: bool, tesseract: Path | None) -> None:
    """Builds the installer and tries it under Wine. Only one that passes is put in `out`."""
    tools.require_fit_machine()
    work = out / "work" / "windows"
    work.mkdir(parents=True, exist_ok=True)
    source = payload.find_tesseract(work, tesseract) if ocr else None
    tools.install_debian_packages()
    with fresh_wine() as wine:
        installer = build(wine, work, training=training, tesseract=source)
        megabytes = installer.stat().st_size / 1e6
        if megabytes > _MOST_MEGABYTES and not (training or ocr):
            sys.exit(f"{installer} has {megabytes:.0f} MB, and may have {_MOST_MEGABYTES}.")
        trial.try_out(wine, installer, training=training, ocr=ocr)
    installer = installer.replace(out / installer.name)
    print(f"Built {installer}, {megabytes:.0f} MB")


def build(wine: Wine, work: Path, *, training: bool, tesseract: Path | None, compressed: bool = True) -> Path:
    """Returns an installer in `work`, not yet tried."""
    name = "vanthu-training" if training else "vanthu"
    folder, icon, installer = work / name, work / "vanthu.ico", work / f"{name}-setup.exe"
    print("Gathering Python and the libraries", flush=True)
    payload.assemble(folder, work, training=training, tesseract=tesseract)
    drawing = tools.ROOT / "resources" / "icons" / "vanthu.svg"
    wine.run(folder / "runtime" / "python.exe", "-B", tools.INSIDE / "icon.py", drawing, icon)

    print("Packing", flush=True)
    files = [path for path in folder.rglob("*") if path.is_file()]
    names = {
        "PAYLOAD": folder,
        "OUTPUT": installer,
        "ICON": icon,
        "COMPRESSOR": "zlib" if training else "lzma",  # few PCs get the admin's, and LZMA is slow over its 0.9 GB
        "COMPRESS": "auto" if compressed else "off",
        "VERSION": tomllib.loads((tools.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"],
        "KILOBYTES": sum(path.stat().st_size for path in files) // 1024,
        "LONGEST_FOLDER": _LONGEST_PATH - max(len(str(path)) - len(str(folder)) for path in files),
    }
    options = [f"-D{key}={value}" for key, value in names.items()] + (["-DOCR"] if tesseract else [])
    command = ["makensis", "-V2", "-INPUTCHARSET", "UTF8", *options, str(Path(__file__).with_suffix(".nsi"))]
    subprocess.run(command, env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True)
    return installer
