import pytest

from qa_pipeline.io.splits import split_examples
from qa_pipeline.io.squad import Example, GoldAnswer


@pytest.mark.parametrize(("offset", "expected"), [(10, 10), (9, 10), (2, 0), (-1, 0), (99, 10)])
def test_a_wrong_offset_moves_to_the_nearest_match(offset, expected):
    answers = GoldAnswer("ten", offset), GoldAnswer("absent", 0)
    assert Example("1", "", "?", "ten, then ten", answers).answer_starts == [expected]


@pytest.mark.parametrize(("offset", "expected"), [(-1, 16), (9, 16), (7, 7), (99, 23)])
def test_a_wrong_offset_moves_to_a_whole_word(offset, expected):
    example = Example("", "", "How many?", "From 2014 bring 1, not 1.", (GoldAnswer("1", offset),))
    assert example.answer_starts == [expected]


def test_the_split_keeps_articles_whole_whatever_the_order(sample):
    parts = [{example.article for example in part} for part in split_examples(sample)]
    assert sum(map(len, parts)) == len({example.article for example in sample})
    assert all(parts)
    assert parts == [{example.article for example in part} for part in split_examples(sample[::-1])]
