"""`vanthu corpus`."""

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from app.office.models import corpus as tools
from app.office.models import labelled
from app.office.workspace import Workspace
from nlp.messages import UserError, say
from nlp.spans import Span
from training.corpus.suggestions import LanguageModel
from training.scoring.tables import Table

_TARGET = "đuôi .conll, .jsonl (doccano) hoặc .json (Label Studio)"


def corpus(parser: argparse.ArgumentParser) -> Callable[[argparse.Namespace], int]:
    actions = parser.add_subparsers(dest="action", metavar="VIỆC", required=True)

    def action(
        name: str, summary: str, sources: int | str | None, target: str | None = _TARGET
    ) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=summary)
        if sources:
            command.add_argument("sources", nargs=sources, type=Path, metavar="NGUỒN")
        if target:
            command.add_argument("target", type=Path, metavar="ĐÍCH", help=target)
        return command

    export = action("export", "xuất các văn bản đã soát", None)
    action("import", "nhập các tệp đã gán nhãn (doccano, Label Studio, CoNLL) để huấn luyện lại", "+", None)
    action("list", "liệt kê các tệp đã nhập", None, None)
    action("remove", "bỏ một tệp đã nhập", None, None).add_argument("id", type=int, metavar="MÃ")
    action("convert", "đổi định dạng", 1).add_argument("--mask", action="store_true", help="che thông tin cá nhân")
    action("check", "tìm nhãn hỏng và câu trùng giữa các phần", "+", None)
    action("dedupe", "bỏ các câu gần trùng", 1)
    action("kappa", "đo mức thống nhất giữa hai người gán nhãn", 2, None)
    split = action("split", "chia thành train, dev và test theo thủ tục", 1, "thư mục")
    split.add_argument("--held-out", type=float, default=0.1, help="tỷ lệ của dev và của test (mặc định: 0.1)")
    split.add_argument("--seed", type=int, default=42, help="hạt giống ngẫu nhiên")
    suggest = action("preannotate", "gán nhãn sơ bộ cho văn bản bằng quy tắc", "+")
    model = suggest.add_mutually_exclusive_group().add_argument
    model("--active-model", action="store_true", help="thêm gợi ý của mô hình đang dùng")
    model("--llm", metavar="ĐỊA_CHỈ", help="gửi các câu đã che tới mô hình ngôn ngữ này; khóa đặt trong VANTHU_LLM_KEY")
    suggest.add_argument("--llm-model", metavar="TÊN", help="tên mô hình trên máy chủ đó")
    for command in (export, suggest):
        command.add_argument(
            "--no-mask", dest="mask", action="store_false", help="giữ thông tin cá nhân trong tệp đích"
        )
    return _run


def _run(options: argparse.Namespace) -> int:
    sound = True
    match options.action:
        case "export":
            with Workspace.open() as workspace:
                lines = tools.export_reviewed(workspace, options.target, mask=options.mask)
        case "import" | "list" | "remove":
            lines = _labelled_files(options)
        case "convert":
            lines = tools.convert(options.sources[0], options.target, mask=options.mask)
        case "check":
            lines, sound = tools.check(options.sources)
        case "dedupe":
            lines = tools.deduplicate(options.sources[0], options.target)
        case "kappa":
            lines = tools.agreement(*options.sources)
        case "split":
            lines = tools.split(options.sources[0], options.target, options.held_out, options.seed)
        case _:
            lines = tools.suggest(options.sources, options.target, _model(options), mask=options.mask)
    print(*lines, sep="\n")
    return 0 if sound else 1


def _labelled_files(options: argparse.Namespace) -> list[str]:
    with Workspace.open() as workspace:
        if options.action == "import":
            return labelled.import_files(workspace, options.sources)
        if options.action == "remove":
            labelled.remove(workspace, options.id)
        files = labelled.imported(workspace)
    if not files:
        return [say("Không có tệp đã gán nhãn nào.")]
    rows = [[str(file.id), file.name, str(file.sentences), f"{file.added_on:%d/%m/%Y}"] for file in files]
    header = [say("Mã"), say("Tên"), say("Số câu"), say("Ngày thêm")]
    return [Table(say("Các tệp đã gán nhãn"), header, rows).as_text()]


def _model(options: argparse.Namespace) -> Callable[[str], Sequence[Span]] | None:
    if bool(options.llm) != bool(options.llm_model):
        raise UserError(say("Cần cả --llm và --llm-model."))
    if options.llm:
        return LanguageModel(options.llm, options.llm_model, os.environ.get("VANTHU_LLM_KEY", ""))
    if not options.active_model:
        return None
    with Workspace.open() as workspace:
        return workspace.tagger().tag
