"""Turn a torch reader into a reader directory. `loading` runs this module for a hub model."""

import pickle
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import openvino as ov
import torch

from ..errors import ModelError, QAPipelineError
from ..io.tables.examples import read_examples
from ..runtime.conversion import check_conversion, convert_module, quantize_graph, save_graph
from ..runtime.hub import TransformersModel
from ..runtime.shapes import MAX_LENGTH_STEP
from ..storage import PathLike, write_model
from ..text.sentences import SentenceTokenizer
from .reader import ReaderConfig
from .tokens import TOKENIZER_FILE, ReaderTokenizer
from .torch_runtime import HubModel
from .windows import WINDOW, TokenizedView, build_model_inputs, cut_windows

LONG_CONTEXT_CHARACTERS = 2000


def _iterate_sample_inputs(
    tokenizer: ReaderTokenizer, max_length: int
) -> Iterator[list[np.ndarray]]:
    """Yield each sample question with its sentence, then with its paragraph or a full window."""
    examples = read_examples()
    all_contexts = " ".join(dict.fromkeys(example.context for example in examples))
    prompts = tokenizer.encode_prompts([example.question for example in examples], max_length // 2)
    for index, (example, prompt) in enumerate(zip(examples, prompts, strict=True)):
        context = example.context
        if index % 4 == 0:
            context = all_contexts[all_contexts.index(context) :][:LONG_CONTEXT_CHARACTERS]
        sentence = next(
            context[start:end]
            for start, end in SentenceTokenizer().span_tokenize(context)
            if end > example.answer_starts[0]
        )
        for encoding in tokenizer.encode_sentences([sentence, context]):
            view = TokenizedView((), (), [encoding])
            window = next(cut_windows(prompt, [], view, tokenizer.frame.closing, max_length))
            yield build_model_inputs([window], tokenizer.frame.context_type)


def convert_to_openvino(model: torch.nn.Module, tokenizer: ReaderTokenizer) -> ov.Model:
    """Return the fp32 graph of a module that takes the arrays of `build_model_inputs`."""
    return convert_module(model, next(_iterate_sample_inputs(tokenizer, MAX_LENGTH_STEP)))


def export_reader(
    graph: ov.Model,
    tokenizer: ReaderTokenizer,
    config: ReaderConfig,
    directory: PathLike,
    samples: Sequence[list[np.ndarray]] | None = None,
) -> None:
    """Write a reader directory, with `graph` quantised if `config.precision` is "int8".

    `samples` are model inputs on which to calibrate. Default: those of the shipped sample.
    """
    if config.precision == "int8":
        samples = samples or list(_iterate_sample_inputs(tokenizer, min(config.window, WINDOW)))
        graph = quantize_graph(graph, samples)
    with write_model(directory, "reader", config) as temporary_directory:
        save_graph(graph, temporary_directory)
        tokenizer.tokenizer.save(str(temporary_directory / TOKENIZER_FILE), pretty=False)


def export_hub_model(parts: TransformersModel, precision: str, directory: Path) -> None:
    """Write the reader directory of a transformers model.

    Raises:
        ModelError: If the model cannot be loaded, or OpenVINO cannot express its architecture.
    """
    model = HubModel(parts.model, tokenizer=parts.tokenizer, config=parts.config)
    tokenizer = model.tokenizer
    config = ReaderConfig(model.max_window, precision)
    _, long_inputs, *_ = _iterate_sample_inputs(tokenizer, min(model.window, 2 * MAX_LENGTH_STEP))
    try:
        graph = convert_to_openvino(model, tokenizer)
        check_conversion(model, graph, long_inputs)
    except MemoryError, OSError:
        raise
    except Exception as error:  # torch.export and OpenVINO raise many exception types.
        raise ModelError(
            f"cannot convert {parts.model}: its architecture, {model.model.config.model_type}, "
            "does not export to OpenVINO. To run it in torch, pass the model and tokenizer objects "
            "to qa_pipeline.pipeline()"
        ) from error
    del model
    export_reader(graph, tokenizer, config, directory)


if __name__ == "__main__":
    # The parent process sends the arguments on standard input, as they may hold an access token.
    try:
        export_hub_model(*pickle.load(sys.stdin.buffer))
    except QAPipelineError as error:
        print(f"\n{error}", end="")
        sys.exit(2)
