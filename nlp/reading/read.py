"""A file on disk becomes a Document. The product calls this through `isolation.Readers`."""

import errno
import stat
import sys
from collections.abc import Callable
from pathlib import Path

from nlp.document import Document, Progress, UnreadableFile
from nlp.messages import UserError, say
from nlp.reading import failures, limits
from nlp.reading.formats import Kind, is_plain_text, kind_of

_WINDOWS_LOCKS = {32, 33}  # ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION


def read(
    source: Path | bytes,
    pages: range | None = None,
    *,
    progress: Progress | None = None,
    first_page: Callable[[Document], None] | None = None,
) -> Document:
    """Raises UnreadableFile.

    `pages` and `first_page` concern PDFs and scans; other formats are read whole. `first_page` is given the opening
    page of a longer file before the rest is read.
    """
    data = load(source)
    try:
        data = letter_of(data)
        kind = kind_of(data)
        if kind in {"pdf", "image"}:
            return _read_pages(data, kind, pages, progress, first_page)
        document = _read_flow(data, kind, progress)
    except (UserError, MemoryError, ImportError):
        raise
    except Exception as error:  # each parser has its own ways of failing on a broken file
        raise failures.damaged() from error
    if not document.text:
        empty = say("Tệp trống, không có chữ nào. Nếu nội dung là ảnh dán vào, hãy lưu thành PDF rồi mở lại.")
        raise UnreadableFile(document.warnings[0]) if document.warnings else failures.NoDocument(empty)
    return document


def letter_of(data: bytes) -> bytes:
    """The letter inside an e-mail, a portfolio or an archive of one letter. Any other file is its own."""
    if is_plain_text(data):
        return data
    from nlp.reading.parcels.unwrapping import letter_in

    return letter_in(data)


def load(source: Path | bytes) -> bytes:
    """The file's bytes, or an UnreadableFile that says why they cannot be had."""
    data = source if isinstance(source, bytes) else _from_disk(source)
    limits.check_size(len(data))
    if not data:
        raise UnreadableFile(say("Tệp trống (0 byte). Hãy tải lại hoặc xin nơi gửi một bản khác."))
    return data


def _from_disk(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise UnreadableFile(say("Đây là thư mục, không phải tệp. Hãy chọn các tệp bên trong."))
        if not stat.S_ISREG(status.st_mode):  # opening a pipe or a device may never return
            raise failures.unsupported()
        limits.check_size(status.st_size)
        return path.read_bytes()
    except OSError as error:
        raise UnreadableFile(_cause(path, error)) from error


def _cause(path: Path, error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return say("Không tìm thấy tệp. Hãy kiểm tra xem tệp có bị đổi tên, di chuyển hay xóa không.")
    if error.errno in {errno.EBUSY, errno.EAGAIN} or _is_locked_on_windows(path):
        return say("Tệp đang bị chương trình khác khóa. Hãy đóng chương trình đó rồi thử lại.")
    if isinstance(error, PermissionError):
        return say("Không có quyền đọc tệp. Hãy nhờ người quản trị cấp quyền.")
    return say("Không đọc được tệp từ ổ đĩa ({cause}). Hãy kiểm tra ổ đĩa hoặc kết nối mạng.", cause=error.strerror)


def _is_locked_on_windows(path: Path) -> bool:
    """Python's `open` reports a lock there as a lack of permission, so the system is asked directly."""
    if sys.platform == "win32":
        import _winapi

        try:
            sharing = 3  # FILE_SHARE_READ | FILE_SHARE_WRITE, as `open` asks
            _winapi.CloseHandle(
                _winapi.CreateFile(str(path), _winapi.GENERIC_READ, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
            )
        except OSError as error:
            return error.winerror in _WINDOWS_LOCKS
    return False


def _read_flow(data: bytes, kind: Kind, progress: Progress | None) -> Document:
    from nlp.reading.flow.finishing import finish
    from nlp.reading.parsing import parse

    return finish(parse(data, kind), progress)


def _read_pages(
    data: bytes,
    kind: Kind,
    pages: range | None,
    progress: Progress | None,
    first_page: Callable[[Document], None] | None,
) -> Document:
    if kind == "pdf":
        from nlp.reading.pdf.read import read_pdf as reader
    else:
        from nlp.reading.scan.read import read_image as reader
    return reader(data, progress, pages, first_page)
