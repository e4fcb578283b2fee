from sqlalchemy import insert

from app.office.dispatch import orders
from app.store import tables
from routing_rules.context import Precedent
from tests.app.office.desks import draw_slip, only_sqlite


def procedure(copies):
    return (
        "Tên thủ tục: Cấp giấy phép thả diều trong khu dân cư\nLĩnh vực: Thả diều\n"
        f"Trình tự thực hiện: Người đề nghị nộp {copies} bộ hồ sơ."
    )


@only_sqlite
def test_a_guess_that_the_clerk_accepts_is_sure_only_after_the_second_time(desk):
    statuses = []
    for copies in ("một", "hai", "ba"):
        entry = desk.receive(procedure(copies))
        statuses.append(entry.status)
        orders.confirm(desk.workspace, entry, draw_slip)
    assert statuses == ["review", "review", "routed"]


def test_precedents_of_both_kinds_are_read_as_the_first_release_stored_them(desk):
    entry = desk.receive()
    letter = {"subject": "V/v tiêm chủng", "issuer": "SỞ Y TẾ"}
    licence = {"title": "Cấp phép", "sector": "Dược", "code": "1.999999", "citations": ["1/2026/NĐ-CP"]}
    rows = [{"entry_id": entry.id, "destination": "so-y-te", "topic": topic} for topic in (letter, licence)]
    with desk.workspace.database.writing() as connection:
        connection.execute(insert(tables.precedents), rows)

    context = desk.workspace.context()
    assert context.past_letters == (
        Precedent(destination="so-y-te", entry=1, subject="V/v tiêm chủng", issuer="SỞ Y TẾ"),
    )
    assert context.past_procedures == (
        Precedent(
            destination="so-y-te",
            entry=1,
            title="Cấp phép",
            sector="Dược",
            code="1.999999",
            citations=("1/2026/NĐ-CP",),
        ),
    )
