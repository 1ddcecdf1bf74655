import re
from dataclasses import replace

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from transformers import AutoConfig, AutoModel, AutoTokenizer

from qa_pipeline import ChoiceScorer, InputError
from qa_pipeline.commonsense.settings import INPUT_NAMES, Settings
from qa_pipeline.commonsense.training.recipe import MPFNRecipe
from qa_pipeline.commonsense.training.train import train_mpfn
from qa_pipeline.io.conceptnet import RELATIONS
from qa_pipeline.io.mcscript import ChoiceQuestion


@pytest.fixture
def run_training(cli, stories_file, tmp_path):
    """Run `train mpfn` on the sample with inverted labels, and return the saved model.

    A shipped model scores under 20 on these labels, so only training can fit them.
    """
    data = tmp_path / "inverted.xml"
    inverse = {'"True"': '"False"', '"False"': '"True"'}
    data.write_text(
        re.sub('"True"|"False"', lambda match: inverse[match[0]], stories_file.read_text())
    )

    def run_training(*options):
        output = tmp_path / "model"
        result = cli("train", "mpfn", data, "--dev", data, "-o", output, *options)
        assert result.status == 0, result.err
        return ChoiceScorer.load(output)

    return run_training


def predict_inverted_labels(scorer, stories):
    """Return the probability of each question's inverted label."""
    pairs = zip(scorer.choose_many(stories), stories, strict=True)
    return np.array([choice.probabilities[1 - item.correct] for choice, item in pairs])


def get_input_size(bilstm):
    return bilstm.directions[0].input_size


def test_default_recipe_fits_its_labels_with_the_published_settings(run_training, stories):
    scorer = run_training("--epochs", 15, "--learning-rate", 3e-3)
    assert predict_inverted_labels(scorer, stories).min() > 0.5
    assert scorer.networks[0].settings == Settings("SDU", False, (), 123, 0.386, 0.4)


def test_perspective_options_select_the_fusion_layers(run_training, stories):
    options = "--perspectives", "du", "--aggregate", "--dropout", 0
    scorer = run_training(*options, "--epochs", 15, "--learning-rate", 3e-3)
    assert predict_inverted_labels(scorer, stories).min() > 0.5
    fusion = scorer.networks[0].fusion
    assert list(fusion.networks) == list(fusion.aggregators) == ["U", "D"]


def test_without_option_removes_inputs(run_training, stories):
    options = [argument for name in INPUT_NAMES for argument in ("--without", name)]
    scorer = run_training(*options, "--epochs", 15, "--learning-rate", 3e-3)
    assert predict_inverted_labels(scorer, stories).min() > 0.5
    encoder = scorer.networks[0].encoder
    assert get_input_size(encoder.passage) == get_input_size(encoder.choice)
    assert not encoder.embeddings
    assert not encoder.attentions


def test_answer_is_learned_from_the_passage(tmp_path):
    # The question and the choices are constant, so only the passage determines the label.
    animals = "dog", "cat"
    questions = [
        ChoiceQuestion(f"{name} fed the {animal}.", "What ate?", animals, correct=label)
        for name in ("Ann", "Bo", "Cy")
        for label, animal in enumerate(animals)
    ]
    settings = Settings(hidden=8, word_dropout=0, context_dropout=0)
    recipe = MPFNRecipe(settings, epochs=30, learning_rate=1e-2)
    assert train_mpfn(questions[:4], tmp_path / "model", recipe, dev=questions[4:]) == 100
    choices = ChoiceScorer.load(tmp_path / "model").choose_many(questions[4:])
    assert [choice.text for choice in choices] == ["dog", "cat"]


def test_student_learns_the_teachers_answers_to_unlabelled_questions(tmp_path):
    # Only the teacher labels a story's question on the other stories. `dev` has those labels.
    colors = "red", "green", "blue"
    passages = [f"Ann painted the fence {color}." for color in colors]
    train = [
        ChoiceQuestion(passage, "What color was the fence?", colors, correct=label)
        for label, passage in enumerate(passages)
    ]
    names = "Bo", "Ann"
    train.append(ChoiceQuestion("Bo painted the fence.", "Who painted?", names, correct=0))
    dev = [ChoiceQuestion(passage, "Who painted?", names, correct=1) for passage in passages]
    settings = Settings(hidden=8, word_dropout=0, context_dropout=0)
    recipe = MPFNRecipe(settings, epochs=25, learning_rate=1e-2, teacher="single")
    assert train_mpfn(train, tmp_path / "student", recipe, dev=dev) == 100
    assert train_mpfn(train, tmp_path / "alone", replace(recipe, teacher=None), dev=dev) == 0


def test_retellings_and_batch_size_set_the_step_count(run_training, monkeypatch):
    saved_steps = []
    checkpoint_save = "qa_pipeline.runtime.checkpoints.Checkpoint.save"
    monkeypatch.setattr(checkpoint_save, lambda *arguments: saved_steps.append(arguments[-1]))
    run_training("--teacher", "single", "--retellings", 2, "--batch-size", 6, "--epochs", 1)
    assert saved_steps[-1] == 12 * (1 + 2) // 6


def test_custom_vectors_are_stored_with_the_model(run_training, stories, tmp_path):
    (vectors := tmp_path / "glove.txt").write_text("the" + " 0.25" * 50)
    scorer = run_training("--vectors", vectors, "--epochs", 25, "--learning-rate", 3e-3)
    assert predict_inverted_labels(scorer, stories).min() > 0.5
    vectors.unlink()
    stored = ChoiceScorer.load(tmp_path / "model").networks[0].encoder.vectors
    assert stored.lookup(["the"]).tolist() == [[0.25] * 50]


def test_conceptnet_share_controls_whether_relation_embeddings_train(stories, triples, tmp_path):
    embeddings = []
    for share in 0.0, 1.0:
        recipe = MPFNRecipe(Settings(hidden=8), 1, 0.05, conceptnet=str(triples))
        output = tmp_path / str(share)
        train_mpfn(stories, output, replace(recipe, conceptnet_share=share), dev=stories)
        embeddings.append(ChoiceScorer.load(output).networks[0].encoder.embeddings["rel"].weight)
    changed_ids = (embeddings[0] != embeddings[1]).any(dim=1).nonzero()[:, 0]
    assert {RELATIONS[index - 1] for index in changed_ids} == {"UsedFor", "RelatedTo"}


@pytest.mark.parametrize(
    ("model_type", "position_count", "type_count"), [("bert", 512, 2), ("roberta", 514, 1)]
)
def test_pretrained_encoder_fits_its_labels_and_reads_long_passages(
    run_training, stories, tiny_bert, tmp_path, model_type, position_count, type_count
):
    config = AutoConfig.from_pretrained(tiny_bert).to_diff_dict() | {
        "model_type": model_type,
        "max_position_embeddings": position_count,
        "type_vocab_size": type_count,
    }
    base = tmp_path / "base"
    torch.manual_seed(0)
    AutoModel.from_config(AutoConfig.for_model(**config)).save_pretrained(base)
    AutoTokenizer.from_pretrained(tiny_bert).save_pretrained(base)
    scorer = run_training("--base", base, "--learning-rate", 3e-3, "--epochs", 60)
    assert (predict_inverted_labels(scorer, stories) > 0.5).mean() > 0.8
    assert scorer.networks[0].encoder.config.model_type == model_type
    first, second = (
        scorer.choose("the " * 1000 + ending * 100, "Who?", ["the", "and"]).probabilities
        for ending in ("the ", "and ")
    )
    assert first != pytest.approx(second, abs=1e-6)


def test_start_option_begins_from_the_models_weights(run_training, stories):
    scorer = run_training(
        "--start", "single", "--epochs", 1, "--learning-rate", 1e-9, "--dropout", 0.1
    )
    expected = predict_inverted_labels(ChoiceScorer.load("single"), stories)
    assert_allclose(predict_inverted_labels(scorer, stories), expected, atol=1e-4)
    assert scorer.networks[0].settings == Settings(word_dropout=0.1, context_dropout=0.1)


def test_frozen_layers_stay_unchanged(run_training):
    options = "--start", "best", "--frozen-layers", 11, "--epochs", 1, "--learning-rate", 1e-3
    before, after = (
        scorer.networks[0].encoder.bert.encoder.layer
        for scorer in (ChoiceScorer.load("best"), run_training(*options))
    )
    unchanged = [
        torch.allclose(old.output.dense.weight, new.output.dense.weight, atol=1e-6)
        for old, new in zip(before, after, strict=True)
    ]
    assert unchanged == [True] * 11 + [False]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--start", "ensemble"], "an ensemble of 4"),
        (["--start", "single", "--perspectives", "U"], "its own architecture"),
        (["--frozen-layers", 2], "give base"),
        (["--start", "best", "--frozen-layers", 13], "from 0 to 12"),
        (["--learning-rate", 0], "learning_rate must be above 0"),
        (["--batch-size", 0], "batch_size must be above 0"),
        (["--retellings", 3], "give a teacher"),
        (["--retellings", -1, "--teacher", "single"], "from 0 to 1000"),
        (["--perspectives", "X"], "letters of SDU"),
        (["--without", "glove"], "pos, ner"),
        (["--dropout", 1], "from 0 to 0.9"),
    ],
    ids=str,
)
def test_invalid_recipe_is_refused(cli, stories_file, tmp_path, options, cause):
    cli("train", "mpfn", stories_file, "-o", tmp_path / "model", *options).fails_with(cause)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "options", [{}, {"teacher": "single", "retellings": 1, "muon": True}], ids=str
)
def test_interrupted_run_resumes_to_the_same_model(options, stories, tmp_path, interrupt_at_step):
    # In one epoch the saved weights are those of the last step, not of one before the interruption.
    recipe = MPFNRecipe(Settings(without=("cp", "cq"), hidden=8), epochs=1, batch_size=3, **options)

    def train_model(name, recipe=recipe, **arguments):
        train_mpfn(stories, tmp_path / name, recipe, dev=stories, **arguments)
        return (tmp_path / name / "weights.safetensors").read_bytes()

    with pytest.raises(KeyboardInterrupt):
        train_model("resumed", progress=interrupt_at_step)
    with pytest.raises(InputError, match="other seed"):
        train_model("resumed", replace(recipe, seed=1))
    assert train_model("resumed", progress=interrupt_at_step) == train_model("uninterrupted")
    assert interrupt_at_step.steps == list(range(1, 4 * (1 + recipe.retellings) + 1))
