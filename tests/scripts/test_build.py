import os
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import PurePosixPath

import pytest
from build_entry import desktop_entry
from build_libraries import copy_library, needed, seal_bytecode, standard_modules


def names(*requirements):
    return {library.name.lower() for library in needed(requirements)}


def test_libraries_come_with_what_they_need_but_not_with_extras_that_nobody_asked_for():
    found = names("alembic>=1", 'absent-library; sys_platform == "none"')
    assert {"alembic", "sqlalchemy", "mako", "markupsafe"} <= found
    assert "pg8000" not in found
    assert "pg8000" in names("sqlalchemy[postgresql-pg8000]")


def test_a_missing_library_stops_the_build():
    with pytest.raises(PackageNotFoundError, match="absent"):
        names("absent-library")


def test_a_library_is_copied_with_its_data_and_metadata_but_without_what_is_unused(tmp_path):
    copy_library(distribution("pyvi"), tmp_path)
    assert {path.name for path in (tmp_path / "pyvi" / "models").iterdir()} == {"pyvi3.pkl", "words.txt"}
    assert list(tmp_path.glob("pyvi-*.dist-info/METADATA"))


def test_bytecode_still_serves_after_a_zip_file_changed_the_times(tmp_path):
    source = tmp_path / "module.py"
    source.write_text("print('bytecode')")
    seal_bytecode(tmp_path)
    source.write_text("print('compiled anew')")
    os.utime(source, (0, 0))
    done = subprocess.run([sys.executable, "-c", "import module"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "bytecode\n"


def test_the_standard_library_goes_in_with_its_submodules():
    modules = set(standard_modules())
    assert {"sqlite3", "encodings.cp1258", "email.mime.text", "concurrent.futures.process"} <= modules
    assert not {"readline", "tkinter", "unittest.__main__"} & modules


def test_the_desktop_entry_quotes_any_folder_name():
    lines = desktop_entry(PurePosixPath("/opt/Văn Thư 100% $1/vanthu")).splitlines()
    assert r'Exec="/opt/Văn Thư 100%% \\$1/vanthu" %F' in lines
    assert "Icon=/opt/Văn Thư 100% $1/vanthu.png" in lines
