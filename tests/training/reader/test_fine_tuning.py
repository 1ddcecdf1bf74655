import csv
from dataclasses import replace

import pytest
import torch

from qa_pipeline import InputError, ModelError, Pipeline, evaluate
from qa_pipeline.io.splits import split_examples
from qa_pipeline.io.squad import GoldAnswer
from qa_pipeline.progress import ignore_progress
from qa_pipeline.training.reader.bases import load_tuned_reader
from qa_pipeline.training.reader.distillation import load_graph_teacher
from qa_pipeline.training.reader.fine_tuning import Recipe, train_reader
from qa_pipeline.training.reader.restoration import restore_torch_reader

PLANTS = "fern ivy rose tulip daisy maple cedar basil thyme poppy lily aster".split()


def test_fine_tuning_learns_the_data(cli, tiny_bert, sample_file, sample, tmp_path):
    options = "--base", tiny_bert, "--epochs", 40, "--learning-rate", 2e-3, "--json"
    assert "f1" in cli("train", "reader", sample_file, "-o", tmp_path / "own", *options).json
    assert evaluate(Pipeline.load(tmp_path / "own"), split_examples(sample).fit).f1 > 50
    assert [path.name for path in tmp_path.iterdir()] == ["own"]
    with pytest.raises(ModelError, match="only the fast reader"):
        restore_torch_reader(tmp_path / "own")


def test_a_killed_distillation_resumes_to_the_same_reader(
    tiny_bert, sample, tmp_path, interrupt_at_step
):
    recipe = Recipe(str(tiny_bert), str(tiny_bert), keep=0.6, epochs=2)

    def run_training(name, recipe=recipe, progress=interrupt_at_step):
        train_reader(sample, tmp_path / name, recipe, unlabelled=sample[:9], progress=progress)

    with pytest.raises(KeyboardInterrupt):
        run_training("resumed")
    with pytest.raises(InputError, match="other seed"):
        run_training("resumed", replace(recipe, seed=1))
    run_training("resumed")
    assert interrupt_at_step.steps == list(range(1, len(interrupt_at_step.steps) + 1))
    run_training("straight", progress=ignore_progress)
    resumed, straight = (tmp_path / name / "model.bin" for name in ("resumed", "straight"))
    assert resumed.read_bytes() == straight.read_bytes()


def test_a_restored_reader_gives_the_logits_of_its_graph():
    directory = load_tuned_reader("fast").directory
    model = restore_torch_reader(directory)
    encoding = model.tokenizer.tokenizer.encode("Who lit it?", " At dusk, Mara Olin lit the lamp.")
    inputs = [torch.tensor([encoding.ids]), torch.tensor([encoding.attention_mask])]
    expected = load_graph_teacher(directory)(inputs).softmax(dim=1)
    torch.testing.assert_close(model(*inputs).softmax(dim=1), expected, atol=0.05, rtol=0)


def test_a_shipped_reader_learns_a_convention_from_a_sheet_about_one_document(cli, tmp_path):
    sections = [
        f"# {plant.title()}\n\nThe {plant} grows in bed {number + 20}, under the code K{number}."
        for number, plant in enumerate(PLANTS)
    ]
    (tmp_path / "garden.md").write_text("\n\n".join(sections))
    with (tmp_path / "labelled.csv").open("w", newline="") as file:
        rows = [(f"Where is the {plant}?", f"K{number}") for number, plant in enumerate(PLANTS)]
        csv.writer(file).writerows([("question", "answer"), *rows])
    options = "--base", "fast", "--document", tmp_path / "garden.md", "--epochs", 8, "--json"
    figures = cli(
        "train", "reader", tmp_path / "labelled.csv", "-o", tmp_path / "own", *options
    ).json
    assert figures["questions"] == 2
    assert figures["f1_before"] < 50 < figures["f1"]
    tuned = Pipeline.load(tmp_path / "own")
    assert tuned.answer("Who lit the lamp?", "At dusk, Mara Olin lit the lamp.").text == "Mara Olin"


def test_unusable_data_is_refused_before_training(sample, tmp_path):
    misplaced = [replace(example, answers=(GoldAnswer("zzyzx"),)) for example in sample]
    with pytest.raises(InputError, match="no question has a gold answer that occurs"):
        train_reader(misplaced, tmp_path / "own", Recipe("fast"))
    with pytest.raises(InputError, match="at least 3"):
        train_reader(sample[:1], tmp_path / "own", Recipe("fast"))
    assert not list(tmp_path.iterdir())
