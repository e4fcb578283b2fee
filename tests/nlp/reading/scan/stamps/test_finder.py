import numpy as np
import pytest

from nlp.facts.header.header import read_header
from nlp.reading.read import read
from nlp.reading.scan.stamps.blobs import runs_of
from nlp.reading.scan.stamps.finder import pressed_marks
from tests.nlp.reading.pdf_files import headed, pdf
from tests.nlp.reading.scan.stamps.pressing import BLACK, GREY, PINK, RED, pressed, stamp
from tests.nlp.reading.scans import needs_ocr, paper, saved


@pytest.mark.parametrize("diagonal", [True, False])
def test_blobs_are_those_that_scipy_finds(diagonal):
    ndimage = pytest.importorskip("scipy.ndimage")
    mask = np.random.default_rng(0).random((80, 90)) < 0.5
    labels, _ = ndimage.label(mask, np.ones((3, 3)) if diagonal else None)
    assert sorted(runs_of(mask, diagonal=diagonal).moments()[0]) == sorted(np.bincount(labels.ravel())[1:])


@needs_ocr
@pytest.mark.parametrize(
    ("text", "degrees", "ink", "frame", "at"),
    [
        ("MẬT", 33, RED, True, (200, 290)),
        ("MẬT", 94, BLACK, True, (200, 290)),
        ("TỐI MẬT", 183, GREY, True, (200, 290)),
        ("TUYỆT MẬT", -12, PINK, True, (200, 290)),
        ("MẬT", 10, RED, True, (300, 160)),  # over the print
        ("TỐI MẬT", 0, BLACK, True, (200, 243)),  # its frame touches the print
        ("MẬT", -20, GREY, False, (200, 290)),
        ("THƯỢNG KHẨN", 5, RED, True, (200, 290)),
    ],
)
def test_a_stamp_is_found_at_any_angle_and_in_any_ink(text, degrees, ink, frame, at):
    assert pressed_marks(pressed(stamp(text, degrees, ink, frame), at)) == [text.lower()]


@needs_ocr
@pytest.mark.parametrize(
    ("text", "frame"), [("HỘI GAN MẬT", False), ("MẬT ONG", True), ("MẮT", False), ("TUYẾT MAI", False), ("ĐẾN", True)]
)
def test_other_words_are_no_stamp(text, frame):
    assert pressed_marks(pressed(stamp(text, 6, RED, frame))) == []


@needs_ocr
def test_the_header_has_the_urgency_of_a_tilted_stamp():
    tilted = stamp("HỎA TỐC", 15)
    scan = saved(pressed(tilted, page=paper()))
    typed = pdf(headed().picture(tilted, 60, 140, 160, 200))
    assert [read_header(read(data)).urgency for data in (scan, typed)] == ["hỏa tốc", "hỏa tốc"]
