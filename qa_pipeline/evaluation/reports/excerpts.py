"""A prediction and its gold answer, marked in the text around them."""

from collections.abc import Iterator
from itertools import pairwise

from ...io.squad import Example
from ..answers import ScoredPrediction
from ..formatting import format_prediction
from .page import Segment

type Span = tuple[int, int]

# The characters shown on either side of a span.
EXCERPT_MARGIN = 200
MAX_WORD_LENGTH = 30


def find_predicted_span(prediction: ScoredPrediction) -> Span | None:
    """Return the span. A predictions file has no offsets: take the one nearest the gold answer."""
    if prediction.answer:
        return prediction.answer.start, prediction.answer.end
    example = prediction.example
    return example.find_span(prediction.text or "", min(example.answer_starts, default=0))


def build_gold_segment(example: Example) -> Segment:
    """Return the distinct gold answers as one segment."""
    texts = dict.fromkeys(gold.text for gold in example.answers)
    return Segment(format_prediction(" | ".join(texts)), "gold")


def _add_margins(context: str, start: int, end: int) -> Span:
    """Extend a span by about `EXCERPT_MARGIN` on each side, to a space where one is near."""
    low = max(start - EXCERPT_MARGIN, 0)
    high = end + EXCERPT_MARGIN
    space_before = context.rfind(" ", max(low - MAX_WORD_LENGTH, 0), low)
    space_after = context.find(" ", high, high + MAX_WORD_LENGTH)
    return low if space_before < 0 else space_before, max(space_after, high)


def _iterate_segments(context: str, spans: dict[str, Span]) -> Iterator[Segment]:
    ranges = [_add_margins(context, *span) for span in spans.values()]
    ranges = ranges or [_add_margins(context, 0, EXCERPT_MARGIN)]
    offsets = [offset for span in (*spans.values(), *ranges) for offset in span]
    boundaries = {0, len(context), *(min(offset, len(context)) for offset in offsets)}
    for start, end in pairwise(sorted(boundaries)):
        if any(low <= start < high for low, high in ranges):
            classes = (name for name, (low, high) in spans.items() if low <= start < high)
            yield Segment(context[start:end], " ".join(classes))
        else:
            yield Segment(" … ")


def build_excerpt(prediction: ScoredPrediction) -> list[Segment]:
    """Return the text around the first gold answer and the prediction, with both marked."""
    spans = {
        "gold": next(iter(prediction.example.answer_spans), None),
        "predicted": find_predicted_span(prediction),
    }
    found_spans = {name: span for name, span in spans.items() if span}
    return list(_iterate_segments(prediction.example.context, found_spans))
