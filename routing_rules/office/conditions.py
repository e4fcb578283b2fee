"""Whether the conditions of an admin's rule hold for a document."""

import re
from collections.abc import Iterable
from functools import cached_property

from nlp.assembly import tidy
from nlp.directory.directory import Directory
from nlp.directory.linking import Link
from nlp.directory.words import phrase_spelling
from nlp.extraction import Excerpt, Extraction
from nlp.grammar.document_numbers import number_parts
from nlp.messages import Message, Reason, say
from nlp.spans import AGENCY
from nlp.text.spelling import fold, unaccented
from routing_rules.office.settings import Rule
from routing_rules.office.subjects import Lexicon, subject_names, title_subject


class Conditions:
    def __init__(self, extraction: Extraction, directory: Directory) -> None:
        self._extraction = extraction
        self._directory = directory
        self._text = extraction.document.text

    def reasons(self, rule: Rule) -> tuple[Reason, ...]:
        """One for each filled condition, or none where any of them fails."""
        checks = (
            (rule.agency, self._agency),
            (rule.citation, self._citation),
            (rule.sector, self._sector),
            (rule.keyword, self._keyword),
            (rule.issuer, self._issuer),
            (rule.kind, self._kind),
        )
        reasons = []
        for condition, check in checks:
            wanted = alternatives(condition)
            if not wanted:
                continue
            reason = next(filter(None, map(check, wanted)), None)
            if reason is None:
                return ()
            reasons.append(reason)
        return tuple(reasons)

    @property
    def names_nobody(self) -> bool:
        """A loose passage in which no body is named."""
        return self._extraction.procedure is None and not self._agencies

    def _agency(self, name: str) -> Reason | None:
        found = self._same_body(name, self._agencies) or self._find(name, self._extraction.start, self._extraction.end)
        return _at(say("Theo quy tắc: văn bản nêu “{words}”.", words=found.text), found) if found else None

    def _citation(self, wanted: str) -> Reason | None:
        for citation in self._extraction.citations:
            by_number = _is_number(citation.number or "", wanted)
            by_name = "/" not in wanted and self._find(wanted, citation.start, citation.end)
            if by_number or by_name or has_phrase(citation.title or "", wanted):
                written = " ".join(self._text[citation.start : citation.end].split())
                return Reason(say("Theo quy tắc: văn bản dẫn “{words}”.", words=written), citation.start, citation.end)
        return None

    def _sector(self, wanted: str) -> Reason | None:
        procedure, title = self._extraction.procedure, self._extraction.header.subject
        if procedure and procedure.sector:
            field, names = procedure.sector, [procedure.sector.text]
        elif title:
            field, names = title, [title.text, self._subject_name]
        else:
            return None
        if not any(has_phrase(name, wanted) for name in names):
            return None
        return _at(say("Theo quy tắc: văn bản thuộc lĩnh vực “{words}”.", words=wanted), field)

    def _keyword(self, wanted: str) -> Reason | None:
        found = self._find(wanted, self._extraction.start, self._extraction.end)
        return _at(say("Theo quy tắc: văn bản có từ khóa “{words}”.", words=found.text), found) if found else None

    def _issuer(self, name: str) -> Reason | None:
        issuer = self._extraction.header.issuer
        if issuer is None:
            return None
        link = self._directory.link(issuer.text)
        same = self._same_body(name, [link] if link else []) or has_phrase(issuer.text, name)
        return _at(say("Theo quy tắc: văn bản của “{words}”.", words=issuer.text), issuer) if same else None

    def _kind(self, wanted: str) -> Reason | None:
        kind = self._extraction.header.kind
        return Reason(say("Theo quy tắc: văn bản là {kind}.", kind=kind)) if fold(kind or "") == fold(wanted) else None

    @cached_property
    def _bare(self) -> str:
        return unaccented(self._text[self._extraction.start : self._extraction.end])

    @cached_property
    def _subject_name(self) -> str:
        title = self._extraction.header.subject
        subject = title_subject(title.text, Lexicon.bundled()) if title else None
        return subject_names().get(subject or "", "")

    @cached_property
    def _agencies(self) -> list[Link]:
        spans = (span for span in self._extraction.spans if span.label == AGENCY)
        return [link for span in spans for link in self._directory.mentions(self._text, span.start, span.end)]

    def _same_body(self, name: str, links: Iterable[Link]) -> Excerpt | None:
        """In any spelling or under an old name, and in any place unless the rule gives one."""
        wanted = self._directory.link(name)
        if wanted is None or wanted.body is None:
            return None
        for link in links:
            heirs = self._directory.heirs(link.body) if link.body else []
            same = link.body == wanted.body or heirs == [wanted.body]
            in_province = wanted.address.province in (None, link.address.province)
            if same and in_province and wanted.address.communes in ((), link.address.communes):
                return Excerpt(link.text, link.start, link.end)
        return None

    def _find(self, phrase: str, start: int, end: int) -> Excerpt | None:
        """Whole words. Accents count where both sides have them, so that "thuế" is not found in "thuê"."""
        offset = self._extraction.start
        pattern = re.compile(r"\b" + r"\W{1,3}".join(fold(phrase).split()) + r"\b")
        for found in pattern.finditer(self._bare, max(start - offset, 0), max(end - offset, 0)):
            written = self._text[found.start() + offset : found.end() + offset]
            accents_count = not phrase.isascii() and not (written.isascii() and self._unaccented)
            if not accents_count or phrase_spelling(written) == phrase_spelling(phrase):
                return Excerpt(" ".join(written.split()), found.start() + offset, found.end() + offset)
        return None

    @cached_property
    def _unaccented(self) -> bool:
        return self._text[self._extraction.start : self._extraction.end].isascii()


def _at(text: Message, words: Excerpt) -> Reason:
    return Reason(text, words.start, words.end)


def alternatives(condition: str) -> list[str]:
    """The phrases of a condition, any of which will do: "thuế | phí"."""
    return [tidy(each) for each in condition.split("|") if fold(each)]


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the text has the phrase as whole words, with the accents that the phrase has."""
    spell = fold if phrase.isascii() or text.isascii() else phrase_spelling
    return f" {spell(phrase)} " in f" {spell(text)} "


def _is_number(number: str, wanted: str) -> bool:
    """01/2021/TT-BTP is meant by "Thông tư số 1/2021/TT-BTP", by "TT-BTP" and by "01/2021"; 101/2021 is another."""
    figures = re.search(r"\d+ ?/.*", wanted)
    have, need = number_parts(number), number_parts(figures[0] if figures else wanted)
    is_the_end = have[-len(need) :] == need
    is_serial_and_year = len(need) > 1 and need[-1].isdigit() and have[: len(need)] == need
    return is_the_end or is_serial_and_year
