"""The commands that do a desk's work without the window."""

import argparse

from app.cli.main import Run
from app.office.workspace import Workspace


def office(parser: argparse.ArgumentParser) -> Run:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("name", nargs="?", metavar="TÊN", help='ví dụ "UBND xã Bảo Thắng, tỉnh Lào Cai"')
    choice.add_argument("--clear", action="store_true", help="bỏ tên cơ quan đã đặt")

    def run(options: argparse.Namespace) -> int:
        with Workspace.open() as workspace:
            if options.name is not None or options.clear:
                workspace.set_office(options.name)
            print(workspace.office_name() or "Chưa đặt tên cơ quan.")
            for destination in workspace.context().destinations:
                if destination.unit and destination.active:
                    print(f"  {destination.name}")
        return 0

    return run
