"""What an office's past decisions say of a letter.

The letters most like it are fetched, and a kernel regression is fitted to where people's choices differed from the
ranker's own. The kernel adds likeness of words, of subject and of sender. So many letters on one topic move that
topic and little else, while letters on several topics of a subject move the subject.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
from msgspec import Struct

from nlp.directory.bodies import Body
from nlp.directory.directory import Directory
from nlp.text.spelling import fold
from routing_rules.context import Context, Precedent
from routing_rules.letters.ranker.classifier import NO_SUBJECT
from routing_rules.letters.ranker.index import Index
from routing_rules.letters.ranker.model import Reading
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.terms import Vector

CLOSE = 0.3  # the likeness of words from which two lines are on one topic
ODD_CHOICE = 0.02  # the share of letters that go where nothing in them points

_EVENLY = 3  # letters that each unit is taken to have had before the first
_WORDS, _SUBJECT, _SENDER = 0.8, 0.35, 0.15  # the parts of the kernel
_HALF = 0.15  # the voices at which the votes have half their weight
_CHANCE = 0.22  # a shift that chance would explain
_NOISE = 0.25
_FADING = 1.6  # how much noisier a decision gets with each later one on the same topic
_STOCK = 5.0  # the inverse document frequency up to which a term is a stock word of titles
_BARE = 6.0  # the rarity beyond that, summed over a line, at which its likeness is halved
_LEAST_KEPT = 0.1  # of a unit's probability, whatever speaks against it
_BY_WORDS, _BY_SUBJECT, _BY_SENDER = 40, 12, 8  # how many letters are fetched
_LATEST = 200  # letters among which the subject and the sender are looked for
_CANDIDATES = 400
_OPENING = re.compile(r"(?i)^(?:v/v|về việc)\W*")
_LONGEST = 1000  # characters of a subject line

Expected = Callable[[Sequence[Reading]], Vector]


class Neighbour(Struct, frozen=True):
    """A past letter, or a sentence of a unit's duties."""

    precedent: Precedent
    is_duty: bool
    likeness: float  # of its words
    same_sender: bool


class Lesson(Struct, frozen=True):
    shifted: Vector  # the prior, moved by as much as people moved letters like this one
    votes: Vector  # each unit's share of the letters on this very topic
    topics: Vector  # on how many different topics each unit was chosen, of those that the ranker places like this one
    neighbours: list[Neighbour]  # duties, and then letters from the oldest


class History:
    """An office's past letters, but for those that `hidden` names."""

    def __init__(self, context: Context, remits: Remits, hidden: Callable[[Precedent], bool]) -> None:
        self._past, self._directory = context.past_letters, context.directory
        self._remits, self._model, self._hidden = remits, remits.model, hidden
        self._index = _index_of(tuple(each.subject for each in self._past))

    def lesson(self, title: str, issuer: str, submission: bool, prior: Vector, expected: Expected) -> Lesson:
        """Returns what the past says of a letter whose units have the probabilities `prior`.

        `expected` gives what the ranker would have thought of past subject lines. A `submission`, which one of our
        own units wrote, goes another way than other letters on its subject, so the two are learned apart.
        """
        reading = self._read(title)
        duties = [] if submission else self._duties(reading)
        latest = list(self._usable(range(len(self._past))[: -_LATEST - 1 : -1], submission))
        rows = [*duties, *self._fetch(reading, issuer, submission, latest)]
        usual = prior + self._odd_choices(latest)
        if not rows:
            return Lesson(usual, np.zeros(len(prior)), np.zeros(len(prior)), [])
        readings = [self._read(row.subject) for row in rows]
        words = self._likeness([reading, *readings])
        subjects = np.array([each.subjects for each in (reading, *readings)])
        subjects[:, self._model.subjects.labels == NO_SUBJECT] = 0
        senders = np.array([_sender(name) for name in (issuer, *(row.issuer for row in rows))])
        same_sender = (senders[:, None] == senders) & (senders != "")
        kernel = _WORDS * words + _SUBJECT * subjects @ subjects.T + _SENDER * same_sender

        superseded = np.triu(words[1:, 1:] ** 2, 1).sum(axis=1)
        pulls = np.linalg.solve(kernel[1:, 1:] + np.diag(_NOISE * _FADING**superseded), kernel[0, 1:])
        chosen = np.array([self._remits.only(row.destination) for row in rows])
        foreseen = expected([reading, *readings])
        shift = pulls @ (chosen - foreseen[1:])
        shift = np.sign(shift) * np.maximum(abs(shift) - _CHANCE, 0) / (1 - _CHANCE)
        shifted = np.maximum(usual + shift, _LEAST_KEPT * usual)
        voices = words[0, 1:] ** 3 / _FADING**superseded
        votes = voices @ chosen / (voices.sum() + _HALF)
        on_its_topic = np.maximum((words[1:, 1:] >= CLOSE).sum(axis=1), 1)
        topics = (foreseen[1:] @ foreseen[0] / on_its_topic) @ chosen
        neighbours = [
            Neighbour(row, place < len(duties), words[0, place + 1], same_sender[0, place + 1])
            for place, row in enumerate(rows)
        ]
        return Lesson(shifted, votes, topics, neighbours)

    def _odd_choices(self, latest: list[int]) -> Vector:
        """Returns the shift that gives the odd choices, which the prior spreads evenly, to the busiest units."""
        places = [self._remits.places[self._past[at].destination] for at in latest]
        counts = np.bincount(places, minlength=len(self._remits.ids) + 1) + _EVENLY
        return np.asarray(ODD_CHOICE * (counts / counts.sum() - 1 / len(counts)))

    def _read(self, line: str) -> Reading:
        return self._model.read(_OPENING.sub("", unicodedata.normalize("NFC", line[:_LONGEST])))

    def _duties(self, reading: Reading) -> list[Precedent]:
        """Returns the sentences of the units' duties that are most like the letter."""
        clauses = self._remits.clauses
        rows = [Precedent(subject=clause, destination=unit) for unit in clauses for clause in clauses[unit]]
        if not rows:
            return []
        index = _index_of(tuple(row.subject for row in rows))
        return [rows[at] for at in index.nearest(reading.terms.keys, self._model.vocabulary, _BY_SENDER)]

    def _usable(self, places: Iterable[int], submission: bool) -> Iterator[int]:
        for at in places:
            past = self._past[at]
            if past.destination not in self._remits.places or self._hidden(past):
                continue
            if bool(self._remits.units.author(_body_named(past.issuer, self._directory))) == submission:
                yield at

    def _fetch(self, reading: Reading, issuer: str, submission: bool, latest: list[int]) -> list[Precedent]:
        """Returns the past letters with the most words in common, and the latest of its subject and its sender."""
        past, subject = self._past, reading.subjects.argmax()
        if not past:
            return []
        alike = self._index.nearest(reading.terms.keys, self._model.vocabulary, _CANDIDATES)
        of_subject = (at for at in latest if self._read(past[at].subject).subjects.argmax() == subject)
        of_sender = (at for at in latest if issuer and _sender(past[at].issuer) == _sender(issuer))
        places = set(islice(self._usable(alike, submission), _BY_WORDS))
        places.update(islice(of_subject, _BY_SUBJECT), islice(of_sender, _BY_SENDER))
        return [past[at] for at in sorted(places)]

    def _likeness(self, readings: list[Reading]) -> Vector:
        """Returns the cosine of each two lines, lessened where a line has little but stock words."""
        vocabulary = self._model.vocabulary
        keys, columns = np.unique(np.concatenate([each.terms.keys for each in readings]), return_inverse=True)
        rows = np.repeat(np.arange(len(readings)), [len(each.terms.keys) for each in readings])
        table = np.zeros((len(readings), len(keys)))
        table[rows, columns] = self._index.rarity(keys, vocabulary)[columns]
        table /= np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1)
        telling = np.bincount(rows, np.maximum(vocabulary.rarity(keys) - _STOCK, 0)[columns], len(readings))
        table *= np.sqrt(telling / (telling + _BARE))[:, None]
        return np.asarray(table @ table.T)


_index_of = lru_cache(maxsize=3)(Index)
_sender = lru_cache(maxsize=4096)(fold)


@lru_cache(maxsize=4096)
def _body_named(name: str, directory: Directory) -> Body | None:
    link = directory.link(name) if name else None
    return link.body if link else None
