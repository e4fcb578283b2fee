"""PAP_NER as a model for use needs it: natural text, with whole spans."""

from collections.abc import Callable, Sequence

from training.examples import Sentence


def widened(published: Sequence[Sentence], label: Callable[[Sequence[str]], list[Sentence]]) -> list[Sentence]:
    """The corpus stops before an agency's place and a period's "làm việc", and leaves dates out.

    `label`, a model that knows our boundaries, supplies those. A sentence is kept only where that model finds each of
    the corpus's own spans, so that neither side's mistakes are taught.
    """
    return [
        ours
        for theirs, ours in zip(published, label([item.text for item in published]), strict=True)
        if all(any(span.label == short.label and span.overlaps(short) for span in ours.spans) for short in theirs.spans)
    ]
