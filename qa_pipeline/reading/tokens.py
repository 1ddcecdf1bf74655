"""Rendered text to a reader's tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tokenizers import Encoding, Tokenizer

from .options import DEFAULT_OPTIONS

TOKENIZER_FILE = "tokenizer.json"


@dataclass(frozen=True)
class Frame:
    """The special tokens around a question and a context, and the context's type id."""

    opening: list[int]
    between: list[int]
    closing: list[int]
    context_type: int


class ReaderTokenizer:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # A "</s>" in a user's text is only text.
        self.tokenizer = tokenizer
        probe = tokenizer.encode("a", "a")
        question, context = (
            [index for index, owner in enumerate(probe.sequence_ids) if owner == sequence_id]
            for sequence_id in (0, 1)
        )
        self.frame = Frame(
            probe.ids[: question[0]],
            probe.ids[question[-1] + 1 : context[0]],
            probe.ids[context[-1] + 1 :],
            probe.type_ids[context[0]],
        )

    @staticmethod
    def load(directory: Path) -> ReaderTokenizer:
        return _parse_tokenizer((directory / TOKENIZER_FILE).read_bytes())

    def encode_sentences(self, texts: Sequence[str]) -> list[Encoding]:
        """Encode each text after one space, as it stands inside a paragraph."""
        return self.tokenizer.encode_batch([f" {text}" for text in texts], add_special_tokens=False)

    def encode_prompts(
        self, questions: Sequence[str], max_length: int = DEFAULT_OPTIONS.max_question_len
    ) -> list[list[int]]:
        """Return, for each question, the token ids that come before the context."""
        encodings = self.tokenizer.encode_batch_fast(list(questions), add_special_tokens=False)
        frame = self.frame
        return [frame.opening + encoding.ids[:max_length] + frame.between for encoding in encodings]


@lru_cache(1)
def _parse_tokenizer(content: bytes) -> ReaderTokenizer:
    """Readers with the same vocabulary share one tokenizer, and so each sentence's tokens."""
    return ReaderTokenizer(Tokenizer.from_buffer(content))
