"""Finds the bodies' names, word by word, however they are shortened or mistyped."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from nlp.directory.bodies import Body
from nlp.directory.tables import rows
from nlp.directory.words import Words, keys_and_words, spelling
from nlp.text.syllables import could_be_syllable
from nlp.text.trie import WordTrie

_INSIDE_NAME = frozenset(("", ",", "-", "–", "—", "&", "/", "\n", "-\n", ",\n"))
_MISREAD = (
    ("rn", "m"),
    ("0", "o"),
    ("1", "i"),
    ("1", "l"),
    ("l", "i"),
    ("5", "s"),
    ("6", "o"),
    ("cl", "d"),
    ("ii", "u"),
)
_LONGEST_WORD = 24  # letters; a longer run is no name with its spaces lost


class _Name(Struct, frozen=True):
    body: Body
    whole: bool  # or else a stem, which needs a level or a place after it


_Node = WordTrie[_Name]


class Match(Struct, frozen=True):
    end: int
    named: tuple[Body, ...]  # whose whole name this is
    stemmed: tuple[Body, ...]  # whose name this is if their level or place follows
    slips: int


class Names:
    """A trie of names without their "và".

    A word is mended only when it is no Vietnamese syllable, and is otherwise forgiven nothing but its accents.
    That is why one real name cannot be taken for another.
    """

    def __init__(self, bodies: Iterable[Body]) -> None:
        self._root: _Node = WordTrie()
        self._written: dict[_Node, set[str]] = {}  # the word that leads to a node, as the names have it
        self._short_forms = {Words(row["short"]).keys[0]: Words(row["full"]).keys for row in rows("short_forms")}
        for body in bodies:
            self._add(body.stem or body.name, _Name(body, whole=not body.stem))
            for alias in body.aliases:
                self._add(alias, _Name(body, whole=True))

    def _add(self, written: str, name: _Name) -> None:
        keys, words = keys_and_words(written)
        self._root.add([key for key in keys if key != "va"], name)
        node = self._root
        for key, word in zip(keys, words, strict=True):
            if key != "va":
                node = node.children[key]
                self._written.setdefault(node, set()).add(word)

    def match(self, words: Words, at: int, head: str | None = None) -> Match | None:
        """The longest name that starts at a word. With `head` ("so"), that first word is taken as read."""
        key = words.key(at)
        if head is None and key not in self._root.children and could_be_syllable(key):
            return None
        found: list[Match] = []
        pending = [(self._root.children[head] if head else self._root, at, 0, 0)]
        while pending:
            node, position, depth, slips = pending.pop()
            named = tuple(name.body for name in node.values if name.whole)
            if node.values and slips <= self._slips_allowed(words, at, position, depth):
                stemmed = tuple(name.body for name in node.values if not name.whole)
                found.append(Match(position, named, stemmed, slips))
            if position > at:
                gap = words.gap(position)
                if gap not in _INSIDE_NAME or (depth == 1 and gap.strip() and words.key(position + 1) != "quan"):
                    continue  # "các sở, công an" is no name, though "Bộ, cơ quan ngang Bộ" is
                if "," in gap and named and self.match(words, position):
                    continue  # the next item of a list, even if it could go on with this name
                position += words.key(position) in ("va", "v")
            for child, end, length, cost in self._steps(node, words, position):
                pending.append((child, end, depth + length, slips + cost))
        if not found:
            return None
        best = max(found, key=lambda match: (match.end, -match.slips))
        ties = [match for match in found if (match.end, match.slips) == (best.end, best.slips)]
        meant = dict.fromkeys(body for match in ties for body in match.named)  # Sở NV: Nội vụ or Ngoại vụ
        return Match(best.end, tuple(meant), best.stemmed, best.slips)

    @staticmethod
    def _slips_allowed(words: Words, at: int, end: int, depth: int) -> int:
        """Only what is written as a name may be mended: "hồ sơ tài chính" is no slip for Sở Tài chính."""
        as_name = words.capitalised(at) and (
            end - at == 1 or depth > 3 or any(map(words.capitalised, range(at + 1, end)))
        )
        return (depth + 1) // 2 if as_name and depth > 2 else 0

    def _steps(self, node: _Node, words: Words, at: int) -> Iterator[tuple[_Node, int, int, int]]:
        """Each way on from a node: where it leads, the next position, the words of the name gone by, and slips."""
        key, written = words.key(at), words.written(at)
        if not key or len(key) > _LONGEST_WORD:
            return
        if child := node.children.get(key):
            wrong_accents = not written.isascii() and spelling(written) not in map(spelling, self._written[child])
            yield child, at + 1, 1, int(wrong_accents)
        if (full := self._short_forms.get(key)) and (child := node.follow(full)):
            yield child, at + 1, len(full), 0
        if not words.gap(at + 1) and (child := node.children.get(key + words.key(at + 1))):
            yield child, at + 2, 1, 1  # "ch ính"
        real_word = could_be_syllable(key)
        if node is not self._root and len(key) > 1 and (not real_word or _stands_out(words, at)):
            for child in _by_initials(node, key):
                yield child, at + 1, len(key), 0
        if not real_word and not key.isdigit() and (node is not self._root or written[0].isupper()):
            for child, length in _unglued(node, key):
                yield child, at + 1, length, int(node is self._root)
            initials = written.isupper() and key.isalpha() and len(key) < 5
            for word, child in node.children.items():
                if not initials and _is_slip(key, word):
                    yield child, at + 1, 1, 1


def _stands_out(words: Words, at: int) -> bool:
    return words.written(at).isupper() and not words.written(at - 1).isupper()


def _by_initials(node: _Node, letters: str) -> list[_Node]:
    nodes = [node]
    for letter in letters:
        nodes = [child for parent in nodes for word, child in parent.children.items() if word[0] == letter]
    return nodes


def _unglued(node: _Node, letters: str, length: int = 0) -> Iterator[tuple[_Node, int]]:
    """Words that lost the spaces between them: "Taichinh", "vàXã"."""
    if not letters and length > 1:
        yield node, length
    if letters.startswith("va"):
        yield from _unglued(node, letters[2:], length + 1)
    for cut in range(1, len(letters) + 1):
        if child := node.children.get(letters[:cut]):
            yield from _unglued(child, letters[cut:], length + 1)


def _is_slip(key: str, word: str) -> bool:
    if any(key.replace(seen, meant) == word for seen, meant in _MISREAD):
        return True
    if len(word) < 3 or abs(len(key) - len(word)) > 1:
        return False
    if len(set(key) - set(word)) > 1 or len(set(word) - set(key)) > 1:  # so most texts are spared the slow import
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(key, word) == 1
