"""Uses an installer under Wine as an office would."""

import html
import json
import shutil
import sys
import time
import zipfile
from pathlib import Path

from windows.tools import INSIDE, ROOT
from windows.wine import Wine

_OFFICE = "UBND xã Bảo Thắng, tỉnh Lào Cai"
_LETTER = "cong-van-sot-xuat-huyet.pdf"
_LABELLED = "Chủ bè nuôi cá gửi ⟦CQ tờ khai⟧ đến tổ khuyến ngư.\n"  # wrongly, so that any model has something to learn
_SLOW_SECONDS = 3600  # for the steps that take minutes even on an idle machine
_LISTED = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\VanThu"
_OPEN_WITH = r"HKCU\Software\Classes\.pdf\OpenWithProgids"


class Trial:
    """Each step exits with the cause if the program does not do as it should."""

    def __init__(self, wine: Wine, installer: Path) -> None:
        self._wine, self._installer = wine, installer
        self.folder = wine.profile / "AppData" / "Local" / "Programs" / "VanThu"
        self.python = self.folder / "runtime" / "python.exe"
        self._workspace = wine.profile / "AppData" / "Local" / "vanthu"
        self._shortcut = wine.profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Văn Thư.lnk"
        self._tray = wine.profile / "Văn bản đến"
        self._picture = wine.profile / "cửa sổ.png"

    def install(self) -> None:
        print("Installing", flush=True)
        self._wine.run(self._installer, "/S", seconds=_SLOW_SECONDS)
        _expect(self._shortcut.exists(), "The Start menu has no entry.")
        _expect("VanThu" in self._wine.run("reg", "query", _OPEN_WITH), "A PDF cannot be opened with it.")
        _expect(self._path().count(r"VanThu\bin") == 1, "The command is not on the PATH, once.")

    def work(self) -> None:
        """Routes and registers the samples, opens the window, dispatches a letter, and backs up."""
        print("Routing, registering, dispatching and backing up", flush=True)
        shutil.copytree(ROOT / "resources" / "samples", self._tray)
        self._vanthu("office", _OFFICE)
        routed = [json.loads(line) for line in self._vanthu("route", "--json", self._tray).splitlines()]
        leads = [each["decision"]["lead"] for each in routed]
        _expect(len(leads) == len(list(self._tray.iterdir())) and any(leads), f"The samples got the leads {leads}.")
        self._wine.run(self.folder / "bin" / "vanthuw.exe", "add", self._tray)  # the program that the shortcuts start
        self._wine.run(self.python, INSIDE / "window.py", self._tray / _LETTER, self._picture)
        _expect("Phòng Văn hóa - Xã hội" in self._register(), "The register does not show the dispatch.")
        backup = self._wine.profile / "sao lưu.zip"
        self._vanthu("backup", backup)
        self._vanthu("restore", "--dry-run", backup)

    def read_scan(self, *, ocr: bool) -> None:
        """The picture of the window stands for a scan."""
        if ocr:
            [scan] = map(json.loads, self._vanthu("route", "--json", self._picture).splitlines())
            _expect("xuất huyết" in scan["text"], "Tesseract did not read the letter.")
        else:
            _expect("Tesseract-OCR" in self._vanthu("route", self._picture, status=1), "No word of what to install.")

    def retrain(self) -> None:
        """Learns from one labelled sentence, which takes torch, the training process and the export of a model."""
        print("Retraining", flush=True)
        labelled = self._wine.profile / "đã gán nhãn.txt"
        labelled.write_text(_LABELLED, encoding="utf-8")
        self._vanthu("corpus", "import", labelled)
        printed = self._wine.run(self.folder / "bin" / "vanthu.exe", "train", seconds=_SLOW_SECONDS)
        _expect("vanthu models activate" in printed, f"Retraining gave no model:\n{printed}")

    def upgrade(self) -> None:
        """Installs again, over a file that only the earlier version had."""
        before, outdated = self._register(), self.python.with_name("outdated.dll")
        outdated.touch()
        self.install()
        _expect(not outdated.exists(), "The upgrade left a file of the earlier version.")
        _expect(self._register() == before, "The upgrade changed the register.")
        self._vanthu("check")

    def uninstall(self) -> None:
        print("Uninstalling", flush=True)
        before = _contents(self._workspace)
        # The uninstaller goes on as a copy of itself in the temporary folder.
        self._wine.run(self.folder / "go-cai-dat.exe", "/S")
        deadline = time.monotonic() + 900
        while self.folder.exists() and time.monotonic() < deadline:
            time.sleep(0.5)
        _expect(not self.folder.exists() and not self._shortcut.exists(), "The uninstaller left files.")
        _expect("VanThu" not in self._path(), "The command is still on the PATH.")
        self._wine.run("reg", "query", _LISTED, status=1)
        _expect(bool(before) and _contents(self._workspace) == before, "The uninstaller touched the workspace.")

    def _vanthu(self, *arguments: str | Path, status: int = 0) -> str:
        return self._wine.run(self.folder / "bin" / "vanthu.exe", *arguments, status=status)

    def _path(self) -> str:
        return self._wine.run("reg", "query", r"HKCU\Environment")

    def _register(self) -> str:
        """Returns the cells of the exported register, as XML."""
        file = self._wine.profile / "sổ.xlsx"
        self._vanthu("export", "register", file)
        with zipfile.ZipFile(file) as workbook:
            parts = [name for name in workbook.namelist() if name.startswith(("xl/worksheets/", "xl/sharedStrings"))]
            return html.unescape("".join(workbook.read(name).decode() for name in parts))


def try_out(wine: Wine, installer: Path, *, training: bool, ocr: bool) -> None:
    """Goes from installing to uninstalling."""
    trial = Trial(wine, installer)
    trial.install()
    trial.work()
    trial.read_scan(ocr=ocr)
    if training:
        trial.retrain()
    trial.upgrade()
    trial.uninstall()


def _expect(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"Under Wine: {fault}")


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
