"""Finds mentions of documents: `[pinpoint] KIND [name] [số] [NUMBER] [ngày DATE] [của ISSUER]`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from nlp.directory.heads import opens_name
from nlp.grammar.dates import DATE, YEAR
from nlp.grammar.document_numbers import NUMBER
from nlp.grammar.issuers import end_of_issuer, end_of_joint_issuers
from nlp.grammar.kinds import KIND, LEGAL_KINDS, kind_named, kind_of_number
from nlp.records import replace
from nlp.text.patterns import Names, loose, lowered, table

_LAWS = Names(table("laws.txt"))
NAMED_KINDS = ("luật", "bộ luật", "pháp lệnh")

_DIVISION = r"(?:điểm|khoản|điều|mục|chương|phần|tiết)"
_ORDINAL = r"(?:\d{1,3}(?:\.\d{1,2}){0,2}[a-z]?|[ivx]{1,5}|[a-z](?:\.?\d{1,2})?)(?![a-z\d])"  # 71, 2.1, 5a, IV, đ, a.1
_AND = r"(?:,? ?(?:và|hoặc|đến) |[,;] ?)"
_PLACE = rf"{_DIVISION} ?{_ORDINAL}(?:{_AND}{_ORDINAL}){{0,12}}"  # khoản 3, 4 và 7
PINPOINT = loose(rf"{_PLACE}(?:(?:{_AND}| )(?:các |của )?{_PLACE}){{0,15}}")
_PINPOINT_TO_KIND = loose(r",? (?:của |tại )?")

# Short forms count only before a number: NĐ 30/2020, QĐ số 270/QĐ-TTg.
HEAD = loose(rf"(?:{KIND}(?:(?![a-z])|(?=số ?\d))|(?:nđ|qđ|tt|nq|ttlt|cv)(?= (?:số )?\d+/))")
_NUMBER_SIGN = loose(r",? ?(?:số ?:? ?)?")
_SHORT_NUMBER = loose(rf"\d{{1,5}}(?:/{YEAR})?\b(?![/%]|[.,]\d)")  # Nghị định 30, Thông tư 01/2021
STANDARD = re.compile(  # QCVN 01:2021/BXD, TCVN ISO 9001:2015
    r"\b(?:QCVN|QCĐP|TCVN(?: ISO(?:/IEC)?)?|TCXDVN|TCXD|TCCS|ĐLVN|ISO(?:/IEC)?) ?\d{1,5}(?:[-.]\d{1,3}){0,2}"
    r"(?: ?[:-] ?\d{4})?(?: ?/ ?[A-ZĐ]{2,10})?"
)
_SIGN_IN_A_LIST = loose(r"(?:[,;:]| và) (số )\Z")  # các Nghị định số 1/2025/NĐ-CP, [số ]2/2025/NĐ-CP
_AMENDING = loose(r" sửa đổi(?:(?:,| và)? bổ sung)? (?:một số điều (?:của )?|điều \d+ của )?(?:(?:bộ )?luật|pháp lệnh)")
_NEXT_AMENDED = loose(r"(?:,| và) (?:bộ )?luật")
_OTHER_WORDS = re.compile("(?:luật (?:gia|được|biến|giả)|hiện pháp)\\b")  # not Luật Giá, Dược, Biển or Hiến pháp
_CONGRESS = loose(r" (?:khóa [xvi\d]+\b|\(khóa [xvi\d]+\))")
_FORM = loose(
    r"(?:mẫu|biểu|bảng|phụ lục|\bmã|mã hiệu|ký hiệu là|\bqt|\bbm)(?: số)?:?(?: [a-z]?)?\Z"
)  # Mẫu số 01/2025/LLTP
_OF_VIETNAM = loose(r" (?:nước cộng hòa xã hội chủ nghĩa )?việt nam\b")
_UNKNOWN_NAME = loose(
    rf"(?: (?!luật|nghị|và các|của|này|có hiệu|được|quy định|thì)[a-z]+,?){{1,14}}?"
    rf"(?= số \d+/{YEAR}| ngày {DATE}| năm {YEAR})"
)
_NOT_A_LAW = loose(r"\b(?:pháp|kỷ|quy|điều|dự án|dự thảo|đạo) $")
_YEAR = loose(rf" (?:\(?sửa đổi\)? )?(?:năm )?{YEAR}(?![/-])")
DATED = loose(rf"(?:,? ?(?:ký |ban hành )?ngày:? ?|,? )(?:ngày )?{DATE}")
BY = loose(r",? ?của ")
_SEVERAL_BODIES = loose(r"(?:các bộ|liên|trưởng)\b")

# Words that also start a sentence about something else count as a kind only with a whole number after them.
_KNOWN_BY_SERIAL = ("nghị định", "thông tư", "thông tư liên tịch", "nghị quyết", "quyết định", "chỉ thị", "đề án")


class Mention(Struct, frozen=True):
    """`kind` is None for a standard and for a number whose code tells nothing."""

    start: int
    end: int
    kind: str | None
    legal: bool  # a VBPL span; letters and reports are cited but not highlighted
    confidence: float


@lru_cache(maxsize=4)  # the tagger, the grammar and the facts each ask about the same text
def find_mentions(text: str, bare: str) -> tuple[Mention, ...]:
    """In the order of the text, and never overlapping."""
    heads = sorted(
        [*_named(text, bare), *_bare_numbers(text, bare), *_standards(text)], key=lambda head: (head.start, -head.end)
    )
    pinpoints = {
        link.end(): match.start()
        for match in PINPOINT.finditer(bare)
        if _starts_a_word(text, match.start()) and (link := _PINPOINT_TO_KIND.match(bare, match.end()))
    }
    mentions: list[Mention] = []
    reached = 0
    for head in heads:
        if head.start >= reached:
            start = pinpoints.get(head.start, head.start)
            mention = _with_date_and_issuer(text, bare, head)
            mentions.append(replace(mention, start=start) if start >= reached else mention)
            reached = mention.end
    return tuple(mentions)


def _starts_a_word(text: str, position: int) -> bool:
    """Text from the web loses the space before a link: "tạiThông tư số"."""
    before = text[max(0, position - 1) : position]
    return not before.isalpha() or (before.islower() and text[position].isupper())


def _named(text: str, bare: str) -> Iterator[Mention]:
    for head in HEAD.finditer(bare):
        kind = kind_named(head[0]) or ""
        start, end = head.span()
        if not _starts_a_word(text, start) or _OTHER_WORDS.match(lowered(text[start : end + 8])):
            continue
        if number := _number_after(text, bare, end):
            legal = kind in LEGAL_KINDS or (kind == "văn bản" and _is_legal(number[0]))
            yield Mention(start, number.end(), kind, legal, 0.99)
        elif kind in NAMED_KINDS:
            if law := _law(text, bare, start, end, kind):
                yield law
        elif kind == "hiến pháp":
            country = _OF_VIETNAM.match(bare, end)
            yield Mention(start, country.end() if country else end, kind, True, 0.85)
        elif serial := _end_of_serial(bare, end, kind):
            yield Mention(start, serial, kind, kind in LEGAL_KINDS, 0.8)


def _number_after(text: str, bare: str, position: int) -> re.Match[str] | None:
    sign = _NUMBER_SIGN.match(bare, position)
    number = NUMBER.match(text, sign.end() if sign else position)
    if number and sign and (any(map(str.isupper, number[0])) or "so" in sign[0] or "-" in number[0]):
        return number
    return None


def _end_of_serial(bare: str, position: int, kind: str) -> int | None:
    sign = _NUMBER_SIGN.match(bare, position)
    serial = _SHORT_NUMBER.match(bare, sign.end()) if sign and "," not in sign[0] else None
    if not (sign and serial) or kind not in _KNOWN_BY_SERIAL:
        return None
    # "ra quyết định 03 ngày" counts days.
    told = "so" in sign[0] or "/" in serial[0] or kind != "quyết định" or DATED.match(bare, serial.end())
    return serial.end() if told else None


def _law(text: str, bare: str, start: int, position: int, kind: str) -> Mention | None:
    """A law cited by its name."""
    capital = text[start].isupper()
    if lowered(text[position - 4 : position]) not in ("luật", "luat", "lệnh", "lenh") and not capital:
        return None
    if (not capital or text[start:position].isupper()) and _NOT_A_LAW.search(bare, max(0, start - 10), start):
        return None
    if amending := _AMENDING.match(bare, position):
        position = _last_amended(bare, amending.end())
    confidence = 0.95 if capital else 0.7
    end = _LAWS.end_of(bare, position) if bare.startswith(" ", position) else None
    if end is None:
        if not (capital and (name := _UNKNOWN_NAME.match(bare, position))):
            return None
        end, confidence = name.end(), 0.8
    if country := _OF_VIETNAM.match(bare, end):
        end = country.end()
    year = _YEAR.match(bare, end)
    number = _number_after(text, bare, year.end() if year else end)
    return Mention(start, number.end() if number else end, kind, True, confidence)


def _last_amended(bare: str, position: int) -> int:
    """An amending law's name lists the laws that it amends. This is where the last of their names starts."""
    while (end := _LAWS.end_of(bare, position)) and (following := _NEXT_AMENDED.match(bare, end)):
        if not _LAWS.end_of(bare, following.end()):
            break
        position = following.end()
    return position


def _bare_numbers(text: str, bare: str) -> Iterator[Mention]:
    for number in NUMBER.finditer(text):
        written = number[0]
        kind = kind_of_number(written)
        has_two_codes = re.search(r"[A-ZĐ]{2}.*[-–/].*[A-ZĐ]", written)
        if (_is_legal(written) or has_two_codes) and not _FORM.search(
            bare, max(0, number.start() - 16), number.start()
        ):
            sign = _SIGN_IN_A_LIST.search(bare, max(0, number.start() - 8), number.start())
            yield Mention(sign.start(1) if sign else number.start(), number.end(), kind, _is_legal(written), 0.95)


def _is_legal(number: str) -> bool:
    kind = kind_of_number(number)
    return kind in LEGAL_KINDS or (kind is None and re.search(rf"\d/{YEAR}/[A-ZĐ]{{2}}", number) is not None)


def _standards(text: str) -> Iterator[Mention]:
    for standard in STANDARD.finditer(text):
        yield Mention(standard.start(), standard.end(), None, True, 0.95)


def _is_unlisted_body(text: str, bare: str, position: int) -> bool:
    written_as_name = text[position : position + 1].isupper() and opens_name(text, bare, position)
    return written_as_name or _SEVERAL_BODIES.match(bare, position) is not None


def _with_date_and_issuer(text: str, bare: str, mention: Mention) -> Mention:
    end, confidence = mention.end, mention.confidence
    if year := _YEAR.match(bare, end):
        end = year.end()
    if dated := DATED.match(bare, end):
        end = dated.end()
    elif bare.startswith(" ngay ", end) and bare[end + 6 : end + 7].isdigit():
        confidence = min(confidence, 0.8)  # a mistyped date
    by = BY.match(bare, end)
    issuer_end = _end_of_issuers(text, bare, by.end(), mention.kind) if by else None
    if issuer_end:
        late_date = None if dated else DATED.match(bare, issuer_end)
        end = late_date.end() if late_date else issuer_end
    elif by and _is_unlisted_body(text, bare, by.end()):
        confidence = min(confidence, 0.7)  # the span should go on, and the model knows better how far
    return replace(mention, end=end, confidence=confidence)


def _end_of_issuers(text: str, bare: str, position: int, kind: str | None) -> int | None:
    """Past the issuer, those that issued the document with it, and the congress that it belongs to."""
    end = end_of_issuer(text, bare, position)
    if end is None:
        return None
    if "liên" in (kind or "") or bare.startswith("lien ", position):
        end = end_of_joint_issuers(text, bare, end)
    congress = _CONGRESS.match(bare, end)
    return congress.end() if congress else end
