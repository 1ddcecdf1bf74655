"""The text of a PDF page as positioned fragments, from PDFium."""

import ctypes
import math
import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

lazy import pypdfium2
lazy import pypdfium2.raw as pdfium

from .conventions import MONOSPACE_FONT

# Gaps between words, as multiples of the font size. A narrow gap separates cells only if it is
# much wider than the other spaces in its line.
WIDE_GAP = 1.0
NARROW_GAP = 0.45
# PDFium reports a hyphen at a line end as U+FFFE or U+0002, without a line break.
_WORD = re.compile(r"[^\s\0\ufffe\x02]+[\ufffe\x02]?")
_BOLD_FONT = re.compile(
    r"bold|black|heavy|demi|-medi(?:tal)?\b|cmbx|cmb\d|sfbx|-bd\b", re.IGNORECASE
)
_FIXED_PITCH_FLAG = 1
_FORCE_BOLD_FLAG = 1 << 18


class Fragment(NamedTuple):
    """Words on one baseline without a wide gap, in points. `baseline` increases downward.

    `order` is the fragment's offset in the text of its page, which is in the order of drawing.
    """

    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    is_monospace: bool
    order: int


class _Word(NamedTuple):
    start: int
    end: int
    left: float
    right: float
    top: float
    bottom: float


class PageReader:
    """Reads one page, in coordinates in which most of its text is upright."""

    def __init__(self, text_page: pypdfium2.PdfTextPage):
        self._handle = text_page.raw
        self._box = pdfium.FS_RECTF()
        self._matrix = pdfium.FS_MATRIX()
        self._font_name = ctypes.create_string_buffer(256)
        self._flags = ctypes.c_int()
        self._fonts: dict[tuple[bytes, int], tuple[bool, bool]] = {}
        count = text_page.count_chars()
        self._text = text_page.get_text_range() if count > 0 else ""
        if len(self._text) != count:  # Offsets in the text must be character indexes.
            codes = (pdfium.FPDFText_GetUnicode(self._handle, index) for index in range(count))
            self._text = "".join(chr(code) if code <= 0x10FFFF else " " for code in codes)
        self._spans = [word.span() for word in _WORD.finditer(self._text)]
        samples = self._spans[:: len(self._spans) // 9 + 1]
        angles = [round(self._read_transform(start)[0] / 90) * 90 % 360 for start, _ in samples]
        self._angle = mode(angles) if angles else 0

    def _read_transform(self, index: int) -> tuple[float, float]:
        """Return a character's angle in degrees, and its vertical scale."""
        matrix = self._matrix
        pdfium.FPDFText_GetMatrix(self._handle, index, matrix)
        width = math.hypot(matrix.a, matrix.b) or 1
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / width
        return math.degrees(math.atan2(matrix.b, matrix.a)), scale

    def _rotate_point(self, x: float, y: float) -> tuple[float, float]:
        return {0: (x, -y), 90: (y, x), 180: (-x, y), 270: (-y, -x)}[self._angle]

    def _read_words(self) -> Iterator[_Word]:
        read_box = pdfium.FPDFText_GetLooseCharBox
        handle = self._handle
        box = self._box
        for start, end in self._spans:
            read_box(handle, start, box)
            if self._angle:
                corners = [(box.left, box.top), (box.right, box.bottom)]
                read_box(handle, end - 1, box)
                corners += (box.left, box.top), (box.right, box.bottom)
                xs, ys = zip(*(self._rotate_point(*corner) for corner in corners), strict=True)
                yield _Word(start, end, min(xs), max(xs), min(ys), max(ys))
            else:
                left = box.left
                top = -box.top
                bottom = -box.bottom
                read_box(handle, end - 1, box)
                yield _Word(start, end, left, box.right, top, bottom)

    def _read_font(self, index: int) -> tuple[bool, bool]:
        """Return whether a character's font is bold, and whether it is monospace."""
        pdfium.FPDFText_GetFontInfo(self._handle, index, self._font_name, 256, self._flags)
        key = (self._font_name.value, self._flags.value)
        if key not in self._fonts:
            name = key[0].decode("latin-1")
            self._fonts[key] = (
                bool(_BOLD_FONT.search(name) or key[1] & _FORCE_BOLD_FLAG),
                bool(MONOSPACE_FONT.search(name) or key[1] & _FIXED_PITCH_FLAG),
            )
        return self._fonts[key]

    def _split_run(self, words: list[_Word]) -> Iterator[Fragment]:
        """Split the words of one baseline at their wide gaps."""
        longest = max(words, key=lambda word: word.end - word.start)
        angle, scale = self._read_transform(longest.start)
        size = pdfium.FPDFText_GetFontSize(self._handle, longest.start) * scale
        if abs((angle - self._angle + 180) % 360 - 180) > 5 or not 0 < abs(size) < 10_000:
            return  # A watermark, or a note along the margin.
        size = abs(size)
        x = ctypes.c_double()
        y = ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._handle, longest.start, x, y)
        baseline = self._rotate_point(x.value, y.value)[1]
        if not math.isfinite(baseline + sum(word.left + word.right for word in words)):
            return
        gaps = [following.left - word.right for word, following in pairwise(words)]
        space = min((gap for gap in gaps if gap > 0.15 * size), default=0)
        threshold = min(WIDE_GAP * size, max(NARROW_GAP * size, 1.7 * space))
        cuts = [
            index
            for index, gap in enumerate(gaps, 1)
            if gap > WIDE_GAP * size
            or (gap > threshold and self._text[words[index - 1].end - 1] not in ".,:;!?")
        ]
        for first, end in pairwise([0, *cuts, len(words)]):
            yield self._create_fragment(words[first:end], baseline, size)

    def _create_fragment(self, words: list[_Word], baseline: float, size: float) -> Fragment:
        is_bold, is_monospace = self._read_font((words[-1].start + words[-1].end - 1) // 2)
        for word in words[:-1]:
            if not (is_bold or is_monospace):
                break
            font = self._read_font((word.start + word.end - 1) // 2)
            is_bold &= font[0]
            is_monospace &= font[1]
        text = " ".join(self._text[word.start : word.end] for word in words)
        if not text.isascii() or not text.isprintable():
            text = text.replace("\ufffe", "-").replace("\x02", "-")
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Fragment(
            text,
            words[0].left,
            words[-1].right,
            baseline,
            size,
            is_bold,
            is_monospace,
            words[0].start,
        )

    def read_fragments(self) -> list[Fragment]:
        """Return the page's fragments in the order in which they are drawn."""
        fragments: list[Fragment] = []
        run: list[_Word] = []
        for word in self._read_words():
            if run:
                previous = run[-1]
                height = min(word.bottom - word.top, previous.bottom - previous.top)
                overlap = min(word.bottom, previous.bottom) - max(word.top, previous.top)
                if overlap < 0.6 * height or word.left < previous.left:
                    fragments += self._split_run(run)
                    run = []
            run.append(word)
        return [*fragments, *self._split_run(run)] if run else fragments
