"""A text that is being parsed in place: its lines, and the visible parts of its ranges."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..document import Document, Markup, Part
from ..normalization import extract_plain_text
from .builder import DocumentBuilder, format_label
from .conventions import VISIBLE_CHARACTER
from .pagination import Range


class Line(NamedTuple):
    """A non-blank line. `start`, `end` and `text` exclude surrounding whitespace."""

    start: int
    end: int
    text: str
    indent: int
    follows_blank: bool

    def drop_prefix(self, length: int) -> Line:
        """Return the line without its first `length` characters, indented by as many."""
        text = self.text[length:].lstrip()
        length = len(self.text) - len(text)
        return Line(self.start + length, self.end, text, self.indent + length, self.follows_blank)


def split_lines(masked: str, start: int, end: int) -> list[Line]:
    """Return the non-blank lines of `masked[start:end]`."""
    lines = []
    follows_blank = True
    for raw in masked[start:end].split("\n"):
        if text := raw.strip():
            offset = raw.find(text[0])
            indent = len(raw[:offset].expandtabs()) if offset else 0
            first = start + offset
            lines.append(Line(first, first + len(text), text, indent, follows_blank))
        follows_blank = not text
        start += len(raw) + 1
    return lines


def mask_ranges(text: str, ranges: Iterable[Range]) -> str:
    """Return `text` with spaces in `ranges`, which are disjoint and in order."""
    pieces: list[str] = []
    position = 0
    for start, end in ranges:
        pieces += text[position:start], " " * (end - start)
        position = end
    return "".join([*pieces, text[position:]])


class TextSource:
    """Turns ranges of a text into parts, and records the markup in them.

    Ranges must be scanned in order.

    Args:
        text: The input.
        masked: The input at the same length, with line feeds as line ends and whitespace in
            `hidden`.
        hidden: The ranges of running lines and quote markers, in order.
        find_markup: Returns the inline markup in the text of one block.
    """

    def __init__(
        self,
        text: str,
        masked: str,
        hidden: Sequence[Range],
        find_markup: Callable[[str], list[Markup]],
    ):
        self.masked = masked
        self.markup: list[Markup] = []
        self.builder = DocumentBuilder()
        self._hidden = hidden
        self._find_markup = find_markup
        self._view = Document(None, text, (), self.markup)

    def scan_part(
        self, start: int, end: int, label: str = "", is_code: bool = False
    ) -> Part | None:
        """Return the range from its first to its last visible character, or None if it has none."""
        content = self.masked[start:end]
        inline = [] if is_code else self._find_markup(content)
        if inline:
            content = mask_ranges(content, (item[:2] for item in inline if _is_invisible(item)))
        if not VISIBLE_CHARACTER.search(content):
            return None
        markup = [
            Markup(start + low, start + high, replacement) for low, high, replacement in inline
        ]
        if self._hidden:
            first, last = (bisect_left(self._hidden, (offset,)) for offset in (start, end))
            markup = sorted(markup + [Markup(*hidden) for hidden in self._hidden[first:last]])
        for item in markup:
            if not self.markup or item.start >= self.markup[-1].end:
                self.markup.append(item)
        return Part(end - len(content.lstrip()), start + len(content.rstrip()), label)

    def scan_label(self, start: int, end: int) -> str:
        """Return the plain text of a header cell."""
        part = self.scan_part(start, end)
        return format_label(extract_plain_text(self._view, part.start, part.end)) if part else ""

    def add_table(self, header: Sequence[Range], rows: Sequence[Sequence[Range]]) -> None:
        """Add a row block for each of `rows`, or for `header` if there are no others."""
        if not rows:
            header, rows = (), [header]
        labels = dict(enumerate(self.scan_label(*cell) for cell in header))
        for row in rows:
            self.builder.add_row(
                [self.scan_part(*cell, labels.get(column, "")) for column, cell in enumerate(row)]
            )


def _is_invisible(markup: Markup) -> bool:
    return not VISIBLE_CHARACTER.search(markup.replacement)
