"""The documents that have taken the place of those that a rule cites."""

from app.office.laws.cited import fetcher
from app.office.workspace import Workspace
from nlp.facts.interpret import interpret
from nlp.grammar.document_numbers import NUMBER, number_key
from nlp.reading.plain import text_document
from nlp.spans import CITATION, Span
from routing_rules.laws.identity import CENTRAL, key_of, year_of
from routing_rules.laws.law import Law
from routing_rules.laws.resolving import Resolver, successors
from routing_rules.laws.table import name_key, name_of
from routing_rules.office.conditions import alternatives


def missing_successors(workspace: Workspace, condition: str) -> dict[str, list[str]]:
    """Returns, for each phrase of a rule's citation that has a known end, the successors that the rule misses."""
    phrases, missing = alternatives(condition), {}
    caught = {number_key(number[0]) for phrase in phrases for number in NUMBER.finditer(phrase)}
    names = {name_key(phrase) for phrase in phrases}
    for phrase in phrases:
        later = []
        for key, law in _meant(workspace, phrase):
            later += successors(key, law, fetcher(workspace))
        numbers = [law.number for law in later if number_key(law.number) not in caught and name_of(law) not in names]
        if numbers:
            missing[phrase] = list(dict.fromkeys(numbers))
    return missing


def _meant(workspace: Workspace, phrase: str) -> list[tuple[str, Law]]:
    """The laws that a phrase catches, by key. A name with no year catches the last law that bore it."""
    extraction = interpret(text_document(phrase), [Span(0, len(phrase), CITATION)])
    context = workspace.context()
    resolver = Resolver(extraction, context.directory, context.office, fetcher(workspace))
    found = [(each.key, each.law) for each in resolver.resolve().values() if each.key and each.law]
    namesakes = resolver.namesakes.get(name_key(phrase))
    if not found and namesakes:
        last = max(namesakes, key=lambda law: year_of(law) or 0)
        return [(key_of(last.number, last.issued, CENTRAL) or "", last)]
    return found
