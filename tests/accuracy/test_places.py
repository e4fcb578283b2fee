"""Sweeps over the directory's places: each must be read whole, and linked to itself, wherever a letter names it."""

import random

import pytest

from nlp.directory.directory import Directory
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document
from nlp.spans import AGENCY, CITATION
from nlp.tagging.entities import find_spans
from nlp.tagging.tagger import Tagger

DIRECTORY = Directory.bundled()
COMMUNES = list(DIRECTORY.places.communes.values())
PROVINCES = list(DIRECTORY.places.provinces.values())
# What follows a cited issuer. A title that starts with a capital looks like more of the place's name.
SEQUELS = (" về việc giao dự toán", " Ban hành quy chế làm việc", ", đề nghị gửi báo cáo", " Quy định mức chi", "")
LETTER = """ỦY BAN NHÂN DÂN
{capitals}
Số: 12/UBND-VP
V/v gửi báo cáo quý
CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
Độc lập - Tự do - Hạnh phúc
{name}, ngày 05 tháng 3 năm 2026
Kính gửi: Ủy ban nhân dân {label}.
Thực hiện Quyết định số 45/QĐ-UBND ngày 02/02/2026 của UBND {short}{sequel}.
Giao UBND {short} tổng hợp kết quả."""


def short_name(place):
    return f"{place.kind} {place.name}"


def letter_about(place):
    short = short_name(place)
    sequel = SEQUELS[int(place.code) % len(SEQUELS)]
    text = LETTER.format(capitals=short.upper(), name=place.name, label=place.label, short=short, sequel=sequel)
    return text_document(text)


def places_meant(name):
    link = DIRECTORY.link(name)
    if link is None:
        return ()
    return link.address.communes or (link.address.province,)


def faults(place, extraction):
    """The roles in which the place is misread, each with what was read."""
    short, header = short_name(place), extraction.header
    roles = {
        "issuer": ([header.issuer.text] if header.issuer else [], f"ỦY BAN NHÂN DÂN {short.upper()}"),
        "addressee": ([each.text for each in header.addressees], f"Ủy ban nhân dân {place.label}"),
        "cited issuer": ([each.issuer for each in extraction.citations], f"UBND {short}"),
    }
    wrong = []
    for role, (read, written) in roles.items():
        if read != [written] or place not in places_meant(written):
            wrong.append((role, written, read))
    return wrong


@pytest.mark.parametrize("places", [PROVINCES, COMMUNES], ids=["provinces", "communes"])
def test_every_place_is_read_as_issuer_addressee_and_cited_issuer(places):
    wrong = []
    for place in places:
        document = letter_about(place)
        wrong += faults(place, interpret(document, grammar_spans(document.text)))
    assert wrong == []


def test_a_commune_with_its_province_is_that_commune_alone():
    assert [each.label for each in COMMUNES if places_meant(f"UBND {each.label}") != (each,)] == []


def test_the_model_highlights_a_sample_of_places_whole():
    chance = random.Random(1)
    unusual = [commune for commune in COMMUNES if len(commune.name.split()) != 2 or "'" in commune.name]
    tagger, wrong = Tagger.bundled(), []
    for place in (*chance.sample(PROVINCES, 10), *chance.sample(COMMUNES, 20), *chance.sample(unusual, 50)):
        document = letter_about(place)
        extraction = interpret(document, find_spans(document, tagger))
        found = {(span.label, document.text[span.start : span.end]) for span in extraction.spans}
        wanted = {
            (AGENCY, f"Ủy ban nhân dân {place.label}"),
            (AGENCY, f"UBND {short_name(place)}"),
            (CITATION, f"Quyết định số 45/QĐ-UBND ngày 02/02/2026 của UBND {short_name(place)}"),
        }
        wrong += [*faults(place, extraction), *sorted(wanted - found)]
    assert wrong == []
