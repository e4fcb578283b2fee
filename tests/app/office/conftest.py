"""The use cases are tested on real files, with the bundled model, on SQLite and on a real PostgreSQL."""

import os
import shutil
from contextlib import ExitStack

import pytest

from app.office.workspace import Workspace
from app.store.location import Location, make_shared
from benchmarks import postgres
from nlp.reading.isolation import Readers
from tests.app.office.desks import OFFICE, Desk


@pytest.fixture(scope="session")
def readers():
    with Readers(1) as readers:
        yield readers


@pytest.fixture(scope="session")
def running_server():
    if not postgres.binaries() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with postgres.running("fsync=off") as server:
        yield server


@pytest.fixture
def server(running_server, monkeypatch):
    monkeypatch.setenv("PGPASSFILE", str(running_server.password_file))
    return running_server


@pytest.fixture(scope="session")
def templates():
    """One set-up workspace of each kind, since copying it is quicker than making it."""
    return {}


@pytest.fixture(scope="session")
def taggers():
    return {}


@pytest.fixture(params=["sqlite", "postgresql"])
def kind(request):
    return request.param


@pytest.fixture
def office_home(kind, home, templates, tmp_path, tmp_path_factory, request):
    """The workspace of a commune, whose admin is `quantri`."""
    server = request.getfixturevalue("server") if kind == "postgresql" else None
    if kind not in templates:
        template = tmp_path_factory.mktemp("template")
        if server:
            share(template / "home", template / "shared", server.new_database())
        with Workspace.open(template / "home", login="quantri") as workspace:
            workspace.set_office(OFFICE)
        templates[kind] = workspace.location
    if server:
        share(home, tmp_path / "dùng chung", server.new_database(like=templates[kind].address))
    else:
        shutil.copytree(templates[kind].home, home)
    return home


@pytest.fixture
def open_desk(office_home, readers, taggers, tmp_path):
    with ExitStack() as stack:

        def open_desk(login="quantri", host="may-1", home=office_home):
            workspace = stack.enter_context(Workspace.open(home, login=login, host=host))
            workspace._tagger = taggers.get("last")  # loading it anew would take most of each test's time
            stack.callback(lambda: taggers.update(last=workspace._tagger))
            return Desk(workspace, readers, tmp_path / "đến")

        yield open_desk


@pytest.fixture
def desk(open_desk):
    return open_desk()


@pytest.fixture
def workspace(desk):
    return desk.workspace


def share(home, folder, address):
    make_shared(folder)
    Location(home, folder, address).remember()
