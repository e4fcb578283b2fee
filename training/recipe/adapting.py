"""Teaches an encoder the language of offices before it sees any label: it guesses hidden words in plain text."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.loop.batches import Batch
from training.model.encoders import Encoder, Transformer

_RUNS_BEGIN = 0.11  # at this share of the tokens, which hides about a fifth of them
_RUN_GOES_ON = 0.6  # most words have two syllables, and one gives the other away
_LONGEST_RUN = 3
_SHOWN_ANYWAY = 0.1  # of the hidden tokens, since in use the encoder sees them all


class Cloze(nn.Module):
    """The guess is made after the last layer, and after the first `student_layers`, which must work alone later."""

    def __init__(self, encoder: Encoder, student_layers: int) -> None:
        super().__init__()
        assert isinstance(encoder.module, Transformer)
        self.encoder = encoder.module
        pieces = encoder.tokenizer.get_vocab()
        self._blank = pieces["<unk>" if "<unk>" in pieces else "[UNK]"]  # a cut vocabulary has no mask of its own
        config, width = self.encoder.model.config, self.encoder.width
        self._depths = sorted({min(student_layers, config.num_hidden_layers), config.num_hidden_layers})
        self.heads = nn.ModuleList(
            nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.LayerNorm(width)) for _ in self._depths
        )
        self.bias = nn.Parameter(torch.zeros(config.vocab_size))

    def forward(self, batch: Batch) -> Tensor:
        hidden = hidden_runs(batch.mask)
        blanked = hidden & (_chances(hidden) > _SHOWN_ANYWAY)
        model = self.encoder.model
        states = model(
            input_ids=batch.ids.masked_fill(blanked, self._blank), attention_mask=batch.mask, output_hidden_states=True
        ).hidden_states
        places = hidden.nonzero(as_tuple=True)
        pieces = model.get_input_embeddings().weight
        losses = [
            functional.cross_entropy(
                functional.linear(head(states[depth][places]), pieces, self.bias), batch.ids[places], reduction="sum"
            )
            for head, depth in zip(self.heads, self._depths, strict=True)
        ]
        return torch.stack(losses).mean() / max(1, len(places[0]))


def hidden_runs(mask: Tensor) -> Tensor:
    """Chooses short runs of tokens, without the padding and the marks that open and close a window."""
    hidden = ends = _chances(mask) < _RUNS_BEGIN
    for _ in range(_LONGEST_RUN - 1):
        ends = ends.roll(1, 1) & (_chances(mask) < _RUN_GOES_ON)
        hidden = hidden | ends
    inside = functional.pad(mask[:, 2:], (1, 1), value=False)
    return hidden & inside


def _chances(like: Tensor) -> Tensor:
    return torch.rand(like.shape, device=like.device)
