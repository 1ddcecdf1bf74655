import json
from collections import Counter
from functools import cache

import numpy as np
import pytest
from numpy.testing import assert_allclose

from qa_pipeline import ChoiceScorer, InputError, ModelError, evaluate_choices
from qa_pipeline.io.conceptnet import read_conceptnet
from qa_pipeline.text.parses import load_parser

load_scorer = cache(ChoiceScorer.load)


@pytest.fixture(params=["single", "best"])
def scorer(request):
    """A shipped model with each kind of encoder."""
    return load_scorer(request.param)


def predict_probabilities(scorer, items):
    return np.array([choice.probabilities for choice in scorer.choose_many(items)])


@pytest.mark.parametrize("model", ["single", "ensemble", "best"])
def test_shipped_models_answer_the_sample(model, stories_file):
    scores = evaluate_choices(load_scorer(model), stories_file)
    assert scores.accuracy > 80
    totals = {name: group.total for name, group in scores.by_type.items()}
    assert totals == {"text": 7, "commonsense": 5}


def test_ensemble_averages_its_members_probabilities(stories):
    ensemble = load_scorer("ensemble")
    members = [predict_probabilities(ChoiceScorer([item]), stories) for item in ensemble.networks]
    assert len({member.tobytes() for member in members}) == 4
    assert_allclose(predict_probabilities(ensemble, stories), np.mean(members, axis=0), atol=1e-6)


@pytest.mark.parametrize("has_relations", [False, True])
def test_probabilities_do_not_depend_on_batch_or_order(scorer, stories, triples, has_relations):
    scorer = ChoiceScorer(scorer.networks, read_conceptnet(triples) if has_relations else None)
    expected = np.concatenate([predict_probabilities(scorer, [item]) for item in stories])
    # Three copies exceed the number of candidates in one forward pass.
    items = [(item.passage, item.question, item.choices[::-1]) for item in stories[::-1]] * 3
    actual = predict_probabilities(scorer, items)[::-1, ::-1]
    assert_allclose(actual, np.tile(expected, (3, 1)), atol=1e-4)


def test_more_than_two_choices(scorer, stories):
    choices = ["Mustard", "Gravel", "Honey", "Soap"]
    choice = scorer.choose(stories[2].passage, stories[2].question, choices)
    assert (choice.index, choice.text) == (2, "Honey")
    assert np.argmax(choice.probabilities) == 2


def test_the_end_of_a_long_passage_decides_the_answer(scorer, stories):
    prefix = f"{stories[3].passage} " * 9
    assert len(prefix.split()) > 512
    fruits = ["Bananas", "Cherries"]
    items = [
        (f"{prefix}Then I ate {fruit.lower()}.", "What did they eat?", fruits) for fruit in fruits
    ]
    assert [choice.text for choice in scorer.choose_many(items)] == fruits


def test_malformed_and_long_choices_do_not_affect_the_other_choices(scorer, stories):
    passage = stories[2].passage
    question = f"{stories[2].question} \ud83d" + " why" * 200
    choices = ["Ketchup", "Honey"]
    expected = scorer.choose(passage, question, choices).probabilities
    actual = scorer.choose(passage, question, [*choices, "\u0301", "[SEP] " * 200]).probabilities
    assert min(actual) > 0
    assert actual[0] / actual[1] == pytest.approx(expected[0] / expected[1], rel=1e-3)


def test_a_special_token_in_a_choice_is_tokenized_as_text():
    figure = load_scorer("best").heat_map("Ann came.", "Who?", ["[SEP]", "Ann"])
    tokens = [label.get_text() for label in figure.axes[0].get_yticklabels()]
    assert tokens == ["[", "sep", "]", "[SEP]"]


def test_relations_change_only_the_questions_that_have_related_words(stories, triples):
    scorer = ChoiceScorer.load(conceptnet=triples)
    # The shipped model's relation embeddings are too small to have a measurable effect.
    scorer.networks[0].encoder.embeddings["rel"].weight.data[1:] = 1
    baseline = predict_probabilities(ChoiceScorer(scorer.networks), stories)
    differences = np.abs(predict_probabilities(scorer, stories) - baseline).max(axis=1)
    # The choices "A spatula" and "The conductor".
    assert np.flatnonzero(differences > 1e-5).tolist() == [1, 9]


def test_each_passage_is_tagged_once(stories, monkeypatch):
    parser = load_parser()
    original_pipe = parser.pipe
    tag_counts = Counter()

    def record_texts(texts, **options):
        tag_counts.update(texts := list(texts))
        return original_pipe(texts, **options)

    monkeypatch.setattr(parser, "pipe", record_texts)
    scorer = ChoiceScorer(load_scorer("ensemble").networks)
    scorer.choose_many(stories)
    scorer.choose(stories[0].passage, "Who ate?", ["They did", "Nobody"])
    assert {tag_counts[item.passage] for item in stories} == {1}


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        (("Text.", "Who?", ["Ann"]), "at least two choices"),
        (("Text.", "Who?", "AB"), "list of at least two"),
        (("Text.", "Who?"), r"expected \(passage, question, choices\)"),
        ((" ", "Who?", ["Ann", "Bo"]), "passage is blank"),
        (("Text.", "Who?", ["Ann", ""]), "choice at index 1 is blank"),
        (("x" * 50_001, "Who?", ["Ann", "Bo"]), "over the limit"),
    ],
)
def test_invalid_item_error_names_the_index_and_the_cause(item, cause):
    with pytest.raises(InputError, match=f"^item 1: .*{cause}"):
        load_scorer("single").choose_many([("Text.", "Who?", ["Ann", "Bo"]), item])


def test_empty_batch_gives_an_empty_list():
    assert load_scorer("single").choose_many([]) == []


def test_unknown_model_error_lists_the_shipped_models():
    with pytest.raises(ModelError, match="single, ensemble, best"):
        ChoiceScorer.load("fast")


def test_heat_map_shows_each_choices_tokens_under_each_perspective(scorer, stories):
    figure = scorer.heat_map(stories[0].passage, "Who?", ["the daughter", "a dog"])
    assert [axes.get_title() for axes in figure.axes[:3]] == ["Union", "Difference", "Similarity"]
    tokens = [label.get_text() for label in figure.axes[3].get_yticklabels()]
    assert tokens[:2] == ["a", "dog"]
    images = [axes.images[0].get_array() for axes in figure.axes[3:6]]
    assert {image.shape for image in images} == {(len(tokens), 123)}
    assert len({image.tobytes() for image in images}) == 3


def test_choose_command(cli, stories, tmp_path):
    (passage_path := tmp_path / "story.txt").write_text(stories[2].passage)
    command = "choose", stories[2].question, "Ketchup", "Honey", "--passage", passage_path
    assert cli(*command, "--json").json["index"] == 1
    assert cli(*command, "--heat-map", tmp_path / "map.png").out.startswith("Honey\n")
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    cli("choose", "Who?", "Ann", "--passage", passage_path).fails_with("at least two choices")


def test_predict_writes_the_models_choices_and_evaluate_scores_the_file(
    cli, stories, stories_file, tmp_path
):
    output = tmp_path / "out.json"
    assert cli("predict", stories_file, "-o", output, "--json").json["total"] == 12
    choices = load_scorer("single").choose_many(stories)
    expected = {item.id: choice.index for item, choice in zip(stories, choices, strict=True)}
    assert json.loads(output.read_text()) == expected
    output.write_text(json.dumps({item.id: item.correct for item in stories[:3]}))
    assert cli("evaluate", stories_file, "--predictions", output, "--json").json["accuracy"] == 25
    assert "commonsense" in cli("evaluate", stories_file).out
    cli("predict", stories_file, "-o", tmp_path / "out.csv")
    assert "0-2,What did they put on the pancakes?,1,Honey" in (tmp_path / "out.csv").read_text()
