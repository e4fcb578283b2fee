"""Further masked-word training, which accustoms an encoder to administrative Vietnamese."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.loop.batches import Batch
from training.model.encoders import Encoder, Transformer

_HIDDEN_SHARE = 0.2


class MaskedWords(nn.Module):
    """<unk> serves as the mask, since a cut vocabulary has no other."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        assert isinstance(encoder.module, Transformer)
        self.encoder = encoder.module
        self.mask_id = encoder.tokenizer.get_vocab()["<unk>"]
        width = encoder.module.width
        self.guess = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.LayerNorm(width), nn.Linear(width, width))
        self.frequency = nn.Parameter(torch.zeros(len(self.encoder.model.get_input_embeddings().weight)))

    def forward(self, batch: Batch) -> Tensor:
        draw = torch.rand(batch.ids.shape, device=batch.ids.device)
        asked = (draw < _HIDDEN_SHARE) & batch.mask
        asked[0, 1] = True  # a small batch may have drawn none
        hidden = self.encoder(batch.ids.masked_fill(asked & (draw > _HIDDEN_SHARE / 10), self.mask_id), batch.mask)
        pieces = self.encoder.model.get_input_embeddings().weight
        return functional.cross_entropy(self.guess(hidden[asked]) @ pieces.T + self.frequency, batch.ids[asked])
