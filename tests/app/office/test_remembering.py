"""What an officer corrects in one document holds in the next."""

import json

import pytest

from app.cli.main import main
from app.office.arrival.secrecy import mark_secret
from app.office.dispatch import orders
from app.office.entries import editing, review
from app.office.entries.deletion import delete_document
from app.office.entries.worth_reviewing import reviewed_entries, worth_reviewing
from app.office.setup.tables.remembered import RememberedTable
from app.office.upkeep import backup, restore
from nlp.spans import Span
from tests.app.office.desks import CULTURE, draw_slip, holding, letter, only_sqlite, span_of
from tests.app.office.reviews import NAME, analysis_of

BODY = f"Tài liệu được lưu ở {NAME} để tiện tra cứu."


def opened(desk, number, body=BODY):
    return review.load(desk.workspace, desk.receive(letter(number, body=body)).id)


def label(desk, shown, words, name="CQ"):
    start = shown.analysis.document.text.index(words)
    return editing.replace_spans(desk.workspace, shown, add=[Span(start, start + len(words), name)])


def label_now(desk, shown, words=NAME):
    desk.worker.drain()
    span = span_of(review.load(desk.workspace, shown.entry.id), words)
    return span and span.label


def found(workspace, text):
    return [text[span.start : span.end] for span in analysis_of(workspace, text).extraction.spans]


def listed(workspace):
    return [(row.value.words, row.value.label) for row in RememberedTable(workspace).rows]


def test_a_name_holds_in_waiting_and_new_documents_at_any_desk_until_it_is_undone(desk, open_desk):
    other, first, waiting = open_desk(host="may-2"), opened(desk, 1), opened(desk, 2)
    assert label_now(other, waiting) is None

    first = label(desk, first, NAME)
    assert (label_now(other, waiting), label_now(other, opened(other, 3))) == ("CQ", "CQ")
    first = editing.undo(desk.workspace, first)
    assert (label_now(other, waiting), listed(other.workspace)) == (None, [])
    editing.redo(desk.workspace, first)
    assert label_now(other, waiting) == "CQ"


@only_sqlite
def test_the_route_command_follows_the_latest_correction(desk, capsys):
    def routed():
        assert main(["route", "--json", str(desk.file(BODY))]) == 0
        return [each["text"] for each in json.loads(capsys.readouterr().out)["entities"]]

    first = label(desk, opened(desk, 1), NAME)
    assert routed() == [NAME]
    second = opened(desk, 2)
    editing.replace_spans(desk.workspace, second, remove=[span_of(second, NAME)])
    assert (routed(), label_now(desk, first)) == ([], "CQ")


@only_sqlite
def test_only_the_outcome_of_moving_an_end_is_remembered(desk):
    shown = opened(desk, 1)
    for words in ("Sao Khuê", "nhà Sao Khuê", NAME, "Sở Y tế đề", "tra cứu"):
        shown = label(desk, shown, words)
    editing.replace_spans(desk.workspace, shown, remove=[span_of(shown, "tra cứu")])
    assert listed(desk.workspace) == [("Sở Y tế đề", "CQ"), (NAME, "CQ")]


@only_sqlite
def test_removing_a_date_or_an_everyday_word_spares_the_next_document(desk):
    shown = opened(desk, 1, "Các doanh nghiệp báo cáo trước ngày 20/3/2026.")
    gone = [span_of(shown, words) for words in ("doanh nghiệp", "ngày 20/3/2026", "Sở Y tế")]
    editing.replace_spans(desk.workspace, shown, remove=gone)
    text = "Sở Y tế trả kết quả cho doanh nghiệp trước ngày 20/3/2026."
    assert found(desk.workspace, text) == ["doanh nghiệp", "ngày 20/3/2026"]
    assert found(desk.workspace, "Các doanh nghiệp báo cáo ngay.") == []


@only_sqlite
def test_a_dispatched_document_waits_for_its_officer_and_a_reviewed_one_stays(desk):
    workspace, sent, checked = desk.workspace, opened(desk, 1), opened(desk, 2)
    orders.confirm(workspace, sent.entry, draw_slip, desk.order(CULTURE))
    checked = review.mark_reviewed(workspace, checked)
    label(desk, opened(desk, 3), NAME)
    assert label_now(desk, sent) is None

    sent = review.load(workspace, sent.entry.id)
    for each in (sent, checked):
        review.catch_up(workspace, each)
    assert (label_now(desk, sent), label_now(desk, checked)) == ("CQ", None)
    assert review.load(workspace, sent.entry.id).analysis.decision == sent.analysis.decision


def test_a_forgotten_name_comes_back_only_by_a_new_correction(desk):
    first, waiting = opened(desk, 1), opened(desk, 2)
    first = label(desk, first, NAME)
    assert label_now(desk, waiting) == "CQ"
    table = RememberedTable(desk.workspace)
    table.save(table.remove(table.rows))
    label(desk, first, "ca bệnh", "ĐT")
    assert (label_now(desk, first), label_now(desk, waiting)) == ("CQ", None)
    label(desk, review.load(desk.workspace, waiting.entry.id), NAME, "ĐT")
    assert listed(desk.workspace) == [(NAME, "ĐT"), ("ca bệnh", "ĐT")]


@only_sqlite
@pytest.mark.parametrize("erase", [delete_document, mark_secret])
def test_an_erased_entry_leaves_no_name_behind_even_after_a_restore(desk, home, tmp_path, erase):
    workspace, shown = desk.workspace, label(desk, opened(desk, 1), NAME)
    assert found(workspace, BODY) == [NAME]
    backup.back_up(workspace, tmp_path / "sao lưu.zip")
    erase(workspace, shown.entry)
    assert (found(workspace, BODY), holding(home, NAME)) == ([], [])
    restore.restore(workspace, tmp_path / "sao lưu.zip")
    assert (found(workspace, BODY), listed(workspace)) == ([], [])


def test_one_of_several_like_documents_is_offered_for_review_until_it_is_reviewed(desk, monkeypatch):
    def tag(text, progress):
        names = [name for name in ("Tổ Một", "Tổ Hai", "Tổ Ba") if name in text]
        return [Span(text.index(name), text.index(name) + len(name), "ĐT", 0.6) for name in names]

    monkeypatch.setattr(desk.workspace.tagger(), "tag", tag)
    texts = ("Gửi Tổ Ba.", "Gửi Tổ Một và Tổ Hai.", "Kính gửi Tổ Một và Tổ Hai.", "Không có gì.")
    lone, best, *_ = (desk.receive(text).id for text in texts)
    assert [each.entry.id for each in worth_reviewing(desk.workspace)] == [best, lone]
    review.mark_reviewed(desk.workspace, review.load(desk.workspace, lone))
    assert [each.doubts for each in worth_reviewing(desk.workspace)] == [("Tổ Một", "Tổ Hai")]
    assert [each.id for each in reviewed_entries(desk.workspace)] == [lone]
