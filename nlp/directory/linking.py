"""From words in a text to the bodies that they name, as they were called then."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from msgspec import Struct

from nlp.directory.address import NOWHERE, Address, read_address
from nlp.directory.bodies import Body
from nlp.directory.descriptions import read_description
from nlp.directory.names import Match, Names
from nlp.directory.places import Places
from nlp.directory.titles import OFFICE_HOLDER_KEYS
from nlp.directory.words import Words
from nlp.records import replace
from nlp.text.spelling import fold

_BEFORE_NAME = (*OFFICE_HOLDER_KEYS, "thuong truc", "van phong", "cac")
# "cán bộ y tế" is no ministry, and "cơ sở y tế" no department.
_MAKES_ANOTHER_WORD = {
    "bo": ("can", "noi", "toan", "duong", "dong", "so", "dang", "chi"),
    "so": ("co", "tru", "ho", "xo"),
    "vu": ("dich", "nhiem", "nghiep", "phuc", "nghia", "chuc"),
    "cuc": ("chi", "tong"),
    "phong": ("van", "quoc", "bien", "du"),
    "thue": ("nop", "so", "ky"),
}
_COMPANY = ("cong ty", "cty", "tnhh", "co phan", "tap doan", "tmcp", "mtv", "mot thanh vien", "hop tac xa", "hiep hoi")
_COMPANY_ENDINGS = frozenset(phrase.split()[-1] for phrase in _COMPANY)
_HEADS = (
    *("bo", "so", "cuc", "chi cuc", "tong cuc", "vu", "ban", "uy ban", "trung tam", "van phong"),
    *("hoi dong", "quy", "phong", "benh vien", "truong", "vien"),
)
_TO_PARENT = ("truc thuoc", "thuoc", "cua")
_AFTER_NAME = (
    *("noi", "tai", "o", "hoac", "co tham quyen", "cac cap", "cung cap", "quan ly", "duoc", "theo", "doi voi", "cu"),
    *(
        "lien quan",
        "dia phuong",
        "khu vuc",
        "cap",
        "viet nam",
        "vn",
        "chu tri",
        "phoi hop",
        "tren dia ban",
        *_TO_PARENT,
    ),
)
_VAGUE = ("co quan", "cac co quan", "don vi", "cac don vi", "to chuc", "cac to chuc", "nguoi", "cap", "khong", "theo")
_BRANCH_WORDS = ("khu vuc", "vung", "mien", "phia", "so")
_NUMERAL = re.compile(r"[1-9]\d?|[IVX]{1,5}")


class Link(Struct, frozen=True):
    """A stretch of text and what it names. `Directory.today` says who does that body's work now."""

    start: int
    end: int
    text: str
    bodies: tuple[Body, ...] = ()  # none for an unknown name; several for "cơ quan thuế" or a bare "UBND"
    address: Address = NOWHERE
    branch: str | None = None  # "khu vực III"
    indirect: bool = False  # named without its level, or only as the parent of something else
    described: bool = False  # "cơ quan chuyên môn về y tế thuộc UBND cấp tỉnh"
    mended: bool = False  # read through a slip of typing or OCR

    @property
    def body(self) -> Body | None:
        return self.bodies[0] if len(self.bodies) == 1 else None

    @property
    def end_outside_brackets(self) -> int:
        """Where the name ends for a highlight: before a bracket that its place or parent opens."""
        if self.text.count("(") > self.text.count(")"):
            return self.start + len(self.text.rpartition("(")[0].rstrip())
        return self.end


class Linker:
    def __init__(self, bodies: Mapping[str, Body], places: Places, belongs: Callable[[Body, Body], bool]) -> None:
        self._bodies = bodies
        self._names = Names(bodies.values())
        self._places = places
        self._belongs = belongs

    def mentions(self, text: str, start: int = 0, end: int | None = None) -> list[Link]:
        """The known bodies that running NFC text names, in order."""
        words = Words(text, start, end)
        links, at = [], 0
        while at < len(words):
            found = [] if is_other_word(words, at) else self._read_run(words, at, in_list=False)
            links += [link for link, _ in found if link.bodies]
            at = found[-1][1] if found else at + 1
        return links

    def listed(self, text: str, start: int = 0, end: int | None = None) -> list[Link]:
        """The items of a list of names, such as "Cơ quan thực hiện". An unknown name is kept, with no bodies."""
        words = Words(text, start, end)
        links: list[Link] = []
        at = 0
        while at < len(words):
            at = words.skip(at, "va", "hoac")
            if words.key(at).isdigit() or (len(words.key(at)) == 1 and words.gap(at + 1)[:1] in (")", ".")):
                at += 1
                continue
            found = self._read_item(words, at)
            after = self._item_end(words, found[-1][1] if found else at + 1)
            if found:
                links += [link for link, _ in found]
            elif at < len(words):
                links += self._unknown(words, at, after)
            at = after
        return links

    def link(self, name: str) -> Link | None:
        """The one body that a whole name means, or None where the name is not known."""
        links = self.listed(" ".join(unicodedata.normalize("NFC", name).split()))
        return links[0] if links and links[0].bodies else None

    def name_at(self, text: str, start: int, end: int, head: str | None = None) -> Link | None:
        """The name, with its place, that opens `text[start:end]`. With `head` ("bo"), that word is taken as read."""
        words = Words(text, start, end)
        if not words or words.starts[0] != start:
            return None
        found = self._read(words, 0, in_list=words.capitalised(0), head=head)
        return found[0] if found else None

    def capitalised_names(self, text: str, start: int, end: int) -> list[Link]:
        """The names that start with a capital, each with its place. A unit and its parent are two."""
        words = Words(text, start, end)
        links, at = [], 0
        while at < len(words):
            may_start = words.capitalised(at) and not is_other_word(words, at)
            if may_start and (found := self._read(words, at, in_list=False, with_parent=False)):
                links.append(found[0])
                at = found[1]
            else:
                at += 1
        return links

    def _read_item(self, words: Words, at: int) -> list[tuple[Link, int]]:
        for start in _name_starts(words, at):
            found = self._read_run(words, start, in_list=True)
            if found and self._name_ends(words, found[-1][1]):
                return found
        return []

    def _name_ends(self, words: Words, at: int) -> bool:
        """False where more words make it another name: "Phòng Kinh tế đối ngoại"."""
        if words.gap(at) or words.skip(at, *_AFTER_NAME) > at:
            return True
        following = words.skip(at, "va")
        if following == at:
            return words.skip(at, "cac") > at
        return words.skip(following, "cac", *_VAGUE) > following or self._names.match(words, following) is not None

    def _item_end(self, words: Words, at: int) -> int:
        """Where the next item starts. A comma before words that name no body is inside a name or a remark."""
        while at < len(words):
            gap, start = words.gap(at), words.skip(at, "va", "hoac")
            if ";" in gap or "\n" in gap:
                break
            if "," in gap and words.capitalised(at) and words.skip(at, *_VAGUE, *_HEADS) > at:
                break
            if ("," in gap or start > at) and self._read_item(words, start):
                break
            at += 1
        return at

    def _unknown(self, words: Words, at: int, end: int) -> list[Link]:
        name = _link(words, at, end)
        if words.skip(at, *_COMPANY, "tong cong ty") > at:
            return [name]
        inner = [replace(link, indirect=True) for link in self.mentions(words.text, name.start, name.end)]
        if " cap huyen " in f" {fold(name.text)} ":  # whatever it was, it ended with the districts
            return inner or [replace(name, bodies=(self._bodies["ubnd-huyen"],), indirect=True)]
        return inner if words.skip(at, *_VAGUE) > at else [name, *inner]

    def _read_run(self, words: Words, at: int, *, in_list: bool) -> list[tuple[Link, int]]:
        """One name, or several under one head: "Các Sở: Tài chính, Xây dựng"."""
        head = words.key(at) if words.key(at) in ("so", "bo") else None
        first = at + 1
        while head and words.key(first) in ("ban", "nganh") and words.gap(first) in ("", ","):  # Các Sở, ngành:
            first += 1
        if head and words.gap(first)[:1] == ":":
            found = self._read(words, first, in_list=in_list, head=head)
        else:
            found = self._read(words, at, in_list=in_list) or self._describe(words, at)
        run = []
        while found:
            run.append(found)
            following = words.skip(found[1], "va")
            joined = words.gap(found[1]) in (",", ";") or following > found[1]
            if not (head and joined and words.capitalised(following)):
                break
            alone = self._read(words, following, in_list=False)  # "Sở Y tế, Công an tỉnh"
            found = self._read(words, following, in_list=in_list, head=head)
            if found and alone and alone[1] >= found[1]:
                break
        return run

    def _read(
        self, words: Words, at: int, *, in_list: bool, head: str | None = None, with_parent: bool = True
    ) -> tuple[Link, int] | None:
        match = self._names.match(words, at, head)
        if match is None:
            return None
        end, branch, address = match.end, None, NOWHERE
        if any(body.branches for body in match.named):
            end = self._branch_end(words, end)
            branch = words.written(match.end, end) if end > match.end else None
        if match.stemmed or any(body.level != "central" for body in match.named):
            provincial = not match.stemmed and all(body.level != "district" for body in match.named)
            address, end = read_address(words, end, self._places, provincial=provincial)
        if (after := _company_after(words, at, end)) > end:
            return _link(words, at, after), after
        parent, after = self._parent(words, end) if with_parent else (None, end)
        if parent and address.level is None and parent.address.level and match.named:
            address = parent.address
        bodies = _at_level(match, address, in_list)
        if not bodies:
            return None
        if parent and any(self._belongs(body, above) for body in bodies for above in parent.bodies):
            end = after
        elif parent and words.gap(end) != "," and _is_inner_unit(bodies[0], parent, words, end):
            return _link(words, at, after), after  # a namesake under another body
        elif parent and address is parent.address:
            address = NOWHERE
        link = replace(_link(words, at, end), bodies=bodies, address=address, branch=branch)
        return replace(link, indirect=not match.named and address.level is None, mended=match.slips > 0), end

    def _parent(self, words: Words, at: int) -> tuple[Link | None, int]:
        start = words.skip(at, *_TO_PARENT)
        if words.gap(at) not in ("", "-", "–", "/", "(") or not (match := self._names.match(words, start)):
            return None, at
        address, end = read_address(words, match.end, self._places)
        bodies = _at_level(match, address, in_list=False)
        return (replace(_link(words, start, end), bodies=bodies, address=address), end) if bodies else (None, at)

    def _branch_end(self, words: Words, at: int) -> int:
        if words.gap(at) or self._names.match(words, at):
            return at
        end = start = words.skip(at, *_BRANCH_WORDS)
        if words.follows(end, "co so", *_BRANCH_WORDS) and _NUMERAL.fullmatch(words.written(end)):
            return end + 1
        while not words.gap(end) and words.written(end).istitle() and end - start < 4:
            if (
                read_address(words, end, self._places)[1] > end
                or self._names.match(words, end)
                or words.key(end) == "buoc"
            ):
                break
            end += 1
        return end if end > start else at

    def _describe(self, words: Words, at: int) -> tuple[Link, int] | None:
        described = read_description(words, at, self._bodies.values(), self._places)
        if described is None:
            return None
        body, address, end = described
        return replace(_link(words, at, end), bodies=(body,), address=address, described=True), end


def _name_starts(words: Words, at: int) -> list[int]:
    """Where a body's name may start: here, or after a title. "Trưởng phòng Nội vụ" shares a word with its body."""
    return sorted({at, *(words.skip(at, phrase) for phrase in _BEFORE_NAME)})


def _link(words: Words, at: int, end: int) -> Link:
    return Link(words.starts[at], words.ends[end - 1], words.written(at, end))


def _at_level(match: Match, address: Address, in_list: bool) -> tuple[Body, ...]:
    fitting = tuple(dict.fromkeys(body for body in (*match.named, *match.stemmed) if body.level == address.level))
    if fitting or match.named:
        return fitting or match.named
    # In running text a bare stem is an ordinary word: "thuế", "thanh tra", "bảo hiểm xã hội".
    return tuple(body for body in match.stemmed if not body.abolished) if in_list and not address.level else ()


def _is_inner_unit(body: Body, parent: Link, words: Words, at: int) -> bool:
    joined = bool(words.gap(at)) or words.skip(at, *_TO_PARENT) > at
    unit = body.name.startswith(("Cục", "Vụ", "Phòng")) and not body.abolished
    return joined and unit and all(above.name.startswith(("Bộ", "Sở")) for above in parent.bodies)


def _company_after(words: Words, at: int, end: int) -> int:
    """Past "của Công ty" after a room's name, which makes it no agency; otherwise `end`."""
    if words.key(at) not in ("phong", "ban", "tram") or words.gap(end) not in ("", "-", "–"):
        return end
    start = words.skip(end, *_TO_PARENT)
    after = words.skip(start, *_COMPANY, "tong cong ty")
    return after if after > start and words.capitalised(start) else end


def is_other_word(words: Words, at: int) -> bool:
    """Whether the word belongs with the one before it, and so opens no name."""
    key = words.keys[at]
    if key in _MAKES_ANOTHER_WORD and words.follows(at, *_MAKES_ANOTHER_WORD[key]):
        return not words.capitalised(at) or words.written(at).isupper() or key == "cuc"
    return words.key(at - 1) in _COMPANY_ENDINGS and words.follows(at, *_COMPANY)
