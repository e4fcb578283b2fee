"""Merges the runs of a folder into results.json, table.md and one HTML page that needs no other file."""

import json
from dataclasses import asdict
from html import escape
from pathlib import Path
from typing import Any

from nlp.messages import UserError, say
from training.benchmark.reporting.markdown import markdown
from training.benchmark.reporting.notes import cost_notes, difference_notes, score_notes
from training.benchmark.reporting.plots import Axis, apart, latency_points, shades
from training.benchmark.reporting.rows import Row
from training.benchmark.reporting.summary import Summary, read_summaries
from training.scoring.cost import MOST_MILLISECONDS
from training.scoring.mistakes import highlighted, kind_names
from training.scoring.tables import score_table

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 76em; margin: 2em auto; padding: 0 1em; color: #1c2330 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin-bottom: 1em }
th, td { padding: .25em .7em; border-bottom: 1px solid #d8dce3; text-align: right; vertical-align: bottom }
td { white-space: nowrap } th:first-child, td:first-child { text-align: left }
.mistakes { width: 100%; table-layout: fixed }
.mistakes td, .mistakes th { text-align: left; vertical-align: top; white-space: normal }
summary { cursor: pointer; padding: .2em 0 } details details { margin-left: 1.5em }
b { background: #dbe8ff } sub { line-height: 0 } svg { max-width: 100%; font-size: 12px }
"""
_MOST_MISTAKES = 200  # of one kind and system
_LEFT, _TOP, _WIDTH, _HEIGHT = 50, 25, 560, 280


def write_reports(out: Path) -> list[Summary]:
    if not (summaries := read_summaries(out)):
        raise UserError(say("Thư mục {folder} chưa có kết quả đo nào.", folder=out))
    figures = {summary.name: _figures(summary) for summary in summaries}
    (out / "results.json").write_text(json.dumps(figures, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    (out / "table.md").write_text("\n".join(map(markdown, summaries)), encoding="utf-8")
    (out / "report.html").write_text(html_report(summaries), encoding="utf-8")
    return summaries


def html_report(summaries: list[Summary]) -> str:
    title = escape(say("So sánh các kiến trúc"))
    head = f'<!doctype html><html lang="vi"><meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return f"{head}<h1>{title}</h1>{''.join(map(_section, summaries))}</html>\n"


def _figures(summary: Summary) -> dict[str, Any]:
    systems = {row.name: _row_figures(summary, row) for row in summary.rows}
    return {"sentences": summary.answers.sentences, "peer_f1": summary.answers.peer_f1, "systems": systems}


def _row_figures(summary: Summary, row: Row) -> dict[str, Any] | None:
    if not row.f1:
        return None
    cost = summary.cost(row)
    runs = []
    for number, result in enumerate(row.results):
        run = asdict(result) | {"cost": cost and asdict(cost)}
        del run["predictions"]
        if row.name in summary.measured:
            run["scores"] = {mode: asdict(each) for mode, each in summary.scores[row.name][number].items()}
            run["tokens"] = asdict(summary.tokens[row.name][number])
        runs.append(run)
    return {"f1": asdict(row.f1), "training_sentences": row.sentences, "runs": runs}


def _section(summary: Summary) -> str:
    parts = [f"<h2>{escape(summary.preset.title)}</h2>", summary.overview().as_html()]
    parts.append(_list([*score_notes(summary), *difference_notes(summary)]))
    if (costs := summary.costs()).rows:
        parts += [costs.as_html(), _list(cost_notes(summary)), _scatter(summary)]
    parts += [table.as_html() for table in summary.details()]
    if summary.measured:
        parts.append(f"<h3>{escape(say('Từng hệ thống'))}</h3>")
        parts += [_system(summary, row) for row in summary.measured.values()]
    return "".join(parts)


def _list(notes: list[str]) -> str:
    return "<ul>" + "".join(f"<li>{escape(note)}</li>" for note in notes) + "</ul>"


def _scatter(summary: Summary) -> str:
    if not (points := latency_points(summary)):
        return ""
    across = Axis.covering(0, max(MOST_MILLISECONDS, *(point.x for point in points)))
    up = Axis.covering(min(point.y for point in points), max(point.y for point in points))

    def x(value: float) -> float:
        return round(_LEFT + _WIDTH * across.share(value), 1)

    def y(value: float) -> float:
        return round(_TOP + _HEIGHT * (1 - up.share(value)), 1)

    bottom, right = _TOP + _HEIGHT, _LEFT + _WIDTH
    parts = [f'<text x="{x(t)}" y="{bottom + 18}" text-anchor="middle">{t:g} ms</text>' for t in across.ticks]
    for tick in up.ticks:
        parts.append(f'<path d="M{_LEFT} {y(tick)}H{right}" stroke="#d8dce3"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y(tick) + 4}" text-anchor="end">{tick:g}</text>')
    parts.append(f'<path d="M{x(MOST_MILLISECONDS)} {_TOP}V{bottom}" stroke="#b3261e" stroke-dasharray="5"/>')
    budget = escape(say("Mức của bài báo"))
    parts.append(f'<text x="{x(MOST_MILLISECONDS)}" y="{_TOP - 6}" text-anchor="middle" fill="#b3261e">{budget}</text>')
    for point, height in zip(points, apart([y(point.y) for point in points], 14), strict=True):
        parts.append(f'<path d="M{x(point.x)} {y(point.y)}L{x(point.x) + 16} {height}" stroke="#8a93a3"/>')
        parts.append(f'<circle cx="{x(point.x)}" cy="{y(point.y)}" r="4" fill="#1f5fbf"/>')
        parts.append(f'<text x="{x(point.x) + 18}" y="{height + 4}">{escape(point.name)}</text>')
    title = escape(say("F1 theo thời gian xử lý một câu"))
    width, height = right + 260, bottom + 14 * len(points) + 20  # labels may be pushed below the axis
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<h3>{title}</h3><svg {size} role="img" aria-label="{title}">{"".join(parts)}</svg>'


def _system(summary: Summary, row: Row) -> str:
    if row.scored:
        facts = row.scored.training_data
    else:
        run = row.runs[0]
        facts = [run.encoder, run.device, *(f"{key} {value}" for key, value in run.settings.items())]
    body = f"<p>{escape(', '.join(facts))}</p>" + score_table(say("Theo nhãn"), summary.scores[row.name][0]).as_html()
    if row.runs and row.runs[0].transitions:
        body += _matrix(row.runs[0].tags, row.runs[0].transitions)
    mistakes = summary.mistakes(row.name)
    for kind, name in kind_names().items():
        chosen = [mistake for mistake in mistakes if mistake.kind == kind]
        lines = "".join(
            f"<tr><td>{highlighted(each.text, each.right)}</td><td>{highlighted(each.text, each.found)}</td></tr>"
            for each in chosen[:_MOST_MISTAKES]
        )
        header = f"<tr><th>{escape(say('Đáp án'))}</th><th>{escape(say('Mô hình'))}</th></tr>"
        table = f'<table class="mistakes">{header}{lines}</table>'
        if len(chosen) > _MOST_MISTAKES:
            table += f"<p>{escape(say('Và {count} lỗi nữa.', count=len(chosen) - _MOST_MISTAKES))}</p>"
        body += _folded(f"{name} ({len(chosen)})", table)
    return _folded(f"{row.label}: {row.f1}", body)


def _matrix(tags: list[str], matrix: list[list[float]]) -> str:
    lines = "<tr><th></th>" + "".join(f"<th>{escape(tag)}</th>" for tag in tags) + "</tr>"
    for tag, values, shares in zip(tags, matrix, shades(matrix), strict=True):
        cells = (
            f'<td style="background: hsl({215 if share > 0 else 5} 75% {100 - 35 * abs(share):.0f}%)">{value:z.2f}</td>'
            for value, share in zip(values, shares, strict=True)
        )
        lines += f"<tr><th>{escape(tag)}</th>{''.join(cells)}</tr>"
    return f"<h3>{escape(say('Ma trận chuyển của CRF: từ nhãn ở hàng sang nhãn ở cột'))}</h3><table>{lines}</table>"


def _folded(title: str, body: str) -> str:
    return f"<details><summary>{escape(title)}</summary>{body}</details>"
