import errno
import os
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.document import UnreadableFile
from nlp.reading import limits
from nlp.reading.isolation import Readers
from nlp.reading.read import read
from tests.nlp.reading.binary_doc import compound_file, doc
from tests.nlp.reading.office_files import docx, odt, paragraph, zipped

FILES = {
    "docx": docx(paragraph("Sở Y tế")),
    "doc": doc("Sở Y tế\r"),
    "rtf": rb"{\rtf1 S\u7903? Y t\u7871?}",
    "odt": odt("<text:p>Sở Y tế</text:p>"),
    "html": "<p>Sở Y tế</p>".encode(),
    "text": "Sở Y tế".encode(),
}
REFUSED = {
    "nothing": (b"", "trống"),
    "blank text": (b" \r\n", "trống"),
    "blank docx": (docx(paragraph()), "trống"),
    "cut docx": (FILES["docx"][:-60], "hỏng"),
    "cut doc": (FILES["doc"][:3000], "hỏng"),
    "cut rtf": (FILES["rtf"][:-1], "hỏng"),
    "broken xml": (docx("<w:p>"), "hỏng"),
    "noise": (bytes(range(256)) * 4, "không được hỗ trợ"),
    "zeros": (bytes(1024), "hỏng"),
    "locked docx": (compound_file({"EncryptedPackage": b"x"}), "mật khẩu"),
    "locked doc": (doc("x\r", flags=0x100), "mật khẩu"),
    "locked odt": (odt("", manifest="<encryption-data/>"), "mật khẩu"),
    "xlsx": (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "bảng tính"),
    "ods": (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": ""}), "bảng tính"),
    "xls": (compound_file({"Workbook": b"x"}), "bảng tính"),
    "pptx": (zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), "trình chiếu"),
    "zip": (zipped({"a.txt": "x"}), "tệp nén"),
}


@pytest.mark.parametrize("format", FILES)
def test_the_format_is_told_by_content_and_the_file_is_untouched(tmp_path, format):
    path = tmp_path / "công văn.pdf"
    path.write_bytes(FILES[format])

    document = read(path)

    assert (document.format, document.text) == (format, "Sở Y tế")
    assert path.read_bytes() == FILES[format]


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    data, cause = REFUSED[case]
    with pytest.raises(UnreadableFile, match=cause):
        read(data)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(UnreadableFile, match="Không tìm thấy"):
        read(tmp_path / "a.docx")
    with pytest.raises(UnreadableFile, match="thư mục"):
        read(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="no named pipes in folders")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "a.txt")
    with pytest.raises(UnreadableFile, match="không được hỗ trợ"):
        read(tmp_path / "a.txt")


@pytest.mark.parametrize(("code", "cause"), [(errno.EACCES, "quyền"), (errno.EBUSY, "khóa"), (errno.EIO, "ổ đĩa")])
def test_the_systems_refusal_is_explained(tmp_path, monkeypatch, code, cause):
    def refuse(path):  # an administrator, who may be running the tests, is refused nothing
        raise OSError(code, os.strerror(code))

    (tmp_path / "a.txt").write_text("a")
    monkeypatch.setattr(Path, "read_bytes", refuse)
    with pytest.raises(UnreadableFile, match=cause):
        read(tmp_path / "a.txt")


@given(st.sampled_from(list(FILES)), st.lists(st.tuples(st.integers(0, 20_000), st.integers(0, 255)), max_size=8))
def test_a_changed_byte_gives_a_sound_document_or_a_refusal(format, changes):
    data = bytearray(FILES[format])
    for place, byte in changes:
        data[place % len(data)] = byte
    with suppress(UnreadableFile):
        document = read(bytes(data))
        assert "\n".join(document.text[block.start : block.end] for block in document.blocks) == document.text


def test_nothing_in_a_file_opens_another_file(tmp_path):
    other = tmp_path / "other.html"
    other.write_text("<p>Bí mật</p>", encoding="utf-8")
    address = other.as_uri()
    link = f'<Relationship Id="x" Type="x/aFChunk" Target="{address}" TargetMode="External"/>'

    assert read(docx(paragraph("A"), '<w:altChunk r:id="x"/>', relationships=link)).text == "A"
    assert read(f'<p>A</p><iframe src="{address}"></iframe><object data="{address}"></object>'.encode()).text == "A"
    assert (
        read(odt(f'<text:p>A</text:p><text:section><text:section-source href="{address}"/></text:section>')).text == "A"
    )
    with pytest.raises(UnreadableFile, match="hỏng"):
        read(docx(paragraph("&x;"), prologue=f'<!DOCTYPE d [<!ENTITY x SYSTEM "{address}">]>'))


def oversized(path):
    with path.open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)


def swollen(path):
    path.write_bytes(docx(" " * (limits.UNPACKED_BYTES + 1)))


def swollen_but_declared_small(path):
    swollen(path)
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"word/document.xml") - 22, 1000)
    path.write_bytes(data)


def crowded(path):
    path.write_bytes(docx(paragraph("A"), entries=dict.fromkeys(map(str, range(limits.ARCHIVE_ENTRIES)), "")))


def endless(path):
    path.write_bytes(b"a\n" * (limits.CHARACTERS // 2 + 1))


def self_multiplying(path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    path.write_bytes(docx(paragraph("&e10;"), prologue=f'<!DOCTYPE d [<!ENTITY e0 "a">{entities}]>'))


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (oversized, "giới hạn 200 MB"),
        (swollen, "giới hạn 64 MB"),
        (swollen_but_declared_small, "hỏng hoặc chưa"),
        (crowded, "số thành phần"),
        (endless, "triệu ký tự"),
        (self_multiplying, "hỏng hoặc chưa"),
    ],
)
def test_a_file_past_a_limit_is_refused_within_little_memory_and_time(tmp_path, write, cause):
    write(tmp_path / "a")
    with (
        Readers(1, silent_seconds=20, memory_bytes=80 * limits.MB) as readers,
        pytest.raises(UnreadableFile, match=cause),
    ):
        readers.read(tmp_path / "a")


def test_reading_text_loads_no_parser():
    code = "import sys; from nlp.reading.isolation import Readers; Readers().read(b'a'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"lxml", "olefile", "pypdfium2", "PIL", "numpy"} & set(loaded)
