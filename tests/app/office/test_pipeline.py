"""A document is decided when it arrives or is corrected, and not again when it is opened."""

from app.office import pipeline
from app.office.arrival import intake
from app.office.dispatch import orders
from app.office.entries import review
from app.office.setup import routing_tables
from app.store.rows.routing_tables import RULES, Saved
from resources import RESOURCES
from routing_rules.office.settings import Rule
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite


def test_a_later_rule_leaves_the_parts_of_a_dispatched_bundle_alone(desk, workspace):
    [entry] = desk.take_in(RESOURCES / "samples" / "ba-thu-tuc.pdf")
    entry = orders.confirm(workspace, entry, draw_slip, desk.order(CULTURE))
    before = review.load(workspace, entry.id)

    routing_tables.save(workspace, RULES, [Saved(Rule("mọi", desk.destination(ECONOMY).id, keyword="hồ sơ"))])
    intake.reconsider(workspace)
    desk.fresh(intake.attach(workspace, desk.readers, entry, [desk.file("Phụ lục bổ sung")]))

    after = review.load(workspace, entry.id)
    assert len(before.analysis.part_decisions) == 3
    assert after.analysis.part_decisions == before.analysis.part_decisions
    assert after.dossier.analysis(workspace.knowledge.current()).part_decisions != before.analysis.part_decisions


@only_sqlite
def test_opening_an_entry_does_not_decide_again(desk, monkeypatch):
    entry = desk.receive(letter())
    monkeypatch.delattr(pipeline, "decide")

    assert review.load(desk.workspace, entry.id).analysis.decision.lead.name == CULTURE
