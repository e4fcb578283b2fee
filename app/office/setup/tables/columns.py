"""The columns of an admin's table. A form and a spreadsheet both give a cell as text, and both are read here."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from nlp.assembly import tidy
from nlp.messages import UserError, joined, say
from nlp.text.spelling import fold, unaccented

Kind = Literal[
    "key", "text", "sentences", "list", "alternatives", "subjects", "folder", "destination", "choice", "number", "day"
]

LARGEST_NUMBER = 9999
_LONGEST_TEXT = 4000
_LONGEST_SENTENCES = 30_000  # a spreadsheet's cell holds little more
_DAY_FORMATS = ("%d/%m/%Y", "%Y/%m/%d", "%d thang %m nam %Y")
_TIME_OF_DAY = re.compile(r"[ T]\d\d?:\d\d.*")
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,4})(?:[.,]0{1,2})?")  # 10, "10.0", "10,00"; "1.000" is ambiguous


@dataclass(frozen=True, slots=True)
class Column:
    key: str  # the value's field
    heading: str
    kind: Kind = "text"
    hint: str = ""
    also: str = ""  # other headings that people give it, with "|" between
    required: bool = False
    fixed: bool = False  # it identifies the row, and so is typed only once
    choices: Mapping[Any, tuple[str, ...]] = field(default_factory=dict)  # a value's word, then others that mean it
    listed: bool = True  # in the window's list too, and not only in the form and the spreadsheet

    @property
    def headings(self) -> set[str]:
        return set(map(fold, (self.key, self.heading, *self.also.split("|")))) - {""}

    def written(self, value: Any) -> str:
        match self.kind:
            case "choice":
                return self.choices[value][0]
            case "list" | "subjects":
                return "; ".join(value)
            case "alternatives":
                return "; ".join(items(value))
            case "day":
                return f"{value:%d/%m/%Y}" if value else ""
        return str(value)

    def read(self, cell: str) -> Any:
        text = tidy(cell)
        if self.required and not any(map(str.isalnum, text)):
            raise UserError(say("Chưa điền “{column}”.", column=self.heading))
        longest = _LONGEST_SENTENCES if self.kind == "sentences" else _LONGEST_TEXT
        if len(text) > longest:
            raise UserError(say("“{column}” dài quá {limit} ký tự.", column=self.heading, limit=longest))
        match self.kind:
            case "choice":
                return self._choice(text)
            case "number":
                return self._number(text)
            case "list" | "subjects":
                return items(cell)
            case "alternatives":
                return "|".join(items(cell))
            case "day":
                return self._day(text) if text else None
            case "sentences":
                return "\n".join(filter(None, map(tidy, cell.splitlines())))
            case "folder":  # not tidied, as a name on disk must keep its very characters
                return cell.strip().strip('"')
        return text

    def _choice(self, text: str) -> Any:
        for value, words in self.choices.items():
            if (fold(text) or text) in (fold(word) or word for word in words):
                return value
        allowed = joined(" / ", (words[0] for words in self.choices.values()))
        raise UserError(
            say("“{column}” phải là {allowed}, không phải “{text}”.", column=self.heading, allowed=allowed, text=text)
        )

    def _day(self, text: str) -> date:
        """The day stands before the month, unless the year stands first."""
        written = unaccented(_TIME_OF_DAY.sub("", text)).lower().removeprefix("ngay ")
        for form in _DAY_FORMATS:
            with suppress(ValueError):
                return datetime.strptime(re.sub(r" ?[/.-] ?", "/", written), form).date()
        raise UserError(
            say(
                "“{column}” phải là ngày/tháng/năm, như 25/03/2026, không phải “{text}”.",
                column=self.heading,
                text=text,
            )
        )

    def _number(self, text: str) -> int:
        if found := _WHOLE_NUMBER.fullmatch(text):
            return int(found[1])
        raise UserError(
            say(
                "“{column}” phải là số nguyên từ 0 đến {largest}, không phải “{text}”.",
                column=self.heading,
                largest=LARGEST_NUMBER,
                text=text,
            )
        )


YES_OR_NO = {
    True: (say("Có"), "x", "✓", "✔", "1", "true", "yes", "y", "đúng", "bật", "đang dùng"),
    False: (say("Không"), "0", "false", "no", "n", "sai", "tắt", "ngừng", "ngừng dùng"),
}
KEY = Column("id", say("Mã"), "key", also="Mã nơi nhận|Mã quy tắc")
ACTIVE = Column("active", say("Đang dùng"), "choice", also="Sử dụng|Bật|Hoạt động|Trạng thái", choices=YES_OR_NO)


def items(cell: str) -> tuple[str, ...]:
    """A comma does not separate: "Sở Văn hóa, Thể thao và Du lịch" and "phòng, chống" have one."""
    return tuple(dict.fromkeys(filter(None, map(tidy, re.split(r"[;|\r\n]", cell)))))


def example(words: str) -> str:
    """A hint that nobody takes for what the field already holds."""
    return say("Ví dụ: {words}", words=words)
