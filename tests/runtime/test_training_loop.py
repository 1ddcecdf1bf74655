import json

import pytest
import torch

from qa_pipeline import InputError, ModelError
from qa_pipeline.progress import ignore_progress
from qa_pipeline.runtime.checkpoints import Checkpoint
from qa_pipeline.runtime.training_loop import make_shuffled_batches, train_model


def train_scalar(step_count, **options):
    """Return the updates of a weight with gradient 1, which for Adam equal the learning rate."""
    model = torch.nn.Linear(1, 1, bias=False)
    model.weight.data.zero_()
    weights = [0.0]
    train_model(
        model,
        range(step_count),
        lambda _: model.weight.sum(),
        1e-3,
        "Training",
        ignore_progress,
        after_step=lambda _: weights.append(model.weight.item()),
        **options,
    )
    return (-torch.tensor(weights).diff()).tolist()


def test_learning_rate_warms_up_and_decays_linearly():
    expected = [0.5e-3] + [1e-3 * (1 - step / 40) for step in range(1, 40)]
    assert train_scalar(40) == pytest.approx(expected, rel=1e-2)


def test_plain_adam_has_a_constant_learning_rate():
    assert train_scalar(40, plain_adam=True) == pytest.approx([1e-3] * 40, rel=1e-2)


def test_each_epoch_has_every_item_once_in_a_new_order():
    batches = make_shuffled_batches(range(10), 4, 2, 0)
    assert list(map(len, batches)) == [4, 4, 2] * 2
    first, second = ([item for batch in batches[start:][:3] for item in batch] for start in (0, 3))
    assert sorted(first) == sorted(second) == list(range(10))
    assert first != second


def test_checkpoint_of_another_run_is_replaced_only_if_it_has_no_steps(tmp_path):
    directory = tmp_path / "checkpoint"
    Checkpoint(directory, {"seed": 0})
    train_scalar(2, checkpoint=Checkpoint(directory, {"seed": 1}))
    with pytest.raises(InputError, match="other seed"):
        Checkpoint(directory, {"seed": 0})
    assert train_scalar(2, checkpoint=Checkpoint(directory, {"seed": 1})) == []


@pytest.mark.parametrize("corrupt_file", ["state.safetensors", "qa_pipeline.json"])
def test_damaged_checkpoint_is_reported_and_kept(tmp_path, corrupt_file):
    directory = tmp_path / "checkpoint"
    train_scalar(1, checkpoint=Checkpoint(directory, {}))
    config = json.loads((directory / "qa_pipeline.json").read_text())
    (directory / corrupt_file).write_text(json.dumps(config | {"run": {"settings": "Settings("}}))
    with pytest.raises(ModelError, match="damaged"):
        Checkpoint(directory, {})
    assert (directory / "state.safetensors").exists()
