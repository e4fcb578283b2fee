"""All that one procedure's text says about who is competent, gathered once."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from nlp.directory.bodies import Agency, Body, Level
from nlp.directory.directory import Directory, Today
from nlp.directory.linking import Link
from nlp.extraction import Citation, Excerpt, Extraction, Procedure
from nlp.records import replace
from nlp.spans import AGENCY, DOUBTFUL_BELOW, unbroken
from nlp.text.spelling import fold
from routing_rules.letterhead import letterhead, year_of_issue
from routing_rules.procedures.roles import Mention, is_desk, with_roles

REFORM_YEAR = 2025
_YEAR = re.compile(r"/((?:19|20)\d\d)/")
_LEVELS: dict[Level, tuple[str, ...]] = {
    "central": ("bo", "trung uong"),
    "province": ("tinh", "thanh pho"),
    "district": ("huyen",),
    "commune": ("xa", "phuong"),
    "other": ("khac",),
}
_OPENING = 400  # characters that stand for the title of a text that has none
_TOPIC_REACH = 6000


@dataclass(frozen=True, slots=True)
class Named:
    """A name in the text, and who does that body's work today."""

    link: Link
    today: Today
    is_new: bool = False  # whether no body bore the name before the reform

    @property
    def bodies(self) -> list[Body]:
        return list(dict.fromkeys(agency.body for agency in self.today.agencies))


@dataclass(frozen=True, slots=True)
class Evidence:
    title: Excerpt
    sector: Excerpt | None = None
    code: Excerpt | None = None
    levels: frozenset[Level] = frozenset()
    citations: tuple[Citation, ...] = ()
    year: int | None = None  # its own, or that of the newest law that it cites
    stated: tuple[Named, ...] = ()  # in the field for the competent body
    mentions: tuple[tuple[Mention, Named], ...] = ()  # in the running text
    steps: Excerpt | None = None
    seat: Agency | None = None  # whose place a body gets when it is named without one

    @property
    def predates_reform(self) -> bool:
        """Whether the text is old. Many current ones cite only old laws, but none of the old can state a new name."""
        cites_old_laws = self.year is not None and self.year < REFORM_YEAR
        return cites_old_laws and not any(named.is_new for named in self.stated)

    @property
    def states_current_body(self) -> bool:
        """Whether the text is no old one, and names outright a competent body that still has the work."""
        living = any(not named.link.indirect and named.link.body in named.bodies for named in self.stated)
        return living and not self.predates_reform

    @property
    def topics(self) -> tuple[Excerpt, ...]:
        return (self.title, self.sector) if self.sector else (self.title,)


def gather(extraction: Extraction, directory: Directory, home: Agency | None = None) -> Evidence:
    """Reads the bodies that a text names, and follows each to today's. `home` is the office that reads."""
    procedure = extraction.procedure or Procedure()
    citations = procedure.legal_basis or extraction.citations
    title = procedure.title or extraction.header.subject or _stretch(extraction, extraction.start, _OPENING)
    evidence = Evidence(title, procedure.sector, procedure.code, _levels(procedure), citations, _year(extraction))

    fields = procedure.competent_agencies or procedure.deciding_agencies
    stated = _stated_links(fields, extraction.document.text, directory)
    mentioned = _mentioned_links(fields, extraction, directory)
    seat = _seat(stated, mentioned, extraction, directory, home)
    written_on = _day_of_names(extraction, evidence.year, stated)
    of_a_district = evidence.levels == {"district"} and (evidence.year is None or evidence.predates_reform)

    # A body's own name is no topic: "Sở Lao động - Thương binh và Xã hội" does not make the matter one of labour.
    names = [*stated, *mentioned]
    topics = tuple(without(passage, names) for passage in evidence.topics)
    running_text = without(procedure.steps or _stretch(extraction, extraction.start, _TOPIC_REACH), names)

    def follow(link: Link, *, is_stated: bool) -> Named:
        if written_on:
            link = directory.as_of(link, written_on)
        if of_a_district:
            link = _in_a_district(link, directory)
        by_subject = directory.today(link, topics, seat)
        # A living body loses a matter only when that is the subject, not when a step asks for a criminal record.
        if not by_subject.doubts or not any(body.abolished for body in link.bodies):
            return Named(link, by_subject, _is_new_name(link, directory))
        by_text = directory.today(link, (*topics, running_text), seat)
        if is_stated:  # a word in the steps may be in passing, so it only orders
            agencies = tuple(dict.fromkeys((*by_text.agencies, *by_subject.agencies)))
            return Named(link, Today(agencies, by_text.reasons, by_subject.doubts))
        return Named(link, by_text)

    return replace(
        evidence,
        stated=tuple(follow(link, is_stated=True) for link in stated),
        mentions=tuple((each, follow(each.link, is_stated=False)) for each in with_roles(mentioned, extraction)),
        steps=procedure.steps,
        seat=seat,
    )


def _stated_links(fields: tuple[Excerpt, ...], text: str, directory: Directory) -> list[Link]:
    """The names in the field for the competent body. A desk counts only where no known body stands beside it."""
    links = []
    for start, end in _runs(fields, text):
        links += [link for link in directory.listed(text, start, end) if not _is_lawmaker(link)]
    if any(link.bodies and not is_desk(link) for link in links):
        return [link for link in links if not is_desk(link) and not fold(link.text).startswith("bo phan")]
    return links


def _mentioned_links(fields: tuple[Excerpt, ...], extraction: Extraction, directory: Directory) -> list[Link]:
    """The names in the steps, or in the whole text where it has none, apart from those in `fields`."""
    procedure = extraction.procedure
    passage = procedure.steps if procedure and procedure.steps else extraction
    links = []
    for link in directory.mentions(extraction.document.text, passage.start, passage.end):
        if not any(field.start <= link.start < field.end for field in fields):
            links.append(link)
    return links if procedure else _with_unknown_names(links, extraction, directory)


def _day_of_names(extraction: Extraction, year: int | None, stated: list[Link]) -> date | None:
    """The day as of which the text's names are meant, where it shows one. `year` is that of its newest law."""
    if extraction.header.issued:
        return extraction.header.issued
    if dated := year_of_issue(extraction):
        return date(dated, 12, 31)
    states_abolished = any(body.abolished for link in stated for body in link.bodies)
    return date(year, 1, 1) if year and states_abolished else None


def _is_new_name(link: Link, directory: Directory) -> bool:
    """Whether a body that the reform made is called by its own name, which no earlier body had.

    "Cơ quan quản lý thú y cấp tỉnh" leads to a new department too, and a district's rooms had the names of a commune's.
    """
    body = link.body
    if body is None or body.since is None or body.since.year < REFORM_YEAR or body.level == "commune":
        return False
    had_a_namesake = directory.as_of(link, date(REFORM_YEAR - 1, 12, 31)).body != body
    return not had_a_namesake and fold(link.text).startswith(fold(body.name))


def year_in_number(number: str) -> int | None:
    """2021 for "01/2021/NĐ-CP"."""
    year = _YEAR.search(number)
    return int(year[1]) if year else None


def _in_a_district(link: Link, directory: Directory) -> Link:
    """In a district's procedure, "UBND thành phố" and "Phòng Kinh tế" are the district's own."""
    body, address = link.body, link.address
    town = address.level == "province" and not address.province and "tinh" not in fold(link.text).split()
    if body is None or not (town or address.level is None):
        return link
    stem = body.stem or body.name
    namesakes = tuple(other for other in directory.bodies.values() if other.level == "district" and other.stem == stem)
    return replace(link, bodies=namesakes) if namesakes else link


def _seat(
    stated: list[Link], links: list[Link], extraction: Extraction, directory: Directory, home: Agency | None
) -> Agency | None:
    """The one place that the issuer, the desk and the stated bodies share, or else this office."""
    own = {body for link in stated for body in link.bodies}
    telling = [*stated, *(link for link in links if is_desk(link) or own.intersection(link.bodies))]
    telling += letterhead(extraction, directory)
    addresses = [link.address for link in telling if link.address.province]
    provinces = {address.province for address in addresses}
    communes = {commune for address in addresses if address.level == "commune" for commune in address.communes}
    if len(provinces) != 1 or (home and home.province in provinces and not communes):
        return home
    commune = communes.pop() if len(communes) == 1 else None
    return Agency(directory.bodies["ubnd-xa" if commune else "ubnd-tinh"], provinces.pop(), commune)


def _with_unknown_names(links: list[Link], extraction: Extraction, directory: Directory) -> list[Link]:
    """The extractor knows where a name ends, so "Phòng Kinh tế đối ngoại" is not left as Phòng Kinh tế."""
    text, starts = unbroken(extraction.document.text, extraction.spans), [link.start for link in links]
    by_start = {link.start: link for link in links}
    for span in extraction.spans:
        if span.label != AGENCY or span.confidence < DOUBTFUL_BELOW or not text[span.start].isupper():
            continue
        before = bisect_right(starts, span.start) - 1
        if before >= 0 and links[before].end >= span.end:
            continue
        whole = next(iter(directory.listed(text, span.start, span.end)), None)
        if whole and not whole.bodies and not fold(whole.text).startswith("bo phan"):
            for start in starts[bisect_left(starts, span.start) : bisect_left(starts, span.end)]:
                del by_start[start]
            by_start[whole.start] = whole
    return sorted(by_start.values(), key=lambda link: link.start)


def _stretch(extraction: Extraction, start: int, length: int) -> Excerpt:
    end = min(start + length, extraction.end)
    return Excerpt(extraction.document.text[start:end], start, end)


def without(passage: Excerpt, parts: Iterable[Link | Citation]) -> Excerpt:
    """The passage with these parts blanked out, so that its offsets still hold."""
    text = passage.text
    for part in parts:
        start, end = part.start - passage.start, part.end - passage.start
        if start >= 0 and end <= len(text):
            text = text[:start] + "_" * (end - start) + text[end:]
    return replace(passage, text=text)


def _runs(fields: tuple[Excerpt, ...], text: str) -> list[tuple[int, int]]:
    """Neighbouring items as one stretch, since only the directory can tell a comma in a name from one in a list."""
    runs: list[tuple[int, int]] = []
    for field in sorted(fields, key=lambda field: field.start):
        if runs and fold(text[runs[-1][1] : field.start]) in ("", "va", "hoac"):
            runs[-1] = (runs[-1][0], field.end)
        else:
            runs.append((field.start, field.end))
    return runs


def _is_lawmaker(link: Link) -> bool:
    """As in "cơ quan thuộc Chính phủ"."""
    return link.indirect and any(body.id in ("chinh-phu", "quoc-hoi") for body in link.bodies)


def _levels(procedure: Procedure) -> frozenset[Level]:
    written = f" {fold(procedure.level.text)} " if procedure.level else ""
    return frozenset(level for level, words in _LEVELS.items() if any(f" {word} " in written for word in words))


def _year(extraction: Extraction) -> int | None:
    if issued := year_of_issue(extraction):
        return issued
    citations = (*extraction.citations, *(extraction.procedure.legal_basis if extraction.procedure else ()))
    years = []
    for citation in citations:
        if citation.issued:
            years.append(citation.issued.year)
        if year := year_in_number(citation.number or ""):
            years.append(year)
    return max(years, default=None)
