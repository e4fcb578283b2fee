from nlp.reading.pdf.read import read_pdf
from tests.nlp.reading.pdf_files import FULL, LEFT, Page, headed, paragraphs, pdf


def test_running_header_and_footer_are_dropped():
    pages = [
        Page()
        .text(LEFT, 40, f"CÔNG BÁO/Số 12/Ngày 05-3-2026 {n}")
        .text(LEFT, 200, f"Mục {n}.")
        .text(LEFT, 810, "QT-01")
        for n in (7, 8, 9)
    ]
    assert paragraphs(*pages) == ["Mục 7.", "Mục 8.", "Mục 9."]


def test_secrecy_mark_on_every_page_is_kept_once():
    pages = [Page().text(LEFT, 40, "MẬT").text(LEFT, 200, f"Mục {n}.") for n in (1, 2)]
    assert paragraphs(*pages) == ["MẬT", "Mục 1.", "Mục 2."]


def test_letters_bound_together_each_keep_their_header():
    assert paragraphs(headed(), headed()).count("ỦY BAN NHÂN DÂN") == 2


def test_year_that_ends_a_page_is_no_page_number():
    assert paragraphs(Page().lines(LEFT, 770, FULL, "2026")) == [f"{FULL} 2026"]


def test_footnote_does_not_cut_the_sentence_that_crosses_the_page():
    first = Page().lines(LEFT, 700, FULL, FULL).rule(LEFT, 735, LEFT + 144, 735)
    first.text(LEFT, 746, "1", size=6).text(LEFT + 6, 750, "Theo báo cáo của Sở.", size=10)
    document = read_pdf(pdf(first, Page().text(LEFT, 100, "từng hộ dân.")))
    assert document.text.splitlines() == [f"{FULL} {FULL} từng hộ dân.", "Theo báo cáo của Sở."]
    assert (document.blocks[1].kind, document.blocks[1].page) == ("footnote", 0)
