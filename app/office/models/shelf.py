"""The workspace's models. Each folder is named for its weights, appears whole or not at all, and never changes."""

import os
import shutil
import uuid
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from app.office.arrival.intake import reconsider
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.files import PARTIAL, explained, make_folder
from nlp.messages import UserError, say
from nlp.renaming import rename
from nlp.spans import LABELS
from nlp.tagging.card import BUNDLED, CARD, FILES, Card, DamagedModel, read_card, verify
from nlp.tagging.tagger import Tagger

BUNDLED_NAME = "bundled"
_EARLIER = "earlier_models"


@dataclass(frozen=True)
class Installed:
    name: str  # what the commands call it
    folder: Path
    card: Card | None  # None where it cannot be read
    added: datetime | None
    is_active: bool

    @property
    def title(self) -> str:
        return self.card.name if self.card else say("{name} (bị hỏng)", name=self.name)


def installed(workspace: Workspace) -> list[Installed]:
    """The newest first, and the bundled one last."""
    active = active_name(workspace)
    with explained(workspace.models):
        folders = [path for path in workspace.models.iterdir() if path.is_dir() and not path.name.startswith(".")]
        added = {folder: datetime.fromtimestamp(folder.stat().st_mtime) for folder in folders}
    return [
        *(
            Installed(folder.name, folder, _card(folder), added[folder], folder.name == active)
            for folder in sorted(folders, key=added.__getitem__, reverse=True)
        ),
        Installed(BUNDLED_NAME, BUNDLED, _card(BUNDLED), None, active == BUNDLED_NAME),
    ]


def find(workspace: Workspace, name: str) -> Installed:
    if model := next((model for model in installed(workspace) if model.name == name), None):
        return model
    raise UserError(say("Không có mô hình “{name}”. Xem danh sách bằng lệnh vanthu models.", name=name))


def active_name(workspace: Workspace) -> str:
    return workspace.active_model() or BUNDLED_NAME


def active_folder(workspace: Workspace) -> Path:
    return workspace.model_folder() or BUNDLED


def activate(workspace: Workspace, name: str) -> None:
    """A model that does not run is refused, and the active one stays."""
    workspace.require(Action.CHANGE_MODELS)
    earlier = [other for other in (*_earlier(workspace), active_name(workspace)) if other != name]
    _refuse_unless_usable(find(workspace, name).folder)
    # A kill between the two leaves the active model on top of the earlier ones, where `_earlier` passes over it.
    workspace.set_setting(Action.CHANGE_MODELS, _EARLIER, earlier)
    _switch(workspace, name)


def predecessors(workspace: Workspace) -> list[Installed]:
    """The models that rolling back leads to, the nearest first."""
    present = {model.name: model for model in installed(workspace) if model.card and not model.is_active}
    return [present[name] for name in (*reversed(_earlier(workspace)), BUNDLED_NAME) if name in present]


def roll_back(workspace: Workspace) -> Installed:
    """Each call goes one model further back, and past any that has been damaged since."""
    workspace.require(Action.CHANGE_MODELS)
    model = next((model for model in predecessors(workspace) if _is_whole(model.folder)), None)
    if not model:
        raise UserError(say("Không có mô hình nào trước mô hình đang dùng."))
    earlier = _earlier(workspace)
    _refuse_unless_usable(model.folder)
    _switch(workspace, model.name)
    workspace.set_setting(
        Action.CHANGE_MODELS, _EARLIER, earlier[: earlier.index(model.name)] if model.name in earlier else []
    )
    return model


def import_model(workspace: Workspace, folder: Path) -> Installed:
    """Copies it in without activating it. The same model again mends a copy that was damaged."""
    workspace.require(Action.CHANGE_MODELS)
    name = _refuse_unless_usable(folder).id
    target = workspace.models / name
    _sweep(workspace.models)
    if not _is_whole(target):
        _discard(target)
        _copy(folder, target)
    return find(workspace, name)


def export_model(workspace: Workspace, name: str, target: Path) -> None:
    if target.exists() and not (target.is_dir() and not any(target.iterdir())):
        raise UserError(say("{path} đã có sẵn. Hãy chọn một thư mục mới hoặc còn trống.", path=target))
    folder = find(workspace, name).folder
    verify(folder)
    _copy(folder, target.absolute())


def remove(workspace: Workspace, name: str) -> None:
    workspace.require(Action.CHANGE_MODELS)
    model = find(workspace, name)
    if model.is_active or name == BUNDLED_NAME:
        raise UserError(say("Không xóa được mô hình đang dùng hoặc mô hình kèm theo phần mềm."))
    _discard(model.folder)


def _switch(workspace: Workspace, name: str) -> None:
    workspace.activate_model(None if name == BUNDLED_NAME else name)
    reconsider(workspace)


def _earlier(workspace: Workspace) -> list[str]:
    active = active_name(workspace)
    return [name for name in workspace.setting(_EARLIER) or [] if name != active]


def _card(folder: Path) -> Card | None:
    with suppress(DamagedModel):
        return read_card(folder)
    return None


def _is_whole(folder: Path) -> bool:
    try:
        verify(folder)
    except DamagedModel:
        return False
    return True


def _refuse_unless_usable(folder: Path) -> Card:
    card = Tagger(folder).card
    if set(card.labels) != set(LABELS):
        raise UserError(
            say(
                "Mô hình này dùng các nhãn {found}; Văn Thư cần {wanted}.",
                found=", ".join(card.labels),
                wanted=", ".join(LABELS),
            )
        )
    return card


def _copy(source: Path, target: Path) -> None:
    draft = _hidden_beside(target)
    with explained(target.parent):
        try:
            make_folder(draft)
            for name in (*FILES, CARD):
                with (source / name).open("rb") as original, (draft / name).open("wb") as copy:
                    shutil.copyfileobj(original, copy)
                    copy.flush()
                    os.fsync(copy.fileno())
            verify(draft)
            with suppress(FileNotFoundError):
                target.rmdir()  # Windows renames onto nothing, not even an empty folder
            rename(draft, target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _discard(folder: Path) -> None:
    if folder.exists():
        with explained(folder):
            shutil.rmtree(rename(folder, _hidden_beside(folder)))


def _sweep(folder: Path) -> None:
    """Removes the copies that a kill cut short. A recent one may be another desk's, and still going."""
    with explained(folder):
        for draft in folder.glob(f".*{PARTIAL}"):
            if datetime.now() - datetime.fromtimestamp(draft.stat().st_mtime) > timedelta(days=1):
                shutil.rmtree(draft, ignore_errors=True)


def _hidden_beside(folder: Path) -> Path:
    return folder.with_name(f".{uuid.uuid4().hex[:12]}{PARTIAL}")
