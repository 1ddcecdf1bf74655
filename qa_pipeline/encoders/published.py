"""Facebook's published InferSent checkpoints."""

import pickle

lazy import torch

from ..errors import InputError, ModelError, require_extra
from ..storage import PathLike
from ..text.vectors import read_vectors
from .infersent import DIRECTIONS, MARKERS, PARAMETERS, EncoderConfig, InferSent


def load_published(
    checkpoint: PathLike, vectors: PathLike, *, version: int, words: int | None = None
) -> InferSent:
    """Open version 1 with GloVe's text file, or version 2 with fastText's.

    Args:
        checkpoint: The `infersent1.pkl` or `infersent2.pkl` state dict.
        vectors: The text file of word vectors.
        version: 1 or 2.
        words: The number of the file's most frequent words to keep. Default: all.

    Raises:
        InputError: If `version` is invalid, or the vectors do not suit the checkpoint.
        ModelError: If `checkpoint` is not such a state dict.
    """
    if version not in MARKERS:
        raise InputError(f"version must be 1 (GloVe) or 2 (fastText); got {version!r}")
    require_extra("torch", "A published checkpoint")
    try:
        stored = torch.load(checkpoint, map_location="cpu", weights_only=True)
        state = {name.removeprefix("encoder."): tensor for name, tensor in stored.items()}
        weights = {
            name + side: state[f"enc_lstm.{name}{side}"].numpy()
            for name in PARAMETERS
            for side in DIRECTIONS
        }
    except (pickle.UnpicklingError, RuntimeError, EOFError, LookupError, AttributeError) as error:
        raise ModelError(f"{checkpoint} is not a plain InferSent state dict") from error
    table = read_vectors(vectors, words, also=MARKERS[version])
    if table.width != (expected_width := weights["weight_ih_l0"].shape[1]):
        raise InputError(
            f"{vectors} has {table.width}-d vectors; the checkpoint needs {expected_width}-d"
        )
    return InferSent(weights, table, EncoderConfig(published_version=version))
