"""Clues as the features of a conditional logit over the units."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from routing_rules.letters.ranker.clues import Clue
from routing_rules.letters.ranker.model import Reading
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.terms import Vector

# A classifier's probabilities count by their logarithm, down to this floor. The other features count by their share.
_FLOORS = {"title": 0.005, "tasks": 0.02, "wording": 0.03, "laws": 0.05}
_LOGARITHMIC = ("mentions", "inside")  # views with the floor of their source
# One clue of these is a part of the story, so they are averaged with this many silent ones.
_SILENT = {"wording": 1, "laws": 1, "named": 3}
_OUTSIDE = 0.1  # how much of a line must be in a department's own field for half the weight
_VIEWS = ("mentions", "phrases", "in field", "aspect", "inside")
_BESIDE_TASK = ("title", "title mentions", "wording")  # these matter less where a task of ours tells its subject

SIGNED = (*(f"{name} beside a task" for name in _BESIDE_TASK), "secretariat", "own field", "no unit")
FEATURES = (  # one that comes from a source begins with its name
    *_FLOORS,
    *(f"{source} {view}" for source in ("title", "tasks") for view in _VIEWS),
    *("titled", "issuer", "lead", "named"),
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
    units = remits.units
    table = np.zeros((len(remits.ids) + 1, len(FEATURES)))
    by_name: dict[str, list[Vector]] = defaultdict(list)
    for clue in clues:
        by_name[counted_as(clue.source)].append(clue.units)
        if clue.reading and clue.source in ("title", "tasks"):
            for view, shares in zip(_VIEWS, _views(clue.reading, remits), strict=True):
                by_name[f"{clue.source} {view}"].append(shares)
    for name, found in by_name.items():
        share = np.sum(found, axis=0) / (len(found) + _SILENT.get(name, 0))
        source, _, view = name.partition(" ")
        floor = _FLOORS.get(source) if not view or view in _LOGARITHMIC else None
        table[:, FEATURES.index(name)] = np.log1p(share / floor) if floor else share
    telling = np.mean(by_name["tasks"], axis=0)[:-1].max() if by_name["tasks"] else 0
    for name in _BESIDE_TASK:
        table[:, FEATURES.index(f"{name} beside a task")] = telling * table[:, FEATURES.index(name)]
    for place, unit in enumerate(units.active.values()):
        is_secretariat = unit is units.secretariat
        table[place, FEATURES.index("secretariat")] = is_secretariat
        table[place, FEATURES.index("own field")] = not is_secretariat and not units.own_field.isdisjoint(unit.subjects)
    table[-1, FEATURES.index("no unit")] = 1
    return table


def _views(reading: Reading, remits: Remits) -> tuple[Vector, ...]:
    """Returns the units' shares of a line by each of _VIEWS.

    "In field" asks which of a department's own subjects the line is nearest to. "Inside" is its aspect, if it has
    one, and else its subject.
    """
    in_field = reading.mentions * remits.in_field
    in_field /= in_field.sum() + _OUTSIDE
    by_subject = (reading.mentions, reading.phrases, in_field)
    aspect = reading.aspects @ remits.of_aspects
    inside = aspect + (1 - aspect.sum()) * reading.subjects @ remits.of_subjects
    return *(each @ remits.of_subjects for each in by_subject), aspect, inside


def weights(remits: Remits) -> Vector:
    """Returns the weight of each of FEATURES at this office."""
    fitted = remits.model.weights[kind_of_office(remits)]
    return np.array([fitted[name] for name in FEATURES])
