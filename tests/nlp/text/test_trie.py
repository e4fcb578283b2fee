from nlp.text.trie import WordTrie


def test_phrases_are_found_from_the_shortest_to_the_longest():
    trie = WordTrie()
    for phrase in ("dat dai", "dat", "dat dai do thi"):
        trie.add(phrase.split(), phrase)
    assert list(trie.prefixes(["dat", "dai", "do", "dac"])) == [(1, "dat"), (2, "dat dai")]
    assert trie.follow(["dat", "dai", "do"]).values == []
    assert trie.follow(["dai"]) is None
