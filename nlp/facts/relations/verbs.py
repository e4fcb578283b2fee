"""The words by which a sentence ends or changes other documents, as against the same words in a title or a proposal."""

from dataclasses import dataclass
from datetime import date

from nlp.extraction import RelationKind
from nlp.facts.lines import MARKER
from nlp.facts.relations.effect import THIS_DOCUMENT, own_day
from nlp.grammar.dates import DATE
from nlp.grammar.kinds import KIND
from nlp.text.patterns import loose

_CHANGE = r"(?:thay thế|bãi bỏ|hủy bỏ|sửa đổi|bổ sung)"
_CHANGES = loose(rf"\b{_CHANGE}(?:(?:,| và| hoặc)? {_CHANGE}){{0,4}}\b")  # sửa đổi, bổ sung và bãi bỏ
_WHEN = rf"(?:kể )?từ (?:ngày {DATE}|(?:ngày|khi|thời điểm) {THIS_DOCUMENT} có hiệu lực(?: thi hành)?)"
_OPENING = loose(rf"(?:điều \d+\w?[.:]? ?)?(?:{MARKER.pattern})?(?:{_WHEN}[,:]? )?(?:nay |đồng thời,? )?")
_AFTER_THIS = loose(rf"{THIS_DOCUMENT}(?: có hiệu lực[^;]{{0,120}}?)?,? (?:và |để |được ban hành |sẽ )?$")
_AFTER_A_CLAUSE = loose(r"(?:;|,| và)(?: và)?(?: đồng thời,?)? $")
_EXPIRY = loose(
    r"(?<!đã )(?<!khi )(?<!chưa )(?<!hoặc )(?<!thẻ )(?<!giấy phép )"
    r"(?:(?:hết|chấm dứt|không còn) hiệu lực(?: thi hành| pháp luật| áp dụng)?|(?:bị|được) bãi bỏ|được thay thế bằng)"
    rf"(?=,? (?:(?:kể |bắt đầu )?từ|vào|sau|khi|theo lộ trình|trừ|đối với"
    rf"|toàn bộ|một phần|các|gồm|bao gồm|{THIS_DOCUMENT})\b| ?[.:;(]|$)"
)
_THIS_DOCUMENT = loose(THIS_DOCUMENT)
_ONLY_PARTS = loose(
    r"\b(?:một phần|cụm từ|một số (?:quy định|điều|nội dung|khoản|biểu)"
    r"|(?:nội dung|quy định|thủ tục)(?: có)? (?:về|liên quan|đối với|hành chính))\b"
)
_ALSO_WHOLE = loose(
    rf"toàn bộ|(?:{KIND}|pháp luật)(?: sau| sau đây)?"
    r"(?:,| và) (?:các |một số )*(?:quy định|điều|nội dung)"
)


@dataclass(frozen=True, slots=True)
class Verb:
    start: int
    end: int
    kind: RelationKind
    follows: bool  # its documents stand before it: "X hết hiệu lực"
    day: date | None  # where the sentence sets one of its own


def find_verbs(bare: str, cited: list[range], enacts: bool) -> list[Verb]:
    """Returns the operative verbs of one sentence, in order. `cited` are the places of its citations.

    A document that `enacts` may say only "Bãi bỏ …". In any other that is a proposal, unless it says "… này thay thế".
    """
    if not (enacts or _THIS_DOCUMENT.search(bare)):
        return []
    verbs = []
    expiries = list(_EXPIRY.finditer(bare))
    for expiry in expiries:
        kind: RelationKind = "replaces" if "thay the" in expiry[0] else "repeals"
        if bare.startswith((" mot phan", " doi voi"), expiry.end()):
            kind = "amends"
        before_citations = bare[: cited[0].start] if cited else ""
        day = own_day(bare[expiry.end() :][:50]) or own_day(before_citations or bare[: expiry.start()])
        follows = any(place.start < expiry.start() for place in cited)
        verbs.append(Verb(expiry.start(), expiry.end(), kind, follows, day))
    for change in _CHANGES.finditer(bare):
        inside_another = any(change.start() in place for place in cited) or any(
            each.start() <= change.start() < each.end() for each in expiries
        )
        if not inside_another and _is_operative(bare, change.start(), change[0], bool(verbs), enacts):
            opening = _OPENING.fullmatch(bare, 0, change.start())
            day = own_day(opening[0]) if opening else None
            verbs.append(Verb(change.start(), change.end(), _kind_of(change[0]), False, day))
    return sorted(verbs, key=lambda verb: verb.start)


def lists_only_parts(bare: str) -> bool:
    """Whether the line over a list says that only parts of its documents are meant: "Bãi bỏ một phần các Thông tư"."""
    return bool(_ONLY_PARTS.search(bare)) and not _ALSO_WHOLE.search(bare)


def _is_operative(bare: str, position: int, words: str, after_a_verb: bool, enacts: bool) -> bool:
    if _AFTER_THIS.search(bare, max(0, position - 160), position):
        return True
    if _OPENING.fullmatch(bare, 0, position):
        return enacts
    joint = _AFTER_A_CLAUSE.search(bare, max(0, position - 20), position)
    if not joint or not (after_a_verb or "co hieu luc" in bare[:position]):
        return False
    # A title is often "Thông tư số …, sửa đổi, bổ sung …", so after a mere comma only an ending is a verb.
    return not joint[0].startswith(",") or _kind_of(words) != "amends"


def _kind_of(words: str) -> RelationKind:
    if "sua doi" in words or "bo sung" in words:
        return "amends"
    return "replaces" if "thay the" in words else "repeals"
