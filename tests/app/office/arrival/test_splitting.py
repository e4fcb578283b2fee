import io
import re
import shutil
import zipfile
from datetime import date, timedelta
from pathlib import Path
from threading import Event

import pytest
from PIL import Image

from app.office.arrival import holds
from app.office.arrival.secrecy import mark_secret
from app.office.arrival.splitting import split
from app.office.dispatch import orders
from app.office.dispatch.packets import SLIP
from app.office.entries import inbox, review
from app.office.entries.deletion import delete_document
from app.office.upkeep.backup import check
from app.office.upkeep.daily_backup import Daily, back_up_now
from app.office.upkeep.restore import restore, restore_home
from nlp.messages import UserError
from nlp.reading.parcels.cutting import cut
from nlp.reading.scan.images import frame, frame_sizes
from tests.app.office.desks import CULTURE, draw_slip, letter, only_sqlite
from tests.nlp.reading.pdf_files import Page, pdf
from tests.nlp.reading.post import ANNEX, letter_page, letter_pdf, message, signed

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
    assert len([path for path in desk.workspace.originals.folder.rglob("*") if path.is_file()]) == 4


@only_sqlite
def test_a_known_letter_is_held_as_a_duplicate_and_a_signed_whole_is_kept(desk):
    alone = desk.receive(letter_pdf("13"), "13.pdf")
    with pytest.raises(UserError, match="chỉ thấy một"):
        split(desk.workspace, alone, desk.readers)

    split(desk.workspace, desk.receive(signed(STACK), "quét.pdf"), desk.readers)

    _, first, known, last = entries_of(desk)
    assert (first.entry.number, known.entry.status, last.entry.number) == (2, "duplicate", 3)
    assert first.stacks[0].path.read_bytes() == signed(STACK)
    assert desk.found(text="việc 14") == [3]


def split_mail(desk):
    """Three letters that came as one file of an e-mail, with a backup from before the split and one from after."""
    mail = bytes(message({"quét.pdf": STACK, "phụ lục.docx": ANNEX}, text="Gửi kèm việc zuluzulu."))
    entry = desk.receive(mail, "thư.eml")
    before = back_up_now(desk.workspace, Event()).path
    before.rename(before.with_name("vanthu-20200101-000000-000.zip"))
    split(desk.workspace, entry, desk.readers)
    return mail, entries_of(desk), back_up_now(desk.workspace, Event()).path


def test_a_letter_is_dispatched_without_the_other_letters_pages(desk, workspace):
    mail, shown, _ = split_mail(desk)

    entry = orders.confirm(workspace, shown[0].entry, draw_slip, desk.order(CULTURE))

    [given] = orders.assignments_of(workspace, entry)
    assert {path.name for path in given.folder.iterdir()} == {"quét (trang 1-2).pdf", "phụ lục.docx", SLIP}
    assert (desk.found(text="zuluzulu"), desk.found(text="việc 14")) == ([], [3])
    assert all([stack.path.read_bytes() for stack in each.stacks] == [STACK, mail] for each in shown)


@pytest.mark.parametrize("erase", [mark_secret, delete_document])
@only_sqlite
def test_erasing_a_later_letter_reaches_the_stack_and_its_backups(desk, workspace, erase, tmp_path):
    mail, shown, backup = split_mail(desk)
    by_hand = shutil.copy(backup, tmp_path)

    notes = erase(workspace, shown[2].entry)
    Daily(workspace).poll(Event())

    assert any("thư.eml" in note for note in notes)
    assert not {STACK, mail} & {path.read_bytes() for path in workspace.folder.rglob("*") if path.is_file()}
    for each in backup.parent.glob("*.zip"):
        assert b"zuluzulu" not in zipfile.ZipFile(each).read("vanthu.sqlite3")
    assert restore(workspace, Path(by_hand)).lost == ()
    assert [(each.stacks, each.original.exists()) for each in entries_of(desk)[:2]] == [((), True)] * 2
    assert check(workspace).problems == ()


@only_sqlite
def test_the_ledger_puts_a_stack_back_as_a_stack(desk, workspace, open_desk):
    desk.receive(letter())
    backup = back_up_now(workspace, Event()).path
    split(workspace, desk.receive(STACK, "quét.pdf"), desk.readers)
    workspace.close()
    for path in workspace.folder.glob("vanthu.sqlite3*"):
        path.write_bytes(b"damaged")

    restore_home(backup, workspace.folder)

    shown = entries_of(open_desk())[1:]
    assert [each.analysis.document.page_count for each in shown] == [2, 1, 1]
    assert all((len(each.originals), each.stacks[0].path.read_bytes()) == (1, STACK) for each in shown)


@only_sqlite
def test_a_stack_is_not_attached_to_the_twin_of_its_first_letter(desk):
    desk.receive(letter_pdf("12"), "12.pdf")
    with pytest.raises(UserError, match="trang của văn bản khác"):
        holds.merge(desk.workspace, desk.receive(STACK, "quét.pdf"))


def test_a_letter_does_not_carry_the_scans_that_its_pages_only_list():
    stack = pdf(*(Page().picture(Image.effect_noise((200, 200), 60)) for _ in range(3)))
    scans = re.findall(rb"/XObject<</Im (\d+ 0 R)", stack)
    listed = b"".join(b"/X%d %s" % each for each in enumerate(scans))
    pieces = cut(stack.replace(b"/XObject<<", b"/XObject<<" + listed), [0, 1]).files
    assert [len(re.findall(rb"/Subtype\s*/Image", piece)) for piece in pieces] == [1, 2]


@pytest.mark.parametrize("mode", ["1", "L", "RGB"])
def test_the_pages_of_a_tiff_keep_their_pixels(mode):
    pages = [Image.effect_noise((40, 30 + page), 60).convert(mode) for page in range(4)]
    pages[0].save(stack := io.BytesIO(), "TIFF", save_all=True, append_images=pages[1:], dpi=(204, 98))
    pieces = cut(stack.getvalue(), [0, 1, 3]).files
    after = [frame(piece, page).tobytes() for piece in pieces for page in range(len(frame_sizes(piece)))]
    assert after == [frame(stack.getvalue(), page).tobytes() for page in range(4)]
