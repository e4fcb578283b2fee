"""Finds people's names, for masking. A capitalised word is a name unless it is known to be something else.

Vietnamese capitalises every syllable of a person's or a place's name, but only the first of a body's, a law's or a
title's: Sở Tài chính, Luật Đất đai, Chủ tịch. So those are known by their ordinary words, and places by the directory.
"""

import re
from collections.abc import Iterator

from nlp.directory.places import place_key
from nlp.directory.titles import TITLE
from nlp.spans import Span
from nlp.text.spelling import unaccented
from nlp.text.syllables import could_be_syllable
from training.corpus.passage import Passage
from training.corpus.vocabulary import WORD, key, vocabulary

UPPER = "".join(letter for letter in map(chr, (*range(0x41, 0x1B0), *range(0x1EA0, 0x1EFA))) if letter.isupper())
CAPITALISED = rf"(?:[{UPPER}](?:['’-]|\. ?(?=[{UPPER}])))?[{UPPER}][^\W\d_]{{0,11}}(?![^\W_])"  # An, H'Bia, V. An
_LONGEST_PLACE, _LONGEST_NAME_IN_CAPITALS = 5, 4  # words

# A name needs no family name to be found. These tell where one starts with an ordinary word, or has no capitals.
FAMILY_NAMES = (
    "nguyễn|trần|lê|phạm|hoàng|huỳnh|phan|vũ|võ|đặng|bùi|đỗ|ngô|dương|trịnh|đinh|trương|phùng|quách|giàng|sùng|khổng"
    "|khuất|doãn|đàm|tạ|lường|hứa|ksor|rơ|siu"
)
# These are everyday words too: Đoàn Minh An, but Đoàn Thanh niên.
_COMMON_FAMILY = (
    "hồ|lý|đoàn|đào|mai|lương|lâm|cao|hà|tô|lưu|vương|chu|châu|thái|kiều|tăng|triệu|nông|lò|lù|vàng|thạch|la|ma|vi|lại"
    "|nghiêm|tống|thân|tôn|lữ|lục|mạc|diệp|âu|cù|kim|sầm|thào|vừ|lầu|hờ|quàng|cầm|bế|danh|ninh|văn|uông|lã|đồng|từ|liêu"
)
_RARE_AS_WORDS = frozenset(map(key, FAMILY_NAMES.split("|")))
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
    rf"(?i:\btên(?: là)? ?: ?)(?P<field>(?:{FAMILY_NAMES}|{_COMMON_FAMILY})(?: [^\W\d_]+){{1,3}})"  # Họ tên: lê minh an
    rf"|\b(?P<middle>(?i:(?:{FAMILY_NAMES}|{_COMMON_FAMILY})[ _](?:văn|thị))(?:(?:[ _]{CAPITALISED}){{1,3}}|[ _]\w+))"
)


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


class _Reader(Passage):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._place_end = 0  # the offset at which the latest place ended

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

    def _place_length(self, at: int, end: int) -> int:
        """Many communes bear a person's name, so one counts as a place only after its kind: phường Nguyễn Trãi."""
        before = self.before(at)
        if _HONORIFIC.search(before):
            return 0
        in_list = bool(_LISTED.fullmatch(self.text, self._place_end, self.words[at].start)) and self._place_end > 0
        follows_unit = bool(_UNIT.search(before)) or (in_list and self.words[at].key not in _FAMILIES and end > at + 1)
        for stop in range(min(end, at + _LONGEST_PLACE), at, -1):
            place = place_key(" ".join(word.text for word in self.words[at:stop]))
            is_wide = place in self.known.wide_places and (stop > at + 1 or self._is_lone_place(at))
            if is_wide or (follows_unit and place in self.known.local_places):
                one_more = stop == end - 1 and self.words[at].key in _FAMILIES
                given_name_follows = one_more and not self.is_in_compound(stop)  # Hà Giang Nam
                return 0 if given_name_follows else stop - at
        return int(at == end - 1 and bool(_NO_PERSON_AFTER.search(before)))

    def _is_lone_place(self, at: int) -> bool:
        """Places are compared without accents, and Huệ is not Huế."""
        return self.words[at].key in ("huế", "lào", "úc", "séc", "bỉ") or not could_be_syllable(
            unaccented(self.words[at].key)
        )

    def _is_ordinary(self, at: int, first: int, end: int) -> bool:
        word, is_last = self.words[at], at == end - 1
        if self._is_honorific(at) or self._is_in_code(at) or self.pair(at) in ("sinh ngày", "sinh năm"):
            return True
        if _HONORIFIC.search(self.before(at)):
            return self.is_term(at)  # ông Kế toán trưởng
        follows_family = at > first and self.words[at - 1].key in _FAMILIES
        if len(word.text) == 1:  # Phụ lục A, Y tế, but Phạm A and Y Bê
            if is_last:
                return not follows_family or self.pair(at) in self.known.compounds
            return bool(_NUMERAL.fullmatch(word.text)) or word.key == "ở" or self.is_in_compound(at)
        if word.in_capitals:
            return self._is_ordinary_in_capitals(at, first, end)
        if is_last and (self.pair(at) in self.known.terms or self.pair(at) in self.known.compounds):
            return True
        if (not is_last and self._is_unit(at)) or self._is_translation(at):
            return True
        head = self.words[first].key
        if head in self.known.terms and head not in _FAMILIES and self.is_in_everyday_word(at):  # Sở Văn Hóa
            return True
        if follows_family and is_last:  # Phạm Chương
            return False
        opens = at == first and (not word.is_joined or not self.words[at - 1].text.isalpha())
        if opens and (word.key in self.known.openers or (is_last and self.pair(at) in self.known.openers)):
            return True
        leads_term = not is_last and self.is_term(at + 1) and word.key in self.known.openers
        return word.key in self.known.terms or leads_term

    def _is_ordinary_in_capitals(self, at: int, first: int, end: int) -> bool:
        """In a heading the capitals say nothing, so a word must go with its neighbour."""
        word, bare = self.words[at], unaccented(self.words[at].key)
        is_acronym = not could_be_syllable(bare) and _UNPRONOUNCEABLE.search(bare)
        if is_acronym or _NUMERAL.fullmatch(word.text) or (word.key in self.known.acronyms and end == first + 1):
            return True
        if not could_be_syllable(bare):
            return word.key in self.known.acronyms
        ends_run = word.key in _FAMILIES and 2 < end - at <= _LONGEST_NAME_IN_CAPITALS
        is_whole_name = ends_run and (at == first or not self.known.is_everyday(self.pair(at + 1)))
        if word.key in _RARE_AS_WORDS or is_whole_name:
            return self.is_in_everyday_word(at)
        is_lone_word = word.key in self.known.openers or word.key in self.known.acronyms
        return self.is_in_pair(at) or is_lone_word

    def _name_start(self, at: int, free: int) -> int:
        """Takes in the first words of a name, which passed as ordinary ones: Đoàn Minh An, Bàn Tiến An, Y Bê."""
        in_capitals, start = self.words[at].in_capitals, at
        while start > max(free, at - _LONGEST_NAME_IN_CAPITALS + 1):
            before = self.words[start - 1]
            is_cue = before.key in _BEFORE_NAMES or self._is_honorific(start - 1) or self._is_unit(start - 1)
            is_acronym = before.in_capitals and len(before.text) > 1 and not in_capitals
            ends_heading = in_capitals and self.known.is_everyday(self.pair(start - 2))  # QUẢN LÝ, DANH SÁCH
            is_whole = in_capitals and self.words[start].key in _FAMILIES and before.key not in _FAMILIES
            if is_cue or is_acronym or ends_heading or (is_whole and self.words[start].key != "văn"):
                break
            start -= 1
        return start

    def _name_end(self, start: int, at: int, end: int) -> int:
        """A name takes the rest of its run, unless a title or the words of a heading follow it."""
        for stop in range(at + 1, end):
            if _OFFICE.match(self.text, self.words[stop].start):
                return stop
            if self.words[at].in_capitals:
                is_heading = stop - start >= _LONGEST_NAME_IN_CAPITALS or self.pair(stop) in self.known.compounds
                if stop - start > 2 and is_heading and self._is_ordinary(stop, start, end):
                    return stop
            elif stop - start > 2 and self.is_term(stop):
                return stop
        return end

    def _with_particle(self, end: int) -> int:
        """Takes in the last syllable of Kim Jong-un."""
        while end < len(self.words) and self.words[end].gap == "-" and self.words[end].text.islower():
            end += 1
        return end

    def _is_in_code(self, at: int) -> bool:
        """Whether it is a part of a document's number, 12/QĐ-TTg, and no name after one, 1/Lê An."""
        word = self.words[at]
        is_abbreviation = word.text[:2].isupper() and not could_be_syllable(unaccented(word.key))
        return word.gap in ("/", "-") and is_abbreviation and bool(_CODE.search(self.before(at)))

    def _is_translation(self, at: int) -> bool:
        """Whether it begins the English half of a form's label: Ngày sinh/Date of birth."""
        second = self.pair(at).partition(" ")[2]
        is_english = second.isascii() and not could_be_syllable(second)
        return self.words[at].gap.strip() == "/" and bool(second) and is_english and self.words[at + 1].text.islower()

    def _is_honorific(self, at: int) -> bool:
        word = self.words[at]
        if word.key in ("ông", "bà"):
            return True
        if at + 1 == len(self.words) or not self.words[at + 1].is_capitalised:
            return False
        return not _HONORIFIC.search(self.before(at)) and bool(
            _HONORIFIC.fullmatch(self.text, word.start, self.words[at + 1].start)
        )

    def _is_unit(self, at: int) -> bool:
        """Whether it is, or ends, a kind of place: Xã, Thành Phố."""
        return at + 1 < len(self.words) and bool(_UNIT.search(self.before(at + 1)))
