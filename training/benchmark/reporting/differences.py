"""How one of our rows departs from the system of that name in the paper."""

from collections.abc import Mapping
from dataclasses import asdict

from nlp.messages import say
from training.benchmark.presets import Preset, System
from training.benchmark.results import Material

_MULTILINGUAL = ("compact", "xlm-r")
_OF_SYLLABLES = (*_MULTILINGUAL, "electra")


def differences(preset: Preset, system: System, settings: Mapping[str, object], material: Material | None) -> list[str]:
    found: list[str] = []
    segmenter = material and material.segmenter
    if system.encoder == "bilstm":
        found.append(say("các mảnh từ dùng chung véc-tơ theo âm tiết, độ dài và hình dạng"))
    if system.encoder in _MULTILINGUAL and material and material.cut_vocabulary:
        found.append(say("từ vựng được cắt gọn"))
    if segmenter:
        found.append(say("tách từ lại bằng {segmenter}", segmenter=segmenter))
    elif preset.shows_joins and system.encoder in _OF_SYLLABLES:
        found.append(say("được biết những âm tiết nào ngữ liệu đã ghép"))
    if system.head.startswith("graph"):
        found.append(say("lớp đồ thị có thêm kết nối tắt"))
    papers = asdict(preset.settings)
    return found + [
        f"{name} {value}" for name, value in settings.items() if name != "seed" and value != papers.get(name)
    ]
