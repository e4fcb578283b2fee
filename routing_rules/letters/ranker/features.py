"""Clues as the features of a conditional logit over the units."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from routing_rules.letters.ranker.classifier import NO_SUBJECT
from routing_rules.letters.ranker.clues import Clue
from routing_rules.letters.ranker.model import Reading, Topics
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.terms import Vector

_LINES = ("title", "tasks", "shared", "wording")  # the sources whose words are read
_VIEWS = ("subject", "mentions", "phrases", "inside", "own subject", "own mentions", "own phrases", "own aspect")
_BODIES = ("titled", "issuer", "lead", "named")
_FLOOR = 0.03  # the share down to which the logarithm tells units apart
_FLOORS = {"title subject": 0.0001, "title mentions": 0.0001, "title inside": 0.0001, "laws": 0.05}
# One clue of these is a part of the story, so they are averaged with this many silent ones.
_SILENT = {"tasks": 0.3, "shared": 0.3, "wording": 1, "laws": 1, "named": 3}
# How much of a line must be in a department's own field for half the weight. One subject takes nearly all of a line.
_OUTSIDE_SUBJECT, _OUTSIDE_MENTIONS = 0.005, 0.1
# These may say less where a task of ours tells a subject: a plan's title and opening are about the whole plan.
_BESIDE_TASKS = ("title subject", "title mentions", "title inside", "wording subject")
_ASPECT = "title aspect"  # at a committee, "mức chi" makes a line seem to be Sở Tài chính's more often than it is
_LINEAR = (*_BODIES, _ASPECT)  # these count by their share, and the rest by its logarithm

SIGNED = (*(f"{name} beside tasks" for name in _BESIDE_TASKS), _ASPECT, "secretariat", "own field", "no unit")
FEATURES = (  # one that comes from a source begins with its name
    *(f"{source} {view}" for source in _LINES for view in _VIEWS),
    "laws",
    *_BODIES,
    *SIGNED,
)
OF_TITLE = np.array([name.startswith("title ") for name in FEATURES])


def counted_as(clue: Clue) -> str:
    """Returns the name of a clue's features. The body that proposed a decision is its real author."""
    if clue.shared:
        return "shared"
    return "issuer" if clue.source == "proposer" else clue.source


def kind_of_office(remits: Remits) -> str:
    """Returns which set of weights holds. A committee and its office have a unit for every field."""
    return "department" if remits.units.own_field else "committee"


def features(clues: Iterable[Clue], remits: Remits) -> Vector:
    """Returns a row for each unit and one for "no unit", with a column for each of FEATURES."""
    found: dict[str, list[tuple[Vector, float]]] = defaultdict(list)
    for clue in clues:
        source, voice = counted_as(clue), _voice(clue, remits)
        if clue.reading:
            for view, share in _views(clue.reading, remits).items():
                found[f"{source} {view}"].append((share, voice))
        else:  # a body, a law, or an admin's phrase, which is a subject by itself
            found[f"{source} subject" if clue.own_phrase else source].append((clue.units, voice))
    shares = {}
    for name, heard in found.items():
        vectors, voices = zip(*heard, strict=True)
        shares[name] = np.dot(voices, vectors) / (sum(voices) + _SILENT.get(name.split()[0], 0))
    return _table(shares, remits)


def features_of_titles(readings: Sequence[Reading], remits: Remits) -> Vector:
    """Returns the `features` of many letters at once, of which only the subject line is known."""
    views = _views(Topics.stacked(readings), remits)
    return _table({f"title {view}": share for view, share in views.items()}, remits)


def _voice(clue: Clue, remits: Remits) -> float:
    """Returns a clue's weight among those of its source. "Báo cáo kết quả" must not drown the task beside it."""
    if clue.source == "title" or clue.reading is None:
        return 1
    return float(clue.reading.subjects[remits.model.subjects.labels != NO_SUBJECT].sum() ** 2)


def _table(shares: dict[str, Vector], remits: Remits) -> Vector:
    units = remits.units
    table = np.zeros((*shares["title subject"].shape, len(FEATURES)))
    for name, share in shares.items():
        if name in _LINEAR:
            table[..., FEATURES.index(name)] = share
        elif name in FEATURES:
            table[..., FEATURES.index(name)] = np.log1p(share / _FLOORS.get(name, _FLOOR))
    # A subject line that tells no subject must not rank the units by the crumbs that it leaves them.
    has_subject = shares["title subject"].sum(axis=-1, keepdims=True)
    table[..., OF_TITLE] *= np.sqrt(has_subject)[..., None]
    if "tasks subject" in shares:
        telling = shares["tasks subject"].sum()
        for name in _BESIDE_TASKS:
            table[..., FEATURES.index(f"{name} beside tasks")] = telling * table[..., FEATURES.index(name)]
    for place, unit in enumerate(units.active.values()):
        is_secretariat = unit is units.secretariat
        in_own_field = not is_secretariat and not units.own_field.isdisjoint(unit.subjects)
        table[..., place, FEATURES.index("secretariat")] = is_secretariat
        table[..., place, FEATURES.index("own field")] = in_own_field
    table[..., -1, FEATURES.index("no unit")] = 1
    return table


def _views(line: Topics, remits: Remits) -> dict[str, Vector]:
    """Returns the units' shares of a line, in each view.

    "Inside" is its aspect, if it has one, and else its subject. An "own" view asks which of a department's own
    subjects the line is nearest to. An aspect is the department's own as far as the line is in its field, or where
    the aspect itself is: money at Sở Tài chính.
    """

    def total(shares: Vector) -> Vector:
        return np.asarray(shares.sum(axis=-1, keepdims=True))

    def in_field(subjects: Vector, outside: float) -> Vector:
        own = subjects * remits.in_field
        return np.asarray(own / (total(own) + outside) @ remits.of_subjects)

    subject, aspect = line.subjects @ remits.of_subjects, line.aspects @ remits.of_aspects
    ours = np.maximum(np.sqrt(total(line.mentions * remits.in_field)), remits.aspects_in_field)
    return {
        "subject": subject,
        "mentions": line.mentions @ remits.of_subjects,
        "phrases": line.phrases @ remits.of_subjects,
        "aspect": aspect,
        "inside": aspect + (1 - total(aspect)) * subject,
        "own subject": in_field(line.subjects, _OUTSIDE_SUBJECT),
        "own mentions": in_field(line.mentions, _OUTSIDE_MENTIONS),
        "own phrases": (line.phrases * remits.in_field) @ remits.of_subjects,
        "own aspect": (line.aspects * ours) @ remits.of_aspects,
    }


def weights(remits: Remits) -> Vector:
    """Returns the weight of each of FEATURES at this office."""
    fitted = remits.model.weights[kind_of_office(remits)]
    return np.array([fitted[name] for name in FEATURES])
