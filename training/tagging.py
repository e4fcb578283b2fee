"""Tags many separate sentences at once."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from nlp.records import replace
from nlp.spans import Span
from nlp.tagging.entities import complete
from nlp.tagging.tagger import Tagger


def tag_each(tagger: Tagger, texts: Sequence[str], *, with_rules: bool = True) -> list[list[Span]]:
    """In one call, which lets the tagger use its threads. No span runs over a line."""
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    found: list[list[Span]] = [[] for _ in texts]
    for span in tagger.tag("\n".join(texts)):
        index = bisect_right(starts, span.start) - 1
        found[index].append(replace(span, start=span.start - starts[index], end=span.end - starts[index]))
    return list(map(complete, texts, found)) if with_rules else found
