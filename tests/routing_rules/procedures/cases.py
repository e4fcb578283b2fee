"""Small procedures of our own, decided through the real reader and the bundled suggester."""

from datetime import date

from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document
from routing_rules.context import Context
from routing_rules.procedures.competence import competent_body

LABELS = {
    "code": "Mã thủ tục",
    "level": "Cấp thực hiện",
    "sector": "Lĩnh vực",
    "steps": "Trình tự thực hiện",
    "agency": "Cơ quan thực hiện",
    "basis": "Căn cứ pháp lý",
}


def procedure(title, **fields):
    lines = [f"{label}: {fields[name]}" for name, label in LABELS.items() if name in fields]
    return "\n".join([f"Tên thủ tục: {title}", *lines])


def extracted(text, spans=()):
    document = text_document(text)
    return interpret(document, [*grammar_spans(document.text), *spans])


def decided(text, spans=(), day=date(2026, 6, 1), **settings):
    return competent_body(extracted(text, spans), Context(**settings), day)


def outcome(text, **settings):
    decision = decided(text, **settings)
    return decision.status, decision.lead and decision.lead.name
