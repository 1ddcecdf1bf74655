"""The lines of a PDF in reading order, without running lines and tables of contents."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter

from . import conventions
from .pagination import MARGIN_LINE_COUNT, find_running_lines, is_page_label
from .pdf_text import Fragment

MIN_COLUMN_LINES = 4
MAX_COLUMNS = 4
MIN_CONTENTS_ENTRIES = 3


@dataclass(slots=True)
class PdfLine:
    """The fragments on one baseline of a column. Distances are in points.

    Attributes:
        left: Its start, measured from the left margin of its column.
        slack: The distance from its end to the right margin of its column.
        gap: The distance from the previous baseline, or None at the top of a column.
    """

    cells: list[Fragment]
    text: str
    page: int
    size: float
    is_bold: bool
    is_monospace: bool
    left: float
    slack: float
    gap: float | None


type _Row = list[Fragment]


def _group_rows(fragments: Sequence[Fragment]) -> list[_Row]:
    """Group fragments by baseline, from top to bottom and from left to right."""
    rows: list[_Row] = []
    for fragment in sorted(fragments, key=attrgetter("baseline")):
        first = rows[-1][0] if rows else None
        if first and fragment.baseline - first.baseline < 0.45 * max(fragment.size, first.size):
            rows[-1].append(fragment)
        else:
            rows.append([fragment])
    return [sorted(row, key=attrgetter("left")) for row in rows]


def _join_row(row: _Row) -> str:
    return "  ".join(fragment.text for fragment in row)


def _is_separated(rows: list[_Row], count: int) -> bool:
    """Return whether extra space separates the first `count` rows from the rest."""
    if count >= len(rows):
        return True
    outer, inner = rows[count - 1][0], rows[count][0]
    return abs(outer.baseline - inner.baseline) > 1.7 * min(outer.size, inner.size)


def _remove_running_lines(pages: list[list[_Row]], body_size: float) -> None:
    for step in (1, -1):
        margins = [rows[::step][:MARGIN_LINE_COUNT] for rows in pages]
        counts = find_running_lines([[_join_row(row) for row in rows] for rows in margins])
        # A header that names the current section varies, but keeps its position.
        baselines = Counter(
            round(rows[0][0].baseline) for rows, count in zip(margins, counts, strict=True) if count
        )
        for page_number, (page, count) in enumerate(zip(pages, counts, strict=True), 1):
            rows = page[::step]
            if rows and baselines[round(rows[0][0].baseline)] >= max(3, len(pages) / 3):
                count = max(count, 1)
            is_number = bool(rows) and _join_row(rows[0]) == str(page_number) and len(rows) > 1
            while count and not is_number and not is_page_label(_join_row(rows[count - 1])):
                is_heading = rows[count - 1][0].size > 1.15 * body_size
                if _is_separated(rows, count) and not is_heading and count < len(rows):
                    break
                count -= 1
            page[:] = rows[count:][::step]


def _remove_contents(rows: list[_Row]) -> list[_Row]:
    """Remove entries with dot leaders if their page numbers mostly ascend."""
    texts = [_join_row(row) for row in rows]
    entries = [text for text in texts if conventions.is_contents_entry(text)]
    numbers = [text[conventions.split_leader(text)[1] :] for text in entries]
    pages = [int(number) for number in numbers if number.isdecimal()]
    is_titled = any(map(conventions.CONTENTS_TITLE.fullmatch, texts))
    is_ascending = sum(first > second for first, second in pairwise(pages)) <= len(pages) / 10
    if not entries or not (is_titled or (is_ascending and len(entries) >= MIN_CONTENTS_ENTRIES)):
        return rows
    is_entry = [
        conventions.is_contents_entry(text) or (len(row) > 1 and row[-1].text.isdecimal())
        for row, text in zip(rows, texts, strict=True)
    ]
    first = is_entry.index(True)
    end = len(rows) - is_entry[::-1].index(True)
    if 2 * sum(is_entry) < end - first:
        return [row for row in rows if not conventions.is_contents_entry(_join_row(row))]
    first -= bool(first and conventions.CONTENTS_TITLE.fullmatch(texts[first - 1]))
    return rows[:first] + rows[end:]


def _count_wrapped_lines(side: list[Fragment], width: float) -> int:
    """Return the number of fragments that fill a column of `width` and end inside a sentence."""
    return sum(
        fragment.right - fragment.left > 0.65 * width
        and fragment.text.count(" ") >= 2
        and not conventions.ends_sentence(fragment.text)
        for fragment in side
    )


def _are_text_columns(left_side: list[Fragment], right_side: list[Fragment], gutter: float) -> bool:
    """Return whether two sides of `gutter` are columns of running text, as opposed to a table."""
    if len(left_side) < MIN_COLUMN_LINES or not right_side:
        return False
    width = gutter - min(fragment.left for fragment in left_side)
    left_count = _count_wrapped_lines(left_side, width)
    right_count = _count_wrapped_lines(right_side, width)
    if max(fragment.order for fragment in left_side) < min(
        fragment.order for fragment in right_side
    ):
        return left_count + right_count >= 2
    lower_case_count = sum(fragment.text[0].islower() for fragment in left_side)
    return (
        left_count >= max(MIN_COLUMN_LINES - 1, 0.5 * len(left_side))
        and right_count >= 0.4 * len(right_side)
        and lower_case_count >= 0.4 * len(left_side)
    )


def _split_columns(rows: list[_Row], depth: int = 1) -> Iterator[tuple[list[_Row], float]]:
    """Yield the rows of each region in reading order, with its offset from the first column."""
    fragments = [fragment for row in rows for fragment in row]
    left = min(fragment.left for fragment in fragments)
    width = max(fragment.right for fragment in fragments) - left
    starts = Counter(
        round(fragment.left)
        for fragment in fragments
        if 0.22 < (fragment.left - left) / (width or 1) < 0.6
    )
    for start, count in starts.most_common(3) if depth < MAX_COLUMNS else ():
        gutter = start - 1.0
        regions: list[tuple[list[_Row], float]] = []
        pending: list[_Row] = []
        for is_spanning, group in groupby(
            rows, key=lambda row: any(fragment.left < gutter < fragment.right for fragment in row)
        ):
            band = list(group)
            left_side = [fragment for row in band for fragment in row if fragment.left < gutter]
            right_side = [fragment for row in band for fragment in row if fragment.left >= gutter]
            if is_spanning or count < 2 or not _are_text_columns(left_side, right_side, gutter):
                pending += band
                continue
            regions += [(pending, 0.0)] if pending else []
            pending = []
            regions.append((_group_rows(left_side), 0.0))
            columns = _split_columns(_group_rows(right_side), depth + 1)
            regions += ((column, offset + start - left) for column, offset in columns)
        if regions:
            yield from regions + ([(pending, 0.0)] if pending else [])
            return
    yield rows, 0.0


def _merge_cells(row: _Row) -> _Row:
    """Join fragments that nearly touch, and join a list marker or section number to its text."""
    # Word draws its second-level bullet as the letter "o".
    cells = [row[0]._replace(text="◦") if row[0].text == "o" and row[1:] else row[0]]
    for fragment in row[1:]:
        previous = cells[-1]
        gap = fragment.left - previous.right
        is_marker = len(cells) == 1 and conventions.is_marker(previous.text)
        if not (gap < 0.4 * fragment.size or (is_marker and gap < 4 * fragment.size)):
            cells.append(fragment)
            continue
        text = (
            previous.text + (" " if is_marker or gap > 0.1 * fragment.size else "") + fragment.text
        )
        main = previous if len(previous.text) > len(fragment.text) and not is_marker else fragment
        cells[-1] = main._replace(
            text=text, left=previous.left, right=max(previous.right, fragment.right)
        )
    return cells


def _find_margins(pages: list[list[_Row]]) -> tuple[float, float]:
    """Return the left and the right margin, ignoring the few lines that protrude."""
    lefts = sorted(row[0].left for rows in pages for row in rows) or [0.0]
    ends = [row[-1] for rows in pages for row in rows]
    rights = sorted(end.right for end in [end for end in ends if not end.is_monospace] or ends) or [
        0.0
    ]
    return lefts[len(lefts) // 50], rights[-1 - len(rights) // 50]


def find_body_size(fragments: Sequence[Fragment]) -> float:
    """Return the font size of most of the text outside code."""
    lengths: Counter[float] = Counter()
    for fragment in fragments:
        lengths[round(fragment.size, 1)] += len(fragment.text) * (
            1 if fragment.is_monospace else 20
        )
    return lengths.most_common(1)[0][0] or 1.0


def arrange_lines(
    fragments_by_page: Sequence[Sequence[Fragment]], body_size: float
) -> list[PdfLine]:
    """Return the lines of all pages in reading order."""
    pages = [_group_rows(fragments) for fragments in fragments_by_page]
    _remove_running_lines(pages, body_size)
    pages = [_remove_contents(rows) for rows in pages]
    # In a long document, facing pages can have different margins.
    margins = [_find_margins(pages[parity::2] if len(pages) > 8 else pages) for parity in (0, 1)]
    lines = []
    for page_index, page_rows in enumerate(pages):
        regions = list(_split_columns(page_rows)) if page_rows else []
        left_margin, right_margin = margins[page_index % 2]
        for rows, offset in regions:
            if len(regions) > 1:
                right_margin = _find_margins([rows])[1]
            baseline = None
            for row in rows:
                cells = _merge_cells(row)
                main = max(cells, key=lambda cell: len(cell.text))
                lines.append(
                    PdfLine(
                        cells,
                        " ".join(cell.text for cell in cells),
                        page_index + 1,
                        main.size,
                        all(cell.is_bold for cell in cells),
                        all(cell.is_monospace for cell in cells),
                        cells[0].left - left_margin - offset,
                        right_margin - cells[-1].right,
                        None if baseline is None else main.baseline - baseline,
                    )
                )
                baseline = main.baseline
    return lines
