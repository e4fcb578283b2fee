"""Finds the leading unit in a cell as people write it: "Sở NN&MT chủ trì, Sở TC phối hợp", "Đ/c Nam (P.KT)"."""

import re
from functools import cache

from app.office.setup.tables.short_names import ShortNames
from nlp.assembly import tidy
from nlp.directory.bodies import Agency
from nlp.directory.linking import Link
from nlp.directory.titles import OFFICE_HOLDER
from nlp.extraction import Excerpt
from nlp.text.spelling import fold
from routing_rules.context import Context
from routing_rules.letters.units import Units
from training.corpus.people import FAMILY_NAMES

_LEADS = r"ch[ủu] tr[ìi]|xử lý chính|\bxlc\b|\(ct\)|\bct(?=:)"
_SUPPORTS = r"ph[ốo]i h[ợo]p(?: với)?|\bp/h\b|\(ph\)|\bph(?=:)|để biết"
_LEADS_AFTER = re.compile(rf"(?i)(?:{_LEADS})\s*:\s*(?P<name>.+?)(?=[;\n]|{_SUPPORTS}|$)")  # "Chủ trì: A; phối hợp: B"
_LEADS_BEFORE = re.compile(rf"(?i)(?:^|[;\n]|{_SUPPORTS})(?P<name>(?:(?!{_SUPPORTS})[^;\n])+?)(?:{_LEADS})")
_SUPPORTING = re.compile(rf"(?i){_SUPPORTS}")
_SUPPORTER = re.compile(rf"(?i)(?<![^;,\n])[^;,\n]*(?:{_SUPPORTS})\)?(?=[;,\n]|$)")  # "Sở Tài chính (phối hợp)"
_SEPARATOR = re.compile(r"([;,:\n/+()&–-]| và )")  # each of these may stand inside a name too
_OPENING = re.compile(r"(?i)^[\W\d]*((giao|chuyển)( cho)? )?")
_SHORT_FOR_COMRADE = re.compile(r"(?i)\bđ/c\b")
_PERSON = re.compile(  # folded
    r"(dc|dong chi|ong|ba|anh|chi(?! cuc)|p?ct|p?gd|(pho )?(chu tich|giam doc)|lanh dao)\b"
    r"|(pho|(pho )?(truong|chanh)|chuyen vien)$"
)
_BEFORE_THEIR_UNIT = re.compile(  # "Đ/c Nam phòng KT", "Chánh Văn phòng"
    rf"(?i)(?<![^;,\n(–-]) ?((?:đc|đồng chí|ông|bà|anh|chị|phó|chuyên viên|{OFFICE_HOLDER})\b[^;,\n(–-]*?) "
    r"(?=(?:phòng|sở|ban|văn phòng|vp|trung tâm|công an)\b|p\.)"
)
_OWN_NAME = re.compile(rf"(?i)(?:(?:{FAMILY_NAMES})(?: \w+){{1,3}}|[ac]\. ?\w+)")  # "Lê Văn Nam", "A. Nam"
_LONGEST_NAME = 8  # pieces between separators

Meaning = str | Link | None  # a unit's id, or a former body whose work was divided


class UnitNames:
    def __init__(self, office: Agency, context: Context) -> None:
        self._office, self._directory = office, context.directory
        self._units = Units(office, context)
        self.units = list(self._units.active.values())
        self._short_names = ShortNames(office, self.units)
        self._meaning = cache(self._read_name)
        self._lead = cache(self._read_cell)

    def lead(self, cell: str, subject: str = "") -> tuple[str, str | None]:
        """Returns the lead's name as written, and its id if it is one of our units.

        The subject tells which heir of a divided body has that work today.
        """
        name, meaning = self._lead(cell)
        if isinstance(meaning, Link):
            heir = self._directory.today(meaning, (Excerpt(subject, 0, len(subject)),), self._office).settled
            return name, self._unit_of(heir) if heir else None
        return name, meaning

    def _read_cell(self, cell: str) -> tuple[str, Meaning]:
        cell = _SHORT_FOR_COMRADE.sub("đc", "\n".join(map(tidy, cell.splitlines())))
        if meaning := self._meaning(tidy(cell)):
            return tidy(cell), meaning
        if marked := _LEADS_AFTER.search(cell):
            return self._first(marked["name"])
        if marked := _LEADS_BEFORE.search(cell):
            return self._last(marked["name"])
        return self._first(_SUPPORTING.split(_SUPPORTER.sub("", cell))[0])

    def _first(self, text: str) -> tuple[str, Meaning]:
        """The first of a list leads. A person before it is passed over, but a body that we do not know is not."""
        pieces = _SEPARATOR.split(_BEFORE_THEIR_UNIT.sub(r"\1,", text))
        for start in range(0, len(pieces), 2):
            opening = _bare(pieces[start])
            if not opening or _PERSON.match(fold(opening)) or (opening.istitle() and _OWN_NAME.fullmatch(opening)):
                continue
            for end in range(min(len(pieces), start + 2 * _LONGEST_NAME - 1), start, -2):
                name = _bare("".join(pieces[start:end]))
                if meaning := self._meaning(name):
                    return name, meaning
            break
        return _bare(re.split(r"[;\n]", text.strip())[0]), None

    def _last(self, text: str) -> tuple[str, Meaning]:
        """The name that stands right before "chủ trì"."""
        pieces = _SEPARATOR.split(text)
        for start in range(0, len(pieces), 2):
            name = _bare("".join(pieces[start:]))
            if meaning := self._meaning(name):
                return name, meaning
        return _bare(text), None

    def _read_name(self, name: str) -> Meaning:
        key = fold(name)
        if not key or _PERSON.match(key):
            return None
        return self._short_names.unit(name) or self._in_directory(name)

    def _in_directory(self, name: str) -> Meaning:
        """An old name, another spelling, or a part of one of our units."""
        link = self._directory.link(name)
        if link is None or not link.bodies or fold(link.text) != fold(name):
            return None
        agencies = self._directory.today(link, home=self._office).agencies
        units = {self._unit_of(agency) for agency in agencies}
        return units.pop() if len(units) == 1 else link

    def _unit_of(self, agency: Agency) -> str | None:
        stand_in = self._directory.stand_in(agency)
        return self._units.of(agency.body) or (self._units.of(stand_in.body) if stand_in else None)


def _bare(name: str) -> str:
    bare = tidy(_OPENING.sub("", name)).strip(" .,:;(-–")
    return bare if "(" in bare else bare.rstrip(")")
