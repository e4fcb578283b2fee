"""The one door to the directory."""

from datetime import date
from functools import cache

from msgspec import Struct

from nlp.directory.address import read_address
from nlp.directory.bodies import Agency, Body, read_bodies
from nlp.directory.linking import Link, Linker
from nlp.directory.places import Commune, Places, Province
from nlp.directory.succession import on_topic, read_transfers
from nlp.directory.tables import items, rows
from nlp.directory.words import Words
from nlp.extraction import Excerpt
from nlp.messages import Message, Reason, say
from nlp.records import replace
from nlp.text.spelling import fold

_NAMED_IN_A_QUESTION = 6


class Today(Struct, frozen=True):
    """Who does the work of a linked body now. None of the agencies is abolished."""

    agencies: tuple[Agency, ...]  # the likeliest first
    reasons: tuple[Reason, ...] = ()  # for each change of name or place
    doubts: tuple[Reason, ...] = ()  # what the text leaves open

    @property
    def settled(self) -> Agency | None:
        return self.agencies[0] if len(self.agencies) == 1 and not self.doubts else None


class Directory:
    def __init__(self) -> None:
        self.bodies = read_bodies()
        self.places = Places()
        self.successors = read_transfers("successors", self.bodies)
        self.handed_down = read_transfers("handed_down", self.bodies)
        self._issuers = {fold(code): body for body in self.bodies.values() for code in body.codes}
        departments = list(rows("local_departments"))
        self._local_names = {
            (row["body"], code): row["local_name"] for row in departments for code in items(row["provinces"])
        }
        self._otherwise = {row["body"]: self.bodies[row["otherwise"]] for row in departments if row["otherwise"]}
        linker = Linker(self.bodies, self.places, self.belongs)
        self.link, self.listed, self.mentions = linker.link, linker.listed, linker.mentions
        self.name_at, self.capitalised_names = linker.name_at, linker.capitalised_names

    @staticmethod
    @cache
    def bundled() -> "Directory":
        return Directory()

    def current_bodies(self) -> list[Body]:
        return [body for body in self.bodies.values() if not body.abolished]

    def agency(self, agency_id: str) -> Agency | None:
        """The inverse of `Agency.id`."""
        body_id, _, code = agency_id.partition("@")
        body = self.bodies.get(body_id)
        if body is None or not code:
            return Agency(body) if body else None
        if province := self.places.provinces.get(code):
            return self.placed(body, province)
        commune = self.places.communes.get(code)
        return self.placed(body, commune.province, commune) if commune else None

    def placed(self, body: Body, province: Province | None, commune: Commune | None = None) -> Agency:
        """The body with as much of the place as its level needs."""
        if body.level not in ("province", "commune") or province is None:
            return Agency(body)
        local_name = self._local_names.get((body.id, province.code)) or None
        return Agency(body, province, commune if body.level == "commune" else None, local_name)

    def ancestors(self, body: Body) -> list[Body]:
        """From its parent upwards."""
        parent = self.bodies.get(body.parent or "")
        return [parent, *self.ancestors(parent)] if parent else []

    def department_of(self, ministry: Body) -> Body | None:
        """The provincial department in a ministry's field."""
        return self.bodies.get(ministry.id.replace("bo-", "so-", 1)) if ministry.id.startswith("bo-") else None

    def heirs(self, body: Body) -> list[Body]:
        """All that may be doing the body's work, itself first if it still exists."""
        successors = [transfer.successor for transfer in self.successors.get(body.id, [])]
        return successors if body.abolished else [body, *successors]

    def belongs(self, body: Body, above: Body) -> bool:
        """Whether a body is, or was before the other's work moved, a part of the other."""
        line = self.ancestors(body)
        if above.name.startswith(("Bộ", "Ban", "Tổng cục")) and above.parent and above.parent == body.parent:
            return body.name.startswith("Cục")  # the table skips the staffs between a ministry and its departments
        return above in line or any(heir in line for heir in self.heirs(above))

    def ends_with_place(self, text: str) -> bool:
        """Whether the last words are a known commune or province, with its kind: "xã Măng Đen"."""
        words = Words(text)
        for at in range(len(words)):
            address, end = read_address(words, at, self.places)
            if end == len(words) and address.is_known:
                return True
        return False

    def issuer_of(self, number: str) -> Body | None:
        """The body, perhaps abolished, that a document's number names: "09/2025/TT-BTP", "3767/BTC-KHTC"."""
        codes = (code.rstrip("0123456789") for code in fold(number).split())
        return next((self._issuers[code] for code in codes if code in self._issuers), None)

    def as_of(self, link: Link, day: date) -> Link:
        """The link as a text of that day meant it: "Cục Thuế" was a provincial office until March 2025."""
        body = link.body
        if body is None or body.since is None or body.since <= day:
            return link
        namesakes = tuple(other for other in self.bodies.values() if other.abolished and other.stem == body.name)
        return replace(link, bodies=namesakes) if namesakes and link.address.level is None else link

    def today(
        self, link: Link, topics: tuple[Excerpt, ...] = (), home: Agency | None = None, heir: Body | None = None
    ) -> Today:
        """Follow a link to the present.

        `topics` say what the matter is about, the most telling first. `home` is the office that is reading: it
        supplies the place where the text gives none. `heir` is the body, where something else has settled that.
        """
        bodies, reasons, doubts = self._follow(link, topics) if heir is None else ([heir], _ended(link), [])
        province, communes = self._locate(link, home)
        address = link.address
        if any(body.level == "commune" for body in bodies) and len(communes) > 1:
            question = say(
                "“{name}” ứng với {count} xã, phường hiện nay ({places}). Hồ sơ thuộc nơi nào?",
                name=link.text,
                count=len(communes),
                places=_some([commune.label for commune in communes]),
            )
            doubts.append(_at(link, question))
        elif address.former and (place := communes[0] if len(communes) == 1 else province):
            moved = say("Sau sắp xếp năm 2025, {old} nay thuộc {new}.", old=address.former, new=place.label)
            reasons.append(_at(link, moved))
        if address.unknown:
            doubts.append(
                _at(link, say("Danh bạ không có địa danh “{place}”. Hãy kiểm tra lại.", place=address.unknown))
            )
        agencies: list[Agency] = []
        for body in bodies:
            if body.level == "commune" and communes:
                agencies += [self.placed(body, commune.province, commune) for commune in communes]
            elif body.level == "regional" and body in link.bodies:
                name = f"{body.name} {link.branch}" if link.branch else None
                agencies.append(Agency(body, address.province, local_name=name))
            elif link.branch and body in link.bodies:
                agencies.append(Agency(body, province, local_name=f"{body.name} {link.branch}"))
            else:
                agencies.append(self.placed(body, province))
        # A text that names the department together with today's province shows that the province has it.
        attested = address.province and not address.former and bodies[:1] == list(link.bodies)
        if agencies and not attested and (stand_in := self.stand_in(agencies[0])):
            agencies.append(stand_in)
            doubts.append(_at(link, _lacks_department(agencies[0], stand_in)))
        return Today(tuple(dict.fromkeys(agencies)), tuple(reasons), tuple(doubts))

    def stand_in(self, agency: Agency) -> Agency | None:
        """Who does the work instead, where the province is not known to have this department."""
        other, province = self._otherwise.get(agency.body.id), agency.province
        if other is None or province is None or (agency.body.id, province.code) in self._local_names:
            return None
        return self.placed(other, province)

    def _follow(self, link: Link, topics: tuple[Excerpt, ...]) -> tuple[list[Body], list[Reason], list[Reason]]:
        body = link.body
        if body is None:
            bodies = list(dict.fromkeys(self.heirs(each)[0] for each in link.bodies))
            if not bodies:
                unknown = say("Danh bạ chưa có “{name}”. Quản trị viên có thể thêm nơi nhận này.", name=link.text)
                return [], [], [_at(link, unknown)]
            return bodies, [], [_which(link, bodies)] if len(bodies) > 1 else []
        heirs = self.heirs(body)
        by_topic = on_topic(self.successors.get(body.id, []), topics)
        reasons = _ended(link)
        if len(by_topic) == 1:
            [(heir, topic)] = by_topic.items()
            moved = say("Việc về “{topic}” của {old} nay thuộc {new}.", topic=topic.text, old=body.name, new=heir.name)
            return [heir], [*reasons, Reason(moved, topic.start, topic.end)], []
        if not body.abolished and not by_topic:
            return [body], [], []
        if len(heirs) == 1:
            return heirs, [*reasons, _at(link, say("Nhiệm vụ của cơ quan này nay thuộc {new}.", new=heirs[0].name))], []
        heirs.sort(key=lambda heir: heir not in by_topic)
        split = say(
            "Nhiệm vụ của {old} đã chia cho {new}. Văn bản chưa cho biết việc này thuộc nơi nào.",
            old=body.name,
            new=_some([heir.name for heir in heirs]),
        )
        return heirs, reasons, [_at(link, split)]

    @staticmethod
    def _locate(link: Link, home: Agency | None) -> tuple[Province | None, tuple[Commune, ...]]:
        address = link.address
        if home is None or address.unknown:
            return address.province, address.communes
        if address.level == "district" and home.commune and home.commune in address.communes:
            return home.province, (home.commune,)
        if address.communes:
            nearby = tuple(commune for commune in address.communes if commune.province == home.province)
            return (home.province, nearby) if nearby else (address.province, address.communes)
        if address.province not in (None, home.province):
            return address.province, ()
        return home.province, (home.commune,) if home.commune else ()


def _lacks_department(agency: Agency, stand_in: Agency) -> Message:
    return say(
        "Không phải tỉnh nào cũng có {department}. Nếu địa phương không có, việc này thuộc {other}.",
        department=agency.body.name,
        other=stand_in.name,
    )


def _at(link: Link, text: Message) -> Reason:
    return Reason(text, link.start, link.end)


def _ended(link: Link) -> list[Reason]:
    body = link.body
    if body is None or body.until is None:
        return []
    return [_at(link, say("{name} không còn từ {day}.", name=body.name, day=f"{body.until:%d/%m/%Y}"))]


def _which(link: Link, bodies: list[Body]) -> Reason:
    names = _some([body.name for body in bodies])
    return _at(link, say("“{name}” có thể là {names}. Hồ sơ thuộc nơi nào?", name=link.text, names=names))


def _some(names: list[str]) -> str:
    return "; ".join(names[:_NAMED_IN_A_QUESTION]) + ("; …" if len(names) > _NAMED_IN_A_QUESTION else "")
