"""An Analysis as the JSON that the commands promise. Fields may be added here, but never renamed or removed."""

from collections.abc import Iterable
from datetime import date, time
from typing import Any

import msgspec

from app.office.pipeline import Analysis
from nlp.extraction import Citation, Excerpt, Extraction, Procedure, Task
from nlp.grammar.document_numbers import number_key
from nlp.text.spelling import fold
from routing_rules.decision import ADDED, Decision, Offer, OurTask
from routing_rules.laws.law import Law
from routing_rules.laws.resolving import Laws
from routing_rules.letters.answers import found_as

Json = dict[str, Any]


def line(value: Json) -> str:
    # A file's name need not be valid Unicode, and some readers split lines at the separators below.
    value = {
        key: item.encode(errors="replace").decode() if key == "file" and item else item for key, item in value.items()
    }
    text = msgspec.json.encode(value, enc_hook=str.__str__).decode()  # a Message as its Vietnamese words
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")


def analysis_json(analysis: Analysis, laws: Laws) -> Json:
    """`laws` are those of the whole file's citations."""
    extraction, text = analysis.extraction, analysis.document.text
    return {
        "text": text,
        "header": _header(extraction),
        "entities": [
            {
                "start": span.start,
                "end": span.end,
                "label": span.label,
                "text": text[span.start : span.end],
                "confidence": round(float(span.confidence), 4),
            }
            for span in extraction.spans
        ],
        "citations": citations_json(extraction.citations, laws),
        "decision": decision_json(analysis.decision),
        "parts": [
            {
                "start": part.start,
                "end": part.end,
                "header": _header(part),
                "tasks": _tasks(part, decision),
                "decision": decision_json(decision),
                "procedure": _procedure(part.procedure, laws),
            }
            for part, decision in zip(extraction.parts, analysis.part_decisions, strict=True)
        ],
        "warnings": list(extraction.warnings),
        "format": analysis.document.format,
        "pages": analysis.document.page_count or None,
        "procedure": _procedure(extraction.procedure, laws),
        "tasks": _tasks(extraction, analysis.decision),
        "periods": _each(extraction.periods, "start", "end", "length", "unit", "working"),
        "dates": _each(extraction.moments, "start", "end", "day", "at"),
        "money": _each(extraction.money, "start", "end", "dong", "per"),
    }


def decision_json(decision: Decision) -> Json:
    return {
        "status": decision.status,
        "lead": _offer(decision.lead),
        "supporting": list(map(_offer, decision.supporting)),
        "alternatives": list(map(_offer, decision.alternatives)),
        "desk": _offer(decision.desk),
        "duty": decision.duty,
        "doubts": _each(decision.doubts, "text", "start", "end"),
        "deadlines": [
            _pick(deadline, "kind", "day", "at") | {"reason": _pick(deadline.reason, "text", "start", "end")}
            for deadline in decision.deadlines
        ],
        "tasks": list(map(_our_task, decision.tasks)),
    }


def _tasks(extraction: Extraction, decision: Decision) -> list[Json]:
    found = (each for each in decision.tasks if each.attachment is None and each.number != ADDED)
    ours = {found_as(each, extraction.tasks): each for each in found}
    return [_task(task, ours.get(place)) for place, task in enumerate(extraction.tasks)]


def _task(task: Task, ours: OurTask | None) -> Json:
    """With the day and the cycle that a person gave it. A period has no calendar deadline, whatever it counts to."""
    corrected, is_a_period = ours or task, task.timing and task.timing.period
    return _pick(task, "start", "end", "lead", "supporting") | {
        "due": None if is_a_period else _plain(corrected.due),
        "repeats": corrected.repeats.words if corrected.repeats else None,
        "ours": ours.role if ours else None,
    }


def _our_task(task: OurTask) -> Json:
    start, end = (task.work.start, task.work.end) if task.work.start < task.work.end else (None, None)
    return _pick(task, "work", "role", "due", "at", "attachment") | {
        "repeats": task.repeats.words if task.repeats else None,
        "start": start,
        "end": end,
    }


def _offer(offer: Offer | None) -> Json | None:
    if not offer:
        return None
    return _pick(offer, "id", "name", "body") | {
        "confidence": round(float(offer.confidence), 4),
        "reasons": _each(offer.reasons, "text", "start", "end"),
    }


def _header(extraction: Extraction) -> Json:
    header = extraction.header
    return {
        **_pick(header, "kind", "number", "issued", "issuer", "subject", "urgency", "addressees"),
        "competent_agencies": _plain(extraction.procedure.competent_agencies) if extraction.procedure else [],
        **_pick(header, "parent_body", "recipients", "secrecy", "draft", "doubtful"),
    }


def _procedure(procedure: Procedure | None, laws: Laws) -> Json | None:
    if not procedure:
        return None
    return {
        **_pick(procedure, "code", "title", "sector", "level"),
        **_pick(procedure, "competent_agencies", "deciding_agencies", "consulted_agencies"),
        "channels": [
            {
                "name": channel.name,
                "time_limits": _each(channel.time_limits, "start", "end", "length", "unit", "working"),
                "fees": _each(channel.fees, "start", "end", "dong", "per"),
            }
            for channel in procedure.channels
        ],
        "papers": _each(procedure.papers, "name", "originals", "copies", "case"),
        "legal_basis": citations_json(procedure.legal_basis, laws),
    }


def citations_json(mentions: Iterable[Citation], laws: Laws) -> list[Json]:
    """Each document once, with what any of its mentions says. Mentions of different dates or places are kept apart."""
    documents: dict[tuple[str, ...], list[tuple[Json, set[str]]]] = {}
    for mention in mentions:
        resolved = laws[mention.start]
        fields = _pick(mention, "kind", "number", "issued", "issuer", "title", "pinpoint") | {"law": _law(resolved.law)}
        meant = {each.series for each in resolved.mentions}
        number = number_key(mention.number or "")
        namesakes = documents.setdefault((number,) if number else (mention.kind or "", fold(mention.title or "")), [])
        for document, its_series in namesakes:
            other_date = len({document["issued"], fields["issued"]} - {None}) > 1
            other_place = meant and its_series and meant.isdisjoint(its_series)
            if not other_date and not other_place:
                document |= {name: value for name, value in fields.items() if document[name] is None}
                its_series |= meant
                break
        else:
            document = {**fields, "doubtful": True, "mentions": []}
            namesakes.append((document, meant))
        document["doubtful"] &= mention.doubtful  # one clear mention settles the number
        document["mentions"].append(_pick(mention, "start", "end", "pinpoint"))
    return [document for namesakes in documents.values() for document, _ in namesakes]


def _law(law: Law | None) -> Json | None:
    if law is None:
        return None
    return {
        **_pick(law, "number", "title", "issuer", "issued", "effective", "ended", "replaced_by", "amended_by"),
        "standing": law.standing(date.today()),
        **_pick(law, "exceptions", "suspended", "basis"),
        "evidence": (law.evidence or None) if law.basis == "post" else None,
    }


def _pick(value: object, *names: str) -> Json:
    return {name: _plain(getattr(value, name)) for name in names}


def _each(values: Iterable[object], *names: str) -> list[Json]:
    return [_pick(value, *names) for value in values]


def _plain(value: object) -> Any:
    match value:
        case Excerpt():
            return value.text
        case date():
            return value.isoformat()
        case time():
            return value.isoformat("minutes")
        case tuple():
            return list(map(_plain, value))
    return value
