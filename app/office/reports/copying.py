"""An entry's header, to be pasted into the office's official system or a spreadsheet."""

from collections.abc import Iterable

from app.office.reports.spreadsheets import inert
from app.store.rows.entry import Entry
from nlp.messages import say


def header_for_copying(entry: Entry) -> dict[str, str]:
    """The fields that an official system's form asks for, in its usual order."""
    return {
        say("Số, ký hiệu"): entry.symbol or "",
        say("Ngày văn bản"): f"{entry.issued:%d/%m/%Y}" if entry.issued else "",
        say("Cơ quan ban hành"): entry.issuer or "",
        say("Loại văn bản"): (entry.kind or "").capitalize(),
        say("Trích yếu"): entry.subject or "",
        say("Độ khẩn"): (entry.urgency or "").capitalize(),
        say("Hạn xử lý"): f"{entry.due:%d/%m/%Y}" if entry.due else "",
    }


def rows_for_pasting(chosen: Iterable[Entry]) -> str:
    """One line for each entry, which a spreadsheet takes as a row."""
    rows = [header_for_copying(entry).values() for entry in chosen]
    return "\n".join("\t".join(map(_cell, row)) for row in rows)


def _cell(value: str) -> str:
    """A spreadsheet drops the quotes around a pasted cell, and would then run what they hid."""
    return f"'{value}" if value.startswith('"') else inert(value)
