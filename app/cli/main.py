"""`vanthu`: opens the window, or runs one command."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from nlp.messages import UserError
from nlp.reading.child import serve_if_asked
from nlp.stack import with_roomy_stack

Run = Callable[[argparse.Namespace], int]

# A command's module is imported only when it is used. It has a function of the command's name, which adds the
# command's arguments to a parser and returns what to run.
COMMANDS = {
    "route": ("app.cli.route", "đọc tệp và cho biết nơi nhận, không lưu gì"),
    "add": ("app.cli.desk", "vào sổ các tệp, thư mục và tệp nén ZIP"),
    "confirm-date": ("app.cli.desk", "xác nhận ngày hôm nay, hoặc một ngày đến, khi chương trình nghi là sai"),
    "export": ("app.cli.desk", "xuất sổ văn bản đến, sổ theo dõi, lịch, thực thể hoặc quyết định"),
    "worker": ("app.cli.desk", "xử lý hàng đợi và thư mục theo dõi mà không mở cửa sổ"),
    "backup": ("app.cli.upkeep", "sao lưu toàn bộ dữ liệu vào một tệp ZIP"),
    "restore": ("app.cli.upkeep", "khôi phục dữ liệu từ một bản sao lưu"),
    "check": ("app.cli.upkeep", "kiểm tra cơ sở dữ liệu, các bản gốc và mô hình"),
    "move": ("app.cli.upkeep", "chuyển dữ liệu lên PostgreSQL và một thư mục dùng chung"),
    "connect": ("app.cli.upkeep", "nối máy này với dữ liệu dùng chung của cơ quan"),
    "office": ("app.cli.desk", "xem hoặc đặt tên cơ quan"),
    "learn": ("app.cli.learn", "học cách phân văn bản từ sổ văn bản đến hoặc bảng theo dõi cũ"),
    "train": ("app.cli.training", "huấn luyện lại từ các văn bản đã soát, hoặc thiết lập PhoBERT-CRF"),
    "models": ("app.cli.training", "xem, so sánh, chọn dùng, nhập và xuất mô hình"),
    "evaluate": ("app.cli.training_scores", "chấm điểm một mô hình trên các câu đã gán nhãn"),
    "benchmark": ("training.benchmark.command", "huấn luyện và so sánh các kiến trúc"),
    "corpus": ("app.cli.training_corpus", "các công cụ cho ngữ liệu gán nhãn"),
}

_BRIEF = ("route", "add", "export")  # which scripts run again and again
_OBJECTS_BETWEEN_COLLECTIONS = 500_000  # more than their start-up makes

_VIETNAMESE = {
    "usage: ": "Cách dùng: ",
    "positional arguments": "Tham số",
    "options": "Tùy chọn",
    "show this help message and exit": "in hướng dẫn này",
    "%(prog)s: error: %(message)s\n": "%(prog)s: lỗi: %(message)s\n",
    "argument %(argument_name)s: %(message)s": "%(argument_name)s: %(message)s",
    "the following arguments are required: %s": "còn thiếu %s",
    "unrecognized arguments: %s": "không hiểu %s",
    "expected one argument": "cần một giá trị",
    "not allowed with argument %s": "không dùng cùng với %s được",
    "invalid choice: %(value)r (choose from %(choices)s)": "không có %(value)r; hãy chọn trong %(choices)s",
    "invalid %(type)s value: %(value)r": "giá trị %(value)r không hợp lệ",
}


def main(arguments: Sequence[str] | None = None) -> int:
    serve_if_asked()
    if getattr(sys, "frozen", False):  # a training process starts as this same executable
        import_module("multiprocessing").freeze_support()
    is_whole_process = arguments is None
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would write a pipe in a code page without Vietnamese
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        if arguments and arguments[0] in COMMANDS:
            is_brief = is_whole_process and arguments[0] in _BRIEF
            return (_run_briefly if is_brief else _run_command)(arguments[0], arguments[1:])
        return _open_window(arguments)
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    except ImportError as error:
        if "DLL load failed" not in str(error):
            raise
        print(f"Hãy cài Microsoft Visual C++ Redistributable (x64) bản mới rồi chạy lại. ({error})", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would fail again
        return 1


def _run_briefly(name: str, arguments: Sequence[str]) -> int:
    """Spares a command the collector's passes over its modules and tables, and their dismantling at the end."""
    status = None

    def leave() -> None:
        if status is not None:
            os._exit(status)

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(leave)  # before the libraries register theirs, so it runs after them
    result = with_roomy_stack(lambda: _run_command(name, arguments))
    if sys.stdout:  # a program without a console has none
        sys.stdout.flush()
    status = result
    return result


def _run_command(name: str, arguments: Sequence[str]) -> int:
    module, summary = COMMANDS[name]
    parser = _parser(f"vanthu {name}", summary[0].upper() + summary[1:] + ".")
    run: Run = getattr(import_module(module), name.replace("-", "_"))(parser)
    return run(parser.parse_args(arguments))


def _open_window(arguments: Sequence[str]) -> int:
    parser = _parser("vanthu", "Văn Thư đọc văn bản hành chính và cho biết nơi nhận. Không có lệnh thì mở cửa sổ.")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "Các lệnh (xem thêm: vanthu LỆNH --help):\n" + "\n".join(
        f"  {name:<14}{summary}" for name, (_, summary) in COMMANDS.items()
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="TỆP", help="tệp cần mở trong cửa sổ")
    parser.add_argument("--version", action="store_true", help="in số phiên bản")
    options = parser.parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print("vanthu", version("vanthu"))
        return 0
    if options.files and str(options.files[0]).isalpha() and not options.files[0].exists():
        parser.error(f"không có lệnh hay tệp nào tên là {options.files[0]}. Xem: vanthu --help")
    from app.gui.shell.start import run

    return run(options.files)


def _parser(name: str, description: str) -> argparse.ArgumentParser:
    # argparse looks its own sentences up through this name, and Python ships no Vietnamese for them.
    vars(argparse)["_"] = lambda english: _VIETNAMESE.get(english, english)
    return argparse.ArgumentParser(prog=name, description=description, allow_abbrev=False)


if __name__ == "__main__":
    sys.exit(main())
