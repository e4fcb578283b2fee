"""Fetches what a build for Windows is made with."""

import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INSIDE = Path(__file__).resolve().with_name("inside")  # scripts that the Windows Python runs
_DEBIAN = ["wine", "wine64", "nsis", "binutils-mingw-w64-x86-64", "xvfb", "fonts-liberation2"]


def require_fit_machine() -> None:
    """Exits if this machine lacks what the build cannot install."""
    if platform.machine() != "x86_64" or not shutil.which("apt-get"):
        sys.exit("The installer is built on Debian or Ubuntu for x86-64, where Wine can try it.")
    if not shutil.which("micromamba"):
        sys.exit("micromamba is not on the PATH. The build takes its Windows Python from conda-forge with it.")


def install_debian_packages() -> None:
    """Installs those that are missing, through sudo unless this is root."""
    wanted = _DEBIAN + ([] if importlib.util.find_spec("ensurepip") else ["python3-venv"])
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n"]
    present = subprocess.run(query, capture_output=True, text=True, check=True).stdout.splitlines()
    missing = [name for name in wanted if f"installed {name}" not in present]
    if missing:
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--quiet"]
        if os.geteuid() != 0:
            apt.insert(0, "sudo")
        print("Installing", *missing, flush=True)
        for step in (["update"], ["install", "--yes", "--no-install-recommends", *missing]):
            subprocess.run([*apt, *step], stdout=subprocess.DEVNULL, check=True)


def conda_package(spec: str, prefix: Path) -> None:
    """Unpacks conda-forge's win-64 build of a package, with all that it needs, unless `prefix` has it already."""
    done = prefix / "conda-meta" / f"fetched {spec}"
    if done.exists():
        return
    shutil.rmtree(prefix, ignore_errors=True)
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix), *source, spec]
    subprocess.run(command, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
    done.touch()


def install_wheels(work: Path, target: Path, python: str, *requirements: str) -> None:
    """Installs Windows wheels into `target`. pip would judge their markers by this system; uv does not."""
    uv = work / "uv" / "bin" / "uv"
    if not uv.exists():
        venv.create(work / "uv", with_pip=True)
        subprocess.run([uv.with_name("pip"), "install", "--quiet", "uv>=0.8,<1"], check=True)
    system = ["--python", sys.executable, "--python-version", python, "--python-platform", "x86_64-pc-windows-msvc"]
    options = ["--quiet", "--link-mode", "copy", "--target", str(target)]
    subprocess.run([uv, "pip", "install", *system, *options, *requirements], check=True)
    shutil.rmtree(target / "bin", ignore_errors=True)  # commands that would start this system's Python
