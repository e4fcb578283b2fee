"""How each subject is shared among an office's units: by their lists of subjects, their names and their duties."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

import numpy as np

from routing_rules.letters.ranker.classifier import NO_SUBJECT, Classifier
from routing_rules.letters.ranker.model import Model
from routing_rules.letters.ranker.terms import Vector
from routing_rules.letters.units import Units
from routing_rules.office.subjects import WEAK, Lexicon

DRAFTING = "law-making"  # the aspect of a draft. Only Sở Tư pháp goes by it; others ask what the draft is about

_SPEAKS_OF = 0.7  # the probability from which a name or a duty claims a subject
_SHARES = 0.8  # the voice of a claim, beside 1 for the unit that lists the subject
_TAKES_OVER = 4.0
_CLAUSE = re.compile(r"[;\n]|\.\s")
_ONLY_HELPS = re.compile(r"(?i)\W*(?:\w{1,2}[).] ?)?(?:phối hợp|tham gia)\b")


class Remits:
    """Vectors over units have one place for each of `ids`, and a last one for what no unit has."""

    def __init__(self, units: Units, duties: Mapping[str, str], model: Model) -> None:
        self.units, self.model = units, model
        self.ids = list(units.active)
        self.places = {unit: place for place, unit in enumerate(self.ids)}
        self.clauses = {unit: _clauses(duties.get(unit, "")) for unit in self.ids}
        self._voices = {subject: {unit: 1.0} for subject, unit in units.owners.items()}
        self._hear_duties()
        self._hear_names()
        self.of_subjects = self._matrix(model.subjects)
        self.in_field = np.isin(model.subjects.labels, list(units.own_field))
        self.of_aspects = self._matrix(model.aspects)
        self.aspects_in_field = np.isin(model.aspects.labels, list(units.own_field))
        if DRAFTING not in units.own_field:
            self.of_aspects[model.aspects.labels == DRAFTING] = 0

    def only(self, unit: str) -> Vector:
        """Returns the vector that gives all to one unit."""
        vector = np.zeros(len(self.ids) + 1)
        vector[self.places[unit]] = 1
        return vector

    def _hear_duties(self) -> None:
        """A duty shares a subject with the unit that lists it, unless that unit's own duties settle the matter."""
        claims = {unit: self._spoken_of(clauses) for unit, clauses in self.clauses.items() if clauses}
        for unit, subjects in claims.items():
            for subject in subjects:
                owner = self.units.owners.get(subject, "")
                if subject not in claims.get(owner, ()):
                    self._voices.setdefault(subject, {})[unit] = _TAKES_OVER if owner in claims else _SHARES

    def _hear_names(self) -> None:
        """A name that the admin gave claims its subjects, unless the name of the unit that lists one does too."""
        for unit in self.units.named_by_admin:
            for subject in self._spoken_of([unit.name]):
                owner = self.units.active.get(self.units.owners.get(subject, ""))
                if owner is None or subject not in self._spoken_of([owner.name]):
                    self._voices.setdefault(subject, {})[unit.id] = _TAKES_OVER
                else:
                    self._voices[subject].setdefault(unit.id, _SHARES)

    def _spoken_of(self, texts: Iterable[str]) -> set[str]:
        subjects = set()
        for text in texts:
            likely = self.model.read(text).subjects >= _SPEAKS_OF
            subjects.update(self.model.subjects.labels[likely].tolist())
            subjects.update(hit.subject for hit in Lexicon.bundled().hits(text) if hit.weight > WEAK)
        return subjects - {NO_SUBJECT}

    def _matrix(self, classifier: Classifier) -> Vector:
        """Returns each unit's share of each label."""
        matrix = np.zeros((len(classifier.labels), len(self.ids) + 1))
        for row, subject in enumerate(classifier.labels.tolist()):
            voices = self._voices.get(subject, {})
            for unit, voice in voices.items():
                matrix[row, self.places[unit]] = voice / sum(voices.values())
            if not voices and subject != NO_SUBJECT:
                matrix[row, -1] = 1
        return matrix


def _clauses(duties: str) -> list[str]:
    """Returns the sentences in which a unit is given work of its own."""
    clauses = (clause.strip() for clause in _CLAUSE.split(unicodedata.normalize("NFC", duties)))
    return [clause for clause in clauses if " " in clause and not _ONLY_HELPS.match(clause)]
