"""From a span's first and last token to its range in the document."""

import re
import unicodedata
from typing import cast

from tokenizers import Encoding

from ..documents.document import Block, BlockKind
from ..documents.rendering import RenderedPassage
from .windows import TokenizedView

MAX_WORD_LENGTH = 40
MAX_LIST_LENGTH = 5000
# A span that covers this share of a line of code, or of a code block, grows to all of it.
MIN_CODE_SHARE = 0.6
_ADDRESS = re.compile(r"\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\bhttps?://[^\s<>()\[\]*`\"|]*[\w/]")
# A number's sign, or an option's dashes.
_SIGN = re.compile(r"(?<![^\s(\[`=\"'‘“])(?:--?|[+\u2212±])\Z")
_OPEN_ABBREVIATION = re.compile(r"\b[A-Za-z]\.[A-Za-z]\.\Z")
_MARK_AFTER_BRACKET = re.compile(r"[)\]\"”][.,;]\Z")
_BRACKETS = {"(": ")", "[": "]", "{": "}", "“": "”"}

type Range = tuple[int, int]


def _is_inside_character(text: str, offset: int) -> bool:
    """Return whether `offset` lies before a combining mark, or between one and a letter."""
    pair = text[offset - 1 : offset + 1]
    if pair.isascii():
        return False
    before = unicodedata.category(pair[0])
    after = unicodedata.category(pair[1])
    return (after[0] == "M" and not pair[0].isspace()) or (before[0] == "M" and after[0] == "L")


def _locate_token(text: str, encoding: Encoding, token: int, align_to_words: bool) -> Range:
    """Return the range in `text` of a token or its word. `encoding` is of " " + `text`."""
    start, end = cast(Range, encoding.token_to_chars(token))
    start -= 1
    end -= 1
    word = cast(Range, encoding.word_to_chars(cast(int, encoding.token_to_word(token))))
    if start < 0 or text[start : start + 1] == " ":
        start += 1
    if align_to_words and word[1] - word[0] <= MAX_WORD_LENGTH:
        # Some tokenizers' words include the punctuation beside them.
        while start > max(word[0] - 1, 0) and text[start - 1].isalnum():
            start -= 1
        while end < word[1] - 1 and text[end].isalnum():
            end += 1
    end = max(end, start + 1)
    # Tokenizers may take a combining accent for a word of its own.
    while end < len(text) and _is_inside_character(text, end):
        end += 1
    while start > 0 and _is_inside_character(text, start):
        start -= 1
    if align_to_words and ("@" in text or "://" in text):
        for address in _ADDRESS.finditer(text):
            if address.start() < end and start < address.end():
                start = min(start, address.start())
                end = max(end, address.end())
    return start, end


def _adjust_final_punctuation(text: str, start: int, end: int) -> int:
    """Include an abbreviation's last period, and drop a mark that shares a bracket's token."""
    if _OPEN_ABBREVIATION.search(text, max(end - 3, start), end + 1):
        return end + 1
    return end - 1 if _MARK_AFTER_BRACKET.search(text, max(end - 2, start), end) else end


def _balance_brackets(text: str, start: int, end: int) -> Range:
    """Include an adjacent bracket whose partner is inside the range."""
    for opening, closing in _BRACKETS.items():
        excess = text.count(opening, start, end) - text.count(closing, start, end)
        while excess > 0 and text.startswith(closing, end):
            end += 1
            excess -= 1
        while excess < 0 and text.endswith(opening, 0, start):
            start -= 1
            excess += 1
    return start, end


def _grow_in_code(text: str, block: Block, start: int, end: int) -> Range:
    line_start = max(text.rfind(newline, block.start, start) + 1 for newline in "\r\n")
    line_start = max(line_start, block.start)
    line = text[line_start:end] + re.split(r"[\r\n]", text[end : block.end], maxsplit=1)[0]
    indent = len(line) - len(line.lstrip())
    lines = line_start + indent, line_start + len(line.rstrip())
    for low, high in (block.start, block.end), lines:
        if end - start >= MIN_CODE_SHARE * (high - low):
            return low, high
    return start, end


def _grow_in_list(view: TokenizedView, block: Block, start: int, end: int) -> Range:
    """A span over several items takes them whole, and the items beyond the edge of the view."""
    items = block.get_parts(start, end)
    if len(items) < 2:
        return start, end
    if block.end - block.start > MAX_LIST_LENGTH:
        return items[0].start, items[-1].end
    visible = [sentence for sentence in view.sentences if sentence.block is block]
    reaches_start = visible[0].to_source()[0] >= items[0].start
    reaches_end = visible[-1].to_source()[1] <= items[-1].end
    return (block.parts if reaches_start else items)[0].start, (
        block.parts if reaches_end else items
    )[-1].end


def locate_span(
    view: TokenizedView, passage: RenderedPassage, tokens: Range, align_to_words: bool
) -> Range:
    """Return the document range from the first to the last of `tokens`; empty for a label alone."""
    first, last = map(view.find_sentence, tokens)
    (start, _), (_, end) = (
        _locate_token(
            view.sentences[index].text,
            view.encodings[index],
            token - view.starts[index],
            align_to_words,
        )
        for index, token in zip((first, last), tokens, strict=True)
    )
    sentence = view.sentences[first]
    is_refined = align_to_words and not passage.is_verbatim
    if is_refined and (sign := _SIGN.search(sentence.text, max(start - 2, 0), start)):
        start = sign.start()
    if is_refined and first == last:
        end = _adjust_final_punctuation(sentence.text, start, end)
        start, end = _balance_brackets(sentence.text, start, end)
    start = sentence.to_source(start)[0]
    end = view.sentences[last].to_source(0, end)[1]
    if is_refined and start < end:
        if sentence.block.kind is BlockKind.LIST:
            return _grow_in_list(view, sentence.block, start, end)
        if sentence.block.kind is BlockKind.CODE:
            return _grow_in_code(passage.passage.document.text, sentence.block, start, end)
    return start, max(start, end)
