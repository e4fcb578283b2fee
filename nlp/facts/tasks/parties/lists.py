"""Cuts a list of bodies and groups into its members."""

import re
from collections.abc import Iterator

from nlp.directory.directory import Directory
from nlp.directory.heads import opens_name
from nlp.directory.titles import TITLE
from nlp.extraction import Excerpt
from nlp.facts.tasks.parties.kinds import HOLDER, PRIVATE, PUBLIC
from nlp.facts.tasks.parties.names import LONGEST_HEAD, Names
from nlp.facts.tasks.parties.sender import is_under
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.verbs import starts_work
from nlp.text.patterns import spelt
from nlp.text.spelling import unaccented

_LIST_HEAD = spelt(  # [các Sở, ngành:] Tài chính, Y tế
    r"\b(?:các (?:sở|bộ|ban|cục|vụ|phòng|xã|phường|tỉnh|huyện|đơn vị|cơ quan)"
    r"(?:,? (?:và )?(?:ban|ngành|phường|xã|đặc khu|thành phố|thị xã|cơ quan|đơn vị))*(?: sau)?|giám đốc|thủ trưởng) ?$"
)
_SHARED_HEAD = spelt(r"(?:\w+ ){0,3}các (sở|bộ|cục|vụ|phòng)(?:,? (?:ban|ngành))* ?:? ")
_NAMED_IN_FULL = spelt(r"các (?:hội|trường|doanh nghiệp|công ty|cơ quan|đơn vị)[^:]{0,25}: ")  # [các hội: ]Hội Nghề cá
_BUILDING = spelt(r"xây dựng(?:[,;]| và (?!ban|triển|tổ|thực))")  # the department, and not the verb
_LISTS_PLACES = spelt(r"\bcác (?:xã|phường|tỉnh)\b")
_SEPARATOR = spelt(r"[;,] (?:và )?| và | cùng (?:với )?")
_TITLE = spelt(rf"{TITLE}\b")
_ABOVE_ALL = spelt(r", (?:nhất|đặc biệt) là\b(?![^;]*;)")  # các xã[, nhất là] xã Gia Phú, xã Bảo Hà
_ONLY_A_TITLE = spelt(rf"(?:(?:{HOLDER}|các|quý)[ ,:]*)*$")
_A_PERSON = spelt(rf"(?:đồng chí|đ/c|ông|bà) (?!{TITLE})(?:\w+ ?){{2,4}}$")
_ONLY_A_HEAD = spelt(
    rf"(?:(?:{HOLDER}|các|quý)[ ,:]*)*(?:(?:văn phòng )?(?:đoàn đbqh|đoàn đại biểu quốc hội|hđnd|hội đồng nhân dân)"
    r"|đảng ủy|sở|bộ|ban|phòng|báo)?$"
)
_COUNCIL_COMMITTEES = spelt(r"(?:dân|đnd), (?:các )?ban (?:của )?(?:hđnd|hội đồng)")  # HĐND, các Ban HĐND
_THE_FRONT = spelt(  # and its members, as one
    r"[^,;]{0,30}(?:mặt trận|mttq)[^,;]{0,40}(?:,| và) các (?:tổ chức|đoàn th)"
)
_LONGEST_NAME = 80  # characters


class Lists:
    def __init__(self, prose: Prose, names: Names) -> None:
        self._prose, self._low, self._text, self._names = prose, prose.low, prose.flowed, names

    def members(self, start: int, end: int) -> Iterator[Excerpt]:
        """Yields each body or group of a list. "Các Sở: Tài chính, Y tế" gives "Sở Tài chính" and "Sở Y tế"."""
        first = self._first_name(start, end)
        if examples := _ABOVE_ALL.search(self._low, start, end):
            end = examples.start()
        for gap in _SEPARATOR.finditer(self._low, start, end):
            if self._parts_at(first, gap):
                yield from self._parties_in(first, gap.start())
                first = gap.end()
        yield from self._parties_in(first, end)

    def addressed(self, line: Excerpt) -> Iterator[Excerpt]:
        """Yields each body or group of a line of Kính gửi. "Các Sở: Tài chính, Y tế" stays one, as in the header."""
        if ":" in line.text.rstrip(" :"):
            yield line
        else:
            yield from self.members(line.start, line.end)

    def _first_name(self, start: int, end: int) -> int:
        """Returns where a list's names start: past "các hội: ", if they are written in full."""
        opening = _NAMED_IN_FULL.match(self._low, start, end)
        return opening.end() if opening and self._names.has_head(opening.end()) else start

    def goes_on_after(self, start: int, colon: int, end: int) -> bool:
        following = colon + len(": ")
        if self._first_name(start, following) == following:
            return True
        if following >= end or not _LIST_HEAD.search(self._low, start, colon) or not self._text[following].isupper():
            return False
        return not starts_work(self._low, following) or _BUILDING.match(self._low, following) is not None

    def _parts_at(self, first: int, gap: re.Match[str]) -> bool:
        """Whether one party ends at the gap and another starts."""
        low, following = self._low, gap.end()
        if self._prose.is_bracketed(first, following):
            return False
        if _TITLE.match(low, following):  # it starts another party, or says who a person is
            return not (_ONLY_A_TITLE.match(low, first, gap.start()) or _A_PERSON.match(low, first, gap.start()))
        if _COUNCIL_COMMITTEES.match(low, gap.start() - len("dân")):
            return True
        if _ONLY_A_HEAD.match(low, first, gap.start()) or _THE_FRONT.match(low, first, following + len("các tổ chức")):
            return False
        agency = self._names.agency_at(gap.start())
        if agency and agency[1] > following:
            return False
        head = _SHARED_HEAD.match(low, first)
        if head and self._text[head.end()].isupper():  # only a name with a head of its own leaves the list
            is_a_ministry = head[1] == "bộ" and low.startswith("công an", following)
            if is_a_ministry or not (self._names.has_head(following) or PRIVATE.match(low, following)):
                return False
        if gap[0][0] == ";":
            return True
        if gap[0] == ", " and self._is_its_ministry(first, gap):
            return False
        is_after_a_place = self._text[first : gap.start()].rpartition(" ")[2][:1].isupper()
        if is_after_a_place and _LISTS_PLACES.search(low, first, gap.start()) and not PUBLIC.match(low, following):
            # "Hội An" and "Trạm Tấu" are no bodies
            links = Directory.bundled().mentions(self._text, following, following + _LONGEST_NAME)
            return any(link.start == following and link.bodies for link in links)
        opening = self._text[following : following + LONGEST_HEAD]
        is_a_name = opening[:1].isupper() and opens_name(opening, unaccented(opening), 0)
        is_a_party = is_a_name or self._names.is_public(following) or PRIVATE.match(low, following) is not None
        is_a_group = low.startswith(("các ", "cac ", "thủ trưởng ", "người đứng đầu "), following)
        return is_a_party and (is_a_group or self._text[following].isupper())

    def _is_its_ministry(self, first: int, gap: re.Match[str]) -> bool:
        """As in "Cục Quản lý Dược, Bộ Y tế"."""
        if not (self._low.startswith(("cục ", "vụ "), first) and self._low.startswith("bộ ", gap.end())):
            return False
        return is_under(self._text[first : gap.start()], self._text[gap.end() : gap.end() + _LONGEST_NAME])

    def _parties_in(self, start: int, end: int) -> list[Excerpt]:
        """Returns the one party of a stretch, or the several that it spells out."""
        end = start + len(self._text[start:end].rstrip(" \n,;:./-–"))
        if several := self._under_one_head(start, end) or self._in_brackets(start, end):
            return several
        start, end = self._names.trimmed(start, end)
        return [self._prose.excerpt(start, end)] if end > start else []

    def _under_one_head(self, start: int, end: int) -> list[Excerpt]:
        """As in "các Sở: Tài chính, Y tế"."""
        head = _SHARED_HEAD.match(self._low, start, end)
        if head is None or not self._text[head.end()].isupper():
            return []
        kind = head[1].capitalize()
        opening = f"các {kind}: "
        shift = head.end() - len(opening)
        members = []
        for link in Directory.bundled().mentions(opening + self._text[head.end() : end].replace("\n", " ")):
            name = link.text.removeprefix("các ") if link.start < len(opening) else f"{kind} {link.text}"
            members.append(Excerpt(name, max(link.start + shift, head.end()), link.end + shift))
        return members if len(members) > 1 else []

    def _in_brackets(self, start: int, end: int) -> list[Excerpt]:
        """As in "Các cơ quan đăng ký đầu tư (Sở Tài chính, Ban Quản lý Khu kinh tế)"."""
        bracket = self._low.find(" (", start, end)
        if bracket < 0 or not self._low.startswith("các ", start) or self._low[end - 1] != ")":
            return []
        first = bracket + len(" (")
        members = list(self.members(first, end - 1)) if self._names.has_head(first) else []
        return members if len(members) > 1 else []
