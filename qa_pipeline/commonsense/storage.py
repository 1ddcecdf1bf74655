"""An MPFN's model directory."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
lazy from transformers import AutoConfig, AutoModel

from ..errors import require_extra
from ..storage import (
    PathLike,
    read_config,
    read_tensors,
    translate_model_errors,
    write_model,
    write_tensors,
)
from ..text.vectors import WordVectors
from .encoding import WordEncoder
from .network import Network
from .settings import Settings
lazy from .pretrained import PretrainedEncoder

_TOKENIZER_FILE = "tokenizer.json"
_SCALES_SUFFIX = ":scales"
_VECTORS_KEY = "vectors"


@dataclass(frozen=True)
class NetworkConfig:
    settings: Settings
    # The vocabulary of the network's own vectors, one word a line. Empty for the shipped table.
    words: str = ""
    # The transformers configuration of a pretrained encoder.
    bert: dict[str, Any] | None = None


def save_network(network: Network, directory: PathLike) -> None:
    """Write `network` to the new `directory`, with matrices in int8 and a scale for each row."""
    tensors = {}
    for name, tensor in network.state_dict().items():
        tensors[name] = values = tensor.cpu().numpy()
        if values.ndim == 2:
            scales = np.abs(values).max(axis=1, keepdims=True).clip(1e-12) / 127
            tensors[name] = np.rint(values / scales).astype(np.int8)
            tensors[name + _SCALES_SUFFIX] = scales
    encoder = network.encoder
    config = NetworkConfig(network.settings)
    if not isinstance(encoder, WordEncoder):
        config = NetworkConfig(network.settings, bert=encoder.config.to_diff_dict())
    elif encoder.vectors:
        config = NetworkConfig(network.settings, words="\n".join(encoder.vectors.rows))
        tensors[_VECTORS_KEY] = encoder.vectors.table.astype(np.float16)
    with write_model(directory, "mpfn", config) as temporary_directory:
        write_tensors(temporary_directory, tensors)
        if not isinstance(encoder, WordEncoder):
            encoder.tokenizer.save(str(temporary_directory / _TOKENIZER_FILE), pretty=False)


def load_network(directory: Path) -> Network:
    """Return the network in `directory`, on the CPU and in evaluation mode.

    Raises:
        ModelError: The directory is damaged, holds another kind of model, or is too new.
        MissingExtraError: The network has a pretrained encoder, and the `hub` extra is missing.
    """
    config = read_config(directory, "mpfn", NetworkConfig)
    tensors = read_tensors(directory)
    # Initializing the layers must not advance the caller's random state.
    with translate_model_errors(directory), torch.random.fork_rng([]):
        encoder: WordEncoder | PretrainedEncoder
        if config.bert:
            require_extra("hub", "A choice scorer with a pretrained encoder")
            bert_config = AutoConfig.for_model(**config.bert)
            bert = AutoModel.from_config(bert_config, add_pooling_layer=False)
            tokenizer = Tokenizer.from_file(str(directory / _TOKENIZER_FILE))
            encoder = PretrainedEncoder(config.settings, bert, tokenizer)
        elif config.words:
            vectors = WordVectors(config.words.split("\n"), tensors.pop(_VECTORS_KEY))
            encoder = WordEncoder(config.settings, vectors)
        else:
            encoder = WordEncoder(config.settings)
        network = Network(config.settings, encoder)
        network.load_state_dict(
            {
                name: torch.from_numpy(values * tensors.get(name + _SCALES_SUFFIX, 1))
                for name, values in tensors.items()
                if not name.endswith(_SCALES_SUFFIX)
            }
        )
    return network.eval()
