"""Where a build starts. A self-contained folder has one option of its own, `--shortcut`."""

import os
import sys
from pathlib import Path


def desktop_entry(program: Path) -> str:
    """Exec is unescaped twice: as a string, then as a command line."""
    quoted = "".join(f"\\{sign}" if sign in '"`$\\' else sign for sign in str(program)).replace("%", "%%")
    keys = {
        "Type": "Application",
        "Name": "Văn Thư",
        "Comment": "Đọc văn bản hành chính và cho biết nơi nhận",
        "Exec": f'"{quoted}" %F',
        "Icon": str(program.with_name("vanthu.png")),
        "Categories": "Office;",
    }
    return "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in keys.items()).replace("\\", "\\\\")


def make_shortcut() -> None:
    """Made on the user's PC, as only there is it known where the folder lies."""
    from PySide6.QtCore import QFile, QStandardPaths

    program, places = Path(sys.executable), QStandardPaths.StandardLocation
    menu = Path(QStandardPaths.writableLocation(places.ApplicationsLocation))
    menu.mkdir(parents=True, exist_ok=True)
    if os.name == "nt":
        for folder in (menu, Path(QStandardPaths.writableLocation(places.DesktopLocation))):
            if not QFile.link(str(program.with_name("vanthuw.exe")), str(folder / "Văn Thư.lnk")):
                sys.exit(f"Không tạo được lối tắt trong {folder}.")
    else:
        (menu / "vanthu.desktop").write_text(desktop_entry(program), encoding="utf-8")
    print("Đã thêm Văn Thư vào danh sách ứng dụng.")


def _own_the_taskbar_button() -> None:
    """Or Windows would show the window under Python's name and icon."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("VanThu")


def _keep_libraries_private() -> None:
    """A PDF viewer opened from the window must load the system's libraries. Our own processes find ours again."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the windowed program has none, and libraries write to them unasked
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if sys.platform == "linux":
        _keep_libraries_private()
    in_folder = getattr(sys, "frozen", False)  # rather than put here by the installer
    if not in_folder:
        _own_the_taskbar_button()
    if in_folder and sys.argv[1:] == ["--shortcut"]:
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        make_shortcut()
    else:
        from app.cli.main import main

        sys.exit(main())  # which first looks whether this is a reading or a training process
