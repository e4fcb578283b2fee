from nlp.directory.places import Places
from nlp.text.spelling import unaccented
from nlp.text.syllables import could_be_syllable, is_syllable


def test_a_syllable_could_still_be_one_without_its_accents():
    words = {word for commune in Places().communes.values() for word in commune.name.split()}
    syllables = list(filter(is_syllable, words))
    assert len(syllables) > 0.9 * len(words)
    assert all(could_be_syllable(unaccented(word)) for word in syllables)


def test_acronyms_and_slips_are_no_syllables():
    assert not any(map(could_be_syllable, ("tnmt", "ubnd", "chinb", "oie")))
    assert could_be_syllable("nghiep")
    assert not is_syllable("nghiep")
