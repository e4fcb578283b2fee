"""Stand-ins for torch's layers that exist only to be exported: each becomes one ONNX Runtime operator."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn

# Without VNNI, x86 adds pairs of uint8 × int8 products in 16 bits. 2 × 255 × 63 fits; 2 × 255 × 127 saturates.
_LINEAR_PEAK = 63
_EMBEDDING_PEAK = 127


class _Int8(nn.Module):
    """Keeps a weight matrix as whole numbers, with one scale for each row."""

    int8: Tensor
    scale: Tensor

    def __init__(self, weight: Tensor, peak: int) -> None:
        super().__init__()
        scale = weight.detach().abs().amax(1).clamp(min=1e-12) / peak
        self.register_buffer("int8", (weight.detach() / scale[:, None]).round().to(torch.int8))
        self.register_buffer("scale", scale)


class Int8Linear(_Int8):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__(layer.weight, _LINEAR_PEAK)
        self.int8 = self.int8.T.contiguous()
        self.bias = layer.bias

    def forward(self, x: Tensor) -> Tensor:
        inputs = (x, self.int8, self.scale, None, self.bias)
        shape = (*x.shape[:-1], len(self.scale))
        return torch.onnx.ops.symbolic(
            "com.microsoft::DynamicQuantizeMatMul", inputs, dtype=x.dtype, shape=shape, version=1
        )


class Int8Embedding(_Int8):
    def __init__(self, layer: nn.Embedding) -> None:
        super().__init__(layer.weight, _EMBEDDING_PEAK)

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.int8).float() * self.scale[ids][..., None]


class OnnxLstm(nn.Module):
    """torch's own export fixes an LSTM to the example's length. The weights keep their names and stay floats."""

    def __init__(self, lstm: nn.LSTM) -> None:
        super().__init__()
        self.layers, self.size = lstm.num_layers, lstm.hidden_size
        for name, parameter in lstm.named_parameters():
            self.register_parameter(name, parameter)

    def forward(self, x: Tensor) -> tuple[Tensor]:
        x = x.transpose(0, 1)
        for layer in range(self.layers):
            w, r, w_bias, r_bias = (
                self._gates(f"{kind}_l{layer}") for kind in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
            )
            both_ways = torch.onnx.ops.symbolic(
                "LSTM",
                (x, w, r, torch.cat((w_bias, r_bias), 1)),
                {"direction": "bidirectional", "hidden_size": self.size},
                dtype=x.dtype,
                shape=(x.shape[0], 2, 1, self.size),
            )
            x = both_ways.reshape(-1, 1, 2 * self.size)
        return (x.transpose(0, 1),)

    def _gates(self, name: str) -> Tensor:
        """Both directions, with the gates in ONNX's order."""
        entry, forget, cell, out = torch.stack([getattr(self, name), getattr(self, f"{name}_reverse")]).chunk(4, 1)
        return torch.cat((entry, out, forget, cell), 1)


def quantise(encoder: nn.Module) -> None:
    """Swaps the layers in place."""
    for parent in list(encoder.modules()):
        for name, layer in parent.named_children():
            if isinstance(layer, nn.Linear):
                setattr(parent, name, Int8Linear(layer))
            elif isinstance(layer, nn.Embedding) and name in ("word_embeddings", "embeddings"):
                setattr(parent, name, Int8Embedding(layer))
            elif isinstance(layer, nn.LSTM):
                setattr(parent, name, OnnxLstm(layer))


@contextmanager
def keeping_small_changes(encoder: nn.Module) -> Iterator[None]:
    """Around further training of weights that were loaded from int8.

    They start in the middle of their steps and move by less than half of one, so export would round nearly all that
    they learned away. Rounded up or down by lot, in proportion to how far each went, they keep it on average.
    """
    scales = {layer: Int8Linear(layer).scale[:, None] for layer in encoder.modules() if isinstance(layer, nn.Linear)}
    yield
    lots = torch.Generator().manual_seed(0)
    with torch.no_grad():
        for layer, scale in scales.items():
            if layer.weight.requires_grad:
                steps = (layer.weight.cpu() / scale + torch.rand(layer.weight.shape, generator=lots)).floor()
                layer.weight.copy_(steps.clamp(-_LINEAR_PEAK, _LINEAR_PEAK) * scale)
