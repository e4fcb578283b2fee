"""Which fields of a header a person must compare with the page, and the cross-checks that settle or raise a doubt."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import PurePath

from nlp.document import Document
from nlp.extraction import Excerpt, Header
from nlp.facts.lines import Line
from nlp.grammar.document_numbers import number_parts
from nlp.messages import Message, say
from nlp.records import replace
from nlp.text.spelling import fold

_FIELDS = ("number", "issued", "issuer", "subject", "addressees")
_UNNUMBERED = ("phụ lục", "danh mục")
_TELLING_SERIAL = re.compile(r"(?!20[0-4]\d$)\d{3,}")  # unlikely to be in a file's name by chance


def doubtful_fields(document: Document, header: Header, number_line: Line | None) -> tuple[str, ...]:
    """Those that were read with doubt, and those that a scanned letter should have but were not found."""
    places: dict[str, Sequence[Line | Excerpt | None]] = {
        "number": [header.number or number_line],
        "issued": [header.dated],
        "issuer": [header.issuer],
        "subject": [header.subject],
        "addressees": header.addressees,
    }
    doubtful = set()
    for field, found in places.items():
        if any(place and document.is_doubtful(place.start, place.end) for place in found):
            doubtful.add(field)
    if _is_scanned(document, number_line or header.dated):
        if (header.kind or header.issuer) and header.kind not in _UNNUMBERED:
            doubtful.update(field for field in ("number", "issued", "subject") if not getattr(header, field))
        if header.number and not _is_whole(document, header.number):
            doubtful.add("number")
        if header.issued and document.signed_on and header.issued > max(document.signed_on):
            doubtful.add("issued")
    if header.issued in document.signed_on:
        doubtful.discard("issued")
    return tuple(field for field in _FIELDS if field in doubtful)


def cross_checked(document: Document, header: Header, file_name: str, received: date | None) -> Header:
    """A file's name can bear out a scan's serial or speak against it, and no letter arrives before its date."""
    doubtful = set(header.doubtful)
    if header.issued and received and header.issued > received and _is_scanned(document, header.dated):
        doubtful.add("issued")
    number = header.number
    is_from_a_picture = number is not None and ("number" in doubtful or _is_scanned(document, number))
    if number and is_from_a_picture and number.text[0].isdigit():
        parts = number_parts(number.text)
        serial, codes = parts[0], [part for part in parts[1:] if not part.isdigit()]
        name = fold(PurePath(file_name).stem)
        named = re.findall(rf"(?<!\d)0*(\d+) ?(?:(?:19|20)\d\d )?{' ?'.join(codes)}", name) if codes else []
        stands_alone = _TELLING_SERIAL.fullmatch(serial) and re.search(rf"(?<!\d)0*{serial}(?!\d)", name)
        is_named = serial in named or stands_alone
        symbol_is_sure = _is_whole(document, number) and not document.is_doubtful(number.end - 1, number.end)
        if is_named and symbol_is_sure:
            doubtful.discard("number")
        elif named and not is_named:
            doubtful.add("number")
    return replace(header, doubtful=tuple(field for field in _FIELDS if field in doubtful))


def warnings_of(header: Header) -> tuple[Message, ...]:
    """One for each doubtful field."""
    warnings = {
        "number": say("Số, ký hiệu được nhận dạng từ ảnh, cần đối chiếu với bản gốc."),
        "issued": say("Ngày văn bản được nhận dạng từ ảnh, cần đối chiếu với bản gốc."),
        "issuer": say("Tên cơ quan ban hành đọc không rõ, cần đối chiếu với bản gốc."),
        "subject": say("Trích yếu đọc không rõ, cần đối chiếu với bản gốc."),
        "addressees": say("Phần kính gửi đọc không rõ, cần đối chiếu với bản gốc."),
    }
    return tuple(warnings[field] for field in header.doubtful)


def _is_scanned(document: Document, place: Line | Excerpt | None) -> bool:
    stretches = document.stretches_in(place.start, place.end) if place else ()
    return (stretches[0].box.page if stretches else 0) in document.ocr_pages


def _is_whole(document: Document, number: Excerpt) -> bool:
    """Whether it has a serial and a symbol, and the grammar could follow the symbol to its end."""
    rest = document.text[number.end : number.end + 8]
    return number.text[0].isdigit() and "/" in number.text and not re.match(r"\S\w| [A-ZĐ]{2,5}\b", rest)
