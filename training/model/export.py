"""From torch to a model folder, and back."""

import copy
import json
import logging
import warnings
from pathlib import Path

import onnx
import torch
from safetensors.torch import load_file, save
from tokenizers import Tokenizer
from torch import Tensor, nn

from nlp.tagging.card import ENCODER_CONFIG, FLOAT_WEIGHTS, GRAPH, TOKENIZER, TRANSITIONS, Card, verify, write_card
from training.model.encoders import blank_encoder
from training.model.int8 import quantise
from training.model.network import Model, Network

_OPSET = 23  # the first with attention as one operator


class _OneWindow(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, first: Tensor) -> Tensor:
        return self.network.emissions(ids, None, first)


def export(model: Model, folder: Path) -> Card:
    """The int8 matrices are kept once, in the graph; `load_model` finds them there by name."""
    network = copy.deepcopy(model.network).cpu().eval()
    quantise(network.encoder)
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(_graph(network), folder / GRAPH)
    floats = {name: value.clone() for name, value in network.state_dict().items() if not name.endswith(".int8")}
    (folder / FLOAT_WEIGHTS).write_bytes(save(floats))  # save_file would make it unreadable to other desks
    (folder / TOKENIZER).write_text(model.tokenizer.to_str(), encoding="utf-8")
    (folder / TRANSITIONS).write_text(json.dumps(network.transitions()._asdict()))
    (folder / ENCODER_CONFIG).write_text(json.dumps(network.encoder.config, indent=2))
    return write_card(model.card, folder)


def load_model(folder: Path) -> Model:
    """A folder's model in torch, ready for further training."""
    card = verify(folder)
    weights = load_file(folder / FLOAT_WEIGHTS)
    for tensor in onnx.load(folder / GRAPH, load_external_data=False).graph.initializer:
        if tensor.name.endswith(".int8"):
            layer = tensor.name.removeprefix("network.").removesuffix(".int8")
            whole = torch.from_numpy(onnx.numpy_helper.to_array(tensor).copy())
            rows = whole if layer.endswith("embeddings") else whole.T
            weights[f"{layer}.weight"] = rows * weights.pop(f"{layer}.scale")[:, None]
    encoder = blank_encoder(json.loads((folder / ENCODER_CONFIG).read_bytes()))
    network = Network(encoder, card.head, len(card.tags), graph_heads=len(weights.get("fusion.graph.attention", ())))
    network.load_state_dict(weights)
    return Model(card, network.eval(), Tokenizer.from_buffer((folder / TOKENIZER).read_bytes()))


def _graph(network: Network) -> onnx.ModelProto:
    for chatty in ("torch.onnx", "onnxscript"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    example = (torch.full((1, 9), 4), torch.arange(1, 6)[None])
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            _OneWindow(network).eval(),
            example,
            output_names=["scores"],
            dynamic_shapes=({1: "tokens"}, {1: "words"}),
            opset_version=_OPSET,
            verbose=False,
        )
    assert program
    graph = program.model_proto
    # The exporter notes a stack trace, with the paths of the machine that trained it, on every node.
    for part in (graph.graph, *graph.graph.node, *graph.graph.value_info, *graph.graph.input, *graph.graph.output):
        part.ClearField("metadata_props")
    return graph
