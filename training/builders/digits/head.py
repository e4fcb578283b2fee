"""The small network that turns the frozen recogniser's view of a blank into digits, and its training under CTC."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import ctc_loss, dropout, pad

from training.builders.digits.graph import ALPHABET
from training.builders.digits.samples import Sample

_LOOKALIKES = ("0OoD", "1lI|AM", "2Zz", "3", "4", "5S", "6bG", "7Ff", "8&B", "9q")
_HIDDEN, _BATCH, _EPOCHS = 96, 32, 8


class Head(nn.Module):
    """Starts from the recogniser's own guess at each frame, and learns how to amend it."""

    lookalikes: Tensor
    floor: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Conv2d(384, _HIDDEN, (3, 4), stride=(3, 2), padding=(0, 1))
        self.amend = nn.Conv2d(_HIDDEN, 11, (1, 3), padding=(0, 1))
        self.trust = nn.Parameter(torch.full((11,), 0.6))
        nn.init.zeros_(self.amend.weight)
        classes = [0] + [next((1 + d for d in range(10) if letter in _LOOKALIKES[d]), 0) for letter in ALPHABET]
        self.register_buffer("lookalikes", torch.eye(11)[classes])
        self.register_buffer("floor", torch.tensor(1e-4))

    def forward(self, features: Tensor, letters: Tensor) -> Tensor:
        """Logarithms of the chances of no digit and of 0 to 9, by sample and frame."""
        seen = dropout(self.look(dropout(features, 0.15, self.training)).relu(), 0.15, self.training)
        amendment: Tensor = self.amend(seen).squeeze(2).transpose(1, 2)
        return (self.trust * (letters @ self.lookalikes + self.floor).log() + amendment).log_softmax(2)


def train(samples: Sequence[Sample], seed: int = 0) -> Head:
    torch.manual_seed(seed)
    chance, head = random.Random(seed), Head()
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1)
    steps = _EPOCHS * -(-len(samples) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps, pct_start=0.15)
    for _ in range(_EPOCHS):
        by_width = sorted(samples, key=lambda sample: len(sample.letters) + chance.random())
        batches = [by_width[start : start + _BATCH] for start in range(0, len(samples), _BATCH)]
        chance.shuffle(batches)
        for batch in batches:
            optimiser.zero_grad()
            _loss(head, batch).backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(head.parameters(), 2.0)
            optimiser.step()
            schedule.step()
    return head.eval()


def _loss(head: Head, batch: Sequence[Sample]) -> Tensor:
    frames = [len(sample.letters) for sample in batch]
    features, letters = [], []
    for sample, count in zip(batch, frames, strict=True):
        features.append(pad(torch.from_numpy(sample.features).float(), (0, 2 * (max(frames) - count))))
        letters.append(pad(torch.from_numpy(sample.letters), (0, 0, 0, max(frames) - count)))
    scores = head(torch.stack(features), torch.stack(letters)).transpose(0, 1)
    targets = torch.tensor([1 + int(digit) for sample in batch for digit in sample.digits], dtype=torch.int64)
    lengths = torch.tensor([len(sample.digits) for sample in batch])
    return ctc_loss(scores, targets, torch.tensor(frames), lengths, reduction="none", zero_infinity=True).mean()
