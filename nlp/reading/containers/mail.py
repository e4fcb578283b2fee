"""E-mail and MHTML, which are both MIME."""

import html
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from nlp.reading.containers.enclosure import Enclosure, holding

if TYPE_CHECKING:
    from email.message import EmailMessage, Message

_FIELDS = re.compile(rb"(?:From .*\r?\n)?(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*)+")
_OF_MIME = re.compile(rb"^(?:mime-version|content-type|message-id|received):", re.IGNORECASE | re.MULTILINE)
_SAVED_PAGE = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)
_SENT = re.compile(rb"^(?:to|cc|message-id|received):", re.IGNORECASE | re.MULTILINE)
_LARGEST_LOGO = 50_000  # bytes
_NO_DOCUMENT = re.compile(r"-signature$|officetheme$|font|icon$")  # types that signed mail and saved pages carry
_LEAD = b"\xef\xbb\xbf \r\n"


def is_mail(data: bytes) -> bool:
    """Whether the file opens with the header of a MIME message."""
    return bool(_OF_MIME.search(_fields(data)))


def is_message(data: bytes) -> bool:
    """Whether it is an e-mail, and no web page that was saved as MHTML."""
    fields = _fields(data)
    return bool(_OF_MIME.search(fields) and (_SENT.search(fields) or not _SAVED_PAGE.search(data[:8192])))


def _fields(data: bytes) -> bytes:
    fields = _FIELDS.match(data[:262_144].lstrip(_LEAD))
    return fields[0] if fields else b""


def mail_of(data: bytes) -> "EmailMessage":
    """Parses it. The package is slow to import, and every file's format is asked of this module."""
    import email.policy

    return email.message_from_bytes(data.lstrip(_LEAD), policy=email.policy.default)


def mail_parts(mail: "Message") -> Iterator[Enclosure]:
    """The text, as UTF-8, and the attachments. Those of a forwarded message count as the mail's own."""
    for part in mail.walk():
        content = part.get_payload(decode=True)
        if not isinstance(content, bytes) or _NO_DOCUMENT.search(part.get_content_type()):
            continue
        name, charset = part.get_filename(""), part.get_content_charset()
        if not name and charset and part.get_content_maintype() == "text":
            content = content.decode(charset, "replace").encode()
        yield holding(name, content)


def attachments_of(mail: "Message") -> Iterator[Enclosure]:
    """The files that were sent, also in a forwarded message, without the logos of a signature."""
    for part in mail.walk():
        content, name = part.get_payload(decode=True), part.get_filename("")
        if not isinstance(content, bytes) or _NO_DOCUMENT.search(part.get_content_type()):
            continue
        kind, _, subtype = part.get_content_type().partition("/")
        is_logo = kind == "image" and "content-id" in part and len(content) < _LARGEST_LOGO
        if not is_logo and (name or kind != "text"):
            yield holding(name.replace("\\", "/").rpartition("/")[2] or f"tệp.{subtype}", content)


def page_of(mail: "EmailMessage") -> bytes:
    """The subject and the text of the message and of those that it forwards, as a web page."""
    messages = [mail]
    for part in mail.walk():
        if part.get_content_type() == "message/rfc822":
            messages += list(part.walk())[1:2]
    texts = []
    for message in messages:
        body = message.get_body(("html", "plain"))
        content = body.get_payload(decode=True) if body else None
        if body and isinstance(content, bytes):
            text = content.decode(body.get_content_charset("utf-8"), "replace")
            texts.append(text if body.get_content_subtype() == "html" else as_markup(text))
    return web_page(str(mail.get("subject", "")), "".join(texts))


def as_markup(text: str) -> str:
    """Plain text with its line breaks kept."""
    return f"<pre>{html.escape(text)}</pre>"


def web_page(subject: str, markup: str) -> bytes:
    """A message's subject over its text."""
    return f"<html><p>{html.escape(subject)}</p>{markup}".encode(errors="replace")
