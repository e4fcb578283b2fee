"""Cuts PP-OCRv6's recognition model down to Latin letters and 8-bit weights, and adds the head that reads digits."""

import string
import unicodedata
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

ALPHABET = string.digits + string.ascii_letters + "Đ" + string.punctuation + " "
FEATURES = "p2o.pd_op.add.64.0"  # the backbone's output: 384 channels, 3 rows, a column for every 4 pixels
_LAST_LAYER = "linear_8"
_SMALLEST_QUANTISED = 4096  # weights


def cut_down(source: bytes) -> onnx.ModelProto:
    """The model with the outputs `letters`, the chances of nothing and of each of ALPHABET, and FEATURES."""
    model = onnx.load_from_string(source)
    graph = model.graph
    characters = [*model.metadata_props[0].value.splitlines(), " "]
    columns = {0: 0}  # of the last layer, each with its letter's place in the new output
    for column, character in enumerate(characters, 1):
        plain = unicodedata.normalize("NFD", character.replace("đ", "d"))[:1]
        if plain and plain in ALPHABET and (plain == character or plain.isalpha()):
            columns[column] = 1 + ALPHABET.index(plain)
    for tensor in graph.initializer:
        if tensor.name.startswith(_LAST_LAYER):
            tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor)[..., list(columns)], tensor.name))
    merging = np.eye(1 + len(ALPHABET), dtype=np.float32)[list(columns.values())]
    _add(graph, "MatMul", [graph.output[0].name, merging], "letters")
    _quantise(graph)
    del graph.value_info[:]
    _set_outputs(graph, "letters", FEATURES)
    helper.set_model_props(model, {"alphabet": ALPHABET})
    return model


def with_head(model: onnx.ModelProto, head: dict[str, NDArray[np.float32]]) -> onnx.ModelProto:
    """Adds the output `digits`, as `head.Head` computes it from these weights."""
    graph = model.graph
    _add(graph, "Conv", [FEATURES, head["look.weight"], head["look.bias"]], "looked", strides=[3, 2], pads=[0, 1, 0, 1])
    _add(graph, "Relu", ["looked"], "seen")
    _add(graph, "Conv", ["seen", head["amend.weight"], head["amend.bias"]], "amended", pads=[0, 1, 0, 1])
    _add(graph, "Squeeze", ["amended"], "amended_row", axes=[2])
    _add(graph, "Transpose", ["amended_row"], "amendment", perm=[0, 2, 1])
    _add(graph, "MatMul", ["letters", head["lookalikes"]], "likeness")
    _add(graph, "Add", ["likeness", head["floor"]], "floored")
    _add(graph, "Log", ["floored"], "guess")
    _add(graph, "Mul", ["guess", head["trust"]], "trusted")
    _add(graph, "Add", ["trusted", "amendment"], "scores")
    _add(graph, "Softmax", ["scores"], "digits", axis=2)
    _quantise(graph)
    _set_outputs(graph, "letters", "digits")
    return model


def _add(graph: onnx.GraphProto, operator: str, inputs: list[Any], output: str, **attributes: Any) -> None:
    """Appends a node. An input is the name of a value, or an array of weights."""
    names = []
    for index, value in enumerate(inputs):
        names.append(value if isinstance(value, str) else f"{output}.{index}")
        if not isinstance(value, str):
            graph.initializer.append(numpy_helper.from_array(value, names[-1]))
    graph.node.append(helper.make_node(operator, names, [output], **attributes))


def _set_outputs(graph: onnx.GraphProto, *names: str) -> None:
    del graph.output[:]
    graph.output.extend(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names)


def _quantise(graph: onnx.GraphProto) -> None:
    """Stores large weights in a byte each, with a scale for each channel. ONNX Runtime expands them as it loads."""
    nodes, tensors = list(graph.node), list(graph.initializer)
    del graph.node[:], graph.initializer[:]
    for tensor in tensors:
        weights = numpy_helper.to_array(tensor)
        if weights.dtype != np.float32 or weights.size < _SMALLEST_QUANTISED:
            graph.initializer.append(tensor)
            continue
        across = (1, 2, 3) if weights.ndim == 4 else (0,)
        scale = np.maximum(np.abs(weights).max(axis=across, keepdims=True), 1e-12) / 127
        small = np.rint(weights / scale).astype(np.int8)
        _add(graph, "Cast", [small], f"{tensor.name}.whole", to=onnx.TensorProto.FLOAT)
        _add(graph, "Mul", [f"{tensor.name}.whole", scale], tensor.name)
    graph.node.extend(nodes)
