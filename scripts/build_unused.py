"""What no build needs of Python and of the libraries."""

from pathlib import PurePath

_UNUSED_FOLDERS = {"..", "include", "test", "tests"}
_UNUSED_FILES = (
    *("*.pyi", "*.pth", "*.lib", "direct_url.json", "torch/bin/test_*", "torch/bin/protoc*"),
    *("pyvi/models/pyvi.pkl", "pyvi/models/pyvipos*", "pyvi/models/vidiac*"),  # for Python 2, and for other tasks
    *("capi/libonnxruntime.so*", "capi/onnxruntime.dll", "*.dll.a", "*.pdb"),  # for programs in C, and debuggers
)
# readline is under the GPL; the rest are large, and for developers.
UNUSED_STANDARD = {
    *("_tkinter", "curses", "_curses", "_curses_panel", "dbm", "_dbm", "_gdbm", "distutils", "ensurepip", "idlelib"),
    *("lib2to3", "pydoc_data", "readline", "test", "tkinter", "turtle", "turtledemo"),
}


def is_used(file: PurePath) -> bool:
    """Whether a library's file, named from site-packages, goes into a build."""
    return _UNUSED_FOLDERS.isdisjoint(file.parts) and not any(file.match(pattern) for pattern in _UNUSED_FILES)
