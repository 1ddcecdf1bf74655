import pytest

from qa_pipeline import InputError
from qa_pipeline.io.nli import is_nli_file, read_nli


@pytest.mark.parametrize(
    "content",
    [
        'premise\thypothesis\tlabel\n"A dog\tA cat\tcontradiction\n',
        'My pairs\n\nLabel\tPremise\tHypothesis\r\n\t\t\r\nContradiction\t"A dog\tA cat\r\n',
        'gold_label\tsentence1\tsentence2\n-\tx\ty\ncontradiction\t"A dog\tA cat\n',
    ],
)
def test_layouts_read_alike(tmp_path, content):
    (path := tmp_path / "pairs.tsv").write_text(content)
    assert read_nli(path) == [('"A dog', "A cat", 2)]
    assert is_nli_file(path)


def test_a_table_of_questions_is_not_an_nli_file(tmp_path):
    (path := tmp_path / "questions.tsv").write_text("question\tcontext\nWho?\tAnn.\n")
    assert not is_nli_file(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("premise\thypothesis\tlabel\na\tb\tmaybe\n", "line 2: the label is 'maybe'"),
        ("premise\thypothesis\tlabel\na\tb\n", "line 2: too few"),
        ("premise,hypothesis,label\na,b,neutral\n", "tab-separated"),
    ],
)
def test_bad_rows_are_named(tmp_path, content, cause):
    (path := tmp_path / "pairs.tsv").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_nli(path)
