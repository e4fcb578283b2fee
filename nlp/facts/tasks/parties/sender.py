"""Who stands where: the sender, who speaks and is not spoken to, and which bodies answer to which."""

from nlp.directory.directory import Directory
from nlp.extraction import Header
from nlp.text.patterns import lowered, spelt

_LEADERS = spelt(  # those who speak in any letter, and a sender's short name for itself
    r"(?:phó )?thủ tướng|(?:thường trực )?chính phủ|đồng chí|ban bí thư|bộ chính trị|bộ trưởng$"
    r"|thường trực (?:\w+ ủy|ban bí thư)$|ban thường vụ(?: \w+ ủy)?$|(?:giám đốc |lãnh đạo )?(?:sở|bộ|cục|ban)$"
)
_GOVERNING = ("chinh-phu", "thu-tuong-chinh-phu", "van-phong-chinh-phu", "ubnd-tinh", "ubnd-huyen", "ubnd-xa")


class Sender:
    def __init__(self, header: Header) -> None:
        self._ids = _bodies(" ".join(line.text for line in (header.issuer, header.parent_body) if line))
        self._superiors = _above(self._ids)
        if "van-phong-ubnd-tinh" in self._ids:  # it writes for the committee
            self._ids.add("ubnd-tinh")

    @property
    def is_known(self) -> bool:
        return bool(self._ids)

    @property
    def directs(self) -> bool:
        """Whether its opinion is an order, as a government's or a committee's is."""
        return not self.is_known or not self._ids.isdisjoint(_GOVERNING)

    def is_called(self, name: str) -> bool:
        if _LEADERS.match(lowered(name).replace("uỷ", "ủy")):
            return True
        return self.is_known and "các " not in lowered(name) and not self._ids.isdisjoint(_bodies(name))

    def answers_to(self, name: str) -> bool:
        return not self._superiors.isdisjoint(_bodies(name))


def is_under(name: str, superior: str) -> bool:
    """Whether one body takes orders from the other, as a department or a commune does from its province."""
    lower = _bodies(name)
    above = _above(lower) | ({"ubnd-tinh"} if "ubnd-xa" in lower else set())
    return not above.isdisjoint(_bodies(superior))


def _bodies(name: str) -> set[str]:
    """Returns the ids of the bodies that a name may mean."""
    return {body.id for link in Directory.bundled().mentions(name)[:1] for body in link.bodies}


def _above(ids: set[str]) -> set[str]:
    directory = Directory.bundled()
    return {above.id for body in ids for above in directory.ancestors(directory.bodies[body])}
