"""The candidates for a procedure, and the figures by which the suggester weighs each."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nlp.directory.bodies import Body, Level
from nlp.directory.directory import Directory
from nlp.directory.succession import on_topic
from nlp.extraction import Citation
from nlp.text.spelling import fold
from routing_rules.procedures.evidence import Evidence
from routing_rules.procedures.roles import DEEDS, MAY_LEAD
from routing_rules.procedures.suggester.examples import Examples, Testimony, consult
from routing_rules.procedures.suggester.memory import Floats

_FROM_EXAMPLES = 10  # candidates
_SHARES = ("share", "sector", "regression", "went")  # how the names of the features that propose one end
_LEVELS: tuple[Level, ...] = ("central", "regional", "province", "district", "commune", "other")
_TITLE_LEVELS: dict[Level, tuple[str, ...]] = {
    "central": ("trung uong", "cap bo", "cua bo", "quoc gia"),
    "province": ("cap tinh", "dia phuong"),
    "commune": ("cap xa", "cap huyen"),
}
_ROLES = (*MAY_LEAD, "consulted", "copied", "cited")
_TEXT_FEATURES = (
    *("stated", "described", "stated first", "successor", "settled", "handed down", "parent of stated"),
    *("under stated", "twin of stated", "mentions", "first mention", "last mention", "old mention", "in title"),
    *("issuer", "under issuer", "parent mentions", "child mentions", *_ROLES, *DEEDS),
)
_COMPARED = (
    "regression",
    "mentions",
    "competent",
    "receiving",
    "all best",
    "topic best",
    "title best",
    "setting best",
    "sector",
)
_AGAINST_RIVAL = (
    *("regression", "all share", "title best", "steps best", "competent", "receiving", "decides", "takes in"),
    *("examines", "proposes", "mentions", "in title", "level", "depth", "committee"),
)


@dataclass(frozen=True)
class Candidates:
    bodies: list[Body]
    figures: dict[str, Floats]  # one value for each body

    def matrix(self) -> Floats:
        return np.column_stack(list(self.figures.values()))


def issuing_ministries(citation: Citation, directory: Directory) -> list[Body]:
    """Today's ministries for the one that issued a cited document."""
    issuer = directory.issuer_of(citation.number or "")
    if issuer is None and citation.issuer and (link := directory.link(citation.issuer)):
        issuer = link.body
    if issuer is None or not issuer.name.startswith(("Bộ", "Ngân hàng")):
        return []
    return directory.heirs(issuer)[:1]


def kind_of(body: Body, directory: Directory) -> str:
    """A class of like bodies: the People's Committees, or those of one level and depth."""
    return "committee" if body.id.startswith("ubnd-") else f"{body.level} {min(len(directory.ancestors(body)), 2)}"


def candidates(evidence: Evidence, directory: Directory, examples: Examples) -> Candidates:
    """The bodies that may be competent, with every feature of each."""
    from_text = _from_text(evidence, directory)
    testimony = consult(examples, evidence)
    bodies = _living([*from_text, *_likeliest(testimony, examples)], evidence, directory)

    columns = [examples.columns.get(body.id, -1) for body in bodies]  # -1 is the 0 appended for a body never met
    figures = {name: np.append(values, 0)[columns] for name, values in testimony.by_body.items()}
    kinds = [kind_of(body, directory) for body in bodies]
    for name, shares in testimony.by_kind.items():
        figures[name] = np.array([shares.get(kind, 0.0) for kind in kinds])
    for name in _TEXT_FEATURES:
        figures[name] = np.array([from_text[body.id][name] for body in bodies], np.float64)
    figures |= _of_bodies(bodies, evidence, directory)
    _add_comparisons(figures)
    figures |= _against_rival(bodies, figures, directory)
    for name, value in (testimony.overall | _of_procedure(evidence, figures)).items():
        figures[name] = np.full(len(bodies), float(value))
    return Candidates(bodies, figures)


def _likeliest(testimony: Testimony, examples: Examples) -> list[str]:
    """The ids of the bodies that the examples speak most for."""
    shares = [values for name, values in testimony.by_body.items() if name.endswith(_SHARES)]
    support = np.sum(shares, axis=0)
    best = np.argsort(-support, kind="stable")[:_FROM_EXAMPLES]
    return [examples.bodies[column] for column in best if support[column] > 0.01]


def _living(ids: list[str], evidence: Evidence, directory: Directory) -> list[Body]:
    """Those of the bodies that exist today and, whatever the examples say, the bodies of the stated level."""
    bodies = [directory.bodies[id] for id in ids if id in directory.bodies]
    if "province" in evidence.levels:
        bodies += [*filter(None, map(directory.department_of, bodies)), directory.bodies["ubnd-tinh"]]
    if "commune" in evidence.levels:
        bodies.append(directory.bodies["ubnd-xa"])
    return [body for body in dict.fromkeys(bodies) if not body.abolished]


def _of_bodies(bodies: list[Body], evidence: Evidence, directory: Directory) -> dict[str, Floats]:
    """What kind of body each is, and how its level fits the procedure's."""

    def each(measure: Callable[[Body], float]) -> Floats:
        return np.array([measure(body) for body in bodies], np.float64)

    title = fold(evidence.title.text)
    in_title = frozenset(level for level, words in _TITLE_LEVELS.items() if any(word in title for word in words))
    return {
        "level": each(lambda body: _LEVELS.index(body.level)),
        "at level": each(lambda body: _at_level(body, evidence.levels)),
        "at title level": each(lambda body: _at_level(body, in_title)),
        "depth": each(lambda body: len(directory.ancestors(body))),
        "committee": each(lambda body: body.id.startswith("ubnd-")),
        "department": each(lambda body: body.name.startswith("Sở")),
        "new": each(lambda body: body.since is not None),
    }


def _add_comparisons(figures: dict[str, Floats]) -> None:
    """Adds how each candidate stands among the others."""
    for name in ("all share", "topic share", "sector", "mentions"):
        at_level = figures[name] * (figures["at level"] > 0)
        figures[f"{name} at level"] = at_level / (at_level.sum() + 1e-9)
    for name in ("all", "setting"):
        named, unnamed = figures.pop(f"{name} when named"), figures.pop(f"{name} when unnamed")
        figures[f"{name} likewise"] = np.where(figures["mentions"] > 0, named, unnamed)
    for name in _COMPARED:
        figures[f"{name} behind"] = figures[name].max(initial=0) - figures[name]


def _of_procedure(evidence: Evidence, figures: dict[str, Floats]) -> dict[str, float]:
    """The features that are the same for every candidate."""
    stated = [body for named in evidence.stated for body in named.link.bodies]
    return {
        **{f"is {level}": level in evidence.levels for level in _LEVELS},
        "central stated": sum(body.level == "central" for body in stated) / max(len(stated), 1),
        "year": min(evidence.year or 0, 2025),
        "bodies stated": len(stated),
        "abolished stated": sum(body.abolished for body in stated),
        "abolished mentioned": sum(body.abolished for _, named in evidence.mentions for body in named.link.bodies) > 0,
        "new mentioned": sum(bool(named.link.body and named.link.body.since) for _, named in evidence.mentions) > 0,
        "bodies mentioned": (figures["mentions"] > 0).sum(),
        "mentioned at level": ((figures["mentions"] > 0) & (figures["at level"] > 0)).sum(),
        "stated in topic": (figures["topic best"] * (figures["stated"] + figures["successor"])).max(initial=0),
        "any handed down": figures["handed down"].sum(),
        "stated in sector": (figures["sector"] * (figures["stated"] + figures["successor"])).max(initial=0),
    }


def _against_rival(bodies: list[Body], figures: dict[str, Floats], directory: Directory) -> dict[str, Floats]:
    """The trees see one candidate at a time, yet the hard choices are between a body and the one above it."""
    strength = figures["regression"]
    order = np.argsort(-strength, kind="stable")
    rivals = [order[0] for _ in bodies]  # the strongest, whose own rival is the runner-up
    if len(bodies) > 1:
        rivals[order[0]] = order[1]
    pairs = [(body, bodies[rival]) for body, rival in zip(bodies, rivals, strict=True)]
    ties = {
        "under rival": [rival in directory.ancestors(body) for body, rival in pairs],
        "over rival": [body in directory.ancestors(rival) for body, rival in pairs],
        "beside rival": [body.parent == rival.parent for body, rival in pairs],
        "line regression": [
            strength @ [other == body or other.parent == body.id or body.parent == other.id for other in bodies]
            for body in bodies
        ],
        "level regression": [strength @ [other.level == body.level for other in bodies] for body in bodies],
    }
    gaps = {f"{name} less rival's": figures[name] - figures[name][rivals] for name in _AGAINST_RIVAL}
    return gaps | {name: np.array(values, np.float64) for name, values in ties.items()}


def _at_level(body: Body, levels: frozenset[Level]) -> float:
    if not levels or body.level == "other":
        return 0.5
    if body.level == "regional":  # the portal files these under any level
        return 0.75
    return float(body.level in levels or (body.level == "commune" and "district" in levels))


def _from_text(evidence: Evidence, directory: Directory) -> dict[str, dict[str, float]]:
    figures: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for place, named in enumerate(evidence.stated):
        for rank, body in enumerate(named.bodies):
            own = figures[body.id]
            if body in named.link.bodies:
                own["described" if named.link.indirect or named.link.described else "stated"] = 1
            else:
                own["successor"] = max(own["successor"], 1 / (1 + rank))
            own["stated first"] += place == 0
            own["settled"] = max(own["settled"], len(named.bodies) == 1)
            if body.parent:
                figures[body.parent]["parent of stated"] = 1
        for body in {*named.link.bodies, *named.bodies}:
            for successor in on_topic(directory.handed_down.get(body.id, []), evidence.topics):
                figures[successor.id]["handed down"] = 1
    leading = [named for mention, named in evidence.mentions if mention.role in MAY_LEAD]
    for mention, named in evidence.mentions:
        for body in named.bodies if mention.role in _ROLES else ():
            figures[body.id][mention.role] += 1 / len(named.bodies)
            for deed in mention.deeds:
                figures[body.id][deed] += 1 / len(named.bodies)
    for named in leading:
        for body in named.bodies:
            own = figures[body.id]
            own["mentions"] += 1 / len(named.bodies) / len(leading)
            own["first mention"] += named is leading[0]
            own["last mention"] += named is leading[-1]
            own["old mention"] = body not in named.link.bodies
    for link in directory.mentions(evidence.title.text):
        for agency in directory.today(link).agencies:
            figures[agency.body.id]["in title"] = 1
    _add_kin(figures, evidence, directory)
    return figures


def _add_kin(figures: dict[str, dict[str, float]], evidence: Evidence, directory: Directory) -> None:
    """Ties of the line: to the ministry behind the citations, and to the stated bodies."""
    ministries = [body for citation in evidence.citations for body in issuing_ministries(citation, directory)]
    for ministry in ministries:
        for body in filter(None, (ministry, directory.department_of(ministry))):
            figures[body.id]["issuer"] += 1 / len(ministries)
    stated = {body for named in evidence.stated for body in named.bodies}
    for body in sorted(stated, key=lambda body: body.id):
        if twin := directory.department_of([body, *directory.ancestors(body)][-1]):
            figures[twin.id]["twin of stated"] = 1
    for id, own in figures.items():
        line = directory.ancestors(directory.bodies[id])
        if line and line[0].id in figures:
            own["parent mentions"] = figures[line[0].id]["mentions"]
            figures[line[0].id]["child mentions"] += own["mentions"]
        own["under stated"] = bool(stated.intersection(line))
        own["under issuer"] = any(ministry in line for ministry in ministries)
