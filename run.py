"""Sets Văn Thư up in .venv, with the system packages that it needs, and starts it.

python3 run.py                 open the window
python3 run.py route FILE      any other `vanthu` command
python3 run.py test [OPTIONS]  run the tests
python3 run.py --light ...     leave training out, as on a clerk's PC
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

OCR = ["tesseract-ocr", "tesseract-ocr-vie"]
FONTS = ["fonts-dejavu-core", "fonts-liberation2"]  # the first Liberation lacks Vietnamese letters
QT = [
    *("libdbus-1-3", "libegl1", "libfontconfig1", "libgl1", "libglib2.0-0"),
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-image0", "libxcb-keysyms1", "libxcb-randr0", "libxcb-render-util0"),
    *("libxcb-shape0", "libxcb-xkb1", "libxkbcommon-x11-0"),
]


def install_system_packages() -> None:
    if shutil.which("apt-get"):
        wanted = OCR + FONTS + QT + ([] if importlib.util.find_spec("ensurepip") else ["python3-venv"])
        query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
        lines = subprocess.run(query, capture_output=True, text=True, check=True).stdout.splitlines()
        present = {name.rstrip(",") for line in lines if line.startswith("installed") for name in line.split()}
        if missing := [name for name in wanted if name not in present]:
            apt = [*([] if getattr(os, "geteuid", int)() == 0 else ["sudo"]), "apt-get", "--quiet"]
            attempt([*apt, "update"])
            attempt([*apt, "install", "--yes", "--no-install-recommends", *missing])
    elif shutil.which("tesseract") or Path(os.environ.get("PROGRAMFILES", ROOT), "Tesseract-OCR").is_dir():
        return
    elif shutil.which("winget"):
        print("Trong bộ cài Tesseract, hãy đánh dấu Additional language data > Vietnamese.")
        attempt(["winget", "install", "--exact", "--id", "UB-Mannheim.TesseractOCR", "--interactive"])
    elif shutil.which("brew"):
        attempt(["brew", "install", "tesseract", "tesseract-lang"])
    else:
        print("Để đọc bản quét, hãy cài Tesseract cùng dữ liệu tiếng Việt (vie).")


def attempt(command: list[str]) -> None:
    """Goes on after a failure, since most of the program works without any one of these packages."""
    if not shutil.which(command[0]) or subprocess.run(command).returncode:
        print("Không chạy được lệnh sau, hãy nhờ người quản trị máy:", *command, file=sys.stderr)


def set_up(extras: list[str]) -> None:
    """Does nothing, and needs no network, once these extras of this pyproject.toml are installed."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    marks = [ENVIRONMENT / f"installed-{digest}-{extra}" for extra in ("base", *extras)]
    if all(mark.exists() for mark in marks):
        return
    print("Đang cài đặt Văn Thư. Lần đầu mất vài phút.", flush=True)
    install_system_packages()
    venv.create(ENVIRONMENT, with_pip=True)
    target = f".[{','.join(extras)}]" if extras else "."
    if subprocess.run(
        [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--editable", target], cwd=ROOT
    ).returncode:
        sys.exit("Chưa cài được các thư viện. Hãy kiểm tra kết nối mạng rồi chạy lại.")
    for mark in marks:
        mark.touch()


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        set_up(["train", "dev"])
        return subprocess.run([PROGRAMS / "python", "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT).returncode
    light = arguments[:1] == ["--light"]
    set_up([] if light else ["train"])
    return subprocess.run([PROGRAMS / "vanthu", *arguments[light:]]).returncode


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("Văn Thư cần Python 3.11 trở lên.")
    sys.exit(main(sys.argv[1:]))
