"""What the office's post teaches about laws, and how it is taken back."""

import json
import shutil
from datetime import date

import pytest
from sqlalchemy import func, select

from app.office import pipeline
from app.office.arrival import intake, kept
from app.office.arrival.secrecy import mark_secret
from app.office.entries import editing, review
from app.office.entries.deletion import delete_document
from app.office.laws.cited import holdings, laws_cited
from app.office.laws.studying import study_some
from app.office.reports import exports
from app.office.reports.public import citations_json
from app.office.workspace import Workspace
from app.store import tables
from app.store.rows import laws
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document
from tests.app.office.desks import letter, only_sqlite
from tests.app.office.released import FOLDER

OLD = "Quyết định số 14/2024/QĐ-UBND"
OURS = f"{OLD} ngày 05/6/2024 của UBND tỉnh Lào Cai"
ENDING = f"Điều 2. Quyết định này có hiệu lực từ ngày 20/3/2026 và thay thế {OURS}."


def decision(closing=ENDING, number="08/2026/QĐ-UBND", title="QUYẾT ĐỊNH", day="10 tháng 3 năm 2026"):
    return f"""ỦY BAN NHÂN DÂN TỈNH LÀO CAI
Số: {number}
Lào Cai, ngày {day}
{title}
Về quản lý chợ
Điều 1. Ban hành quy định về quản lý chợ.
{closing}
"""


def extraction_of(text):
    document = text_document(text)
    return interpret(document, grammar_spans(document.text))


def cited(workspace, words=OURS):
    return next(iter(laws_cited(workspace, extraction_of(f"Theo {words}.")).values()))


def count(workspace, table):
    with workspace.database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


@pytest.mark.parametrize("take_back", [delete_document, mark_secret])
def test_a_registered_document_teaches_until_it_is_erased(desk, workspace, take_back):
    entry = desk.receive(decision())
    law = cited(workspace).law
    assert (law.ended, law.replaced_by, law.evidence) == (date(2026, 3, 20), ("08/2026/QĐ-UBND",), ENDING)
    assert holdings(workspace, cited(workspace)).teacher == entry
    assert cited(workspace, OURS.replace("Lào Cai", "Sơn La")).law is None
    take_back(workspace, entry)
    assert cited(workspace).law is None
    assert count(workspace, tables.lessons) == count(workspace, tables.mentions) == 0


@only_sqlite
def test_a_correction_renews_the_lesson(desk, workspace):
    stored = review.load(workspace, desk.receive(decision()).id)
    stored = editing.correct_header(workspace, stored, {"number": "09/2026/QĐ-UBND"})
    assert cited(workspace).law.replaced_by == ("09/2026/QĐ-UBND",)
    editing.correct_header(workspace, stored, {"number": None})
    assert cited(workspace).law is None


@only_sqlite
def test_a_draft_a_held_duplicate_and_a_kept_file_teach_nothing(desk, workspace):
    desk.receive(decision(number="11/2026/QĐ-UBND", title="DỰ THẢO\nQUYẾT ĐỊNH"))
    desk.receive(decision("Quyết định này có hiệu lực từ ngày ký."))
    assert desk.receive(decision()).status == "duplicate"
    path = desk.file(decision(number="12/2026/QĐ-UBND"))
    analysis = pipeline.run(desk.readers.read(path), workspace.context(), workspace.tagger())
    stored = kept.keep(workspace, desk.readers, path, analysis)
    editing.correct_header(workspace, stored, {"subject": "Chợ"})
    assert cited(workspace).law is None


@only_sqlite
def test_an_attachment_with_a_number_of_its_own_teaches_and_is_held(desk, workspace):
    entry = desk.receive()
    intake.attach(workspace, desk.readers, entry, [desk.file(decision())])
    entry = desk.fresh(entry)
    editing.correct_header(workspace, review.load(workspace, entry.id), {"subject": "Gửi quyết định"})
    assert cited(workspace).law.ended == date(2026, 3, 20)
    successor = cited(workspace, "Quyết định số 08/2026/QĐ-UBND của UBND tỉnh Lào Cai")
    assert [link.entry.id for link in holdings(workspace, successor).itself] == [entry.id]


def test_entries_from_before_are_studied_and_left_unchanged(desk, workspace):
    entry = desk.receive(decision())
    with workspace.database.writing() as connection:
        laws.forget(connection, entry.id)
        laws.study_again(connection)
    assert cited(workspace).law is None
    assert [study_some(workspace), study_some(workspace)] == [True, False]
    assert cited(workspace).law.ended == date(2026, 3, 20)
    assert desk.fresh(entry) == entry


def test_the_upgrade_queues_the_whole_register_for_study(home):
    shutil.unpack_archive(FOLDER / "0001.zip", home)
    with Workspace.open(login="quantri") as workspace:
        assert count(workspace, tables.unstudied) > count(workspace, tables.mentions) == 0
        while study_some(workspace):
            pass
        assert count(workspace, tables.mentions) > count(workspace, tables.unstudied) == 0


@only_sqlite
def test_a_citation_lists_those_that_cite_the_same_document(desk, workspace):
    bodies = (
        f"Theo {OURS} và Luật Đất đai năm 2013.",
        f"Theo {OLD} của UBND tỉnh Sơn La và Luật Đất đai số 45/2013/QH13.",
        "Theo Luật Đất đai và Quyết định số 381/QĐ-BTC.",
    )
    first, second, third = (desk.receive(letter(number, body=body)).id for number, body in enumerate(bodies, 1))
    itself = desk.receive(decision("Thi hành.", "14/2024/QĐ-UBND", day="05 tháng 6 năm 2024")).id

    def citing(words):
        return [(link.entry.id, link.certain) for link in holdings(workspace, cited(workspace, words)).citing]

    assert citing(OURS) == [(first, True)]
    assert citing("Luật số 45/2013/QH13") == [(second, True), (first, True)]
    assert citing("Luật Đất đai năm 2024") == [(third, True)]
    assert citing("Quyết định số 381/QĐ-BTC ngày 26/02/2025") == [(third, False)]
    found = holdings(workspace, cited(workspace), seen_in=first)
    assert ([link.entry.id for link in found.itself], found.citing) == ([itself], ())


@only_sqlite
def test_a_name_passes_to_the_law_that_the_post_brings(desk, workspace):
    desk.receive(
        "QUỐC HỘI\nLuật số: 999/2026/QH16\nHà Nội, ngày 10 tháng 3 năm 2026\nLUẬT\nĐẤT ĐAI\nĐiều 1. Hiệu lực thi hành\n"
        "1. Luật này có hiệu lực thi hành từ ngày 01 tháng 7 năm 2026.\n"
        "2. Luật Đất đai số 31/2024/QH15 hết hiệu lực kể từ ngày Luật này có hiệu lực thi hành.\n"
    )
    assert cited(workspace, "Luật Đất đai").law.number == "999/2026/QH16"
    assert cited(workspace, "Luật Đất đai năm 2024").law.ended == date(2026, 7, 1)


@only_sqlite
def test_the_json_keeps_two_provinces_decisions_apart(desk, workspace):
    desk.receive(decision())
    extraction = extraction_of(f"Theo {OLD} của UBND tỉnh Sơn La; {OLD} của UBND tỉnh Lào Cai.")
    theirs, ours = citations_json(extraction.citations, laws_cited(workspace, extraction))
    assert (theirs["law"], ours["law"]["ended"], ours["law"]["basis"]) == (None, "2026-03-20", "post")


@only_sqlite
def test_an_export_tells_what_was_learned_after_the_letter_came(desk, workspace, tmp_path):
    before = desk.receive(letter(body=f"Theo {OURS}."))
    desk.receive(decision())
    exports.json_lines(workspace, date.min, date.max, tmp_path / "ra.jsonl")
    first = json.loads((tmp_path / "ra.jsonl").read_text("utf-8").splitlines()[0])
    assert first["citations"][1]["law"]["replaced_by"] == ["08/2026/QĐ-UBND"]
    assert exports.stored_citations(workspace, before) == first["citations"]
    assert desk.fresh(before) == before
