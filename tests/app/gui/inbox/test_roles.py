import pytest

from app.office.people import save_person
from app.office.workflow import Person
from tests.app.office.desks import letter


def become(clerk, role):
    database, me = clerk.workspace.database, clerk.workspace.person
    other = save_person(database, me, Person("b", "b", "admin"))
    save_person(database, other, Person(me.login, me.name, role, me.version))
    clerk.wait_for(lambda: clerk.window.session.person.role == role)


def offered(clerk):
    clerk.page.bar.menu.aboutToShow.emit()
    return {each.text() for each in clerk.page.bar.menu.actions() if each.text() and each.isEnabled()}


@pytest.mark.parametrize("role", ["clerk", "officer"])
def test_the_window_offers_what_the_role_may_do_from_the_moment_it_is_given(clerk, role):
    clerk.drop(letter())
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "routed")
    assert "Xóa văn bản…" in offered(clerk)

    become(clerk, role)

    assert not clerk.window.menus["admin"].menuAction().isVisible()
    assert "Xóa văn bản…" not in offered(clerk)
    assert ("Số đến, ngày đến…" in offered(clerk)) == clerk.page.add.isVisible() == (role == "clerk")
    clerk.press("Return")
    assert clerk.entry(1).status == ("dispatched" if role == "clerk" else "routed")


def test_a_clerk_but_no_officer_closes_a_whole_document_and_can_take_that_back(clerk):
    clerk.drop(letter())
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "routed")
    clerk.press("Return")
    clerk.view("dispatched")

    clerk.choose("Đã giải quyết xong…")
    clerk.type("12/UBND-VX")
    clerk.press("Return")
    assert clerk.entry(1).status == "done"
    clerk.press("Ctrl+U")
    assert clerk.entry(1).status == "dispatched"
    become(clerk, "officer")
    assert "Đã giải quyết xong…" not in offered(clerk)
