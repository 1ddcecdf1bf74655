"""The optimized layers give the results of their plain equivalents."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close

from qa_pipeline.commonsense.layers import BiLSTM, Dropout, Linear
from qa_pipeline.commonsense.sequences import Sequences, compute_attention

LENGTHS = st.lists(st.integers(1, 20), min_size=1, max_size=10)


@given(LENGTHS)
def test_batched_attention_equals_attention_for_each_query(lengths):
    torch.manual_seed(0)
    memory = Sequences.from_lengths(torch.randn(sum(lengths), 2), lengths)
    keys = torch.randn(sum(lengths), 3)
    queries = Sequences(torch.randn(30, 3), torch.randint(len(lengths), (30,)))
    expected = [
        (keys[memory.ids == text_id] @ query).softmax(0) @ memory.values[memory.ids == text_id]
        for query, text_id in zip(*queries, strict=True)
    ]
    assert_close(compute_attention(queries, keys, memory), torch.stack(expected))


@given(LENGTHS)
def test_bilstm_equals_torch_on_each_unpadded_sequence(lengths):
    torch.manual_seed(0)
    layer = BiLSTM(3, 2)
    reference = torch.nn.LSTM(3, 2, bidirectional=True)
    reference.load_state_dict(
        {
            name + suffix: weight
            for lstm, suffix in zip(layer.directions, ("", "_reverse"), strict=True)
            for name, weight in lstm.state_dict().items()
        }
    )
    values = torch.randn(sum(lengths), 3)
    expected = torch.cat([reference(sequence)[0] for sequence in values.split(lengths)])
    assert_close(layer(Sequences.from_lengths(values, lengths)).values, expected)


@pytest.mark.parametrize("shape", [(1, 5), (37, 5), (3, 11, 5)])
def test_linear_equals_the_matrix_product(shape):
    torch.manual_seed(0)
    layer = Linear(5, 4)
    values = torch.randn(shape)
    expected = values @ layer.weight.T + layer.bias
    assert_close(layer(values), expected)
    with torch.no_grad():
        assert_close(layer(values), expected)


def test_dropout_zeroes_its_rate_and_preserves_the_mean_only_in_training():
    torch.manual_seed(0)
    layer = Dropout(0.386)
    ones = torch.ones(200_001)
    output = layer(ones)
    assert (output == 0).float().mean().item() == pytest.approx(0.386, abs=0.01)
    assert output.mean().item() == pytest.approx(1, abs=0.01)
    assert torch.equal(layer.eval()(ones), ones)
