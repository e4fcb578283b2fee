"""Collects the sentences of the interface into resources/translations/en.ts, and compiles the .ts files.

Run it after changing a `tr` or `say` literal, translate what it lists (Qt Linguist opens the file), and run it again.
Qt's own collector cannot do this: it does not know `say`, and it would ask for "Hủy" once for every class.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from app.gui.language import SENTENCE_CONTEXT, TRANSLATIONS, WINDOW_CONTEXT
from nlp.directory.tables import rows

ROOT = Path(__file__).parent.parent
PACKAGES = ("app", "training", "routing_rules", "nlp")
CONTEXTS = {"tr": WINDOW_CONTEXT, "say": SENTENCE_CONTEXT}

Key = tuple[str, str]  # context and Vietnamese text


def collect() -> dict[Key, str]:
    """Each sentence, with the first file that uses it."""
    found: dict[Key, str] = {}
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            for key in _literals(path):
                found.setdefault(key, path.relative_to(ROOT).as_posix())
    for row in rows("questions"):  # they are shown among a decision's doubts, as `say` sentences are
        found.setdefault((SENTENCE_CONTEXT, row["question"]), "resources/directory/questions.csv")
    return found


def read(catalogue: Path) -> dict[Key, str]:
    return {
        (context.findtext("name", ""), message.findtext("source", "")): message.findtext("translation", "")
        for context in ElementTree.parse(catalogue).iterfind("context")
        for message in context.iterfind("message")
    }


def write(catalogue: Path, sentences: dict[Key, str], translations: dict[Key, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="en", sourcelanguage="vi")
    for name in CONTEXTS.values():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for key in (key for key in sentences if key[0] == name):
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "location", filename=f"../../{sentences[key]}")
            ElementTree.SubElement(message, "source").text = key[1]
            state = {} if translations.get(key) else {"type": "unfinished"}
            ElementTree.SubElement(message, "translation", state).text = translations.get(key)
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue.write_text(f"{head}{ElementTree.tostring(root, 'unicode')}\n", encoding="utf-8", newline="\n")


def _literals(path: Path) -> Iterator[Key]:
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call) and node.args)
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        if name in CONTEXTS:
            text = call.args[0]
            if not (isinstance(text, ast.Constant) and isinstance(text.value, str)):
                raise ValueError(f"{path}:{call.lineno}: {name}() needs a literal, or it cannot be translated")
            yield CONTEXTS[name], text.value


def main() -> int:
    english = TRANSLATIONS / "en.ts"
    sentences, translations = collect(), read(english)
    write(english, sentences, translations)
    compiler = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    subprocess.run([compiler, "-silent", *sorted(TRANSLATIONS.glob("*.ts"))], check=True)
    missing = [key for key in sentences if not translations.get(key)]
    for key in missing:
        print(f"{sentences[key]}: {key[1]}")
    print(f"{len(missing)} of {len(sentences)} sentences are not translated")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
