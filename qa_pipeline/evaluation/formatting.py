"""Format results as labelled text, for the terminal and for reports."""

from collections.abc import Iterable, Mapping

from .groups import Group
lazy from .selectors import SelectorScores

_METRIC_FORMATS = {
    "accuracy": ("Accuracy", ".2f"),
    "exact_match": ("Exact match", ".2f"),
    "f1": ("F1", ".2f"),
    "HasAns_exact": ("HasAns exact match", ".2f"),
    "HasAns_f1": ("HasAns F1", ".2f"),
    "NoAns_f1": ("NoAns accuracy", ".2f"),
    "best_f1": ("F1 at the best threshold", ".2f"),
    "best_f1_thresh": ("Best no-answer threshold", ".3f"),
    "sentence_accuracy": ("Sentence accuracy", ".2f"),
    "abstained": ("Abstained, %", ".2f"),
    "calibration_error": ("Calibration error", ".3f"),
    "questions_per_second": ("Questions per second", ",.1f"),
    "total": ("Questions", ","),
    "unanswerable": ("Without a gold answer", ","),
    "missing": ("Missing answers", ","),
}
SELECTOR_HEADER = (
    "Selector", "Features", "Top-1", "95% CI", "Top-3", "MRR", "Questions/s", "Published, SQuAD"
)  # fmt: skip


def format_headline(scores: object) -> list[tuple[str, str]]:
    """Return the label and text of each metric that the dataclass `scores` has a value for."""
    values = {key: value for key, value in vars(scores).items() if value is not None}
    return [
        (label, format(values[key], format_spec))
        for key, (label, format_spec) in _METRIC_FORMATS.items()
        if key in values and (values[key] or key not in ("unanswerable", "missing"))
    ]


def format_prediction(text: str | None) -> str:
    """Return `text`, or a label if it is empty or None."""
    return "(missing)" if text is None else text or "(no answer)"


def format_group_rows(groups: Mapping[str, Group]) -> list[tuple[str, str, str]]:
    """Return the name, question count and score of each of `groups`."""
    return [(name, f"{group.total:,}", f"{group.score:.1f}") for name, group in groups.items()]


def format_selector_rows(table: Iterable[SelectorScores]) -> list[tuple[str, ...]]:
    """Return the cells under `SELECTOR_HEADER` for each row of a benchmark's `table`."""
    return [
        (
            row.selector,
            row.features,
            f"{row.top1:.1f}",
            f"{row.top1_low:.1f}-{row.top1_high:.1f}",
            f"{row.top3:.1f}",
            f"{row.mrr:.1f}",
            f"{row.questions_per_second:,.0f}",
            str(row.published_top1 or ""),
        )
        for row in table
    ]
