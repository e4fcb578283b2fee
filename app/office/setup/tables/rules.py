"""The admin's rules, and what a change of them would have done to the stored documents."""

import re
from collections.abc import Iterator
from functools import cached_property

from app.office.entries.dossier import Dossier
from app.office.laws.following import missing_successors
from app.office.setup.tables.book import Cells, Plan, new_id
from app.office.setup.tables.columns import ACTIVE, KEY, Column, example, items
from app.office.setup.tables.exchange import Exchanged
from app.office.setup.tables.names import name_key
from app.office.setup.tables.preview import Preview, compare
from app.store.rows.routing_tables import RULES, Saved
from nlp.grammar.kinds import kind_named
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.office.conditions import Conditions
from routing_rules.office.settings import CONDITIONS, Rule

_ROLES = {"lead": (say("Chủ trì"), "lead", "chính", "xử lý chính"), "supporting": (say("Phối hợp"), "supporting")}

_CITED = re.compile(r"\d+/|[A-ZĐ]{2,4}-[A-ZĐ]|(?:Bộ luật|Luật|Nghị|Thông tư|Quyết định) ")  # 30/2020, TT-BYT, Luật Dược


class Rules(Exchanged[Rule]):
    table = RULES
    blank = Rule("", "")
    columns = (
        Column(
            "destination",
            say("Chuyển đến"),
            "destination",
            also="Nơi nhận|Đơn vị|Đơn vị xử lý|Đơn vị chủ trì",
            required=True,
        ),
        Column("keyword", say("Từ khóa"), "alternatives", example("sốt xuất huyết; tay chân miệng")),
        Column("sector", say("Lĩnh vực"), "alternatives", example("Đất đai")),
        Column(
            "issuer",
            say("Cơ quan ban hành"),
            "alternatives",
            example("Sở Nội vụ"),
            "Tác giả|Nơi ban hành|Nơi gửi|Cơ quan gửi",
        ),
        Column("kind", say("Loại văn bản"), "alternatives", example("giấy mời"), "Loại|Tên loại"),
        Column("agency", say("Cơ quan được nêu"), "alternatives", example("Sở Y tế"), "Cơ quan"),
        Column(
            "citation",
            say("Văn bản được dẫn"),
            "alternatives",
            example("123/2015/NĐ-CP; TT-BYT; Luật Đất đai"),
            "Căn cứ|Căn cứ pháp lý|Viện dẫn|Văn bản viện dẫn|Trích dẫn",
        ),
        Column("role", say("Vai trò"), "choice", choices=_ROLES),
        Column("priority", say("Ưu tiên"), "number", say("Số lớn hơn thắng; 0 chỉ là gợi ý"), "Mức ưu tiên|Độ ưu tiên"),
        ACTIVE,
        KEY,
    )

    def typed(self, old: Rule | None, cells: Cells) -> Rule:
        rule = super().typed(old, cells)
        return replace(rule, citation=_citations(rule.citation))

    def notes(self, value: Rule, old: Rule | None) -> Iterator[str]:
        if any(each.id == value.destination and not each.active for each in self.context.destinations):
            yield say("{name} đã ngừng dùng, nên quy tắc chưa có tác dụng.", name=self.names.name(value.destination))
        for condition in ("keyword", "sector"):  # the names of laws and bodies have commas of their own
            for phrase in items(getattr(value, condition)):
                if "," in phrase and phrase not in items(getattr(old or self.blank, condition)):
                    yield say("“{phrase}” được tìm như một cụm liền. Nếu ý là “hoặc”, hãy dùng dấu ;", phrase=phrase)
        if value.citation != (old or self.blank).citation:
            yield from _replaced(missing_successors(self.workspace, value.citation))

    def offer(self) -> Plan[Rule]:
        """Adds, to each rule on a law that has a known end, that law's successors. The old law stays in the rule."""
        changed, notes = [], list[str]()
        for row in self.rows:
            rule = row.value
            is_the_admins = rule.active and row.origin != "seed"  # a changed seed would get no later release's
            missing = missing_successors(self.workspace, rule.citation) if is_the_admins else {}
            if missing:
                numbers = dict.fromkeys(number for each in missing.values() for number in each)
                changed.append(replace(row, value=replace(rule, citation="|".join((rule.citation, *numbers)))))
                notes += _replaced(missing)
        return Plan(tuple(changed), notes=tuple(dict.fromkeys(notes)))

    def has_preview(self, plan: Plan[Rule]) -> bool:
        return bool(plan.changed or plan.removed)

    def preview(self, plan: Plan[Rule]) -> Iterator[Preview]:
        context = self.workspace.context()
        keys = {row.value.id for row in (*plan.changed, *plan.removed)}
        old = [rule for rule in context.rules if rule.id in keys]
        new = [row.value for row in plan.changed]
        rules = sorted([*(rule for rule in context.rules if rule.id not in keys), *new], key=lambda rule: rule.id)

        def concerns(dossier: Dossier) -> bool:
            whole = dossier.extraction()
            texts = (Conditions(each, context.directory) for each in (whole, *whole.parts))
            return any(text.reasons(rule) for text in texts for rule in (*old, *new))

        return compare(self.workspace, context, replace(context, rules=tuple(rules)), concerns)

    def _load(self) -> list[Saved[Rule]]:
        return sorted(super()._load(), key=lambda row: (-row.value.priority, self.names.name(row.value.destination)))

    def _checked(self, value: Rule, old: Rule | None) -> Rule:
        if not any(fold(getattr(value, condition)) for condition in CONDITIONS):
            raise UserError(say("Quy tắc cần ít nhất một điều kiện, ví dụ một từ khóa."))
        for kind in _kinds(value.kind):
            if not kind_named(fold(kind)):
                raise UserError(say("Không có loại văn bản “{kind}”. Hãy ghi như: công văn; giấy mời.", kind=kind))
        value = replace(value, id=old.id if old else value.id or new_id("rule"), kind="|".join(_kinds(value.kind)))
        twin = self._by_identity.get(self._identity(value))
        if twin and twin.value.id != value.id and value != old:
            raise UserError(say("Đã có quy tắc với cùng điều kiện và nơi nhận. Hãy sửa quy tắc đó."))
        return value

    def _twin(self, cells: Cells) -> tuple[Saved[Rule] | None, Cells]:
        """Without an id it is the rule that says the same, so that a file can be imported twice."""
        row, _ = super()._twin(cells)
        return row or self._by_identity.get(self._identity(self.typed(None, cells))), cells

    def _identity(self, value: Rule) -> object:
        conditions = (frozenset(map(name_key, items(getattr(value, each)))) for each in CONDITIONS if each != "kind")
        return value.destination, value.role, frozenset(_kinds(value.kind)), *conditions

    @cached_property
    def _by_identity(self) -> dict[object, Saved[Rule]]:
        return {self._identity(row.value): row for row in self.rows}


def _replaced(missing: dict[str, list[str]]) -> list[str]:
    return [
        say("“{phrase}” có văn bản thay thế mà quy tắc chưa dẫn: {numbers}.", phrase=phrase, numbers="; ".join(numbers))
        for phrase, numbers in missing.items()
    ]


def _citations(written: str) -> str:
    """A comma between two documents separates them, unlike the one in "Luật Khám bệnh, chữa bệnh"."""
    apart = (
        re.sub(f", ?(?={_CITED.pattern})", "|", each) if _CITED.match(each) else each for each in written.split("|")
    )
    return "|".join(apart)


def _kinds(written: str) -> list[str]:
    """As the header names them: "QĐ" gives "quyết định"."""
    return [kind_named(fold(each)) or each for each in items(written.replace(",", ";"))]
