"""The ways to hand in a file, each with its time limits and fees."""

import re
from collections.abc import Sequence
from typing import TypeVar

from nlp.extraction import Channel, Money, Period
from nlp.facts.lines import Line, Row, rows_of, within
from nlp.facts.procedure.fields import Field, Fields
from nlp.records import replace
from nlp.text.patterns import loose

_CHANNELS = {
    "Trực tiếp": loose(r"trực tiếp"),
    "Trực tuyến": loose(r"trực tuyến|môi trường (?:điện tử|mạng)|cổng dịch vụ công"),
    "Dịch vụ bưu chính": loose(r"bưu chính|bưu điện"),
}
_ROW_HEAD = loose(r"(?:nộp )?(?:trực tiếp|trực tuyến|(?:qua )?(?:dịch vụ |đường )?bưu (?:chính|điện))(?:$|(?= \d))")
_FREE = loose(r"miễn (?:lệ )?phí|không thu (?:lệ )?phí|^không(?: có)?\.?$")
_FROM_RECEIPT = loose(r"\)?,? ?\(?kể từ (?:ngày|khi|thời điểm) (?:tiếp )?nhận")
_OF_WHICH = loose(r"\btrong đó\b")
_CLAUSE = re.compile(r";|\. ")

Fact = TypeVar("Fact", Period, Money)


def read_channels(fields: Fields, periods: Sequence[Period], money: Sequence[Money]) -> tuple[Channel, ...]:
    methods = fields.get(Field.METHODS, [])
    tabled = [_from_row(row, periods, money) for row in _channel_rows(methods)]
    if any(channel.time_limits or channel.fees for channel in tabled):
        return _merged(tabled)
    limits, fees = _totals(fields.get(Field.TIME_LIMIT, [])), fields.get(Field.FEES, [])
    names: list[str | None] = [*_named_in([*methods, *limits, *fees])]
    channels = [
        Channel(name, _limits(_about(name, limits), periods), _fees(_about(name, fees), money))
        for name in names or [None]
    ]
    return tuple(channel for channel in channels if channel != Channel(None))


def _channel_rows(lines: Sequence[Line]) -> list[Row]:
    """A table copied from the web has a line for each cell, so the lines after a channel's name are its row."""
    rows: list[Row] = []
    for row in rows_of(lines):
        cell = row[min(row)]
        if _ROW_HEAD.match(cell[0].bare):
            rows.append(row)
        elif rows and len(row) == 1 and list(rows[-1]) == [0]:
            rows[-1][0] += cell
    return rows


def _named_in(lines: Sequence[Line]) -> list[str]:
    return [name for name, pattern in _CHANNELS.items() if any(pattern.search(line.bare) for line in lines)]


def _from_row(row: Row, periods: Sequence[Period], money: Sequence[Money]) -> Channel:
    """The portal's row: channel, time limit, fees, description."""
    first = min(row)
    name = _named_in([row[first][0].cut(0, 24)])[0]
    if len(row) == 1:  # the table's cells were run together
        return Channel(name, _limits(row[first], periods)[:1], _fees(row[first], money))
    description = row.get(first + 3, [])
    described = _limits(description, periods)
    # The column often says "5 Ngày", or "0 Ngày", where the description has the "05 ngày làm việc" of the law.
    working = {(period.length, period.unit) for period in described if period.working}
    limits = tuple(
        replace(period, working=period.working or (period.length, period.unit) in working)
        for period in _limits(row.get(first + 1, []), periods)
    )
    from_receipt = tuple(
        period
        for line in description
        for period in within(described, [line])
        if _FROM_RECEIPT.match(line.bare, period.end - line.start)
    )
    return Channel(name, limits or from_receipt, _fees(row.get(first + 2, []), money))


def _merged(channels: Sequence[Channel]) -> tuple[Channel, ...]:
    """The portal gives a channel one row for each case."""
    merged: dict[str | None, Channel] = {}
    for channel in channels:
        known = merged.get(channel.name, Channel(channel.name))
        merged[channel.name] = Channel(
            channel.name,
            _distinct([*known.time_limits, *channel.time_limits]),
            _distinct([*known.fees, *channel.fees]),
        )
    return tuple(merged.values())


def _totals(lines: Sequence[Line]) -> list[Line]:
    """Without the shares of each desk, which follow "trong đó" or fill the next rows of a table of steps."""
    totals: list[Line] = []
    for line in lines:
        if totals and line.cell and line.bare.startswith(("buoc", "b1")):
            break
        if of_which := _OF_WHICH.search(line.bare):
            return [*totals, line.cut(0, of_which.start())]
        totals.append(line)
    return totals


def _about(name: str | None, lines: Sequence[Line]) -> list[Line]:
    """The clauses that name this channel, or name none."""
    clauses = [clause for line in lines for clause in line.split(_CLAUSE)]
    return [clause for clause in clauses if not (named := _named_in([clause])) or name in named]


def _limits(lines: Sequence[Line], periods: Sequence[Period]) -> tuple[Period, ...]:
    found = [period for line in lines for period in within(periods, [line]) if period.length]
    return _distinct([_at_the_desk(period) for period in found])


def _at_the_desk(period: Period) -> Period:
    """A procedure's "176 giờ" are working hours. Only one, two or three whole days' worth are by the clock."""
    return replace(period, working=True) if period.unit == "hour" and period.length not in (24, 48, 72) else period


def _fees(lines: Sequence[Line], money: Sequence[Money]) -> tuple[Money, ...]:
    """Sums in brackets explain the fee, and count only where there is no other. Free of charge is a sum of 0."""
    stated: list[Money] = []
    explained: list[Money] = []
    free: list[Money] = []
    for line in lines:
        for fee in within(money, [line]):
            (explained if _in_brackets(line, fee.start - line.start) else stated).append(fee)
        if (words := _FREE.search(line.bare)) and not _in_brackets(line, words.start()):
            free.append(Money(line.start + words.start(), line.start + words.end(), 0))
    return _distinct([fee for fee in stated if fee.dong] or explained or stated or free)


def _in_brackets(line: Line, position: int) -> bool:
    start = max(0, position - 1500)
    return line.text.count("(", start, position) > line.text.count(")", start, position)


def _distinct(facts: Sequence[Fact]) -> tuple[Fact, ...]:
    first: dict[Fact, Fact] = {}
    for fact in facts:
        first.setdefault(replace(fact, start=0, end=0), fact)
    return tuple(first.values())
