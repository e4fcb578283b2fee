"""What the installer and the uninstaller have the installed Python do: `finish.py install` or `finish.py uninstall`."""

import compileall
import os
import sys
import winreg
from importlib import import_module
from pathlib import Path

assert sys.platform == "win32"

RUNTIME = Path(sys.executable).parent


def set_on_path(folder: Path, *, present: bool) -> None:
    """Adds the folder to this user's PATH, or takes it off. NSIS would cut a long PATH short."""
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            old, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            old, kind = "", winreg.REG_EXPAND_SZ
        folders = [each for each in old.split(os.pathsep) if each and Path(each) != folder]
        if present:
            folders.append(str(folder))
        winreg.SetValueEx(key, "Path", 0, kind, os.pathsep.join(folders))


def warm_up() -> None:
    """Compiles what the first start would have to, and fails if a library cannot be loaded on this PC."""
    for package in ("app", "nlp", "routing_rules"):
        compileall.compile_dir(RUNTIME / "Lib" / "site-packages" / package, quiet=2)
    for module in ("app.gui.shell.start", "app.office.workspace", "onnxruntime", "tokenizers", "pypdfium2", "docx"):
        import_module(module)


if __name__ == "__main__":
    installing = sys.argv[1] == "install"
    set_on_path(RUNTIME.with_name("bin"), present=installing)
    if installing:
        warm_up()
