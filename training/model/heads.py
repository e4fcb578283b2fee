"""What stands between the encoder and the tags."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_GRAPH_WIDTH = 256
_DECODER_HEADS = 8


class GraphAttention(nn.Module):
    """A GAT layer (Veličković et al., 2018) over the graph that joins all pairs of tokens.

    Every node has the same neighbours, and GAT ranks them alike for each, so the layer alone would give every token
    nearly the same vector. The skip connection keeps the tokens apart.
    """

    def __init__(self, heads: int, dropout: float) -> None:
        super().__init__()
        self.values = nn.Linear(_GRAPH_WIDTH, _GRAPH_WIDTH, bias=False)
        self.attention = nn.Parameter(nn.init.xavier_uniform_(torch.empty(heads, _GRAPH_WIDTH // heads, 2)))
        self.dropout = nn.Dropout(dropout)

    def forward(self, nodes: Tensor, mask: Tensor | None) -> Tensor:
        values = self.values(nodes).unflatten(-1, (len(self.attention), -1)).transpose(1, 2)
        as_target, as_source = (values @ self.attention).chunk(2, dim=-1)
        edges = functional.leaky_relu(as_target + as_source.transpose(-1, -2), 0.2)
        if mask is not None:
            edges = edges.masked_fill(~mask[:, None, None, :], -torch.inf)
        gathered = self.dropout(edges.softmax(-1)) @ values
        return nodes + functional.elu(gathered.transpose(1, 2).flatten(2))


class GraphFusion(nn.Module):
    """TextGraphFuseGAT: a projection, graph attention, then a Transformer decoder layer that re-reads its input."""

    width = _GRAPH_WIDTH

    def __init__(self, encoder_width: int, heads: int, dropout: float, with_decoder: bool) -> None:
        super().__init__()
        self.projection = nn.Linear(encoder_width, _GRAPH_WIDTH)
        self.graph = GraphAttention(heads, dropout)
        self.decoder = (
            nn.TransformerDecoderLayer(_GRAPH_WIDTH, _DECODER_HEADS, dropout=dropout, batch_first=True)
            if with_decoder
            else None
        )

    def forward(self, hidden: Tensor, mask: Tensor | None) -> Tensor:
        nodes: Tensor = self.graph(self.projection(hidden), mask)
        if self.decoder:
            padding = None if mask is None else ~mask
            nodes = self.decoder(nodes, nodes, tgt_key_padding_mask=padding, memory_key_padding_mask=padding)
        return nodes
