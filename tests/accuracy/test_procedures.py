"""Whole procedures through `vanthu route --json`, with no office set."""

from tests.accuracy.marking import HERE, Marks, cited_numbers, items, route, table

FLOORS = {"title": 100, "code": 100, "citations": 100, "lead": 91, "sure": 58, "right when sure": 100}


def test_procedures_are_read_and_routed_no_worse_than_before():
    rows = table("procedure-answers")
    assert {row["file"] for row in rows} == {path.stem for path in (HERE / "procedures").iterdir()}
    results = route("procedures", [row["file"] for row in rows])

    marks = Marks()
    for row in rows:
        case, result = row["file"], results[row["file"]]
        procedure, decision = result["procedure"] or {}, result["decision"]
        for field in ("title", "code"):
            marks.mark(field, case, procedure.get(field) or "", row[field])
        marks.mark("citations", case, cited_numbers(result), items(row["citations"]))
        right = marks.mark("lead", case, decision["lead"] and decision["lead"]["id"], row["lead"].split("|"))
        if marks.mark("sure", case, decision["status"], "routed"):
            marks.mark("right when sure", case, right, True)
    marks.hold(FLOORS)
