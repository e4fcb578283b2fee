"""Altered copies of training text: other names, capitals, lost accents and OCR slips."""

import random
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from nlp.directory.tables import rows
from nlp.spans import AGENCY, Span
from nlp.tagging.card import Segmenter
from nlp.text.spelling import TONES, unaccented
from training.examples import Example, Sentence, to_examples

_SWAPPED_SHARE = 0.2
_RESPELLED_SHARE = 0.2
_LOOK_ALIKE = {
    "l": "1",
    "i": "l",
    "0": "O",
    "1": "l",
    "đ": "d",
    "Đ": "D",
    "ư": "u",
    "ơ": "o",
    "c": "e",
    "m": "rn",
    "S": "5",
}


def varied(
    labelled: Sequence[Sentence], segmenter: Segmenter, chance: random.Random, respelled_share: float = _RESPELLED_SHARE
) -> list[Example]:
    """One pass over the sentences in which some have other names and some another spelling. Each pass differs."""
    swapped = iter(with_other_names(labelled, chance))
    pairs = [(item, next(swapped) if item.spans else item) for item in labelled]
    examples = to_examples((pair[chance.random() < _SWAPPED_SHARE] for pair in pairs), segmenter)
    return [_respelled(example, chance) if chance.random() < respelled_share else example for example in examples]


def respelled(words: Sequence[str], chance: random.Random) -> list[str]:
    """The same words one for one, so that their tags carry over."""
    kind = chance.random()
    if kind < 0.35:
        return [word.upper() for word in words]
    if kind < 0.45:
        return [word.lower() for word in words]
    if kind < 0.5:
        return [word[0].upper() + word[1:] for word in words]
    if kind < 0.7:
        return [_without_accents(word) for word in words]
    return [_misread(word, chance) if chance.random() < 0.12 else word for word in words]


def with_respelled(examples: Sequence[Example], share: float, chance: random.Random) -> list[Example]:
    chosen = chance.sample(examples, int(share * len(examples)))
    return [*examples, *(_respelled(example, chance) for example in chosen)]


def with_other_names(labelled: Sequence[Sentence], chance: random.Random) -> list[Sentence]:
    """A copy of each sentence that has spans, with some of them swapped for others of their label."""
    names = names_by_label(labelled)
    names[AGENCY] += _directory_names(len(names[AGENCY]), chance)
    return [renamed(item, names, 0.6, chance) for item in labelled if item.spans]


def names_by_label(labelled: Sequence[Sentence]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for item in labelled:
        for span in item.spans:
            names[span.label].append(item.text[span.start : span.end])
    return names


def renamed(item: Sentence, names: Mapping[str, Sequence[str]], share: float, chance: random.Random) -> Sentence:
    """A copy in which `share` of the spans hold another of their label's `names`."""
    text, spans, position = "", [], 0
    for span in item.spans:
        name = chance.choice(names[span.label]) if chance.random() < share else item.text[span.start : span.end]
        text += item.text[position : span.start]
        spans.append(Span(len(text), len(text) + len(name), span.label))
        text, position = text + name, span.end
    return Sentence(text + item.text[position:], tuple(spans))


def letterheads(count: int, chance: random.Random) -> list[Sentence]:
    """Names that stand alone on a line in capitals, where nothing but the words tells how far they reach."""
    return [Sentence(name.upper(), (Span(0, len(name), AGENCY),)) for name in _directory_names(count, chance)]


def _respelled(example: Example, chance: random.Random) -> Example:
    return Example(tuple(respelled(example.words, chance)), example.tags)


def _directory_names(count: int, chance: random.Random) -> list[str]:
    bodies, communes = list(rows("bodies")), list(rows("communes"))
    provinces = {row["code"]: f"{row['kind']} {row['name']}" for row in rows("provinces")}
    names = []
    for body in chance.choices([body for body in bodies if body["level"] != "other"], k=count):
        commune = chance.choice(communes)
        place, province = f"{commune['kind']} {commune['name']}", provinces[commune["province"]]
        if chance.random() < 0.2:
            stem = chance.choice(("Ủy ban nhân dân", "UBND", "Công an", "Chủ tịch UBND"))
            names.append(f"{stem} {chance.choice((place, province, f'{place}, {province}'))}")
        elif body["level"] == "province" and chance.random() < 0.6:
            names.append(f"{body['stem'] or body['name']} {province}")
        else:
            names.append(body["name"])
    return names


@lru_cache(maxsize=1 << 16)
def _without_accents(word: str) -> str:
    return "".join(
        bare.upper() if letter.isupper() else bare for letter, bare in zip(word, unaccented(word), strict=True)
    )


def _misread(word: str, chance: random.Random) -> str:
    letters = unicodedata.normalize("NFD", word)
    if tone := next((letter for letter in letters if letter in TONES), None):
        return unicodedata.normalize("NFC", letters.replace(tone, chance.choice(("", *TONES))))
    letter = chance.choice(word)
    return word.replace(letter, _LOOK_ALIKE.get(letter, letter), 1)
