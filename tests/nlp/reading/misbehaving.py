"""Jobs for a reading process, which must be importable there."""

import os
import re
import subprocess
import sys


def loaded_modules():
    return set(sys.modules)


def chatter():
    os.write(1, b"a library's warning\n")
    return "answer"


def hang_with_a_child(note):
    """Hangs without ever releasing the interpreter's lock, as native code does."""
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
    draft = note.with_suffix(".draft")
    draft.write_text(f"{os.getpid()} {child.pid}")
    draft.rename(note)
    re.fullmatch("(a+)+b", "a" * 34)
