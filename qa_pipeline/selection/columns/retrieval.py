"""The retrieval scores of a sentence's passage. All are zero where nothing was retrieved."""

import numpy as np

from ..batch import Batch


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    log_odds, bm25, similarity = map(batch.get_retrieval_scores, ("log_odds", "bm25", "similarity"))
    return {
        "score_deficit": batch.compute_maximum(log_odds) - log_odds,
        "bm25_deficit": batch.compute_maximum(bm25) - bm25,
        "similarity_deficit": batch.compute_maximum(similarity) - similarity,
        "similarity": similarity,
    }
