# PyInstaller's part of scripts/build.py: the programs, Python with its standard library, and Qt.
import json
import sys
from pathlib import Path

plan = json.loads(Path(sys.argv[1]).read_bytes())
analysis = Analysis(
    [str(Path(SPECPATH, "build_entry.py"))],
    hiddenimports=plan["modules"],
    excludes=plan["excludes"],
    binaries=[(path, ".") for path in plan["binaries"]],
)
archive = PYZ(analysis.pure)
# On Windows a program either has a console or can never print, so there is one of each, like python and pythonw.
consoles = {"vanthu": True, "vanthuw": False} if sys.platform == "win32" else {"vanthu": True}
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=plan["icon"], upx=False)
    for name, console in consoles.items()
]
COLLECT(*programs, analysis.binaries, analysis.datas, name=plan["name"], upx=False)
