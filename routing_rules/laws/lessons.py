"""What one document of the office's post teaches: what it is, and what it replaces, repeals or amends."""

import re
from collections.abc import Iterator

from nlp.extraction import Extraction, Relation
from nlp.facts.lines import lines_of
from nlp.facts.relations.effect import day_of_effect
from nlp.facts.relations.relations import read_relations
from nlp.grammar.citations import NAMED_KINDS
from nlp.grammar.kinds import LEGAL_KINDS
from nlp.records import replace
from nlp.text.spelling import fold, unaccented
from routing_rules.laws.identity import CENTRAL, key_of
from routing_rules.laws.law import Law
from routing_rules.laws.resolving import Resolver, Target

# The Prime Minister, the Government and the National Assembly, in the codes of a number.
_RANKS = (re.compile(r"\bttg\b"), re.compile(r"\bcp\b"), re.compile(r"\b(?:qh|ubtvqh)\d*\b"))
_LONGEST_EVIDENCE = 1500  # characters


def own_key(extraction: Extraction, resolver: Resolver) -> str | None:
    """Returns the key under which others' citations find this document. A draft has none."""
    header, seat = extraction.header, resolver.seats.own
    if header.draft or not header.number or seat is None:
        return None
    return key_of(header.number.text, header.issued, seat)


def lessons_of(extraction: Extraction, resolver: Resolver) -> list[tuple[str, Law]]:
    """Returns partial rows by key. Only a signed document teaches: one with a date, and a number beyond doubt."""
    header, key = extraction.header, own_key(extraction, resolver)
    if not (key and header.number and header.issued) or "number" in header.doubtful:
        return []
    lessons = list(_relations(extraction, resolver, header.number.text))
    if header.kind in LEGAL_KINDS:
        effective = day_of_effect(unaccented(extraction.document.text), header.issued)
        title = header.subject.text if header.subject else ""
        if title and header.kind in NAMED_KINDS and not fold(title).startswith(fold(header.kind)):
            title = f"{header.kind.capitalize()} {title.capitalize() if title.isupper() else title}"
        issuer = header.issuer.text if header.issuer else ""
        lessons.append((key, Law(header.number.text, title, issuer, header.issued, effective)))
    return lessons


def _relations(extraction: Extraction, resolver: Resolver, number: str) -> Iterator[tuple[str, Law]]:
    document = extraction.document
    for relation in read_relations(lines_of(document), extraction.citations, extraction.header):
        cited, targets = relation.target, resolver.targets(relation.target)
        if not targets or document.is_doubtful(cited.start, cited.end):
            continue
        target = targets[0]  # with no issuer named, a body acts on its own documents
        law = Law(target.number, cited.title or "", cited.issuer or "", cited.issued)
        law = replace(law, evidence=relation.evidence.text[:_LONGEST_EVIDENCE])
        if relation.by is None:
            if _may_act_on(target, number, resolver):
                yield target.key, _acted_on(law, relation, number)
        elif len(targets) == 1 and (amenders := resolver.targets(relation.by)):
            amender = amenders[0]
            if amender.key != target.key and _rank(amender.number) >= _rank(target.number):
                yield target.key, replace(law, amended_by=(amender.number,))


def _may_act_on(target: Target, number: str, resolver: Resolver) -> bool:
    """No body ends a document from above it or from elsewhere, so such a sentence was misread or is a quotation."""
    seat = resolver.seats.own or CENTRAL
    return seat.covers(target.seat) and _rank(number) >= _rank(target.number)


def _rank(number: str) -> int:
    """0 for a ministry or a local body, and more for each body above them."""
    return max((rank for rank, code in enumerate(_RANKS, 1) if code.search(fold(number))), default=0)


def _acted_on(law: Law, relation: Relation, number: str) -> Law:
    if relation.kind == "amends":
        return replace(law, amended_by=(number,))
    return replace(law, ended=relation.day, exceptions=relation.exceptions, replaced_by=(number,), basis="post")
