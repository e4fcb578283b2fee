"""`vanthu learn`: learns which unit leads from a past register or tracking sheet."""

import argparse
from pathlib import Path

from app.cli.main import Run
from app.cli.report import plain
from app.office.learning import importing
from app.office.learning.past_sheet import COLUMNS, PastSheet, Places
from app.office.learning.unit_names import UnitNames
from app.office.workflow import Action
from app.office.workspace import Workspace
from nlp.messages import UserError, say

_UNKNOWN_NAMED = 30


def learn(parser: argparse.ArgumentParser) -> Run:
    parser.add_argument("file", type=Path, metavar="TỆP", help="sổ hoặc bảng theo dõi, dạng XLSX hay CSV")
    for column in COLUMNS:
        parser.add_argument(f"--{column.key}", metavar="CỘT", help=f"tiêu đề hoặc chữ cái của cột {column.heading}")
    parser.add_argument(
        "--match",
        action="append",
        default=[],
        metavar="TÊN=ĐƠN_VỊ",
        help="một tên trong tệp là đơn vị nào; lặp lại được",
    )
    parser.add_argument("--dry-run", action="store_true", help="chỉ thử, không lưu gì")
    return _run


def _run(options: argparse.Namespace) -> int:
    with Workspace.open() as workspace:
        if not options.dry_run:
            workspace.require(Action.EDIT_TABLES)
        context = workspace.context()
        names = importing.unit_names(context)
        sheet = PastSheet(options.file)
        places = _places(sheet, options)
        matched = importing.match(sheet, places, names, dict(_match(each, names) for each in options.match))
        labels = sheet.labels()
        _print([f"{column.heading} ← cột {labels[places[column.key]]}" for column in COLUMNS if column.key in places])
        _print([*matched.notes(), *_unknown(matched)])
        _print(importing.trial_notes(importing.try_out(matched, context)))
        if not options.dry_run:
            _print([importing.learn(workspace, matched)])
    return 0


def _places(sheet: PastSheet, options: argparse.Namespace) -> Places:
    given = {column.key: getattr(options, column.key) for column in COLUMNS}
    named = {key: sheet.place(written) for key, written in given.items() if written}
    places = {key: place for key, place in sheet.guessed.items() if place not in named.values()} | named
    for column in COLUMNS:
        if column.required and column.key not in places:
            raise UserError(
                say(
                    "Chưa rõ cột nào là “{column}”. Hãy chỉ ra bằng --{option} CỘT. Tệp có các cột: {columns}.",
                    column=column.heading,
                    option=column.key,
                    columns=plain("; ".join(sheet.labels().values())),
                )
            )
    return places


def _match(option: str, names: UnitNames) -> tuple[str, str]:
    written, _, meant = option.rpartition("=")
    _, unit = names.lead(meant)
    if not written or unit is None:
        raise UserError(
            say(
                "Không hiểu “{option}”. Hãy ghi TÊN=ĐƠN_VỊ, với một trong các đơn vị: {units}.",
                option=option,
                units="; ".join(each.name for each in names.units),
            )
        )
    return written, unit


def _unknown(matched: importing.Matched) -> list[str]:
    unknown = [f"  {each.name} ({each.rows} dòng)" for each in matched.names if each.unit is None]
    if not unknown:
        return []
    more = ["  …"] if len(unknown) > _UNKNOWN_NAMED else []
    advice = 'Để học cả các dòng ấy, hãy chạy lại với --match "TÊN=ĐƠN_VỊ", hoặc thêm đơn vị ở Quản trị → Nơi nhận.'
    return ["Các tên chưa khớp:", *unknown[:_UNKNOWN_NAMED], *more, advice]


def _print(lines: list[str]) -> None:
    for line in lines:
        print(plain(line), flush=True)
