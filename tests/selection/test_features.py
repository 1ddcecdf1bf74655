import json

import numpy as np
import pytest

from qa_pipeline import InputError, register_feature
from qa_pipeline.encoders.infersent import InferSent
from qa_pipeline.io.splits import compute_fingerprint
from qa_pipeline.io.squad import Example, GoldAnswer
from qa_pipeline.selection.features import FeatureSet
from qa_pipeline.selection.slots import build_slot_matrix
from qa_pipeline.selection.table import build_feature_table

# The worked example of the published method, from SQuAD 1.1 (CC BY-SA 4.0), with the sentences
# around the answer's shortened.
LOURDES = (
    "The school has a Catholic character. A statue of the Virgin Mary tops the dome. "
    "A copper statue faces it. The basilica is next door. Behind the basilica is the Grotto. "
    "It is a replica of the grotto at Lourdes, France where the Virgin Mary reputedly appeared to "
    "Saint Bernadette Soubirous in 1858. A stone statue of Mary ends the main drive."
)


def compute_column(name, question, context, **options):
    examples = [Example("1", "", question, context, (GoldAnswer(context[:3], 0),))]
    return build_feature_table(examples, FeatureSet("test", {name: ""}), **options)[name].tolist()


def test_appear_matches_appeared_in_sentence_five():
    question = "To whom did the Virgin Mary allegedly appear in 1858 in Lourdes France?"
    assert compute_column("syntax.root_match", question, LOURDES) == [0, 0, 0, 0, 0, 1, 0]


@pytest.mark.parametrize(
    ("name", "question", "expected"),
    [
        ("overlap.words", "Which bridges replace ferries?", [1, 0, 2]),
        ("overlap.words:gap", "Which bridges replace ferries?", [-1, -2, 1]),
        ("overlap.words:gap", "Ferry or bridge?", [0, -1, 0]),
        ("overlap.words:previous", "Which bridges replace ferries?", [0, 1, 0]),
        ("overlap.words:next", "Which bridges replace ferries?", [0, 2, 0]),
        ("order.bigrams", "Who was its first captain?", [0, 2, 0]),
        ("order.bigrams", "In 1931 its what?", [1, 0, 0]),
        ("answer_type.expected", "In what year after 1931 did it stop?", [0, 0, 1]),
        ("answer_type.expected", "Who steered?", [0, 2, 0]),
        ("neighbours.opens_with_pronoun", "What?", [0, 1, 1]),
        ("position.from_end", "What?", [2, 1, 0]),
    ],
)
def test_worked_values(ferry, name, question, expected):
    assert compute_column(name, question, ferry) == expected


STRUCTURED = "## Parking\n\nPermits are needed:\n\n- cars\n- vans\n\n## Lunch\n\nIt is free."


@pytest.mark.parametrize(
    ("name", "question", "expected"),
    [
        ("structure.is_list", "What?", [0, 0, 1, 1, 0, 0]),
        ("structure.heading", "parking", [1, 1, 1, 1, 0, 0]),
        ("structure.heading_missed", "parking", [0, 0, 0, 0, 1, 1]),
        ("structure.anchor", "permits", [0, 0, 1, 1, 0, 0]),
        ("structure.in_passage", "vans", [1, 1, 1, 1, 0, 0]),
        ("position.from_start", "What?", [0, 1, 2, 3, 0, 1]),
        ("overlap.words:next", "lunch", [0, 0, 0, 0, 0, 0]),
    ],
)
def test_structure_columns_stay_within_their_section(name, question, expected):
    assert compute_column(name, question, STRUCTURED) == expected


def test_distances_are_those_of_the_vectors():
    question, first, second = InferSent.load("nli").encode(["Who ran?", "Ann ran.", "It rained."])
    texts = "Who ran?", "Ann ran. It rained."
    euclidean = [np.linalg.norm(question - vector) for vector in (first, second)]
    cosine = 1 - question @ first / np.linalg.norm(question) / np.linalg.norm(first)
    assert compute_column("distances.euclidean", *texts, encoder="nli") == pytest.approx(
        euclidean, abs=1e-4
    )
    assert compute_column("distances.cosine", *texts, encoder="nli")[0] == pytest.approx(
        cosine, abs=1e-5
    )


def test_a_paragraph_that_the_encoder_saw_gets_a_folds_distances(ferry):
    tuned = InferSent.load("tuned")
    fold = InferSent.load("nli")
    config = type(tuned.config)(unit_length=True, folds=[compute_fingerprint(ferry)])
    folded = InferSent(tuned.weights, tuned.vectors, config, [fold])
    for context, expected in (ferry, fold), (ferry + " It sank.", tuned):
        values = compute_column("distances.cosine", "Who?", context, encoder=folded)
        assert values == compute_column("distances.cosine", "Who?", context, encoder=expected)


def test_the_published_layout_has_twenty_columns_and_fills_empty_slots():
    columns = list(FeatureSet.load("published").columns)
    (row,) = build_slot_matrix(np.array([[0.25, 1], [0.5, 0]]), [np.arange(2)], columns)
    assert row.tolist() == [0.25, 0.5, *[1] * 8, 1, *[0] * 9]


def test_a_users_feature_extends_a_shipped_set(tmp_path, sample):
    register_feature("commas", lambda question, sentences: [s.count(",") for s in sentences])
    own = {"name": "mine", "extends": "lexical", "columns": {"commas": "Commas."}}
    (path := tmp_path / "mine.json").write_text(json.dumps(own))
    table = build_feature_table(sample[:1], path)
    assert table["commas"].tolist() == [1, 0, 0, 2, 0, 1]
    assert "overlap.bm25" in table


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nothing", "register_feature"),
        ("overlap.x", "bm25"),
        ("overlap.idf:x", "gap"),
        ("short", "one"),
    ],
)
def test_bad_columns_are_explained(ferry, name, cause):
    register_feature("short", lambda question, sentences: [1])
    with pytest.raises(InputError, match=cause):
        compute_column(name, "Who?", ferry)
