"""How the desk names an entry and says where it stands."""

import re
from datetime import date

from app.gui.language import tr, translated
from app.gui.widgets.days import day_text
from app.gui.widgets.status_list import Status
from app.office.reports.matters import number_in
from app.store.rows import entry as entries
from app.store.rows.entry import UNFINISHED, Entry
from app.store.rows.history import Event

_SOON = 2  # days
_SHORT_FORMS = {"UBND": re.compile("(?i)(ủy|uỷ) ban nhân dân"), "HĐND": re.compile("(?i)hội đồng nhân dân")}


def brief(name: str | None) -> str:
    """For a narrow place, where the words that every committee shares would crowd out those that tell which."""
    for short, long in _SHORT_FORMS.items():
        name = long.sub(short, name or "")
    return name or ""


def shortened(text: str, most: int) -> str:
    """Returns the text cut after a word, with "…", where it is longer than `most` letters."""
    if len(text) <= most:
        return text
    return (text[:most].rpartition(" ")[0] or text[:most]) + "…"


def title(entry: Entry) -> str:
    kind = (entry.kind or "").capitalize()
    return entry.subject or entry.file_name or " ".join(filter(None, (kind, entry.symbol))) or tr("(không có tên)")


def short_name(entry: Entry) -> str:
    if entry.incoming_number:
        return tr("Số đến {number}").format(number=number_in(entry, date.today().year))
    return entry.symbol or entry.file_name or title(entry)


def basis(event: Event) -> str:
    """Returns what made the suggestion of that moment. It is for a tooltip: only an admin needs it."""
    if not (event.model and event.rules):
        return event.model or ""
    return tr("mô hình {model}, quy tắc {rules}").format(model=event.model, rules=event.rules)


def state(status: entries.Status) -> Status:
    return {
        "queued": Status("clock", "muted", tr("Chờ vào sổ")),
        "secret": Status("lock", "danger", tr("Có dấu mật")),
        "duplicate": Status("copy", "warning", tr("Văn bản trùng")),
        "unreadable": Status("warning", "danger", tr("Không đọc được")),
        "reading": Status("clock", "muted", tr("Đang đọc")),
        "review": Status("question", "warning", tr("Cần xem lại")),
        "routed": Status("sure", "good", tr("Chắc chắn")),
        "waiting": Status("person", "accent", tr("Chờ lãnh đạo")),
        "pending": Status("warning", "danger", tr("Chưa chuyển được")),
        "dispatched": Status("send", "accent", tr("Đang giải quyết")),
        "recalling": Status("warning", "danger", tr("Chưa thu hồi được")),
        "done": Status("check", "muted", tr("Đã xong")),
        "filed": Status("register", "muted", tr("Lưu để biết")),
        "returned": Status("undo", "muted", tr("Đã trả lại")),
        "kept": Status("document", "muted", tr("Chưa vào sổ")),
        "deleted": Status("delete", "muted", tr("Đã xóa")),
    }[status]


def standing(entry: Entry) -> Status:
    """Its state, where a dispatch that has not failed is merely under way."""
    if entry.status == "pending" and not entry.cause:
        return Status("clock", "muted", tr("Đang chuyển"))
    if entry.has_late_work and entry.status != "pending":
        return Status("question", "warning", tr("Có tệp mới cần xem"))
    if entry.status == "queued" and entry.progress:
        return Status("clock", "muted", tr("Đang dò dấu mật, {percent}%").format(percent=int(entry.progress * 100)))
    if entry.status == "reading" and entry.progress:
        return Status("clock", "muted", tr("Đang đọc, {percent}%").format(percent=int(entry.progress * 100)))
    return state(entry.status)


def whereabouts(entry: Entry) -> str:
    """Who has it or is to have it, or else what holds it up."""
    if entry.status == "waiting":
        return entry.leader or ""
    return " ".join(translated(entry.cause).splitlines()) if entry.cause else brief(entry.lead_name)


def deadline(entry: Entry, today: date) -> tuple[str, str]:
    """The words and the tone. Only what is still to be done can be late."""
    due, meeting, live = entry.due, entry.meeting, entry.status in UNFINISHED
    if due and entry.is_overdue(today):
        return tr("Quá hạn {days} ngày").format(days=(today - due).days), "danger"
    if meeting and live and today <= meeting <= (due or meeting):
        when, words = meeting, tr("Họp {day}")
    elif due:
        when, words = due, tr("Hạn {day}")
    else:
        return "", "muted"
    named = {0: tr("hôm nay"), 1: tr("ngày mai")} if live else {}
    left = (when - today).days
    written = named.get(left) or (f"{when:%d/%m}" if when.year == today.year else day_text(when))
    return words.format(day=written), "warning" if live and left <= _SOON else "muted"
