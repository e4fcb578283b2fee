"""The encoder with no pretraining: a BiLSTM over sub-words, which lend each other what they learn."""

from collections.abc import Sequence
from itertools import groupby

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.parametrize import register_parametrization
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

BILSTM = "bilstm"
_WIDTH = 128
_DROPOUT = 0.5
_STARTING_SPREAD = 0.1


class BiLstm(nn.Module):
    def __init__(self, vocab_size: int, hidden_size: int = 192, layers: int = 2) -> None:
        super().__init__()
        self.config = {"model_type": BILSTM, "vocab_size": vocab_size, "hidden_size": hidden_size, "layers": layers}
        self.width = 2 * hidden_size
        self.embeddings = nn.Embedding(vocab_size, _WIDTH)
        self.dropout = nn.Dropout(_DROPOUT)
        self.lstm = nn.LSTM(_WIDTH, hidden_size, layers, batch_first=True, bidirectional=True, dropout=_DROPOUT)

    def forward(self, ids: Tensor, mask: Tensor | None) -> Tensor:
        vectors = self.dropout(self.embeddings(ids))
        if mask is None:
            hidden = self.lstm(vectors)[0]
        else:
            packed = pack_padded_sequence(vectors, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
            hidden = pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]
        return functional.dropout(hidden, _DROPOUT, self.training)

    def share_traits(self, pieces: Sequence[str]) -> None:
        """Makes each piece's vector the sum of its own and its traits'. Export keeps only the sums.

        Most words of a small corpus are rare. This way `sở_du_lịch` learns from every word that starts with `sở`.
        """
        nn.init.normal_(self.embeddings.weight, std=_STARTING_SPREAD)
        register_parametrization(self.embeddings, "weight", _Traits(pieces))


class _Traits(nn.Module):
    of_piece: Tensor

    def __init__(self, pieces: Sequence[str]) -> None:
        super().__init__()
        numbers: dict[tuple[int, str], int] = {}
        rows = [[numbers.setdefault(trait, len(numbers)) for trait in enumerate(_traits(piece))] for piece in pieces]
        self.register_buffer("of_piece", torch.tensor(rows), persistent=False)
        self.vectors = nn.Parameter(torch.randn(len(numbers), _WIDTH) * _STARTING_SPREAD)

    def forward(self, own: Tensor) -> Tensor:
        return own + functional.embedding_bag(self.of_piece, self.vectors, mode="sum")


def _traits(piece: str) -> tuple[str, ...]:
    """`▁Sở_Y_tế` has `▁sở_y_tế`, `▁sở`, `tế`, `▁3` syllables and the shape `▁Aa_A_a`. The mark opens a word."""
    text = piece.lstrip("▁")
    mark = piece.removesuffix(text)
    syllables = [each for each in text.lower().split("_") if each] or [text]
    kinds = ("0" if each.isdigit() else "A" if each.isupper() else "a" if each.isalpha() else each for each in text)
    shape = "".join(kind for kind, _ in groupby(kinds))[:6]
    return piece.lower(), mark + syllables[0], syllables[-1], f"{mark}{min(len(syllables), 5)}", mark + shape
