"""Saying which office this is."""

from app.office.workflow import Action
from app.office.workspace import Workspace

_PUT_OFF = "office_question_skipped"


def choose_office(workspace: Workspace, name: str | None) -> None:
    """None clears it. Undecided entries are then looked at again."""
    from app.office.arrival.intake import reconsider  # late: the window asks `is_answered` as it opens

    workspace.set_office(name)
    reconsider(workspace)


def unit_names(workspace: Workspace) -> list[str]:
    """Those that are in use."""
    return [each.name for each in workspace.context().destinations if each.unit and each.active]


def put_off_choosing(workspace: Workspace) -> None:
    workspace.set_setting(Action.SET_OFFICE, _PUT_OFF, True)


def is_answered(workspace: Workspace) -> bool:
    """Whether the office was chosen, or the question put off."""
    return bool(workspace.office_name() or workspace.setting(_PUT_OFF))
