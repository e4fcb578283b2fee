import io
from datetime import date, timedelta

import pytest
from PIL import Image

from app.office.arrival.splitting import split
from app.office.entries import inbox, review
from nlp.messages import UserError
from nlp.reading.parcels.cutting import cut
from nlp.reading.scan.images import frame, frame_sizes
from tests.app.office.desks import only_sqlite
from tests.nlp.reading.pdf_files import Page, pdf
from tests.nlp.reading.post import letter_page, letter_pdf, signed

STACK = pdf(letter_page("12"), Page().text(72, 100, "Trang sau."), letter_page("13"), letter_page("14"))


def entries_of(desk):
    desk.worker.drain()
    found = sorted(inbox.page(desk.workspace, inbox.Query()).entries, key=lambda entry: entry.id)
    return [review.load(desk.workspace, entry.id) for entry in found]


def test_each_letter_gets_its_own_number_and_pages(desk):
    yesterday = max(date.today() - timedelta(1), date.today().replace(month=1, day=1))
    stack = desk.receive(STACK, "quét.pdf", arrived=yesterday)
    assert stack.status == "review"

    split(desk.workspace, stack, desk.readers)

    shown = entries_of(desk)
    assert [(each.entry.number, each.entry.symbol, each.entry.file_name) for each in shown] == [
        (1, "12/UBND-VP", "quét (trang 1-2).pdf"),
        (2, "13/UBND-VP", "quét (trang 3).pdf"),
        (3, "14/UBND-VP", "quét (trang 4).pdf"),
    ]
    assert [each.analysis.document.page_count for each in shown] == [2, 1, 1]
    assert {each.entry.arrived for each in shown} == {yesterday}
    assert all(each.entry.status in ("review", "routed") and not each.analysis.extraction.parts for each in shown)
    assert desk.found(text="việc 14") == [3]
    assert len([path for path in desk.workspace.originals.folder.rglob("*") if path.is_file()]) == 3


@only_sqlite
def test_a_known_letter_is_held_as_a_duplicate_and_a_signed_whole_is_kept(desk):
    alone = desk.receive(letter_pdf("13"), "13.pdf")
    with pytest.raises(UserError, match="chỉ thấy một"):
        split(desk.workspace, alone, desk.readers)

    split(desk.workspace, desk.receive(signed(STACK), "quét.pdf"), desk.readers)

    _, first, known, last = entries_of(desk)
    assert (first.entry.number, known.entry.status, last.entry.number) == (2, "duplicate", 3)
    assert first.originals[1].path.read_bytes() == signed(STACK)
    assert desk.found(text="việc 14") == [3]


@pytest.mark.parametrize("mode", ["1", "L", "RGB"])
def test_the_pages_of_a_tiff_keep_their_pixels(mode):
    pages = [Image.effect_noise((40, 30 + page), 60).convert(mode) for page in range(4)]
    pages[0].save(stack := io.BytesIO(), "TIFF", save_all=True, append_images=pages[1:], dpi=(204, 98))
    pieces = cut(stack.getvalue(), [0, 1, 3]).files
    after = [frame(piece, page).tobytes() for piece in pieces for page in range(len(frame_sizes(piece)))]
    assert after == [frame(stack.getvalue(), page).tobytes() for page in range(4)]
