"""Logs in to the office's PostgreSQL server, and says in the admin's terms why it could not."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from app.store.files import StorageError
from app.store.postgresql import pinning
from app.store.postgresql.address import parse, saved_password
from nlp.messages import Message, say

# Seconds without a byte from the server, after which it counts as gone. Longer than a writer waits for its turn.
SILENCE: float = 30
_LONG_SILENCE = 3600  # one statement of an upgrade, a move or a restore may rewrite a whole table
_SOCKET = "socket"


class WrongPassword(StorageError):
    pass


def known_server(address: str, home: Path) -> pinning.KnownServer:
    """The server at this address, as the desk whose folder is `home` remembers it."""
    url = parse(address)
    return pinning.KnownServer(home, str(url.host), url.port or 0)


def trust(address: str, home: Path, accepted: str | None = None) -> str:
    """Pins the server without logging in; see `KnownServer.trust`."""
    try:
        return known_server(address, home).trust(accepted)
    except (OSError, UnicodeError):
        raise StorageError(unreachable(address)) from None


def log_in(address: str, home: Path, notes: dict[Any, Any], lock_timeout: float) -> Any:
    """Returns the driver's connection, and leaves its socket in `notes` for `patiently`.

    A desk that has no pin, or has one for plain text, pins what the server shows once the login has succeeded.
    """
    import pg8000  # type: ignore[import-untyped]

    url, known = parse(address), known_server(address, home)
    # A desk that hangs in a transaction must not hold up the whole office.
    limits = {"lock_timeout": f"{lock_timeout}s", "idle_in_transaction_session_timeout": "120s"}
    try:
        with ExitStack() as on_failure:
            channel, shown = known.reach()
            on_failure.enter_context(channel)
            known.verify(shown)
            connection = pg8000.Connection(
                url.username,
                database=url.database,
                # The driver tells a wrong password from a missing one only if it has something to send.
                password=saved_password(url) or "-",
                sock=channel,
                ssl_context=False,  # `reach` has seen to that
                startup_params=limits,
            )
            known.pin(shown)
            on_failure.pop_all()
    except (OSError, UnicodeError):
        raise StorageError(unreachable(address)) from None
    except pg8000.Error as error:
        raise _refusal(error, address) from None
    channel.settimeout(SILENCE)
    notes[_SOCKET] = channel
    return connection


@contextmanager
def patiently(notes: dict[Any, Any]) -> Iterator[None]:
    """Lets the server be silent for long on the connection that `notes` belong to."""
    channel: socket.socket = notes[_SOCKET]
    channel.settimeout(_LONG_SILENCE)
    try:
        yield
    finally:
        with suppress(OSError):  # the connection was lost
            channel.settimeout(SILENCE)


def unreachable(place: str) -> Message:
    return say("Không kết nối được với cơ sở dữ liệu {place}. Hãy kiểm tra mạng và máy chủ rồi làm lại.", place=place)


def _refusal(error: Exception, place: str) -> StorageError:
    fields = error.args[0]
    if not isinstance(fields, dict):  # the driver's own error, and not the server's
        if "Authentication method" not in str(fields):
            return StorageError(unreachable(place))
        fields = {"C": "28000", "M": str(fields)}
    code, words = fields.get("C", ""), fields.get("M", "")
    if code == "28P01":
        return WrongPassword(
            say("Máy chủ {place} không nhận tên hoặc mật khẩu. Hãy nhập lại bằng lệnh vanthu connect.", place=place)
        )
    if code == "3D000":
        return StorageError(
            say("Máy chủ không có cơ sở dữ liệu {place}. Hãy kiểm tra tên ở cuối địa chỉ.", place=place)
        )
    if code.startswith(("08", "53", "57")):
        return StorageError(unreachable(place))
    if "pg_hba.conf" in words:  # the file's name is the same in every language of the server
        return StorageError(
            say(
                "Máy chủ {place} chưa cho máy này kết nối; đây không phải lỗi mật khẩu. Quản trị viên hãy thêm một "
                "dòng cho máy này vào pg_hba.conf rồi nạp lại cấu hình. Máy chủ báo: {words}",
                place=place,
                words=words,
            )
        )
    return StorageError(
        say("Máy chủ {place} không cho tài khoản này đăng nhập. Máy chủ báo: {words}", place=place, words=words)
    )
