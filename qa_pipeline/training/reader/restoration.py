"""Rebuild a torch reader from a reader directory, so that its weights are shipped only once."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import openvino as ov
import torch
import transformers
from torch import Tensor, nn

from ...errors import ModelError
from ...reading.tokens import TOKENIZER_FILE
from ...reading.torch_runtime import HubModel
from ...runtime.openvino import GRAPH_FILE
from .embeddings import NUMBERS_PER_CODE, CodedEmbedding

HEAD_SIZE = 64
LINEARS_PER_LAYER = 6


def _evaluate_constant(node: ov.Node) -> Tensor | None:
    """Return the value of a constant or of a dequantised one, or None for any other node."""
    operation = node.get_type_name()
    if operation == "Constant":
        return torch.from_numpy(np.array(node.get_data(), np.float32))
    if operation == "Convert":
        return _evaluate_constant(_get_input(node, 0))
    if operation == "Multiply" and (values := _evaluate_constant(_get_input(node, 0))) is not None:
        scales = _evaluate_constant(_get_input(node, 1))
        return None if scales is None else values * scales
    return None


def _get_input(node: ov.Node, index: int) -> ov.Node:
    return node.input_value(index).get_node()


def _follow_constants(node: ov.Node) -> Iterator[Tensor]:
    """Yield the vectors by which the operations after `node` scale or shift its output."""
    while consumers := [
        consumer
        for target in node.output(0).get_target_inputs()
        if (consumer := target.get_node()).get_type_name() != "ShapeOf"
    ]:
        node = consumers[0]
        operand = _evaluate_constant(_get_input(node, 1)) if node.get_input_size() == 2 else None
        if operand is not None and node.get_type_name() in ("Multiply", "Add"):
            yield operand.flatten()


def _read_linear(node: ov.Node, weight: Tensor) -> tuple[Tensor, Tensor]:
    """Return a MatMul's weight and bias. SmoothQuant's scales on its input move into the weight."""
    source = _get_input(node, 0)
    if source.get_type_name() == "FakeQuantize":
        source = _get_input(source, 0)
    if source.get_type_name() == "Multiply":
        scales = _evaluate_constant(_get_input(source, 1))
        weight = weight if scales is None else weight * scales.flatten()
    return weight, next(_follow_constants(node))


def _list_constant_operands(
    graph: ov.Model, operation: str, index: int
) -> list[tuple[ov.Node, Tensor]]:
    """Return the nodes of one operation whose input `index` is a constant matrix, in order."""
    return [
        (node, matrix)
        for node in graph.get_ordered_ops()
        if node.get_type_name() == operation
        and (matrix := _evaluate_constant(_get_input(node, index))) is not None
        and matrix.ndim == 2
    ]


def _assign_parameters(module: nn.Module, weight: Tensor, bias: Tensor) -> None:
    module.weight = nn.Parameter(weight)
    module.bias = nn.Parameter(bias)


def _build_model(graph: ov.Model) -> transformers.RobertaForQuestionAnswering:
    linears = [_read_linear(*operands) for operands in _list_constant_operands(graph, "MatMul", 1)]
    norms = [node for node in graph.get_ordered_ops() if node.get_type_name() == "MVN"]
    width = linears[0][0].shape[1]
    tables = _list_constant_operands(graph, "Gather", 0)
    tables_by_width = {table.shape[1]: (node, table) for node, table in tables}
    _, codes = tables_by_width[-(-width // NUMBERS_PER_CODE)]
    row_scales_node, row_scales = tables_by_width[1]
    token_types, positions = sorted(
        (table for _, table in tables if table.shape[1] == width), key=len
    )

    words = CodedEmbedding(len(codes), width)
    words.codes = codes.byte()
    words.codebook = tables_by_width[NUMBERS_PER_CODE][1]
    words.row_scales = row_scales
    words.column_scales, words.mean = islice(_follow_constants(row_scales_node), 2)

    config = transformers.RobertaConfig(
        vocab_size=3,  # Only the special tokens: the table is replaced.
        hidden_size=width,
        num_hidden_layers=len(linears) // LINEARS_PER_LAYER,
        num_attention_heads=width // HEAD_SIZE,
        intermediate_size=1,
        max_position_embeddings=len(positions),
        type_vocab_size=len(token_types),
        layer_norm_eps=norms[0].get_attributes()["eps"],
    )
    model = transformers.RobertaForQuestionAnswering(config)
    model.set_input_embeddings(words)
    model.roberta.embeddings.token_type_embeddings.weight = nn.Parameter(token_types)
    model.roberta.embeddings.position_embeddings.weight = nn.Parameter(positions)
    linear_modules = [module for module in model.modules() if isinstance(module, nn.Linear)]
    for module, parameters in zip(linear_modules, linears, strict=True):
        _assign_parameters(module, *parameters)
    norm_modules = [module for module in model.modules() if isinstance(module, nn.LayerNorm)]
    for norm, node in zip(norm_modules, norms, strict=True):
        _assign_parameters(norm, *islice(_follow_constants(node), 2))
    return model


def restore_torch_reader(directory: Path) -> HubModel:
    """Return the fp32 model that has the rounded weights of the reader in `directory`.

    Raises:
        ModelError: The reader is not a pruned RoBERTa, as the fast reader is.
    """
    graph = ov.Core().read_model(directory / GRAPH_FILE)
    try:
        model = _build_model(graph)
    except (LookupError, ValueError) as error:
        raise ModelError(
            f"cannot fine-tune {directory}: only the fast reader, or one that was fine-tuned from "
            "it, can be restored. Give the transformers model that it was made from"
        ) from error
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(directory / TOKENIZER_FILE))
    return HubModel(model, tokenizer=tokenizer)
