"""An Analysis as lines for a person to read in a terminal."""

import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from textwrap import shorten

from app.office.pipeline import Analysis
from nlp.extraction import Cycle, Extraction
from nlp.spans import AGENCY, CITATION, QUANTITY, SUBJECT, TIME
from routing_rules.decision import Decision, Offer
from routing_rules.laws.resolving import Laws
from routing_rules.laws.wording import marked_once, verdict

_LABELS = {
    AGENCY: "Cơ quan",
    CITATION: "Văn bản pháp luật",
    TIME: "Thời gian",
    QUANTITY: "Số lượng",
    SUBJECT: "Đối tượng",
}
_DEADLINES = {"due": "Hạn", "meeting": "Họp", "limit": "Nếu có hồ sơ, hạn là"}
_SHOWN = 8
_WORDS = 160  # characters of a task


def plain(text: str) -> str:
    """Control characters in a file's name or text must not reach the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def report(path: Path, analysis: Analysis, laws: Laws) -> Iterator[str]:
    extraction = analysis.extraction
    yield str(path)
    lines = [*_header(extraction), *_decision(analysis.decision), *_tasks(extraction, analysis.decision)]
    lines += [*_entities(extraction), *_ended(laws)]
    lines += (f"Lưu ý: {warning}" for warning in extraction.warnings)
    for number, (part, decision) in enumerate(zip(extraction.parts, analysis.part_decisions, strict=True), 1):
        lines.append(f"{'Thủ tục' if part.procedure else 'Văn bản'} {number}: {_title(part) or '(không tên)'}")
        if not part.procedure:
            lines += (f"  {line}" for line in list(_header(part))[:1])
        lines += (f"  {line}" for line in (*_decision(decision), *_tasks(part, decision)))
    yield from (f"  {line}" for line in lines)


def _title(extraction: Extraction) -> str | None:
    title = extraction.header.subject or (extraction.procedure and extraction.procedure.title)
    return title.text if title else None


def _header(extraction: Extraction) -> Iterator[str]:
    header = extraction.header
    parts = (
        header.kind and header.kind.capitalize(),
        f"số {header.number.text}" if header.number else None,
        f"ngày {header.issued:%d/%m/%Y}" if header.issued else None,
        f"của {header.issuer.text}" if header.issuer else None,
        header.urgency and f"[{header.urgency.upper()}]",
        header.secrecy and f"[{header.secrecy.upper()}]",
        "[DỰ THẢO]" if header.draft else None,
    )
    if any(parts):
        yield " ".join(filter(None, parts))
    if title := _title(extraction):
        yield f"Trích yếu: {title}"


def _decision(decision: Decision) -> Iterator[str]:
    if not decision.lead:
        yield "Nơi nhận: chưa xác định được, cần xem lại"
    else:
        yield f"Nơi nhận: {_offer(decision.lead)}" + ("" if decision.status == "routed" else ", cần xem lại")
        yield from (f"  - {reason.text}" for reason in decision.lead.reasons)
    yield from (f"  ? {doubt.text}" for doubt in decision.doubts)
    if decision.duty == "informed":
        yield "Cơ quan chỉ nhận để biết"
    if decision.supporting:
        yield "Phối hợp: " + "; ".join(offer.name for offer in decision.supporting)
    if decision.alternatives:
        yield "Có thể là: " + "; ".join(map(_offer, decision.alternatives))
    if decision.desk:
        yield f"Nơi nộp hồ sơ: {decision.desk.name}"
    for deadline in decision.deadlines:
        hour = f"{deadline.at:%H:%M} " if deadline.at else ""
        yield f"{_DEADLINES[deadline.kind]}: {hour}{deadline.day:%d/%m/%Y} ({deadline.reason.text})"


def _tasks(extraction: Extraction, decision: Decision) -> Iterator[str]:
    """Yields all of our tasks, and the first few of the others'."""
    if decision.tasks:
        yield "Việc của cơ quan ta:"
    for ours in decision.tasks:
        role = "Chủ trì" if ours.role == "lead" else "Phối hợp"
        yield f"  - {role}: {_work(ours.work.text, ours.due, ours.repeats)}"
    numbers = {ours.number for ours in decision.tasks}
    others = [task for number, task in enumerate(extraction.tasks) if number not in numbers]
    if others:
        yield "Việc của nơi khác:" if numbers else "Nhiệm vụ trong văn bản:"
    for task in others[:_SHOWN]:
        who = "; ".join(party.text for party in task.lead) or "Không rõ nơi thực hiện"
        yield f"  - {shorten(who, _WORDS, placeholder='…')}: {_work(task.work.text, task.due, task.repeats)}"
    if len(others) > _SHOWN:
        yield f"  và {len(others) - _SHOWN} việc khác (xem bằng --json)"


def _work(words: str, due: date | None, repeats: Cycle | None) -> str:
    work = shorten(words, _WORDS, placeholder="…")
    if due:
        return f"{work} [hạn {due:%d/%m/%Y}]"
    return f"{work} [{repeats.words}]" if repeats else work


def _offer(offer: Offer) -> str:
    return f"{offer.name} ({int(offer.confidence * 100) or '<1'}%)"


def _ended(laws: Laws) -> Iterator[str]:
    today = date.today()
    for cited, law in marked_once(laws.values(), today):
        name = f"{(cited.citation.kind or '').capitalize()} {law.number}".strip()
        yield f"Hiệu lực của {name}: {verdict(law, today)}"


def _entities(extraction: Extraction) -> Iterator[str]:
    text = extraction.document.text.replace("\n", " ")
    for label in dict.fromkeys((*_LABELS, *(span.label for span in extraction.spans))):
        if found := list(
            dict.fromkeys(text[span.start : span.end] for span in extraction.spans if span.label == label)
        ):
            more = f"; và {len(found) - _SHOWN} mục khác" if len(found) > _SHOWN else ""
            yield f"{_LABELS.get(label, label)}: {'; '.join(found[:_SHOWN])}{more}"
