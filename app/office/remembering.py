"""Works out which names an entry's corrections teach, and has the waiting entries that hold them looked at again."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from sqlalchemy import Connection, select

from app.store import queue, search, settings
from app.store.packing import from_json, unpack
from app.store.rows import remembered
from app.store.rows.entry import UNDECIDED
from app.store.rows.remembered import Taught
from app.store.tables import corrections, entries, readings
from nlp.directory.words import Words, spelling
from nlp.document import Document
from nlp.spans import QUANTITY, TIME, Span
from nlp.tagging.remembered import MOST_WORDS, Name, is_proper, neighbours
from nlp.text.syllables import is_syllable

OLD_CORRECTIONS = "old_corrections"  # a setting, true until those of format 0001 have been gone through

_EVERYDAY = 500  # times that two syllables stand side by side in the counted text
_SOUGHT_AT_ONCE = 20  # names; with more, every waiting entry is looked at


def remember(connection: Connection, entry_id: int, text: str) -> None:
    """Brings the names into line with the entry's stored corrections, which point into `text`."""
    done = select(corrections.c.id, corrections.c.change).filter_by(entry_id=entry_id, undone=False)
    steps = []
    for step_id, change in connection.execute(done.order_by(corrections.c.id)):
        removed, added = (from_json(change.get(side, ()), tuple[Span, ...]) for side in ("removed", "added"))
        steps.append((step_id, removed, added))
    taught = (
        Taught(step_id, name)
        for step_id, span, stands in _outcome(steps)
        if (name := _name_of(text, span, stands, entry_id))
    )
    look_again_for(connection, remembered.put(connection, entry_id, taught), but=entry_id)


def remember_old_corrections(connection: Connection) -> None:
    """Goes once through the corrections that were made before names were remembered."""
    if not settings.get(connection, OLD_CORRECTIONS):
        return
    corrected = select(corrections.c.entry_id, corrections.c.reading_id).join(entries).distinct()
    corrected = corrected.where(corrections.c.reading_id.is_not(None), entries.c.status != "secret")
    for entry_id, reading_id in connection.execute(corrected).all():
        stored = connection.execute(select(readings.c.document).where(readings.c.id == reading_id)).scalar_one()
        remember(connection, entry_id, unpack(stored, Document).text)
    settings.put(connection, OLD_CORRECTIONS, False)


def forget_names_of(connection: Connection, entry_id: int) -> None:
    """Takes back all that an entry's corrections taught."""
    look_again_for(connection, remembered.put(connection, entry_id, ()), but=entry_id)


def look_again_for(connection: Connection, names: Collection[str], but: int = 0) -> None:
    """Queues the undecided entries that hold any of these words."""
    if len(names) > _SOUGHT_AT_ONCE:
        queue.put_for_undecided(connection, "reconsider")
        return
    waiting = select(entries.c.id).where(entries.c.status.in_(UNDECIDED), entries.c.id != but)
    for terms in filter(None, (search.phrase("text", name) for name in names)):
        if holding := connection.scalars(waiting.where(entries.c.id.in_(search.matching(connection, terms)))).all():
            queue.put_for_undecided(connection, "reconsider", holding)


def _outcome(steps: list[tuple[int, tuple[Span, ...], tuple[Span, ...]]]) -> Iterator[tuple[int, Span, bool]]:
    """Yields each span that a person left standing, and each of the program's that they threw out, with its step.

    What they made on the way, as when an end is moved word by word, teaches nothing.
    """
    standing: dict[Span, int] = {}
    thrown_out: dict[Span, int] = {}
    for step_id, removed, added in steps:
        for span in removed:
            if standing.pop(span, None) is None:
                thrown_out[span] = step_id
        standing |= dict.fromkeys(added, step_id)
    for span, step_id in standing.items():
        yield step_id, span, True
    for span, step_id in thrown_out.items():
        # "Sở Y tế" is no less a name for having grown into "Sở Y tế Lào Cai".
        if not any(_takes_over(other, span) for other in standing):
            yield step_id, span, False


def _takes_over(new: Span, old: Span) -> bool:
    """Whether the new span relabels the old one or goes beyond it, rather than cutting it down."""
    is_a_piece = old.start <= new.start and new.end <= old.end and new.end - new.start < old.end - old.start
    return new.overlaps(old) and not is_a_piece


def _name_of(text: str, span: Span, stands: bool, entry_id: int) -> Name | None:
    """None for a date or an amount, which the next document may well mean in earnest, and for a whole passage."""
    written = text[span.start : span.end].replace("\n", " ")
    words = Words(written)
    is_a_figure = span.label in (TIME, QUANTITY) and any(map(str.isdigit, written))
    if is_a_figure or not 0 < len(words) <= MOST_WORDS:
        return None
    label = span.label if stands else None
    if _is_everyday(words, span.label) or (span.label in (TIME, QUANTITY) and not stands):
        return Name(written, label, entry_id, *neighbours(text, span.start, span.end))
    return Name(written, label, entry_id)


def _is_everyday(words: Words, label: str) -> bool:
    """Whether only the sentence can tell what they are: "Bộ" and "tổ chức", but not "hộ nghèo" or "Kho bạc"."""
    from nlp.reading.scan.word_pairs import word_pairs  # it imports the readers, which is slow

    if len(words) == 1:
        return is_syllable(words.written(0)) or words.keys[0].isdigit()
    if is_proper(words.text, label):
        return False
    syllables = [spelling(words.written(at)) for at in range(len(words))]
    pairs = (" ".join(pair) for at, pair in enumerate(pairwise(syllables), 1) if not words.gap(at))
    return all(word_pairs().counts.get(pair, 0) >= _EVERYDAY for pair in pairs)
