"""A name under Kính gửi that a person has linked means what they said."""

import pytest

from nlp.records import replace
from nlp.spans import AGENCY, Span
from routing_rules.context import Context
from routing_rules.decide import decide
from routing_rules.office.settings import Destination
from routing_rules.office.units import find_office, ready_units
from tests.routing_rules.letters.cases import COMMUNE, RECEIVED, extracted, letter

SMUDGED = "Pg. Klnh tc"


def decided(to, meant, office, **settings):
    extraction = extracted(letter("chuẩn bị một số việc", to=to))
    start = extraction.document.text.index(f"Kính gửi: {to}") + len("Kính gửi: ")
    marked = Span(start, start + len(to), AGENCY)
    spans = sorted((marked, *(span for span in extraction.spans if not span.overlaps(marked))))
    context = Context(office=find_office(office) if office else None, names={to: meant} if meant else {}, **settings)
    return decide(replace(extraction, spans=tuple(spans)), context, RECEIVED)


@pytest.mark.parametrize("to", [SMUDGED, "Sở Tài chính"])
def test_with_no_office_it_is_the_destination(to):
    assert decided(to, None, None).lead.id != "so-y-te@15"
    decision = decided(to, "so-y-te@15", None)
    assert (decision.status, decision.lead.id) == ("routed", "so-y-te@15")


def test_it_may_be_a_destination_that_the_admin_added():
    added = Destination("ban-xanh", "Ban Xanh Lam")
    assert decided(SMUDGED, added.id, None, destinations=(added,)).lead.name == "Ban Xanh Lam"


@pytest.mark.parametrize("office", [COMMUNE, "Sở Y tế tỉnh Lào Cai"])
def test_a_unit_of_ours_gets_the_letter(office):
    for unit in ready_units(find_office(office), Context().directory):
        if unit.active:
            assert decided(SMUDGED, unit.id, office).lead.id == unit.id


def test_it_settles_whether_the_letter_is_for_this_office():
    def misdirected(decision):
        return any("chuyển nhầm" in doubt.text for doubt in decision.doubts)

    assert misdirected(decided(SMUDGED, None, COMMUNE))
    assert not misdirected(decided(SMUDGED, find_office(COMMUNE).id, COMMUNE))
    assert misdirected(decided("UBND xã Bảo Thắng", "so-y-te@15", COMMUNE))
