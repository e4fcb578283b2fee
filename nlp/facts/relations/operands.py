"""Which of a sentence's citations a verb acts on. The others stand in those documents' titles and histories."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from nlp.extraction import Citation
from nlp.facts.lines import MARKER, Line
from nlp.facts.relations.effect import THIS_DOCUMENT
from nlp.facts.relations.verbs import Verb, lists_only_parts
from nlp.grammar.dates import DATE, YEAR
from nlp.grammar.kinds import KIND
from nlp.text.patterns import loose

Role = Literal["whole", "part", "amender", "aside"]

_AMENDED = r"(?:được|bị) (?:sửa đổi|bổ sung|bãi bỏ|hủy bỏ|thay thế|đính chính)"
# "đã được sửa đổi, bổ sung một số điều theo", "có nội dung bị bãi bỏ bởi"
_AMENDED_BY = loose(rf"{_AMENDED}[^;.]{{0,110}}? (?:bởi|theo|tại|bằng)(?: quy định tại)?:?(?: các)?(?: {KIND})? ?$")
_NEXT_AMENDER = loose(
    rf"\.?,? có hiệu lực(?: thi hành)? (?:kể )?từ ngày {DATE}[,;]? (?:và )?"
)  # as the Bộ pháp điển lists them
_ITEM_START = loose(r"[;:]|,(?: và)? | và | hoặc ")
_LISTED = loose(r"(?:[;,]| và),?(?: và)?(?: số)? ?$")
_NOTHING_MORE = loose(  # "cho toàn bộ các Thông tư sau đây:"
    rf"(?:{MARKER.pattern})?(?: ?(?:cho|toàn bộ|hoàn toàn|các|và|thì|gồm|bao gồm|số|\d+|hiệu lực|của|văn bản|{KIND}"
    r"|quy phạm pháp luật|sau đây|sau|thi hành|[,:()])(?![a-z]))* ?"
)
_WHEN = loose(  # "Kể từ ngày Thông tư này có hiệu lực thì"
    rf".*{THIS_DOCUMENT} có hiệu lực(?: thi hành)?(?: (?:kể )?từ ngày {DATE})?,?(?: thì)?|.{{0,12}}từ ngày {DATE},"
)
_UNLISTED_LAW = loose(rf"(?:{MARKER.pattern})?(?:bộ luật|luật|pháp lệnh) [a-z, ]{{3,80}} số ")
_ISSUED_WITH = loose(r"(?:toàn bộ |bản )?(?:quy chế|quy định|điều lệ|quy trình|quy chuẩn|qcvn|chế độ) .*kèm theo $")
_A_PART = loose(
    rf"(?:{MARKER.pattern})? ?(?:và |toàn bộ |các |những |một số |một phần |một )*(?:quy định|nội dung|phụ lục|mẫu|biểu"
    r"|điều|khoản|điểm|chương|mục|phần|tiết|(?:bỏ )?cụm từ|từ |danh mục|thủ tục|bảng|số thứ tự|tên |đoạn|\d+ |của |$)"
)
_A_PLACE = loose(r"(?:các )?(?:điều|khoản|điểm|chương|phụ lục|mẫu số) [\divxa-đ]")
_OTHERS_PLACE = loose(r"(?:chi tiết|hướng dẫn|thi hành|thực hiện|sửa đổi|bổ sung|theo|quy định tại)\b")


@dataclass(frozen=True, slots=True)
class Operand:
    citation: Citation
    role: Role


def find_roles(sentence: Line, citations: Sequence[Citation], verbs: Sequence[Verb]) -> list[Operand]:
    """Returns each citation's role, from the words between it and the citation or verb before it."""
    operands: list[Operand] = []
    reached = 0
    for citation in citations:
        start = citation.start - sentence.start
        verb_ends = [verb.end for verb in verbs if reached <= verb.end <= start]
        gap = sentence.bare[max([reached, *verb_ends]) : start]
        if operands and _AMENDED_BY.search(gap):
            role: Role = "amender"
        elif verb_ends or not operands:
            role = _first_role(gap, citation)
        else:
            role = _later_role(gap, citation, operands)
        operands.append(Operand(citation, role))
        reached = citation.end - sentence.start
    return operands


def _first_role(lead: str, citation: Citation) -> Role:
    """For a citation that only its own words lead up to."""
    if opening := _WHEN.match(lead):
        lead = lead[opening.end() :]
    lead = lead.lstrip()
    if _NOTHING_MORE.fullmatch(lead) or _ISSUED_WITH.match(lead) or _UNLISTED_LAW.fullmatch(lead):
        return "part" if citation.pinpoint else "whole"
    heading, colon, item = lead.rpartition(":" if ":" in lead else ";")
    if colon and (role := _first_role(item, citation)) != "aside":
        return "part" if colon == ":" and lists_only_parts(heading) else role
    if not _A_PART.match(lead):
        return "aside"
    after_other_rules = "trai voi" in lead and _LISTED.search(lead)  # "các quy định trái với Nghị định này và …"
    return "whole" if after_other_rules and not citation.pinpoint else "part"


def _later_role(gap: str, citation: Citation, earlier: Sequence[Operand]) -> Role:
    """For a citation that follows another, whose title may run up to it."""
    previous = earlier[-1]
    if previous.role == "amender" and _NEXT_AMENDER.fullmatch(gap) and _continues_history(citation, earlier):
        return "amender"
    if gap.count("(") > gap.count(")"):
        return "aside"
    if ";" in gap:
        item = gap.rpartition(";")[2]
        role = _first_role(item, citation)
        in_a_title = previous.role in ("aside", "amender") and not item.strip() and _is_amended(citation, earlier)
        if in_a_title:
            return "aside"
        return "part" if role == "whole" and _is_under_a_heading(earlier) else role
    if _LISTED.search(gap):
        if previous.role == "amender" and ")" not in gap and _continues_history(citation, earlier):
            return "amender"
        in_a_title = previous.role == "aside" or (previous.role == "part" and "sua doi" in gap)
        if in_a_title and ")" not in gap and not _is_like_the_last_operand(citation, earlier):
            return "aside"
        return "part" if citation.pinpoint or _is_under_a_heading(earlier) else "whole"
    for joint in _ITEM_START.finditer(gap):
        if _A_PLACE.match(gap, joint.end()) and not _OTHERS_PLACE.search(gap[max(0, joint.start() - 40) :]):
            return "part"
    return "aside"


def _is_under_a_heading(earlier: Sequence[Operand]) -> bool:
    """In "các quy định về học bổng tại A, B", only a part of B is meant too. A false end is the worse mistake."""
    operand = _last_operand(earlier)
    return operand.role == "part" and not operand.citation.pinpoint


def _last_operand(earlier: Sequence[Operand]) -> Operand:
    for operand in reversed(earlier):
        if operand.role in ("whole", "part"):
            return operand
    return earlier[0]


def _is_like_the_last_operand(citation: Citation, earlier: Sequence[Operand]) -> bool:
    """In "Thông tư A hướng dẫn Nghị định B và Thông tư C", C is not in A's title. Nor is one newer than A."""
    operand, in_title = _last_operand(earlier), earlier[-1].citation
    if _year(citation) > _year(operand.citation) > 0:
        return True
    return operand.role == "whole" and citation.kind != in_title.kind and citation.kind == operand.citation.kind


def _is_amended(citation: Citation, earlier: Sequence[Operand]) -> bool:
    """Whether it goes on a list in an amending title: "Bãi bỏ Điều 5 Thông tư A sửa đổi Thông tư B; Thông tư C"."""
    amends_several = sum(operand.role == "aside" for operand in earlier[-2:]) == 2
    by_parts = earlier[0].role == "part" and not citation.pinpoint
    return (amends_several or by_parts) and _year(citation) < _year(_last_operand(earlier).citation)


def _continues_history(citation: Citation, earlier: Sequence[Operand]) -> bool:
    """Amenders are listed oldest first, so an older document starts a new item."""
    return _year(citation) >= _year(earlier[-1].citation)


def _year(citation: Citation) -> int:
    if citation.issued:
        return citation.issued.year
    year = re.search(rf"/({YEAR})/", citation.number or "")
    return int(year[1]) if year else 0
