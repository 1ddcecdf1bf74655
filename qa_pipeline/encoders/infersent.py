"""InferSent without torch: a BiLSTM over word vectors, max-pooled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from nltk.tokenize import NLTKWordTokenizer

from ..errors import ModelError
from ..storage import (
    CONFIG_FILE,
    PathLike,
    get_resource_path,
    read_config,
    read_tensors,
    translate_model_errors,
    write_model,
    write_tensors,
)
from ..text.factorization import factorize
from ..text.sentences import SentenceTokenizer
from ..text.vectors import WordVectors, load_shipped_vectors
from ..text.words import split_words
from .products import build_multiplier

SHIPPED = {"nli": "encoder-nli", "tuned": "encoder-tuned"}
MARKERS = {1: ("<s>", "</s>"), 2: ("<p>", "</p>")}
PARAMETERS = ("weight_ih_l0", "weight_hh_l0", "bias_ih_l0", "bias_hh_l0")
DIRECTIONS = ("", "_reverse")
SENTENCES_PER_BATCH = 64


@dataclass(frozen=True)
class EncoderConfig:
    published_version: int | None = None
    unit_length: bool = False
    # The words of the encoder's own vectors, a line each. Empty means the shipped table.
    words: str = ""
    # For each fold, the fingerprints of the paragraphs that this encoder saw and the fold did not.
    folds: list[str] = field(default_factory=list)


class InferSent:
    """`weights` has the names and shapes of a bidirectional `torch.nn.LSTM`'s state dict."""

    def __init__(
        self,
        weights: Mapping[str, np.ndarray],
        vectors: WordVectors,
        config: EncoderConfig,
        folds: Sequence[InferSent] = (),
    ) -> None:
        self.weights = {name: np.asarray(array, np.float32) for name, array in weights.items()}
        self.vectors = vectors
        self.config = config
        self.folds = folds
        self.shipped_as: str | None = None
        self.hidden_size: int = self.weights["weight_hh_l0"].shape[1]
        self.width = 2 * self.hidden_size
        # sigmoid(x) = (1 + tanh(x / 2)) / 2, so halved rows let one tanh serve all four gates.
        gate_scales = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), self.hidden_size)
        input_weights, state_weights, *biases = (
            np.ascontiguousarray(
                [self.weights[name + suffix].T * gate_scales for suffix in DIRECTIONS]
            )
            for name in PARAMETERS
        )
        self._project_input = build_multiplier(input_weights)
        self._project_state = build_multiplier(state_weights)
        self._bias = np.add(*biases)[:, None]

    def tokenize(self, sentence: str) -> list[str]:
        """Return the tokens that have a vector, and at least one."""
        version = self.config.published_version
        if version is None:
            return [word for word in split_words(sentence) if word in self.vectors] or ["."]
        # As in `nltk.word_tokenize`: the word tokenizer splits off only a text's last full stop.
        parts = NLTKWordTokenizer().tokenize_sents(SentenceTokenizer().tokenize(sentence))
        spaced = " ".join(token for part in parts for token in part)
        tokens = (spaced.replace(" n't", "n 't") if version == 2 else spaced).split()
        opening, closing = MARKERS[version]
        wrapped = [opening, *tokens, closing] if tokens else []
        return [token for token in wrapped if token in self.vectors] or [closing]

    def encode(self, sentences: Sequence[str]) -> np.ndarray:
        """Return a row for each sentence. Nothing is padded, so no row depends on another."""
        tokens = [self.tokenize(sentence) for sentence in sentences]
        lengths = np.array(list(map(len, tokens)), np.intp)
        words, word_ids = factorize([token for sentence in tokens for token in sentence])
        # Each distinct word is projected once: the forward rows, then the backward ones.
        inputs = self._project_input(np.stack([self.vectors.lookup(words)] * 2))
        inputs += self._bias
        inputs = inputs.reshape(-1, 4 * self.hidden_size)
        ends = np.cumsum(lengths)
        longest_first = np.argsort(-lengths, kind="stable")
        encoded = np.empty((len(tokens), self.width), np.float32)
        for start in range(0, len(tokens), SENTENCES_PER_BATCH):
            rows = longest_first[start : start + SENTENCES_PER_BATCH]
            times = np.arange(lengths[rows[0]])[:, None]
            forward = word_ids.take(ends[rows] - lengths[rows] + times, mode="clip")
            backward = word_ids.take(ends[rows] - 1 - times, mode="clip") + len(words)
            steps = np.stack([forward, backward], axis=1)
            active_counts = (lengths[rows] > times).sum(axis=1)
            pooled = _compute_pooled_states(inputs, self._project_state, steps, active_counts)
            encoded[rows] = np.hstack(list(pooled))
        if self.config.unit_length:
            encoded /= np.linalg.norm(encoded, axis=1, keepdims=True)
        return encoded

    def get_out_of_fold_encoder(self, fingerprint: str) -> InferSent:
        """Return the fold that was not tuned on the paragraph `fingerprint`, or this encoder."""
        folds = zip(self.folds, self.config.folds, strict=True)
        return next((fold for fold, unseen in folds if fingerprint in unseen), self)

    def save(self, directory: PathLike) -> None:
        """Write the encoder and its folds to `directory`, which must be new or empty."""
        has_own_vectors = self.vectors is not load_shipped_vectors()
        words = "\n".join(self.vectors.rows) if has_own_vectors else ""
        config = {**vars(self.config), "words": words}
        with write_model(directory, "encoder", config) as temporary_directory:
            # Training rounds its weights to half precision; published ones keep their own.
            precision = np.float32 if self.config.published_version else np.float16
            tensors = {name: array.astype(precision) for name, array in self.weights.items()}
            if has_own_vectors:
                tensors["vectors"] = self.vectors.table
            write_tensors(temporary_directory, tensors)
            for index, fold in enumerate(self.folds):
                fold.save(temporary_directory / f"fold-{index}")

    @staticmethod
    def load(name: PathLike = "tuned") -> InferSent:
        """Open a shipped encoder (`nli` or `tuned`) or a directory, or raise `ModelError`."""
        if name in SHIPPED:
            return _load_shipped_encoder(str(name))
        if not Path(name, CONFIG_FILE).is_file():
            raise ModelError(f"unknown encoder '{name}': give {', '.join(SHIPPED)} or a directory")
        return _read_encoder(Path(name))


def _compute_pooled_states(
    inputs: np.ndarray,
    project_state: Callable[[np.ndarray], np.ndarray],
    steps: np.ndarray,
    active_counts: np.ndarray,
) -> np.ndarray:
    """Run both LSTMs. At each step, the first `active_counts` sentences read a row of `inputs`."""
    size = inputs.shape[1] // 4
    state = np.zeros((2, active_counts[0], size), np.float32)
    cell = np.zeros_like(state)
    pooled = np.full_like(state, -np.inf)
    for step, count in zip(steps, active_counts.tolist(), strict=True):
        gates = project_state(state[:, :count])
        gates += inputs[step[:, :count]]
        np.tanh(gates, out=gates)
        candidate = gates[..., 2 * size : 3 * size].copy()
        gates += 1
        gates *= 0.5
        cell = gates[..., size : 2 * size] * cell[:, :count] + gates[..., :size] * candidate
        state = gates[..., 3 * size :] * np.tanh(cell)
        np.maximum(pooled[:, :count], state, out=pooled[:, :count])
    return pooled


@cache
def _load_shipped_encoder(name: str) -> InferSent:
    encoder = _read_encoder(get_resource_path("models", SHIPPED[name]))
    encoder.shipped_as = name
    return encoder


def _read_encoder(directory: Path) -> InferSent:
    config = read_config(directory, "encoder", EncoderConfig)
    weights = read_tensors(directory)
    with translate_model_errors(directory):
        vectors = config.words and WordVectors(config.words.split("\n"), weights.pop("vectors"))
        folds = [_read_encoder(directory / f"fold-{index}") for index in range(len(config.folds))]
        return InferSent(weights, vectors or load_shipped_vectors(), config, folds)
