"""Words that were written into the blanks of a page afterwards, as its number and day are."""

import re

from nlp.reading.layout.sheet import Word


def fill_in(words: list[Word], filling: list[Word]) -> None:
    """Sets a line of an annotation on the nearest line of the page, as it is placed by hand and seldom level."""
    first, last = filling[0], filling[-1]
    near = [
        word
        for word in words
        if abs(word.base - first.base) < 0.9 * word.size
        and first.left - 4 * word.size < word.right
        and word.left < last.right + 4 * word.size
    ]
    if near:
        host = min(near, key=lambda word: abs(word.base - first.base))
        for word in filling:
            word.base, word.size = host.base, host.size
        for word in near:
            if abs(word.base - host.base) < 0.3 * host.size:
                _give_way(word, filling, words)
    words += filling


def _give_way(word: Word, filling: list[Word], words: list[Word]) -> None:
    """Takes away the dots or the old number that a filling is written over."""
    left, right = filling[0].left, filling[-1].right
    overlap = min(right, word.right) - max(left, word.left)
    if overlap <= 0:
        return
    blank = re.search(r"[.…_]{2,}|…", word.text)
    if word.text.isdigit() and overlap > 0.3 * min(right - left, word.right - word.left):
        words.remove(word)
    elif blank:
        words.remove(word)
        before, after = word.text[: blank.start()], word.text[blank.end() :]
        if before:
            words.append(Word(before, min(word.left, left - 1), left, word.base, word.size, word.box))
        if after:
            words.append(Word(after, right, max(word.right, right + 1), word.base, word.size, word.box))
    elif word.text[0] == "/" and word.left <= left:
        word.left = filling[-1].left + 0.1
