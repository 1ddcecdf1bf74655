"""The shipped sentence-embedding model, which maps passages and questions to unit vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ..runtime.openvino import OpenVinoModel, get_default_precision
from ..runtime.shapes import group_by_shape, pad_sequences, restore_order
from ..storage import get_resource_path, read_config, translate_model_errors

TOKENIZER_FILE = "tokenizer.json"


@dataclass(frozen=True)
class EmbedderConfig:
    max_tokens: int


class PassageEmbedder:
    def __init__(self, directory: Path, threads: int | None = None) -> None:
        config = read_config(directory, "embedder", EmbedderConfig)
        with translate_model_errors(directory):
            self._tokenizer = Tokenizer.from_file(str(directory / TOKENIZER_FILE))
            self._model = OpenVinoModel(directory, get_default_precision(), threads)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(config.max_tokens)

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        """Return a unit vector for each text. A vector does not depend on the other texts."""
        sequences = [encoding.ids for encoding in self._tokenizer.encode_batch_fast(list(texts))]
        groups = list(group_by_shape(sequences))
        batches = (pad_sequences([sequences[index] for index in group]) for group in groups)
        outputs = self._model.run_batches(batches, low_latency=len(texts) == 1)
        return np.array(restore_order(groups, outputs), np.float32)


@cache
def load_embedder(threads: int | None = None) -> PassageEmbedder:
    return PassageEmbedder(get_resource_path("models", "embedder"), threads)
