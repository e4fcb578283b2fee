import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from nlp.assembly import Paragraph, Piece, assemble, tidy
from nlp.document import Box

BOX = Box(0, 0, 0, 1, 1)
pieces = st.builds(Piece, st.text("ae\u0302\u0301Ð \n\xa0\u200b", max_size=5), st.just(BOX))


def test_tidying_gives_one_spelling():
    assert tidy(" Ðie\u0302\u0300u\xa05\u200b\t\n") == "Điều 5"


def test_a_glued_piece_keeps_its_own_box():
    document = assemble([Paragraph((Piece("số 1/NĐ-", BOX), Piece("CP", BOX, glued=True), Piece("ngày", BOX)))], "pdf")
    assert document.text == "số 1/NĐ-CP ngày"
    assert [document.text[stretch.start : stretch.end] for stretch in document.stretches_in(3, 10)] == [
        "số 1/NĐ-",
        "CP",
    ]


@given(st.lists(st.lists(pieces, max_size=4), max_size=4))
def test_blocks_and_stretches_point_at_their_text(paragraphs):
    document = assemble([Paragraph(tuple(some)) for some in paragraphs], "pdf")
    texts = [text for some in paragraphs for piece in some if (text := tidy(piece.text))]

    assert unicodedata.is_normalized("NFC", document.text)
    assert [document.text[block.start : block.end] for block in document.blocks] == document.text.splitlines()
    assert [document.text[stretch.start : stretch.end] for stretch in document.stretches] == texts
