"""A report's plots, as data URLs."""

import base64
import io
from collections.abc import Mapping, Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from ...metrics import compute_calibration_bins
from ..comparison import Difference
from ..selectors import SelectorScores
from .page import Panel

PRIMARY_COLOR = "#2a62b8"
MAX_FEATURES = 12


def _encode_figure(figure: Figure) -> str:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(image := io.BytesIO(), format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode()


def plot_calibration(scores: Sequence[float], correctness: Sequence[float]) -> Panel:
    """Plot the mean `correctness` in each bin of `scores`."""
    counts, mean_scores, accuracies = compute_calibration_bins(scores, correctness)
    figure = Figure((5, 3.4), layout="constrained")
    axes = figure.add_subplot(xlabel="Score", ylabel="Accuracy")
    axes.plot([0, 1], [0, 1], ":", color="grey")
    axes.plot(mean_scores, accuracies, color=PRIMARY_COLOR)
    axes.scatter(mean_scores, accuracies, 12 + 400 * counts / counts.sum(), color=PRIMARY_COLOR)
    note = "Calibrated scores lie on the diagonal. A larger dot stands for more questions."
    return Panel("Calibration", plot=_encode_figure(figure), note=note)


def plot_speed(table: Sequence[SelectorScores]) -> Panel:
    """Plot the top-1 accuracy of each selector against its throughput."""
    figure = Figure((10, 5), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlabel="Questions a second", ylabel="Top-1")
    # The points of similar selectors overlap, so their names are in a legend.
    for index, row in enumerate(table):
        error_bars = [[max(row.top1 - row.top1_low, 0)], [max(row.top1_high - row.top1, 0)]]
        marker = "osD^v"[index % 5]
        label = " " + row.selector[-40:]  # The legend omits a label that starts with "_".
        color = f"C{(index + index // 10) % 10}"
        axes.errorbar(
            row.questions_per_second, row.top1, error_bars, fmt=marker, c=color, label=label
        )
    for text in figure.legend(loc="outside right center", frameon=False).get_texts():
        text.set_parse_math(False)
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter("{x:,g}")
    axes.minorticks_off()
    axes.grid(alpha=0.25)
    note = "Bars are 95% confidence intervals."
    return Panel("Accuracy against speed", plot=_encode_figure(figure), note=note, is_wide=True)


def plot_importance(selector: str, importance: Mapping[str, float]) -> Panel:
    """Plot the first features of `importance`, whose values sum to 1."""
    names = list(importance)[:MAX_FEATURES]
    figure = Figure((5, 0.7 + 0.22 * len(names)), layout="constrained")
    axes = figure.add_subplot(xlabel="Share of importance, %")
    axes.barh(range(len(names)), [100 * importance[name] for name in names], color=PRIMARY_COLOR)
    axes.set_yticks(range(len(names)), names, size=8, parse_math=False)
    axes.invert_yaxis()
    return Panel(f"Feature importance: {selector}", plot=_encode_figure(figure))


def plot_differences(differences: Mapping[str, Difference]) -> Panel:
    """Plot each metric's paired difference with its confidence interval."""
    figure = Figure((5, 2.2), layout="constrained")
    axes = figure.add_subplot(xlabel="B - A, in points", ylim=(len(differences) - 0.4, -0.6))
    axes.axvline(0, linestyle=":", color="grey")
    for index, difference in enumerate(differences.values()):
        axes.plot([difference.low, difference.high], [index, index], "|-", color=PRIMARY_COLOR)
        axes.plot(difference.value, index, "o", color=PRIMARY_COLOR)
    axes.set_yticks(range(len(differences)), list(differences))
    note = "Bars are 95% intervals from a paired bootstrap over questions."
    return Panel("Paired differences", plot=_encode_figure(figure), note=note)
