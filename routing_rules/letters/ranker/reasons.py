"""Why a unit is offered, in sentences that point at the text."""

from collections.abc import Iterator
from operator import itemgetter

import numpy as np

from nlp.extraction import Excerpt
from nlp.messages import Message, Reason, say
from routing_rules.letters.ranker.clues import Clue
from routing_rules.letters.ranker.features import FEATURES, counted_as
from routing_rules.letters.ranker.history import CLOSE
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.weighing import Weighing
from routing_rules.letters.reach import pointing
from routing_rules.office.subjects import subject_names

_REASONS = 3
_WORTH_SAYING = 0.15  # a clue's share for the unit
_PLAIN = 0.8  # likewise, for a paragraph with none of its subject's phrases
_WORTH_RECALLING = 0.2  # log-odds from the history


def reasons(weighing: Weighing, unit: str) -> tuple[Reason, ...]:
    """Returns what is said outright for a unit, and then its strongest evidence."""
    weighed = sorted([*_from_clues(weighing, unit), *_from_history(weighing, unit)], key=lambda pair: -pair[0])
    found = dict.fromkeys([*_said_outright(weighing, unit), *(reason for _, reason in weighed)])
    return tuple(found)[:_REASONS]


def _said_outright(weighing: Weighing, unit: str) -> Iterator[Reason]:
    units = weighing.remits.units
    if weighing.author and units.active[unit] is units.secretariat:
        author = units.active[weighing.author].name
        text = say("Văn bản do {unit} gửi lên, nên văn phòng thẩm tra và trình lãnh đạo.", unit=author)
        yield pointing(text, weighing.letter.header.issuer)
    if call := next((call for call in weighing.calls if call.unit == unit), None):
        yield pointing(say("Văn bản gửi hoặc giao đích danh “{words}”.", words=call.words.text), call.words)


def _from_clues(weighing: Weighing, unit: str) -> Iterator[tuple[float, Reason]]:
    """Yields, for each source, its log-odds for the unit and the clue that speaks most for it."""
    remits = weighing.remits
    place = remits.places[unit]
    for source in dict.fromkeys(clue.source for clue in weighing.clues):
        clues = [clue for clue in weighing.clues if clue.source == source]
        (share, subject), clue = max(((_share(clue, remits, place), clue) for clue in clues), key=itemgetter(0))
        given = weighing.given[:, [name.split()[0] == counted_as(clue) for name in FEATURES]].sum(axis=1)
        if _is_worth_saying(clue, share, subject):
            words, name = _telling_words(weighing, clue, subject)
            yield (
                given[place] - given.mean(),
                pointing(_told(clue, words.text, name, remits.units.active[unit].name), words),
            )


def _is_worth_saying(clue: Clue, share: float, subject: str) -> bool:
    """Among many paragraphs, a venue or a signer's name will faintly suggest some subject."""
    if clue.source == "wording" and clue.reading and subject not in clue.reading.terms.phrases:
        return share >= _PLAIN
    return share >= _WORTH_SAYING


def _share(clue: Clue, remits: Remits, place: int) -> tuple[float, str]:
    """Returns how much of a clue is a unit's, and under which subject, if it is a line that was read."""
    if clue.reading is None:
        return clue.units[place], ""
    subjects = np.maximum(clue.reading.subjects, clue.reading.mentions) * remits.of_subjects[:, place]
    aspects = clue.reading.aspects * remits.of_aspects[:, place]
    return max(
        (subjects.max(), str(remits.model.subjects.labels[subjects.argmax()])),
        (aspects.max(), str(remits.model.aspects.labels[aspects.argmax()])),
    )


def _telling_words(weighing: Weighing, clue: Clue, subject: str) -> tuple[Excerpt, str]:
    """Returns the words of a clue that speak most for a subject, and the subject's name."""
    words = clue.words
    if clue.own_phrase:
        start, end, subject = clue.own_phrase.start, clue.own_phrase.end, clue.own_phrase.text
    elif clue.reading:
        start, end = weighing.remits.model.telling(clue.reading, subject)
    else:
        return words, ""
    name = subject_names().get(subject, subject).lower()
    as_read = weighing.letter.text[words.start : words.end].replace("\n", " ") == words.text
    if as_read:
        return Excerpt(words.text[start:end], words.start + start, words.start + end), name
    return Excerpt(words.text[start:end], words.start, words.end), name  # typed anew by a clerk


def _from_history(weighing: Weighing, unit: str) -> Iterator[tuple[float, Reason]]:
    header, taught = weighing.letter.header, weighing.taught[weighing.remits.places[unit]]
    neighbours = [each for each in weighing.lesson.neighbours if each.precedent.destination == unit]
    if not neighbours or taught < _WORTH_RECALLING:
        return
    nearest = max(reversed(neighbours), key=lambda each: each.likeness)
    from_sender = sum(each.same_sender for each in neighbours)
    if nearest.is_duty:
        text = say("Nhiệm vụ của đơn vị này có ghi “{duty}”.", duty=nearest.precedent.subject)
        yield taught, pointing(text, header.subject)
    elif nearest.likeness < CLOSE and from_sender > 1:
        text = say("{count} văn bản gần đây của cơ quan gửi đã được giao cho đơn vị này.", count=from_sender)
        yield taught, pointing(text, header.issuer)
    else:
        text = say("Văn bản tương tự “{title}” đã được giao cho đơn vị này.", title=nearest.precedent.subject)
        yield taught, pointing(text, header.subject)


def _told(clue: Clue, words: str, subject: str, unit: str) -> Message:
    match clue.source:
        case "title":
            return say("Trích yếu nói về “{words}”, là việc của {unit}.", words=words, unit=unit)
        case "tasks":
            return say("Việc giao cho cơ quan nói về “{words}”, là việc của {unit}.", words=words, unit=unit)
        case "wording":
            return say("Nội dung nói về “{words}”, thuộc lĩnh vực {subject}.", words=words, subject=subject)
        case "laws":
            return say("Văn bản viện dẫn “{words}”, thuộc lĩnh vực của {unit}.", words=words, unit=unit)
        case "titled":
            return say("Trích yếu nêu “{words}”; lĩnh vực này thuộc {unit}.", words=words, unit=unit)
        case "issuer":
            return say("Văn bản của “{words}”, cùng lĩnh vực với {unit}.", words=words, unit=unit)
        case "proposer":
            return say("Văn bản do “{words}” đề nghị ban hành; lĩnh vực này thuộc {unit}.", words=words, unit=unit)
        case "lead":
            return say("Văn bản giao “{words}” làm đầu mối; ở cơ quan, việc này thuộc {unit}.", words=words, unit=unit)
        case "named":
            return say("Văn bản nhắc đến “{words}”; lĩnh vực này thuộc {unit}.", words=words, unit=unit)
