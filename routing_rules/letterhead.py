"""Who a document is from, even where it is an annex that came without its decision."""

import re

from nlp.directory.directory import Directory
from nlp.directory.linking import Link
from nlp.extraction import Extraction
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented

_ATTACHED_TO = loose(  # (Kèm theo Quyết định số 12/QĐ-UBND ngày 03/3/2024 của UBND tỉnh Sơn La)
    r"(?m)^\(?(?:ban hành )?kèm theo (?P<paper>[^()]{0,200}?)\bcủa\s(?P<author>[^()]{1,200})"
)
_YEAR = re.compile(r"(?:nam\s|/)(20\d\d)(?!\d)")
_HEAD = 1500  # characters


def letterhead(extraction: Extraction, directory: Directory) -> list[Link]:
    """The known bodies among the issuer and the one above it."""
    header = extraction.header
    if attached := _attached_to(extraction):
        return directory.mentions(extraction.document.text, *attached.span("author"))[:1]
    return [link for line in (header.issuer, header.parent_body) if line and (link := directory.link(line.text))]


def year_of_issue(extraction: Extraction) -> int | None:
    if extraction.header.issued:
        return extraction.header.issued.year
    attached = _attached_to(extraction)
    years = _YEAR.findall(attached["paper"]) if attached else []
    return int(years[-1]) if years else None


def _attached_to(extraction: Extraction) -> re.Match[str] | None:
    """Only above the first step: a step may cite a form in the same words."""
    steps = extraction.procedure.steps if extraction.procedure else None
    head = extraction.document.text[: min(_HEAD, steps.start) if steps else _HEAD]
    return None if extraction.header.issuer else _ATTACHED_TO.search(unaccented(head))
