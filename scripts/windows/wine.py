"""A Windows PC as Wine gives it, with a screen of its own and a user whose folders have Vietnamese names."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

USER = "Nguyễn Thị Ánh"
# Wine's own C runtime lacks functions that numpy calls, so the one beside python.exe goes first.
_OVERRIDES = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b"
_RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.drive = prefix / "drive_c"
        self.profile = self.drive / "users" / USER
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "KMP_AFFINITY": "disabled",  # or torch stops at a call that Wine lacks
        }

    def run(self, *command: str | Path, cwd: Path | None = None, status: int = 0, seconds: int = 600) -> str:
        """Returns what a Windows program printed. Raises SubprocessError, with that, if it ends with another status."""
        words = ["wine", *map(self.spelled, command)]
        with subprocess.Popen(
            words, env=self.environment, cwd=cwd or self.drive, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
        ) as process:
            printed = _output_of(process, seconds).decode(errors="replace")
        if process.returncode != status:
            raise subprocess.SubprocessError(f"{printed}\n{words} ended with {process.returncode}, not {status}.")
        return printed

    def spelled(self, argument: str | Path) -> str:
        """Returns a path as Windows programs know it, and any other argument as it is."""
        if isinstance(argument, str):
            return argument
        if argument.is_relative_to(self.drive):
            return "C:\\" + str(argument.relative_to(self.drive)).replace("/", "\\")
        return "Z:" + str(argument).replace("/", "\\")

    def boot(self) -> None:
        """Makes the prefix, as Windows 10, with the one library that tokenizers needs and Wine 8 lacks."""
        # Wine's services start here and stay, or each program would have to start them anew.
        for command in (["wineserver", "--persistent=900"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(command, env=self.environment, stdout=DEVNULL, stderr=DEVNULL, timeout=300, check=True)
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            exports = library.with_suffix(".def")
            exports.write_text(_RANDOM_LIBRARY, encoding="ascii")
            subprocess.run(["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, exports], check=True)


@contextmanager
def fresh_wine() -> Iterator[Wine]:
    """Gives a new prefix. At the end, its programs are ended and it is deleted."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"]
    with (
        tempfile.TemporaryDirectory(prefix="vanthu-wine-") as prefix,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=DEVNULL, text=True) as screen,
    ):
        assert screen.stdout
        wine = Wine(Path(prefix), f":{screen.stdout.readline().strip()}")
        try:
            wine.boot()
            yield wine
        finally:
            subprocess.run(["wineserver", "--kill"], env=wine.environment)
            subprocess.run(["wineserver", "--wait"], env=wine.environment)
            screen.terminate()


def _output_of(process: subprocess.Popen[bytes], seconds: int) -> bytes:
    """Waits for the process, which is killed after `seconds`, but not for Wine's desktop, which may keep its pipe."""
    deadline = time.monotonic() + seconds
    while True:
        had_ended = process.poll() is not None
        try:
            return process.communicate(timeout=1)[0]
        except subprocess.TimeoutExpired as waiting:
            if had_ended:
                return waiting.output or b""
            if time.monotonic() > deadline:
                process.kill()
                printed = (waiting.output or b"").decode(errors="replace")
                raise subprocess.SubprocessError(f"{printed}\n{process.args!r} did not end in {seconds} s.") from None
