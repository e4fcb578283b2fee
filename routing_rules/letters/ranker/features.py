"""Clues as the features of a conditional logit over the units."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from routing_rules.letters.ranker.classifier import NO_SUBJECT
from routing_rules.letters.ranker.clues import Clue
from routing_rules.letters.ranker.model import Reading, Topics
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.terms import Vector

# The views of a line that count for each source, beside its subject. `_view` says what each is.
_VIEWS = {
    "title": ("mentions", "phrases", "aspect", "inside", "own mentions", "own subject"),
    "tasks": ("aspect", "own mentions", "own subject", "own phrases"),
    "wording": ("own mentions", "own subject"),
}
# These count by their logarithm, down to this floor. The other features count by their share.
_FLOORS = {
    **{"title": 0.005, "title mentions": 0.005, "title inside": 0.005},
    **{"title own mentions": 0.05, "title own subject": 0.02},
    **{"tasks": 0.02, "tasks own mentions": 0.05, "wording": 0.03, "wording own subject": 0.03, "laws": 0.05},
}
# One clue of these is a part of the story, so they are averaged with this many silent ones.
_SILENT = {"wording": 1, "laws": 1, "named": 3}
_OUTSIDE = 0.1  # how much of a line must be in a department's own field for half the weight
# These may matter more or less where a task of ours tells its subject.
_BESIDE_TASK = ("title", "title mentions", "title inside", "wording", "wording own subject")

SIGNED = (*(f"{name} beside a task" for name in _BESIDE_TASK), "secretariat", "own field", "no unit")
FEATURES = (  # one that comes from a source begins with its name
    *("title", "tasks", "wording", "laws", "titled", "issuer", "lead", "named"),
    *(f"{source} {view}" for source, views in _VIEWS.items() for view in views),
    *SIGNED,
)


def counted_as(source: str) -> str:
    """Returns the name of a source's features. The body that proposed a decision is its real author."""
    return "issuer" if source == "proposer" else source


def kind_of_office(remits: Remits) -> str:
    """Returns which set of weights holds. A committee and its office have a unit for every field."""
    return "department" if remits.units.own_field else "committee"


def features(clues: Iterable[Clue], remits: Remits) -> Vector:
    """Returns a row for each unit and one for "no unit", with a column for each of FEATURES."""
    found: dict[str, list[tuple[Vector, float]]] = defaultdict(list)
    for clue in clues:
        source, voice = counted_as(clue.source), _voice(clue, remits)
        found[source].append((clue.units, voice))
        if clue.reading:
            for view in _VIEWS[source]:
                found[f"{source} {view}"].append((_view(view, clue.reading, remits), voice))
    shares = {}
    for name, heard in found.items():
        vectors, voices = zip(*heard, strict=True)
        shares[name] = np.dot(voices, vectors) / (sum(voices) + _SILENT.get(name.split()[0], 0))
    return _table(shares, remits)


def features_of_titles(readings: Sequence[Reading], remits: Remits) -> Vector:
    """Returns the `features` of many letters at once, of which only the subject line is known."""
    lines = Topics.stacked(readings)
    shares = {f"title {view}": _view(view, lines, remits) for view in _VIEWS["title"]}
    return _table({"title": lines.subjects @ remits.of_subjects, **shares}, remits)


def _voice(clue: Clue, remits: Remits) -> float:
    """Returns a clue's weight among those of its source. "Báo cáo kết quả" must not drown the task beside it."""
    if clue.source != "tasks" or clue.reading is None:
        return 1
    return float(clue.reading.subjects[remits.model.subjects.labels != NO_SUBJECT].sum() ** 2)


def _table(shares: dict[str, Vector], remits: Remits) -> Vector:
    units = remits.units
    table = np.zeros((*shares["title"].shape, len(FEATURES)))
    for name, share in shares.items():
        table[..., FEATURES.index(name)] = np.log1p(share / _FLOORS[name]) if name in _FLOORS else share
    if "tasks own subject" in shares:
        telling = shares["tasks own subject" if units.own_field else "tasks"][:-1].max()
        for name in _BESIDE_TASK:
            table[..., FEATURES.index(f"{name} beside a task")] = telling * table[..., FEATURES.index(name)]
    for place, unit in enumerate(units.active.values()):
        is_secretariat = unit is units.secretariat
        in_own_field = not is_secretariat and not units.own_field.isdisjoint(unit.subjects)
        table[..., place, FEATURES.index("secretariat")] = is_secretariat
        table[..., place, FEATURES.index("own field")] = in_own_field
    table[..., -1, FEATURES.index("no unit")] = 1
    return table


def _view(view: str, line: Topics, remits: Remits) -> Vector:
    """Returns the units' shares of a line.

    "Inside" is its aspect, if it has one, and else its subject. An "own" view asks which of a department's own
    subjects the line is nearest to.
    """

    def in_field(subjects: Vector) -> Vector:
        own = subjects * remits.in_field
        return np.asarray(own / (own.sum(axis=-1, keepdims=True) + _OUTSIDE))

    match view:
        case "aspect":
            return line.aspects @ remits.of_aspects
        case "inside":
            aspect = line.aspects @ remits.of_aspects
            return np.asarray(aspect + (1 - aspect.sum(axis=-1, keepdims=True)) * (line.subjects @ remits.of_subjects))
        case "mentions":
            subjects = line.mentions
        case "phrases":
            subjects = line.phrases
        case "own mentions":
            subjects = in_field(line.mentions)
        case "own subject":
            subjects = in_field(line.subjects)
        case "own phrases":
            subjects = line.phrases * remits.in_field
    return subjects @ remits.of_subjects


def weights(remits: Remits) -> Vector:
    """Returns the weight of each of FEATURES at this office."""
    fitted = remits.model.weights[kind_of_office(remits)]
    return np.array([fitted[name] for name in FEATURES])
