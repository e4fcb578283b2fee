import pytest

from app.office.entries.dossier import File
from app.office.entries.matches import matches_in
from nlp.assembly import from_text

FILES = (
    File(1, "công văn.txt", "a", document=from_text("Theo Nghị định 05/2025/NĐ-CP về đất đai.\nĐất ở và đai rừng.")),
    File(2, "phụ lục.txt", "b", document=from_text("rất dài " * 30 + "giá đất" + " rất dài" * 30)),
    File(3, "bảng giá.xlsx", "c"),
)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("DAT DAI", {0: ["đất đai"]}),
        ("5/2025/nd-cp", {0: ["05/2025/NĐ-CP"]}),
        ("rừng giá", {0: ["rừng"], 1: ["giá"], 2: []}),  # apart, as no file has them side by side
        ('"giá đất" rừng', {0: ["rừng"], 1: ["giá đất"]}),
        ("ung", {}),
        ("(.*", {}),
    ],
)
def test_words_are_found_as_the_index_finds_them(query, found):
    matches = matches_in(FILES, query)
    assert {each.file: [each.text[start:end] for start, end in each.places] for each in matches} == found


def test_a_passage_is_cut_between_words_and_keeps_to_its_paragraph():
    first, second = matches_in(FILES, "đất")
    assert [each.runs[-1][0] for each in first.passages()] == [" đai.", " ở và đai rừng."]
    [passage] = second.passages(lead_in=10)
    text = "".join(words for words, _ in passage.runs)
    assert text.startswith("…dài giá đất rất")
    assert text.endswith(("rất…", "dài…"))
