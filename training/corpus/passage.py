"""A text as words, with what their capitals and their neighbours say about them."""

from collections.abc import Iterator
from dataclasses import dataclass

from training.corpus.vocabulary import WORD, key, vocabulary

_LONGEST_CUE = 40  # characters


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int
    text: str
    key: str
    gap: str  # what stands between it and the word before

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and not any(map(str.isdigit, self.text))

    @property
    def in_capitals(self) -> bool:
        return self.text.isupper()

    @property
    def is_joined(self) -> bool:
        """Whether only spaces part it from the word before."""
        return bool(self.gap) and not self.gap.strip(" _\xa0")


class Passage:
    """Words are given by their positions, and stretches of them by the first position and the one past the last."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.known = vocabulary()
        self.words: list[Word] = []
        for word in WORD.finditer(text):
            gap = text[self.words[-1].end : word.start()] if self.words else ""
            self.words.append(Word(word.start(), word.end(), word[0], key(word[0]), gap))

    def runs(self) -> Iterator[tuple[int, int]]:
        """Yields the stretches of capitalised words."""
        first = 0
        while first < len(self.words):
            end = first + 1
            if self.words[first].is_capitalised:
                while end < len(self.words) and self._continues_run(end):
                    end += 1
                yield first, end
            first = end

    def before(self, at: int) -> str:
        """The text that leads up to the word."""
        start = self.words[at].start
        return self.text[max(0, start - _LONGEST_CUE) : start]

    def pair(self, at: int) -> str:
        """The word and the next one, or nothing where a mark parts them."""
        if at < 0 or at + 1 >= len(self.words) or not self.words[at + 1].is_joined:
            return ""
        return f"{self.words[at].key} {self.words[at + 1].key}"

    def is_in_pair(self, at: int) -> bool:
        return self.known.is_common_pair(self.pair(at)) or self.known.is_common_pair(self.pair(at - 1))

    def is_in_compound(self, at: int) -> bool:
        return self.pair(at) in self.known.compounds or self.pair(at - 1) in self.known.compounds

    def is_in_everyday_word(self, at: int) -> bool:
        return self.known.is_everyday(self.pair(at)) or self.known.is_everyday(self.pair(at - 1))

    def is_term(self, at: int) -> bool:
        """Whether it begins a title or a body's name that is written as usual: Chủ tịch."""
        pair = self.pair(at)
        return pair in self.known.terms and pair in self.known.compounds and not self.words[at + 1].is_capitalised

    def _continues_run(self, at: int) -> bool:
        word, before = self.words[at], self.words[at - 1]
        is_initial = len(before.text) == 1 and word.gap.strip() == "."
        follows_initial = is_initial and at > 1 and before.is_joined and self.words[at - 2].is_capitalised  # Lê V. An
        is_hyphenated = word.gap == "-" and not word.in_capitals  # Jean-Pierre, but not NĐ-CP
        return word.is_capitalised and (word.is_joined or follows_initial or is_hyphenated)
