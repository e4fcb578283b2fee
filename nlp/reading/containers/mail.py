"""E-mail and MHTML, which are both MIME."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.message import Message

from nlp.reading.containers.enclosure import Enclosure, holding

_FIELDS = re.compile(rb"(?:From .*\r?\n)?(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*)+")
_OF_MIME = re.compile(rb"^(?:mime-version|content-type|message-id|received):", re.IGNORECASE | re.MULTILINE)
_NO_DOCUMENT = re.compile(r"-signature$|officetheme$|font|icon$")  # types that signed mail and saved pages carry
_LEAD = b"\xef\xbb\xbf \r\n"


def is_mail(data: bytes) -> bool:
    """Whether the file opens with the header of a MIME message."""
    fields = _FIELDS.match(data[:262_144].lstrip(_LEAD))
    return bool(fields and _OF_MIME.search(fields[0]))


def mail_of(data: bytes) -> Message:
    return email.message_from_bytes(data.lstrip(_LEAD), policy=email.policy.default)


def mail_parts(mail: Message) -> Iterator[Enclosure]:
    """The text, as UTF-8, and the attachments. Those of a forwarded message count as the mail's own."""
    for part in mail.walk():
        content = part.get_payload(decode=True)
        if not isinstance(content, bytes) or _NO_DOCUMENT.search(part.get_content_type()):
            continue
        name, charset = part.get_filename(""), part.get_content_charset()
        if not name and charset and part.get_content_maintype() == "text":
            content = content.decode(charset, "replace").encode()
        yield holding(name, content)
