import pytest

from app.office.dispatch.checking import place_of
from nlp.document import Box, Document, Stretch
from nlp.extraction import Header

WORDS = {"SỞ": (0.15, 0.08), "Số:": (0.15, 0.14), "Ngày": (0.12, 0.2), "ngày": (0.65, 0.17)}  # in widths of the page


@pytest.mark.parametrize("aspect", [0.707, 2.1], ids=["a sheet", "its top"])
@pytest.mark.parametrize(("field", "word"), [("number", "Số:"), ("issued", "ngày")])
def test_the_line_is_shown_even_where_nothing_was_read_in_it(field, word, aspect):
    text = " ".join(WORDS)
    boxes = {each: Box(0, x, y * aspect, x + 0.04, (y + 0.02) * aspect) for each, (x, y) in WORDS.items()}
    stretches = tuple(Stretch(text.index(each), text.index(each) + len(each), box) for each, box in boxes.items())

    place = place_of(field, Document(text, (), "image", 1, stretches), Header(), aspect)

    level = [each for each, box in boxes.items() if place.top < box.top < place.bottom]
    inside = [each for each in level if place.left < boxes[each].left < place.right]
    assert inside == [word]
