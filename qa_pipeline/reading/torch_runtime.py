"""Transformers readers in torch: what is converted or trained, and what runs on CUDA."""

import copy
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers

from ..errors import InputError, ModelError, get_first_line
from ..runtime.hub import ModelSource
from ..runtime.shapes import get_padded_length, group_by_shape, restore_order
from .tokens import ReaderTokenizer
from .windows import WINDOW, Window, build_model_inputs

TOKENS_PER_BATCH = 2048
# For a model whose config states no limit.
DEFAULT_POSITION_COUNT = 512
# A tokenizer class with no files has its special tokens, and a few placeholders.
MIN_VOCABULARY_SIZE = 10


def load_pretrained(loader: Any, source: ModelSource, **options: Any) -> Any:
    """Return `loader.from_pretrained(source, **options)`, or raise `ModelError`."""
    needs_weights = loader not in (transformers.AutoTokenizer, transformers.AutoConfig)
    directory = source.download(needs_weights)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return loader.from_pretrained(directory, trust_remote_code=False, **options)
    except Exception as error:  # Each of the loaders raises its own exception types.
        raise ModelError(f"cannot load {source}: {get_first_line(error)}") from error


def load_tokenizer(source: Any) -> Any:
    """Return the transformers tokenizer of a `ModelSource`, or check the one that is given.

    Raises:
        ModelError: If it has no vocabulary, or gives no offsets.
    """
    is_source = isinstance(source, ModelSource)
    tokenizer = load_pretrained(transformers.AutoTokenizer, source) if is_source else source
    name = source if is_source else f"'{getattr(source, 'name_or_path', source)}'"
    if not hasattr(tokenizer, "backend_tokenizer"):
        raise ModelError(f"the tokenizer of {name} is not a fast one, so it gives no offsets")
    if len(tokenizer) - len(tokenizer.added_tokens_decoder) < MIN_VOCABULARY_SIZE:
        raise ModelError(
            f"{name} has no tokenizer files, such as tokenizer.json, vocab.txt or spm.model: "
            "add them with tokenizer.save_pretrained(directory)"
        )
    return tokenizer


def _load_model(source: ModelSource, config: Any, new_head: bool) -> Any:
    if isinstance(config, ModelSource):
        config = load_pretrained(transformers.AutoConfig, config)
    model, report = load_pretrained(
        transformers.AutoModelForQuestionAnswering,
        source,
        config=config,
        output_loading_info=True,
        dtype=torch.float32,
    )
    if report["missing_keys"] and not new_head:
        raise ModelError(f"{source} was not trained for extractive question answering")
    return model


def _compute_max_window(model: Any) -> int:
    """Return the longest padded length that the model's position embeddings cover."""
    position_count = getattr(model.config, "max_position_embeddings", DEFAULT_POSITION_COUNT)
    embeddings = getattr(model.base_model, "embeddings", None)
    # RoBERTa and its relatives number positions from after the padding id.
    padding_id = getattr(getattr(embeddings, "position_embeddings", None), "padding_idx", None)
    if padding_id is not None:
        position_count -= padding_id + 1
    return next(
        length
        for length in range(position_count, -1, -1)
        if get_padded_length(length) <= position_count
    )


class HubModel(torch.nn.Module):
    """An extractive model behind one signature: `build_model_inputs` in, logits out.

    Args:
        source: A `ModelSource`, or a transformers model.
        new_head: Whether a model without an answer head gets an untrained one.
        tokenizer: A `ModelSource` or a transformers tokenizer. Default: that of `source`.
        config: A `ModelSource` or a transformers config. Default: that of `source`.

    Attributes:
        max_window: The most tokens that the model can read at once.
        window: The tokens that it reads at once by default, and in training.
    """

    def __init__(
        self, source: Any, new_head: bool = False, tokenizer: Any = None, config: Any = None
    ) -> None:
        super().__init__()
        is_source = isinstance(source, ModelSource)
        if tokenizer is None and not is_source:
            raise InputError("a model object needs its tokenizer: pass tokenizer=")
        self.model = _load_model(source, config, new_head) if is_source else source
        self.hub_tokenizer = load_tokenizer(source if tokenizer is None else tokenizer)
        if self.hub_tokenizer.padding_side != "right":
            name = self.hub_tokenizer.name_or_path
            raise ModelError(f"'{name}' reads the context before the question: not supported")
        self.tokenizer = ReaderTokenizer(copy.deepcopy(self.hub_tokenizer.backend_tokenizer))
        self.max_window = _compute_max_window(self.model)
        self.window = min(WINDOW, self.max_window)
        self.eval()

    def compute_outputs(
        self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor | None, **options: bool
    ) -> Any:
        """Return the transformers model's output object. `options` go to its `forward`."""
        type_inputs = {} if types is None else {"token_type_ids": types}
        return self.model(ids, attention_mask=mask, **type_inputs, **options)

    def forward(
        self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor | None = None
    ) -> torch.Tensor:
        """Return a start and an end logit for each token."""
        output = self.compute_outputs(ids, mask, types, return_dict=True)
        return torch.stack([output.start_logits, output.end_logits], dim=-1)


class TorchRuntime:
    """The `Runtime` of a `HubModel`, which it moves to `device`."""

    def __init__(self, model: HubModel, device: torch.device) -> None:
        self._model = model.to(device)
        self._device = device

    @torch.inference_mode()
    def _run_batch(self, windows: Sequence[Window]) -> np.ndarray:
        inputs = build_model_inputs(windows, self._model.tokenizer.frame.context_type)
        logits = self._model(*(torch.from_numpy(array).to(self._device) for array in inputs))
        return logits.float().cpu().numpy()

    def compute_logits(
        self, windows: Sequence[Window], low_latency: bool = False
    ) -> list[np.ndarray]:
        groups = list(group_by_shape([window.ids for window in windows], TOKENS_PER_BATCH))
        outputs = (self._run_batch([windows[index] for index in group]) for group in groups)
        return restore_order(groups, outputs)
