"""A record of what was acknowledged, and a comparison of it with what a workspace holds afterwards."""

import json
import os
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import func, select

from app.office.dispatch import orders
from app.office.dispatch.packets import NOTICE, SLIP, announcement, change_notice
from app.office.entries import editing, inbox, review
from app.office.entries.dossier import Dossier, load_dossier
from app.office.upkeep import backup
from app.office.workspace import Workspace
from app.store.copies.archive import checksums_in
from app.store.location import Location, make_shared
from app.store.originals import checksum_of
from app.store.rows.entry import Entry
from app.store.tables import assignments, predictions
from benchmarks.postgres import Server
from nlp.spans import Span
from tests.app.office.desks import draw_slip, letter


class Journal:
    """One process's acknowledgements. Each is written only after the use case has returned."""

    def __init__(self, folder: Path, name: str) -> None:
        self._path = folder / f"{name}.journal"

    def write(self, action: str, entry_id: int = 0, value: object = None) -> None:
        with self._path.open("ab", buffering=0) as file:
            file.write(json.dumps([action, entry_id, value]).encode() + b"\n")


def acknowledged(folder: Path) -> list[tuple[str, int, object]]:
    lines = (line for path in sorted(folder.glob("*.journal")) for line in path.read_bytes().split(b"\n")[:-1])
    return [tuple(json.loads(line)) for line in lines]


def new_workspace(home: Path, server: Server | None) -> Workspace:
    if server:
        os.environ["PGPASSFILE"] = str(server.password_file)
        make_shared(shared := home.with_name(f"{home.name}-shared"))
        Location(home, shared, server.new_database()).remember()
    return Workspace.open(home)


def write_letter(folder: Path, number: int) -> Path:
    folder.joinpath("tray").mkdir(parents=True, exist_ok=True)
    path = folder / "tray" / f"{number}.txt"
    path.write_text(letter(number), encoding="utf-8")
    return path


def correct(workspace: Workspace, entry: Entry, chance: random.Random, journal: Journal) -> None:
    shown = review.load(workspace, entry.id)
    if chance.random() < 0.5:
        subject = f"V/v phòng, chống dịch bệnh đợt {chance.getrandbits(40)}"
        editing.correct_header(workspace, shown, {"subject": subject})
        journal.write("header", entry.id, subject)
    else:
        start = chance.randrange(len(shown.analysis.document.text) - 5)
        editing.replace_spans(workspace, shown, add=[Span(start, start + 5, "ĐT")])
        journal.write("span", entry.id, start)


def confirm(workspace: Workspace, entry: Entry, journal: Journal) -> None:
    orders.confirm(workspace, entry, draw_slip)
    journal.write("confirmed", entry.id)


def everything(workspace: Workspace) -> list[Entry]:
    return inbox.page(workspace, inbox.Query(descending=False), limit=30_000).entries


def contents(workspace: Workspace) -> list[Dossier]:
    ids = [entry.id for entry in everything(workspace)]
    with workspace.database.reading() as connection:
        return [load_dossier(connection, entry_id) for entry_id in ids]


def half_written(workspace: Workspace) -> Iterator[str]:
    """Hidden files count too."""
    whole = set(checksums_in(workspace.database))
    with workspace.database.reading() as connection:
        for row in connection.execute(select(assignments).where(assignments.c.changes.is_not(None))):
            for told in range(1, len(row.changes or ()) + 1):  # a kill may come before the latest change is told
                whole.add(checksum_of(announcement(Path(row.packet), row.changes[:told]).encode("utf-8-sig")))
    for path in (workspace.folder / "outbox").rglob("*"):
        if path.is_file() and path.name != NOTICE and checksum_of(path.read_bytes()) not in whole:
            yield f"half-written: {path}"


def faults(workspace: Workspace, folder: Path) -> list[str]:
    """Once all work has been resumed and finished."""
    entries = everything(workspace)
    return [
        *backup.check(workspace).problems,
        *half_written(workspace),
        *_numbering(workspace, entries),
        *_deliveries(workspace, entries),
        *lost(workspace, folder),
    ]


def _numbering(workspace: Workspace, entries: list[Entry]) -> Iterator[str]:
    numbered = [entry for entry in entries if entry.status != "duplicate"]
    for year in {entry.year for entry in numbered}:
        numbers = sorted(entry.number or 0 for entry in numbered if entry.year == year)
        if numbers != list(range(1, len(numbers) + 1)):
            yield f"the numbers of {year} have a gap or a double"
    yield from (
        f"{symbol} is registered twice" for symbol, n in Counter(each.symbol for each in numbered).items() if n > 1
    )
    unfinished = (entry for entry in numbered if entry.status not in ("review", "routed", "dispatched"))
    yield from (f"entry {entry.id} is still {entry.status}: {entry.cause}" for entry in unfinished)
    with workspace.database.reading() as connection:
        twice = (
            select(predictions.c.reading_id)
            .group_by(predictions.c.reading_id, predictions.c.model)
            .having(func.count() > 1)
        )
        yield from (f"reading {each} was tagged twice" for each in connection.scalars(twice))


def _deliveries(workspace: Workspace, entries: list[Entry]) -> Iterator[str]:
    wanted, notices = set(), set()
    for entry in entries:
        given = orders.assignments_of(workspace, entry)
        if [each.role for each in given].count("lead") != (entry.status == "dispatched"):
            yield f"entry {entry.id} is {entry.status} with {len(given)} assignments"
        wanted |= {each.folder / name for each in given for name in (entry.file_name, SLIP) if name}
        notices |= {change_notice(each.folder) for each in given}
    there = {path for path in (workspace.folder / "outbox").rglob("*") if path.is_file()}
    yield from (f"not delivered: {path}" for path in wanted - there)
    yield from (f"should not be there: {path}" for path in there - wanted - notices)


def lost(workspace: Workspace, folder: Path) -> Iterator[str]:
    """Names each acknowledged action of which the workspace has no trace."""
    entries, journal = everything(workspace), acknowledged(folder)
    held: Counter[tuple[str, int, object]] = Counter()
    with workspace.database.reading() as connection:
        for entry in entries:
            held.update([("added", entry.id, None), ("numbered", entry.id, entry.number)])
            for change in load_dossier(connection, entry.id).changes:
                held.update(("span", entry.id, span.start) for span in change.added)
                held.update(("header", entry.id, text) for text in change.header.values())
        for row in connection.execute(select(assignments).where(assignments.c.role == "lead")):
            held["confirmed", row.entry_id, None] += 1
            held["recalled", row.entry_id, None] += row.state == "recalled"
    promised = Counter(line for line in journal if line[1])
    yield from (f"lost: {line}" for line in promised - held)
