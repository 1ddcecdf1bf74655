"""Find a table's header row, and the role of each column."""

import re
from collections.abc import Sequence
from typing import Any

from ...errors import InputError

# The normalized column names of each role, in order of priority.
ROLE_NAMES = {
    "question": ("question", "questions", "questiontext", "query"),
    "context": ("context", "contexts", "passage", "paragraph", "text", "document"),
    "answers": ("answers", "answer", "goldanswer", "gold", "answertext", "expectedanswer"),
    "id": ("id", "questionid", "qid"),
    "title": ("title",),
    "impossible": ("isimpossible",),
}
_ROLE_BY_NAME = {name: role for role, names in ROLE_NAMES.items() for name in names}
# The columns that `predict` appends, with their Arrow types.
RESULT_COLUMNS = {
    "answer": "string",
    "score": "double",
    "start": "int64",
    "end": "int64",
    "sentence": "string",
    "error": "string",
}
RESULT_PREFIX = "predicted_"


def format_cell(cell: Any) -> str:
    """Return `cell` as text: None and NaN are empty, and 1931.0 is "1931"."""
    if isinstance(cell, float) and (cell != cell or cell.is_integer()):
        return "" if cell != cell else str(int(cell))
    return "" if cell is None else str(cell)


def is_blank_cell(cell: Any) -> bool:
    """Return whether `cell` is None, NaN or whitespace."""
    return cell is None or (not isinstance(cell, dict | list) and not format_cell(cell).strip())


def count_used_cells(cells: Sequence[Any]) -> int:
    """Return the length of `cells` without its trailing blank cells."""
    count = len(cells)
    while count and is_blank_cell(cells[count - 1]):
        count -= 1
    return count


def normalize_name(cell: Any) -> str:
    """Return a header cell in lower case, without punctuation and whitespace."""
    return re.sub(r"[\W_]", "", cell[:200]).lower() if isinstance(cell, str) else ""


def get_named_roles(cells: Sequence[Any]) -> set[str]:
    """Return the roles that `cells` would name as a header."""
    return {role for cell in cells if (role := _ROLE_BY_NAME.get(normalize_name(cell)))}


def get_required_roles(needs_context: bool) -> tuple[str, ...]:
    """Return the roles that every row must fill."""
    return ("question", "context") if needs_context else ("question",)


def _is_title_row(title: list[str], between: list[list[str]], header: list[str]) -> bool:
    """Return whether `title` is a title above `header`, rather than the header above a data row."""
    role_count = len(get_named_roles(header))
    if len(title) == 1 and role_count > 1:
        return True
    possible_data = between if role_count > 1 else [*between, header]
    if any(cell.endswith("?") for cells in possible_data for cell in cells):
        return False
    is_key_and_value = len(title) == 2 and (title[0].endswith(":") or title[1].isdecimal())
    has_only_role_names = role_count == len(header) >= len(get_named_roles(title))
    return len(header) > len(title) or is_key_and_value or (has_only_role_names and not between)


def find_header_index(rows: Sequence[Sequence[Any]], needs_context: bool) -> int:
    """Return the index of the first row that names the required columns and is not a title.

    If there is none, return the first row that is not blank, so that an error can list its cells.
    """
    texts = [[text for cell in cells if (text := format_cell(cell).strip())] for cells in rows]
    named_roles = list(map(get_named_roles, texts))
    for required in set(get_required_roles(needs_context)), {"question"}:
        if candidates := [index for index, roles in enumerate(named_roles) if required <= roles]:
            header_index = candidates[0]
            for index in candidates[1:]:
                between = list(filter(None, texts[header_index + 1 : index]))
                if _is_title_row(texts[header_index], between, texts[index]):
                    header_index = index
            return header_index
    return next((index for index, cells in enumerate(texts) if cells), 0)


def find_role_columns(columns: Sequence[Any], source: str) -> dict[str, int]:
    """Return the column index of each role that `columns` names.

    Raises:
        InputError: The question or context column is duplicated. The message names `source`.
    """
    names = list(map(normalize_name, columns))
    indexes = {}
    for role, aliases in ROLE_NAMES.items():
        if name := next((alias for alias in aliases if alias in names), None):
            if role in ("question", "context") and names.count(name) > 1:
                raise InputError(f"{source} has two columns named {name}: rename one")
            indexes[role] = names.index(name)
    return indexes


def find_result_column(columns: Sequence[Any]) -> int | None:
    """Return the index at which the last complete group of `predict`'s columns starts."""
    names = [format_cell(column).replace(RESULT_PREFIX, "") for column in columns]
    expected = list(RESULT_COLUMNS)
    starts = reversed(range(len(names)))
    return next((i for i in starts if names[i : i + len(expected)] == expected), None)


def find_gold_columns(columns: Sequence[Any]) -> list[int]:
    """Return the indexes of all the columns of gold answers."""
    names = list(map(normalize_name, columns))
    aliases = set(names).intersection(ROLE_NAMES["answers"])
    # pandas and this package rename a duplicate `answer` column to `answer.1` or `answer_4`.
    indexes = [index for index, name in enumerate(names) if name.rstrip("0123456789") in aliases]
    # Beside another gold column, the `answer` column that `predict` wrote is a prediction.
    result_index = find_result_column(columns)
    return [index for index in indexes if index != result_index] or indexes


def deduplicate_names(names: Sequence[str]) -> list[str]:
    """Return `names` with the column number appended to each duplicate."""
    unique_names: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        while name in unique_names:
            name = f"{name}_{number}"
        unique_names[name] = None
    return list(unique_names)
