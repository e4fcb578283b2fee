"""Whether a passage speaks of this office, and whom a sentence gives something to do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from nlp.extraction import Excerpt
from nlp.grammar.patterns import loose
from nlp.vietnamese import fold
from routing_rules.directory.bodies import Agency
from routing_rules.directory.linking import Link
from routing_rules.incoming.letter import Letter

_LOCALITIES = r"(?:các|ngành,|đơn vị,|đơn vị và|ngành và) địa phương|(?:ubnd|ủy ban nhân dân|chính quyền) các cấp"
_GROUPS = {
    "ubnd-xa": loose(rf"\b(?:các (?:xã|phường|đặc khu)\b(?! hội| án| tiện)|chính quyền cấp xã|{_LOCALITIES})"),
    "ubnd-tinh": loose(rf"\b(?:(?:các|34|63) tỉnh\b(?! hình| huống)|{_LOCALITIES})"),
}
_DEPARTMENTS = loose(  # các sở, ban, ngành
    r"\b(?:(?:các )?sở,? (?:ban|ngành)\b|các sở(?=,| và\b| liên quan| có liên quan|[;.]|$)|cơ quan chuyên môn thuộc"
    r"|các cơ quan, đơn vị (?:thuộc|cấp|trên địa bàn) (?:tỉnh|thành phố))"
)
_NAMED_ONES = loose(
    r"(?:,? ?(?:và )?(?:thành phố|phường|đặc khu|thị trấn|tp\b\.?))* ?:? ?"
)  # các tỉnh[, thành phố: ]A, B
_READERS = loose(
    r"\b(?:quý (?:cơ quan|đơn vị|sở|ủy ban|ban|địa phương)|các (?:cơ quan|đơn vị)\b|các đồng chí|đại biểu)"
)
_PARTY_OPENING = loose(
    r"(?:(?:đối với|trách nhiệm của) )?(?:các|quý|thủ trưởng|chủ|giám đốc|chánh|lãnh đạo|đồng chí|đại biểu|doanh nghiệp"
    r"|công ty|nhà (?:đầu tư|thầu)|tổ chức,|cá nhân|công dân|người|hộ|cơ sở|cơ quan|đơn vị|thí sinh|ông|bà|bộ|sở(?! liệu| lượng)"
    r"|cục|vụ|phòng|ban(?! giao)|trung tâm|trường(?! hợp)|bệnh viện|hội đồng|ngân hàng|văn phòng|ubnd|ủy ban)\b"
)
_VERB = loose(
    r"\b(?:chủ trì|(?:có|chịu) trách nhiệm|phối hợp|báo cáo|gửi|thực hiện|khẩn trương|căn cứ|tổ chức(?!,| có| và| liên)"
    r"|chỉ đạo|triển khai|rà soát|nghiên cứu|tổng hợp|tham mưu|hướng dẫn|tăng cường|tiếp tục|chủ động|hoàn thành"
    r"|xây dựng (?:kế|phương|dự|và)|ban hành|bố trí|kiểm tra|đôn đốc|theo dõi|cử|lập|nộp|trình|góp ý|cho ý kiến|có ý kiến"
    r"|tham (?:gia|dự)|quan tâm|xem xét|cung cấp|đăng ký|cập nhật|tuyên truyền|thông báo|phải|cần|sẽ|đã|để|biết|về)\b"
)
_REQUEST = loose(
    r"(?<!theo )(?<!xét )(?<!có )\b(?:đề nghị|yêu cầu|giao(?: cho)?|kính mời|trân trọng mời)\b(?! của| thông| dịch)"
)
_MARKER = re.compile(  # the depth of a list item is the number of the group that matches
    r"(?:(dieu \d+[.:]?|[ivx]{1,4}\.)|(\d{1,2}[.)](?!\d))|(\d{1,2}\.\d{1,2}\.?)|([a-z]\))|([-–•*])|(\+))\s*"
)
_PLAIN = 7  # the depth of a paragraph that is no list item
_LEAD_IN = loose(
    r"(?:trên cơ sở|để|sau khi|trong|trước|định kỳ|h[ằà]ng|vì vậy|do đó|căn cứ|chậm nhất)\b[^,\n]{0,160}, "
)
_SENTENCE_END = re.compile(r"(?<!\btp)(?<!\d)\. |(?<=\d{4})\. |\n")
_LONGEST_PARTY = 400  # characters
_PARAGRAPHS_BACK = 40


@dataclass(frozen=True, slots=True)
class Actor:
    """`readers` are whoever the letter is addressed to: "đề nghị quý cơ quan"."""

    who: Literal["us", "readers", "others"]
    words: Excerpt


class Parties:
    """With no office, "we" are those under Kính gửi."""

    def __init__(self, letter: Letter, office: Agency | None) -> None:
        self.letter = letter
        self.office = office

    @cached_property
    def from_elsewhere(self) -> bool:
        """Whether "UBND tỉnh" and "các xã" mean those of another province."""
        origin, office = self.letter.origin, self.office
        return bool(origin and origin.province and office and office.province and origin.province != office.province)

    def us_in(self, start: int, end: int) -> Excerpt | None:
        """The words that name this office, or a group that it is one of."""
        letter = self.letter
        links = letter.links_in(start, end)
        for link in links:
            if self._is_us(link, end):
                return letter.excerpt(link.start, link.end)
        if self.office is None or self.from_elsewhere:
            return None
        department = self.office.body.parent == "ubnd-tinh"
        groups = _DEPARTMENTS if department else _GROUPS.get(self.office.body.id)
        for group in groups.finditer(letter.bare, start, end) if groups else ():
            # "Công an các xã" is not "các xã".
            if not any(link.start <= group.start() < link.end for link in links) and self._among(group.end(), end):
                return letter.excerpt(*group.span())
        return None

    def _is_us(self, link: Link, end: int) -> bool:
        letter, office = self.letter, self.office
        if office is None:
            return any(each.bodies == link.bodies for each in self._addressees)
        if not any(self._counts_as_office(letter.directory.heirs(body)[0].id) for body in link.bodies):
            return False
        address = link.address
        if address.communes and office.commune:
            named = office.commune in address.communes and not (self.from_elsewhere and not address.province)
        elif address.province or address.unknown:
            named = address.province == office.province and not address.unknown
        else:
            home = letter.origin.commune if letter.origin else None
            local = not self.from_elsewhere and (home is None or office.commune in (None, home))
            return local and self._among(link.end, end)
        return named or (" cac " in letter.bare[link.start : link.end] and self._holds_our_place(link.end, end))

    def _counts_as_office(self, body_id: str) -> bool:
        """The rooms of a commune are parts of it. A province's departments are offices of their own."""
        office = self.office
        assert office is not None
        inner = office.body.id == "ubnd-xa" and self.letter.directory.bodies[body_id].parent == "ubnd-xa"
        return inner or body_id == office.body.id

    @cached_property
    def _addressees(self) -> list[Link]:
        return [link for each in self.letter.header.addressees for link in self.letter.links_in(each.start, each.end)]

    def _among(self, at: int, end: int) -> bool:
        """False where the group goes on to list its members, and this office's place is not one of them."""
        text = self.letter.text
        found = _NAMED_ONES.match(self.letter.bare, at)
        first = found.end() if found else at
        words = text[first : first + 30].split("\n")[0].split()[:2]
        listed = (
            len(words) == 2 and words[0].istitle() and words[1].istitle() and not self.letter.links_in(at, first + 1)
        )
        return not listed or self._holds_our_place(first, max(end, first + 30))

    def _holds_our_place(self, start: int, end: int) -> bool:
        office = self.office
        assert office is not None
        if office.commune:
            names = {office.commune.name}
        else:
            old_provinces = self.letter.directory.places.old_provinces.values()
            names = {old.name for old in old_provinces if old.successor == office.province}
        listed = f" {fold(self.letter.text[start:end])} "
        return any(f" {fold(name)} " in listed for name in names)

    def sentence(self, at: int) -> tuple[int, int]:
        letter = self.letter
        start = max(letter.bare.rfind("\n", 0, at) + 1, letter.start)
        for stop in _SENTENCE_END.finditer(letter.bare, self._past_marker(start)[0], at):
            start = stop.end()
        following = _SENTENCE_END.search(letter.bare, at)
        return start, following.start() if following else letter.end

    def actor(self, at: int) -> Actor | None:
        """Who is to do what is said at a position: by its sentence, its paragraph, or the item that it stands under."""
        bare = self.letter.bare
        line = bare.rfind("\n", 0, at) + 1
        end = at
        while end > line:
            start = self.sentence(end)[0]
            if actor := self._actor_of(start, end):
                return actor
            end = start - 2
        depth = self._past_marker(line)[1]
        for _ in range(_PARAGRAPHS_BACK):
            if line <= self.letter.body_start or depth == 1:
                break
            end, line = line - 1, bare.rfind("\n", 0, line - 1) + 1
            above = self._past_marker(line)[1]
            if above < depth or (above == _PLAIN and (depth == _PLAIN or bare[end - 1 : end] == ":")):
                if actor := self._actor_of(self.sentence(end - 1)[0], end) or self._actor_of(line, end):
                    return actor
                depth = min(depth, above)
        return None

    def tasks(self) -> Iterator[Actor]:
        """Each place where the text turns to this office or to its readers."""
        letter = self.letter
        copy_start, copy_end = letter.copy_list
        start = letter.body_start
        for stop in (*_SENTENCE_END.finditer(letter.bare, start), None):
            end = stop.start() if stop else letter.end
            is_task = _VERB.search(letter.bare, start, end) or self._past_marker(start)[1] <= 3
            if is_task and not copy_start - 2 <= start < copy_end:
                actor = self._actor_of(start, end)
                if actor and actor.who != "others":
                    yield actor
            start = stop.end() if stop else end

    def _actor_of(self, start: int, end: int) -> Actor | None:
        bare = self.letter.bare
        for request in reversed(list(_REQUEST.finditer(bare, start, end))):
            if actor := self._party(request.end(), end):
                return actor
            if request[0] in ("de nghi", "kinh moi", "tran trong moi") and _VERB.match(bare, request.end() + 1):
                return Actor("readers", self.letter.excerpt(*request.span()))  # "Sở đề nghị gửi báo cáo ..."
        start = self._past_marker(start)[0]
        lead_in = _LEAD_IN.match(bare, start, end)
        return self._party(lead_in.end() if lead_in else start, end)

    def _party(self, start: int, end: int) -> Actor | None:
        """The party that is named from a position up to the first verb."""
        letter = self.letter
        end = min(end, start + _LONGEST_PARTY)
        links = letter.links_in(start, end)
        for verb in _VERB.finditer(letter.bare, start, end):
            if not any(link.start <= verb.start() < link.end for link in links):
                end = verb.start()
                break
        opening = letter.bare[start:end].lstrip(" :")
        first = end - len(opening)
        if not _PARTY_OPENING.match(opening) and not letter.links_in(first, first + 1):
            return None
        if us := self.us_in(start, end):
            return Actor("us", us)
        readers = _READERS.search(letter.bare, start, end)
        if readers and not letter.links_in(start, end):
            return Actor("readers", letter.excerpt(*readers.span()))
        return Actor("others", letter.excerpt(first, end))

    def _past_marker(self, line: int) -> tuple[int, int]:
        marker = _MARKER.match(self.letter.bare, line)
        return (marker.end(), marker.lastindex or _PLAIN) if marker else (line, _PLAIN)
