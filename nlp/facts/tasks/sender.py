"""Whether a name in a letter is that of its sender, who speaks and is not spoken to."""

from nlp.directory.directory import Directory
from nlp.extraction import Header
from nlp.text.patterns import lowered, spelt

_LEADERS = spelt(  # those who speak in any letter, and a sender's short name for itself
    r"(?:phó )?thủ tướng|(?:thường trực )?chính phủ|đồng chí|ban bí thư|bộ chính trị|bộ trưởng$"
    r"|thường trực (?:\w+ ủy|ban bí thư)$|ban thường vụ(?: \w+ ủy)?$|(?:giám đốc |lãnh đạo )?(?:sở|bộ|cục|ban)$"
)


class Sender:
    def __init__(self, header: Header) -> None:
        self._directory = directory = Directory.bundled()
        self._ids = self._bodies(" ".join(line.text for line in (header.issuer, header.parent_body) if line))
        self._superiors = {above.id for body in self._ids for above in directory.ancestors(directory.bodies[body])}
        if "van-phong-ubnd-tinh" in self._ids:  # it writes for the committee
            self._ids.add("ubnd-tinh")

    @property
    def is_known(self) -> bool:
        return bool(self._ids)

    def is_called(self, name: str) -> bool:
        if _LEADERS.match(lowered(name).replace("uỷ", "ủy")):
            return True
        return self.is_known and not self._ids.isdisjoint(self._bodies(name))

    def answers_to(self, name: str) -> bool:
        return not self._superiors.isdisjoint(self._bodies(name))

    def _bodies(self, name: str) -> set[str]:
        """Returns the ids of the bodies that a name may mean."""
        return {body.id for link in self._directory.mentions(name)[:1] for body in link.bodies}
