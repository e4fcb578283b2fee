"""`vanthu train` and `vanthu models`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from app.cli.report import plain
from app.office.models import shelf, training, verdicts
from app.office.models.training import Outcome
from app.office.workspace import Workspace
from app.store.location import Location, default_home
from nlp.messages import UserError, say
from training.retraining.needs import needs_of, unmeasured
from training.retraining.sources import PHOBERT, XLM_R, PhoBertPlan
from training.scoring.mistakes import marked
from training.scoring.tables import Table
from training.terminal import positive, print_event

_PLAN_OPTIONS = ("encoder", "corpus", "sentences", "epochs")
_WORSE_SHOWN = 100


def train(parser: argparse.ArgumentParser) -> Callable[[argparse.Namespace], int]:
    parser.add_argument("--activate", action="store_true", help="dùng ngay mô hình mới nếu nó thắng khi so sánh")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--resume", action="store_true", help="tiếp tục lần huấn luyện bị gián đoạn")
    kind.add_argument("--discard", action="store_true", help="bỏ lần huấn luyện bị gián đoạn")
    kind.add_argument("--phobert", action="store_true", help="thiết lập PhoBERT-CRF; nếu thắng, nó được dùng ngay")
    add = parser.add_argument_group("đi cùng --phobert").add_argument
    names = f"{PHOBERT.repository} (mặc định) hoặc {XLM_R.repository}"
    add("--encoder", metavar="NGUỒN", help=f"{names} để tải về; hoặc thư mục hay địa chỉ của một trong hai")
    add("--corpus", metavar="THƯ_MỤC", help="thư mục hoặc địa chỉ của PAP_NER (mặc định: tải về), hoặc thư mục dữ liệu")
    add("--sentences", type=positive(int), help=f"số câu PAP_NER (mặc định: {PhoBertPlan.sentences})")
    add("--epochs", type=positive(int), help=f"số lượt học (mặc định: {PhoBertPlan.epochs})")
    add("--estimate", action="store_true", help="chỉ cho biết cần bao lâu, bao nhiêu bộ nhớ và ổ đĩa")
    return _train


def _train(options: argparse.Namespace) -> int:
    chosen = {name: value for name in _PLAN_OPTIONS if (value := getattr(options, name))}
    if (chosen or options.estimate) and not options.phobert:
        raise UserError(say("Các tùy chọn này chỉ đi cùng --phobert."))
    plan = PhoBertPlan(**chosen)
    if options.phobert:
        plan.check_folders()
        needs = needs_of(plan, training.size_of(plan), training.pace())
        print(
            *needs.lines(), *needs.shortages(Location.of(default_home()).folder), unmeasured(plan), sep="\n", flush=True
        )
        if options.estimate:
            return 0
    with Workspace.open() as workspace:
        if options.discard:
            training.discard_unfinished(workspace)
            return 0
        if options.phobert:
            outcome = training.set_up_phobert(workspace, plan, print_event)
        elif not options.resume:
            outcome = training.retrain(workspace, print_event)
        elif run := training.unfinished(workspace):
            outcome = run.resume(print_event, None)
        else:
            raise UserError(say("Không có lần huấn luyện nào bị gián đoạn."))
        _print_outcome(outcome)
        name = outcome.candidate.name
        if options.activate and outcome.comparison.verdict == "better":
            shelf.activate(workspace, name)
        if workspace.active_model() == name:
            _print_active(workspace)
        else:
            print(say("Mô hình mới đã được lưu. Để dùng: vanthu models activate {name}", name=name))
    return 0


def models(parser: argparse.ArgumentParser) -> Callable[[argparse.Namespace], int]:
    actions = parser.add_subparsers(dest="action", metavar="VIỆC")
    actions.add_parser("list", help="liệt kê các mô hình (mặc định)")
    actions.add_parser("rollback", help="quay lại mô hình dùng trước đó")
    actions.add_parser("import", help="chép vào một thư mục mô hình").add_argument(
        "folder", type=Path, metavar="THƯ_MỤC"
    )
    for action, summary in (
        ("activate", "dùng một mô hình"),
        ("compare", "so sánh một mô hình với mô hình đang dùng"),
        ("remove", "xóa một mô hình"),
        ("export", "chép một mô hình ra một thư mục mới"),
    ):
        actions.add_parser(action, help=summary).add_argument("name", metavar="MÃ")
    actions.choices["export"].add_argument("folder", type=Path, metavar="THƯ_MỤC")
    return _models


def _models(options: argparse.Namespace) -> int:
    with Workspace.open() as workspace:
        match options.action:
            case "activate":
                shelf.activate(workspace, options.name)
                _print_active(workspace)
            case "rollback":
                shelf.roll_back(workspace)
                _print_active(workspace)
            case "compare":
                _print_outcome(training.compare_with_active(workspace, options.name))
            case "import":
                name = shelf.import_model(workspace, options.folder).name
                print(say("Đã nhập. Để so sánh với mô hình đang dùng: vanthu models compare {name}", name=name))
            case "export":
                shelf.export_model(workspace, options.name, options.folder)
            case "remove":
                shelf.remove(workspace, options.name)
            case _:
                _print_list(workspace)
    return 0


def _print_list(workspace: Workspace) -> None:
    installed = shelf.installed(workspace)
    rows = [
        [
            model.name,
            plain(model.title),
            f"{model.added:%d/%m/%Y %H:%M}" if model.added else "",
            say("đang dùng") if model.is_active else "",
        ]
        for model in installed
    ]
    print(Table(say("Các mô hình"), [say("Mã"), say("Tên"), say("Ngày thêm"), ""], rows).as_text())
    for model in installed:
        if kept := verdicts.kept(workspace, model):
            print(f"\n{model.name}", *(f"  {plain(each.summary())}" for each in kept), sep="\n")


def _print_active(workspace: Workspace) -> None:
    active = next(model for model in shelf.installed(workspace) if model.is_active)
    print(plain(say("Đang dùng mô hình {title} ({name}).", title=active.title, name=active.name)))


def _print_outcome(outcome: Outcome) -> None:
    comparison = outcome.comparison
    worse = [change for change in comparison.changes() if not change.is_better]
    for change in worse[:_WORSE_SHOWN]:
        text = change.sentence.text
        print(plain(say("Kém đi, trong {document}:", document=change.document)))
        print(f"+ {plain(marked(text, change.active))}\n- {plain(marked(text, change.candidate))}\n")
    if len(worse) > _WORSE_SHOWN:
        print(say("Và {count} câu nữa.", count=len(worse) - _WORSE_SHOWN), end="\n\n")
    print(
        *(f"{table.as_text()}\n" for table in comparison.tables()), *comparison.remarks(), comparison.advice, sep="\n"
    )
