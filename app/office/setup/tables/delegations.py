"""The dated decisions that give procedures to another body."""

from collections.abc import Iterator
from datetime import date

from app.office.setup.tables.book import Book, new_id
from app.office.setup.tables.columns import Column, example
from app.store.rows.routing_tables import DELEGATIONS, Saved
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.office.settings import Delegation


class Delegations(Book[Delegation]):
    table = DELEGATIONS
    blank = Delegation("", "")
    columns = (
        Column("to", say("Giao cho"), "destination", required=True),
        Column("code", say("Mã thủ tục"), "alternatives", example("1.013226; 1.013227")),
        Column("title", say("Tên thủ tục có cụm từ"), "alternatives", example("giấy phép xây dựng")),
        Column("sector", say("Lĩnh vực"), "alternatives", example("Đất đai")),
        Column("since", say("Từ ngày"), "day"),
        Column("until", say("Đến hết ngày"), "day"),
        Column("basis", say("Căn cứ"), hint=example("Quyết định 123/QĐ-UBND")),
    )

    def notes(self, value: Delegation, old: Delegation | None) -> Iterator[str]:
        if value.until and value.until < date.today():
            yield say("Ủy quyền này đã hết hạn, nên không áp dụng cho văn bản mới đến.")

    def _load(self) -> list[Saved[Delegation]]:
        return sorted(super()._load(), key=lambda row: row.value.since or date.min, reverse=True)

    def _checked(self, value: Delegation, old: Delegation | None) -> Delegation:
        if not fold(value.code + value.title + value.sector):
            raise UserError(say("Hãy điền mã, tên hoặc lĩnh vực của các thủ tục được ủy quyền."))
        if value.since and value.until and value.until < value.since:
            raise UserError(say("Ngày kết thúc không được trước ngày bắt đầu."))
        return replace(value, id=value.id or new_id("delegation"))
