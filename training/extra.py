"""Whether the optional libraries for training are installed."""

import sys
from importlib.util import find_spec

from nlp.messages import UserError, say

_MODULES = ("accelerate", "datasketch", "onnx", "onnxscript", "safetensors", "torch", "torchcrf", "transformers")


def is_installed(*modules: str) -> bool:
    """Without importing them. With no names, the whole extra."""
    return all(find_spec(module) for module in modules or _MODULES)


def how_to_install() -> str:
    if getattr(sys, "frozen", False):
        return say("Bản này không có phần huấn luyện. Hãy dùng bản dành cho quản trị viên (vanthu-training).")
    return say(
        "Máy này chưa cài phần huấn luyện. Trong thư mục của Văn Thư, hãy chạy lệnh {command} rồi mở lại chương trình.",
        command='pip install ".[train]"',
    )


def require(*modules: str) -> None:
    if not is_installed(*modules):
        raise UserError(how_to_install())
