"""Splits a corpus so that no procedure is in two parts."""

import random
from collections import defaultdict
from collections.abc import Sequence

from nlp.messages import say
from training.corpus.files import Splits
from training.corpus.items import BrokenCorpus, Item


def split_by_group(items: Sequence[Item], held_out: float = 0.1, seed: int = 42) -> Splits:
    """Dev and test each get about the share `held_out`. An item without a group is a group of its own."""
    by_group: dict[object, list[Item]] = defaultdict(list)
    for index, item in enumerate(items):
        by_group[item.group or index].append(item)
    groups = list(by_group.values())
    if len(groups) < 3:
        raise BrokenCorpus(say("Cần ít nhất ba thủ tục khác nhau để chia thành train, dev và test."))
    random.Random(seed).shuffle(groups)
    wanted = held_out * len(items)
    test = _take(groups, wanted, leave=2)
    dev = _take(groups, wanted, leave=1)
    return Splits([item for group in groups for item in group], dev, test)


def _take(groups: list[list[Item]], wanted: float, leave: int) -> list[Item]:
    """Removes the groups that bring the part nearer to its size, or else the smallest."""
    part: list[Item] = []
    for index in reversed(range(len(groups))):
        if len(groups) > leave and len(part) + len(groups[index]) / 2 <= wanted:
            part += groups.pop(index)
    return part or groups.pop(min(range(len(groups)), key=lambda index: len(groups[index])))
