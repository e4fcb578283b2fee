import re
import runpy
import sys
import zlib
from importlib import import_module

import pytest

from app.cli.compiled_patterns import FILE, keeping_patterns

MODULE = r"""
import re
NUMBER = re.compile(r"(?<!\d)(?P<serial>\d+)(/\d{4})?/(?P<symbol>[a-zà-ỹ-]+)", re.IGNORECASE)
MARK = re.compile(rb"(?s)%PDF.\d")
"""


@pytest.fixture
def workspace(home):
    home.mkdir()
    (home / "originals").mkdir()
    return home


@pytest.fixture
def import_afresh(tmp_path, monkeypatch):
    (tmp_path / "some_patterns.py").write_text(MODULE, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)

    def imported():
        re.purge()
        import_module("some_patterns")
        return sys.modules.pop("some_patterns")

    return imported


def test_a_saved_pattern_is_the_one_that_python_compiles(workspace, import_afresh, tmp_path, monkeypatch):
    usual = runpy.run_path(str(tmp_path / "some_patterns.py"))
    with keeping_patterns(workspace):
        import_afresh()

    with monkeypatch.context() as patch, keeping_patterns(workspace):
        patch.delattr("re._parser.parse")
        saved = import_afresh()

    assert (usual["NUMBER"], usual["MARK"]) == (saved.NUMBER, saved.MARK)  # their flags and code too
    found = saved.NUMBER.search("số 30/2020/NĐ-CP")
    assert (found.groups(), found["serial"], found.lastgroup) == (("30", "/2020", "NĐ-CP"), "30", "symbol")


def test_a_pattern_made_from_a_document_is_not_saved(workspace, import_afresh):
    with keeping_patterns(workspace):
        import_afresh()
        assert re.search("Nguyen Van An", "ong Nguyen Van An")

    saved = zlib.decompress((workspace / FILE).read_bytes())
    assert (b"serial" in saved, b"Nguyen" in saved) == (True, False)


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:40] + b"\0\1" + data[42:]])
def test_a_damaged_file_is_written_anew(workspace, import_afresh, damage):
    with keeping_patterns(workspace):
        import_afresh()
    (workspace / FILE).write_bytes(damage((workspace / FILE).read_bytes()))

    with keeping_patterns(workspace):
        assert import_afresh().NUMBER.fullmatch("12/QĐ-UBND")

    assert b"serial" in zlib.decompress((workspace / FILE).read_bytes())


def test_nothing_is_saved_where_there_is_no_workspace(home, import_afresh):
    with keeping_patterns(home):
        import_afresh()
    home.mkdir()
    with keeping_patterns(home):
        import_afresh()

    assert not any(home.iterdir())
