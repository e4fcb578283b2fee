"""What is said of a cited law, in the window and in the terminal. Nothing here calls a law in force."""

from collections.abc import Iterable
from datetime import date

from nlp.messages import Message, joined, say
from routing_rules.laws.law import Law
from routing_rules.laws.resolving import Resolved
from routing_rules.laws.table import AS_OF


def tag(law: Law, today: date) -> Message | None:
    """Returns the few words that mark a citation, or None where no end is known."""
    standing = law.standing(today)
    if standing == "no end known":
        return None
    if standing == "suspended":
        return say("ngưng hiệu lực")
    if standing == "ends later":
        return say("sắp hết hiệu lực")
    if law.basis == "second-hand":
        return say("có thể đã hết hiệu lực")
    return say("hết hiệu lực, có ngoại lệ") if law.exceptions else say("hết hiệu lực")


def verdict(law: Law, today: date) -> Message:
    """Returns the sentences that say since when a law has ended and what ended it, or that no end is known."""
    standing = law.standing(today)
    if standing == "no end known":
        return say("Chưa ghi nhận ngày hết hiệu lực. Bảng tra bỏ sót khoảng một nửa số văn bản đã bị bãi bỏ.")
    sentences = [say("Đang bị tạm ngưng hiệu lực.")] if law.suspended and standing != "ended" else []
    if standing == "suspended":
        return sentences[0]
    if law.ended is None:
        sentences.append(say("Đã hết hiệu lực, chưa rõ từ ngày nào."))
    elif standing == "ends later":
        sentences.append(say("Sẽ hết hiệu lực từ {day}.", day=_shown(law.ended)))
    else:
        sentences.append(say("Hết hiệu lực từ {day}.", day=_shown(law.ended)))
    if law.replaced_by:
        sentences.append(say("Bị thay thế hoặc bãi bỏ bởi {numbers}.", numbers=", ".join(law.replaced_by)))
    if law.exceptions:
        sentences.append(say("Có ngoại lệ: một số quy định được áp dụng tiếp sau ngày đó."))
    if law.basis == "second-hand":
        sentences.append(say("Đây là ghi chú của bên thứ ba, chưa đối chiếu với văn bản gốc."))
    return joined(" ", sentences)


def table_date(saved_on: date | None = None) -> Message:
    """Returns how recent the table is. `saved_on` is the day on which an admin corrected or imported the row."""
    if saved_on:
        return say("Quản trị viên cập nhật dòng này của bảng tra ngày {day}.", day=_shown(saved_on))
    return say("Bảng tra có số liệu đến {day}.", day=_shown(AS_OF))


def marked_once(citations: Iterable[Resolved], today: date) -> list[tuple[Resolved, Law]]:
    """Returns the first citation of each law that has ended, will end or is suspended."""
    first: dict[str | None, tuple[Resolved, Law]] = {}
    for each in citations:
        if each.law and each.law.standing(today) != "no end known":
            first.setdefault(each.key, (each, each.law))
    return list(first.values())


def _shown(day: date) -> str:
    return f"{day:%d/%m/%Y}"
