import pytest

from nlp.messages import UserError
from tests.training.servers import Handler, file_server, serving
from training.retraining.downloads import download

DATA = bytes(range(250)) * 4


def fetch(files, target, most=None, report=lambda _: None):
    starts = []
    with serving(file_server(files, starts, most)) as address:
        download(f"{address}/weights", target, report)
    return starts


def cancel(_):
    raise KeyboardInterrupt


def test_a_line_that_keeps_dropping_still_brings_the_whole_file(tmp_path):
    assert fetch({"weights": DATA}, tmp_path / "file", most=200) == [0, 200, 400, 600, 800]
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [DATA]
    assert fetch({"weights": DATA}, tmp_path / "file") == []


@pytest.mark.parametrize(
    ("had", "now", "starts"), [(300, DATA, [300]), (300, DATA[::-1], [0]), (1000, DATA, [1000, 0])]
)
def test_a_cancelled_download_goes_on_unless_the_file_has_changed(tmp_path, had, now, starts):
    with pytest.raises(KeyboardInterrupt):
        fetch({"weights": DATA}, tmp_path / "file", most=had, report=cancel)
    assert not (tmp_path / "file").exists()
    assert fetch({"weights": now}, tmp_path / "file") == starts
    assert (tmp_path / "file").read_bytes() == now


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"weights.*404"):
        fetch({}, tmp_path / "file")


def test_a_login_page_is_not_taken_for_the_file(tmp_path):
    class Portal(Handler):
        def do_GET(self):
            self.answer(b"<html>", headers=[("Content-Type", "text/html")])

    with serving(Portal) as address, pytest.raises(UserError, match="trang đăng nhập"):
        download(address, tmp_path / "file", print)
    assert not (tmp_path / "file").exists()
