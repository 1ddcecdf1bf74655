"""Text that is edited in passes, with a map between its offsets and those of its source."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import NamedTuple, Self


class Edit(NamedTuple):
    """Replace `text[start:end]`.

    `is_content` says that `replacement` stands for the replaced text, as "fi" does for a ligature.
    Otherwise it is a label or a separator, which a range in the source never starts or ends with.
    """

    start: int
    end: int
    replacement: str
    is_content: bool = False


# (start after the pass, end after it, start before it, end before it, is_content)
type _Change = tuple[int, int, int, int, bool]


class MappedText(NamedTuple):
    """`text` is a source's text from the offset `origin` on, after the changes in `passes`."""

    text: str
    origin: int = 0
    passes: tuple[list[_Change], ...] = ()

    def apply_edits(self, edits: Iterable[Edit]) -> Self:
        """Return the text after `edits`, which are disjoint and in order."""
        pieces: list[str] = []
        changes: list[_Change] = []
        position = shift = 0
        for start, end, replacement, is_content in edits:
            pieces += self.text[position:start], replacement
            new_start = start + shift
            changes.append((new_start, new_start + len(replacement), start, end, is_content))
            shift += len(replacement) - (end - start)
            position = end
        if not changes:
            return self
        pieces.append(self.text[position:])
        return type(self)("".join(pieces), self.origin, (*self.passes, changes))

    def replace_matches(self, pattern: re.Pattern[str], replace: Callable[[str], str]) -> Self:
        """Return the text with `replace(match)` for each match of `pattern`."""
        return self.apply_edits(
            Edit(match.start(), match.end(), replacement, bool(replacement.strip()))
            for match in pattern.finditer(self.text)
            if (replacement := replace(match[0])) != match[0]
        )

    def to_source(self, start: int, end: int) -> tuple[int, int]:
        """Return the source range of `text[start:end]`. It is empty for a label alone."""
        for changes in reversed(self.passes):
            start = _restore_start(changes, start)
            end = _restore_end(changes, end)
        return self.origin + start, self.origin + max(start, end)

    def from_source(self, offset: int) -> int:
        """Return the offset in `text` of the first character at or after a source offset."""
        offset -= self.origin
        for changes in self.passes:
            if index := bisect_right(changes, offset, key=itemgetter(2)):
                new_start, new_end, _, old_end, is_content = changes[index - 1]
                if offset >= old_end:
                    offset += new_end - old_end
                else:
                    offset = new_start if is_content else new_end
        return offset


def _restore_start(changes: list[_Change], offset: int) -> int:
    if not (index := bisect_right(changes, offset, key=itemgetter(0))):
        return offset
    _, new_end, old_start, old_end, is_content = changes[index - 1]
    if offset >= new_end:
        return offset - new_end + old_end
    return old_start if is_content else _skip_forward(changes, index, old_end)


def _restore_end(changes: list[_Change], offset: int) -> int:
    if not (index := bisect_left(changes, offset, key=itemgetter(0))):
        return offset
    _, new_end, old_start, old_end, is_content = changes[index - 1]
    if offset > new_end:
        return offset - new_end + old_end
    return old_end if is_content else _skip_backward(changes, index - 2, old_start)


def _skip_forward(changes: list[_Change], index: int, offset: int) -> int:
    """Move `offset` past the changes without content that start exactly there."""
    while index < len(changes) and changes[index][2] == offset and not changes[index][4]:
        offset = changes[index][3]
        index += 1
    return offset


def _skip_backward(changes: list[_Change], index: int, offset: int) -> int:
    """Move `offset` before the changes without content that end exactly there."""
    while index >= 0 and changes[index][3] == offset and not changes[index][4]:
        offset = changes[index][2]
        index -= 1
    return offset
