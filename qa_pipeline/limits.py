"""Size limits. Larger input is refused before it is processed."""

from collections.abc import Iterable, Iterator, Sized

from .errors import InputError

MAX_DOCUMENT_CHARACTERS = 50_000_000
MAX_INDEX_CHARACTERS = 500_000_000
MAX_QUESTION_CHARACTERS = 100_000
MAX_BATCH_QUESTIONS = 10_000_000
# For MPFN. MAX_CHOICE_CHARACTERS applies to the question too.
MAX_PASSAGE_CHARACTERS = 50_000
MAX_CHOICE_CHARACTERS = 5_000
MAX_CHOICES = 200
# For files that are parsed in memory, such as SQuAD JSON. It applies after decompression.
MAX_FILE_BYTES = 1_000_000_000
# For files that are streamed: one line, and one run of consecutive blank lines.
MAX_LINE_CHARACTERS = 2 * MAX_DOCUMENT_CHARACTERS
MAX_BLANK_CHARACTERS = 3_000_000
MAX_COLUMNS = 5_000


def check_size(name: str, size: int, limit: int, unit: str = "characters") -> None:
    """Raise an `InputError` that names `name` if `size` is greater than `limit`."""
    if size > limit:
        raise InputError(f"{name} is over the limit of {limit:,} {unit}")


def limit_batch_size[Item](questions: Iterable[Item]) -> Iterator[Item]:
    """Yield `questions`, and raise `InputError` if there are more than `MAX_BATCH_QUESTIONS`."""
    size = len(questions) if isinstance(questions, Sized) else 0
    for count, question in enumerate(questions, 1):
        check_size("the batch", max(size, count), MAX_BATCH_QUESTIONS, "questions")
        yield question
