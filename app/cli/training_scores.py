"""`vanthu evaluate`."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from app.office.models.shelf import active_folder
from app.office.workspace import Workspace
from nlp.messages import UserError, say
from training import evaluation
from training.corpus.files import read_corpus
from training.corpus.items import examples_of
from training.extra import require
from training.scoring.cost import MOST_MEGABYTES, MOST_MILLISECONDS, measure_cost
from training.scoring.mistakes import kind_names, marked
from training.scoring.statistics import mcnemar
from training.scoring.tables import score_table
from training.scoring.tags import illegal_moves


def evaluate(parser: argparse.ArgumentParser) -> Callable[[argparse.Namespace], int]:
    add = parser.add_argument
    add("corpus", type=Path, metavar="TỆP", help="các câu đã gán nhãn đúng")
    system = parser.add_mutually_exclusive_group().add_argument
    system("--model", type=Path, metavar="THƯ_MỤC", help="mặc định: mô hình đang dùng")
    system("--predictions", type=Path, metavar="TỆP", help="chấm một tệp dự đoán có sẵn")
    text = parser.add_mutually_exclusive_group().add_argument
    text("--published", action="store_true", help="dùng cách tách từ của tệp thay cho văn bản tự nhiên")
    text("--rules", action="store_true", help="thêm ngữ pháp và danh bạ cơ quan, như khi dùng thật")
    add("--against", type=Path, metavar="NGUỒN", help="kiểm định McNemar với một mô hình hoặc tệp dự đoán khác")
    add("--cost", action="store_true", help="đo thời gian, bộ nhớ và dung lượng")
    add("--errors", action="store_true", help="liệt kê từng lỗi")
    add("--json", action="store_true", help="in kết quả dạng JSON")
    return _run


def _run(options: argparse.Namespace) -> int:
    if options.cost and options.predictions:
        raise UserError(say("Chỉ đo được thời gian của một mô hình, không đo được của tệp dự đoán."))
    items = read_corpus(options.corpus)
    system = options.predictions or options.model or _active()
    facts: dict[str, object] = {"sentences": len(items)}
    lines: list[str] = []
    if options.predictions:
        facts["illegal_moves"] = moves = sum(illegal_moves(each.tags) for each in examples_of(read_corpus(system)))
        lines.append(say("Số bước BIO sai: {count}", count=moves))
    result = evaluation.evaluate(items, system, published=options.published, with_rules=options.rules)
    scores = result.scores()
    facts["scores"] = {mode: asdict(each) for mode, each in scores.items()}
    if options.against:
        other = evaluation.evaluate(items, options.against, published=options.published, with_rules=options.rules)
        test = mcnemar(result.gold, result.found, other.found)
        facts["mcnemar"] = asdict(test) | {"p": test.p}
        template = {"ours": test.first_only, "theirs": test.second_only, "p": f"{test.p:.4f}"}
        lines.append(say("McNemar: {ours} câu chỉ bên này đúng, {theirs} câu chỉ bên kia đúng, p = {p}", **template))
    if options.cost:
        require("psutil")
        cost = measure_cost(system, [example.words for example in examples_of(items)])
        facts["cost"] = asdict(cost) | {"within_budget": cost.within_budget}
        lines.append(
            say("Thời gian: {ms} ms/câu (mức cho phép: {most})", ms=f"{cost.milliseconds:.1f}", most=MOST_MILLISECONDS)
        )
        lines.append(say("Bộ nhớ: {mb} MB (mức cho phép: {most})", mb=round(cost.memory_mb), most=MOST_MEGABYTES))
        lines.append(say("Dung lượng: {mb} MB", mb=round(cost.size_mb)))
    if options.errors:
        errors = [
            (each.kind, marked(each.text, each.right), marked(each.text, each.found)) for each in result.mistakes()
        ]
        facts["errors"] = [{"kind": kind, "right": right, "found": found} for kind, right, found in errors]
        lines += [f"\n{kind_names()[kind]}\n+ {right}\n- {found}" for kind, right, found in errors]
    if options.json:
        print(json.dumps(facts, ensure_ascii=False))
    else:
        print(score_table(say("{count} câu", count=len(items)), scores).as_text(), *lines, sep="\n")
    return 0


def _active() -> Path:
    with Workspace.open() as workspace:
        return active_folder(workspace)
