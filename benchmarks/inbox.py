"""How long the inbox takes to open, filter, sort and search among many stored documents.

    python -m benchmarks.inbox [--documents 100000] [--postgresql] [--keep FOLDER]

Rows and search terms are written directly. Each document is a common letterhead and 300 syllables drawn by Zipf's law
from 4,000 two-syllable words. Each time is for one page of 200 entries with the total: the median of five runs.
"""

import argparse
import itertools
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import insert

from app.office.entries import inbox
from app.office.entries.inbox import Query
from app.office.workspace import Workspace
from app.store import search
from app.store.rows.entry import AT_THE_DESK
from app.store.tables import entries
from benchmarks import audit, postgres

BUDGET = 0.2
LETTERHEAD = "Cộng hòa xã hội chủ nghĩa Việt Nam. Kính gửi Ủy ban nhân dân các xã, phường"
QUERIES = {
    "everything": Query(),
    "everything, oldest first": Query(descending=False),
    "by status": Query(statuses=("done",)),
    "by destination": Query(destination="unit-3"),
    "urgent": Query(urgency="khẩn"),
    "overdue": Query(overdue=True, sort="due", descending=False),
    **{f"sorted by {key}": Query(sort=key) for key in ("number", "issued", "status", "destination", "urgency", "due")},
    "search: a rare number": Query(text="777/SYT-NVY"),
    "search: an incoming number": Query(text="777"),
    "search: a phrase in every document": Query(text="uy ban nhan dan"),
    "the same, sorted by due date": Query(text="uy ban nhan dan", sort="due"),
    "search: common words, apart": Query(text="phường nghĩa cộng"),
    "search: by cited document": Query(cited="5/2025/NĐ-CP"),
    "search: by agency, filtered": Query(agency="Sở Y tế", destination="unit-3", statuses=("done",)),
}


def fill(workspace: Workspace, count: int, *, searchable: bool = True) -> None:
    chance, today = random.Random(1), date.today()
    onsets = ("b", "c", "d", "g", "h", "kh", "l", "m", "n", "ng", "nh", "ph", "s", "t", "th", "tr", "v", "x")
    rhymes = [
        vowel + end
        for vowel in ("a", "e", "i", "o", "u", "ie", "uo", "oa")
        for end in ("", "c", "m", "n", "ng", "p", "t")
    ]
    syllables = [onset + rhyme for onset in onsets for rhyme in rhymes]
    words = [" ".join(chance.sample(syllables, 2)) for _ in range(4000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    for first in range(1, count + 1, 2000):
        with workspace.database.writing() as connection:
            rows = []
            for number in range(first, min(first + 2000, count + 1)):
                arrived, unit = today - timedelta((count - number) // 150), chance.randrange(12)
                status = chance.choice(("review", "routed", "dispatched")) if count - number < 900 else "done"
                text = chance.choices(words, cum_weights=weights, k=150)
                symbol = f"{number % 3000}/SYT-NVY"
                rows.append(
                    {"id": number, "status": status, "added_by": "clerk", "arrived": arrived, "year": arrived.year}
                    | {"number": number, "kind": "công văn", "symbol": symbol, "symbol_key": symbol, "issued": arrived}
                    | {
                        "issuer": "SỞ Y TẾ TỈNH LÀO CAI",
                        "issuer_key": "so y te tinh lao cai",
                        "file_name": "van-ban.pdf",
                    }
                    | {"subject": " ".join(text[:16]), "urgency": int(chance.random() < 0.05), "confidence": 0.9}
                    | {"lead_id": f"unit-{unit}", "suggested_id": "unit-1", "lead_name": f"Phòng chuyên môn số {unit}"}
                    | {"due": arrived + timedelta(chance.randrange(20)) if chance.random() < 0.4 else None}
                )
                if not searchable:
                    continue
                terms = search.terms_of("text", (LETTERHEAD, symbol, " ".join(text)))
                terms |= search.terms_of("cited", [f"Nghị định {chance.randrange(200)}/2025/NĐ-CP" for _ in range(3)])
                search.put(connection, number, terms | search.terms_of("agency", ("Sở Y tế", "Ủy ban nhân dân xã")))
            connection.execute(insert(entries), rows)
    if not workspace.database.is_sqlite:
        with workspace.database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")  # as the server does by itself within a minute


def open_inbox(home: Path) -> None:
    with Workspace.open(home) as workspace:
        inbox.page(workspace, Query(statuses=AT_THE_DESK))
        inbox.counts(workspace)
        inbox.leads(workspace)


def timed(action: Callable[[], object], clock: Callable[[], float]) -> float:
    times = []
    for _ in range(5):
        start = clock()
        action()
        times.append(clock() - start)
    return statistics.median(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=100_000)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--keep", type=Path, help="fill this SQLite workspace once, and use it again next time")
    parser.add_argument(
        "--cpu", action="store_true", help="count this process's CPU time, for SQLite on a busy machine"
    )
    options = parser.parse_args()
    with ExitStack() as stack:
        home = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()), "home")
        server = stack.enter_context(postgres.running()) if options.postgresql else None
        workspace = stack.enter_context(audit.new_workspace(home, server))
        if not inbox.counts(workspace):
            fill(workspace, options.documents)
        actions: dict[str, Callable[[], object]] = {
            "open the workspace and the inbox": partial(open_inbox, home),
            **{name: partial(inbox.page, workspace, query) for name, query in QUERIES.items()},
        }
        print(f"{sum(inbox.counts(workspace).values())} documents")
        times = {
            name: timed(action, time.process_time if options.cpu else time.perf_counter)
            for name, action in actions.items()
        }
    for name, seconds in times.items():
        print(f"{name:<40}{seconds * 1000:6.0f} ms")
    return int(max(times.values()) > BUDGET)


if __name__ == "__main__":
    sys.exit(main())
