"""The header's and the procedure's fields. Each jumps to its words, and one that was read with doubt is marked."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from app.gui.document.findings.destination import PointAt
from app.gui.language import tr, translated
from app.gui.widgets.basic import Item, Label, Link, caption, column, row
from nlp.extraction import Citation, Excerpt, Extraction, Header, Money, Period, Procedure
from nlp.messages import say

Value = Excerpt | str | None
_MOST_VALUES = 40
_LONGEST_VALUE = 400


def header_names() -> dict[str, str]:
    return {
        "kind": tr("Loại văn bản"),
        "number": tr("Số, ký hiệu"),
        "issued": tr("Ngày văn bản"),
        "issuer": tr("Tác giả"),
        "parent_body": tr("Cơ quan chủ quản"),
        "subject": tr("Trích yếu"),
        "urgency": tr("Độ khẩn"),
        "secrecy": tr("Độ mật"),
        "addressees": tr("Kính gửi"),
        "recipients": translated(say("Nơi nhận")),  # in `tr` these words mean "Destinations"
    }


def stamp_name(mark: str) -> str:
    """A level of urgency or secrecy, in the window's language."""
    names = {
        "khẩn": tr("khẩn"),
        "thượng khẩn": tr("thượng khẩn"),
        "hỏa tốc": tr("hỏa tốc"),
        "mật": tr("mật"),
        "tối mật": tr("tối mật"),
        "tuyệt mật": tr("tuyệt mật"),
    }
    return names.get(mark, mark)


def fact_rows(extraction: Extraction, point_at: PointAt) -> Iterator[Item]:
    header, procedure = extraction.header, extraction.procedure
    title = procedure.title.text if procedure and procedure.title else None
    for field, name in header_names().items():
        values, doubtful = _header_values(header, field), field in header.doubtful
        repeats_title = field == "subject" and header.subject and header.subject.text == title
        if (values or doubtful) and not repeats_title:
            yield _field(name, values or [tr("(chưa đọc được)")], point_at, doubtful)
    for name, given in _procedure_values(extraction, procedure or Procedure()):
        if excerpts := [excerpt for excerpt in given if excerpt]:
            doubtful = any(extraction.document.is_doubtful(excerpt.start, excerpt.end) for excerpt in excerpts)
            yield _field(name, excerpts, point_at, doubtful)
    basis = procedure.legal_basis if procedure else ()
    if cited := _cited(extraction, basis or extraction.citations):
        yield caption(tr("CĂN CỨ PHÁP LÝ") if basis else tr("VĂN BẢN ĐƯỢC DẪN"))
        yield from _values(cited, point_at)


def stamps(header: Header) -> list[Label]:
    """What must be seen before anything else."""
    marks = [Label(stamp_name(mark).upper(), "badge", "danger") for mark in (header.secrecy, header.urgency) if mark]
    return marks + ([Label(tr("DỰ THẢO"), "badge", "warning")] if header.draft else [])


def _header_values(header: Header, field: str) -> list[Value]:
    if field == "issued":
        if header.issued:
            return [f"{header.issued:%d/%m/%Y}"]
        return [header.dated] if header.dated and field in header.doubtful else []
    value = getattr(header, field)
    if isinstance(value, str):
        return [stamp_name(value).capitalize()]
    return list(value) if isinstance(value, tuple) else [value] if value else []


def _procedure_values(extraction: Extraction, procedure: Procedure) -> Iterator[tuple[str, Sequence[Excerpt | None]]]:
    yield tr("Tên thủ tục"), [procedure.title]
    yield tr("Mã thủ tục"), [procedure.code]
    yield tr("Lĩnh vực"), [procedure.sector]
    yield tr("Cấp thực hiện"), [procedure.level]
    yield tr("Cơ quan thực hiện"), procedure.competent_agencies
    yield tr("Có thẩm quyền"), procedure.deciding_agencies
    yield tr("Cơ quan phối hợp"), procedure.consulted_agencies
    text = extraction.document.text
    for channel in procedure.channels:
        terms: tuple[Period | Money, ...] = (*channel.time_limits, *channel.fees)
        name = channel.name or tr("Thời hạn, phí")
        yield name, [Excerpt(text[term.start : term.end], term.start, term.end) for term in terms]


def _cited(extraction: Extraction, citations: Sequence[Citation]) -> list[Value]:
    """Each document once, at its first mention."""
    found: dict[str, Excerpt] = {}
    for citation in citations:
        kind = (citation.kind or "").capitalize()
        name = f"{kind} {citation.number}".strip() if citation.number else ""
        name = name or extraction.document.text[citation.start : citation.end]
        key, shown = (citation.number or name).lower(), f"{name} (?)" if citation.doubtful else name
        found.setdefault(key, Excerpt(shown, citation.start, citation.end))
    return list(found.values())


def _field(name: str, values: Sequence[Value], point_at: PointAt, doubtful: bool) -> QLayout:
    label = Label(name, "muted", wrap=True)
    label.setFixedWidth(112)
    label.setAlignment(Qt.AlignmentFlag.AlignTop)
    mark = [row(Label(tr("? Cần đối chiếu bản gốc"), "badge", "warning"), None)] if doubtful else []
    return row(label, column(*_values(values, point_at), *mark, spacing=1))


def _values(values: Sequence[Value], point_at: PointAt) -> Iterator[QWidget]:
    for value in values[:_MOST_VALUES]:
        if isinstance(value, Excerpt) and value.start < value.end:
            yield Link(_shortened(value.text), partial(point_at, value.start, value.end))
        elif value:
            yield Label(_shortened(value.text if isinstance(value, Excerpt) else value), wrap=True)
    if len(values) > _MOST_VALUES:
        yield Label(tr("và {count} mục nữa").format(count=len(values) - _MOST_VALUES), "muted")


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"
