import pytest
import torch

from training.model.int8 import Int8Linear, keeping_small_changes


def exported(layer):
    quantised = Int8Linear(layer)
    return quantised.int8.T * quantised.scale[:, None]


def test_a_change_smaller_than_an_int8_step_survives_export():
    torch.manual_seed(0)
    layer = torch.nn.Linear(200, 200)
    layer.weight.data = (before := exported(layer)).clone()
    change = Int8Linear(layer).scale.mean().item() / 5
    with keeping_small_changes(layer):
        layer.weight.data += change
    assert (exported(layer) - before).mean().item() == pytest.approx(change, rel=0.1)
