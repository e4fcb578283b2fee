import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from tests.training.shapes import encoder_folder
from training.loop import trainer
from training.loop.batches import Row
from training.model.bilstm import BiLstm
from training.model.encoders import load_encoder
from training.model.network import Network
from training.settings import Settings

SETTINGS = Settings(epochs=3, batch_size=4, learning_rate=0.05, head_learning_rate=0.05)
ROWS = [Row(ids, np.arange(len(ids)), ids % 3) for ids in (np.arange(n % 5, n % 5 + 3 + n % 4) for n in range(16))]


def train(folder, validate=None, report=None, settings=SETTINGS):
    torch.manual_seed(0)
    network = Network(BiLstm(12, 8, 2), "crf", 3)
    trainer.fit(network, ROWS, settings, folder, validate, report)
    return network.state_dict()


def test_a_run_that_crashed_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_CHECKPOINT_SECONDS", -1)
    monkeypatch.setattr(trainer, "_REPORT_SECONDS", -1)
    unbroken = train(tmp_path / "unbroken")

    def crash(step):
        if step.step == 6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "broken", report=crash)
    steps = []
    resumed = train(tmp_path / "broken", report=steps.append)
    assert [step.step for step in steps] == [7, 8, 9, 10, 11, 12]
    torch.testing.assert_close(resumed, unbroken)


def test_weights_that_are_views_of_one_buffer_are_saved_and_resumed(tmp_path, monkeypatch):
    """As cuDNN keeps an LSTM's."""
    monkeypatch.setattr(trainer, "_CHECKPOINT_SECONDS", -1)

    def flattened():
        torch.manual_seed(0)
        network = Network(BiLstm(12, 8, 2), "crf", 3)
        weights = list(network.encoder.lstm.parameters())
        torch.nn.utils.vector_to_parameters(torch.nn.utils.parameters_to_vector(weights).detach(), weights)
        return network

    def crash(step):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        trainer.fit(flattened(), ROWS, SETTINGS, tmp_path / "broken", report=crash)
    resumed = flattened()
    trainer.fit(resumed, ROWS, SETTINGS, tmp_path / "broken")
    torch.testing.assert_close(resumed.state_dict(), train(tmp_path / "unbroken"))


def test_a_run_stops_early_and_keeps_its_best_epoch(tmp_path):
    steps, best = [], {}

    def report(step):
        steps.append(step)
        if step.f1 == 90:
            best.update(load_file(tmp_path / "best.safetensors"))

    weights = train(tmp_path, iter([50, 90, 80, 70, 99]).__next__, report, Settings(5, 4, 0.05, patience=2))
    assert [step.f1 for step in steps if step.f1] == [50, 90, 80, 70]
    torch.testing.assert_close(dict(weights), best)


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_share_the_batches_and_end_with_one_model(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    shared = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port, "GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}
    shared |= {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2", "OMP_NUM_THREADS": "1"}
    processes = [
        subprocess.Popen(
            [sys.executable, __file__, tmp_path], env=os.environ | shared | {"RANK": rank, "LOCAL_RANK": rank}
        )
        for rank in "01"
    ]
    try:
        assert [process.wait(300) for process in processes] == [0, 0]
    finally:
        for process in processes:
            process.kill()
    first, second = (load_file(tmp_path / f"{rank}.safetensors") for rank in "01")
    assert (first.pop("steps").tolist(), second.pop("steps").tolist()) == ([1, 2, 3, 4, 5, 6], [])
    losses = first.pop("losses")
    assert losses[-1] < 0.8 * losses[0]
    torch.testing.assert_close(first.pop("last"), second.pop("last"))


if __name__ == "__main__":  # one of the two processes
    trainer._CHECKPOINT_SECONDS = trainer._REPORT_SECONDS = -1
    reported, outputs = [], []
    torch.manual_seed(int(os.environ["RANK"]))  # they start apart, so only the trainer can bring them together
    apart = Network(BiLstm(12, 8, 2), "crf", 3)

    def look():
        outputs.append(apart.output.weight.detach().clone())
        return len(outputs)

    trainer.fit(apart, ROWS, SETTINGS, Path(sys.argv[1], "run"), look, reported.append)
    seen = {
        "steps": torch.tensor([step.step for step in reported]),
        "losses": torch.tensor([step.loss for step in reported]),
    }
    save_file(seen | {"last": outputs[-1]}, Path(sys.argv[1], f"{os.environ['RANK']}.safetensors"))


def test_the_table_of_sub_words_can_learn_at_a_rate_of_its_own(tmp_path):
    network = Network(load_encoder(str(encoder_folder("xlm-r", tmp_path / "encoder"))).module, "softmax", 3)
    before = {name: value.clone() for name, value in network.encoder.state_dict().items()}
    settings = Settings(epochs=1, batch_size=4, learning_rate=0, embedding_learning_rate=0.1)
    trainer.fit(network, ROWS, settings, tmp_path / "run")
    changed = [name for name, value in network.encoder.state_dict().items() if not value.equal(before[name])]
    assert changed == ["model.embeddings.word_embeddings.weight"]


@pytest.mark.parametrize(
    ("rate", "moved"), [(None, []), (0.1, ["start_transitions", "end_transitions", "transitions"])]
)
def test_transitions_learn_at_their_own_rate_or_else_the_heads(tmp_path, rate, moved):
    network = Network(BiLstm(12, 8, 2), "crf", 3)
    before = {name: value.clone() for name, value in network.state_dict().items()}
    settings = Settings(1, 4, learning_rate=0, head_learning_rate=0, transition_learning_rate=rate)
    trainer.fit(network, ROWS, settings, tmp_path / "run")
    changed = [name for name, value in network.state_dict().items() if not value.equal(before[name])]
    assert changed == [f"crf.{name}" for name in moved]
