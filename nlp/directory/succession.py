"""Who took over a body's work, which may depend on the topic."""

import re
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from nlp.directory.bodies import Body
from nlp.directory.tables import items, rows
from nlp.directory.words import phrase_spelling
from nlp.extraction import Excerpt
from nlp.text.spelling import fold, unaccented

_ENCLOSED = re.compile(  # [kèm theo phiếu ]lý lịch tư pháp
    r"\b(?:kem|(?<!thu )gom|xuat trinh|nop ban (?:sao|chup))\b(?!.* (?:de|xin) )[^.;]*$"
)
_ENCLOSURES = 80  # characters


class Transfer(Struct, frozen=True):
    successor: Body
    topics: tuple[str, ...]

    def topic_in(self, passage: Excerpt) -> Excerpt | None:
        """The longest of the topics that the passage speaks of. A paper that comes with the file is no topic."""
        plain = unaccented(passage.text)
        for topic in sorted(self.topics, key=len, reverse=True):
            for found in re.finditer(r"\b" + r"\W{1,3}".join(fold(topic).split()) + r"\b", plain):
                if _ENCLOSED.search(plain, max(found.start() - _ENCLOSURES, 0), found.start()):
                    continue
                written = passage.text[found.start() : found.end()]
                if passage.text.isascii() or phrase_spelling(written) == phrase_spelling(topic):  # "cảng", not "càng"
                    return Excerpt(written, passage.start + found.start(), passage.start + found.end())
        return None


def read_transfers(table: str, bodies: Mapping[str, Body]) -> dict[str, list[Transfer]]:
    """By the id of the body that had the work, with its usual successor first."""
    transfers = defaultdict(list)
    for row in rows(table):
        transfers[row["body"]].append(Transfer(bodies[row["successor"]], items(row["topics"])))
    return dict(transfers)


def on_topic(transfers: list[Transfer], passages: tuple[Excerpt, ...]) -> dict[Body, Excerpt]:
    """The successors whose topics the first telling passage speaks of, each with the words that say so."""
    for passage in passages:
        found = {each.successor: topic for each in transfers if (topic := each.topic_in(passage))}
        if found:
            return found
    return {}
