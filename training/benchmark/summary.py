"""The runs of one preset, merged into tables."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from pathlib import Path
from statistics import fmean, median

from nlp.messages import UserError, say
from nlp.spans import Span
from training.benchmark.presets import PRESETS, Preset, System
from training.benchmark.results import PEER, TEST, Result
from training.corpus.files import read_corpus
from training.corpus.items import examples_of, natural_text
from training.examples import Example, digest, spans_of, tags_of
from training.scoring.cost import Cost
from training.scoring.entities import MODES, Scores, Spans, score, score_all_modes
from training.scoring.mistakes import Mistake, mistakes
from training.scoring.statistics import Spread, mcnemar
from training.scoring.tables import Table
from training.scoring.tags import TokenScores, token_scores


@dataclass(frozen=True)
class Measured:
    """One system over its seeds. Whatever shows a single run shows the first seed's, never the luckiest."""

    name: str
    runs: list[Result]
    scores: list[dict[str, Scores]]
    tokens: list[TokenScores]

    def spread(self, figure: Callable[[Result], float | None]) -> Spread | None:
        values = [value for run in self.runs if (value := figure(run)) is not None]
        return Spread.of(values) if values else None

    @property
    def f1(self) -> Spread:
        return Spread.of([run.f1 for run in self.runs])

    @property
    def cost(self) -> Cost | None:
        costs = [run.cost for run in self.runs if run.cost]
        if not costs:
            return None
        milliseconds, memory = median(cost.milliseconds for cost in costs), max(cost.memory_mb for cost in costs)
        return Cost(milliseconds, memory, costs[0].size_mb, costs[0].processor)


class Summary:
    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.preset: Preset = PRESETS[folder.name]
        self.test = examples_of(read_corpus(folder / TEST))
        self._gold = [spans_of(example.tags) for example in self.test]
        self.labels = sorted({span.label for spans in self._gold for span in spans})
        self._peer = examples_of(read_corpus(folder / PEER)) if (folder / PEER).is_file() else []
        runs, test_id = defaultdict(list), digest(self.test)
        for run in sorted(map(_read, folder.glob("*.json")), key=lambda run: (run.system, run.seed)):
            if run.test_id == test_id:  # the others were scored on other sentences
                runs[run.system].append(run)
        self.rows = list(dict.fromkeys([*self.preset.rows, *runs]))
        self.measured = {name: self._measured(name, runs[name]) for name in self.rows if name in runs}

    @cached_property
    def peer_f1(self) -> float | None:
        if [example.words for example in self._peer] != [example.words for example in self.test]:
            return None
        return score(self._gold, [spans_of(example.tags) for example in self._peer]).micro.f1

    def tables(self) -> list[Table]:
        return [self.overview(), self.by_mode(), self.by_label(), self.by_token(), self.significance()]

    def overview(self) -> Table:
        header = [say("Hệ thống"), say("Số lần"), "F1", say("Văn bản tự nhiên"), say("Bài báo"), say("F1 mất vì int8")]
        header += [say("ms/câu"), say("Bộ nhớ (MB)"), say("Dung lượng (MB)"), say("Trong mức 50 ms, 2 GB")]
        rows = self.overview_rows(say("chưa đo"), say("có"), say("không"))
        return Table(
            say("{corpus}: F1 strict trên {count} câu", corpus=self.preset.title, count=len(self.test)), header, rows
        )

    def overview_rows(self, missing: str, yes: str, no: str) -> list[list[str]]:
        rows = []
        for name in self.rows:
            paper = f"{figure:.2f}" if (figure := self.preset.rows.get(name)) else ""
            if not (row := self.measured.get(name)):
                rows.append([name, "0", missing, "", paper])
                continue
            natural, loss = row.spread(lambda run: run.natural_f1), row.spread(lambda run: run.int8_loss)
            rows.append(
                [name, str(len(row.runs)), str(row.f1), str(natural), paper, f"{loss.mean:.2f}" if loss else ""]
            )
            if cost := row.cost:
                rows[-1] += [f"{cost.milliseconds:.1f}", f"{cost.memory_mb:.0f}", f"{cost.size_mb:.0f}"]
                rows[-1].append(yes if cost.within_budget else no)
        return rows if self.peer_f1 is None else [*rows, [PEER, "", f"{self.peer_f1:.2f}"]]

    def by_mode(self) -> Table:
        header = [
            *(f"micro {mode}" for mode in MODES),
            "macro strict",
            say("F1 khi không ràng buộc"),
            say("Bước BIO sai"),
        ]
        return self._table(say("Bốn cách chấm"), header, lambda row: [
            *(fmean(each[mode].micro.f1 for each in row.scores) for mode in MODES),
            fmean(each["strict"].macro.f1 for each in row.scores),
            fmean(run.unconstrained_f1 for run in row.runs),
            fmean(run.illegal_moves for run in row.runs),
        ])  # fmt: skip

    def by_label(self) -> Table:
        return self._table(
            say("F1 strict theo nhãn"),
            self.labels,
            lambda row: [fmean(each["strict"].labels[label].f1 for each in row.scores) for label in self.labels],
        )

    def by_token(self) -> Table:
        return self._table(
            say("Tính theo cụm và tính theo từ"),
            [say("Theo cụm"), say("Theo từ, bỏ nhãn O"), say("Theo từ, tính cả nhãn O")],
            lambda row: [row.f1.mean, fmean(t.without_o for t in row.tokens), fmean(t.with_o for t in row.tokens)],
        )

    def significance(self) -> Table:
        """Heads on one encoder against each other, and the best system against the rest."""
        best = max(self.measured.values(), key=lambda row: row.f1.mean, default=None)
        rows = []
        for one, other in combinations(self.measured.values(), 2):
            if best in (one, other) or System.named(one.name).encoder == System.named(other.name).encoder:
                test = mcnemar(self._gold, one.runs[0].predictions, other.runs[0].predictions)
                rows.append([one.name, other.name, str(test.first_only), str(test.second_only), f"{test.p:.3f}"])
        header = ["A", "B", say("Số câu chỉ A đúng"), say("Số câu chỉ B đúng"), "p"]
        return Table(say("Kiểm định McNemar, hạt giống đầu tiên"), header, rows)

    def mistakes(self, name: str) -> list[Mistake]:
        return [
            mistake
            for example, found in zip(self.test, self.measured[name].runs[0].predictions, strict=True)
            for mistake in mistakes(natural_text(example), natural_text(_tagged(example, found)).spans)
        ]

    def _measured(self, name: str, runs: list[Result]) -> Measured:
        scores = [score_all_modes(self._gold, run.predictions) for run in runs]
        return Measured(
            name, runs, scores, [token_scores(self._tags(self._gold), self._tags(run.predictions)) for run in runs]
        )

    def _tags(self, spans: Spans) -> list[tuple[str, ...]]:
        return [_tagged(example, each).tags for example, each in zip(self.test, spans, strict=True)]

    def _table(self, title: str, header: list[str], figures: Callable[[Measured], list[float]]) -> Table:
        rows = [[name, *(f"{figure:.2f}" for figure in figures(row))] for name, row in self.measured.items()]
        return Table(title, [say("Hệ thống"), *header], rows)


def read_summaries(out: Path) -> list[Summary]:
    return [Summary(out / name) for name in PRESETS if (out / name / TEST).is_file()]


def _tagged(example: Example, spans: Sequence[Span]) -> Example:
    return Example(example.words, tags_of(spans, len(example.words)))


def _read(file: Path) -> Result:
    try:
        return Result.read(file)
    except (ValueError, TypeError, KeyError) as error:
        raise UserError(say("Tệp kết quả {path} bị hỏng. Hãy xóa tệp đó rồi chạy lại.", path=file)) from error
