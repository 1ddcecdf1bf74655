"""The distance between the InferSent vectors of a sentence and of the question."""

import numpy as np

from ...encoders.infersent import InferSent
from ..batch import Batch


def compute_columns(batch: Batch, encoder: InferSent) -> dict[str, np.ndarray]:
    sentences = batch.analyze_sentences(encoder.encode)
    questions = encoder.encode(batch.questions)
    dots = np.einsum("ij,ij->i", sentences[batch.row_sentence], questions[batch.row_question])
    sentence_norm = np.linalg.norm(sentences, axis=1)[batch.row_sentence].astype(float)
    question_norm = np.linalg.norm(questions, axis=1)[batch.row_question].astype(float)
    return {
        "cosine": 1 - dots / np.maximum(sentence_norm * question_norm, 1e-12),
        "euclidean": np.sqrt(np.maximum(sentence_norm**2 + question_norm**2 - 2 * dots, 0)),
    }
