"""The commands that look after the workspace."""

import argparse
import getpass
import sys
from collections.abc import Callable
from pathlib import Path

from app.cli.main import Run
from app.cli.report import plain
from app.office.upkeep import sharing
from app.office.upkeep.backup import back_up_home, names_a_file
from app.office.upkeep.backup import check as check_workspace
from app.office.upkeep.merging import Plan
from app.office.upkeep.restore import restore_home
from app.office.workspace import Workspace
from app.store.postgresql.pinning import PLAIN_TEXT
from app.store.postgresql.server import WrongPassword
from nlp.messages import UserError, say


class _DryRun(Exception):
    """Ends a restore once its plan is printed."""


def backup(parser: argparse.ArgumentParser) -> Run:
    parser.add_argument(
        "target", nargs="?", type=Path, metavar="NƠI_GHI", help="thư mục, hoặc tệp .zip mới; nên ở ổ đĩa khác"
    )

    def run(options: argparse.Namespace) -> int:
        if options.target and names_a_file(options.target) and options.target.exists():
            raise UserError(say("Tệp {path} đã có. Hãy chọn tên khác hoặc một thư mục.", path=options.target))
        made = back_up_home(options.target)
        print(made.path)
        if made.missing:
            raise UserError(
                say("Bản sao lưu thiếu {count} bản gốc đã mất hoặc bị hỏng. Hãy chạy vanthu check.", count=made.missing)
            )
        return 0

    return run


def restore(parser: argparse.ArgumentParser) -> Run:
    parser.add_argument("source", type=Path, metavar="TỆP", help="bản sao lưu")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--dry-run", action="store_true", help="chỉ kể ra các văn bản sẽ thay đổi")
    choice.add_argument("--yes", action="store_true", help="không hỏi lại")

    def run(options: argparse.Namespace) -> int:
        def announce(plan: Plan) -> None:
            for each, fate in plan.fates():
                name = f"Số đến {each.number}" if each.number else f"Mục {each.id} (chưa vào sổ)"
                print(plain(f"{name}, {each.arrived:%d/%m/%Y} {each.title}".rstrip() + f": {fate}"), flush=True)
            if options.dry_run:
                raise _DryRun
            must_ask = (plan.dropped or plan.reverted) and not options.yes and sys.stdin and sys.stdin.isatty()
            if must_ask and input("Khôi phục? [có/KHÔNG] ").strip().casefold() not in ("c", "co", "có", "y", "yes"):
                raise UserError(say("Chưa khôi phục; không có gì thay đổi."))

        try:
            restored = restore_home(options.source, announce=announce)
        except _DryRun:
            return 0
        print(*restored.report(), sep="\n")
        if trouble := restored.trouble():
            print(plain(trouble), file=sys.stderr)
        return int(bool(trouble))

    return run


def check(parser: argparse.ArgumentParser) -> Run:
    def run(options: argparse.Namespace) -> int:
        with Workspace.open() as workspace:
            findings = check_workspace(workspace)
        if warning := workspace.location.plain_text_warning():
            print(warning, file=sys.stderr)
        for problem in findings.problems:
            print(plain(problem))
        verdict = f"{len(findings.problems)} lỗi" if findings.problems else "không có lỗi"
        print(f"Đã kiểm tra {findings.entries} văn bản và {findings.originals} tệp ở {workspace.folder}: {verdict}.")
        return int(bool(findings.problems))

    return run


def move(parser: argparse.ArgumentParser) -> Run:
    def act(address: str, folder: Path) -> None:
        with Workspace.open() as workspace:
            sharing.move(workspace, address, folder)
        print("Đã chuyển. Hãy sao lưu ngay bằng vanthu backup, rồi chạy vanthu connect ở mỗi máy khác.")

    return _on_server(parser, act)


def connect(parser: argparse.ArgumentParser) -> Run:
    def act(address: str, folder: Path) -> None:
        sharing.connect(address, folder)
        print("Đã nối. Từ nay máy này dùng dữ liệu chung của cơ quan.")

    return _on_server(parser, act)


def _on_server(parser: argparse.ArgumentParser, act: Callable[[str, Path], None]) -> Run:
    parser.add_argument("address", metavar="ĐỊA_CHỈ", help="postgresql://tên@máy-chủ:5432/tên-cơ-sở-dữ-liệu")
    parser.add_argument("folder", type=Path, metavar="THƯ_MỤC", help="thư mục dùng chung, theo đường dẫn ở máy này")
    trust = parser.add_mutually_exclusive_group()
    trust.add_argument(
        "--fingerprint", dest="accepted", metavar="DẤU_VÂN_TAY", help="chỉ nhận chứng chỉ có mã SHA-256 này"
    )
    trust.add_argument(
        "--plain-text", dest="accepted", action="store_const", const=PLAIN_TEXT, help="chấp nhận máy chủ không mã hóa"
    )

    def run(options: argparse.Namespace) -> int:
        fingerprint = sharing.trust_server(options.address, options.accepted)
        if fingerprint == PLAIN_TEXT:
            print("Kết nối tới máy chủ này không được mã hóa.", flush=True)
        else:
            print(f"Máy này sẽ chỉ tin máy chủ có dấu vân tay sau. Hãy so với máy chủ:\n{fingerprint}", flush=True)
        try:
            act(options.address, options.folder)
        except WrongPassword:
            if not sys.stdin.isatty():
                raise
            sharing.remember_password(options.address, getpass.getpass("Mật khẩu PostgreSQL: "))
            act(options.address, options.folder)
        return 0

    return run
