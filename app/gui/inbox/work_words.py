"""How the window names a piece of work and says where it stands."""

from datetime import date

from app.gui.inbox import words
from app.gui.language import tr
from app.gui.widgets.days import day_text
from app.gui.widgets.status_list import Status
from app.store.rows.entry import Entry
from app.store.rows.piece import Piece
from nlp.records import replace


def what(piece: Piece, entry: Entry) -> str:
    text = piece.task or words.title(entry)
    return text[:1].upper() + text[1:]


def standing(piece: Piece) -> Status:
    if piece.is_sent_back:
        return Status("undo", "warning", tr("Trả lại"))
    if piece.request:
        return Status("clock", "warning", tr("Xin gia hạn"))
    if piece.state == "new":
        return Status("mail", "accent", tr("Mới"))
    if piece.state == "accepted":
        return Status("edit", "muted", tr("Đang làm"))
    if piece.outcome == "answered":
        return Status("check", "good", tr("Đã trả lời"))
    return Status("check", "muted", tr("Đã xong"))


def deadline(piece: Piece, entry: Entry, today: date) -> tuple[str, str]:
    """Returns the words and the tone of its deadline or its entry's meeting, as the inbox gives them."""
    text, tone = words.deadline(replace(entry, due=piece.due, status="dispatched" if piece.is_open else "done"), today)
    return (f"↻ {text}" if piece.cycle else text), tone


def terms(piece: Piece) -> str:
    """Returns who is to do it, and by when."""
    parts = [piece.unit_name, piece.person_name, tr("phối hợp") if piece.role == "supporting" else None]
    if piece.due:
        parts.append(tr("hạn {day}").format(day=day_text(piece.due)))
    if piece.cycle:
        parts.append(f"↻ {piece.cycle.words}")
    return " · ".join(filter(None, parts))


def request(piece: Piece) -> str:
    """Returns what its unit has asked for, or nothing."""
    if piece.request is None:
        return ""
    if piece.is_sent_back:
        return tr("Đơn vị trả lại: {reason}").format(reason=piece.request.reason)
    return tr("Xin gia hạn đến {day}: {reason}").format(day=day_text(piece.request.due), reason=piece.request.reason)


def ending(piece: Piece) -> str:
    """Returns how it was closed, or nothing while it has no answer and is open."""
    if piece.answer:
        return tr("Trả lời: số {symbol} ngày {day}").format(
            symbol=piece.answer.symbol, day=day_text(piece.answer.issued)
        )
    if piece.outcome == "lapsed":
        return tr("Kết thúc khi đơn vị chủ trì làm xong")
    if piece.outcome == "unneeded":
        return tr("Xong ngày {day}, không cần trả lời").format(day=day_text(piece.closed_on))
    return "" if piece.is_open else tr("Xong ngày {day}").format(day=day_text(piece.closed_on))
