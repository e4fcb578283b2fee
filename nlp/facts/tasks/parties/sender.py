"""Who stands where: the sender, who speaks and is not spoken to, and which bodies answer to which."""

from nlp.directory.directory import Directory
from nlp.extraction import Header
from nlp.facts.tasks.parties.kinds import is_a_group
from nlp.text.patterns import lowered, spelt
from nlp.text.spelling import fold

_LEADERS = spelt(  # those who speak in any letter, and a sender's short name for itself
    r"đồng chí|bộ trưởng$|thường trực \w+ ủy$|ban thường vụ(?: \w+ (?:ủy|khối|đoàn))?$"
    r"|(?:giám đốc |lãnh đạo )?(?:sở|bộ|cục|ban)$|ban tổ chức$"
)
_NATIONAL_LEADERS = spelt(
    r"(?:phó )?thủ tướng|(?:thường trực )?(?:chính phủ|ban bí thư(?! trung ương đoàn))|bộ chính trị"
)
_MINISTERIAL = ("bo ", "cuc ", "tong cuc ", "ngan hang ")  # as `fold` spells them
_FEWEST_INITIALS = 4
_LOCAL = {"province", "district", "commune"}
_GOVERNING = ("chinh-phu", "thu-tuong-chinh-phu", "van-phong-chinh-phu", "ubnd-tinh", "ubnd-huyen", "ubnd-xa")
_PARTY_COMMITTEES = ("bo-chinh-tri", "ban-bi-thu", "van-phong-trung-uong-dang", "tinh-uy", "dang-uy-xa")


class Sender:
    def __init__(self, header: Header) -> None:
        letterhead = " ".join(line.text for line in (header.issuer, header.parent_body) if line)
        named = _bodies(letterhead)
        is_unlisted = header.parent_body is not None and named == _bodies(header.parent_body.text)
        self.is_known = bool(named)  # if only by the body above it
        self._ids = set() if is_unlisted else named
        self._issuer = _spelling(header.issuer.text) if header.issuer else ""
        self._is_local = _are_local(named)
        is_ministerial = self._issuer.startswith(_MINISTERIAL) and self._issuer != "bo chinh tri"
        self._is_subordinate = self._is_local or is_ministerial
        self._superiors = _above(named) | (named - self._ids)
        if "van-phong-ubnd-tinh" in self._ids:  # it writes for the committee
            self._ids.add("ubnd-tinh")

    @property
    def directs(self) -> bool:
        """Whether its opinion is an order, as a government's or a committee's is."""
        return not self.is_known or not self._ids.isdisjoint((*_GOVERNING, *_PARTY_COMMITTEES))

    def is_called(self, name: str) -> bool:
        low = lowered(name).replace("uỷ", "ủy")
        if _NATIONAL_LEADERS.match(low):
            return not self._is_subordinate
        if low.removeprefix("lãnh đạo ") in ("tỉnh", "thành phố"):
            return self._is_local or not self.is_known
        if low in ("bộ", "cục"):
            return not self._is_local
        if _LEADERS.match(low) or f"{self._issuer} ".startswith(f"{_spelling(name)} "):
            return True
        if self._issuer.count(" ") > 1 and not self._ids and _spelling(name).startswith(f"{self._issuer} "):
            return True  # the letterhead has "BAN NỘI CHÍNH" under its committee
        if not self._ids:
            return _spells_out(_spelling(name), self._issuer)
        return not is_a_group(name) and not self._ids.isdisjoint(_bodies(name))

    def answers_to(self, name: str) -> bool:
        """Whether the body is above the sender, as a province is above its departments and a ministry above both."""
        bodies = _bodies(name)
        if _NATIONAL_LEADERS.match(lowered(name)):
            return self._is_subordinate
        return (self._is_local and _levels(bodies) == {"central"}) or not self._superiors.isdisjoint(bodies)


def is_the_same(name: str, other: str) -> bool:
    """Whether the directory takes two names for one body."""
    bodies = _bodies(name)
    return len(bodies) == 1 and bodies == _bodies(other)


def is_under(name: str, superior: str) -> bool:
    """Whether one body takes orders from the other, as a department or a commune does from its province."""
    lower = _bodies(name)
    above = _above(lower) | ({"ubnd-tinh"} if "ubnd-xa" in lower else set())
    return not above.isdisjoint(_bodies(superior))


def outranks(name: str, other: str) -> bool:
    """Whether one body is national and the other local, or the other takes orders from it."""
    return is_under(other, name) or (_levels(_bodies(name)) == {"central"} and _are_local(_bodies(other)))


def _spells_out(name: str, issuer: str) -> bool:
    """Whether the name opens with the letterhead's, which may leave the place out and have initials: "BQL các KCN"."""
    initials = _initials(issuer)
    return len(initials) >= _FEWEST_INITIALS and _initials(name).startswith(initials)


def _initials(name: str) -> str:
    """A word with no vowel is initials already."""
    return "".join(word if set(word).isdisjoint("aeiouy") else word[0] for word in name.split() if word != "cac")


def _are_local(ids: set[str]) -> bool:
    return bool(ids) and _levels(ids) <= _LOCAL


def _bodies(name: str) -> set[str]:
    """Returns the ids of the bodies that a name may mean."""
    return {body.id for link in Directory.bundled().mentions(name)[:1] for body in link.bodies}


def _levels(ids: set[str]) -> set[str]:
    return {Directory.bundled().bodies[body].level for body in ids}


def _spelling(name: str) -> str:
    return fold(name).replace("ubnd", "uy ban nhan dan").replace("hdnd", "hoi dong nhan dan")


def _above(ids: set[str]) -> set[str]:
    directory = Directory.bundled()
    return {above.id for body in ids for above in directory.ancestors(directory.bodies[body])}
