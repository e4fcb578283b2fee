"""Who signed a PDF, and whether it changed afterwards. No network is used, and nothing is said about trust."""

import hashlib
import io
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Literal, NamedTuple

from nlp.messages import say
from nlp.reading.pdf.opening import open_pdf
from nlp.reading.pdf.stamps import hide_signatures
from nlp.records import replace

if TYPE_CHECKING:
    from pyhanko.sign.validation.pdf_embedded import EmbeddedPdfSignature

State = Literal["unchanged", "signed_again", "extended", "annotated", "changed", "broken", "unchecked"]

_COMPARED_PIXELS = 800  # along a page


@dataclass(frozen=True, slots=True)
class Signature:
    """The names are those in the signer's certificate, and the time is the one that the signature states."""

    state: State
    signer: str | None = None
    organisation: str | None = None
    issuer: str | None = None
    signed_at: datetime | None = None

    @property
    def verdict(self) -> str:
        return {
            "unchanged": say("Tệp không thay đổi sau khi ký."),
            "signed_again": say(
                "Nội dung các trang không đổi. Tệp có thêm chữ ký sau đó, có thể kèm số, ngày hoặc dấu."
            ),
            "extended": say("Nội dung các trang không đổi, nhưng tệp được ghi thêm dữ liệu sau chữ ký này."),
            "annotated": say("Sau chữ ký này, tệp có ghi chú, hình dán hoặc ô điền được thêm hay sửa trên trang."),
            "changed": say("Tệp đã bị sửa sau chữ ký này. Hãy đối chiếu với nơi gửi."),
            "broken": say("Chữ ký không khớp với nội dung: phần đã ký bị thay đổi. Hãy đối chiếu với nơi gửi."),
            "unchecked": say("Không kiểm tra được chữ ký này."),
        }[self.state]


def trust_note() -> str:
    return say(
        "Tên người ký và thời gian là do chữ ký tự ghi. Văn Thư không kiểm tra chứng thư số có đáng tin cậy, "
        "còn hạn hay đã bị thu hồi."
    )


def read_signatures(data: bytes) -> tuple[Signature, ...]:
    """In the order in which they were made."""
    if b"/ByteRange" not in data:  # never compressed, as a signature is written into the finished file
        return ()
    from pyhanko.pdf_utils.reader import PdfFileReader

    # pyHanko logs a traceback for each certificate that it has no root for, which is every one.
    for name in ("pyhanko", "pyhanko_certvalidator"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        reader = PdfFileReader(io.BytesIO(data), strict=False)
        if reader.encrypted:
            reader.decrypt("")
        signatures = reader.embedded_regular_signatures
    except Exception:  # a damaged file fails in pyHanko with errors of any type
        return (Signature("unchecked"),)
    revisions = _Revisions(data)
    return tuple(_describe(signature, revisions, signatures[-1]) for signature in signatures)


class _Look(NamedTuple):
    pages: bytes  # a digest of what they show without annotations
    notes: bytes  # and with those that are no signatures


class _Revisions:
    """What the file looked like when it was shorter. A signed PDF is only ever added to."""

    def __init__(self, data: bytes) -> None:
        self.length = len(data)
        self._data = data
        self._looks: dict[int, _Look] = {}

    def look(self, length: int) -> _Look:
        if length not in self._looks:
            pages, notes = hashlib.sha256(), hashlib.sha256()
            with open_pdf(self._data[:length]) as pdf:
                pdf.init_forms()
                for page in pdf:
                    scale = _COMPARED_PIXELS / max(page.get_size())
                    pages.update(page.get_textpage().get_text_range().encode(errors="replace"))
                    pages.update(page.render(scale=scale, draw_annots=False, may_draw_forms=False).buffer)
                    hide_signatures(pdf, page)
                    notes.update(page.render(scale=scale, may_draw_forms=False).buffer)
                    page.close()
            self._looks[length] = _Look(pages.digest(), notes.digest())
        return self._looks[length]


def _describe(signature: "EmbeddedPdfSignature", revisions: _Revisions, last: "EmbeddedPdfSignature") -> Signature:
    described = Signature("unchecked")
    with suppress(Exception):  # what was learnt before pyHanko failed is still shown
        subject, issuer = signature.signer_cert.subject.native, signature.signer_cert.issuer.native
        names = subject.get("common_name"), subject.get("organization_name"), issuer.get("common_name")
        signer, organisation, authority = (", ".join(name) if isinstance(name, list) else name for name in names)
        described = Signature("unchecked", signer, organisation, authority)
        described = replace(described, signed_at=_stated_time(signature))
        described = replace(described, state=_state(signature, revisions, last))
    return described


def _stated_time(signature: "EmbeddedPdfSignature") -> datetime | None:
    """The PDF's own entry comes first: some signing programs write local time as UTC into the signature itself."""
    from pyhanko.pdf_utils.generic import parse_pdf_date

    if "/M" in signature.sig_object and not signature.reader.encrypted:
        return parse_pdf_date(signature.sig_object["/M"], strict=False)
    return signature.self_reported_timestamp


def _state(signature: "EmbeddedPdfSignature", revisions: _Revisions, last: "EmbeddedPdfSignature") -> State:
    from pyhanko.sign.validation import SignatureCoverageLevel, validate_pdf_signature
    from pyhanko_certvalidator import ValidationContext

    # pyHanko's own comparison of revisions is skipped: it calls the number and the day, which the office's
    # software adds as further signatures, suspicious in many ordinary letters.
    status = validate_pdf_signature(signature, ValidationContext(trust_roots=[], allow_fetching=False), skip_diff=True)
    if not (status.intact and status.valid):
        return "broken"
    if status.coverage == SignatureCoverageLevel.ENTIRE_FILE:
        return "unchanged"
    if status.coverage != SignatureCoverageLevel.ENTIRE_REVISION:
        return "changed"
    signed, now = revisions.look(_end(signature)), revisions.look(revisions.length)
    if signed.pages != now.pages:
        return "changed"
    if signed.notes != now.notes:
        return "annotated"
    return "extended" if signature is last else "signed_again"


def _end(signature: "EmbeddedPdfSignature") -> int:
    return int(signature.byte_range[-2] + signature.byte_range[-1])
