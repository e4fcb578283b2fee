"""The directory's names in a text, as spans."""

import re
from collections.abc import Iterator

from nlp.directory.directory import Directory
from nlp.directory.linking import Link
from nlp.spans import AGENCY, Span

CONFIDENCE = 0.8  # the name is certain; whether a title belongs to the span is not

_E_GOVERNMENT = re.compile(r"chính phủ (?:điện tử|số\b(?!:? ?\d))", re.IGNORECASE)  # a topic, and no body


def listed_agencies(text: str) -> Iterator[tuple[Span, bool]]:
    """Each known name that is written as one, and whether it ends with a known place. None crosses a line."""
    directory, start = Directory.bundled(), 0
    for line in text.split("\n"):
        for link in filter(_is_written_as_agency, directory.capitalised_names(text, start, start + len(line))):
            if not _E_GOVERNMENT.match(text, link.start):
                yield Span(link.start, link.end_outside_brackets, AGENCY, CONFIDENCE), link.address.is_known
        start += len(line) + 1


def _is_written_as_agency(link: Link) -> bool:
    if link.address.unknown:  # the capital after "UBND thành phố" may start any word: Chỉ thị
        return False
    # Under "other" the directory lists schools, notaries and the like, which are destinations but no agencies.
    if link.mended or all(body.level == "other" for body in link.bodies):
        return False
    # One word alone is a name only as an acronym: UBND, but not Thuế at the start of a sentence.
    return " " in link.text or link.text.isupper()
