import io
import struct
import zipfile
import zlib

import pytest
from openpyxl import Workbook

from nlp.document import UnreadableFile
from nlp.reading.containers.archives import members
from nlp.reading.formats import kind_of
from nlp.reading.parcels.glance import glance
from nlp.reading.parcels.unwrapping import only_letter, unwrap
from nlp.reading.read import read
from tests.nlp.reading.binary_doc import compound_file
from tests.nlp.reading.office_files import zipped
from tests.nlp.reading.post import (
    ANNEX,
    letter_page,
    letter_pdf,
    message,
    signed,
    with_attachments,
    word_file,
    word_letter,
)
from tests.nlp.reading.scans import paper, saved

LETTER = letter_pdf()
SCAN = saved(paper().resize((600, 850)))
Workbook().save(_book := io.BytesIO())
WORKBOOK = _book.getvalue()


def forwarded(inner):
    outer = message(text="Chuyển tiếp.")
    outer.add_attachment(inner)
    return outer


@pytest.mark.parametrize(
    "parcel",
    [
        bytes(message({"công văn.pdf": LETTER})),
        bytes(message({"a.xlsx": WORKBOOK, "b.docx": ANNEX, "c.docx": word_letter(), "d.pdf": LETTER})),
        bytes(message({"hồ sơ.zip": zipped({"b.docx": ANNEX, "d.pdf": LETTER})})),
        bytes(forwarded(message({"d.pdf": LETTER}))),
        b"\xef\xbb\xbf" + bytes(message({"d.pdf": LETTER})).replace(b"\n", b"\r\n"),
        with_attachments({"a.docx": ANNEX, "b.pdf": LETTER}),
        bytes(message({"tập.pdf": with_attachments({"b.pdf": LETTER})})),
        zipped({"a.docx": word_letter(), "b.pdf": LETTER}),
    ],
    ids=["mail", "with annexes", "zipped", "forwarded", "from Windows", "portfolio", "mailed portfolio", "archive"],
)
def test_the_letter_inside_is_the_document(parcel):
    assert read(parcel) == read(LETTER)


@pytest.mark.parametrize(
    "mail",
    [
        message(text="Họp lúc 8 giờ <phòng 2>.\n"),
        message(text="Họp lúc 8 giờ <phòng 2>.\n", cte="base64"),
        message(text="<html><body><p>Họp lúc 8 giờ &lt;phòng 2&gt;.</p>", subtype="html"),
        message({"số liệu.xlsx": WORKBOOK}, text="Họp lúc 8 giờ <phòng 2>."),
    ],
)
def test_a_mail_with_no_document_attached_is_its_own_text(mail):
    assert read(bytes(mail)).text == "Gửi văn bản\nHọp lúc 8 giờ <phòng 2>."


def test_the_text_of_a_forwarded_mail_follows():
    assert read(bytes(forwarded(message(text="Mời họp.")))).text == "Gửi văn bản\nChuyển tiếp.\nMời họp."


def test_a_letter_typed_in_the_mail_comes_before_its_annex():
    parcel = unwrap(bytes(message({"a.docx": ANNEX}, text=read(LETTER).text)))
    assert (parcel.letter, parcel.attachments) == (None, (("a.docx", ANNEX),))


def test_an_attachment_that_cannot_be_read_is_not_passed_over_for_the_greeting():
    with pytest.raises(UnreadableFile, match="RAR"):
        read(bytes(message({"công văn.rar": b"Rar!\x1a\x07\x01"})))


def test_the_logo_of_a_signature_is_no_attachment():
    mail = message()
    mail.add_related(SCAN[:2000], "image", "png", cid="<logo>")
    assert unwrap(bytes(mail)).attachments == ()


def test_a_message_that_outlook_saved_is_read():
    streams = {"__properties_version1.0": b"", "__substg1.0_1000001F": "Mời họp.".encode("utf-16-le")}
    assert read(compound_file(streams)).text == "Mời họp."


def test_a_letter_with_a_file_attached_stays_the_document():
    assert "Số: 7/UBND-VP" in read(with_attachments({"b.pdf": LETTER}, cover=letter_page("7"))).text


@pytest.mark.parametrize(
    ("files", "letter"),
    [
        ({"a.docx": word_letter(), "b.pdf": LETTER, "c.docx": ANNEX, "d.xlsx": WORKBOOK}, "b.pdf"),
        ({"a.docx": word_letter("12"), "b.pdf": LETTER}, "b.pdf"),
        ({"a.docx": word_letter(subject="V/v hồ đập"), "b.pdf": signed(LETTER)}, "b.pdf"),
        ({"cv 12.docx": word_letter("12"), "CV_12.png": SCAN}, "cv 12.docx"),
        ({"b.pdf": LETTER, "Phụ lục 1.png": SCAN, "ghi chú.docx": word_file("Số liệu năm 2025")}, "b.pdf"),
        ({"a.pdf": LETTER, "b.pdf": letter_pdf("13")}, None),
        ({"a.pdf": LETTER, "b.pdf": letter_pdf("12", "V/v tiêm chủng")}, None),
        ({"a.pdf": LETTER, "b.docx": word_letter(subject="V/v tiêm chủng")}, None),
        ({"a.pdf": LETTER, "quét.png": SCAN}, None),
        ({"quét 1.png": SCAN, "quét 2.png": SCAN}, None),
        ({"a.pdf": LETTER, "b.pdf": b"%PDF-1.7 cut short"}, None),
        ({"a.docx": word_file("Một"), "b.docx": word_file("Hai")}, None),
    ],
)
def test_one_letter_with_its_copy_and_annexes_is_told_from_many(files, letter):
    place = only_letter(glance(name, data) for name, data in files.items())
    assert (None if place is None else list(files)[place]) == letter


@pytest.mark.parametrize(
    ("written", "beside"),
    [
        ("Công văn đến.pdf".encode(), False),
        ("Công văn đê\u0301n.pdf".encode("cp1258"), False),
        (b"Cong van d?n.pdf", True),
    ],
)
def test_vietnamese_names_in_an_archive_are_kept(written, beside):
    entry = zipfile.ZipInfo(blank := "x" * len(written))
    if beside:
        field = struct.pack("<BI", 1, zlib.crc32(written)) + "Công văn đến.pdf".encode()
        entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as writer:
        writer.writestr(entry, LETTER)
    [member] = members(archive.getvalue().replace(blank.encode(), written))
    assert (member.name, member.load()) == ("Công văn đến.pdf", LETTER)


@pytest.mark.parametrize("format", ["WEBP", "BMP"])
def test_webp_and_bmp_are_pictures(format):
    data = saved(paper().resize((600, 850)), format)
    assert (kind_of(data), glance("", data).scanned) == ("image", True)


@pytest.mark.parametrize(("data", "name"), [(b"\0\0\0\x18ftypheic\0", "HEIC"), (b"Rar!\x1a\x07\x01", "RAR")])
def test_a_format_that_is_not_read_is_named(data, name):
    with pytest.raises(UnreadableFile, match=name):
        read(data)
