"""Whole letters through `vanthu route --json`. README.md has the tables' columns and the known misses."""

from collections import defaultdict

from tests.accuracy.marking import HERE, Marks, cited_numbers, items, route, table

FLOORS = {
    "kind": 100,
    "number": 100,
    "issued": 100,
    "issuer": 100,
    "subject": 100,
    "citations": 100,
    "lead": 97,
    "duty": 100,
    "due": 100,
    "meetings": 100,
    "sure": 88,
    "right when sure": 100,
}


def test_letters_are_read_and_routed_no_worse_than_before():
    routes_by_office = defaultdict(list)
    for row in table("letter-routes"):
        routes_by_office[row["office"]].append(row)

    marks, results = Marks(), {}
    for office, rows in routes_by_office.items():
        results |= route("letters", [row["file"] for row in rows], office)
        for row in rows:
            mark_decision(marks, results[row["file"]]["decision"], row)
    headers = table("letter-headers")
    for row in headers:
        mark_reading(marks, results[row["file"]], row)

    assert {row["file"] for row in headers} == {path.stem for path in (HERE / "letters").iterdir()}
    marks.hold(FLOORS)


def mark_reading(marks, result, row):
    for field in ("kind", "number", "issued", "issuer", "subject"):
        marks.mark(field, row["file"], plain(result["header"][field]), plain(row[field]))
    marks.mark("citations", row["file"], cited_numbers(result), items(row["citations"]))


def mark_decision(marks, decision, row):
    """`routed` is a promise about the lead, the duty and the dates together."""
    case, sure = f"{row['file']} at {row['office']}", decision["status"] == "routed"
    rights = [
        marks.mark("duty", case, decision["duty"] or "", row["duty"]),
        marks.mark("due", case, days(decision, "due"), items(row["due"])),
        marks.mark("meetings", case, days(decision, "meeting"), items(row["meetings"])),
    ]
    if row["lead"]:
        name = decision["lead"]["name"] if decision["lead"] else None
        rights.append(marks.mark("lead", case, name, row["lead"].split("|")))
        marks.mark("sure", case, decision["status"], "routed")
    else:  # the letter is not for this office
        rights.append(not sure)
    if sure:
        marks.mark("right when sure", case, all(rights), True)


def days(decision, kind):
    return {deadline["day"] for deadline in decision["deadlines"] if deadline["kind"] == kind}


def plain(field):
    """Without the line breaks, and the words that only introduce a subject."""
    return " ".join((field or "").lower().split()).removeprefix("v/v ").removeprefix("về việc ")
