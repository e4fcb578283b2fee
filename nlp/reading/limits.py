"""How much one file may ask of the machine. Each limit is far above what an office receives."""

from nlp.document import UnreadableFile
from nlp.messages import say

MB = 1024 * 1024

FILE_BYTES = 200 * MB
UNPACKED_BYTES = 64 * MB  # of XML, HTML or text; the pictures in a package do not count
ARCHIVE_ENTRIES = 10_000
NESTING = 8  # files inside files
NESTED_BYTES = 2048 * MB  # of all the files inside one
CHARACTERS = 10_000_000
PAGES = 2_000
WORKBOOK_CELLS = 10_000  # filled ones, of the sheets that give work
PIXELS = 100_000_000  # of one page or picture; A3 at 600 dpi has 70 million
MEMORY_BYTES = 2048 * MB  # of one reading process
SILENT_SECONDS = 120.0  # for one page, or for a whole file that has no pages


def check_size(size: int) -> None:
    if size > FILE_BYTES:
        raise UnreadableFile(
            say("Tệp lớn hơn giới hạn {limit} MB. Hãy tách thành các tệp nhỏ hơn.", limit=FILE_BYTES // MB)
        )


def check_unpacked(size: int) -> None:
    if size > UNPACKED_BYTES:
        raise UnreadableFile(
            say(
                "Nội dung tệp sau khi giải nén vượt giới hạn {limit} MB. Hãy tách thành các tệp nhỏ hơn.",
                limit=UNPACKED_BYTES // MB,
            )
        )


def check_entries(count: int) -> None:
    if count > ARCHIVE_ENTRIES:
        raise UnreadableFile(
            say("Tệp có số thành phần vượt giới hạn {limit}. Hãy tách thành các tệp nhỏ hơn.", limit=ARCHIVE_ENTRIES)
        )


def check_nesting(depth: int, files: int, size: int) -> None:
    if depth > NESTING or files > ARCHIVE_ENTRIES or size > NESTED_BYTES:
        raise UnreadableFile(say("Tệp chứa quá nhiều tệp hoặc quá nhiều lớp lồng nhau. Hãy giải nén rồi thêm lại."))


def check_characters(count: int) -> None:
    if count > CHARACTERS:
        raise UnreadableFile(
            say(
                "Văn bản dài hơn giới hạn {limit} triệu ký tự. Hãy tách thành các tệp nhỏ hơn.",
                limit=CHARACTERS // 1_000_000,
            )
        )


def check_pages(count: int) -> None:
    if count > PAGES:
        raise UnreadableFile(
            say(
                "Tệp có {count} trang, vượt giới hạn {limit} trang. Hãy tách thành các tệp nhỏ hơn.",
                count=count,
                limit=PAGES,
            )
        )


def check_pixels(width: int, height: int) -> None:
    if width * height > PIXELS:
        raise UnreadableFile(
            say(
                "Ảnh lớn hơn giới hạn {limit} triệu điểm ảnh. Hãy quét lại ở độ phân giải 300 dpi.",
                limit=PIXELS // 1_000_000,
            )
        )
