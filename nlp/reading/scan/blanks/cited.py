"""A second opinion on the numbers that a page cites. Tesseract can misread a digit the same way twice."""

import re

from PIL import Image

from nlp.reading.scan.blanks.recogniser import recogniser
from nlp.reading.scan.blanks.symbols import symbol_of
from nlp.reading.scan.tesseract import Reading
from nlp.records import replace

_MOST = 12  # on one page, the doubtful first. Each takes 25 ms
_CONVINCING = 0.9
_CITED = re.compile(r"(?P<open>\(?)(?P<number>\S*\d\S*/\S*[A-ZĐ]{2}\S*?|\d\S{0,2}/\S{1,7}\d)(?P<close>[).,;:]*)")
_READ = re.compile(r"\(?(?P<digits>\d[\d/]*\d|\d)(?P<symbol>(?:/|-(?=\w+/))[A-ZĐ][\w&/.-]*\w)?[).,;:]*")


def with_cited_checked(page: Image.Image, words: list[Reading]) -> list[Reading]:
    """The words, with each document's number and each doubtful date compared with the recogniser's reading."""
    numbers = [word for word in words if _CITED.fullmatch(word.text) and (word.doubtful or _has_letters(word))]
    numbers.sort(key=lambda word: not word.doubtful)
    checked = {id(word): _checked(page, word) for word in numbers[:_MOST]}
    return [checked.get(id(word), word) for word in words]


def _checked(page: Image.Image, word: Reading) -> Reading:
    """Sure where the two agree. Otherwise doubtful, with the recogniser's reading if that is well formed and sure."""
    margin = 0.15 * word.size
    top, bottom = max(0, word.base - word.size), min(page.height, word.base + 0.35 * word.size)
    cited = _CITED.fullmatch(word.text)
    if not cited or bottom - top < 8:
        return word
    letters = recogniser().letters(page, (word.left - margin, top, word.right + margin, bottom))
    read = _READ.fullmatch(letters.text.replace(" ", ""))
    if not read:
        return word
    symbol, same_symbol = symbol_of(read["symbol"] or "", cited["number"])
    if same_symbol and re.match(rf"{read['digits']}(?!\d)", cited["number"]):
        return replace(word, doubtful=word.doubtful and len(read["digits"] + symbol) != len(cited["number"]))
    number = read["digits"] + symbol
    is_convincing = letters.chance(0, len(letters.text)) > _CONVINCING and abs(len(number) - len(cited["number"])) < 2
    return replace(word, text=cited["open"] + number + cited["close"] if is_convincing else word.text, doubtful=True)


def _has_letters(word: Reading) -> bool:
    return any(map(str.isalpha, word.text))
