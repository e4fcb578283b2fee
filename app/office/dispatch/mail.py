"""The draft of the e-mail that takes a packet to its destination.

It is built with the older classes of `email`: before Python 3.13 the newer ones drop spaces where they fold a subject.
"""

import mimetypes
from collections.abc import Mapping, Sequence
from email.encoders import encode_base64
from email.header import Header
from email.mime.base import MIMEBase
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.policy import compat32

from app.store.rows.entry import Entry
from app.store.tables import AnyRow
from nlp.assembly import tidy

_LONGEST_SUBJECT = 250


def covering_letter(entry: Entry, assignment: AnyRow, changes: Sequence[str], contents: Mapping[str, bytes]) -> bytes:
    """Returns the draft for one destination. With `changes` it follows an earlier one, and says so."""
    marks = [f"[{mark.upper()}]" for mark in (entry.urgency, "có thay đổi" if changes else None) if mark]
    name = " ".join(filter(None, (entry.symbol, entry.subject))) or entry.file_name or assignment.packet
    lines = (
        f"Kính gửi: {assignment.name} ({'chủ trì' if assignment.role == 'lead' else 'phối hợp'})",
        f"Văn thư chuyển văn bản đến ngày {entry.arrived:%d/%m/%Y}, kèm phiếu giải quyết.",
        *(f"Thay đổi ngày {change}" for change in changes),
        entry.incoming_number and f"Số đến: {entry.incoming_number}",
        entry.issuer and f"Tác giả: {entry.issuer}",
        entry.subject and f"Trích yếu: {entry.subject}",
        entry.instruction and f"Ý kiến chỉ đạo: {entry.instruction}",
        assignment.due and f"Hạn giải quyết: {assignment.due:%d/%m/%Y}",
    )
    return draft(assignment.email, " ".join((*marks, name)), "\n".join(filter(None, lines)), contents)


def draft(to: str, subject: str, text: str, attachments: Mapping[str, bytes]) -> bytes:
    """Returns an .eml file that a mail program opens unsent. `attachments` gives each file's content by its name."""
    # A mail program may decode "=?...?=" a second time, so the document's own text must not look like that.
    subject = tidy(subject).replace("=?", "= ?")[:_LONGEST_SUBJECT].rstrip()
    message = MIMEMultipart()
    message["To"] = to
    message["Subject"] = Header(subject, "utf-8", header_name="Subject").encode(maxlinelen=76)
    message["X-Unsent"] = "1"
    message.attach(MIMEText(text.replace("\n", "\r\n"), "plain", "utf-8"))
    for name, data in attachments.items():
        message.attach(_attachment(name, data))
    return message.as_bytes(policy=compat32.clone(linesep="\r\n"))


def _attachment(name: str, data: bytes) -> MIMEBase:
    """Named twice: by RFC 2231 in Content-Disposition, and for Outlook by RFC 2047 in Content-Type."""
    kind = mimetypes.guess_type(name)[0] or ""
    if not kind.startswith(("application/", "image/")):  # other types would have their line ends changed on the way
        kind = "application/octet-stream"
    main, _, sub = kind.partition("/")
    for_outlook = " ".join(Header(name, "utf-8").encode(maxlinelen=68).split())
    part = MIMEBase(main, sub, name=for_outlook)
    part.add_header("Content-Disposition", "attachment", filename=("utf-8", "", name))
    part.set_payload(data)
    encode_base64(part)
    return part
