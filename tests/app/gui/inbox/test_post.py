from tests.nlp.reading.pdf_files import pdf
from tests.nlp.reading.post import ANNEX, letter_page, letter_pdf, message


def test_one_key_splits_a_stack(clerk):
    clerk.drop(clerk.file(pdf(letter_page("12"), letter_page("13", "V/v tiêm chủng")), "quét.pdf"))
    clerk.wait_for(lambda: clerk.page.bar.beside["split"].isVisible())
    assert "Trang 2 · 13/UBND-VP · V/v tiêm chủng" in clerk.page.pane.view.side.parts.item(2).text()

    clerk.press("F12")

    clerk.wait_for(lambda: sorted(clerk.listed) == [1, 2] and clerk.entry(2).status != "reading")
    assert (clerk.entry(1).symbol, clerk.entry(2).symbol) == ("12/UBND-VP", "13/UBND-VP")
    assert not clerk.page.bar.beside["split"].isVisible()


def test_a_mail_shows_its_letter(clerk):
    clerk.drop(clerk.file(bytes(message({"phụ lục.docx": ANNEX, "công văn.pdf": letter_pdf()})), "thư.eml"))
    clerk.wait_for(lambda: clerk.shown and clerk.shown.symbol == "12/UBND-VP")
    assert [each.name for each in clerk.page.pane.view.review.originals] == ["công văn.pdf", "phụ lục.docx", "thư.eml"]
