from app.office.setup import routing_tables
from app.office.setup.office import choose_office
from app.store.rows.routing_tables import RULES, Saved
from nlp.records import replace
from routing_rules.office.settings import Rule
from tests.app.office.desks import CULTURE, ECONOMY, OFFICE


def test_setting_the_office_back_wakes_the_admins_units_and_rules_but_not_those_switched_off(desk):
    workspace, economy = desk.workspace, desk.destination(ECONOMY).id
    culture = desk.destination(CULTURE, email="vh@example.org").id
    rule = Rule("chợ", economy, keyword="chợ")
    routing_tables.save(workspace, RULES, [Saved(rule), Saved(replace(rule, id="tắt", keyword="điện", active=False))])
    before = workspace.context()

    for other in ("Sở Y tế tỉnh Lào Cai", None, "Sở Tài chính tỉnh Lào Cai"):
        choose_office(workspace, other)
        assert not any(each.active for each in workspace.context().destinations if each.id == culture)
        assert not any(each.active for each in workspace.context().rules if each.destination == economy)
    choose_office(workspace, OFFICE)

    assert (workspace.context().destinations, workspace.context().rules) == (before.destinations, before.rules)

    desk.destination(CULTURE, active=False)
    choose_office(workspace, None)
    choose_office(workspace, OFFICE)
    assert not desk.destination(CULTURE).active
