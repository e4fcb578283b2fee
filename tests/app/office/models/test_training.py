from functools import partial
from threading import Event

import pytest
from filelock import FileLock

from app.office.models import shelf, training
from app.office.workspace import Workspace
from nlp.messages import UserError
from nlp.records import replace
from nlp.tagging.tagger import Tagger
from tests.app.office.reviews import correct_and_review
from tests.training.servers import Handler, file_server, hub_server, serving
from tests.training.shapes import EXAMPLES, corpus_folder, encoder_folder
from training.child import run_in_child
from training.retraining.sources import PHOBERT, XLM_R, PhoBertPlan
from training.settings import Step
from training.stopping import Stopped


@pytest.fixture
def workspace():
    with Workspace.open() as workspace:
        yield workspace


def test_phobert_is_downloaded_trained_and_compared_though_the_first_try_broke_off(workspace, tmp_path):
    correct_and_review(workspace, tmp_path)
    corpus = "\n".join("".join(f"{w} N B-NP {t} O\n" for w, t in zip(e.words, e.tags, strict=True)) for e in EXAMPLES)
    files = {f"pap/{split}_data.txt": corpus.encode() for split in ("train", "dev", "test")}
    events, starts = [], []
    with serving(file_server(files, starts, most=20_000)) as address:
        plan = PhoBertPlan(f"{address}/phobert", f"{address}/pap", epochs=1)
        with pytest.raises(UserError, match=r"config\.json.*404"):
            training.set_up_phobert(workspace, plan, events.append)
        encoder = encoder_folder("phobert", tmp_path / "encoder")
        files |= {f"phobert/{path.name}": path.read_bytes() for path in encoder.iterdir()}
        outcome = training.unfinished(workspace).resume(events.append, None)

    assert starts.count(0) == len(files)
    assert 20_000 in starts
    assert any(isinstance(event, Step) for event in events)
    card = Tagger(outcome.candidate.folder).card
    assert (card.name, card.segmenter, card.head, len(card.documents)) == ("PhoBERT-CRF", "pyvi", "crf", 2)
    assert outcome.comparison.verdict == "worse"  # its encoder is tiny and random
    assert [model.is_active for model in shelf.installed(workspace)] == [False, True]
    assert training.unfinished(workspace) is None


@pytest.mark.parametrize(("encoder", "shape"), [(PHOBERT, "phobert"), (XLM_R, "xlm-r")])
def test_either_encoder_is_fetched_from_the_hub_by_name(encoder, shape, tmp_path, monkeypatch):
    published = encoder_folder(shape, tmp_path / "published")
    (published / "pytorch_model.bin").rename(published / encoder.weights)
    files = {f"{encoder.repository}/{path.name}": path.read_bytes() for path in published.iterdir()}
    plan = PhoBertPlan(encoder.repository, str(corpus_folder(tmp_path / "corpus"))).absolute()
    with serving(hub_server(files, [])) as address:
        monkeypatch.setenv("HF_ENDPOINT", address)
        folder, _ = run_in_child(partial(plan.fetch, tmp_path / "downloads"))
    assert {f"{encoder.repository}/{path.name}": path.read_bytes() for path in folder.glob("[!.]*")} == files
    copied = replace(plan, encoder=str(folder))
    copied.check_folders()
    assert (copied.pretrained(), copied.downloads_encoder) == (encoder, False)


def test_a_folder_without_phobert_is_refused_before_anything_starts(workspace, tmp_path):
    with pytest.raises(UserError, match=r"thiếu tệp config\.json"):
        training.set_up_phobert(workspace, PhoBertPlan(str(tmp_path), str(tmp_path)), print)
    assert training.unfinished(workspace) is None


def test_retraining_needs_a_reviewed_document_and_runs_alone(workspace, tmp_path, home):
    with pytest.raises(UserError, match="Chưa có văn bản nào"):
        training.retrain(workspace, print)
    correct_and_review(workspace, tmp_path)
    with FileLock(home / "training" / "lock"), pytest.raises(UserError, match="một lần huấn luyện khác"):
        training.retrain(workspace, print)


def test_a_broken_off_retraining_is_resumed_and_discarded_apart_from_phobert(workspace, tmp_path):
    correct_and_review(workspace, tmp_path)
    (cancelled := Event()).set()
    with serving(Handler) as address, pytest.raises(Stopped):
        training.set_up_phobert(workspace, PhoBertPlan(address, address), print, cancelled)
    with pytest.raises(Stopped):
        training.retrain(workspace, print, cancelled)
    assert not training.unfinished(workspace).is_phobert
    training.discard_unfinished(workspace)
    assert training.unfinished(workspace).is_phobert
