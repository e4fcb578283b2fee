"""Bytes that declare no encoding become text: those of text files, of web pages and of names in archives."""

import json
import re

from nlp.document import UnreadableFile
from nlp.messages import say
from nlp.reading import failures, legacy

CONTROL = re.compile("[\0-\x08\x0e-\x19]")


def text_of(data: bytes) -> str:
    """The text of a file that declares no encoding: Unicode or a Vietnamese code page. Raises UnreadableFile."""
    try:
        return decode(data)
    except UnicodeDecodeError:
        return _in_vietnamese_code_page(data)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    return data.decode(json.detect_encoding(data))


def _in_vietnamese_code_page(data: bytes) -> str:
    if CONTROL.search(data[:4096].decode("latin-1")):
        raise failures.unsupported()
    if text := legacy.from_bytes(data):
        return text
    raise UnreadableFile(say("Không nhận ra bảng mã của tệp. Hãy mở tệp và lưu lại với bảng mã UTF-8."))
