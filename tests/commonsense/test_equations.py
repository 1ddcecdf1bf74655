"""The paper's equations, on values small enough to compute by hand."""

from math import log

import pytest
from torch import tensor
from torch.testing import assert_close

from qa_pipeline.commonsense.encoding import WordAttention, find_relation_ids
from qa_pipeline.commonsense.fusion import (
    EncodedTexts,
    Fusion,
    compute_choice_aware_context,
    fuse_difference,
    fuse_similarity,
    fuse_union,
)
from qa_pipeline.commonsense.inputs import InputText
from qa_pipeline.commonsense.sequences import Sequences
from qa_pipeline.commonsense.settings import Settings
from qa_pipeline.io.conceptnet import RELATIONS, read_conceptnet

FIRST_ID = tensor([0])
CHOICE = tensor([[1.0, 2.0]])
PASSAGE = tensor([[3.0, -1.0]])
QUESTION = tensor([[0.5, 4.0]])


def make_sequence(*rows):
    return Sequences.from_lengths(tensor(rows), [len(rows)])


def test_relation_ids_use_stems_and_the_first_related_choice_word(tmp_path):
    path = tmp_path / "triples.txt"
    path.write_text("UsedFor pan pancake\nAtLocation pancake plate\nMadeOf plate clay\n")
    passage, choice = (
        InputText(text, text.split()) for text in ("Pancakes on clay tiles", "pans or plates")
    )
    relation_ids = find_relation_ids(passage, choice, read_conceptnet(path))
    names = [RELATIONS[relation_id - 1] if relation_id else None for relation_id in relation_ids]
    assert names == ["UsedFor", None, "MadeOf", None]


def test_word_attention_equations_4_and_5():
    attention = WordAttention(2)
    attention.projection.weight.data = tensor([[1.0, 0.0], [0.0, -1.0]])
    # ReLU(Wc) = (1, 0), so the scores are ln 3 and 0, and the weights 3/4 and 1/4.
    passage = make_sequence([log(3), -8.0], [-4.0, 4.0])
    actual = attention(make_sequence([1.0, 5.0]), FIRST_ID, passage)
    assert_close(actual, tensor([[0.75 * log(3) - 1, -5.0]]))


def test_context_attention_equation_6_attends_only_to_its_own_text():
    texts = Sequences.from_lengths(tensor([[9.0, 9.0], [log(4), 5.0], [0.0, 10.0]]), [1, 2])
    actual = compute_choice_aware_context(make_sequence([1.0, 0.0]), tensor([1]), texts)
    assert_close(actual, tensor([[0.8 * log(4), 6.0]]))


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (fuse_union, [1, 2, 3, -1, 0.5, 4]),
        (fuse_difference, [-1, -6]),
        (fuse_similarity, [1.5, -8]),
    ],
)
def test_fusion_functions_equations_7_to_9(function, expected):
    assert function(CHOICE, PASSAGE, QUESTION).tolist() == [expected]


def test_perspective_networks_equation_10():
    fusion = Fusion(Settings(hidden=1))
    for name, weight in {"U": 1.0, "D": -1.0, "S": 1.0}.items():
        fusion.networks[name].weight.data.fill_(weight)
        fusion.networks[name].bias.data.fill_(0.5)
    contexts = [Sequences(values, FIRST_ID) for values in (CHOICE, PASSAGE, QUESTION)]
    perspectives = fusion.compute_perspectives(EncodedTexts(*contexts, FIRST_ID, FIRST_ID))
    actual = {name: values.item() for name, values in perspectives.items()}
    assert actual == {"U": 10, "D": 7.5, "S": 0}


def test_self_attention_equation_11():
    fusion = Fusion(Settings("UD", hidden=1))
    fusion.attention.weight.data = tensor([[log(2), 0.0]])
    fused = Sequences.from_lengths(tensor([[1.0, 3.0], [0.0, 9.0], [7.0, 7.0]]), [2, 1])
    assert_close(fusion.pool_tokens(fused), tensor([[2 / 3, 5.0], [7.0, 7.0]]))
