"""What an office's confirmed decisions say about the next letter."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise

from nlp.text.spelling import fold
from routing_rules.context import Precedent
from routing_rules.office.subjects import Lexicon, title_subject

REMEMBERED = 1000  # decisions
_RECENT = 8  # of one subject or issuer, so that a change of practice soon shows
_ALIKE = 0.6  # the share of word pairs that two titles must have in common


class Habits:
    def __init__(self, precedents: tuple[Precedent, ...], lexicon: Lexicon) -> None:
        self._titles = [(_pairs(each.subject), title_subject(each.subject, lexicon), each) for each in precedents]
        self._lexicon = lexicon
        self._by_subject: dict[str | None, list[str]] = defaultdict(list)
        self._by_issuer: dict[str, list[str]] = defaultdict(list)
        for _, subject, precedent in self._titles:
            self._by_subject[subject].append(precedent.destination)
            self._by_issuer[fold(precedent.issuer)].append(precedent.destination)

    def for_subject(self, subject: str) -> Counter[str]:
        """How often each unit was lately given the subject."""
        return Counter(self._by_subject.get(subject, [])[-_RECENT:])

    def for_issuer(self, issuer: str) -> Counter[str]:
        return Counter(self._by_issuer.get(fold(issuer), [])[-_RECENT:] if issuer else [])

    def nearest(self, title: str) -> tuple[Precedent, bool] | None:
        """The latest letter with much the same title and the same subject, and whether there is a subject.

        Titles with none, such as "bãi bỏ Quyết định số ...", are alike for letters of every kind.
        """
        pairs, subject = _pairs(title), title_subject(title, self._lexicon)
        for other, other_subject, precedent in reversed(self._titles) if pairs else ():
            if subject == other_subject and len(pairs & other) >= _ALIKE * len(pairs | other):
                return precedent, subject is not None
        return None


@lru_cache(maxsize=4)
def learn(precedents: tuple[Precedent, ...], lexicon: Lexicon) -> Habits:
    return Habits(precedents, lexicon)


def _pairs(title: str) -> frozenset[tuple[str, str]]:
    """Without figures, so that this year's letter is like last year's."""
    words = fold(title).removeprefix("v v ").removeprefix("ve viec ").split()
    return frozenset(pairwise(word for word in words if not word.isdigit()))
