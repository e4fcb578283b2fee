import struct

import pytest

from nlp.inspection.search import search


def wmf(text, placed):
    padded = text + bytes(len(text) % 2)
    if placed:
        body = struct.pack("<5H", 0x0A32, 10, 10, len(text), 0) + padded
    else:
        body = struct.pack("<2H", 0x0521, len(text)) + padded + bytes(4)
    return b"\1\0\x09\0" + bytes(14) + struct.pack("<I", 2 + len(body) // 2) + body + struct.pack("<IH", 3, 0)


@pytest.mark.parametrize("placed", [False, True])
@pytest.mark.parametrize(
    ("text", "mark"),
    [("MËT".encode("cp1252"), "mật"), ("TÔ\u0301I MÂ\u0323T".encode("cp1258"), "tối mật"), (b"x = a + b", None)],
)
def test_the_text_of_a_windows_metafile_is_looked_at(text, mark, placed):
    found = search(wmf(text, placed), "dấu.wmf", lambda done, total: None)
    assert (found.stamp and found.stamp.mark, found.unseen) == (mark, ())
