from app.office.arrival import holds
from app.office.entries.dossier import load_dossier
from tests.app.office.desks import letter, only_sqlite
from tests.nlp.reading.office_files import zipped
from tests.nlp.reading.pdf_files import pdf
from tests.nlp.reading.post import ANNEX, letter_page, letter_pdf, message, with_attachments, word_letter

LETTER = letter_pdf()


def files_of(desk, entry):
    with desk.workspace.database.reading() as connection:
        files = load_dossier(connection, entry.id).files
    return [(file.name, desk.workspace.originals.read(file.checksum)) for file in files]


def test_a_mail_is_registered_as_its_letter_and_kept_beside_it(desk):
    mail = bytes(message({"phụ lục.docx": ANNEX, "công văn.pdf": LETTER}, text="Anh xem sớm giúp."))
    entry = desk.receive(mail, "thư.eml")
    assert (entry.number, entry.symbol) == (1, "12/UBND-VP")
    assert files_of(desk, entry) == [("công văn.pdf", LETTER), ("phụ lục.docx", ANNEX), ("thư.eml", mail)]
    assert desk.found(text="sớm giúp") == [1]


@only_sqlite
def test_the_same_letter_in_a_portfolio_is_a_duplicate_and_is_unwrapped_once(desk):
    desk.receive(LETTER, "a.pdf")
    held = desk.receive(with_attachments({"b.pdf": LETTER}), "tập.pdf")
    assert held.status == "duplicate"
    entry = desk.fresh(holds.overrule(desk.workspace, held))
    assert (entry.number, [name for name, _ in files_of(desk, entry)]) == (2, ["b.pdf", "tập.pdf"])


@only_sqlite
def test_a_stamp_anywhere_in_a_mail_holds_all_of_it(desk):
    stamped = pdf(letter_page("13").text(90, 150, "MẬT"))
    for mail in (message({"a.pdf": LETTER, "b.pdf": stamped}), message({"a.pdf": LETTER}, subject="TỐI MẬT")):
        held = desk.receive(bytes(mail))
        assert held.status == "secret"
    assert not [path for path in desk.workspace.originals.folder.rglob("*") if path.is_file()]
    assert desk.fresh(holds.overrule(desk.workspace, held)).symbol == "12/UBND-VP"


@only_sqlite
def test_an_archive_of_one_letter_is_one_entry(desk):
    members = {"bản Word.docx": word_letter(), "công văn.pdf": LETTER, "phụ lục.docx": ANNEX}
    entry = desk.receive(zipped(members), "văn bản.zip")
    assert (entry.symbol, entry.file_name) == ("12/UBND-VP", "công văn.pdf")
    assert [name for name, _ in files_of(desk, entry)] == ["công văn.pdf", "bản Word.docx", "phụ lục.docx"]


@only_sqlite
def test_an_office_of_a_committee_is_registered_under_both_names(desk):
    assert desk.receive(letter().replace("SỞ Y TẾ", "VĂN PHÒNG")).issuer == "VĂN PHÒNG UBND TỈNH LÀO CAI"
