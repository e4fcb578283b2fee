"""The office's units in order, and whether the first is sure."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct

from nlp.messages import Reason, say
from nlp.records import replace
from routing_rules.context import Context, Precedent
from routing_rules.decision import Offer
from routing_rules.letters.letter import Letter
from routing_rules.letters.ranker.features import FEATURES, OF_TITLE, kind_of_office
from routing_rules.letters.ranker.history import CLOSE
from routing_rules.letters.ranker.model import Model
from routing_rules.letters.ranker.own_tasks import NO_TASKS, OwnTasks
from routing_rules.letters.ranker.reasons import reasons
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.weighing import Weighing
from routing_rules.letters.reach import pointing
from routing_rules.letters.units import Units

RISKS = (0.03, 0.02, 0.0125, 0.006)  # of a wrong unit, the most that a sure lead may bear, at each step of caution
_MOST_SURE = 0.99
_AGREEING = 2  # the fewest decisions on its topic that can make a letter sure
_SAME = 0.5  # the likeness from which the latest decision on a letter like this one must agree
_RIVAL = 0.4  # a unit's share of the phrases in the subject line
_PLAINLY = 0.8  # a unit's share of the subject line's subject
_OURS = 0.1  # a department's share of all that the subject line mentions
_SETTLES = 1.0  # log-odds
_MUCH_NAMED, _HARDLY_NAMED = 0.4, 0.1  # a unit's share of the bodies that the letter names
_OFFERED = 4
_SUPPORTING_FROM = 0.5  # of the subject line or a task of ours: most of it, since a supporting unit gets the files


class Ranking(Struct, frozen=True):
    offers: tuple[Offer, ...]  # the likeliest units, best first
    supporting: tuple[Offer, ...]
    doubts: tuple[Reason, ...]  # none where the first is sure


def rank(
    letter: Letter,
    units: Units,
    context: Context,
    tasks: OwnTasks = NO_TASKS,
    hidden: Callable[[Precedent], bool] | None = None,
    risks: Sequence[float] = RISKS,
) -> Ranking:
    """Ranks the units for a letter that gives this office `tasks`. No precedent that `hidden` names is heeded."""
    if units.secretariat is None:
        return Ranking((), (), (Reason(say("Cơ quan chưa có đơn vị nào đang dùng. Quản trị viên cần thêm đơn vị.")),))

    def is_this_letter(precedent: Precedent) -> bool:
        return bool(context.entry) and precedent.entry == context.entry

    remits = Remits(units, context.duties, Model.bundled())
    weighing = Weighing(letter, tasks, remits, context, hidden or is_this_letter)
    order = np.argsort(-weighing.probabilities[:-1], kind="stable")[:_OFFERED]
    ids = [remits.ids[place] for place in order]
    # A unit for which nothing speaks is likely only because its remit is wide.
    first = next((unit for unit in ids if reasons(weighing, unit)), units.secretariat.id)
    is_nobodys = weighing.probabilities.argmax() == len(remits.ids)
    if is_nobodys and (tasks.shared or not tasks.words):  # in a long text, something speaks for every unit
        first = units.secretariat.id
    ids = list(dict.fromkeys([first, *ids]))
    offers = tuple(_offer(weighing, unit) for unit in ids)
    doubt = _doubt(weighing, offers, 1 - risks[context.caution])
    return Ranking(offers, _supporting(weighing, offers), (doubt,) if doubt else ())


def _offer(weighing: Weighing, unit: str) -> Offer:
    units = weighing.remits.units
    name, body = units.active[unit].name, units.body(unit)
    confidence = min(float(weighing.probabilities[weighing.remits.places[unit]]), _MOST_SURE)
    why = reasons(weighing, unit) or (Reason(say("Văn bản không có dấu hiệu nào riêng cho đơn vị này.")),)
    return Offer(unit, name, body.name if body else name, round(confidence, 3), why)


def _doubt(weighing: Weighing, offers: tuple[Offer, ...], sure_from: float) -> Reason | None:
    lead, subject = offers[0], weighing.letter.header.subject
    place = weighing.remits.places[lead.id]
    confidence = min(weighing.probabilities[place], _MOST_SURE)  # the offer's is rounded, and may reach the bar by that
    if weighing.probabilities[-1] > confidence:
        return Reason(say("Chưa đơn vị nào được giao lĩnh vực của văn bản này."))
    rival = _rival(weighing, lead.id)
    if rival or confidence < sure_from or _is_a_guess(weighing, lead.id):
        rival = rival or offers[min(1, len(offers) - 1)].name
        text = say("Chưa đủ căn cứ để chắc việc này thuộc {lead} hay {rival}.", lead=lead.name, rival=rival)
        return pointing(text, subject)
    same = [each.precedent for each in weighing.lesson.neighbours if each.likeness >= _SAME and not each.is_duty]
    if same and same[-1].destination != lead.id:
        other = weighing.remits.units.active[same[-1].destination].name
        return pointing(say("Lần gần nhất, cơ quan giao văn bản như thế này cho {unit}.", unit=other), subject)
    if weighing.prior[place] < sure_from and not (weighing.borne_out[place] or _is_settled(weighing, lead.id)):
        return pointing(say("Cơ quan mới giao ít văn bản như thế này cho {lead}.", lead=lead.name), subject)
    return None


def _is_a_guess(weighing: Weighing, lead: str) -> bool:
    """Whether a specialist division leads only because it usually takes another field's matters.

    Departments differ on that, so it takes a task of ours or the office's own practice to be sure.
    """
    remits, title = weighing.remits, weighing.title.reading
    assert title
    if remits.units.own_field.isdisjoint(remits.units.active[lead].subjects) or _is_told(weighing, lead):
        return False
    has_a_task = any(clue.source == "tasks" for clue in weighing.clues)
    return not has_a_task and title.mentions[remits.in_field].sum() < _OURS


def _is_told(weighing: Weighing, lead: str) -> bool:
    """Whether something firmer than the letter's words speaks for the lead."""
    return bool(weighing.author or weighing.calls or weighing.own_phrases) or _is_settled(weighing, lead)


def _rival(weighing: Weighing, lead: str) -> str | None:
    """Returns the name of a unit for which the letter speaks as plainly, where nothing else settles it."""
    if _is_told(weighing, lead):
        return None
    return _rival_in_title(weighing, lead) or _rival_among_bodies(weighing, lead)


def _rival_among_bodies(weighing: Weighing, lead: str) -> str | None:
    """At a committee, words alone are too often wrong where the bodies that the letter names are another field's."""
    remits, place = weighing.remits, weighing.remits.places[lead]
    named, issuer = (weighing.features[:-1, FEATURES.index(source)] for source in ("named", "issuer"))
    is_contested = named.max() >= _MUCH_NAMED and max(named[place], issuer[place]) < _HARDLY_NAMED
    if is_contested and kind_of_office(remits) == "committee":
        return remits.units.active[remits.ids[named.argmax()]].name
    return None


def _rival_in_title(weighing: Weighing, lead: str) -> str | None:
    """Returns the name of a unit of whose work the subject line speaks as much.

    The classifier is made to choose one subject, and so can be sure of a line that has two. Where the line is plainly
    one specialist's and the rest of the letter another's, offices differ on which of the two leads.
    """
    remits, place = weighing.remits, weighing.remits.places[lead]
    backing = weighing.given[:, ~OF_TITLE].sum(axis=1)
    title = weighing.title
    assert title.reading
    shares = title.reading.phrases @ remits.of_subjects
    for other, unit in enumerate(remits.units.active.values()):
        named_alike = shares[other] >= _RIVAL and backing[place] - backing[other] < _SETTLES
        has_the_title = title.units[other] >= _PLAINLY and unit is not remits.units.secretariat
        if other != place and (named_alike or has_the_title):
            return unit.name
    return None


def _is_settled(weighing: Weighing, unit: str) -> bool:
    """Whether the history may make a guess sure. One confirmation may be no more than Enter on that guess."""
    close = [each for each in weighing.lesson.neighbours if each.likeness >= CLOSE]
    agreeing = [each for each in close if each.precedent.destination == unit]
    return len(agreeing) >= _AGREEING or any(each.is_duty for each in agreeing)


def _supporting(weighing: Weighing, offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    """Returns the other units of whose work the subject line or a task of ours speaks."""
    shares = np.max([clue.units for clue in weighing.clues if clue.source in ("title", "tasks", "lead")], axis=0)
    supporting = [offer for offer in offers[1:] if shares[weighing.remits.places[offer.id]] >= _SUPPORTING_FROM]
    desk = weighing.remits.units.owners.get("one-stop")
    is_offered = any(offer.id == desk for offer in (offers[0], *supporting))
    if weighing.letter.publishes_procedures and desk and not is_offered:
        text = say("Thủ tục được công bố cần niêm yết và cập nhật tại bộ phận một cửa.")
        supporting.append(replace(_offer(weighing, desk), reasons=(pointing(text, weighing.letter.title),)))
    return tuple(supporting)
