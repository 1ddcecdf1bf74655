"""A CUDA device gives the CPU's results, and trains."""

import pytest
import torch
from numpy.testing import assert_allclose

from qa_pipeline import ChoiceScorer, Pipeline, evaluate_choices
from qa_pipeline.commonsense.training.recipe import MPFNRecipe
from qa_pipeline.commonsense.training.train import train_mpfn
from qa_pipeline.training.reader.fine_tuning import Recipe, train_reader

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


@pytest.fixture
def interrupt_and_resume(interrupt_at_step):
    """Call a training function twice on CUDA, and check that each step ran exactly once."""

    def train_and_resume(train, *arguments, **options):
        with pytest.raises(KeyboardInterrupt):
            train(*arguments, **options, device="cuda", progress=interrupt_at_step)
        train(*arguments, **options, device="cuda", progress=interrupt_at_step)
        assert interrupt_at_step.steps == list(range(1, len(interrupt_at_step.steps) + 1))

    return train_and_resume


def test_hub_reader_gives_the_cpu_answers(tiny_bert, sample):
    pairs = [(example.question, example.context) for example in sample]
    expected, actual = (
        Pipeline.load(tiny_bert, selector="none", precision="fp32", device=name).answer_many(pairs)
        for name in ("cpu", "cuda")
    )
    assert [answer.text for answer in actual] == [answer.text for answer in expected]


def test_reader_is_pruned_distilled_and_resumed(tiny_bert, sample, tmp_path, interrupt_and_resume):
    recipe = Recipe(str(tiny_bert), str(tiny_bert), keep=0.6, epochs=1)
    interrupt_and_resume(train_reader, sample, tmp_path / "model", recipe)
    assert Pipeline.load(tmp_path / "model").answer(sample[0].question, sample[0].context)


@pytest.mark.parametrize("model", ["single", "best"])
def test_choice_scorer_gives_the_cpu_probabilities(model, stories, triples):
    probabilities = {}
    for device in "cpu", "cuda":
        scorer = ChoiceScorer.load(model, conceptnet=triples, device=device)
        assert next(scorer.networks[0].parameters()).device.type == device
        probabilities[device] = [choice.probabilities for choice in scorer.choose_many(stories)]
    assert_allclose(probabilities["cuda"], probabilities["cpu"], atol=2e-3)


@pytest.mark.parametrize(
    "recipe",
    [
        MPFNRecipe(learning_rate=3e-3, teacher="best", retellings=1, muon=True),
        MPFNRecipe(start="best", epochs=4),
    ],
    ids=["words", "pretrained"],
)
def test_mpfn_trains_and_resumes(recipe, stories, tmp_path, interrupt_and_resume):
    output = tmp_path / "model"
    interrupt_and_resume(train_mpfn, stories, output, recipe, dev=stories)
    scorer = ChoiceScorer.load(output)
    assert evaluate_choices(scorer, stories).accuracy > 80
    if recipe.start:
        assert scorer.choose_many(stories) != ChoiceScorer.load(recipe.start).choose_many(stories)
