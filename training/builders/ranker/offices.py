"""Simulated offices with a history, on which the weight of a history is fitted."""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from nlp.records import replace
from routing_rules.context import Precedent
from routing_rules.letters.ranker.model import Model
from routing_rules.letters.ranker.own_tasks import NO_TASKS
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.weighing import Weighing
from training.builders.ranker.cases import context_of, letter_of, units_of
from training.builders.ranker.lines import Line, framed
from training.builders.ranker.logit import Choice

_OFFICES = (("ubnd-tinh", 40), ("ubnd-tinh", 250), ("ubnd-xa", 150), ("ubnd-tinh", 1000))  # and their past letters
_SUBJECTS_MOVED, _MATTERS_MOVED, _SLIPS = 0.08, 0.08, 0.04


def history_choices(lines: Sequence[Line], model: Model, seed: int, tried: int) -> Iterator[Choice]:
    """Yields new letters at offices that depart from the table for some subjects and some matters, and slip at times.

    Each line is a matter. Some matters come back often, in partly other words.
    """
    chance = random.Random(seed)
    for office, size in _OFFICES:
        remits = Remits(units_of(office), {}, model)
        letters = _post(lines, remits, size + tried, chance)
        context = replace(context_of(office), precedents=tuple(letters[:size]))
        for row in letters[size:]:
            lesson = Weighing(letter_of("", row.subject, ""), NO_TASKS, remits, context, lambda _: False).lesson
            yield Choice(lesson.votes[:, None], remits.only(row.destination) > 0, np.log(lesson.shifted))


def _post(lines: Sequence[Line], remits: Remits, count: int, chance: random.Random) -> list[Precedent]:
    def or_another(unit: str, share: float) -> str:
        return chance.choice(remits.ids) if chance.random() < share else unit

    owners = {subject: or_another(unit, _SUBJECTS_MOVED) for subject, unit in remits.units.owners.items()}
    matters = [line for line in chance.sample(lines, len(lines)) if line.subjects[0] in owners]
    practice = {line: or_another(owners[line.subjects[0]], _MATTERS_MOVED) for line in matters}
    letters = []
    for line in chance.choices(matters, [1 / (place + 10) for place in range(len(matters))], k=count):
        words = line.text.split()
        cut = chance.randrange(len(words))
        del words[cut : cut + chance.randint(0, len(words) // 3)]
        subject = framed(replace(line, text=" ".join(words)), chance).text.removeprefix("V/v ")
        letters.append(Precedent(subject=subject, destination=or_another(practice[line], _SLIPS)))
    return letters
