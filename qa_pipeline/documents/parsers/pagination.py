"""Page breaks, and the running headers and footers around them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from .conventions import LIST_MARKER, MAX_TITLE_LENGTH, ends_sentence, is_title, is_unfinished

MAX_RUNNING_LINE_LENGTH = 160
# The number of lines at the top and at the bottom of a page that can be running lines.
MARGIN_LINE_COUNT = 2
_PAGE_NUMBER = re.compile(
    r"(?:\A|\s\s|[|·•–—-] )page \d+(?: ?(?:of|/) ?\d+)?(?:\Z|\s\s| [|·•–—-])|\bpage \d+ of \d+"
    r"|\[page \d+\]|\A[-–—] ?\d{1,4} ?[-–—]\Z",
    re.IGNORECASE,
)
_BARE_PAGE_NUMBER = re.compile(r"\d{1,4}(?: ?(?:/|of) ?\d{1,4})?|[ivx]{1,5}")
_NUMBER = re.compile(r"\d+")
_SECTION_LABEL = re.compile(r"(?:chapter|section|part|article|step) \d+|\d+\.[\d.]*", re.IGNORECASE)
_LINE = re.compile(r"\S(?:.*\S)?")
# Without form feeds, only a line that states a page number marks a page break.
_PAGE_LABEL = re.compile(r"[Pp]age \d+(?: of \d+|\])|\n[ \t]*Page \d+[ \t]*\n")

type Range = tuple[int, int]


def is_page_label(line: str) -> bool:
    """Return whether `line` states a page number in words, as "Manual   Page 4 of 20" does."""
    is_short = len(line) <= MAX_RUNNING_LINE_LENGTH
    return is_short and not ends_sentence(line) and bool(_PAGE_NUMBER.search(line))


def _compute_signatures(line: str, page_index: int) -> set[tuple[str, int | None]]:
    """Return keys that a running line shares between pages: it is constant but for the page."""
    if len(line) > MAX_RUNNING_LINE_LENGTH:
        return set()
    words = " ".join(line.split())
    if ends_sentence(words):
        return {(words, None)}
    section = _SECTION_LABEL.match(words)
    # A section number is not a page number, even if each page has one section.
    start = section.end() if section else 0
    return {(words, None)} | {
        (words[: number.start()] + words[number.end() :], int(number[0]) - page_index)
        for number in _NUMBER.finditer(words, start)
    }


def find_running_lines(margins: Sequence[Sequence[str]]) -> list[int]:
    """Return the number of running lines at one edge of each page.

    Args:
        margins: For each page, its first or last lines, outermost first.
    """
    signatures = [
        [_compute_signatures(line, index) for line in lines] for index, lines in enumerate(margins)
    ]
    counts = Counter(key for page in signatures for key in set().union(*page))
    min_count = 2 if len(margins) < 6 else 3
    running_counts = []
    for lines, page in zip(margins, signatures, strict=True):
        count = 0
        for line, keys in zip(lines, page, strict=True):
            # A sentence must recur on most pages, since body text can repeat too.
            is_sentence = ends_sentence(line)
            threshold = max(3, len(margins) // 2) if is_sentence else min_count
            is_repeated = any(counts[key] >= threshold for key in keys)
            is_number = not count and _BARE_PAGE_NUMBER.fullmatch(line)
            if not (is_repeated or is_number or is_page_label(line)):
                break
            count += 1
        running_counts.append(count)
    return running_counts


def continues_across_pages(previous: str, following: str) -> bool:
    """Return whether the first line of a page continues the sentence in the last line before it."""
    if ends_sentence(previous) or LIST_MARKER.match(following) or following.startswith("#"):
        return False
    if is_unfinished(previous) or following[0].islower():
        return True
    return not is_title(previous) and (len(previous) > MAX_TITLE_LENGTH or not is_title(following))


def find_page_starts(text: str) -> list[int]:
    """Return the offset of each page of `text`, or no offsets if it has no form feed."""
    return [0, *(match.end() for match in re.finditer("\f", text))] if "\f" in text else []


def _is_set_apart(source: str, lines: Sequence[Range], count: int) -> bool:
    """Return whether the first `count` of `lines` end with a page number or a blank line."""
    innermost = source[slice(*lines[count - 1])]
    if is_page_label(innermost) or count == len(lines):
        return is_page_label(innermost)
    upper, lower = sorted(lines[count - 1 : count + 1])
    is_numbered = _BARE_PAGE_NUMBER.fullmatch(innermost) or "   " in innermost
    return bool(is_numbered) or source.count("\n", upper[1], lower[0]) > 1


def _find_margin_lines(source: str, page_starts: Sequence[int]) -> Iterator[Range]:
    pages = [
        [match.span() for match in _LINE.finditer(source, start, end)]
        for start, end in pairwise([*page_starts, len(source)])
    ]
    for step in (1, -1):
        margins = [lines[::step][:MARGIN_LINE_COUNT] for lines in pages]
        counts = find_running_lines([[source[slice(*line)] for line in lines] for lines in margins])
        for lines, count in zip(pages, counts, strict=True):
            while count and not _is_set_apart(source, lines[::step], count):
                count -= 1
            yield from lines[::step][:count]


def _find_labelled_lines(source: str) -> Iterator[Range]:
    if ("Page " in source or "page " in source) and _PAGE_LABEL.search(source):
        for match in _LINE.finditer(source):
            if _PAGE_LABEL.search(f"\n{match[0]}\n") and is_page_label(match[0]):
                yield match.span()


def remove_page_breaks(source: str, page_starts: Sequence[int]) -> tuple[str, list[Range]]:
    """Overwrite page breaks and running lines with whitespace of the same length.

    Args:
        source: A text whose line ends and form feeds are line feeds.
        page_starts: The offset of each page.

    Returns:
        The text, in which a sentence that crosses a page break has consecutive lines, and the
        ranges of the running lines.
    """
    found = _find_margin_lines(source, page_starts) if page_starts else _find_labelled_lines(source)
    running_lines = sorted(set(found))
    if not (running_lines or page_starts):
        return source, []
    breaks = sorted([start - 1 for start in page_starts[1:]] + [line[0] for line in running_lines])
    excluded = set(running_lines)
    body = [match.span() for match in _LINE.finditer(source) if match.span() not in excluded]
    pieces: list[str] = []
    position = break_index = 0
    previous = ""
    for start, end in body:
        gap = source[position:start]
        line = source[start:end]
        if break_index < len(breaks) and breaks[break_index] < start:
            while break_index < len(breaks) and breaks[break_index] < start:
                break_index += 1
            indentation = gap[gap.rfind("\n") + 1 :]
            separator = "\n" if previous and continues_across_pages(previous, line) else "\n\n"
            length = len(gap) - len(indentation)
            gap = separator[:length].rjust(length) + indentation
        pieces += gap, line
        position = end
        previous = line
    return "".join(pieces).ljust(len(source)), running_lines
