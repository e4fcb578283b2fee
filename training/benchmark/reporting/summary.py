"""The results of one preset, as tables."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations
from pathlib import Path
from statistics import fmean

from nlp.messages import say
from nlp.spans import Span
from resources import RESOURCES
from training.benchmark.answers import PEER, read_answers
from training.benchmark.presets import PRESETS, Preset, System
from training.benchmark.reporting.rows import Row, read_rows
from training.benchmark.timing import read_timing, untrained_stem
from training.corpus.items import natural_text
from training.examples import Example, spans_of, tags_of
from training.scoring.cost import Cost
from training.scoring.entities import MODES, Scores, Spans, score_all_modes
from training.scoring.mistakes import Mistake, mistakes
from training.scoring.statistics import mcnemar
from training.scoring.tables import Table
from training.scoring.tags import TokenScores, token_scores

SHIPPED = RESOURCES / "benchmark"


class Summary:
    """Of a folder with no results, it still has the paper's figures."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.is_shipped = folder.parent == SHIPPED
        self.preset: Preset = PRESETS[folder.name]
        self.answers = read_answers(folder)
        self.rows = read_rows(folder, self.preset, self.answers.id)
        self.timing = read_timing(folder, self.answers.id)
        self._gold = [spans_of(example.tags) for example in self.answers.examples]
        self.labels = sorted({span.label for spans in self._gold for span in spans})
        # The rows whose predictions can be held against the answers, which the shipped results do not have.
        self.measured = {row.name: row for row in self.rows if row.results and self._gold}
        self.scores: dict[str, list[dict[str, Scores]]] = {
            name: [score_all_modes(self._gold, each.predictions) for each in row.results]
            for name, row in self.measured.items()
        }

    @cached_property
    def tokens(self) -> dict[str, list[TokenScores]]:
        right = self._tags(self._gold)
        return {
            name: [token_scores(right, self._tags(each.predictions)) for each in row.results]
            for name, row in self.measured.items()
        }

    def cost(self, row: Row) -> Cost | None:
        stem = self._timed_as(row)
        return self.timing.costs[stem] if self.timing and stem else None

    def is_timed_untrained(self, row: Row) -> bool:
        return self._timed_as(row) == untrained_stem(row.system)

    def overview(self) -> Table:
        header = [say("Hệ thống"), say("Số lần"), "F1", say("Văn bản tự nhiên"), say("Bài báo"), say("Số câu học")]
        header += [say("Số câu học của bài báo"), say("F1 mất vì int8")]
        lines = [self._overview_line(row) for row in self.rows]
        if self.answers.peer_f1 is not None:
            lines.append([PEER, "", f"{self.answers.peer_f1:.2f}"])
        title = self.preset.title
        if self.answers.sentences:
            title = say("{corpus}: F1 strict trên {count} câu", corpus=title, count=self.answers.sentences)
        return Table(title, header, lines)

    def costs(self) -> Table:
        header = [say("Hệ thống"), say("Trọng số"), say("ms/câu"), say("Các vòng đo"), say("ms của bài báo")]
        header += [say("Bộ nhớ (MB)"), say("Dung lượng (MB)"), say("Trong mức 50 ms, 2 GB")]
        lines = []
        for row in self.rows:
            paper = _figure(self.preset.milliseconds.get(row.system), 1)
            if self.timing and (stem := self._timed_as(row)):
                cost, rounds = self.timing.costs[stem], self.timing.rounds[stem]
                weights = say("chưa học") if self.is_timed_untrained(row) else say("đã học")
                line = [row.label, weights, f"{cost.milliseconds:.1f}", f"{min(rounds):.1f}–{max(rounds):.1f}", paper]
                line += [f"{cost.memory_mb:.0f}", f"{cost.size_mb:.0f}"]
                lines.append([*line, say("có") if cost.within_budget else say("không")])
            elif paper:
                lines.append([row.label, "", say("chưa đo"), "", paper])
        return Table(say("Thời gian và bộ nhớ"), header, lines)

    def details(self) -> list[Table]:
        tables = (self.by_mode(), self.by_label(), self.by_token(), self.significance())
        return [table for table in tables if table.rows]

    def by_mode(self) -> Table:
        def figures(row: Row) -> list[float]:
            scores = self.scores[row.name]
            line = [fmean(each[mode].micro.f1 for each in scores) for mode in MODES]
            line.append(fmean(each["strict"].macro.f1 for each in scores))
            if row.runs:
                line.append(fmean(run.unconstrained_f1 for run in row.runs))
                line.append(fmean(run.illegal_moves for run in row.runs))
            return line

        header = [f"micro {mode}" for mode in MODES]
        header += ["macro strict", say("F1 khi không ràng buộc"), say("Bước BIO sai")]
        return self._table(say("Bốn cách chấm"), header, figures)

    def by_label(self) -> Table:
        def figures(row: Row) -> list[float]:
            return [fmean(each["strict"].labels[label].f1 for each in self.scores[row.name]) for label in self.labels]

        return self._table(say("F1 strict theo nhãn"), self.labels, figures)

    def by_token(self) -> Table:
        def figures(row: Row) -> list[float]:
            tokens = self.tokens[row.name]
            by_entity = fmean(each.f1 for each in row.results)
            return [by_entity, fmean(each.without_o for each in tokens), fmean(each.with_o for each in tokens)]

        header: list[str] = [say("Theo cụm"), say("Theo từ, bỏ nhãn O"), say("Theo từ, tính cả nhãn O")]
        return self._table(say("Tính theo cụm và tính theo từ"), header, figures)

    def significance(self) -> Table:
        """Heads on one encoder against each other, and the best system against the rest."""
        trained = [row for row in self.measured.values() if row.runs]
        best = max(trained, key=lambda row: fmean(run.f1 for run in row.runs), default=None)
        lines = []
        for one, other in combinations(trained, 2):
            if best in (one, other) or System.named(one.system).encoder == System.named(other.system).encoder:
                test = mcnemar(self._gold, one.runs[0].predictions, other.runs[0].predictions)
                lines.append([one.label, other.label, str(test.first_only), str(test.second_only), f"{test.p:.3f}"])
        header = ["A", "B", say("Số câu chỉ A đúng"), say("Số câu chỉ B đúng"), "p"]
        return Table(say("Kiểm định McNemar, hạt giống đầu tiên"), header, lines)

    def mistakes(self, name: str) -> list[Mistake]:
        predictions = self.measured[name].results[0].predictions
        return [
            mistake
            for example, found in zip(self.answers.examples, predictions, strict=True)
            for mistake in mistakes(natural_text(example), natural_text(_tagged(example, found)).spans)
        ]

    def _overview_line(self, row: Row) -> list[str]:
        paper = _figure(self.preset.rows.get(row.system))
        papers_sentences = str(self.preset.sentences) if paper else ""
        if not row.f1:
            return [row.label, "0", say("chưa đo"), "", paper, "", papers_sentences]
        loss = f"{row.int8_loss.mean:z.2f}" if row.int8_loss else ""
        ours = [row.label, str(row.f1.count), str(row.f1), str(row.natural_f1 or "")]
        return [*ours, paper, str(row.sentences or "?"), papers_sentences, loss]

    def _timed_as(self, row: Row) -> str | None:
        return next((stem for stem in row.timed_as if self.timing and stem in self.timing.costs), None)

    def _tags(self, spans: Spans) -> list[tuple[str, ...]]:
        return [_tagged(example, each).tags for example, each in zip(self.answers.examples, spans, strict=True)]

    def _table(self, title: str, header: list[str], figures: Callable[[Row], list[float]]) -> Table:
        lines = [[row.label, *(f"{figure:.2f}" for figure in figures(row))] for row in self.measured.values()]
        return Table(title, [say("Hệ thống"), *header], lines)


def read_summaries(out: Path) -> list[Summary]:
    """Returns the presets that have been run into `out`."""
    summaries = (Summary(out / name) for name in PRESETS if (out / name).is_dir())
    return [each for each in summaries if each.answers.sentences or any(row.f1 for row in each.rows)]


def _tagged(example: Example, spans: Sequence[Span]) -> Example:
    return Example(example.words, tags_of(spans, len(example.words)))


def _figure(value: float | None, decimals: int = 2) -> str:
    return "" if value is None else f"{value:.{decimals}f}"
