"""A plot of each fusion perspective's activations for each choice token (section 4.6)."""

from collections.abc import Sequence

import torch
from matplotlib.figure import Figure

from ..io.conceptnet import Relations
from .inputs import Candidate
from .network import Network

INCHES_PER_TOKEN = 0.22
MAX_HEIGHT_INCHES = 80
_TITLES = {"U": "Union", "D": "Difference", "S": "Similarity"}


@torch.no_grad()
def draw_heat_map(
    network: Network, candidates: Sequence[Candidate], relations: Relations
) -> Figure:
    """Return a figure with a row for each of `candidates` and a column for each perspective."""
    network.encoder.prepare_candidates(candidates)
    tokens = [network.encoder.get_tokens(candidate.choice) for candidate in candidates]
    token_counts = list(map(len, tokens))
    column_count = len(network.fusion.networks)
    height = INCHES_PER_TOKEN * sum(token_counts) + 0.5 * len(candidates) + 0.6
    figure = Figure((4 * column_count + 1, min(height, MAX_HEIGHT_INCHES)), layout="constrained")
    grid = figure.subplots(
        len(candidates), column_count, squeeze=False, height_ratios=token_counts, sharex=True
    )
    figure.suptitle(candidates[0].question.text[:120], parse_math=False)
    perspectives = [
        network.fusion.compute_perspectives(network.encoder([candidate], relations))
        for candidate in candidates
    ]
    for column, name in zip(grid.T, network.fusion.networks, strict=True):
        activations = [by_name[name].cpu().numpy() for by_name in perspectives]
        maximum = max(float(values.max()) for values in activations)
        for axes, labels, values in zip(column, tokens, activations, strict=True):
            image = axes.imshow(
                values, "Blues", aspect="auto", interpolation="nearest", vmax=maximum
            )
            axes.set_yticks(range(len(labels)), labels, parse_math=False)
        column[0].set_title(_TITLES[name])
        column[-1].set_xlabel("Unit")
        figure.colorbar(image, ax=column)
    return figure
