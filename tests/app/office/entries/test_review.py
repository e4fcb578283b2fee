from datetime import date
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.office.arrival import intake
from app.office.arrival.kept import keep
from app.office.arrival.screening import Secret
from app.office.entries import editing, inbox, review
from app.office.entries.corrections import Change, corrected_spans, occurrences
from app.store.rows.entry import Conflict
from nlp.assembly import from_text
from nlp.extraction import Extraction
from nlp.messages import UserError
from nlp.records import replace
from nlp.spans import Span
from tests.app.office.desks import CULTURE, ECONOMY, letter, only_sqlite, span_of
from tests.app.office.reviews import analysis_of

CITATION = "Nghị định số 117/2020/NĐ-CP"
PROCEDURE = "Tên thủ tục: Cấp thẻ thử nghiệm\nTrình tự thực hiện: Nộp hồ sơ.\nCơ quan thực hiện: Ban Mẫu Alpha"


def place(shown, words, label):
    start = shown.analysis.document.text.index(words)
    return Span(start, start + len(words), label)


def use_model_that_finds(workspace, monkeypatch, *spans):
    newer = SimpleNamespace(card=SimpleNamespace(id="newer"), tag=lambda text, progress: list(spans))
    monkeypatch.setattr(workspace, "tagger", lambda: newer)


def test_edits_are_saved_as_they_are_made_and_can_be_undone_at_another_time(desk, open_desk):
    shown = review.load(desk.workspace, desk.receive().id)
    shown = editing.replace_spans(desk.workspace, shown, add=[place(shown, "ca bệnh", "ĐT")])
    shown = editing.replace_spans(desk.workspace, shown, remove=[span_of(shown, CITATION)])
    assert desk.found(cited="117/2020/NĐ-CP") == []

    later = open_desk().workspace
    shown = review.load(later, shown.entry.id)
    assert (span_of(shown, "ca bệnh").label, span_of(shown, CITATION)) == ("ĐT", None)
    shown = editing.undo(later, editing.undo(later, shown))
    assert (span_of(shown, "ca bệnh"), span_of(shown, CITATION).label, shown.can_undo) == (None, "VBPL", False)
    shown = editing.redo(later, shown)
    assert (span_of(shown, "ca bệnh").label, shown.can_redo) == ("ĐT", True)
    shown = editing.correct_header(later, shown, {"urgency": "Khẩn"})
    assert not shown.can_redo
    assert shown == review.load(later, shown.entry.id)


def test_entries_opened_together_are_as_when_opened_alone(desk):
    ids = [desk.receive(letter(number)).id for number in (1, 2, 3)]
    shown = review.load(desk.workspace, ids[1])
    editing.replace_spans(desk.workspace, shown, add=[place(shown, "ca bệnh", "ĐT")])

    together = review.load_all(desk.workspace, ids[::-1])

    assert together == [review.load(desk.workspace, entry_id) for entry_id in ids[::-1]]
    assert [each.can_undo for each in together] == [False, True, False]
    with pytest.raises(Conflict):
        review.load_all(desk.workspace, [*ids, 999])


def test_the_destination_follows_a_corrected_header_at_once(desk):
    shown = review.load(desk.workspace, desk.receive().id)
    assert shown.entry.lead_name == CULTURE

    values = {"subject": "cấp giấy chứng nhận quyền sử dụng đất", "issuer": "Sở Nông nghiệp và Môi trường"}
    shown = editing.correct_header(desk.workspace, shown, values | {"number": "8/SNNMT", "issued": date(2026, 4, 1)})

    assert shown.analysis.decision.lead.name == ECONOMY
    entry = inbox.get(desk.workspace, shown.entry.id)
    assert (entry.lead_name, entry.symbol, entry.issued) == (ECONOMY, "8/SNNMT", date(2026, 4, 1))


@only_sqlite
def test_a_linked_agency_holds_for_its_own_document_only(desk):
    shown, other = (review.load(desk.workspace, desk.receive(PROCEDURE + end).id) for end in ("", "\nHết."))

    shown = editing.link_agency(desk.workspace, shown, place(shown, "Ban Mẫu Alpha", "CQ"), "so-cong-thuong")

    assert shown.analysis.decision.lead.body == "Sở Công Thương"
    assert editing.correct_header(desk.workspace, other, {"urgency": "khẩn"}).entry.status == "review"
    with pytest.raises(UserError):
        editing.link_agency(desk.workspace, shown, place(shown, "Ban Mẫu Alpha", "CQ"), "khong-co")


def test_a_newer_model_never_overwrites_a_correction_nor_touches_a_reviewed_document(desk, monkeypatch):
    corrected, reviewed = (review.load(desk.workspace, desk.receive(letter(number)).id) for number in (1, 2))
    mine, elsewhere = place(corrected, "ca bệnh", "ĐT"), place(corrected, "chỉ đạo", "ĐT")
    editing.replace_spans(desk.workspace, corrected, remove=[span_of(corrected, CITATION)], add=[mine])
    review.mark_reviewed(desk.workspace, reviewed)

    use_model_that_finds(desk.workspace, monkeypatch, elsewhere, place(corrected, "giám sát ca", "SL"))
    assert intake.reconsider(desk.workspace) == 2
    desk.worker.drain()

    after = review.load(desk.workspace, corrected.entry.id)
    assert {mine, elsewhere} <= set(after.analysis.extraction.spans)
    assert span_of(after, CITATION) is span_of(after, "giám sát ca") is None
    [training] = review.reviewed_documents(desk.workspace)
    assert (training.entry.id, training.spans) == (reviewed.entry.id, reviewed.analysis.extraction.spans)


def test_two_people_on_one_document_never_overwrite_each_other_unseen(desk, open_desk):
    other = open_desk("chuyenvien", "may-2").workspace
    mine = review.load(desk.workspace, desk.receive().id)
    theirs, before = review.load(other, mine.entry.id), desk.workspace.changes()

    editing.correct_header(other, theirs, {"subject": "của họ"})

    assert desk.workspace.changes() > before
    with pytest.raises(Conflict, match="chuyenvien"):
        editing.correct_header(desk.workspace, mine, {"subject": "của tôi"})
    assert inbox.get(desk.workspace, mine.entry.id).subject == "của họ"


def test_a_file_that_is_only_opened_is_not_registered_and_its_corrections_follow_it_in(desk):
    path = desk.file(letter())
    analysis = analysis_of(desk.workspace, letter())
    assert analysis.decision.lead.name == CULTURE
    assert review.find(desk.workspace, path) is None

    kept = keep(desk.workspace, desk.readers, path, analysis)
    editing.replace_spans(desk.workspace, kept, add=[place(kept, "ca bệnh", "ĐT")])
    assert desk.found() == []
    assert span_of(review.find(desk.workspace, path), "ca bệnh")

    [entry] = desk.take_in(path)
    assert entry.number == 1
    assert span_of(review.load(desk.workspace, entry.id), "ca bệnh")


@only_sqlite
def test_a_stamped_file_can_be_read_but_not_kept(desk):
    path = desk.file(letter(stamp="MẬT"))
    with pytest.raises(Secret):
        keep(desk.workspace, desk.readers, path, analysis_of(desk.workspace, letter(stamp="MẬT")))
    assert not list(desk.workspace.originals.folder.iterdir())


@only_sqlite
@pytest.mark.parametrize("spans", [[Span(5, 5, "CQ")], [Span(0, 10**6, "CQ")], [Span(0, 4, "CQ"), Span(2, 6, "NG")]])
def test_impossible_spans_are_refused(desk, spans):
    with pytest.raises(UserError):
        editing.replace_spans(desk.workspace, review.load(desk.workspace, desk.receive().id), add=spans)


def test_every_occurrence_means_whole_words_in_any_case_outside_longer_spans():
    document = from_text("Tổ Hòa giải; TỔ HOÀ GIẢI; tổ hòa giảix; Quyết định của Tổ Hòa giải")
    extraction = Extraction(document, 0, len(document.text), (Span(40, 66, "VBPL"),))

    assert occurrences(extraction, Span(0, 11, "CQ")) == [Span(0, 11, "CQ"), Span(13, 24, "CQ")]


spans = st.builds(lambda start, length: Span(start, start + length, "CQ"), st.integers(0, 40), st.integers(1, 8))


@given(st.lists(st.booleans(), max_size=10), st.lists(st.tuples(spans, st.booleans()), min_size=1, max_size=6))
def test_corrected_spans_never_overlap_and_the_last_word_is_the_persons(present, edits):
    predicted = [replace(Span(5 * n, 5 * n + 4, "NG"), confidence=0.5) for n, there in enumerate(present) if there]
    changes = [Change(added=(span,)) if adding else Change(removed=(span,)) for span, adding in edits]

    result = corrected_spans(predicted, changes)

    assert not any(one.overlaps(other) for n, one in enumerate(result) for other in result[n + 1 :])
    last, adding = edits[-1]
    assert [span for span in result if span.overlaps(last)] == ([last] if adding else [])
