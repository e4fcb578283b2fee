"""Whether the optional libraries for training are installed."""

import sys
from importlib.util import find_spec

from nlp.messages import UserError, say

_MODULES = ("accelerate", "datasketch", "onnx", "onnxscript", "safetensors", "torch", "torchcrf", "transformers")


def is_installed(*modules: str) -> bool:
    """Without importing them. With no names, the whole extra."""
    return all(find_spec(module) for module in modules or _MODULES)


def whom_to_ask() -> str:
    """Returns what the window says where the extra is missing. A clerk who works alone is the admin too."""
    return say(
        "Máy này chưa có phần huấn luyện; mọi việc khác vẫn dùng bình thường. Nếu cần huấn luyện, hãy nhờ người phụ "
        "trách công nghệ thông tin cài thêm theo tài liệu “Mô hình”."
    )


def how_to_install() -> str:
    """Returns what a command says where the extra is missing."""
    from importlib.metadata import distribution

    from_installer = distribution("vanthu").read_text("INSTALLER") == "vanthu-setup\n"
    if from_installer or getattr(sys, "frozen", False):
        return say("Bản này không có phần huấn luyện. Hãy dùng bản dành cho quản trị viên (vanthu-training).")
    return say(
        "Máy này chưa cài phần huấn luyện. Trong thư mục của Văn Thư, hãy chạy lệnh {command} rồi mở lại chương trình.",
        command='pip install ".[train]"',
    )


def require(*modules: str) -> None:
    if not is_installed(*modules):
        raise UserError(how_to_install())
