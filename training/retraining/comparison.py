"""Whether a candidate is better than the model in use. Both run as they would for a clerk, rules included."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from nlp.messages import Message, say
from nlp.spans import Span
from nlp.tagging.tagger import Tagger
from resources import RESOURCES
from training.corpus.files import read_corpus
from training.examples import Sentence
from training.retraining.reviewed import Reviewed, distinct, unseen_by
from training.scoring.entities import Score, Scores, score
from training.scoring.statistics import McNemar, mcnemar, places
from training.scoring.tables import Table
from training.tagging import tag_each

Verdict = Literal["better", "worse", "same", "too little data"]

_SIGNIFICANT = 0.05
_TOLERATED_DROP = 1.0  # points of F1 that a winner may lose on the other set
_CLEAR_DROP = 3.0
_ENOUGH_SPANS = 50
_MOST_SENTENCES = 3000


@dataclass(frozen=True)
class Change:
    """A sentence that just one of the two gets right."""

    sentence: Sentence
    active: tuple[Span, ...]
    candidate: tuple[Span, ...]
    document: str  # the name of the one whose labels count

    @property
    def is_better(self) -> bool:
        return places(self.candidate) == places(self.sentence.spans)


@dataclass(frozen=True)
class Contest:
    """Both models on one set of sentences."""

    sentences: int
    active: Scores
    candidate: Scores
    test: McNemar
    changes: tuple[Change, ...]

    @property
    def gain(self) -> float:
        return self.candidate.micro.f1 - self.active.micro.f1

    @property
    def is_large_enough(self) -> bool:
        return self.active.micro.support >= _ENOUGH_SPANS

    @property
    def is_won(self) -> bool:
        return self.test.p < _SIGNIFICANT and self.test.second_only > self.test.first_only and self.gain > 0

    @property
    def is_lost(self) -> bool:
        significantly = self.test.p < _SIGNIFICANT and self.test.first_only > self.test.second_only
        return significantly or (self.is_large_enough and self.gain <= -_CLEAR_DROP)

    def table(self, title: str) -> Table:
        def row(name: str, before: Score | None, after: Score | None) -> list[str]:
            old, new = (round(each.f1, 1) if each else 0 for each in (before, after))  # so that the row adds up
            return [name, str(before.support if before else 0), f"{old:.1f}", f"{new:.1f}", f"{new - old:+z.1f}"]

        labels = sorted({*self.active.labels, *self.candidate.labels})
        rows = [row(label, self.active.labels.get(label), self.candidate.labels.get(label)) for label in labels]
        header = [say("Loại"), say("Số cụm"), say("Đang dùng"), say("Mới"), say("Chênh lệch")]
        return Table(title, header, [row(say("Tất cả"), self.active.micro, self.candidate.micro), *rows])


@dataclass(frozen=True)
class Comparison:
    office: Contest  # reviewed sentences that neither model trained on
    check: Contest  # the bundled check set
    learned: Contest  # what only the candidate trained on; shown, but no evidence

    @property
    def verdict(self) -> Verdict:
        contests = (self.office, self.check)
        if any(contest.is_lost for contest in contests):
            return "worse"
        if any(contest.is_won for contest in contests) and all(
            contest.gain >= -_TOLERATED_DROP for contest in contests
        ):
            return "better"
        return "same" if self.office.is_large_enough else "too little data"

    @property
    def advice(self) -> str:
        return {
            "better": say("Mô hình mới tốt hơn rõ rệt. Nên dùng mô hình mới."),
            "worse": say("Mô hình mới kém hơn. Nên giữ mô hình đang dùng."),
            "same": say("Mô hình mới không hơn rõ rệt. Nên giữ mô hình đang dùng."),
            "too little data": say(
                "Chưa đủ dữ liệu để biết mô hình nào tốt hơn: các văn bản để riêng mới có {count} cụm từ, cần ít nhất "
                "{enough}. Hãy soát thêm văn bản rồi so sánh lại.",
                count=self.office.active.micro.support,
                enough=_ENOUGH_SPANS,
            ),
        }[self.verdict]

    def remarks(self) -> list[Message]:
        lines = []
        for name, contest in self._evidence():
            better, worse = contest.test.second_only, contest.test.first_only
            lines.append(
                say("{name}: {better} câu tốt lên, {worse} câu kém đi.", name=name, better=better, worse=worse)
            )
        if learned := self.learned.test.second_only:
            lines.append(say("Trong các câu đã học, mô hình mới làm đúng thêm {count} câu.", count=learned))
        if unlearned := self.learned.test.first_only:
            lines.append(say("Trong các câu đã học, {count} câu lại kém đi.", count=unlearned))
        return lines

    def changes(self) -> list[Change]:
        """Those for the worse first. A learned sentence is among them too: it points to reviews that disagree."""
        unlearned = [change for change in self.learned.changes if not change.is_better]
        return sorted((*self.office.changes, *unlearned, *self.check.changes), key=lambda change: change.is_better)

    def tables(self) -> list[Table]:
        return [
            contest.table(say("{name}: điểm F1 trên {count} câu", name=name, count=contest.sentences))
            for name, contest in self._evidence()
        ]

    def _evidence(self) -> list[tuple[str, Contest]]:
        named = ((say("Văn bản để riêng"), self.office), (say("Bộ câu kiểm tra"), self.check))
        return [(name, contest) for name, contest in named if contest.sentences]


def compare(active: Path, candidate: Path, documents: Sequence[Reviewed]) -> Comparison:
    old, new = Tagger(active), Tagger(candidate)
    learned = set(new.card.documents) - set(old.card.documents)
    names = {sentence: document.name for document in documents for sentence in document.sentences}
    check = own_sentences("check")
    return Comparison(
        _contest(old, new, unseen_by(documents, old.card, new.card), names),
        _contest(old, new, check, dict.fromkeys(check, say("Bộ câu kiểm tra"))),
        _contest(old, new, distinct(document for document in documents if document.id in learned), names),
    )


def own_sentences(name: Literal["check", "replay"]) -> list[Sentence]:
    return [item.sentence for item in read_corpus(RESOURCES / "checkset" / f"{name}.txt")]


def _contest(active: Tagger, candidate: Tagger, sentences: list[Sentence], names: dict[Sentence, str]) -> Contest:
    if len(sentences) > _MOST_SENTENCES:
        sentences = random.Random(0).sample(sentences, _MOST_SENTENCES)
    gold = [sentence.spans for sentence in sentences]
    old, new = (tag_each(tagger, [sentence.text for sentence in sentences]) for tagger in (active, candidate))
    changes = (
        Change(sentence, tuple(before), tuple(after), names[sentence])
        for sentence, before, after in zip(sentences, old, new, strict=True)
        if (places(before) == places(sentence.spans)) != (places(after) == places(sentence.spans))
    )
    return Contest(len(sentences), score(gold, old), score(gold, new), mcnemar(gold, old, new), tuple(changes))
