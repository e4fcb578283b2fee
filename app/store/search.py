"""Full-text search, the same on both databases.

A Vietnamese word is mostly two syllables, and one syllable alone is found in nearly every document. So the index holds
each syllable and each pair of neighbours, without accents, and a phrase is looked up as its pairs. That needs no
positions, which PostgreSQL would keep only for the start of a long text.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, Literal

from sqlalchemy import ARRAY, ColumnElement, Connection, Integer, Select, Text, column, delete, insert, select, table

from nlp.text.spelling import fold

Field = Literal["text", "cited", "agency"]

_LONGEST_WORD = 40
_ROWS_AT_ONCE = 200
_FTS = table("search", column("rowid", Integer), column("terms", Text))
_GIN = table("search", column("entry_id", Integer), column("terms", ARRAY(Text)))


def terms_of(field: Field, passages: Iterable[str]) -> set[str]:
    """What to index for these passages."""
    terms: set[str] = set()
    for passage in passages:
        words = _words(passage)
        terms.update(words, map("_".join, pairwise(words)))
    return _in_field(field, terms)


def phrase(field: Field, text: str) -> set[str]:
    """What a document must hold to match. Empty where the text has no letter or digit."""
    words = _words(text)
    return _in_field(field, set(map("_".join, pairwise(words))) or set(words))


def phrases_of(query: str) -> list[str]:
    """Returns what is looked for apart: whatever stands in quotes, and each other word or number."""
    parts = query.translate(str.maketrans("“”", '""')).split('"')
    return [*parts[1::2], *" ".join(parts[::2]).split()]


def put(connection: Connection, entry_id: int, terms: set[str]) -> None:
    if terms == stored(connection, entry_id):
        return
    key, held = _columns(connection)
    connection.execute(delete(key.table).where(key == entry_id))
    if terms:
        value = " ".join(sorted(terms)) if _is_sqlite(connection) else sorted(terms)
        connection.execute(insert(key.table).values({key: entry_id, held: value}))


def stored(connection: Connection, entry_id: int) -> set[str]:
    key, held = _columns(connection)
    value = connection.scalar(select(held).where(key == entry_id)) or ()
    return set(value.split() if isinstance(value, str) else value)


def erase(connection: Connection, entry_id: int) -> None:
    """Also rewrites SQLite's index, which would otherwise keep the words until its next merge."""
    put(connection, entry_id, set())
    if _is_sqlite(connection):
        connection.exec_driver_sql("INSERT INTO search(search) VALUES ('optimize')")


def clear(connection: Connection) -> None:
    connection.execute(delete(_columns(connection)[0].table))


def copy_all(source: Connection, target: Connection) -> None:
    """Replaces the target's index with the source's, on either database."""
    clear(target)
    key, held = _columns(target)
    rows = source.execute(select(*_columns(source)).execution_options(yield_per=_ROWS_AT_ONCE))
    for some in rows.partitions():
        values = []
        for entry_id, value in some:
            if isinstance(value, str) != _is_sqlite(target):
                value = value.split() if isinstance(value, str) else " ".join(value)
            values.append({key.name: entry_id, held.name: value})
        target.execute(insert(key.table), values)


def matching(connection: Connection, terms: set[str]) -> Select[Any]:
    """The ids of the entries that hold all the terms."""
    key, held = _columns(connection)
    condition: ColumnElement[bool]
    if _is_sqlite(connection):
        condition = column("search").match(" ".join(f'"{term}"' for term in sorted(terms)))
    else:
        condition = held.bool_op("@>")(sorted(terms))
    return select(key).where(condition)


def _words(text: str) -> list[str]:
    # "05/QĐ" and "5/QĐ" are one number.
    return [(word.lstrip("0") or "0")[:_LONGEST_WORD] for word in fold(text).split()]


def _in_field(field: Field, terms: set[str]) -> set[str]:
    return terms if field == "text" else {f"_{field}_{term}" for term in terms}


def _is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def _columns(connection: Connection) -> tuple[Any, Any]:
    return (_FTS.c.rowid, _FTS.c.terms) if _is_sqlite(connection) else (_GIN.c.entry_id, _GIN.c.terms)
