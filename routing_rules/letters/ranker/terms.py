"""A text as the terms that the ranker weighs: syllables, pairs of syllables, and the subjects' phrases."""

import re
from functools import lru_cache
from typing import TypeVar
from zlib import crc32

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from nlp.directory.words import spelling
from nlp.text.patterns import lowered, spelt
from nlp.text.spelling import unaccented
from routing_rules.office.subjects import LATER_PHRASE, Lexicon

Keys = NDArray[np.uint32]
Vector = NDArray[np.float64]
_Key = TypeVar("_Key", int, NDArray[np.int64])

TOKEN = re.compile(r"[^\W_]+|[.;:()\n]")
_PHRASE = 2.0  # how many terms a subject's phrase counts as
_IN_PASSING = 0.5  # what a term of an aside counts as
# A purpose, a circumstance or a firm's name: "thu hồi đất của Công ty Du lịch Sao Mai để xây trường" is about land.
_PURPOSE = r"để(?! (?:an|nghi|xuat|tai)\b)|nhằm|phục vụ|góp phần|đáp ứng|gắn với"
_CIRCUMSTANCE = r"khi(?! (?:tuong|thai|hau)\b)|bị ảnh hưởng|dịp|trong (?:bối cảnh|tình hình|thời gian|quá trình)"
_FIRM = r"công ty(?: (?!(?:để|cho|tại|chuyển|thuê|sử|thực|được)\b)\w+){1,10}"
_ASIDE = spelt(rf"(?<=.{{12}})\b(?:{_PURPOSE}|{_CIRCUMSTANCE})\b[^;]*|\b{_FIRM}")


class Terms(Struct, frozen=True):
    """Each different term, by its hash, with the place where it first stands. The phrases come last."""

    keys: Keys
    counts: Vector
    spans: list[tuple[int, int]]
    phrases: dict[str, float]  # the weight of each subject's phrases


@lru_cache(maxsize=1 << 16)
def bare_key(token: str) -> int:
    """Returns the hash of a syllable without its accents, or 0 for a figure or a mark, which no pair runs over."""
    return crc32(unaccented(token).encode()) if token.isalpha() else 0


@lru_cache(maxsize=1 << 16)
def _spelt_key(token: str) -> int:
    return crc32(spelling(token).encode())


def pair_key(first: _Key, second: _Key) -> _Key:
    """Returns the hash of two syllables. A pair needs no accents to be told from others, and OCR loses them."""
    return (first * 31 + second) & 0xFFFFFFFF


def terms_of(text: str) -> Terms:
    """Returns the terms of NFC text."""
    spans: dict[int, tuple[int, int]] = {}
    previous, previous_start = 0, 0
    for token in TOKEN.finditer(text):
        key = bare_key(token[0])
        if key:
            spans.setdefault(_spelt_key(token[0]), token.span())
        if key and previous:
            spans.setdefault(pair_key(previous, key), (previous_start, token.end()))
        previous, previous_start = key, token.start()
    counts = dict.fromkeys(spans, 1.0)
    phrases: dict[str, float] = {}
    for place, hit in enumerate(Lexicon.bundled().hits(text)):
        key, count = crc32(f"#{hit.subject}".encode()), _PHRASE * hit.weight * LATER_PHRASE**place
        phrases[hit.subject] = phrases.get(hit.subject, 0) + count / _PHRASE
        if count > counts.get(key, 0):
            spans[key], counts[key] = (hit.start, hit.end), count
    places = list(spans.values())
    return Terms(np.array(list(counts), np.uint32), _stresses(text, places) * list(counts.values()), places, phrases)


def _stresses(text: str, places: list[tuple[int, int]]) -> Vector:
    """Returns how much the term at each place counts."""
    stresses = np.ones(len(text))
    for aside in _ASIDE.finditer(lowered(text)):
        stresses[aside.start() : aside.end()] = _IN_PASSING
    return stresses[[start for start, _ in places]]
