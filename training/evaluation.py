"""Scores a model folder, or somebody's predictions, on a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nlp.messages import UserError, say
from nlp.tagging.tagger import Tagger
from training.corpus.files import read_corpus
from training.corpus.items import Item, examples_of, natural_text
from training.examples import Example, Sentence, tags_of
from training.scoring.entities import Scores, Spans, score_all_modes
from training.scoring.mistakes import Mistake, mistakes
from training.tagging import tag_each


@dataclass(frozen=True)
class Evaluation:
    sentences: Sequence[Sentence]
    found: Spans

    @property
    def gold(self) -> Spans:
        return [sentence.spans for sentence in self.sentences]

    def scores(self) -> dict[str, Scores]:
        return score_all_modes(self.gold, self.found)

    def mistakes(self) -> list[Mistake]:
        return [each for pair in zip(self.sentences, self.found, strict=True) for each in mistakes(*pair)]


def evaluate(items: Sequence[Item], system: Path, *, published: bool = False, with_rules: bool = False) -> Evaluation:
    """A model gets natural text, as in use, unless `published` asks for the corpus's own tokens."""
    sentences = [item.sentence for item in items]
    if system.is_file():
        predicted = [item.sentence for item in read_corpus(system)]
        if [each.text for each in predicted] != [each.text for each in sentences]:
            raise UserError(say("{path} không có đúng các câu của tệp đáp án, theo cùng thứ tự.", path=system))
        return Evaluation(sentences, [each.spans for each in predicted])
    tagger = Tagger(system)
    if not published:
        return Evaluation(sentences, tag_each(tagger, [each.text for each in sentences], with_rules=with_rules))
    if not all(item.example for item in items):
        raise UserError(say("Tệp này không có sẵn cách tách từ."))
    words = [example.words for example in examples_of(items)]
    tagged = (
        Example(each, tags_of(spans, len(each))) for each, spans in zip(words, tagger.tag_words(words), strict=True)
    )
    return Evaluation(sentences, [natural_text(example).spans for example in tagged])
