"""Reaches a PostgreSQL server, and makes sure that it is the one this desk knows before anything is said to it.

An office's server seldom has a certificate that an authority signed, so the desk remembers the certificate itself.
"""

import hashlib
import ipaddress
import json
import re
import socket
import ssl
import struct
from pathlib import Path

from msgspec import Struct

from app.store.files import StorageError, explained, write_whole
from nlp.messages import UserError, say

PINS = "known-servers.json"
PLAIN_TEXT = "plain text"  # in place of a fingerprint, for a server without TLS
CONNECT_TIMEOUT = 10  # seconds

_TLS_REQUEST = struct.pack("!ii", 8, 80877103)


class UntrustedServer(StorageError):
    """Nothing was sent to it, not even the user's name."""


class KnownServer(Struct, frozen=True):
    """What one desk remembers of one host and port."""

    home: Path
    host: str
    port: int

    @property
    def name(self) -> str:
        return f"{self.host.lower()}:{self.port}"

    def pinned(self) -> str | None:
        """The certificate's fingerprint, `PLAIN_TEXT`, or None for a server that this desk has not yet pinned."""
        return self._pins().get(self.name)

    def is_exposed(self) -> bool:
        """Whether the desk's traffic with it crosses the network in plain text."""
        return self.pinned() == PLAIN_TEXT and not _is_loopback(self.host)

    def pin(self, fingerprint: str) -> None:
        if fingerprint != self.pinned():
            write_whole(self.home / PINS, json.dumps({**self._pins(), self.name: fingerprint}, indent=2).encode())

    def reach(self) -> tuple[socket.socket, str]:
        """Returns a socket, encrypted if the server can, and the fingerprint that it showed. Raises OSError."""
        with socket.create_connection((self.host, self.port), CONNECT_TIMEOUT) as plain:
            plain.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            plain.sendall(_TLS_REQUEST)
            answer = plain.recv(1)
            if answer == b"N":
                return plain.dup(), PLAIN_TEXT
            if answer != b"S":
                raise ConnectionError("not a PostgreSQL server")
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            context.check_hostname = False
            context.verify_mode = ssl.CERT_NONE  # `verify` compares the whole certificate instead
            secured = context.wrap_socket(plain, server_hostname=self.host)
        return secured, hashlib.sha256(secured.getpeercert(binary_form=True) or b"").digest().hex(":").upper()

    def verify(self, shown: str) -> None:
        """Refuses another certificate than the pinned one, or none. From plain text to TLS is always allowed."""
        if self.pinned() in (None, PLAIN_TEXT, shown):
            return
        if shown == PLAIN_TEXT:
            raise UntrustedServer(
                say(
                    "Máy chủ {server} trước đây mã hóa kết nối, nay thì không, nên chương trình chưa gửi gì tới đó. "
                    "Quản trị viên hãy bật lại ssl trên máy chủ; nếu cố ý tắt, hãy chạy lại vanthu connect kèm "
                    "--plain-text.",
                    server=self.name,
                )
            )
        raise UntrustedServer(
            say(
                "Chứng chỉ của máy chủ {server} đã thay đổi, nên chương trình chưa gửi gì tới đó. Nếu quản trị viên "
                "vừa thay chứng chỉ, hãy chạy lại vanthu connect kèm --fingerprint và dấu vân tay đọc trên chính máy "
                "chủ. Nếu không, có thể một máy khác đang giả làm máy chủ.",
                server=self.name,
            )
        )

    def trust(self, accepted: str | None) -> str:
        """Pins the server as it is now, and returns the fingerprint. Raises OSError.

        `accepted` is a person's word: the fingerprint that the server must show, or `PLAIN_TEXT` to allow it none.
        Without it, a pinned server must be unchanged, and a new one on another machine must encrypt.
        """
        expected = _fingerprint(accepted) if accepted not in (None, PLAIN_TEXT) else None
        channel, shown = self.reach()
        channel.close()
        if expected:
            if shown != expected:
                raise UntrustedServer(
                    say(
                        "Máy chủ {server} không đưa ra chứng chỉ có dấu vân tay này, nên chương trình chưa gửi gì tới "
                        "đó. Hãy kiểm tra địa chỉ, và xem máy chủ đã nạp chứng chỉ đó chưa.",
                        server=self.name,
                    )
                )
        elif shown != accepted:
            self.verify(shown)
            if shown == PLAIN_TEXT and not _is_loopback(self.host) and self.pinned() is None:
                raise UntrustedServer(
                    say(
                        "Máy chủ {server} không mã hóa kết nối, nên người khác trong mạng có thể đọc được văn bản. "
                        "Hãy bật ssl trên máy chủ theo hướng dẫn quản trị, hoặc thêm --plain-text nếu chấp nhận "
                        "điều đó.",
                        server=self.name,
                    )
                )
        self.pin(shown)
        return shown

    def _pins(self) -> dict[str, str]:
        path = self.home / PINS
        with explained(self.home):
            try:
                return dict(json.loads(path.read_bytes())) if path.exists() else {}
            except (ValueError, TypeError):
                message = say("Tệp {path} bị hỏng. Hãy xóa nó rồi chạy lại vanthu connect.", path=path)
                raise StorageError(message) from None


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _fingerprint(typed: str | None) -> str:
    """Takes it as OpenSSL prints it, with or without the label and the colons."""
    digits = re.sub(r"[\s:]", "", (typed or "").rpartition("=")[2])
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise UserError(say("Dấu vân tay phải là mã SHA-256 của chứng chỉ, gồm 32 cặp ký tự như 3F:A0:…"))
    return bytes.fromhex(digits).hex(":").upper()
