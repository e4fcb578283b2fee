"""The Python libraries of a build, which go in as pip installed them.

PyInstaller follows import statements, and so misses what is loaded by name, from a pickle or from source: our commands
and migrations, SQLAlchemy's dialects, the holiday calendar, pyvi's model, and much of torch and transformers.
"""

import compileall
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from importlib.util import find_spec
from pathlib import Path, PurePath

from build_unused import UNUSED_STANDARD, is_used
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_UNCHECKED = (1).to_bytes(4, "little")  # the flags of a bytecode file, from PEP 552


def needed(requirements: Iterable[str]) -> list[Distribution]:
    """The installed libraries that these name, with all that they need in turn on this system."""
    found: dict[str, Distribution] = {}
    seen = set()
    waiting = [(line, "") for line in requirements]
    while waiting:
        line, asked_extra = waiting.pop()
        requirement = Requirement(line)
        if requirement.marker and not requirement.marker.evaluate({"extra": asked_extra}):
            continue
        name = canonicalize_name(requirement.name)
        for extra in ("", *requirement.extras):
            if (name, extra) not in seen:
                seen.add((name, extra))
                found[name] = distribution(name)
                waiting += [(each, extra) for each in found[name].requires or ()]
    return [found[name] for name in sorted(found)]


def copy_library(library: Distribution, target: Path) -> None:
    for file in library.files or ():
        if is_used(file) and (source := Path(file.locate())).is_file():
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source, target / file)


def seal_bytecode(folder: Path) -> None:
    """Bytecode is valid for one time of its source, which a ZIP file changes; each start would then compile anew."""
    compileall.compile_dir(folder, quiet=2)
    for path in folder.rglob("__pycache__/*.pyc"):
        with path.open("rb+") as file:
            file.seek(4)
            file.write(_UNCHECKED)


def standard_modules() -> Iterator[str]:
    """All of them, as PyInstaller does not see which ones the libraries import."""
    for name in filter(find_spec, sorted(sys.stdlib_module_names - UNUSED_STANDARD)):
        package = Path(sysconfig.get_path("stdlib"), name)
        yield name
        for path in sorted(package.rglob("*.py")):
            parts = path.relative_to(package.parent).with_suffix("").parts
            if is_used(PurePath(*parts)) and not path.stem.startswith("__"):
                yield ".".join(parts)
