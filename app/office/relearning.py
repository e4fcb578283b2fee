"""Has the undecided entries that a decision may bear on looked at again."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection, select

from app.store import queue
from app.store.rows.entry import UNDECIDED
from app.store.tables import entries, suggestions
from nlp.text.spelling import fold

_COMPARED = 1000  # the newest entries
_LOOKED_AT = 50  # the most for one decision
_ALIKE = 0.1  # the share of the shorter subject's word pairs that the two have in common

Topic = Mapping[str, Any]  # the fields of a `Precedent`


def look_again(connection: Connection, topic: Topic, kind: queue.Kind = "relearn") -> None:
    """Queues those with a like subject or the same sender, the most alike first."""
    undecided = select(entries.c.id, suggestions.c.topic).join(suggestions).where(entries.c.status.in_(UNDECIDED))
    rows = connection.execute(undecided.order_by(entries.c.id.desc()).limit(_COMPARED))
    likeness = {row.id: _likeness(topic, row.topic) for row in rows}
    alike = sorted((each for each in likeness if likeness[each] >= _ALIKE), key=lambda each: -likeness[each])
    if alike:
        queue.put_for_undecided(connection, kind, alike[:_LOOKED_AT])


def _likeness(one: Topic, other: Topic) -> float:
    ours, theirs = (_word_pairs(each.get("subject") or each.get("title") or "") for each in (one, other))
    same_sender = bool(one.get("issuer")) and one["issuer"] == other.get("issuer")
    return len(ours & theirs) / max(1, min(len(ours), len(theirs))) + _ALIKE * same_sender


@lru_cache(maxsize=2 * _COMPARED)
def _word_pairs(subject: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(fold(subject).removeprefix("v v ").removeprefix("ve viec ").split()))
