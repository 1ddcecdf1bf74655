"""Parse a cell of gold answers: a text, a list, or objects with offsets."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ..squad import GoldAnswer
from .columns import format_cell

# pandas writes the NumPy arrays of a Hugging Face data set to CSV as `array([...], dtype=object)`.
_ARRAY_SYNTAX = re.compile(r"\barray\((?=\[)|(?<=\]),\s*dtype=\w+\)|(?<=\])\)")
_STRING_LITERAL = re.compile(r"""('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")(\s+(?=['"]))?""")
# "[1]" does not match, because it is more likely an answer than a list.
_SERIALIZED_START = re.compile(r"""\s*(?:\[\s*(?:["'{]|\]$)|\{\s*["'])""")


def _parse_python_literal(text: str) -> Any:
    # NumPy prints no commas between strings, and Python would concatenate them.
    separated = _STRING_LITERAL.sub(lambda match: match[1] + ("," if match[2] else ""), text)
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        return ast.literal_eval(_ARRAY_SYNTAX.sub("", separated).strip())


def _deserialize_cell(cell: Any) -> Any:
    if isinstance(cell, str) and _SERIALIZED_START.match(cell):
        for parse_text in json.loads, _parse_python_literal:
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return parse_text(cell)
    return cell


def _to_list(value: Any) -> list[Any]:
    is_sequence = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
    return list(value) if is_sequence else [value]


def parse_offset(value: Any) -> int:
    """Return `value` as an offset, or -1 if it is not a non-negative integer."""
    text = format_cell(value)
    return int(text) if text.isdecimal() and len(text) < 19 else -1


def parse_gold_answers(cell: Any) -> list[GoldAnswer]:
    """Return the answers in `cell` that are not blank. An unknown offset is -1."""
    answers = []
    for item in _to_list(_deserialize_cell(cell)):
        fields = item if isinstance(item, Mapping) else {"text": item}
        starts = _to_list(fields.get("answer_start", fields.get("start")))
        for index, text in enumerate(map(format_cell, _to_list(fields.get("text")))):
            start = parse_offset(starts[index]) if index < len(starts) else -1
            if text.strip():
                answers.append(GoldAnswer(text, start))
    return answers
