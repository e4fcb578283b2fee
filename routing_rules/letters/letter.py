"""An incoming document, with the parts of it that routing keeps going back to."""

import re
from bisect import bisect_left
from functools import cached_property

from nlp.directory.address import Address
from nlp.directory.bodies import Agency, Body
from nlp.directory.linking import Link
from nlp.directory.places import Province
from nlp.extraction import Excerpt, Extraction
from nlp.facts.procedure.procedure import KIND as PROCEDURE
from nlp.spans import AGENCY
from nlp.text.patterns import loose, lowered
from nlp.text.spelling import fold, unaccented
from routing_rules.context import Context
from routing_rules.letterhead import letterhead
from routing_rules.letters.units import Units
from routing_rules.office.subjects import table

_LINKED = 120_000  # characters, about fifty pages, whose names are all linked; later ones are when asked for
_NAME = 200  # characters in which a name, or the head of its list, may start or end
_OPENING = 400  # characters that stand in for a missing subject
_COPY_LIST = re.compile(r"^\W{0,3}noi nhan\b", re.MULTILINE)
_NORMATIVE_KINDS = frozenset(
    {"hiến pháp", "bộ luật", "luật", "pháp lệnh", "nghị định", "thông tư", "thông tư liên tịch"}
)
_NORMATIVE_NUMBER = re.compile(r"\d ?/ ?(?:19|20)\d\d ?/")  # 103/2025/QĐ-UBND
_PUBLISHING = loose(  # công bố danh mục thủ tục hành chính lĩnh vực đất đai
    r"\b(?:công bố|danh mục|quy trình).{0,120}(?:thủ tục hành chính|tthc).{0,300}\b(?:lĩnh vực|ngành|sở|bộ)\b"
)


def is_letter(extraction: Extraction) -> bool:
    """Whether the text is an official document, as against a procedure or a loose passage."""
    header = extraction.header
    if extraction.parts:
        return True
    fields = (header.number, header.issuer, header.subject, header.addressees, header.recipients)
    return header.kind != PROCEDURE and any(fields)


class Letter:
    """`bare` is the text without accents or capitals and `low` without capitals, at the same offsets."""

    def __init__(self, extraction: Extraction, context: Context) -> None:
        self.extraction = extraction
        self.header = extraction.header
        self.directory = context.directory
        self._context = context
        self.start, self.end = extraction.start, extraction.end
        self.text = extraction.document.text
        self.bare = unaccented(self.text[: extraction.end])

    @cached_property
    def low(self) -> str:
        return lowered(self.text[: self.end])

    def excerpt(self, start: int, end: int) -> Excerpt:
        return Excerpt(" ".join(self.text[start:end].split()), start, end)

    @cached_property
    def title(self) -> Excerpt:
        start = self.body_start
        return self.header.subject or self.excerpt(start, min(start + _OPENING, self.end))

    def in_title(self, start: int, end: int) -> Excerpt:
        """Words of `title.text`. Where a clerk typed the subject anew, they can only point at the whole of it."""
        title = self.title
        as_read = self.text[title.start : title.end].replace("\n", " ") == title.text
        first, last = (title.start + start, title.start + end) if as_read else (title.start, title.end)
        return Excerpt(title.text[start:end], first, last)

    @cached_property
    def body_start(self) -> int:
        header = self.header
        fields = (header.number, header.issuer, header.subject, *header.addressees)
        return max((field.end for field in fields if field and field.end <= self.copy_list[0]), default=self.start)

    @cached_property
    def copy_list(self) -> tuple[int, int]:
        """Where Nơi nhận stands. It names everybody, so its names say nothing of the subject."""
        if recipients := self.header.recipients:
            return recipients[0].start, recipients[-1].end
        found = _COPY_LIST.search(self.bare, self.start)
        return (found.start(), found.end()) if found else (self.end, self.end)

    @cached_property
    def links(self) -> list[Link]:
        """The bodies that the first fifty pages name, which is enough to tell what a document is about."""
        end = min(self.end, self.start + _LINKED)
        return self.corrected(self.directory.mentions(self.text, self.start, end), self.start, end)

    @cached_property
    def linked(self) -> dict[Excerpt, str]:
        """The names that a person has linked, each with the id of the body or destination meant."""
        ids = {fold(name): meant for name, meant in self._context.names.items()}
        names = (self.excerpt(span.start, span.end) for span in self.extraction.spans if ids and span.label == AGENCY)
        return {name: meant for name in names if (meant := ids.get(fold(name.text)))}

    def corrected(self, links: list[Link], start: int, end: int) -> list[Link]:
        """The directory's `links` in a stretch, where a person's link outranks any that it touches."""
        given = [self._as_linked(name, meant) for name, meant in self.linked.items() if start <= name.start < end]
        kept = (link for link in links if not any(each.start < link.end and link.start < each.end for each in given))
        return sorted((*given, *kept), key=lambda link: link.start)

    def _as_linked(self, name: Excerpt, meant: str) -> Link:
        """A unit that the directory lacks stands for the office that it is a part of."""
        context = self._context
        office = context.office
        ours = office and meant in Units(office, context).active
        agency = self.directory.agency(meant) or (office if ours else None)
        if agency is None:
            return Link(name.start, name.end, name.text)
        address = Address(province=agency.province, communes=(agency.commune,) if agency.commune else ())
        return Link(name.start, name.end, name.text, (agency.body,), address)

    def links_in(self, start: int, end: int) -> list[Link]:
        """Those that start in the stretch."""
        if end > self.start + _LINKED:
            first, last = max(start - _NAME, 0), min(end + _NAME, self.end)
            links = self.corrected(self.directory.mentions(self.text, first, last), first, last)
            return [link for link in links if start <= link.start < end]
        first, last = (bisect_left(self.links, at, key=lambda link: link.start) for at in (start, end))
        return self.links[first:last]

    @cached_property
    def _letterhead(self) -> list[Link]:
        return letterhead(self.extraction, self.directory)

    @cached_property
    def issuing_body(self) -> Body | None:
        """By the issuer's name, else by the code in the number, else the body above it on the letterhead."""
        issuer, number = self.header.issuer, self.header.number
        link = self.directory.link(issuer.text) if issuer else None
        if link and link.body:
            return link.body
        if number and (body := self._body_coded(number.text)):
            return body
        return next((link.body for link in self._letterhead if link.body and link.body.parent), None)

    def _body_coded(self, number: str) -> Body | None:
        codes = set(fold(number).split())
        for row in table("remits"):
            if codes.intersection(fold(row["codes"]).split()):
                return self.directory.bodies[row["bodies"].partition("|")[0]]
        return self.directory.issuer_of(number)

    @cached_property
    def province(self) -> Province | None:
        """Today's province of the letterhead. A central body has none."""
        return next((link.address.province for link in self._letterhead if link.address.province), None)

    @property
    def is_placed(self) -> bool:
        """Whether the letterhead names a known province or commune."""
        return any(link.address.province or link.address.communes for link in self._letterhead)

    def may_be_from(self, office: Agency) -> bool:
        """Whether nothing on the letterhead puts the issuer in another place than the office's."""
        addresses = [link.address for link in self._letterhead if link.address.level == "commune"]
        other_commune = any(
            each.unknown or (each.communes and office.commune not in each.communes) for each in addresses
        )
        return self.province in (None, office.province) and not (office.commune and other_commune)

    @cached_property
    def publishes_procedures(self) -> bool:
        """Whether it lists the procedures of one sector. All such decisions share their talk of one-stop desks."""
        return _PUBLISHING.search(unaccented(self.title.text)) is not None

    @property
    def normative(self) -> bool:
        """A law binds all in its territory, whoever is on its copy list."""
        number = self.header.number
        return self.header.kind in _NORMATIVE_KINDS or bool(number and _NORMATIVE_NUMBER.search(number.text))
