"""Convert a torch module to an OpenVINO graph, and quantise it."""

import io
import logging
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch

from .openvino import GRAPH_FILE, OpenVinoModel

MAX_CONVERSION_ERROR = 0.05


def convert_module(module: torch.nn.Module, inputs: Sequence[np.ndarray]) -> ov.Model:
    """Convert a module of token ids, a mask and perhaps type ids. `inputs` is one such row."""
    example = tuple(torch.from_numpy(array).repeat(2, 1) for array in inputs)
    example[1][0, -1] = 0  # With nothing masked, a model may skip the mask, and so would its graph.
    with warnings.catch_warnings(action="ignore"):
        return ov.convert_model(
            module,
            example_input=example,
            dynamo=True,
            input=[(ov.PartialShape([-1, -1]), ov.Type.i64) for _ in example],
        )


@torch.inference_mode()
def check_conversion(module: torch.nn.Module, graph: ov.Model, inputs: list[np.ndarray]) -> None:
    """Raise `ValueError` unless `graph` gives the output of `module` for the unmasked `inputs`.

    Export follows only the branches that its example takes, so pass inputs of another shape.
    """
    expected = module(*map(torch.from_numpy, inputs)).numpy()
    (output,) = OpenVinoModel(graph, "fp32").run_batches([inputs], low_latency=True)
    error = np.abs(output - expected)[inputs[1] == 1].max()
    if not error <= MAX_CONVERSION_ERROR:
        raise ValueError(f"the graph's output differs from the module's by {error:.3g}")


def quantize_graph(graph: ov.Model, samples: Sequence[Sequence[np.ndarray]]) -> ov.Model:
    """Return the graph in static int8, calibrated on `samples` of its inputs."""
    nncf.set_log_level(logging.ERROR)
    with redirect_stdout(io.StringIO()):  # NNCF draws its progress there.
        return nncf.quantize(
            graph,
            nncf.Dataset(samples),
            subset_size=len(samples),
            model_type=nncf.ModelType.TRANSFORMER,
        )


def save_graph(graph: ov.Model, directory: Path) -> None:
    """Write `graph` to `directory` without rounding its weights."""
    ov.save_model(graph, directory / GRAPH_FILE, compress_to_fp16=False)
