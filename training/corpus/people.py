"""Finds people's names, for masking. A capitalised word is a name unless it is known to be something else.

Vietnamese capitalises every syllable of a person's or a place's name, but only the first of a body's, a law's or a
title's: Sở Tài chính, Luật Đất đai, Chủ tịch. So those are known by their ordinary words, and places by the directory.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.directory.places import place_key
from nlp.directory.titles import TITLE
from nlp.spans import Span
from nlp.text.spelling import unaccented
from nlp.text.syllables import could_be_syllable
from training.corpus.vocabulary import WORD, key, vocabulary

UPPER = "".join(letter for letter in map(chr, (*range(0x41, 0x1B0), *range(0x1EA0, 0x1EFA))) if letter.isupper())
CAPITALISED = rf"(?:[{UPPER}](?:['’-]|\. ?(?=[{UPPER}])))?[{UPPER}][^\W\d_]{{0,11}}(?![^\W_])"  # An, H'Bia, V. An
_LONGEST_PLACE, _LONGEST_NAME_IN_CAPITALS = 5, 4  # words
_LONGEST_CUE = 40  # characters

# A name needs no family name to be found. These tell where one starts with an ordinary word, or has no capitals.
_FAMILY = (
    "nguyễn|trần|lê|phạm|hoàng|huỳnh|phan|vũ|võ|đặng|bùi|đỗ|ngô|dương|trịnh|đinh|trương|phùng|quách|giàng|sùng|khổng"
    "|khuất|doãn|đàm|tạ|lường|hứa|ksor|rơ|siu"
)
# These are everyday words too: Đoàn Minh An, but Đoàn Thanh niên.
_COMMON_FAMILY = (
    "hồ|lý|đoàn|đào|mai|lương|lâm|cao|hà|tô|lưu|vương|chu|châu|thái|kiều|tăng|triệu|nông|lò|lù|vàng|thạch|la|ma|vi|lại"
    "|nghiêm|tống|thân|tôn|lữ|lục|mạc|diệp|âu|cù|kim|sầm|thào|vừ|lầu|hờ|quàng|cầm|bế|danh|ninh|văn|uông|lã|đồng|từ|liêu"
)
_RARE_AS_WORDS = frozenset(map(key, _FAMILY.split("|")))
_FAMILIES = _RARE_AS_WORDS | frozenset(map(key, _COMMON_FAMILY.split("|")))

_SURE_HONORIFIC = r"ông|bà|đồng[ _]chí|đ/?c\.?|(?:ths|ts|bs|gs|mr|mrs|ms)\.|tôi là|tên là|tôi tên|họ(?: và)?[ _]tên"
_WORDY_HONORIFIC = (  # in a heading these are halves of other words: ANH HÙNG, CỤ THỂ
    r"(?<!tiếng )anh|chị|(?<!trẻ )em|cháu|cô|(?<!ghi )chú|(?<!dụng )(?<!công )cụ|(?:liệt|bác|tiến|thạc)[ _]s[ĩỹ]"
)
_HONORIFIC = re.compile(  # Ông (Bà):, đ/c, ThS.
    rf"\b(?:(?i:{_SURE_HONORIFIC})|(?!.[{UPPER}])(?i:{_WORDY_HONORIFIC}))(?i: ?\(bà\))?(?:[ _]?:[ .…]*|[ _]|(?<=\.))$"
)
_UNIT = re.compile(
    r"(?i)\b(?:xã|phường|quận|huyện|tỉnh|thành[ _]phố|thị[ _]trấn|đặc[ _]khu|khu[ _]vực|t[pxt]\.?|[pqh]\.)[ _:]{0,2}$"
)
_NO_PERSON_AFTER = re.compile(r"(?i)\b(?:nước|tiếng|miền|phía|châu|dân[ _]tộc|liên[ _]bang|vương[ _]quốc|thứ)[ _]$")
_CODE = re.compile(r"\d/[\w/-]*$")
_LISTED = re.compile(r", | và ")  # các xã Tân Hưng, Phú Mỹ và An Hòa
_OFFICE = re.compile(rf"(?i:{TITLE.replace(' ', '[ _]')})\b")
_BEFORE_NAMES = frozenset({"giao", "theo", "gửi", "do", "của", "cho", "với", "và", "khi", "tại", "hộ", "nhà"})
_INITIALS = re.compile(rf"(?<![\w.])(?:[{UPPER}]\.){{2,4}}[{UPPER}](?!\w)")  # N.V.A
_NUMERAL = re.compile(r"[IVX]+")
_UNPRONOUNCEABLE = re.compile(r"^[^aeiouy]*$|[^aeiouy]{4}|^...?$")  # UBMTTQ, HIV
_IN_LOWER_CASE = re.compile(
    rf"(?i:\btên(?: là)? ?: ?)(?P<field>(?:{_FAMILY}|{_COMMON_FAMILY})(?: [^\W\d_]+){{1,3}})"  # Họ tên: lê minh an
    rf"|\b(?P<middle>(?i:(?:{_FAMILY}|{_COMMON_FAMILY})[ _](?:văn|thị))(?:(?:[ _]{CAPITALISED}){{1,3}}|[ _]\w+))"
)


@dataclass(frozen=True, slots=True)
class _Word:
    start: int
    end: int
    text: str
    key: str
    gap: str  # what stands between it and the word before

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and not any(map(str.isdigit, self.text))

    @property
    def in_capitals(self) -> bool:
        return self.text.isupper()

    @property
    def is_joined(self) -> bool:
        """Whether only spaces part it from the word before."""
        return bool(self.gap) and not self.gap.strip(" _\xa0")


def names_in(text: str) -> Iterator[Span]:
    """Yields the stretches that are or may be people's names. They can overlap."""
    reader = _Reader(text)
    for first, end in reader.runs():
        for start, stop in reader.names(first, end):
            yield Span(reader.words[start].start, reader.words[stop - 1].end, "PERSON")
    for match in _INITIALS.finditer(text):
        yield Span(*match.span(), "PERSON")
    for match in _IN_LOWER_CASE.finditer(text):
        name = match["field"] or match["middle"]
        keys = [key(word) for word in WORD.findall(name)]
        is_phrase = " ".join(keys[1:3]) in vocabulary().compounds  # xử lý văn bản
        if not is_phrase and not name.isupper():
            yield Span(match.end() - len(name), match.end(), "PERSON")


class _Reader:
    """Words are given by their positions, and stretches of them by the first position and the one past the last."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.known = vocabulary()
        self.words: list[_Word] = []
        for word in WORD.finditer(text):
            gap = text[self.words[-1].end : word.start()] if self.words else ""
            self.words.append(_Word(word.start(), word.end(), word[0], key(word[0]), gap))
        self._place_end = 0  # an offset

    def runs(self) -> Iterator[tuple[int, int]]:
        """Yields the stretches of capitalised words."""
        first = 0
        while first < len(self.words):
            end = first + 1
            if self.words[first].is_capitalised:
                while end < len(self.words) and self._continues_run(end):
                    end += 1
                yield first, end
            first = end

    def names(self, first: int, end: int) -> Iterator[tuple[int, int]]:
        """Yields the stretches of one run that nothing explains."""
        at = free = first  # a name may reach back as far as `free`
        while at < end:
            if length := self._place_length(at, end):
                at = free = at + length
                self._place_end = self.words[at - 1].end
            elif office := _OFFICE.match(self.text, self.words[at].start):
                at = free = at + len(WORD.findall(office[0]))
            elif self._is_ordinary(at, first, end):
                at += 1
            else:
                start = self._name_start(at, free)
                at = free = self._name_end(start, at, end)
                yield start, self._with_particle(at)

    def _continues_run(self, at: int) -> bool:
        word, before = self.words[at], self.words[at - 1]
        is_initial = len(before.text) == 1 and word.gap.strip() == "."
        follows_initial = is_initial and at > 1 and before.is_joined and self.words[at - 2].is_capitalised  # Lê V. An
        is_hyphenated = word.gap == "-" and not word.in_capitals  # Jean-Pierre, but not NĐ-CP
        return word.is_capitalised and (word.is_joined or follows_initial or is_hyphenated)

    def _place_length(self, at: int, end: int) -> int:
        """Many communes bear a person's name, so one counts as a place only after its kind: phường Nguyễn Trãi."""
        before = self._before(at)
        if _HONORIFIC.search(before):
            return 0
        in_list = bool(_LISTED.fullmatch(self.text, self._place_end, self.words[at].start)) and self._place_end > 0
        follows_unit = bool(_UNIT.search(before)) or (in_list and self.words[at].key not in _FAMILIES and end > at + 1)
        for stop in range(min(end, at + _LONGEST_PLACE), at, -1):
            place = place_key(" ".join(word.text for word in self.words[at:stop]))
            is_wide = place in self.known.wide_places and (stop > at + 1 or self._is_lone_place(at))
            if is_wide or (follows_unit and place in self.known.local_places):
                one_more = stop == end - 1 and self.words[at].key in _FAMILIES
                given_name_follows = one_more and not self._is_in_compound(stop)  # Hà Giang Nam
                return 0 if given_name_follows else stop - at
        return int(at == end - 1 and bool(_NO_PERSON_AFTER.search(before)))

    def _is_lone_place(self, at: int) -> bool:
        """Places are compared without accents, and Huệ is not Huế."""
        return self.words[at].key in ("huế", "lào", "úc", "séc", "bỉ") or not could_be_syllable(
            unaccented(self.words[at].key)
        )

    def _is_ordinary(self, at: int, first: int, end: int) -> bool:
        word, is_last = self.words[at], at == end - 1
        if self._is_honorific(at) or self._is_in_code(at) or self._pair(at) in ("sinh ngày", "sinh năm"):
            return True
        if _HONORIFIC.search(self._before(at)):
            return self._is_term(at)  # ông Kế toán trưởng
        follows_family = at > first and self.words[at - 1].key in _FAMILIES
        if len(word.text) == 1:  # Phụ lục A, Y tế, but Phạm A and Y Bê
            if is_last:
                return not follows_family or self._pair(at) in self.known.compounds
            return bool(_NUMERAL.fullmatch(word.text)) or self._is_in_compound(at)
        if word.in_capitals:
            return self._is_ordinary_in_capitals(at, first, end)
        if is_last and (self._pair(at) in self.known.terms or self._pair(at) in self.known.compounds):
            return True
        if (not is_last and self._is_unit(at)) or self._is_translation(at):
            return True
        head = self.words[first].key
        if head in self.known.terms and head not in _FAMILIES and self._is_in_compound(at):  # Sở Văn Hóa
            return True
        if follows_family and is_last:  # Phạm Chương
            return False
        opens = at == first and (not word.is_joined or not self.words[at - 1].text.isalpha())
        if opens and (word.key in self.known.openers or (is_last and self._pair(at) in self.known.openers)):
            return True
        leads_term = not is_last and self._is_term(at + 1) and word.key in self.known.openers
        return word.key in self.known.terms or leads_term

    def _is_ordinary_in_capitals(self, at: int, first: int, end: int) -> bool:
        """In a heading the capitals say nothing, so a word must go with its neighbour."""
        word, bare = self.words[at], unaccented(self.words[at].key)
        is_acronym = not could_be_syllable(bare) and _UNPRONOUNCEABLE.search(bare)
        if is_acronym or _NUMERAL.fullmatch(word.text) or (word.key in self.known.acronyms and end == first + 1):
            return True
        if not could_be_syllable(bare):
            return word.key in self.known.acronyms
        is_whole_name = at == first and word.key in _FAMILIES and 2 < end - first <= _LONGEST_NAME_IN_CAPITALS
        if word.key in _RARE_AS_WORDS or is_whole_name:
            return self.known.is_everyday(self._pair(at)) or self.known.is_everyday(self._pair(at - 1))
        is_lone_word = word.key in self.known.openers or word.key in self.known.acronyms
        return self._is_in_pair(at) or is_lone_word

    def _name_start(self, at: int, free: int) -> int:
        """Takes in a family name or an initial that passed as an ordinary word: Đoàn Minh An, Y Bê."""
        reach = _LONGEST_NAME_IN_CAPITALS - 1 if self.words[at].in_capitals else 2
        if self.words[at].key in _RARE_AS_WORDS:
            reach = 0
        for start in range(max(free, at - reach), at):
            word = self.words[start]
            is_heading = word.in_capitals and self._is_in_compound(start) and start < at - 1  # QUẢN LÝ, DANH SÁCH
            if (word.key in _FAMILIES or len(word.text) == 1) and not is_heading and not self._is_honorific(start):
                return start
        if at > free and not self.words[at].in_capitals and self.words[at].key not in _RARE_AS_WORDS:
            is_cue = self.words[at - 1].key in _BEFORE_NAMES or self._is_honorific(at - 1) or self._is_unit(at - 1)
            return at if is_cue or self.words[at - 1].in_capitals else at - 1  # Bàn Tiến An
        return at

    def _name_end(self, start: int, at: int, end: int) -> int:
        """A name takes the rest of its run, unless a title or the words of a heading follow it."""
        for stop in range(at + 1, end):
            if _OFFICE.match(self.text, self.words[stop].start):
                return stop
            if self.words[at].in_capitals:
                is_heading = stop - start >= _LONGEST_NAME_IN_CAPITALS or self._pair(stop) in self.known.compounds
                if stop - start > 2 and is_heading and self._is_ordinary(stop, start, end):
                    return stop
            elif stop - start > 2 and self._is_term(stop):
                return stop
        return end

    def _with_particle(self, end: int) -> int:
        """Takes in the last syllable of Kim Jong-un."""
        while end < len(self.words) and self.words[end].gap == "-" and self.words[end].text.islower():
            end += 1
        return end

    def _before(self, at: int) -> str:
        start = self.words[at].start
        return self.text[max(0, start - _LONGEST_CUE) : start]

    def _pair(self, at: int) -> str:
        """The word and the next one, or nothing where a mark parts them."""
        if at < 0 or at + 1 >= len(self.words) or not self.words[at + 1].is_joined:
            return ""
        return f"{self.words[at].key} {self.words[at + 1].key}"

    def _is_in_pair(self, at: int) -> bool:
        return self.known.is_common_pair(self._pair(at)) or self.known.is_common_pair(self._pair(at - 1))

    def _is_in_compound(self, at: int) -> bool:
        return self._pair(at) in self.known.compounds or self._pair(at - 1) in self.known.compounds

    def _is_in_code(self, at: int) -> bool:
        """Whether it is a part of a document's number, 12/QĐ-TTg, and no name after one, 1/Lê An."""
        word = self.words[at]
        is_abbreviation = word.text[:2].isupper() and not could_be_syllable(unaccented(word.key))
        return word.gap in ("/", "-") and is_abbreviation and bool(_CODE.search(self._before(at)))

    def _is_translation(self, at: int) -> bool:
        """Whether it begins the English half of a form's label: Ngày sinh/Date of birth."""
        second = self._pair(at).partition(" ")[2]
        is_english = second.isascii() and not could_be_syllable(second)
        return self.words[at].gap.strip() == "/" and bool(second) and is_english and self.words[at + 1].text.islower()

    def _is_term(self, at: int) -> bool:
        """Whether it begins a title or a body's name that is written as usual: Chủ tịch."""
        pair = self._pair(at)
        return pair in self.known.terms and pair in self.known.compounds and not self.words[at + 1].is_capitalised

    def _is_honorific(self, at: int) -> bool:
        word = self.words[at]
        if word.key in ("ông", "bà"):
            return True
        if at + 1 == len(self.words) or not self.words[at + 1].is_capitalised:
            return False
        return not _HONORIFIC.search(self._before(at)) and bool(
            _HONORIFIC.fullmatch(self.text, word.start, self.words[at + 1].start)
        )

    def _is_unit(self, at: int) -> bool:
        """Whether it is, or ends, a kind of place: Xã, Thành Phố."""
        return at + 1 < len(self.words) and bool(_UNIT.search(self._before(at + 1)))
