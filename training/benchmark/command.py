"""The arguments of `vanthu benchmark`, which also runs as `python -m training.benchmark` with no more than torch."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import get_args

from nlp.messages import UserError, say
from nlp.tagging.card import BUNDLED, Segmenter
from training.benchmark.presets import ENCODERS, HEADS, PRESETS
from training.benchmark.reporting.notes import cost_notes, score_notes
from training.benchmark.reporting.report import write_reports
from training.benchmark.reporting.summary import read_summaries
from training.benchmark.running import SEEDS, Request, run_benchmark
from training.terminal import positive, print_event


def benchmark(parser: ArgumentParser) -> Callable[[Namespace], int]:
    add = parser.add_argument
    add("data", nargs="?", type=Path, help="thư mục có train, dev và test; bỏ trống để chỉ gộp các kết quả đã có")
    add("--out", type=Path, default=Path("benchmark"), help="nơi ghi kết quả và báo cáo (mặc định: benchmark)")
    add("--preset", choices=PRESETS, default="pap-ner", help="thiết lập của bài báo cho bộ dữ liệu này")
    add("--rows", nargs="+", default=(), metavar="BỘ+ĐẦU", help=f"bộ: {', '.join(ENCODERS)}; đầu: {', '.join(HEADS)}")
    add("--seeds", nargs="+", type=int, default=SEEDS, help="mỗi hạt giống là một lần huấn luyện")
    add("--encoder", action="append", type=_pair, default=[], metavar="TÊN=THƯ_MỤC", help="lấy bộ mã hóa từ nơi khác")
    add("--segmenter", choices=get_args(Segmenter), help="tách lại văn bản tự nhiên thay vì dùng từ có sẵn")
    add("--vocabulary-from", type=Path, metavar="THƯ_MỤC", help="cắt từ vựng đa ngữ theo thư mục dữ liệu này")
    add("--epochs", type=positive(int), help="số lượt học")
    add("--batch-size", type=positive(int), help="số câu mỗi bước")
    add("--learning-rate", type=positive(float), help="tốc độ học của bộ mã hóa")
    add("--sentences", type=positive(int), help="chỉ học trên một mẫu gồm bấy nhiêu câu của phần train")
    add("--score", nargs="+", type=_model, default=(), metavar="MÔ_HÌNH", help="chấm thư mục mô hình, hoặc bundled")
    add("--untrained", action="store_true", help="chỉ đo thời gian của các hệ thống, không huấn luyện")
    add("--jobs", type=positive(int), default=1, help="số lần huấn luyện chạy song song")
    add("--work", type=Path, help="nơi giữ điểm lưu và mô hình (mặc định: OUT/work)")
    return _run


def _run(arguments: Namespace) -> int:
    if arguments.data:
        changes = {
            name: value for name in ("epochs", "batch_size", "learning_rate") if (value := getattr(arguments, name))
        }
        request = Request(
            arguments.data,
            arguments.out,
            arguments.preset,
            arguments.rows,
            arguments.seeds,
            dict(arguments.encoder),
            arguments.segmenter,
            arguments.vocabulary_from,
            changes,
            arguments.work,
            arguments.jobs,
            arguments.sentences,
            arguments.score,
            arguments.untrained,
        )
        run_benchmark(request, print_event)
        summaries = read_summaries(arguments.out)
    elif arguments.score or arguments.untrained:
        raise UserError(say("Hãy cho biết thư mục ngữ liệu, có train, dev và test."))
    else:
        summaries = write_reports(arguments.out)
    for summary in summaries:
        print(f"\n{summary.overview().as_text()}\n", *score_notes(summary), sep="\n")
        if summary.timing:
            print(f"\n{summary.costs().as_text()}\n", *cost_notes(summary), sep="\n")
    print(say("\nBáo cáo: {path}", path=arguments.out / "report.html"))
    return 0


def _model(text: str) -> Path:
    return BUNDLED if text == "bundled" else Path(text)


def _pair(text: str) -> tuple[str, str]:
    name, _, source = text.partition("=")
    if not source or not name.replace("-", "").isalnum():
        raise ArgumentTypeError("cần dạng TÊN=THƯ_MỤC")
    return name, source
