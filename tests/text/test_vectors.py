import shutil

import numpy as np
import pytest

from qa_pipeline import InputError
from qa_pipeline.text.vectors import load_shipped_vectors, read_vectors


@pytest.mark.parametrize(
    "content",
    ["the 1 2\n. . . 3 4\nCat 5 6\n", "3 2\nthe 1 2 \n. . . 3 4 \r\n\nCat 5 6 \n"],
    ids=["glove", "fasttext"],
)
def test_reads_vector_files(tmp_path, content):
    (path := tmp_path / "vectors.txt").write_text(content)
    vectors = read_vectors(path)
    assert vectors.lookup(["Cat", ". . .", "cat"]).tolist() == [[5, 6], [3, 4], [0, 0]]
    archive = shutil.make_archive(tmp_path / "vectors", "zip", tmp_path, path.name)
    assert read_vectors(archive).rows == vectors.rows
    assert list(read_vectors(path, limit=1, also=["Cat"]).rows) == ["the", "Cat"]


def test_a_short_line_is_named(tmp_path):
    (path := tmp_path / "vectors.txt").write_text("the 1 2\ncat 3\n")
    with pytest.raises(InputError, match="line 2"):
        read_vectors(path)


def test_related_words_are_near_and_unknown_names_match_only_themselves():
    cat, dog, tax, name, same, other = load_shipped_vectors().lookup(
        ["Cat", "dog", "tax", "Zvorlan", "zvorlans", "Quillimar"]
    )
    assert cat @ dog > cat @ tax + 0.3
    assert np.array_equal(name, same)
    assert abs(name @ other) < 0.25
