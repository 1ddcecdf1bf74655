import bm25s
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from qa_pipeline.retrieval import vectors
from qa_pipeline.retrieval.bm25 import Bm25Index
from qa_pipeline.text.words import stem_word

words = st.sampled_from("mill mills milling miller ferry ferries 1,5 1 $".split())


@given(st.lists(st.lists(words, min_size=1), min_size=1), st.lists(words, min_size=1))
def test_bm25_scores_equal_those_of_bm25s(passages, query):
    reference = bm25s.BM25(k1=0.9, b=0.4)
    reference.index([list(map(stem_word, passage)) for passage in passages], show_progress=False)
    expected = reference.get_scores(list(set(map(stem_word, query))))
    scores = Bm25Index.from_texts(map(" ".join, passages)).score_words(query)
    np.testing.assert_allclose(scores, expected, atol=1e-5)


def test_a_large_index_has_exact_similarities_for_the_best_passages():
    generator = np.random.default_rng(0)
    rows = generator.normal(0.3, 1, (2 * vectors.MAX_PASSAGES_FOR_EXACT_SEARCH, 128))
    rows = (rows / np.linalg.norm(rows, axis=1, keepdims=True)).astype(np.float32)
    index = vectors.VectorIndex(rows, np.zeros((len(rows), vectors.DIGEST_BYTES), np.uint8))
    lexical_scores = generator.exponential(size=len(rows))
    similarities = index.compute_similarities(rows[0], lexical_scores)
    expected = rows @ rows[0]
    for ranking in expected, similarities, lexical_scores:
        best = np.argsort(-ranking)[:8]
        np.testing.assert_allclose(similarities[best], expected[best], atol=1e-6)
    assert abs(similarities.mean() - expected.mean()) < 0.1 * expected.std()
    assert abs(similarities.std() / expected.std() - 1) < 0.1
