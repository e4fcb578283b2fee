from datetime import date, timedelta

import pytest

from app.cli.main import main
from app.office.workspace import Workspace
from tests.app.office.desks import OFFICE, letter, set_clock


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "công văn.txt").write_text(letter(), encoding="utf-8")
    return path


def test_an_officers_commands_change_nothing(path, capsys):
    with Workspace.open(login="the first user") as admin:
        admin.set_office(OFFICE)
        assert main(["office"]) == 0
        before = admin.changes()

        for command in (
            ["office", "Sở Y tế tỉnh Lào Cai"],
            ["office", "--clear"],
            ["add", str(path)],
            ["confirm-date", date.today().isoformat()],
            ["worker", "--watch", str(path.parent / "máy quét")],
        ):
            assert main(command) == 1
            assert "uản trị viên" in capsys.readouterr().err

        assert admin.changes() == before


def test_a_doubted_date_names_the_command_that_confirms_it(path, capsys, monkeypatch):
    Workspace.open().close()
    set_clock(monkeypatch, later := date.today() + timedelta(500))
    assert main(["add", "--no-wait", str(path)]) == 1

    command = capsys.readouterr().err.split("vanthu ")[-1].split()
    assert command == ["confirm-date", f"{later:%d/%m/%Y}"]
    assert main(command) == main(["add", "--no-wait", str(path)]) == 0
    assert "số đến 1" in capsys.readouterr().out
