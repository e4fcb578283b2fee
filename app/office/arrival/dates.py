"""Whether an arrival date is to be believed. Its year chooses the book, and a PC's clock is easily wrong.

The register remembers the last day that it believed, and judges the clock by that. A doubt stops nothing for good: a
person either sets the clock right or confirms the date.
"""

from datetime import UTC, date

from sqlalchemy import Connection, func, select

from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import settings
from app.store.rows.history import record
from app.store.tables import entries, events
from nlp.messages import UserError, say

BEFORE_ANY_RELEASE = date(2025, 7, 1)
# In days. A pause over the New Year opens a new book, so less of it is taken on trust; Tết fits in either.
LONGEST_PAUSE, LONGEST_PAUSE_OVER_NEW_YEAR = 92, 31
LONGEST_FIRST_PAUSE = 360  # before any day was believed; under a year, so that a wrong year still shows
FURTHEST_BACK_IN_OLD_BOOK = 183  # from that book's last arrival

_BELIEVED, _CONFIRMED = "believed_day", "confirmed_arrival"


class DoubtfulDate(UserError):
    """`confirm` of its `day` lets the same request through."""

    def __init__(self, day: date, reason: str) -> None:
        advice = say("{reason} Nếu ngày này đúng, hãy chạy: vanthu confirm-date {day}", reason=reason, day=_shown(day))
        super().__init__(advice)
        self.day = day
        self.reason = reason


def accept(connection: Connection, arrived: date | None) -> date:
    """The arrival date of a new entry, by default today. Raises DoubtfulDate. For the transaction that adds it."""
    today = date.today()
    if doubt := _doubt_clock(connection, today):
        raise DoubtfulDate(today, doubt)
    day = arrived or today
    check_bounds(day)
    if doubt := _doubt_earlier_year(connection, day, today):
        raise DoubtfulDate(day, doubt)
    _believe(connection, today)
    return day


def confirm(workspace: Workspace, day: date) -> None:
    """A person vouches for today's date on this machine, or for an earlier arrival date. It holds for every desk."""
    check_bounds(day)
    with workspace.acting(Action.ADD) as connection:
        if day == date.today():
            settings.put(connection, _BELIEVED, day.isoformat())
            text = say("Xác nhận hôm nay là ngày {day}", day=_shown(day))
        else:
            settings.put(connection, _CONFIRMED, day.isoformat())
            text = say("Xác nhận ngày đến {day}", day=_shown(day))
        record(connection, None, workspace.login, "date", text)


def keep_up(workspace: Workspace) -> None:
    """Believes a clock that is seen to go on day by day, so that a quiet season does not stop an unattended worker."""
    today = date.today()
    with workspace.database.reading() as connection:
        believed = _believed(connection)
        went_on = believed is not None and believed < today and not _doubt_clock(connection, today)
    if went_on:
        with workspace.database.writing() as connection:
            if _believed(connection) == believed:
                _believe(connection, today)


def check_bounds(day: date) -> None:
    """No confirmation gets past these."""
    if not date(2000, 1, 1) <= day <= date.today():
        raise UserError(say("Ngày đến phải từ năm 2000 đến hôm nay."))


def _doubt_clock(connection: Connection, today: date) -> str | None:
    believed = _believed(connection)
    if believed == today:
        return None
    if today < BEFORE_ANY_RELEASE:
        return say(
            "Đồng hồ của máy này chỉ ngày {today}, khi chưa có phần mềm Văn Thư. Hãy xem lại ngày giờ của máy.",
            today=_shown(today),
        )
    last = believed or _last_day_in_history(connection) or today
    passed = (today - last).days
    same_year = today.year == last.year
    if passed == -1 and same_year:  # two desks need not pass midnight together
        return None
    if passed < 0:
        return say(
            "Đồng hồ của máy này chỉ ngày {today}, nhưng sổ đến đã được dùng ngày {last}. "
            "Hãy xem lại ngày giờ của máy.",
            today=_shown(today),
            last=_shown(last),
        )
    longest = LONGEST_PAUSE if same_year else LONGEST_PAUSE_OVER_NEW_YEAR
    if passed > (longest if believed else LONGEST_FIRST_PAUSE):
        return say(
            "Đồng hồ của máy này chỉ ngày {today}, tức {count} ngày sau lần cuối dùng sổ đến ({last}). "
            "Hãy xem lại ngày giờ của máy.",
            today=_shown(today),
            count=passed,
            last=_shown(last),
        )
    return None


def _doubt_earlier_year(connection: Connection, day: date, today: date) -> str | None:
    """In January people still write the old year, which would put a letter a whole year back."""
    if day.year == today.year or settings.get(connection, _CONFIRMED) == day.isoformat():
        return None
    in_that_year = entries.c.arrived.between(date(day.year, 1, 1), date(day.year, 12, 31))
    in_that_book = (in_that_year, entries.c.status.not_in(("kept", "deleted")))
    last = connection.scalar(select(func.max(entries.c.arrived)).where(*in_that_book))
    if last and (last - day).days > FURTHEST_BACK_IN_OLD_BOOK:
        return say(
            "Ngày đến {day} sẽ lấy số trong sổ năm {year}, mà sổ đó đã ghi đến ngày {last}.",
            day=_shown(day),
            year=day.year,
            last=_shown(last),
        )
    if not last and day.year < today.year - 1:
        return say("Ngày đến {day} sẽ mở một sổ mới cho năm {year}.", day=_shown(day), year=day.year)
    return None


def _believed(connection: Connection) -> date | None:
    day = settings.get(connection, _BELIEVED)
    return date.fromisoformat(day) if day else None


def _believe(connection: Connection, today: date) -> None:
    believed = _believed(connection)
    if believed is None or believed < today:
        settings.put(connection, _BELIEVED, today.isoformat())


def _last_day_in_history(connection: Connection) -> date | None:
    """When the last number was issued, or else when the workspace was made."""
    moments = select(events.c.at).limit(1)
    numbered = connection.scalar(moments.where(events.c.action == "registered").order_by(events.c.id.desc()))
    moment = numbered or connection.scalar(moments.order_by(events.c.id))
    return moment.replace(tzinfo=UTC).astimezone().date() if moment else None


def _shown(day: date) -> str:
    return f"{day:%d/%m/%Y}"
