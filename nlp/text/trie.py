"""A trie whose steps are words, for finding the names and phrases of a table in running text."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class WordTrie(Generic[T]):
    """A node, and all that lies below it. `values` belong to the phrases that end here."""

    __slots__ = ("children", "values")

    def __init__(self) -> None:
        self.children: dict[str, WordTrie[T]] = {}
        self.values: list[T] = []

    def add(self, words: Iterable[str], value: T) -> None:
        """Keeps the value under a phrase, after any that the phrase has already."""
        node = self
        for word in words:
            if word not in node.children:
                node.children[word] = WordTrie()
            node = node.children[word]
        node.values.append(value)

    def follow(self, words: Iterable[str]) -> "WordTrie[T] | None":
        """The node that all the words lead to, or None where no phrase starts with them."""
        node = self
        for word in words:
            if word not in node.children:
                return None
            node = node.children[word]
        return node

    def prefixes(self, words: Iterable[str]) -> Iterator[tuple[int, T]]:
        """The length and value of each phrase that the words start with, the shortest first."""
        node = self
        for length, word in enumerate(words, 1):
            if word not in node.children:
                return
            node = node.children[word]
            for value in node.values:
                yield length, value
