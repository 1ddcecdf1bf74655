"""What a caller may change about reading. The names are those of the transformers 4 pipeline."""

from dataclasses import dataclass
from numbers import Integral

from ..errors import InputError

_MINIMUMS = {
    "top_k": 1,
    "max_answer_len": 1,
    "max_seq_len": 8,
    "doc_stride": 0,
    "max_question_len": 1,
}


@dataclass(frozen=True)
class ReadingOptions:
    """Lengths are in tokens.

    Attributes:
        abstain: Whether "no answer" may be returned.
        top_k: The number of answers.
        max_answer_len: The longest span; None for the reader's own limit.
        align_to_words: Whether a span is widened to whole words.
        max_seq_len: The longest window.
        doc_stride: The overlap between consecutive windows.
        max_question_len: The tokens of a question that are read.
        allow_overlap: Whether the `top_k` answers may overlap.
    """

    abstain: bool = False
    top_k: int = 1
    max_answer_len: int | None = None
    align_to_words: bool = True
    max_seq_len: int = 384
    doc_stride: int = 128
    max_question_len: int = 64
    allow_overlap: bool = False

    def __post_init__(self) -> None:
        for name, minimum in _MINIMUMS.items():
            value = getattr(self, name)
            if name == "max_answer_len" and value is None:
                continue
            if not isinstance(value, Integral) or int(value) < minimum:
                raise InputError(f"{name} must be an integer, {minimum} or more; got {value!r}")


DEFAULT_OPTIONS = ReadingOptions()
