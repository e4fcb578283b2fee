import threading

import pytest

from app.office.dispatch.packets import file_name
from app.store.files import write_whole


def test_a_file_that_another_program_holds_for_a_moment_is_still_replaced(tmp_path):
    path = tmp_path / "sổ.txt"
    path.write_bytes(b"old")
    scanner = threading.Timer(0.2, path.open("rb").close)
    scanner.start()
    write_whole(path, b"new")
    scanner.join()
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize("name", ["COM¹", "lpt³.pdf", "CONIN$", "conout$.txt", "NUL.pdf", "com1"])
def test_no_file_is_named_as_a_device_of_windows(name):
    assert file_name(name) == f"_{name}"
