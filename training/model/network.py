"""The one architecture: encoder → first sub-word of each word → linear layer → CRF, or another head."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from torchcrf import CRF

from nlp.spans import Span
from nlp.tagging.card import Card, Segmenter
from nlp.tagging.decoding import Decoder, Scores, Transitions
from nlp.tagging.subwords import Subwords, stitch
from nlp.tagging.words import segment, spans_in_text
from training.examples import Example, spans_of
from training.loop.batches import Batch, Row, collate
from training.model.bilstm import BiLstm
from training.model.encoders import Encoder, Transformer
from training.model.heads import GraphFusion
from training.scoring.entities import score
from training.settings import Head

_ANCHORING = 30.0  # the loss for a unit of variance in how far a word's scores have drifted


class Network(nn.Module):
    def __init__(
        self, encoder: Transformer | BiLstm, head: str, tag_count: int, dropout: float = 0.1, graph_heads: int = 8
    ) -> None:
        super().__init__()
        self.encoder = encoder
        self.fusion = (
            GraphFusion(encoder.width, graph_heads, dropout, head == "graph-decoder")
            if head.startswith("graph")
            else None
        )
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear((self.fusion or encoder).width, tag_count)
        self.crf = CRF(tag_count, batch_first=True) if head == "crf" else None

    def emissions(self, ids: Tensor, mask: Tensor | None, first: Tensor) -> Tensor:
        hidden = self.encoder(ids, mask)
        if self.fusion:
            hidden = self.fusion(hidden, mask)
        scores: Tensor = self.output(self.dropout(hidden))
        return scores.gather(1, first[..., None].expand(-1, -1, scores.shape[-1])).float()

    def forward(self, batch: Batch) -> Tensor:
        """The loss for each word, on average."""
        scores = self.emissions(batch.ids, batch.mask, batch.first)
        soft = batch.targets.is_floating_point()
        if self.crf and not soft:
            loss: Tensor = -self.crf(scores, batch.targets.long(), batch.word_mask, reduction="token_mean")
            return loss
        targets = batch.targets.float() if soft else batch.targets.long()
        in_context = self.in_context(scores, batch.word_mask)
        losses = functional.cross_entropy(in_context.flatten(0, 1), targets.flatten(0, 1), reduction="none")
        if batch.anchors is not None:  # a drift that all of a word's scores share changes nothing
            losses = losses + _ANCHORING * (scores - batch.anchors).nan_to_num().var(-1, correction=0).flatten()
        return (losses * batch.word_mask.flatten()).sum() / batch.word_mask.sum()

    def in_context(self, scores: Tensor, mask: Tensor) -> Tensor:
        """Returns scores whose softmax is each tag's probability given the whole sentence.

        Under a CRF a word's own scores are no such thing, as they count on the transitions. Those get no gradient.
        """
        if not self.crf:
            return scores
        start, moves, end = (
            each.detach() for each in (self.crf.start_transitions, self.crf.transitions, self.crf.end_transitions)
        )
        words = scores.unbind(1)
        before, after = [start.expand_as(words[0])], [end.expand_as(words[0])]
        for word in words[:-1]:
            before.append(((before[-1] + word)[:, :, None] + moves).logsumexp(1))
        for position in range(len(words) - 1, 0, -1):
            onward = (moves + (after[-1] + words[position])[:, None, :]).logsumexp(2)
            after.append(torch.where(mask[:, position, None], onward, end))
        return torch.stack(before, 1) + scores + torch.stack(after[::-1], 1)

    def transitions(self) -> Transitions:
        if self.crf:
            return Transitions(
                *(p.tolist() for p in (self.crf.start_transitions, self.crf.transitions, self.crf.end_transitions))
            )
        zeros = [0.0] * self.output.out_features
        return Transitions(zeros, [zeros] * len(zeros), zeros)


@dataclass
class Model:
    """A network in torch with all that its folder will hold."""

    card: Card
    network: Network
    tokenizer: Tokenizer

    @classmethod
    def new(
        cls,
        name: str,
        encoder: Encoder,
        labels: Sequence[str],
        head: Head = "crf",
        segmenter: Segmenter = "syllables",
        max_tokens: int = 256,
        dropout: float = 0.1,
        graph_heads: int = 8,
    ) -> "Model":
        card = Card(name, tuple(labels), segmenter, encoder.name, head, max_tokens)
        return cls(card, Network(encoder.module, head, len(card.tags), dropout, graph_heads), encoder.tokenizer)

    @cached_property
    def subwords(self) -> Subwords:
        return Subwords(self.tokenizer, self.card.max_tokens)

    def rows(self, examples: Iterable[Example]) -> list[Row]:
        index = {tag: number for number, tag in enumerate(self.card.tags)}
        rows = []
        for example in examples:
            targets = np.array([index[tag] for tag in example.tags], np.int16)
            for ids, first, start in self.subwords.windows(example.words):
                rows.append(Row(ids, first, targets[start : start + len(first)]))
        return rows

    def scores(self, batch: Sequence[Sequence[str]]) -> list[Scores]:
        """As `Tagger.scores`, before quantising."""
        windows = [self.subwords.windows(words) for words in batch]
        scores = iter(self.row_scores([Row(ids, first, first) for each in windows for ids, first, _ in each]))
        return [stitch(each, [next(scores) for _ in each]) for each in windows]

    def row_scores(self, rows: Sequence[Row]) -> list[Scores]:
        return self._read(rows, lambda scores, _: scores)

    def row_probabilities(self, rows: Sequence[Row]) -> list[Scores]:
        """Each tag's at each word, as `Network.in_context` gives them."""
        return self._read(rows, self._probabilities)

    def row_probabilities_and_scores(self, rows: Sequence[Row]) -> list[Scores]:
        """Both from one reading, as the two halves of a last axis."""
        return self._read(rows, lambda scores, mask: torch.stack([self._probabilities(scores, mask), scores], -1))

    def _probabilities(self, scores: Tensor, mask: Tensor) -> Tensor:
        return self.network.in_context(scores, mask).softmax(-1)

    @torch.no_grad()
    def _read(self, rows: Sequence[Row], finish: Callable[[Tensor, Tensor], Tensor]) -> list[Scores]:
        """`finish` is given a batch's scores and its mask of words."""
        self.network.eval()
        device = self.network.output.weight.device
        on_gpu = device.type == "cuda"
        size = 1024 if on_gpu else 32
        order = sorted(range(len(rows)), key=lambda number: len(rows[number].ids))
        results: dict[int, Scores] = {}
        for start in range(0, len(order), size):
            numbers = order[start : start + size]
            ids, mask, first, word_mask = (part.to(device) for part in collate([rows[n] for n in numbers])[:4])
            with torch.autocast(device.type, torch.float16, enabled=on_gpu):
                emissions = self.network.emissions(ids, mask, first)
            table = finish(emissions, word_mask).cpu().numpy()
            results |= {n: scores[: len(rows[n].first)] for n, scores in zip(numbers, table, strict=True)}
        return [results[number] for number in range(len(rows))]

    def tag_words(self, batch: Sequence[Sequence[str]]) -> list[list[Span]]:
        """As `Tagger.tag_words`, before quantising."""
        return Decoder(self.card.labels, self.network.transitions()).decode(self.scores(batch))

    def tag_sentences(self, texts: Sequence[str]) -> list[list[Span]]:
        """For natural text, cut by the model's own segmenter. The offsets count code points."""
        cut = [segment(text, self.card.segmenter) for text in texts]
        return list(map(spans_in_text, self.tag_words([[word.text for word in words] for words in cut]), cut))

    def f1(self, examples: Sequence[Example]) -> float:
        found = self.tag_words([example.words for example in examples])
        return score([spans_of(example.tags) for example in examples], found).micro.f1
