"""Downloads that go on from where they broke off."""

from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from nlp.messages import UserError, say
from nlp.renaming import rename
from training.events import Report

_CHUNK = 1 << 16
_REPORT_BYTES = 10_000_000
_FRUITLESS_TRIES = 3
_TIMEOUT_SECONDS = 60


def is_address(source: str) -> bool:
    return source.startswith(("https://", "http://"))


def download(address: str, target: Path, report: Report) -> None:
    """The file gets its name only when it is whole. Tries go on for as long as each gets further."""
    target.parent.mkdir(parents=True, exist_ok=True)
    part, version = (target.with_name(f"{target.name}.{suffix}") for suffix in ("part", "version"))
    fruitless = furthest = 0
    while not target.exists():
        try:
            _fetch(address, part, version, report)
            rename(part, target)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink(missing_ok=True)
            fruitless = 0 if _size(part) > furthest else fruitless + 1
            furthest = max(furthest, _size(part))
            if fruitless == _FRUITLESS_TRIES:
                raise _failure(address, str(error)) from error
    version.unlink(missing_ok=True)


def _fetch(address: str, part: Path, version: Path, report: Report) -> None:
    """With If-Range, a server whose file has changed sends all of the new one, never its tail."""
    known = version.read_text() if version.exists() else ""
    headers = {"Range": f"bytes={_size(part)}-", "If-Range": known} if known and _size(part) else {}
    with urlopen(Request(address, headers=headers), timeout=_TIMEOUT_SECONDS) as response:
        if response.headers.get_content_type() == "text/html":
            raise _failure(address, say("mạng trả về một trang web, có thể là trang đăng nhập"))
        with part.open("ab" if response.status == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
            tag = response.headers.get("ETag", "W/")  # a weak tag cannot vouch for bytes
            version.write_text(response.headers.get("Last-Modified", "") if tag.startswith("W/") else tag)
            total = file.tell() + int(response.headers.get("Content-Length", 0))
            reported = -_REPORT_BYTES
            while chunk := response.read(_CHUNK):
                file.write(chunk)
                if file.tell() - reported >= _REPORT_BYTES:
                    reported = file.tell()
                    sizes = f"{reported / 1e6:.0f}/{max(total, reported) / 1e6:.0f}"
                    report(say("Đang tải {name}: {sizes} MB", name=part.stem, sizes=sizes))
            if file.tell() < total:
                raise ConnectionError(say("kết nối bị ngắt"))


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _failure(address: str, cause: str) -> UserError:
    return UserError(
        say(
            "Không tải được {address} ({cause}). Phần đã tải được giữ lại. Hãy thử lại, hoặc chọn thư mục có sẵn.",
            address=address,
            cause=cause,
        )
    )
