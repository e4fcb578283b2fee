"""The bodies and groups that are named at a place in a letter, up to the verb that follows them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.directory.directory import Directory
from nlp.directory.heads import opens_name
from nlp.directory.titles import TITLE
from nlp.extraction import Excerpt, Extraction
from nlp.facts.lines import between
from nlp.facts.tasks.prose import Prose
from nlp.facts.tasks.verbs import VERBS, starts_work
from nlp.spans import AGENCY
from nlp.text.patterns import lowered, spelt
from nlp.text.spelling import unaccented

ADDRESSED = (  # Quý cơ quan
    r"quý (?:cơ quan|đơn vị|sở|ủy ban|ubnd|ban|địa phương|bộ|cục|vụ|trường|công ty|doanh nghiệp|đại biểu|lãnh đạo|vị"
    r"|ngân hàng|hội|viện|trung tâm|ông|bà)"
)
_HOLDER = (
    rf"(?:{TITLE}|người đứng đầu|lãnh đạo(?!,| và)|thường trực|thành viên|đồng chí|đại diện|(?:phó )?chánh"
    r"|trưởng(?= các| đoàn| thôn))"
)
_PUBLIC_KIND = (
    r"(?:sở|bộ(?! chỉ số| tiêu chí| dữ liệu| thủ tục)|ban|ngành|cơ quan|đơn vị(?! hành chính| tính)|địa phương|xã"
    r"|phường"
    r"|tỉnh|thành phố|huyện|quận|cấp ủy|cấp(?=,)|phòng|cục|vụ(?! việc| án)|chi cục|ủy ban|ubnd|hội(?! nghị| thảo| thi)"
    r"|hiệp hội|đoàn thể|đảng ủy|tỉnh ủy|trường(?! hợp)|bệnh viện|trung tâm|viện|đại học|lực lượng|thôn|ngân hàng"
    r"|tổ chức (?:chính trị|đoàn thể|đảng|tín dụng)|cơ sở(?! dữ liệu| hạ tầng| vật chất| pháp lý)|chủ đầu tư|tập đoàn"
    rf"|tổng công ty|đại biểu|tổ(?! chức)|{_HOLDER})"
)
_PRIVATE_KIND = (
    r"(?:doanh nghiệp|công ty|tổ chức(?=,| và cá| cá nhân| có liên)|cá nhân|công dân|nhà (?:đầu tư|thầu|trường)"
    r"|hợp tác xã"
    r"|hộ (?:gia đình|kinh doanh|dân)|chủ (?:rừng|cơ sở|tàu|sở hữu|dự án|công trình|hồ|phương tiện)"
    r"|người|thí sinh|cán bộ|công chức|giáo viên"
    r"|đối tượng(?: thực hiện)?|cha mẹ|phụ huynh|học sinh|sinh viên|ông|bà|thương nhân)"
)
_PUBLIC = spelt(
    rf"(?:(?:các|từng|mỗi|tất cả các|\d+) {_PUBLIC_KIND}|{ADDRESSED}|{_HOLDER}|ubnd|hđnd|ủy ban|chính quyền"
    r"|cấp (?:xã|tỉnh|huyện|thành phố)"
    r"|cấp ủy|đảng ủy|tỉnh ủy|thành ủy|tỉnh đoàn|thành đoàn|văn phòng|công an|hội đồng|mặt trận|thông tấn xã"
    r"|thanh tra (?:tỉnh|thành phố|chính phủ|sở|bộ)|(?:thuế|thống kê) (?:tỉnh|thành phố|cơ sở)"
    r"|(?:thi hành án dân sự|bảo tàng|thư viện|tòa án nhân dân) (?:tỉnh|thành phố|khu vực)"
    r"|bảo hiểm xã hội(?= việt| tỉnh| thành| khu)|ubmttq\w*|bql|bch|bcđ"
    r"|viettel|vnpt|mobifone"
    r"|ban (?:quản lý|chỉ đạo|chỉ huy|tổ chức|thường vụ|giám hiệu)|bộ chỉ huy|tổ công tác|đoàn (?:kiểm|thanh) tra"
    r"|(?:sở|bộ),? (?:ban|ngành|cơ quan)|chủ đầu tư|(?:bộ|sở|cục|ban)(?= sẽ| đã| đề nghị| yêu cầu| kính| xin| trân))\b"
)
_WHOEVER_READS = spelt(  # Thủ trưởng các cơ quan, đơn vị có liên quan
    rf"(?:(?:thủ trưởng|lãnh đạo|người đứng đầu|giám đốc|đại diện) )*(?:{ADDRESSED}|(?:các |mỗi |từng )?"
    r"(?:cơ quan|đơn vị|địa phương|đồng chí|đại biểu|thành viên|thành phần|cấp, (?:các )?ngành|ngành, (?:các )?cấp))"
    r"(?:(?:,| và)? (?:các )?(?:cơ quan|đơn vị|địa phương|tổ chức|cá nhân|doanh nghiệp))*"
    r"(?: (?:có )?liên quan| nêu trên| có tên.*| được .*| dự họp| trên địa bàn.*| trong tỉnh| theo .*)?(?: \(.*)?$"
)
_PRIVATE = spelt(rf"(?:(?:các )?{_PRIVATE_KIND}|các tổ chức|cơ quan|đơn vị(?! tính)|địa phương|cơ sở(?! dữ liệu))\b")
_NAME = spelt(  # and then a capital letter
    r"(?!ban hành|báo cáo|tổ chức|trường hợp|hội (?:nghị|thảo|nhập)|bộ luật|phòng (?:chống|cháy|ngừa)|đội ngũ|sở hữu"
    r"|quỹ đất)"
    r"(?:bộ|sở|(?:chi |tổng )?cục|vụ|phòng|ban|trường|(?:hiệp )?hội|đoàn|đài|báo(?: và)?|quỹ|viện|đội|hạt|trạm|tổ"
    r"|trung tâm|bệnh viện|ngân hàng|kho bạc|liên (?:minh|đoàn|hiệp)|tập đoàn|(?:tổng )?công ty(?: cổ phần)?"
    r"|đại học|học viện|chi nhánh|điện lực|bưu điện|thông tấn xã|viễn thông|trưởng) (?=\w)"
)
_PLACE = spelt(r"(?:xã|phường|đặc khu|tỉnh|thành phố) (?=\w)")  # for its committee, before a capital letter
_NARROWING = ("có", "được", "bị", "chưa", "còn")
_NEVER_IN_A_NAME = ("chủ trì", "phối hợp", "có trách nhiệm", "chỉ thị", "đã", "sẽ", "đang")
_AS_A_NOUN = spelt(  # các [tổ chức]; cơ quan [quản lý]
    r"(?:(?<=các )|(?<=cơ quan )(?=quản lý|thông tin|đăng ký|tham mưu|điều tra)|(?<=đối tượng )"
    r"|(?<=cơ sở )(?=đào tạo)|(?<=phạm vi )|(?<=quyền )(?=quản lý)"
    r"|(?<=công nghệ )|(?<=chương )|(?<=, nhất )(?=là )|(?<=, đặc biệt )(?=là )"
    r"|(?<=ban )(?=quản lý|chỉ đạo|tổ chức)|(?<=đoàn )(?=kiểm tra|giám sát)|(?<=được )"
    r"|(?<=đầu tư )(?=xây dựng công)|(?<=công )(?=lập|trình)|(?<=trật )"
    r"|(?<=\w )(?=tự chủ)|(?=chuyển đổi số)|(?<=một thành viên )|(?<=mtv )|(?<=chỉ đạo )(?=xóa )"
    r"|(?<=, )(?=tổ chức(?:,| có| và| liên| khác| thuộc| chính| đoàn| cá nhân| trên))"
    r"|(?=được (?:giao|phân công)|tổ chức (?:chính trị|đoàn thể|tín dụng|xã hội|đảng|, cá nhân)))"
)
_LIST_HEAD = spelt(  # [các Sở, ngành:] Tài chính, Y tế
    r"\b(?:các (?:sở|bộ|ban|cục|vụ|phòng|xã|phường|tỉnh|huyện|đơn vị|cơ quan)"
    r"(?:,? (?:và )?(?:ban|ngành|phường|xã|đặc khu|thành phố|thị xã|cơ quan|đơn vị))*(?: sau)?|giám đốc|thủ trưởng) ?$"
)
_SHARED_HEAD = spelt(r"(?:\w+ ){0,3}các (sở|bộ|cục|vụ|phòng)(?:,? (?:ban|ngành))* ?:? ")
_NAMED_IN_FULL = spelt(r"các (?:hội|trường|doanh nghiệp|công ty|cơ quan|đơn vị)[^:]{0,25}: ")  # [các hội: ]Hội Nghề cá
_LISTS_PLACES = spelt(r"\bcác (?:xã|phường|tỉnh)\b")
_SEPARATOR = spelt(r"[;,] (?:và )?| và | cùng (?:với )?")
_TITLE = spelt(rf"{TITLE}\b")
_ONLY_A_TITLE = spelt(rf"(?:(?:{_HOLDER}|các|quý)[ ,:]*)*$")
_A_PERSON = spelt(rf"(?:đồng chí|đ/c|ông|bà) (?!{TITLE})(?:\w+ ?){{2,4}}$")
_ONLY_A_HEAD = spelt(
    rf"(?:(?:{_HOLDER}|các|quý)[ ,:]*)*(?:(?:văn phòng )?(?:đoàn đbqh|hđnd|hội đồng nhân dân)|đảng ủy|sở|bộ|ban"
    r"|phòng)?$"
)
_AFTER_A_NAME = spelt(
    r"(?: \([^()]*\))? (?!(?:và|các|có|hoặc|cùng|thuộc|trực|của|tại|nơi|trên|trong|ở|với|liên|khác|nhất"
    r"|bị|được|khu|tỉnh|thành|xã|phường"
    r"|đặc|huyện|quận|thị|địa|cơ|chuyên|ngang|trung|nhà|quản|nhân|khóa|số|cấp (?:tỉnh|xã|huyện|trên|dưới|thành|cơ|bộ)"
    r"|tập đoàn|tổng công|sở|ban|ngành|bộ)\b)(\w+)"
)
_ASIDE = spelt(  # Sở Nội vụ[ - cơ quan thường trực]; các xã[, nhất là] các xã có biển
    r"(?: [-–]|,) (?:(?:cơ quan|đơn vị) (?:thường trực|chủ trì|đầu mối)|nhất là|đặc biệt là)\b"
)
_POLITE = spelt(rf"(?:đồng chí|đ/c) (?={TITLE})")
_LEVEL_ENDS = spelt(r"\b(?:tỉnh|thành phố|xã|phường|đặc khu|địa phương|liên quan) $")
_LAST_OF_A_NAME = spelt(r"\bviệt nam\b")
_SHORTEST_WORK = 35  # characters
_THE_FRONT = spelt(
    r"[^,;]{0,30}(?:mặt trận|mttq)[^,;]{0,40}(?:,| và) các (?:tổ chức|đoàn th)"
)  # and its members, as one
_SHORT_NAME = re.compile(r"[,.\n] ?(Sở|Bộ|Cục|Ban) $")
_STOP = re.compile(r"[(:.]")
_LONGEST_LIST = 700  # characters
_LONGEST_HEAD, _LONGEST_NAME = 20, 80
_LONGEST_TAIL = 14  # words in lower case, one after another, that a name may have


@dataclass(frozen=True, slots=True)
class Named:
    """A list of parties, and what follows it."""

    parties: tuple[Excerpt, ...]
    rest: int  # where the text goes on
    verb: str | None  # None where the list runs to a colon or to the end
    works: bool  # the verb is one that sets a task
    public: bool  # bodies, as against firms and people

    @property
    def is_one(self) -> bool:
        """Whether it is a single body, and no list or group."""
        return len(self.parties) == 1 and "các " not in self.parties[0].text.lower()


class Parties:
    """Reads names by the agency spans, so a corrected span corrects a task, and groups by their words."""

    def __init__(self, extraction: Extraction, prose: Prose) -> None:
        self._prose, self._low, self._text = prose, prose.low, prose.flowed
        self._agencies = [span for span in extraction.spans if span.label == AGENCY]

    def at(self, start: int, end: int, *, ordered: bool = False) -> Named | None:
        """Returns the parties whose list opens exactly at `start`.

        Where they are known to be `ordered` to do something, "có …" only narrows a group: "các xã có rừng".
        """
        public = self.is_public(start)
        if not (public or _PRIVATE.match(self._low, start, end)):
            return None
        limit = min(end, start + _LONGEST_LIST)
        stop, verb = self._end_of_list(start, limit, ordered)
        if unlisted := self._unlisted_verb(start, stop, end):
            return Named(tuple(self.listed(start, unlisted.start(1))), unlisted.start(1), unlisted[1], True, public)
        if verb is None and stop == limit < end:
            return None
        parties = tuple(self.listed(start, stop))
        if not parties or (verb is None and any(map(_is_a_sentence, parties))):
            return None
        return Named(parties, stop, verb[0] if verb else None, bool(verb and verb["work"]), public)

    def listed(self, start: int, end: int) -> Iterator[Excerpt]:
        """Yields each body or group of a list. "Các Sở: Tài chính, Y tế" gives "Sở Tài chính" and "Sở Y tế"."""
        first = self._first_name(start, end)
        for gap in _SEPARATOR.finditer(self._low, start, end):
            if self._parts_at(first, gap):
                yield from self._members(first, gap.start())
                first = gap.end()
        yield from self._members(first, end)

    def addressed(self, line: Excerpt) -> Iterator[Excerpt]:
        """Yields each body or group of a line of Kính gửi. "Các Sở: Tài chính, Y tế" stays one, as in the header."""
        if ":" in line.text.rstrip(" :"):
            yield line
        else:
            yield from self.listed(line.start, line.end)

    def is_public(self, position: int) -> bool:
        """Whether a public body or group starts here."""
        agency = self._agency_at(position)
        if agency and agency[0] == position and " " in self._text[slice(*agency)]:
            return True
        return is_a_place(self._text[position : position + _LONGEST_HEAD]) or self._has_head(position)

    def agency_before(self, position: int) -> Excerpt | None:
        """Returns the agency whose name, or its first word alone, ends just before the word at the position."""
        short = _SHORT_NAME.search(self._text, max(position - len(", Ban "), 0), position)
        agency = self._agency_at(position - len(" x")) or (short and short.span(1))
        return self._prose.excerpt(*agency) if agency else None

    def last_agency(self, start: int, end: int) -> Excerpt | None:
        """Returns the last agency of a stretch that is not in brackets."""
        for agency in reversed(between(self._agencies, start, end)):
            if not self._is_bracketed(start, agency.start):
                return self._prose.excerpt(agency.start, agency.end)
        return None

    def _is_bracketed(self, start: int, position: int) -> bool:
        return self._low.count("(", start, position) > self._low.count(")", start, position)

    def _has_head(self, position: int) -> bool:
        name = _NAME.match(self._low, position)
        return bool(_PUBLIC.match(self._low, position) or (name and self._text[name.end()].isupper()))

    def _agency_at(self, position: int) -> tuple[int, int] | None:
        number = bisect_right(self._agencies, position, key=lambda span: span.start)
        if number and position < self._agencies[number - 1].end:
            return self._agencies[number - 1].start, self._agencies[number - 1].end
        return None

    def _end_of_list(self, start: int, end: int, ordered: bool) -> tuple[int, re.Match[str] | None]:
        position = start
        while True:
            stop = _STOP.search(self._low, position, end)
            reach = stop.start() if stop else end
            for verb in VERBS.finditer(self._low, max(position, start + 1), reach):
                narrows = ordered and verb[0] in _NARROWING and "các " in self._low[start : verb.start()]
                if self._is_a_verb(verb) and not narrows:
                    return verb.start(), verb
            if stop is None:
                return end, None
            position = stop.end()
            if stop[0] == "(":
                position = self._low.find(")", position, end) + 1 or end
            elif not (self._opens_list(start, reach, end) if stop[0] == ":" else self._low[position:end].strip("./ ")):
                return reach, None

    def _unlisted_verb(self, start: int, stop: int, end: int) -> re.Match[str] | None:
        """Straight after an agency's name, any word in lower case that cannot go on with the name is a verb."""
        ends = [agency.end for agency in between(self._agencies, start, stop)]
        for name_end in ends or [found.end() for found in _LAST_OF_A_NAME.finditer(self._low, start, stop)]:
            word = _AFTER_A_NAME.match(self._low, name_end, stop)
            is_bracketed = self._is_bracketed(start, name_end)
            is_a_sentence = end - name_end > _SHORTEST_WORK or "." in self._low[end - 1 : end + 1]
            if word and self._text[word.start(1)].islower() and not is_bracketed and is_a_sentence:
                return word
        return None

    def _is_a_verb(self, verb: re.Match[str]) -> bool:
        """A name may hold one too: Sở Xây dựng, Cần Thơ, các tổ chức."""
        at = verb.start()
        if verb[0] in _NEVER_IN_A_NAME:
            return True
        # A span may have run on into the verb, but not past the end of it.
        agency = self._agency_at(at)
        if agency is not None and agency[1] >= verb.end():
            return False
        if self._text[at].isupper():  # a heading may have run into its text: "Sở Y tế Chủ động …"
            is_after_a_level = _LEVEL_ENDS.search(self._low, max(at - _LONGEST_HEAD, 0), at) is not None
            is_no_place = self._text[at : verb.end()].partition(" ")[2].islower()  # unlike "xã Chỉ Đạo"
            return bool(verb["work"]) and ((is_after_a_level and is_no_place) or self._ends_a_name(at - 1))
        is_told_of = verb[0] == "được" and self._ends_a_name(at - 1)  # Sở Y tế được giao …
        return is_told_of or not _AS_A_NOUN.match(self._low, at)

    def _ends_a_name(self, position: int) -> bool:
        """Whether a name that the directory knows ends here. An agency's span may have stopped short."""
        agency = self._agency_at(position - 1)
        if agency is None or agency[1] != position:
            return False
        if "các " in self._low[slice(*agency)]:
            return False
        return any(link.bodies and link.end == position for link in Directory.bundled().mentions(self._text, *agency))

    def _first_name(self, start: int, end: int) -> int:
        """Returns where a list's names start: past "các hội: ", if they are written in full."""
        opening = _NAMED_IN_FULL.match(self._low, start, end)
        return opening.end() if opening and self._has_head(opening.end()) else start

    def _opens_list(self, start: int, colon: int, end: int) -> bool:
        following = colon + len(": ")
        if self._first_name(start, following) == following:
            return True
        if following >= end or not _LIST_HEAD.search(self._low, start, colon) or not self._text[following].isupper():
            return False
        return not starts_work(self._low, following) or self._low.startswith("xây dựng,", following)

    def _parts_at(self, first: int, gap: re.Match[str]) -> bool:
        """Whether one party ends at the gap and another starts."""
        low, following = self._low, gap.end()
        if self._is_bracketed(first, following):
            return False
        if _TITLE.match(low, following):  # it starts another party, or says who a person is
            return not (_ONLY_A_TITLE.match(low, first, gap.start()) or _A_PERSON.match(low, first, gap.start()))
        if _ONLY_A_HEAD.match(low, first, gap.start()) or _THE_FRONT.match(low, first, following + len("các tổ chức")):
            return False
        agency = self._agency_at(gap.start())
        if agency and agency[1] > following:
            return False
        head = _SHARED_HEAD.match(low, first)
        if head and self._text[head.end()].isupper():  # only a name with a head of its own leaves the list
            is_a_ministry = head[1] == "bộ" and low.startswith("công an", following)
            if is_a_ministry or not (self._has_head(following) or _PRIVATE.match(low, following)):
                return False
        if gap[0][0] == ";":
            return True
        is_after_a_place = self._text[first : gap.start()].rpartition(" ")[2][:1].isupper()
        if is_after_a_place and _LISTS_PLACES.search(low, first, gap.start()) and not _PUBLIC.match(low, following):
            # "Hội An" and "Trạm Tấu" are no bodies
            links = Directory.bundled().mentions(self._text, following, following + _LONGEST_NAME)
            return any(link.start == following and link.bodies for link in links)
        opening = self._text[following : following + _LONGEST_HEAD]
        is_a_name = opening[:1].isupper() and opens_name(opening, unaccented(opening), 0)
        is_a_party = is_a_name or self.is_public(following) or _PRIVATE.match(low, following) is not None
        is_a_group = low.startswith(("các ", "cac ", "thủ trưởng ", "người đứng đầu "), following)
        return is_a_party and (is_a_group or self._text[following].isupper())

    def _members(self, start: int, end: int) -> Iterator[Excerpt]:
        end = start + len(self._text[start:end].rstrip(" \n,;:./-–"))
        head = _SHARED_HEAD.match(self._low, start, end)
        if head and self._text[head.end()].isupper():
            kind = f"các {head[1].capitalize()}: "
            shift = head.end() - len(kind)
            links = Directory.bundled().mentions(kind + self._text[head.end() : end].replace("\n", " "))
            for link in links if len(links) > 1 else ():
                name = link.text if link.start < len(kind) else f"{head[1].capitalize()} {link.text}"
                yield Excerpt(name.removeprefix("các "), max(link.start + shift, head.end()), link.end + shift)
            if len(links) > 1:
                return
        bracket = self._low.find(" (", start, end)
        if bracket >= 0 and self._low.startswith("các ", start) and self._low[end - 1] == ")":
            members = list(self.listed(bracket + len(" ("), end - 1)) if self._has_head(bracket + len(" (")) else []
            if len(members) > 1:  # Các cơ quan đăng ký đầu tư (Sở Tài chính, Ban Quản lý Khu kinh tế)
                yield from members
                return
        if bracket > start and self._low[end - 1] == ")" and "các " not in self._low[start:bracket]:
            end = bracket  # Sở Nội vụ (cơ quan thường trực)
        if aside := _ASIDE.search(self._low, start, end):
            end = aside.start()
        if polite := _POLITE.match(self._low, start, end):
            start = polite.end()
        if end > start:
            yield self._prose.excerpt(start, end)


def is_open_group(name: str) -> bool:
    """Whether the words take in whoever gets the letter: "các cơ quan, đơn vị có liên quan"."""
    return _WHOEVER_READS.match(lowered(name)) is not None


def is_a_place(name: str) -> bool:
    """Whether the words open with a place's name, which may stand for its committee: "Xã Bảo Thắng"."""
    place = _PLACE.match(lowered(name))
    return place is not None and name[0].isupper() and name[place.end()].isupper()


def _is_a_sentence(party: Excerpt) -> bool:
    """Whether what looked like a name runs on for too long, past some verb that is not known."""
    run = 0
    for word in party.text.partition("(")[0].split():
        run = run + 1 if word.islower() and not word.endswith(",") else 0
        if run > _LONGEST_TAIL:
            return True
    return False
