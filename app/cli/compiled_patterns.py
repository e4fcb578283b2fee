"""Keeps the patterns that modules compile on import, as Python keeps their bytecode.

There are some five hundred, and `re` compiles them in Python: a fifth of a short command. It has no public way to
save one, so this stands in for its private compiler, whose few steps are the same from Python 3.11 to 3.14.
"""

import marshal
import re
import sys
import zlib
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any

from app.store.files import StorageError, write_whole

FILE = "patterns.cache"

# What `_sre.compile` takes: flags, code, the number of groups, their numbers by name, and their names.
_Program = tuple[int, bytes, int, dict[str, int], tuple[str | None, ...]]
_Programs = dict[tuple[str | bytes, int], _Program]  # by pattern and flags

_compiler: Any = import_module("re._compiler")


@contextmanager
def keeping_patterns(folder: Path) -> Iterator[None]:
    """Uses the patterns that were saved in a private folder, and saves the new ones after the block."""
    programs = _load(folder / FILE)
    saved = len(programs)
    usual = _compiler.compile

    def compile_once(pattern: Any, flags: int = 0) -> re.Pattern[Any]:
        key = pattern, int(flags)
        if key not in programs:
            # A pattern that is made later may hold a document's words, which must not reach the disk.
            if not (isinstance(pattern, str | bytes) and _is_importing()):
                return usual(pattern, flags)  # type: ignore[no-any-return]
            programs[key] = _program(*key)
        all_flags, code, *groups = programs[key]
        return _compiler._sre.compile(pattern, all_flags, array("I", code).tolist(), *groups)  # type: ignore[no-any-return]

    _compiler.compile = compile_once
    try:
        yield
    finally:
        _compiler.compile = usual
    if len(programs) > saved:
        _save(folder, programs)


def _save(folder: Path, programs: _Programs) -> None:
    """Leaves alone a folder that is missing or empty: it is no workspace yet, and has not been made private."""
    with suppress(OSError, StorageError):  # the next command compiles them again
        if any(folder.iterdir()):
            write_whole(folder / FILE, zlib.compress(marshal.dumps((sys.version, programs)), 1))


def _load(file: Path) -> _Programs:
    """Returns none where the file is missing, fails zlib's checksum, or is from another Python."""
    try:
        version, programs = marshal.loads(zlib.decompress(file.read_bytes()))
    except (OSError, zlib.error, ValueError, EOFError, TypeError):
        return {}
    return programs if version == sys.version else {}


def _is_importing() -> bool:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != "_find_and_load":
        frame = frame.f_back
    return frame is not None


def _program(pattern: str | bytes, flags: int) -> _Program:
    parsed = _compiler._parser.parse(pattern, flags)
    code = array("I", _compiler._code(parsed, flags)).tobytes()
    state = parsed.state
    names = {number: name for name, number in state.groupdict.items()}
    return int(flags | state.flags), code, state.groups - 1, state.groupdict, tuple(map(names.get, range(state.groups)))
