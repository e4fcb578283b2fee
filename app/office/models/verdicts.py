"""What each comparison found, kept with the model that it judged. Only figures are kept, never sentences."""

from dataclasses import dataclass
from datetime import date

from app.office.models.shelf import Installed
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import settings
from app.store.packing import from_json, to_json
from nlp.messages import Message, joined, say
from training.retraining.comparison import Comparison, Contest, Verdict


@dataclass(frozen=True)
class Figures:
    """F1 on one set of sentences."""

    sentences: int
    own: float
    rival: float


@dataclass(frozen=True)
class KeptVerdict:
    day: date
    rival_id: str  # of the model that was in use
    rival: str
    verdict: Verdict
    office: Figures
    check: Figures

    @property
    def word(self) -> Message:
        return {
            "better": say("Tốt hơn"),
            "worse": say("Kém hơn"),
            "same": say("Không hơn rõ rệt"),
            "too little data": say("Chưa đủ dữ liệu"),
        }[self.verdict]

    def summary(self) -> Message:
        day = f"{self.day:%d/%m/%Y}"
        lines = [say("{day}, so với “{rival}”: {verdict}.", day=day, rival=self.rival, verdict=self.word)]
        for name, figures in ((say("Văn bản để riêng"), self.office), (say("Bộ câu kiểm tra"), self.check)):
            if figures.sentences:
                scores = {"own": f"{figures.own:.1f}", "rival": f"{figures.rival:.1f}", "count": figures.sentences}
                lines.append(say("{name} ({count} câu): F1 {own} so với {rival}.", name=name, **scores))
        return joined(" ", lines)


def keep(workspace: Workspace, model: Installed, rival: Installed, comparison: Comparison) -> None:
    """Takes the place of an earlier comparison with the same rival. One that a non-admin made is not kept."""
    if not Action.CHANGE_MODELS.allows(workspace.person) or _id(model) == _id(rival):
        return
    office, check = _figures(comparison.office), _figures(comparison.check)
    latest = KeptVerdict(date.today(), _id(rival), rival.title, comparison.verdict, office, check)
    with workspace.acting(Action.CHANGE_MODELS) as connection:
        earlier = from_json(settings.get(connection, _key(model)) or [], list[KeptVerdict])
        others = [each for each in earlier if each.rival_id != latest.rival_id]
        settings.put(connection, _key(model), to_json([latest, *others]))


def kept(workspace: Workspace, model: Installed) -> list[KeptVerdict]:
    """The latest first."""
    return from_json(workspace.setting(_key(model)) or [], list[KeptVerdict])


def _figures(contest: Contest) -> Figures:
    return Figures(contest.sentences, contest.candidate.micro.f1, contest.active.micro.f1)


def _id(model: Installed) -> str:
    """Names the weights: after an upgrade, the bundled model is another under the same name."""
    return model.card.id if model.card else model.name


def _key(model: Installed) -> str:
    return f"model_verdicts.{_id(model)}"
