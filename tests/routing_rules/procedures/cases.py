"""Small procedures of our own, decided through the real reader and the bundled suggester."""

from nlp.directory.directory import Directory
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document
from routing_rules.procedures.competence import competent_body
from routing_rules.procedures.knowledge import Knowledge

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


def decided(text, spans=(), **knowledge):
    return competent_body(extracted(text, spans), Directory.bundled(), Knowledge(**knowledge))


def outcome(text, **knowledge):
    decision = decided(text, **knowledge)
    return decision.status, decision.lead and decision.lead.name
