"""Sets Văn Thư up in .venv, with the system packages that it needs, and starts it.

python3 run.py                 open the window
python3 run.py route FILE      any other `vanthu` command
python3 run.py test [OPTIONS]  run the tests
python3 run.py --light ...     leave training out, as on a clerk's PC
"""

from __future__ import annotations  # an old Python must get as far as the message about it

import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

OLDEST, NEWEST = (3, 11), (3, 14)  # the Pythons that onnxruntime and torch have wheels for
LONGEST_ROOT = 67  # below it lie torch's files, and a path on Windows has at most 260 characters
MOVE_ROOT = "Đường dẫn của thư mục này quá dài đối với Windows. Hãy chuyển nó đến nơi ngắn hơn, như C:\\VanThu."
# What pip prints, and what it means. Without a network pip also finds no version, so the order matters.
CAUSES = {
    r"No space left|Errno 28|WinError 112": "Ổ đĩa đã đầy. Hãy giải phóng dung lượng rồi chạy lại.",
    r"Long Path|WinError 206": MOVE_ROOT,
    r"Permission denied|WinError (5|32)\b": "Không ghi được vào .venv. Hãy đóng Văn Thư và kiểm tra quyền ghi.",
    r"CERTIFICATE_VERIFY_FAILED": "Không xác minh được chứng thư của kho thư viện. Hãy kiểm tra giờ của máy và proxy.",
    r"ConnectionError|ProxyError|TimeoutError|timed out": "Không tải được. Hãy kiểm tra kết nối mạng rồi chạy lại.",
    r"No matching distribution|ResolutionImpossible": "Có thư viện không có bản dùng được với Python và loại máy này.",
}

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


def unfit_python(version: tuple[int, ...], platform: str) -> str | None:
    """Returns why this Python will not do, if it will not."""
    if OLDEST <= version[:2] <= NEWEST and platform != "win32":
        return None
    oldest, newest, found = (f"{each[0]}.{each[1]}" for each in (OLDEST, NEWEST, version))
    if platform == "win32":
        found += " bản 32 bit"
    return f"Văn Thư cần Python 64 bit, từ {oldest} đến {newest}. Lệnh này đang chạy bằng Python {found}."


def cause_of(pip_errors: str) -> str:
    """Returns why pip failed, in words for the user."""
    for pattern, cause in CAUSES.items():
        if re.search(pattern, pip_errors):
            return cause
    return "Nguyên nhân ghi trong thông báo của pip ở trên."


def paths_are_limited() -> bool:
    """Whether this is a Windows on which long paths are not turned on."""
    if sys.platform == "win32":
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"SYSTEM\CurrentControlSet\Control\FileSystem") as key:
                return not winreg.QueryValueEx(key, "LongPathsEnabled")[0]
        except OSError:
            return True
    return False


def name_checkout_in_ascii(environment: Path, checkout: Path) -> None:
    """Makes the editable install's path relative. Python before 3.12.4 reads it in a code page without Vietnamese."""
    for pattern in ("Lib/site-packages/*vanthu*.pth", "lib/*/site-packages/*vanthu*.pth"):
        for file in environment.glob(pattern):
            if not file.read_bytes().isascii():
                file.write_text(os.path.relpath(checkout, file.parent) + "\n", encoding="ascii")


def require_cpp_runtime() -> None:
    """Exits if onnxruntime cannot be loaded, as on a new Windows."""
    loading = subprocess.run([PROGRAMS / "python", "-c", "import onnxruntime"], capture_output=True)
    if b"DLL load failed" in loading.stderr:
        sys.exit("Máy này thiếu Microsoft Visual C++ Redistributable (x64), hoặc có bản cũ. Hãy cài rồi chạy lại.")


def set_up(extras: list[str]) -> None:
    """Does nothing, and needs no network, once these extras of this pyproject.toml are installed."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    marks = [ENVIRONMENT / f"installed-{digest}-{extra}" for extra in ("base", *extras)]
    if all(mark.exists() for mark in marks):
        return
    if "train" in extras and len(str(ROOT)) > LONGEST_ROOT and paths_are_limited():
        sys.exit(MOVE_ROOT)
    print("Đang cài đặt Văn Thư. Lần đầu mất vài phút.", flush=True)
    install_system_packages()
    venv.create(ENVIRONMENT, with_pip=True)
    target = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--editable", target]
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(pip, cwd=ROOT, env=environment, stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\nChưa cài được các thư viện. {cause_of(done.stderr)}")
    name_checkout_in_ascii(ENVIRONMENT, ROOT)
    if os.name == "nt":
        require_cpp_runtime()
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
    for stream in (sys.stdout, sys.stderr):  # Windows would write a pipe in a code page without Vietnamese
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    sys.exit(unfit_python(sys.version_info[:2], sysconfig.get_platform()) or main(sys.argv[1:]))
