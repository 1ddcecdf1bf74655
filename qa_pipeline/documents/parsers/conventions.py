"""Typographic conventions that identify a line in any format without explicit structure."""

import re
from collections.abc import Sequence

# In characters.
MAX_TITLE_LENGTH = 60
MAX_QUESTION_LENGTH = 200
MAX_HEADER_LENGTH = 40
MAX_HEADING_LENGTH = 160
MAX_TERM_LENGTH = 80
MAX_TERM_WORDS = 7
MAX_TERM_LINES = 4
# Levels of inferred headings, which are subordinate to the explicit levels 1 to 9.
UPPER_CASE_LEVEL = 10
TITLE_LINE_LEVEL = 20

BULLETS = "•◦▪▫‣●○■□◆◇►▸➢➤✓✔☐☑·∙⁃\uf0b7\uf0a7\uf0d8\uf0fc"
LIST_MARKER = re.compile(
    rf"(?:[{BULLETS}]\s*|[-*+–]\s+|(?P<number>\d{{1,3}}[.)]|#\.|[a-z][.)]|[ivx]{{2,4}}[.)]"
    rf"|\((?:\d{{1,3}}|[a-z]|[ivx]{{2,4}})\))\s+)(?=\S)"
)
SECTION_NUMBER = re.compile(
    r"(?:(?i:chapter|section|part|article|appendix) [\dA-Z]{1,4}[.:]?"
    r"|(?P<number>\d{1,2}(?:\.\d{1,2}){0,5}|[A-Z](?:\.\d{1,2}){1,5})\.?|[IVX]{1,4}\.)\s+(?=[A-Z])"
)
FIELD = re.compile(
    r"(?:\[?[\d:/., -]{4,22}(?:[AP]M)?\]? (?:- )?(?:<[\w-]{1,24}>|\w[\w .-]{0,24}:)"
    r"|(?:\*\*)?[A-Z][\w .'/()-]{0,28}(?:\*\*)?:(?:\*\*)?)\s"
)
CONTENTS_TITLE = re.compile(r"(?:table\s+of\s+)?contents:?|toc|on this page", re.IGNORECASE)
OPTION = re.compile(r"--?[\w?]")
VISIBLE_CHARACTER = re.compile(r"[^\s\xad\u200b\u200e\u200f\u2060\ufeff]")
MONOSPACE_FONT = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|typewriter|code|cmtt|sftt|txtt|nimbusmon",
    re.IGNORECASE,
)
_MARKER = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.")
_COLUMN_NAME = re.compile(
    r"description|meaning|value|default|definition|purpose|details|notes|effect|result|action",
    re.IGNORECASE,
)
SENTENCE_END = re.compile(r"[.!?:][\"'”’)\]*_]{0,3}\Z")
_CONTENTS_ENTRY_END = re.compile(r"(?:[.·…] ?){4}\s*(?:\d{1,4}|[ivxlc]{1,6})\Z")
_UNFINISHED = re.compile(
    r"(?:[,;‐-]|\b(?:an?|the|of|in|on|at|to|by|for|from|with|and|or|about|than|is|are|was|were))\Z"
)
_STATEMENT = re.compile(r"[a-z]{2}\. |\b(?:is|are|was|were|has|have|had|must|will)\b| [a-z]{3,}ed ")
_INTERROGATIVE = re.compile(r"(?:How|What|Why|When|Where|Who) ")
_CODE_CHARACTER = re.compile(r"[={}<>|\\$@]|://|\w\(|\s{3}")
_INNER_SENTENCE_END = re.compile(r"[a-z]{2}[.!]\s+[A-Z]")
_WORD = re.compile(r"(?<!\S)[(\"“'`*]*[^\W\d_]+(?:[-'’][^\W\d_]+)*[-‐)\"”'`*.,;:!?]*(?!\S)")
_FUNCTION_WORD = re.compile(
    r"\b(?:the|an?|of|to|is|are|be|and|or|that|with|for|by|will|you|this|when)\s", re.IGNORECASE
)
_ENTRY_NUMBERS = re.compile(r"\A[\d.\s]+|[\d.\s]+\Z")
_DIGIT = re.compile(r"\d")
# Predicates on a line's ending, or on the nature of a text, read at most this many characters.
_ENDING_LENGTH = 16
_SAMPLE_LENGTH = 400


def ends_sentence(line: str) -> bool:
    """Return whether `line` ends with sentence-final punctuation or a colon."""
    return bool(SENTENCE_END.search(line[-4:]))


def is_unfinished(line: str) -> bool:
    """Return whether `line` ends with a comma, a hyphen or a word that needs a complement."""
    return bool(_UNFINISHED.search(line[-_ENDING_LENGTH:]))


def is_contents_entry(line: str) -> bool:
    """Return whether `line` ends with a dot leader and a page number."""
    return bool(_CONTENTS_ENTRY_END.search(line[-2 * _ENDING_LENGTH :]))


def is_phrase(line: str) -> bool:
    """Return whether `line` is short, and neither a sentence nor the start of one."""
    return (
        len(line) <= MAX_TITLE_LENGTH
        and not ends_sentence(line)
        and not is_unfinished(line)
        and not (_STATEMENT.search(line) and not _INTERROGATIVE.match(line))
    )


def is_title(line: str) -> bool:
    """Return whether `line` could be a heading."""
    is_capitalized = line[0].isupper() or bool(SECTION_NUMBER.match(line))
    return is_capitalized and is_phrase(line) and not _CODE_CHARACTER.search(line)


def is_question(text: str) -> bool:
    """Return whether `text` is one question, other than a chat message."""
    field = FIELD.match(text)
    return (
        len(text) <= MAX_QUESTION_LENGTH
        and text.rstrip("*_").endswith("?")
        and not text[0].islower()
        and not _INNER_SENTENCE_END.search(text)
        and (not field or field[0].strip("*: \t0123456789") in ("Q", "Question"))
    )


def is_prose(text: str) -> bool:
    """Return whether `text` is natural language, as opposed to code or a command."""
    sample = text[:_SAMPLE_LENGTH]
    if sample.startswith(("#", "$ ", "//", "/*", ">>>")):
        return False
    word_count = len(_WORD.findall(sample))
    if word_count < 0.65 * len(sample.split()):
        return False
    if sample[:1].isupper() and ends_sentence(text):
        return True
    return word_count >= 6 and 8 * len(_FUNCTION_WORD.findall(sample)) >= word_count


def is_header_row(rows: Sequence[Sequence[str]]) -> bool:
    """Return whether the first of `rows`, in a table that marks no header, names the columns."""
    header = [cell for cell in rows[0] if cell]
    if len(rows) < 2 or len(header) < max(2, len(rows[0]) - 1) or header[0].startswith("-"):
        return False
    if any(len(cell) > MAX_HEADER_LENGTH or ends_sentence(cell) for cell in header):
        return False
    has_number = any(cell[0].isdigit() and not re.fullmatch(r"20\d\d", cell) for cell in header)
    if len(rows[0]) > 2 or has_number:
        return not has_number
    if _COLUMN_NAME.fullmatch(header[-1]):
        return True
    # Two columns are as often keys and values, so the header must differ from the values.
    values = [row[-1] for row in rows[1:] if row]
    differs = all(_DIGIT.search(value) or ends_sentence(value) for value in values)
    return len(values) > 1 and differs and header[-1][0].isupper() and not _DIGIT.search(header[-1])


def get_item_label(marker: re.Match[str]) -> str:
    """Return the label of a list item, given its match of LIST_MARKER."""
    number = (marker["number"] or "#").strip("().")
    return "-" if number == "#" else f"{number}."


def normalize_entry(text: str) -> str:
    """Return a heading or a contents entry in lower case, without section and page numbers."""
    return _ENTRY_NUMBERS.sub("", text[:MAX_QUESTION_LENGTH]).lower()


def split_leader(line: str) -> tuple[int, int]:
    """Return where the label ends and where the number starts in a line with a dot leader."""
    before_number = line.rstrip("0123456789ivxlc")
    return len(before_number.rstrip(".·… \t")), len(before_number)


def are_page_references(lines: Sequence[str]) -> bool:
    """Return whether the numbers after the dot leaders of `lines` ascend, as page numbers do."""
    numbers = [line[split_leader(line)[1] :] for line in lines]
    pages = [int(number) for number in numbers if number.isdecimal()]
    is_numbered = all(line[0].isdigit() for line in lines)
    return pages == sorted(pages) and (len(lines) > 2 or is_numbered)


def is_term(text: str) -> bool:
    """Return whether `text` could be a term: an option, a signature or a short phrase."""
    if len(text) > MAX_TERM_LENGTH or text.endswith(("{", "\\", ";", ":")):
        return False
    if OPTION.match(text) or (text.endswith(")") and "(" in text.split()[0]):
        return True
    if is_question(text) or " " not in text:
        return not text.endswith(".") or text.endswith("..")
    return len(text.split()) <= MAX_TERM_WORDS and is_phrase(text.removesuffix("..."))


def is_marker(text: str) -> bool:
    """Return whether `text` is only a bullet, an item's number or a section number."""
    marker = LIST_MARKER.match(f"{text} x")
    return bool(_MARKER.fullmatch(text) or (marker and marker.end() > len(text)))


def compute_font_level(size: float, text: str) -> int:
    """Return the level of a heading that is marked by its font, whose `size` is in points.

    Among headings of one size, section numbers decide, and then upper case.
    """
    number = SECTION_NUMBER.match(text)
    depth = (number["number"] or "").count(".") if number else 0 if text.isupper() else 7
    return TITLE_LINE_LEVEL + 10 * max(200 - round(size), 0) + depth
