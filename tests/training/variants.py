"""Other models than the bundled one, made without training."""

import json
import shutil

from nlp.records import replace
from nlp.tagging.card import BUNDLED, GRAPH, TRANSITIONS, read_card, write_card


def variant(folder, blind=False):
    """A copy named for its folder. A blind one never leaves the tag O."""
    shutil.copytree(BUNDLED, folder)
    note = folder.name.encode()
    with (folder / GRAPH).open("ab") as graph:
        graph.write(bytes([6 << 3 | 2, len(note)]) + note)  # field 6 of an ONNX model is its doc string
    if blind:
        transitions = json.loads((folder / TRANSITIONS).read_bytes())
        transitions["start"][0] = transitions["moves"][0][0] = 100
        (folder / TRANSITIONS).write_text(json.dumps(transitions))
    write_card(replace(read_card(folder), name=folder.name), folder)
    return folder
