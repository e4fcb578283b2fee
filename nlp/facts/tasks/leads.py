"""The leads that a task's own clause does not name: the readers, short names, and those whom a date singles out."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from nlp.extraction import Excerpt, Task, Timing
from nlp.facts.tasks.body import SENDS_IN
from nlp.facts.tasks.parties.kinds import is_a_group, is_open_group, is_the_firm
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.parties.sender import is_the_same
from nlp.facts.tasks.prose.markers import BULLETS
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.running.openings import LEAD_IN
from nlp.facts.tasks.verbs import starts_work
from nlp.records import replace
from nlp.spans import Span
from nlp.text.patterns import lowered, spelt

_MEANT_AFTER = spelt(r",? \(?đối với (?P<names>[^;.()\n]+?)(?=[;.)\n]|,? (?:và )?(?:trước|chậm nhất) )")
_MEANT_BEFORE = spelt(
    r"(?:\b(?:riêng|đối với) |[;:] (?=các |ubnd c|ủy ban nhân dân c|cấp ))(?:đối với )?"
    r"(?P<names>[^;:.()\n]+?):? (?:gửi )?(?:trước|chậm nhất)(?: là)? $"
)
_ONLY_A_KIND = spelt(
    r"(?:(?:tổng )?công ty|tập đoàn|ban quản lý(?: dự án)?|trung tâm|hiệp hội|viện|bệnh viện"
    r"|(?:nhà )?(?P<school>trường)|(?P<place>tỉnh|thành phố))$"
)
_INITIALS = spelt(r"(?:S\u1edf|B\u1ed9) [A-Z\u0110][A-Z\u0110&, -]+")
_POLITELY = spelt(r"\bquý (sở|bộ|ban|cục|viện|trường|trung tâm|ngân hàng)\b(?!,)")
_BARE_KIND = spelt(r"(?:(?:giám đốc|hiệu trưởng) (?:các )?|các )(sở|bộ|cục|trường|trạm)")
_NEXT_SENTENCE = re.compile(r"[.;] (?:[-+] )?[A-ZĐ]")
_HEAD = 20  # characters of an addressee that say what it is
_LONGEST_NAMES = 120  # characters


def with_readers(tasks: list[Task], addressees: tuple[Excerpt, ...], prose: Prose, *, implied: bool) -> list[Task]:
    """With no Kính gửi, the readers are those to whom the document gives work as "các cơ quan, đơn vị"."""
    groups = (party for task in tasks for party in task.lead if is_open_group(party.text) and is_a_group(party.text))
    everyone = () if addressees else tuple(islice(groups, 1))
    has_a_plain_date = any(task.due and (task.lead or _is_asked(task)) for task in tasks)

    def is_implied(task: Task) -> bool:
        """Beside a date that is asked for in so many words, one in a mere statement is seldom the readers'."""
        is_an_order = starts_work(prose.low, task.work.start) or LEAD_IN.match(prose.low, task.work.start) is not None
        is_a_field = prose.low.startswith(("thời", "hạn"), task.work.start)
        return implied and (is_a_field or not has_a_plain_date or (is_an_order and _is_one_sentence(task)))

    tasks = [_for_readers(task, addressees, prose, implied=is_implied(task)) for task in tasks]
    return [replace(task, lead=everyone) if task.for_readers and not task.lead else task for task in tasks]


def _is_asked(task: Task) -> bool:
    return task.for_readers or SENDS_IN.search(lowered(task.work.text)) is not None


def _is_one_sentence(task: Task) -> bool:
    return _NEXT_SENTENCE.search(task.work.text) is None


def _for_readers(task: Task, addressees: tuple[Excerpt, ...], prose: Prose, *, implied: bool) -> Task:
    """Work that names nobody is the readers' if it is asked for or is to be sent in, or where that is `implied`."""
    if len(task.lead) == 1 and addressees:
        party = task.lead[0]
        firms = tuple(each for each in addressees if "công ty" in lowered(each.text))
        if is_the_firm(party.text) and 0 < len(firms) < len(addressees):
            return replace(task, lead=firms)
        is_a_heading = prose.item_at(party.start).style not in (None, *BULLETS)
        only_some = lowered(party.text).endswith("các địa phương") and len(addressees) > 1
        kind = _BARE_KIND.fullmatch(lowered(party.text))
        are_all_such = kind is not None and all(_is_of_kind(each, kind[1]) for each in addressees)
        is_everyone = is_open_group(party.text) or lowered(party.text).startswith("mỗi ") or are_all_such
        is_to_the_firm = is_the_firm(party.text) and (bool(firms) or len(addressees) == 1)
        means_readers = is_to_the_firm or (is_everyone and not (is_a_heading or only_some))
    elif task.lead:
        means_readers = False
    else:
        means_readers = _is_asked(task) or (bool(addressees) and implied)
    return replace(task, lead=_spoken_to(task, addressees, prose), for_readers=True) if means_readers else task


def _spoken_to(task: Task, addressees: tuple[Excerpt, ...], prose: Prose) -> tuple[Excerpt, ...]:
    """ "Quý Sở" means the departments among the addressees."""
    kind = _POLITELY.search(prose.low, task.start, task.work.start)
    return tuple(each for each in addressees if kind and _is_of_kind(each, kind[1])) or addressees


def _is_of_kind(addressee: Excerpt, kind: str) -> bool:
    return f" {kind} " in f" {lowered(addressee.text).replace(':', ' ')}"[:_HEAD]


def in_full(tasks: list[Task], spans: Sequence[Span], prose: Prose) -> list[Task]:
    """Returns the tasks with each lead that has a short name under the name that the document also gives it."""
    names = {party.text: party for task in tasks for party in task.lead}
    written_out = {name: _written_out(name, names) for name in names}
    marked: list[Span | Excerpt] = [*spans, *names.values()]

    def full(party: Excerpt) -> Excerpt:
        return _last_of_its_kind(party, marked, prose) or written_out[party.text] or party

    return [replace(task, lead=(full(task.lead[0]),)) if len(task.lead) == 1 else task for task in tasks]


def _last_of_its_kind(party: Excerpt, names: Sequence[Span | Excerpt], prose: Prose) -> Excerpt | None:
    """For one that is only called "Công ty" or "Tỉnh"."""
    kind = _ONLY_A_KIND.match(lowered(party.text))
    if kind is None:
        return None
    heads = (f"ubnd {kind[0]} ", f"ủy ban nhân dân {kind[0]} ") if kind["place"] else (f"{kind['school'] or kind[0]} ",)
    earlier = (name for name in names if name.end < party.start and prose.low.startswith(heads, name.start, name.end))
    last = max(earlier, key=lambda name: (name.start, name.end), default=None)
    return prose.excerpt(last.start, last.end) if last else None


def _written_out(name: str, names: dict[str, Excerpt]) -> Excerpt | None:
    """For "Sở KH&CN"."""
    if not _INITIALS.fullmatch(name):
        return None
    in_words = (party for other, party in names.items() if not _INITIALS.fullmatch(other))
    return next((party for party in in_words if party.text[:2] == name[:2] and is_the_same(name, party.text)), None)


def with_own_leads(tasks: list[Task], prose: Prose, parties: Parties) -> list[Task]:
    """Where one passage has several dates, each may say whose it is: "trước ngày 20/3 đối với các xã"."""
    dates = Counter(task.start for task in tasks if task.due)
    settled = []
    for task in tasks:
        is_shared = not task.lead or len(task.lead) > 1 or lowered(task.lead[0].text).startswith("các ")
        meant = _meant(task.timing, prose, parties) if task.timing and is_shared and dates[task.start] > 1 else ()
        settled.append(replace(task, lead=meant, for_readers=False) if meant else task)
    return settled


def _meant(timing: Timing, prose: Prose, parties: Parties) -> tuple[Excerpt, ...]:
    after = _MEANT_AFTER.match(prose.low, timing.end, timing.end + _LONGEST_NAMES)
    found = after or _MEANT_BEFORE.search(prose.low, max(timing.start - _LONGEST_NAMES, 0), timing.start)
    named = parties.at(*found.span("names")) if found else None
    return named.parties if named and named.public and named.verb is None else ()
