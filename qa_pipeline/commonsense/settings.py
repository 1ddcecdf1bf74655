"""The architecture's hyperparameters. The defaults are those of the paper's section 4.1."""

from dataclasses import dataclass

from ..errors import InputError, require_choice

INPUT_NAMES = ("pos", "ner", "rel", "tf", "cp", "cq")
MAX_DROPOUT = 0.9


@dataclass(frozen=True)
class Settings:
    """The field names are keys in stored models and checkpoints.

    Attributes:
        perspectives: Any of S, D and U: the fusion functions to use (the paper's table 3).
        aggregate: Add a BiLSTM over each perspective (table 3).
        without: The `INPUT_NAMES` to omit from the encoding layer (table 4).
        hidden: The size of each LSTM direction and of each feed-forward layer.
        word_dropout: The dropout rate on word embeddings.
        context_dropout: The dropout rate on the encoding layer's output.
    """

    perspectives: str = "SDU"
    aggregate: bool = False
    without: tuple[str, ...] = ()
    hidden: int = 123
    word_dropout: float = 0.386
    context_dropout: float = 0.4

    def __post_init__(self) -> None:
        if not self.perspectives or not set(self.perspectives) <= set("SDU"):
            raise InputError(f"perspectives must be letters of SDU; got {self.perspectives!r}")
        for rate in self.word_dropout, self.context_dropout:
            if not 0 <= rate <= MAX_DROPOUT:
                raise InputError(f"dropout must be from 0 to {MAX_DROPOUT}; got {rate}")
        for name in self.without:
            require_choice("without", name, INPUT_NAMES)

    def uses_input(self, name: str) -> bool:
        """Return whether the encoding layer has the input `name`, one of `INPUT_NAMES`."""
        return name not in self.without
