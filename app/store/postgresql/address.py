"""A PostgreSQL address, and its password, which lives in PostgreSQL's own password file and nowhere else."""

import csv
import getpass
import os
import sys
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.store.files import explained, replacing
from nlp.messages import UserError, say


def parse(address: str) -> URL:
    """Returns the address with its user and port filled in. One that holds a password is refused."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.drivername not in ("postgresql", "postgres") or not url.host or not url.database or url.query:
        raise UserError(say("Địa chỉ cơ sở dữ liệu phải có dạng postgresql://tên@máy-chủ:5432/tên-cơ-sở-dữ-liệu."))
    if url.password:
        raise UserError(say("Đừng ghi mật khẩu trong địa chỉ. Chương trình sẽ hỏi và cất vào tệp mật khẩu riêng."))
    return url.set(drivername="postgresql+pg8000", username=url.username or getpass.getuser(), port=url.port or 5432)


def save_password(address: str, password: str) -> None:
    """Writes it to the password file, which only this user can read."""
    path = password_file()
    escaped = (field.replace("\\", "\\\\").replace(":", "\\:") for field in (*_key(parse(address)), password))
    *key, secret = escaped
    start = ":".join(key) + ":"
    lines = [start + secret, *(line for line in _lines() if not line.startswith(start))]
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as partial:
        partial.touch(0o600)
        partial.write_text("\n".join(lines) + "\n", encoding="utf-8")


def password_file() -> Path:
    if named := os.environ.get("PGPASSFILE"):
        return Path(named)
    if sys.platform == "win32":
        return Path(os.environ["APPDATA"], "postgresql", "pgpass.conf")
    return Path.home() / ".pgpass"


def _key(url: URL) -> tuple[str, ...]:
    return tuple(str(field) for field in (url.host, url.port, url.database, url.username))


def _lines() -> list[str]:
    path = password_file()
    with explained(path):
        return path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []


def saved_password(url: URL) -> str | None:
    """From the first line of the password file that fits the address."""
    for row in csv.reader(_lines(), delimiter=":", escapechar="\\", quoting=csv.QUOTE_NONE):
        if len(row) >= 5 and all(field in ("*", wanted) for field, wanted in zip(row, _key(url), strict=False)):
            return row[4]
    return None
