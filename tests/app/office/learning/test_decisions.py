"""Each decision teaches, is audited, and can be taken back."""

import pytest

from app.office.arrival import intake, secrecy
from app.office.dispatch import orders
from app.office.entries import deletion, review
from app.office.entries.dossier import load_dossier
from app.office.learning import memory
from app.store.rows import verdicts
from app.store.rows.verdicts import Audit
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, ferry_register, holding, learn, letter, only_sqlite

POLICE = "Công an xã"
FERRY = "quản lý bến đò ngang mùa lũ"


def give(desk, entry, unit):
    return orders.confirm(desk.workspace, desk.fresh(entry), draw_slip, desk.order(unit))


def reasons(desk, entry):
    lead = review.load(desk.workspace, desk.fresh(entry).id).analysis.decision.lead
    return " ".join(reason.text for reason in lead.reasons)


def test_a_waiting_letter_follows_decisions_on_its_like_and_others_keep_their_version(desk):
    first, second, waiting = (desk.receive(letter(number, FERRY)) for number in (1, 2, 3))
    other = desk.receive(letter(4).replace("SỞ Y TẾ", "TRUNG TÂM KIỂM SOÁT BỆNH TẬT"))

    give(desk, first, POLICE)
    assert intake.backlog(desk.workspace).outdated == 0
    give(desk, second, POLICE)

    assert desk.fresh(waiting).lead_name == POLICE != waiting.lead_name
    assert desk.fresh(other) == other
    memory.forget_decisions(desk.workspace, [first.id, second.id])
    assert desk.fresh(waiting).lead_name == waiting.lead_name


@only_sqlite
def test_a_confirmation_leaves_a_like_letter_as_it_is(desk):
    first, waiting = desk.receive(letter(1)), desk.receive(letter(2))
    give(desk, first, CULTURE)
    assert intake.backlog(desk.workspace).relearning == 1
    assert desk.fresh(waiting) == waiting


@only_sqlite
def test_a_letter_is_no_precedent_for_itself(desk):
    entry = desk.receive(letter(1, FERRY))
    give(desk, entry, POLICE)
    with desk.workspace.database.reading() as connection:
        dossier = load_dossier(connection, entry.id)
    lead = dossier.analysis(desk.workspace.context()).decision.lead
    assert (lead.name, lead.confidence) == (entry.lead_name, entry.confidence)


@pytest.mark.parametrize("erase", [deletion.delete_document, secrecy.mark_secret])
def test_erasing_a_letter_takes_along_what_it_and_its_imported_twin_taught(desk, erase):
    subject = "bảo vệ bến đò ngang Suối Kín"
    learn(desk.workspace, desk.file(f"Trích yếu;Đơn vị\n{subject.upper()};CA xã\nThu phí chợ;KT", "sổ.csv"))
    entry = give(desk, desk.receive(letter(1, subject)), POLICE)
    waiting = desk.receive(letter(2, "bảo vệ bến đò ngang"))
    assert "suối kín" in reasons(desk, waiting).lower()

    erase(desk.workspace, entry)

    assert [each.subject for each in desk.workspace.context().precedents] == ["Thu phí chợ"]
    assert "suối kín" not in reasons(desk, waiting).lower()
    assert memory.recall_all(desk.workspace).audit.decided == 0
    assert not holding(desk.workspace.folder, subject.upper())


def test_changed_sure_suggestions_bring_caution_until_they_are_long_past(desk, monkeypatch):
    subjects = ("phòng, chống dịch bệnh sốt xuất huyết", "tiêm chủng mở rộng cho trẻ em", "khám bệnh, chữa bệnh")
    first, second, third = (desk.receive(letter(number, each)) for number, each in enumerate(subjects, 1))
    assert {each.status for each in (first, second, third)} == {"routed"}
    sent = orders.confirm(desk.workspace, first, draw_slip)
    orders.confirm(desk.workspace, second, draw_slip, desk.order(ECONOMY))
    assert desk.workspace.context().caution == 0

    give(desk, orders.recall(desk.workspace, sent), ECONOMY)
    assert memory.recall_all(desk.workspace).audit == Audit(decided=2, sure=2, changed=2)
    assert desk.workspace.context().caution == 1

    monkeypatch.setattr(verdicts, "LATEST", 2)
    give(desk, third, CULTURE)
    assert desk.workspace.context().caution == 0


@pytest.mark.parametrize(("sure", "changed", "caution"), [(3, 1, 0), (150, 3, 0), (150, 4, 1), (100, 5, 2), (20, 9, 3)])
def test_caution_starts_past_two_in_a_hundred(sure, changed, caution):
    assert Audit(200, sure, changed).caution == caution


def test_all_can_be_forgotten_at_every_desk(desk, open_desk):
    learn(desk.workspace, desk.file(ferry_register("KT"), "sổ.csv"))
    give(desk, desk.receive(), CULTURE)
    elsewhere = open_desk(host="may-2").workspace
    assert len(elsewhere.context().precedents) == 7
    memory.forget_all(desk.workspace)
    assert elsewhere.context().precedents == ()
