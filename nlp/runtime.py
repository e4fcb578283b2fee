"""ONNX Runtime with its usage reports off. Every model is run through this import, in whichever process."""

import os

# Read when the library loads: its official builds otherwise report usage to their maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

__all__ = ["onnxruntime"]
