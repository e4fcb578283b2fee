"""The bodies and groups that are named at a place in a letter, up to the verb that follows them."""

import re

from msgspec import Struct

from nlp.extraction import Excerpt, Extraction
from nlp.facts.lines import between
from nlp.facts.tasks.parties.kinds import PRIVATE, is_a_group
from nlp.facts.tasks.parties.lists import Lists
from nlp.facts.tasks.parties.names import LONGEST_HEAD, Names
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.verbs import VERBS
from nlp.text.patterns import spelt

_NARROWING = spelt(  # các xã [có] rừng; các sở [đã] được giao vốn
    r"(?:có|(?:đã )?được|bị|chưa|còn)\b"
)
_UNDER_WAY = spelt(r"(?:(?<=dự án )|(?<=công trình )|(?<=hồ sơ ))đang\b|(?<=đang )|(?<=chưa )")  # [đang triển khai]
_NEVER_IN_A_NAME = (
    *("chủ trì", "phối hợp", "có trách nhiệm", "chịu trách nhiệm", "chỉ thị", "quan tâm", "cam kết"),
    *("đã", "sẽ", "đang", "trân trọng"),
)
_AS_A_NOUN = spelt(  # các [tổ chức]; cơ quan [quản lý]
    r"(?:(?<=các )|(?<=cơ quan )(?=quản lý|thông tin|đăng ký|tham mưu|điều tra|soạn thảo|thẩm định|trình)"
    r"|(?<=đối tượng )|(?<=cơ sở )(?=đào tạo)|(?<=phạm vi )|(?<=quyền )(?=quản lý)"
    r"|(?<=công nghệ )(?=thông tin)|(?<=cổng )|(?<=chương )|(?<=chương trình )|(?<=, nhất )(?=là )"
    r"|(?<=, đặc biệt )(?=là )|(?<=, nòng cốt )"
    r"|(?<=ban )(?=quản lý|chỉ đạo|tổ chức|điều hành)|(?<=đoàn )(?=kiểm tra|giám sát)|(?<=\u0111ược )"
    r"|(?<=đầu tư )(?=xây dựng (?:công|số|khu vực))|(?:(?<=vật liệu )|(?<=nhà thầu ))(?=xây dựng)"
    r"|(?<=công )(?=lập|trình)|(?<=trật )"
    r"|(?<=\w )(?=tự chủ)|(?=chuyển đổi số|cử tri|giúp việc)|(?<=một thành viên )|(?<=mtv )|(?<=chỉ đạo )(?=xóa )"
    r"|(?<=người )(?=sử dụng)"
    r"|(?<=, )(?=tổ chức(?:,| có| và| liên| khác| thuộc| chính| đoàn| cá nhân| trên))"
    r"|(?=được (?:giao|phân công|cấp phép|cấp giấy phép))"
    r"|(?=tổ chức (?:chính trị|đoàn thể|tín dụng|xã hội|đảng|, cá nhân)))"
)
_AFTER_A_NAME = spelt(
    r"(?: \([^()]*\))? (?!(?:và|các|có|hoặc|cùng|thuộc|trực|của|tại|nơi|trên|trong|ở|với|liên|khác|nhất"
    r"|bị|được|khu|tỉnh|thành|xã|phường"
    r"|đặc|huyện|quận|thị|địa|cơ|chuyên|ngang|trung|nhà|quản|nhân|khóa [ivx\d]+|số|cấp (?:tỉnh|xã|huyện|trên|dưới"
    r"|thành|cơ|bộ)"
    r"|tập đoàn|tổng công|sở|ban|ngành|bộ)\b)(\w+)"
)
_LEVEL_ENDS = spelt(r"\b(?:tỉnh|thành phố|xã|phường|đặc khu|địa phương|liên quan) $")
_LAST_OF_A_NAME = spelt(r"\bviệt nam\b")
_LEVEL = spelt(r"\b(?:tỉnh(?! ủy| đoàn)|thành phố|(?<!tác )xã(?! hội)|phường)\b")
_WORDS = re.compile(r"(?<= )(?=(\w+ \w+))")  # each pair of them
_SHORTEST_WORK = 35  # characters
_STOP = re.compile(r"[(:.]")
_LONGEST_LIST = 700  # characters
_LONGEST_TAIL = 14  # words in lower case, one after another, that a name may have


class Named(Struct, frozen=True):
    """A list of parties, and what follows it."""

    parties: tuple[Excerpt, ...]
    rest: int  # where the text goes on
    verb: str | None  # None where the list runs to a colon or to the end
    works: bool  # the verb is one that sets a task
    public: bool  # bodies, as against firms and people

    @property
    def is_one(self) -> bool:
        """Whether it is a single body, and no list or group."""
        return len(self.parties) == 1 and not is_a_group(self.parties[0].text)


class Parties:
    """Finds where a list of parties ends and its verb starts."""

    def __init__(self, extraction: Extraction, prose: Prose) -> None:
        self._prose, self._low, self._text = prose, prose.low, prose.flowed
        self.names = Names(extraction, prose)
        self.lists = Lists(prose, self.names)

    def at(self, start: int, end: int, *, ordered: bool = False) -> Named | None:
        """Returns the parties whose list opens exactly at `start`.

        Where they are known to be `ordered` to do something, "có …" only narrows a group: "các xã có rừng".
        """
        public = self.names.is_public(start) or (ordered and self.names.is_a_place(start))
        if not (public or PRIVATE.match(self._low, start, end)):
            return None
        limit = min(end, start + _LONGEST_LIST)
        stop, verb = self._end_of_list(start, limit, ordered)
        if unlisted := self._unlisted_verb(start, stop, end):
            work = unlisted.start(1)
            return Named(tuple(self.lists.members(start, work)), work, unlisted[1], works=True, public=public)
        if verb is None and stop == limit < end:
            return None
        parties = tuple(self.lists.members(start, stop))
        if not parties or (verb is None and any(map(_is_a_sentence, parties))):
            return None
        return Named(parties, stop, verb[0] if verb else None, bool(verb and verb["work"]), public)

    def _end_of_list(self, start: int, end: int, ordered: bool) -> tuple[int, re.Match[str] | None]:
        position = start
        while True:
            stop = _STOP.search(self._low, position, end)
            reach = stop.start() if stop else end
            for verb in VERBS.finditer(self._low, max(position, start + 1), reach):
                if self._is_a_verb(verb) and not (ordered and self._narrows(start, verb)):
                    return verb.start(), verb
            if stop is None:
                return end, None
            position = stop.end()
            if stop[0] == "(":
                position = self._low.find(")", position, end) + 1 or end
            elif not self._goes_on_after(start, stop, end):
                return reach, None

    def _goes_on_after(self, start: int, stop: re.Match[str], end: int) -> bool:
        if stop[0] == ":":
            return self.lists.goes_on_after(start, stop.start(), end)
        return bool(self._low[stop.end() : end].strip("./ "))

    def _narrows(self, start: int, verb: re.Match[str]) -> bool:
        """Whether the verb only says which of a group are meant."""
        if "các " not in self._low[start : verb.start()] and not self._low.endswith(" nơi ", 0, verb.start()):
            return False
        is_narrowing = not verb["work"] and _NARROWING.match(self._low, verb.start()) is not None
        return is_narrowing or _UNDER_WAY.match(self._low, verb.start()) is not None

    def _unlisted_verb(self, start: int, stop: int, end: int) -> re.Match[str] | None:
        """Straight after an agency's name, any word in lower case that cannot go on with the name is a verb."""
        ends = [agency.end for agency in between(self.names.agencies, start, stop)]
        for name_end in ends or self._likely_ends(start, stop):
            word = _AFTER_A_NAME.match(self._low, name_end, stop)
            is_bracketed = self._prose.is_bracketed(start, name_end)
            is_a_sentence = end - name_end > _SHORTEST_WORK or "." in self._low[end - 1 : end + 1]
            if word and self._text[word.start(1)].islower() and not is_bracketed and is_a_sentence:
                return word
        return None

    def _likely_ends(self, start: int, stop: int) -> list[int]:
        """Returns where a name that no span marks may end: after its place, or one body's after its level."""
        ends = [found.end() for found in _LAST_OF_A_NAME.finditer(self._low, start, stop)]
        if is_a_group(self._text[start:stop][:LONGEST_HEAD]) or not self.names.has_head(start):
            return ends
        for pair in _WORDS.finditer(self._text, start, stop):
            if pair[1].istitle() and not self.names.has_head(pair.start()):
                ends.append(pair.end(1))
        return sorted([*ends, *(level.end() for level in _LEVEL.finditer(self._low, start, stop))])

    def _is_a_verb(self, verb: re.Match[str]) -> bool:
        """A name may hold one too: Sở Xây dựng, Cần Thơ, các tổ chức."""
        at = verb.start()
        if verb[0] in _NEVER_IN_A_NAME:
            return True
        # A span may have run on into the verb, but not past the end of it.
        agency = self.names.agency_at(at)
        if agency is not None and agency[1] >= verb.end():
            return False
        if self._text[at].isupper():  # a heading may have run into its text: "Sở Y tế Chủ động …"
            is_after_a_level = _LEVEL_ENDS.search(self._low, max(at - LONGEST_HEAD, 0), at) is not None
            is_no_place = self._text[at : verb.end()].partition(" ")[2].islower()  # unlike "xã Chỉ Đạo"
            name_end = at - len(" - ") if self._low.endswith(" - ", 0, at) else at - len(" ")
            return bool(verb["work"]) and ((is_after_a_level and is_no_place) or self.names.ends_at(name_end))
        is_told_of = verb[0] == "được" and self.names.ends_at(at - 1)  # Sở Y tế được giao …
        return is_told_of or not _AS_A_NOUN.match(self._low, at)


def _is_a_sentence(party: Excerpt) -> bool:
    """Whether what looked like a name runs on for too long, past some verb that is not known."""
    run = 0
    for word in party.text.partition("(")[0].split():
        run = run + 1 if word.islower() and not word.endswith(",") else 0
        if run > _LONGEST_TAIL:
            return True
    return False
