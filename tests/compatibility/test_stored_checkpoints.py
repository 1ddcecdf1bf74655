"""Training runs that older code interrupted after step 3."""

from dataclasses import replace
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file

from qa_pipeline import ChoiceScorer, InputError, Pipeline
from qa_pipeline.commonsense.settings import Settings
from qa_pipeline.commonsense.training.recipe import MPFNRecipe
from qa_pipeline.commonsense.training.train import train_mpfn
from qa_pipeline.io.mcscript import read_mcscript

MPFN_RECIPE = MPFNRecipe(Settings("SU", without=("cp", "cq"), hidden=2), epochs=6)
MPFN_RUNS = ["mpfn-run", "mpfn-run-f9d8386"]
READER_COMMAND = "train reader squad.json -o reader-run --base bert --teacher bert --epochs 8"


@pytest.mark.parametrize("output", MPFN_RUNS)
def test_mpfn_resumes_from_its_saved_step_and_keeps_its_best_epoch(output):
    # No later epoch can beat an accuracy of 100, so the output must be the saved best epoch.
    state_path = f"{output}.checkpoint/state.safetensors"
    state = {name: tensor.clone() for name, tensor in load_file(state_path).items()}
    for name in state.keys() & {"model.accuracy", "model.merit"}:
        state[name].fill_(100)
    save_file(state, state_path)
    steps = []
    train_mpfn("stories.xml", output, MPFN_RECIPE, progress=lambda _, step, __: steps.append(step))
    assert steps == [4, 5, 6]
    bias = ChoiceScorer.load(output).networks[0].state_dict()["fusion.networks.U.bias"]
    assert torch.equal(bias, state["model.best.fusion.networks.U.bias"])
    assert not Path(f"{output}.checkpoint").exists()


@pytest.mark.parametrize("output", MPFN_RUNS)
@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ({"batch_size": 16}, "batch_size"),
        ({"muon": True}, "muon"),
        ({"teacher": "mpfn", "retellings": 1}, "teacher, retellings"),
        ({"settings": replace(MPFN_RECIPE.settings, without=("cp",))}, "without"),
    ],
)
def test_mpfn_checkpoint_is_refused_for_other_settings(output, changes, names):
    with pytest.raises(InputError, match=f"with other {names}:"):
        train_mpfn("stories.xml", output, replace(MPFN_RECIPE, **changes))
    assert Path(f"{output}.checkpoint/state.safetensors").exists()


def test_mpfn_checkpoint_is_refused_for_other_labels():
    first, *others = read_mcscript("stories.xml")
    with pytest.raises(InputError, match="with other data:"):
        train_mpfn([replace(first, correct=1), *others], "mpfn-run", MPFN_RECIPE)


def test_pruned_and_distilled_reader_resumes_from_its_saved_step(cli, monkeypatch):
    saved_steps = []
    checkpoint_class = "qa_pipeline.runtime.checkpoints.Checkpoint"
    monkeypatch.setattr(f"{checkpoint_class}.is_due", lambda self: True)
    monkeypatch.setattr(f"{checkpoint_class}.save", lambda *args: saved_steps.append(args[-1]))
    assert "f1" in cli(*READER_COMMAND.split(), "--keep", 0.6, "--json").json
    assert saved_steps[0] == 4
    assert Pipeline.load("reader-run").answer("Who opened a bakery?", "Tomas Reyes did.")
    assert not Path("reader-run.checkpoint").exists()


def test_reader_checkpoint_is_refused_for_other_settings(cli):
    cli(*READER_COMMAND.split(), "--keep", 0.5).fails_with("with other keep:")
