import os
import shutil

import pytest

from app.office.models import shelf, training
from app.office.workspace import Workspace
from app.store.files import PARTIAL
from nlp.messages import UserError
from nlp.records import replace
from nlp.tagging.card import BUNDLED, CARD, FILES, GRAPH, read_card, verify, write_card
from tests.training.variants import variant


@pytest.fixture
def workspace():
    with Workspace.open() as workspace:
        yield workspace


def names(workspace):
    return [model.card.name for model in shelf.installed(workspace)[:-1]]


def test_rolling_back_goes_through_the_earlier_models_to_the_bundled_one(workspace, tmp_path):
    for name in "ABC":
        shelf.activate(workspace, shelf.import_model(workspace, variant(tmp_path / name)).name)
    assert workspace.tagger().card.name == "C"
    shelf.remove(workspace, read_card(tmp_path / "B").id)
    assert shelf.roll_back(workspace).title == workspace.tagger().card.name == "A"
    assert shelf.roll_back(workspace).folder == workspace.tagger().folder == BUNDLED
    with pytest.raises(UserError, match="Không có mô hình nào trước"):
        shelf.roll_back(workspace)


def test_an_exported_model_imports_again_and_only_once(workspace, tmp_path):
    name = shelf.import_model(workspace, variant(tmp_path / "A")).name
    shelf.export_model(workspace, name, tmp_path / "bản xuất")
    assert verify(tmp_path / "bản xuất") == verify(tmp_path / "A")
    assert shelf.import_model(workspace, tmp_path / "bản xuất").name == name
    assert names(workspace) == ["A"]
    with pytest.raises(UserError, match="đã có sẵn"):
        shelf.export_model(workspace, name, tmp_path)


@pytest.mark.parametrize("file", [*FILES, CARD])
def test_a_damaged_folder_is_not_imported(workspace, tmp_path, file):
    (variant(tmp_path / "A") / file).write_bytes(b"cut short")
    with pytest.raises(UserError, match=file):
        shelf.import_model(workspace, tmp_path / "A")
    assert not any(workspace.models.iterdir())


def test_a_model_with_other_labels_is_not_imported(workspace, tmp_path):
    folder = variant(tmp_path / "A")
    write_card(replace(read_card(folder), labels=tuple("ABCDE")), folder)
    with pytest.raises(UserError, match="Văn Thư cần CQ"):
        shelf.import_model(workspace, folder)


def test_a_model_damaged_later_is_refused_until_it_is_imported_again(workspace, tmp_path):
    model = shelf.import_model(workspace, variant(tmp_path / "A"))
    (model.folder / GRAPH).unlink()
    with pytest.raises(UserError, match="hỏng"):
        shelf.activate(workspace, model.name)
    assert workspace.active_model() is None
    shelf.activate(workspace, shelf.import_model(workspace, tmp_path / "A").name)
    assert workspace.tagger().card.name == "A"


def test_a_model_being_copied_is_not_listed_and_a_failed_copy_leaves_nothing(workspace, tmp_path, monkeypatch):
    def full_disk(*_):
        assert names(workspace) == []
        raise OSError(28, "No space left on device")

    folder = variant(tmp_path / "A")
    monkeypatch.setattr(shutil, "copyfileobj", full_disk)
    with pytest.raises(UserError, match="đã đầy"):
        shelf.import_model(workspace, folder)
    assert not any(workspace.models.iterdir())


def test_the_active_model_stays_and_names_are_not_paths(workspace, tmp_path):
    name = shelf.import_model(workspace, variant(tmp_path / "A")).name
    shelf.activate(workspace, name)
    for refused in (name, "bundled", "../originals"):
        with pytest.raises(UserError):
            shelf.remove(workspace, refused)
    assert names(workspace) == ["A"]


def test_what_a_kill_left_of_a_copy_is_ignored_and_later_removed(workspace, tmp_path):
    (draft := workspace.models / f".cut{PARTIAL}").mkdir()
    os.utime(draft, (0, 0))
    assert names(workspace) == []
    model = shelf.import_model(workspace, variant(tmp_path / "A"))
    assert list(workspace.models.iterdir()) == [model.folder]


def test_rolling_back_passes_over_a_model_that_was_damaged_since(workspace, tmp_path):
    for name in "AB":
        shelf.activate(workspace, shelf.import_model(workspace, variant(tmp_path / name)).name)
    (workspace.models / read_card(tmp_path / "A").id / GRAPH).unlink()
    assert shelf.roll_back(workspace).folder == BUNDLED


def test_only_an_admin_changes_the_models(workspace, home):
    assert workspace.person.role == "admin"
    with Workspace.open(home, login="chuyenvien") as officer:
        for change, *arguments in (
            (shelf.activate, "bundled"),
            (shelf.import_model, BUNDLED),
            (shelf.remove, "other"),
            (shelf.roll_back,),
            (training.discard_unfinished,),
        ):
            with pytest.raises(UserError, match="Chỉ quản trị viên"):
                change(officer, *arguments)
