"""The procedures that the suggester remembers, and what those most like a new one say of each body."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nlp.directory.bodies import Level
from nlp.extraction import Citation
from nlp.text.spelling import fold
from routing_rules.procedures.evidence import Evidence, year_in_number
from routing_rules.procedures.roles import MAY_LEAD
from routing_rules.procedures.suggester.memory import Floats, Index, number_term, step_terms, title_terms

VIEWS = ("title", "sector", "laws", "bodies", "steps", "newest laws", "stated")
# How much each view counts in a measure of likeness.
_MIXES: dict[str, dict[str, float]] = {
    "title": {"title": 1},
    "laws": {"laws": 1},
    "steps": {"bodies": 0.2, "steps": 0.8},
    "topic": {"title": 0.65, "sector": 0.35},
    "setting": {"sector": 0.3, "laws": 0.2, "bodies": 0.5},
    "all": {"title": 0.35, "sector": 0.15, "laws": 0.1, "bodies": 0.2, "steps": 0.2},
}
_KERNEL_MIX = {"title": 0.33, "sector": 0.18, "laws": 0.09, "bodies": 0.29, "steps": 0.11}
_LAW_NAME = re.compile(r"(?:bo luat |luat )?([a-z ]+?)(?: (?:so|nam|ngay))?(?: \d|$)")  # Luật Đất đai số 31/...
_NEIGHBOURS = 30
_TODAYS_LEVELS: tuple[set[Level], ...] = ({"central"}, {"province"}, {"district", "commune"}, {"other"})

Views = dict[str, Floats]  # for each view, the likeness of every example


@dataclass(frozen=True)
class Examples:
    indexes: dict[str, Index]
    bodies: list[str]
    kinds: list[str]  # of those bodies, such as a province's departments or a ministry's agencies
    answers: NDArray[np.bool_]  # examples by bodies
    mentioned: NDArray[np.bool_]  # likewise: which bodies their steps name
    weights: NDArray[np.float32]  # likewise: of a kernel ridge regression on `kernel`
    levels: NDArray[np.bool_]  # for each example, its `level_marks`
    moved: NDArray[np.bool_]  # for each example, whether it has left the bodies that it states
    hidden: tuple[int, ...] = ()  # in training, a procedure must not see itself or its near copies

    @cached_property
    def columns(self) -> dict[str, int]:
        return {body: column for column, body in enumerate(self.bodies)}

    @cached_property
    def mentioned_totals(self) -> tuple[Floats, Floats]:
        """How often each body is named, and how often it is then the competent one."""
        named = np.delete(self.mentioned, self.hidden, axis=0)
        return named.sum(axis=0), (named & np.delete(self.answers, self.hidden, axis=0)).sum(axis=0)

    @cached_property
    def totals(self) -> Floats:
        return np.asarray(self.answers.sum(axis=0), np.float64)

    @cached_property
    def of_kind(self) -> dict[str, NDArray[np.bool_]]:
        """For each kind of body, the examples for which one of that kind is competent."""
        kinds = np.array(self.kinds)
        return {kind: np.asarray(self.answers[:, kinds == kind].any(axis=1)) for kind in set(self.kinds)}


@dataclass(frozen=True)
class Testimony:
    """Figures by name."""

    by_body: dict[str, Floats]  # one value for each of `Examples.bodies`
    by_kind: dict[str, dict[str, float]]
    overall: dict[str, float]


def law_name(citation: Citation) -> str:
    name = _LAW_NAME.match(fold(citation.title or "")) if citation.kind in ("luật", "bộ luật") else None
    return name[1] if name and name[1] != "so" else ""


def mentioned_bodies(evidence: Evidence) -> set[str]:
    return {body.id for mention, named in evidence.mentions if mention.role in MAY_LEAD for body in named.bodies}


def stated_bodies(evidence: Evidence) -> set[str]:
    return {body.id for named in evidence.stated for body in named.bodies}


def level_marks(evidence: Evidence) -> NDArray[np.bool_]:
    return np.array([bool(evidence.levels & levels) for levels in _TODAYS_LEVELS])


def terms(evidence: Evidence) -> dict[str, set[str]]:
    laws = [name for citation in evidence.citations if (name := law_name(citation))]
    # Sectors are mostly called after their laws: Luật Đất đai, Luật Hộ tịch.
    sector = fold(evidence.sector.text) if evidence.sector else next(iter(laws), "")
    mentioned = [(mention.role, named) for mention, named in evidence.mentions if mention.role in MAY_LEAD]
    years = {number_term(each.number): year_in_number(each.number) for each in evidence.citations if each.number}
    newest = max(filter(None, years.values()), default=0)
    return {
        "title": title_terms(evidence.title.text),
        "sector": {f"={sector}", *title_terms(sector)} if sector else set(),
        "laws": {*laws, *years},
        # The procedures that one decree amends are published together, and list their bodies in the same manner.
        "newest laws": {number for number, year in years.items() if year == newest},
        "stated": stated_bodies(evidence) if evidence.predates_reform else set(),
        "steps": step_terms(evidence.steps.text) if evidence.steps else set(),
        "bodies": {
            *(f"level {level}" for level in evidence.levels),
            f"levels {sorted(evidence.levels)}" if evidence.levels else "",
            *(
                term
                for role, named in mentioned
                for body in named.bodies[:2]
                for term in (body.id, f"{role} {body.id}")
            ),
        }
        - {""},
    }


def likenesses(evidence: Evidence, indexes: dict[str, Index]) -> Views:
    return {view: indexes[view].likeness(wanted) for view, wanted in terms(evidence).items()}


def kernel(views: Views) -> Floats:
    """The square lets two views count together, as "this sector" and "at this level" do."""
    likeness = _mixed(views, _KERNEL_MIX)
    return likeness * (0.25 + 0.75 * likeness)


def consult(examples: Examples, evidence: Evidence) -> Testimony:
    views = likenesses(evidence, examples.indexes)
    for likeness in views.values():
        likeness[list(examples.hidden)] = 0
    testimony = Testimony({}, {}, {})
    mixed = {name: _mixed(views, mix) for name, mix in _MIXES.items()}
    same_level = _share_of_levels(examples.levels, level_marks(evidence))
    for name, likeness in mixed.items():
        _hear_nearest(testimony, name, likeness, examples, sharpness=6)
    for name, likeness, sharpness in (
        ("all of level", mixed["all"] * same_level, 6),
        ("topic of level", mixed["topic"] * same_level, 6),
        ("field of level", (views["sector"] + views["laws"]) / 2 * same_level, 3),
        ("decree", views["newest laws"] * (same_level + 0.1), 2),
        ("decree and bodies", views["newest laws"] * same_level * (views["bodies"] + 0.2), 3),
    ):
        _hear_nearest(testimony, name, likeness, examples, sharpness)
    _hear_old(testimony, "old body", views["stated"], examples)
    for name, likeness in (("sector", views["sector"] ** 2), ("laws", views["laws"]), ("all", (2 * mixed["all"]) ** 2)):
        _hear_old(testimony, f"old {name}", views["stated"] * likeness, examples)

    sector = views["sector"]
    peers = examples.answers[sector > max(sector.max() - 0.05, 0.3)]
    named, right = examples.mentioned_totals
    testimony.by_body.update(
        {
            "sector": peers.sum(axis=0) / (len(peers) + 0.5),
            "when named": np.round((right + 1) / (named + 2), 1),
            "regression": (kernel(views).astype(np.float32) @ examples.weights).astype(np.float64),
            "common": np.round(np.log1p(examples.totals)).astype(np.float64),
        }
    )
    testimony.overall.update({"sector size": len(peers), "sector nearest": round(sector.max(), 3)})
    return testimony


def _mixed(views: Views, mix: Mapping[str, float]) -> Floats:
    return np.asarray(np.sum([views[view] * weight for view, weight in mix.items()], axis=0))


def _share_of_levels(theirs: NDArray[np.bool_], own: NDArray[np.bool_]) -> Floats:
    """A half where either procedure gives no level."""
    shared = (theirs & own).sum(axis=1) / np.maximum((theirs | own).sum(axis=1), 1)
    return np.where(theirs.any(axis=1) & own.any(), shared, 0.5)


def _hear_nearest(testimony: Testimony, name: str, likeness: Floats, examples: Examples, sharpness: int) -> None:
    likeness = np.round(likeness, 6)
    nearest = np.argsort(-likeness, kind="stable")[:_NEIGHBOURS]
    answers, near = examples.answers[nearest], likeness[nearest]
    votes = (near / (near[0] + 1e-9)) ** sharpness
    votes /= votes.sum() + 1e-9
    testimony.by_body[f"{name} share"] = votes @ answers
    # Whether such work is listed under a committee or its department carries over from one sector to another.
    testimony.by_kind[f"{name} kind"] = {kind: float(votes @ rows[nearest]) for kind, rows in examples.of_kind.items()}
    testimony.overall[f"{name} nearest"] = near[0]
    if name in _MIXES:
        testimony.by_body[f"{name} best"] = (answers * near[:, None]).max(axis=0)
    if name in ("setting", "all"):
        # Among like procedures, how often a body that the steps name, or do not name, is the competent one.
        for state, rows in (("named", examples.mentioned[nearest]), ("unnamed", ~examples.mentioned[nearest])):
            testimony.by_body[f"{name} when {state}"] = (near**2 @ (rows & answers) + 0.05) / (near**2 @ rows + 0.15)


def _hear_old(testimony: Testimony, name: str, votes: Floats, examples: Examples) -> None:
    """Where the old procedures that state the same bodies have gone.

    Rounded, since exact shares would tell the trees which example is left out, and so its answer.
    """
    peers = np.flatnonzero(votes)
    shares = votes[peers] / (votes.sum() + 0.5)
    testimony.by_body[f"{name} went"] = np.round(shares @ examples.answers[peers], 1)
    testimony.overall[f"{name} moved"] = round(float(shares @ examples.moved[peers]), 1)
