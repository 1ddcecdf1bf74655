"""Products with a fixed pair of matrices, one for each direction of an LSTM."""

from collections.abc import Callable
from functools import partial

import numpy as np
lazy import openvino as ov
lazy from openvino import opset13 as ops

lazy from ..runtime.openvino import OpenVinoModel

# Below this many columns, a call into OpenVINO costs more than it saves.
MIN_OPENVINO_COLUMNS = 4096
MAX_SEPARATE_ROWS = 6


def _multiply_rows(matrices: np.ndarray, rows: np.ndarray) -> np.ndarray:
    if rows.shape[1] > MAX_SEPARATE_ROWS:
        return rows @ matrices
    return (rows[:, :, None] @ matrices[:, None])[:, :, 0]  # Row by row, BLAS repacks nothing.


def build_multiplier(matrices: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Return a function that computes `rows @ matrices`, where both are stacked by direction."""
    if matrices.shape[2] < MIN_OPENVINO_COLUMNS:
        return partial(_multiply_rows, matrices)
    # BLAS repacks a matrix for every product, and OpenVINO only once.
    rows = ops.parameter([2, -1, matrices.shape[1]], np.float32)
    products = [
        ops.matmul(part, ops.constant(np.ascontiguousarray(matrix.T)), False, True)
        for part, matrix in zip(ops.split(rows, 0, 2).outputs(), matrices, strict=True)
    ]
    model = OpenVinoModel(ov.Model([ops.concat(products, 0)], [rows]), "fp32")
    return lambda rows: model.run_batches([[np.ascontiguousarray(rows)]], low_latency=True)[0]
