"""Checks on the texts that callers pass."""

from ..errors import InputError
from ..limits import MAX_DOCUMENT_CHARACTERS, MAX_QUESTION_CHARACTERS, check_size
from .words import is_blank


def check_text(name: str, text: object, limit: int = MAX_DOCUMENT_CHARACTERS) -> str:
    """Return `text` if it is a non-blank string of at most `limit` characters."""
    if not isinstance(text, str):
        raise InputError(f"the {name} must be a string; got {type(text).__name__}")
    check_size(f"the {name}", len(text), limit)
    if is_blank(text):
        raise InputError(f"the {name} is blank")
    return text


def check_question(question: object) -> str:
    return check_text("question", question, MAX_QUESTION_CHARACTERS)
