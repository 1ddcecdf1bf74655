"""The visible text of a range of a document, in one line and in normal form."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

from ..text.lexicon import get_sentence_count
from ..text.words import stem_word
from .document import Document
from .offsets import Edit, MappedText

_LINE_END_HYPHEN = re.compile(r"[-\u2010\xad](?<=\w.)[ \t]*+[\r\n\f]\s*+(?=(\w{1,40}))")
_LAST_WORD = re.compile(r"\w{1,40}\Z")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]+")
_WHITESPACE = re.compile(r"[^\S ]\s*| \s+|\A | \Z")
# A character outside ASCII, or any character with its combining marks.
_CLUSTER = re.compile(r".[\u0300-\u036f]+|[^\x00-\x7f]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_UPPER_CASE_WORD = re.compile(r"\b[A-Z]{2,}\b")
_LOWER_CASE_LETTER = re.compile(r"[a-z]")
# Shorter upper-case text is more often a name or a constant than a sentence.
MIN_UPPER_CASE_WORDS = 3


def _normalize_cluster(cluster: str) -> str:
    return unicodedata.normalize("NFKC", cluster)


def collapse_whitespace(mapped: MappedText) -> MappedText:
    """Return `mapped` trimmed, with single spaces, and with U+FFFD for each lone surrogate."""
    if not mapped.text.isascii():
        mapped = mapped.replace_matches(_INVISIBLE, lambda _: "").replace_matches(
            _SURROGATE, lambda _: "\ufffd"
        )
    length = len(mapped.text)
    if mapped.text.isprintable() and "  " not in mapped.text and mapped.text == mapped.text.strip():
        return mapped
    return mapped.apply_edits(
        Edit(match.start(), match.end(), " " if match.start() and match.end() < length else "")
        for match in _WHITESPACE.finditer(mapped.text)
    )


def _is_known_word(word: str) -> bool:
    return get_sentence_count(stem_word(word.lower())) > 1


def _is_one_word(head: str, tail: str) -> bool:
    """Return whether a line-end hyphen only breaks a word, and is no part of a compound."""
    if not (head + tail).isalpha() or (tail[0].isupper() and not head.isupper()):
        return False
    return _is_known_word(head + tail) or not (_is_known_word(head) and _is_known_word(tail))


def _join_hyphenated_words(text: str) -> Iterator[Edit]:
    for match in _LINE_END_HYPHEN.finditer(text):
        start, end = match.span()
        head = _LAST_WORD.findall(text, max(start - 40, 0), start)[0]
        if text[start] == "\xad" or _is_one_word(head, match[1]):
            yield Edit(start, end, "")
        elif match[1] not in ("and", "or", "to"):  # As in "short- and long-term".
            yield Edit(start + 1, end, "")


def extract_visible_text(
    document: Document, start: int, end: int, labels: Iterable[Edit] = (), is_code: bool = False
) -> MappedText:
    """Return `document.text[start:end]` without markup, line breaks or line-end hyphens.

    `labels` are further edits, in order and with offsets in the document. They replace any markup
    in their ranges. With `is_code`, hyphens are kept.
    """
    edits: list[Edit] = []
    position = start
    for label in chain(labels, [Edit(end, end, "")]):
        if position < label.start:
            edits += (
                Edit(low - start, high - start, replacement, bool(replacement.strip()))
                for low, high, replacement in document.get_markup(position, label.start)
            )
        if label.replacement:
            edits.append(Edit(label.start - start, label.end - start, label.replacement))
        position = label.end
    mapped = MappedText(document.text[start:end], start).apply_edits(edits)
    if not is_code and not mapped.text.isprintable():
        mapped = mapped.apply_edits(_join_hyphenated_words(mapped.text))
    return collapse_whitespace(mapped)


def normalize_unicode(mapped: MappedText) -> MappedText:
    """Return `mapped` in NFKC."""
    if unicodedata.is_normalized("NFKC", mapped.text):
        return mapped
    return collapse_whitespace(mapped.replace_matches(_CLUSTER, _normalize_cluster))


def fold_upper_case(text: str) -> str:
    """Return text that is mostly capitals in lower case, at the same length; other text as is."""
    upper_case_words = _UPPER_CASE_WORD.findall(text)
    if len(upper_case_words) < MIN_UPPER_CASE_WORDS:
        return text
    if sum(map(len, upper_case_words)) < 4 * len(_LOWER_CASE_LETTER.findall(text)):
        return text
    return text.replace("\u0130", "I").lower()  # U+0130 alone has a longer lower-case form.


def normalize_question(question: str) -> str:
    """Return a question as the models see it."""
    return fold_upper_case(normalize_unicode(collapse_whitespace(MappedText(question))).text)


def extract_plain_text(document: Document, start: int, end: int) -> str:
    """Return `document.text[start:end]` as a reader sees it, in one line and in its own case."""
    return extract_visible_text(document, start, end).text
