"""Downloads from a plain web server, such as Zenodo or an office's mirror, that go on from where they broke off."""

import hashlib
import re
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request

from nlp.messages import Message, UserError, say
from nlp.renaming import rename
from training.events import Report
from training.web import send_patiently

_CHUNK = 1 << 16
_REPORT_BYTES = 10_000_000
_FRUITLESS_TRIES = 3
_TIMEOUT_SECONDS = 60
_MD5 = re.compile(r"md5:([0-9a-f]+)", re.IGNORECASE)  # as Zenodo gives it, in OC-Checksum or the ETag


def is_address(source: str) -> bool:
    return source.startswith(("https://", "http://"))


def download(address: str, target: Path, report: Report) -> None:
    """The file gets its name only when it has the size, and any checksum, that the server gives.

    Tries go on for as long as each gets further.
    """
    target.parent.mkdir(parents=True, exist_ok=True)
    part, version = (target.with_name(f"{target.name}.{suffix}") for suffix in ("part", "version"))
    fruitless = furthest = 0
    while not target.exists():
        try:
            _fetch(address, part, version, report)
            rename(part, target)
        except (OSError, HTTPException) as error:
            status = error.code if isinstance(error, HTTPError) else None
            if status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink(missing_ok=True)
            fruitless = 0 if _size(part) > furthest else fruitless + 1
            furthest = max(furthest, _size(part))
            if fruitless == _FRUITLESS_TRIES or status == HTTPStatus.TOO_MANY_REQUESTS:  # it has had its waits
                raise failure(address, str(error)) from error
    version.unlink(missing_ok=True)


def progress(name: str, done: int, total: int) -> Message:
    return say("Đang tải {name}: {sizes} MB", name=name, sizes=f"{done / 1e6:.0f}/{max(total, done) / 1e6:.0f}")


def failure(address: str, cause: str) -> UserError:
    return UserError(
        say(
            "Không tải được {address} ({cause}). Các tệp đã tải được giữ lại. Hãy thử lại, hoặc chọn thư mục có sẵn.",
            address=address,
            cause=cause,
        )
    )


def _fetch(address: str, part: Path, version: Path, report: Report) -> None:
    """With If-Range, a server whose file has changed sends all of the new one, never its tail."""
    known = version.read_text() if version.exists() else ""
    headers = {"Range": f"bytes={_size(part)}-", "If-Range": known} if known and _size(part) else {}
    with send_patiently(Request(address, headers=headers), _TIMEOUT_SECONDS, report) as response:
        if response.headers.get_content_type() == "text/html":
            raise failure(address, say("mạng trả về một trang web, có thể là trang đăng nhập"))
        with part.open("ab" if response.status == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
            tag = response.headers.get("ETag", "W/")  # a weak tag cannot vouch for bytes
            version.write_text(response.headers.get("Last-Modified", "") if tag.startswith("W/") else tag)
            total = _whole_size(response, file.tell())
            reported = -_REPORT_BYTES
            while chunk := response.read(_CHUNK):
                file.write(chunk)
                if file.tell() - reported >= _REPORT_BYTES:
                    reported = file.tell()
                    report(progress(part.stem, reported, total))
    if _size(part) < max(total, 1):
        raise ConnectionError(say("kết nối bị ngắt"))
    if 0 < total < _size(part) or not _has_checksum(part, response):
        part.unlink()
        raise ConnectionError(say("tệp nhận được khác với tệp trên máy chủ"))


def _whole_size(response: HTTPResponse, start: int) -> int:
    """Returns 0 where the server does not say."""
    whole = response.headers.get("Content-Range", "").rpartition("/")[2]
    if whole.isdecimal():
        return int(whole)
    return start + response.length if response.length is not None else 0


def _has_checksum(path: Path, response: HTTPResponse) -> bool:
    """True too where the server gives none."""
    given = _MD5.search(f"{response.headers['OC-Checksum']} {response.headers['ETag']}")
    if not given:
        return True
    with path.open("rb") as file:
        found = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False))
    return int(found.hexdigest(), 16) == int(given[1], 16)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
