"""The commands that do a desk's work without the window."""

import argparse
import signal
import sys
import threading
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from app.cli.main import Run
from app.cli.report import plain
from app.office.arrival import dates, intake, watching
from app.office.arrival.worker import Worker
from app.office.dispatch.orders import assignments_of
from app.office.laws.studying import study_some
from app.office.reports import exports, follow_up, ics, register
from app.office.reports.public import Json, line
from app.office.setup.office import choose_office, unit_names
from app.office.upkeep.daily_backup import Daily
from app.office.workspace import Workspace
from app.store.queue import LANES
from app.store.rows.entry import HELD, Entry
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers

_EXPORTS: dict[str, tuple[str, Callable[[Workspace, date, date, Path], int]]] = {
    "register": (".xlsx", register.export_xlsx),
    "follow-up": (".xlsx", follow_up.export_xlsx),
    "calendar": (".ics", ics.export_ics),
    "entities": (".csv", exports.entities_csv),
    "decisions": (".csv", exports.decisions_csv),
    "documents": (".jsonl", exports.json_lines),
}


def office(parser: argparse.ArgumentParser) -> Run:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("name", nargs="?", metavar="TÊN", help='ví dụ "UBND xã Bảo Thắng, tỉnh Lào Cai"')
    choice.add_argument("--clear", action="store_true", help="bỏ tên cơ quan đã đặt")

    def run(options: argparse.Namespace) -> int:
        with Workspace.open() as workspace:
            if options.name is not None or options.clear:
                choose_office(workspace, options.name)
            print(workspace.office_name() or "Chưa đặt tên cơ quan.")
            for name in unit_names(workspace):
                print(plain(f"  {name}"))
        return 0

    return run


def add(parser: argparse.ArgumentParser) -> Run:
    parser.add_argument("paths", nargs="+", type=Path, metavar="ĐƯỜNG_DẪN", help="tệp, thư mục hoặc tệp nén ZIP")
    parser.add_argument("--together", action="store_true", help="coi tệp đầu là văn bản, các tệp sau là đính kèm")
    parser.add_argument("--arrived", type=_day, metavar="NGÀY", help="ngày đến, nếu không phải hôm nay")
    parser.add_argument("--no-wait", action="store_true", help="chỉ cấp số, để cửa sổ hoặc vanthu worker đọc sau")
    parser.add_argument(
        "--accept-unreadable",
        action="store_true",
        help="vẫn vào sổ tệp mà chương trình không xem được bên trong: bạn đã tự xem và thấy không có dấu mật",
    )
    parser.add_argument("--json", action="store_true", help="in mỗi văn bản một dòng JSON")

    def run(options: argparse.Namespace) -> int:
        failed = False
        with Workspace.open() as workspace, Readers() as readers:
            ids = intake.add(
                workspace,
                options.paths,
                together=options.together,
                arrived=options.arrived,
                accept_unreadable=options.accept_unreadable,
            )
            for entry_id in ids:
                entry = Worker(workspace, readers).see_through(entry_id, read=not options.no_wait)
                failed |= entry.status in ("secret", "unreadable")
                facts = exports.entry_json(entry, assignments_of(workspace, entry))
                fields: Json = {"file": entry.file_name, "entry": facts}
                if options.json:
                    fields["citations"] = exports.stored_citations(workspace, entry)
                print(line(fields) if options.json else plain(f"{entry.file_name}: {_outcome(entry)}"), flush=True)
        return int(failed)

    return run


def confirm_date(parser: argparse.ArgumentParser) -> Run:
    parser.add_argument("day", type=_day, metavar="NGÀY", help="ngày mà chương trình đã hỏi lại")

    def run(options: argparse.Namespace) -> int:
        with Workspace.open() as workspace:
            dates.confirm(workspace, options.day)
        print(f"Đã xác nhận ngày {options.day:%d/%m/%Y}. Hãy chạy lại lệnh bị từ chối; thư mục theo dõi tự làm tiếp.")
        return 0

    return run


def worker(parser: argparse.ArgumentParser) -> Run:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--until-empty", action="store_true", help="dừng khi hàng đợi hết việc")
    choice.add_argument("--watch", type=Path, metavar="THƯ_MỤC", help="từ nay máy này theo dõi thư mục đó")

    def run(options: argparse.Namespace) -> int:
        with Workspace.open() as workspace, Readers(len(LANES)) as readers:
            if warning := workspace.location.plain_text_warning():
                print(warning, file=sys.stderr)
            working, stop = Worker(workspace, readers), threading.Event()
            back_up_if_due = partial(Daily(workspace).poll, stop)
            if options.until_empty:
                working.resume()
                working.drain()
                while study_some(workspace):
                    pass
                back_up_if_due()
                return 0
            if options.watch:
                watching.watch(workspace, options.watch)
            signal.signal(signal.SIGTERM, lambda *_: stop.set())
            print("Đang chờ việc. Nhấn Ctrl+C để dừng.", flush=True)
            working.run(stop, partial(print, file=sys.stderr), back_up_if_due)
        return 0

    return run


def export(parser: argparse.ArgumentParser) -> Run:
    kinds = ", ".join(f"{kind} ({suffix})" for kind, (suffix, _) in _EXPORTS.items())
    parser.add_argument("what", choices=_EXPORTS, metavar="LOẠI", help=kinds)
    parser.add_argument("file", type=Path, metavar="TỆP", help="tệp sẽ ghi ra")
    parser.add_argument("--from", dest="first", type=_day, metavar="NGÀY", help="ngày đến đầu (mặc định: đầu năm)")
    parser.add_argument("--to", dest="last", type=_day, metavar="NGÀY", help="ngày đến cuối (mặc định: hôm nay)")
    parser.epilog = "Với calendar, --from và --to là ngày của thời hạn hoặc cuộc họp, và mặc định không giới hạn."

    def run(options: argparse.Namespace) -> int:
        suffix, write = _EXPORTS[options.what]
        if options.file.suffix.lower() != suffix:
            raise UserError(say("Tên tệp phải có đuôi {suffix}.", suffix=suffix))
        today = date.today()
        first, last = (date.min, date.max) if options.what == "calendar" else (today.replace(month=1, day=1), today)
        if options.what == "follow-up" and not options.first:
            write = partial(follow_up.export_xlsx, carried=True)  # or January's would lack what December left open
        with Workspace.open() as workspace:
            count = write(workspace, options.first or first, options.last or last, options.file)
        print(f"Đã ghi {count} {'mục' if options.what == 'calendar' else 'dòng'} vào {options.file}")
        return 0

    return run


def _day(text: str) -> date:
    try:
        return datetime.strptime(text, "%d/%m/%Y").date() if "/" in text else date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("hãy ghi ngày dạng 31/12/2026 hoặc 2026-12-31") from None


def _outcome(entry: Entry) -> str:
    number = f"số đến {entry.incoming_number}" if entry.incoming_number else "đã vào sổ"
    if entry.status in HELD:
        lines = (entry.cause or "").splitlines()
        if entry.status == "unreadable" and len(lines) > 1:  # it names what could not be looked into
            lines.append("Nếu bạn đã tự xem và thấy không mật, hãy thêm lại với --accept-unreadable.")
        return f"{number if entry.registered else 'chưa vào sổ'}. {' '.join(lines)}"
    if entry.status == "reading":
        return number
    lead = f"gợi ý {entry.lead_name}" if entry.lead_name else "chưa có gợi ý"
    return f"{number}, {lead}" + (", cần xem lại" if entry.status == "review" else "")
