"""Whether a passage speaks of this office: by name, or as one of a group."""

import re
from collections.abc import Iterator
from functools import cached_property

from nlp.directory.bodies import Agency, Body
from nlp.directory.linking import Link
from nlp.extraction import Excerpt
from nlp.text.patterns import loose, spelt
from nlp.text.spelling import fold
from routing_rules.letters.letter import Letter

_EVERY_LEVEL = r"(?:(?:ubnd|ủy ban nhân dân|chính quyền) các cấp|chính quyền (?:các )?địa phương(?! 0?2 cấp| hai cấp))"
_GROUPS = {
    "ubnd-xa": loose(rf"\b(?:(?:các|khối|\d+) (?:xã|phường|đặc khu)\b(?! hội| án| tiện)|cấp xã\b|{_EVERY_LEVEL})"),
    "ubnd-tinh": loose(rf"\b(?:(?:các|\d+) tỉnh\b(?! hình| huống)|{_EVERY_LEVEL})"),
}
_LOCALITIES = loose(r"\b(?:các|(?:ngành|đơn vị|cơ quan|trung ương)(?:,| và)) địa phương")  # các bộ, ngành, địa phương
_DEPARTMENTS = loose(  # các sở, ban, ngành
    r"\b(?:(?:các )?sở,? (?:ban|ngành)\b|các sở(?=,| và\b| (?:có )?liên quan| thuộc| cấp| chuyên| quản lý| trên|[;.\n]"
    r"|$)"
    r"|(?:thành viên|ủy viên) (?:của )?(?:ubnd|ủy ban nhân dân)(?! (?:cấp |các )?(?:xã|phường))|các ban, ngành"
    r"|giám đốc sở(?=[,;])|đơn vị dự toán cấp (?:i|1|tỉnh)\b(?! (?:thuộc|của) (?:bộ|xã|phường))"
    r"|cơ quan chuyên môn thuộc|các ngành(?:,| và) (?:các )?địa phương"
    r"|các cơ quan(?: chuyên môn| hành chính)?(?: nhà nước)?(?:, đơn vị(?: sự nghiệp)?)?"
    r" (?:(?:trực )?thuộc|cấp|trên địa bàn) (?:ubnd |ủy ban nhân dân )?(?:tỉnh|thành phố))"
)
_PLACES = loose(r"các (?:xã|phường|đặc khu|tỉnh|địa phương)|cấp xã|\d")
_SECTORS = loose(r"\b(?:(?:các )?sở,? (?:ban,? )?ngành\b|các ban, ngành|các ngành(?:,| và) (?:các )?địa phương)")
_BRANCHES = {  # of ministries, which a province counts among its "ngành" but not among its "sở"
    "cong-an-tinh", "bo-chi-huy-quan-su-tinh", "thue-tinh", "bao-hiem-xa-hoi-tinh", "thi-hanh-an-dan-su-tinh",
}  # fmt: skip
_BEFORE_MEMBERS = loose(  # các tỉnh[, thành phố: ]Hà Nội, Huế
    r"(?:,? ?(?:và )?(?:thành phố|phường|đặc khu|thị trấn|thị xã|tp\b\.?))*(?: trực thuộc trung ương)?(?: sau)? ?:? ?"
)
_IN_BRACKETS = re.compile(  # các sở, ngành[ (Y tế, Nội vụ)], with no initials
    r"(?:, ngành)? \(((?:[A-ZĐ](?![A-ZĐ&])[^,;:()]{2,40}(?:, |(?=\)))){2,})\)"
)
_LAST_KIND = re.compile(  # các xã, phường[, đặc khu Cồn Cỏ]
    r"(?:,| và) (?P<kind>phường|đặc khu) (?P<names>\w[^;:.()\n]{1,120})", re.IGNORECASE
)
_EXCEPT = re.compile(  # (trừ xã Gia Phú)
    r"\b(?:trừ|không (?:bao )?gồm):? (?!trường hợp|khi)[^;()\n]{1,300}"
)
_THEMSELVES = loose(  # [Chủ tịch ]các xã, as against "Hội Nông dân các xã" or "các trường trên địa bàn các xã"
    r"(?:^|[^\w ]|\b(?:và|hoặc|với|cùng|cho|tất cả|ubnd|ban nhân dân|chủ tịch|lãnh đạo|chính quyền|đại diện|đứng đầu"
    r"|đề nghị|yêu cầu|giao|mời)) *$"
)
_SHARED = loose(r"\b(?:ubnd|ủy ban nhân dân)(?:,| và) [^;:\n]{1,50}$")  # HĐND, [UBND, Ủy ban MTTQ ]các xã
_NARROWED = spelt(  # các xã[, phường ven biển]
    r"(?:,? (?:và )?(?:xã|phường|đặc khu|thị trấn|thành phố|ban|ngành))*(?: trực thuộc trung ương)? \(?"
    r"(?:biên giới|ven|miền|vùng|khu vực|phía|hải đảo|đảo|dọc|(?:tiếp )?giáp|nằm|nơi|bị|chịu ảnh hưởng|nghèo"
    r"|đặc biệt khó khăn|trọng điểm|thí điểm|thành viên|chưa|theo danh sách|tại phụ lục"
    r"|(?:ủy|uỷ)(?! ban| quyền)"  # the Party's committees, whose work often falls to the government's
    r"|từ(?= [^\d\n]{3,20} (?:đến|trở))"
    r"|(?:thuộc|trên địa bàn) (?:huyện|thị xã|quận|vùng|khu|diện|lưu vực|phạm vi|dự án|chương trình)"
    r"|có (?!trách|nhiệm vụ|liên quan|ý kiến|văn bản|báo cáo|kế hoạch|biện pháp|giải pháp|phương án|hình thức"
    r"|thể|tên|mặt)\w+"
    r")\b(?: \w+){0,6}\)?"
)
_UNDER = loose(  # các đơn vị trực [thuộc ]Sở Y tế; [Bệnh viện Sản Nhi - ]Sở Y tế
    r"\b(?:thuộc|(?:công ty|bệnh viện) [\w ]+ [-–]) $"
)
_ONE_KIND = loose(  # các phường; các thành phố trực thuộc trung ương
    r"các (?:(?P<wards>(?:phường|đặc khu)(?:(?:,| và) đặc khu)?)|thành phố(?: trực thuộc trung ương)?)$"
)
_USUAL_KIND = loose(r"\b(?:xã|tỉnh)\b")
_ONE_MAILROOM = {"ubnd-tinh", "van-phong-ubnd-tinh"}
_TWO_WORDS = 30  # characters
_NAME = 80


class Audience:
    """With no office, "we" are those under Kính gửi.

    No table says who is among "các xã biên giới". Such a group counts as us unless `strict`, and is kept in `assumed`.
    """

    def __init__(self, letter: Letter, office: Agency | None, *, strict: bool = False) -> None:
        self.letter = letter
        self.office = office
        self.assumed: list[Excerpt] = []
        self._strict = strict

    @cached_property
    def from_elsewhere(self) -> bool:
        """Whether "UBND tỉnh" and "các xã" mean those of another province."""
        theirs, ours = self.letter.province, self.office.province if self.office else None
        return bool(theirs and ours and theirs != ours)

    def us_in(self, start: int, end: int) -> Excerpt | None:
        """The words that name this office, or a group that it is one of."""
        doubtful = None
        for words in self._naming_us(start, end):
            if (narrowed := self._narrowed(words, end)) is None:
                return words
            doubtful = doubtful or narrowed
        if doubtful is None or self._strict:
            return None
        self.assumed.append(doubtful)
        return doubtful

    def has_our_place(self, start: int, end: int) -> bool:
        """Whether a passage names the xã or the tỉnh that this office governs."""
        office = self.office
        if office is None or not (office.commune or office.body.id in _ONE_MAILROOM):
            return False
        return _lists_place(self.letter, start, end, office)

    def _naming_us(self, start: int, end: int) -> Iterator[Excerpt]:
        letter, office = self.letter, self.office
        links = letter.links_in(start, end)
        if office and self._is_left_out(start, end, office):
            return
        for link in links:
            if self._is_us(link, end, office) if office else link.bodies in self._addressees:
                yield letter.excerpt(link.start, link.end)
        if office is None or self.from_elsewhere:
            return
        for group in (found for groups in self._groups(office) for found in groups.finditer(letter.bare, start, end)):
            if not self._is_anothers(group, start, links) and self._among(group.end(), end, office):
                yield letter.excerpt(*group.span())

    def _is_anothers(self, group: re.Match[str], start: int, links: list[Link]) -> bool:
        """Whether the group only says where other bodies are: "Công an các xã", "Hội Nông dân các xã"."""
        before = self.letter.bare[max(start, group.start() - _NAME) : group.start()]
        places = _PLACES.match(group[0]) is not None
        if places and _SHARED.search(before):
            return False
        part_of_a_name = any(link.start <= group.start() < link.end for link in links)
        return part_of_a_name or (places and not _THEMSELVES.search(before))

    def _narrowed(self, group: Excerpt, end: int) -> Excerpt | None:
        """The group with the words that keep only some of it, unless they go on to name this office's place."""
        letter, office = self.letter, self.office
        if office is None or self._holds_our_place(group.start, end, office):
            return None
        if any(link.address.communes or link.address.province for link in letter.links_in(group.start, group.end)):
            return None
        # A name may have taken in the first of those words: "UBND các xã thuộc huyện Bát Xát".
        found = _NARROWED.search(letter.low, group.start, group.end + 2 * _NAME)
        if found and found.start() <= group.end:
            return letter.excerpt(group.start, found.end())
        count = group.text.split()[0]
        return group if count.isdecimal() and count not in self._counts_of_all(office) else None

    def _counts_of_all(self, office: Agency) -> set[str]:
        """As in "UBND 34 tỉnh, thành phố"."""
        places = self.letter.directory.places
        if office.commune:
            return {str(sum(each.province == office.province for each in places.communes.values()))}
        return {str(len(places.provinces)), str(len(set(places.old_provinces.values())))}

    def _is_left_out(self, start: int, end: int, office: Agency) -> bool:
        return any(
            self._holds_our_place(*found.span(), office)
            or any(self._is_us(link, found.end(), office) for link in self.letter.links_in(*found.span()))
            for found in _EXCEPT.finditer(self.letter.text, start, end)
        )

    def _follows(self, words: re.Pattern[str], at: int) -> bool:
        return words.search(self.letter.bare, max(at - _NAME, 0), at) is not None

    def _heirs(self, link: Link) -> list[Body]:
        """Where a body's work was divided, a letter to it is for the one that has the letter's subject."""
        directory = self.letter.directory
        if link.body and link.body.abolished:
            return [directory.today(link, (self.letter.title,)).agencies[0].body]
        return [directory.heirs(body)[0] for body in link.bodies]

    def _groups(self, office: Agency) -> Iterator[re.Pattern[str]]:
        if office.body.parent == "ubnd-tinh":
            yield _DEPARTMENTS
        elif office.body.id in _BRANCHES:
            yield _SECTORS
        elif office.body.id in _GROUPS:
            yield _GROUPS[office.body.id]
            # "Các địa phương" are one level down: provinces to a ministry, and communes to a province.
            if (office.commune is None) == (self.letter.province is None):
                yield _LOCALITIES

    @cached_property
    def _addressees(self) -> list[tuple[Body, ...]]:
        letter = self.letter
        return [link.bodies for each in letter.header.addressees for link in letter.links_in(each.start, each.end)]

    def _is_us(self, link: Link, end: int, office: Agency) -> bool:
        letter, address = self.letter, link.address
        if not any(_counts_as(body, office) for body in self._heirs(link)):
            return False
        if not office.commune and self._follows(_UNDER, link.start):
            return False
        if not (address.communes or address.province or address.unknown):
            # "UBND xã" in the letter of a commune's body is that commune's own, but "UBND các xã" are all.
            several = " cac " in letter.bare[link.start : link.end]
            local = not self.from_elsewhere if several else letter.may_be_from(office)
            return local and self._among(link.end, end, office)
        is_our_group = " cac " in letter.bare[link.start : link.end] and not self.from_elsewhere
        if is_our_group and (
            self._names_only_the_last_kind(link.start, link.end) or self._holds_our_place(link.start, end, office)
        ):
            return True
        if address.communes and office.commune:
            namesake = self.from_elsewhere and address.province is None
            return office.commune in address.communes and not namesake
        return address.province == office.province and not address.unknown

    def _among(self, at: int, end: int, office: Agency) -> bool:
        """False where the group goes on to list its members, and this office's place is not one of them."""
        letter = self.letter
        if members := _IN_BRACKETS.match(letter.text, at):
            own_name = office.body.name.removeprefix("Sở ")
            return fold(own_name) in fold(members[1]) or self.has_our_place(*members.span(1))
        found = _BEFORE_MEMBERS.match(letter.bare, at)
        first = found.end() if found else at
        words = letter.text[first : first + _TWO_WORDS].split("\n")[0].split()[:2]
        listed = len(words) == 2 and all(word.istitle() for word in words) and not letter.links_in(at, first + 1)
        if not listed or self._names_only_the_last_kind(at - len(" và đặc khu"), first):
            return not self._is_another_kind(at, office)
        return self._holds_our_place(first, max(end, first + _TWO_WORDS), office)

    def _names_only_the_last_kind(self, start: int, end: int) -> bool:
        """In "các xã, phường, đặc khu Cồn Cỏ" the name is of one đặc khu, and leaves all the xã and phường in."""
        for last in _LAST_KIND.finditer(self.letter.text, start, end + _NAME):
            names = [name for name in re.split(r", | và ", last["names"]) if name[:1].isupper()]
            communes = self.letter.directory.places.communes.values()
            of_that_kind = tuple(each.name for each in communes if each.kind == last["kind"].lower())
            if last.start() <= end and names and all(name.startswith(of_that_kind) for name in names):
                return True
        return False

    def _is_another_kind(self, at: int, office: Agency) -> bool:
        """ "Các xã" and "các tỉnh" often stand for their whole level, but "các phường" never takes in a xã."""
        bare = self.letter.bare
        found = _ONE_KIND.search(bare, max(at - _NAME, 0), at)
        place = found and (office.commune if found["wards"] else office.province)
        return bool(place and place.kind in ("xã", "tỉnh") and not _USUAL_KIND.search(bare, at, at + _TWO_WORDS))

    def _holds_our_place(self, start: int, end: int, office: Agency) -> bool:
        # The list ends where another body is named: "UBND các tỉnh Sơn La, Lai Châu; Công an tỉnh Lào Cai".
        end = next((link.start for link in self.letter.links_in(start + 1, end)), end)
        return _lists_place(self.letter, start, end, office)


def _lists_place(letter: Letter, start: int, end: int, office: Agency) -> bool:
    """Whether the stretch has the name of the office's commune, or else any name that its province has had."""
    if office.commune:
        names = {office.commune.name}
    else:
        names = {old.name for old in letter.directory.places.old_provinces.values() if old.successor == office.province}
    listed = f" {fold(letter.text[start:end])} "
    return any(f" {fold(name)} " in listed for name in names)


def _counts_as(body: Body, office: Agency) -> bool:
    """The rooms of a commune are parts of it. A province's departments are offices of their own."""
    inner = office.body.id == body.parent == "ubnd-xa"
    return inner or body == office.body or {body.id, office.body.id} == _ONE_MAILROOM
