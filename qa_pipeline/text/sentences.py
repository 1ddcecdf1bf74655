"""Sentences with exact offsets: a TextBlob tokenizer over the shipped Punkt model."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer
from textblob.base import BaseTokenizer

from ..storage import get_resource_path, read_config
from .words import INVISIBLE

MAX_SENTENCE_LENGTH = 1000

# One character for one, which preserves offsets. Punkt handles only straight quotes.
_TO_ASCII = str.maketrans("“”‘’" + INVISIBLE, "\"\"''" + " " * len(INVISIBLE))
# Punkt cuts after these abbreviations when the next word often starts a sentence ("Dr. A. Bose").
_NON_FINAL_ABBREVIATION = re.compile(
    r"\b(?:Dr|Mrs?|Ms|Prof|St|Mt|Capt|Col|Gen|Gov|Lt|Rev|Sgt|Fig|e\.g|i\.e|cf|vs?)\.$"
    r"|\b[A-Z]\. [A-Z]\.$"
)
_NUMBER_LABEL = re.compile(r"(?i)\b(?:nos?|nr|art|sec|ref|ext|ch|para|p)\.$")
_NUMBER_START = re.compile(r"\s*#?[A-Z]{0,3}-?\d")
_CITATIONS = re.compile(r"(?:\[[^\[\]]{1,25}\])+(?=\s|$)")
# Punkt takes "a.m." for an abbreviation even where it ends a sentence.
_TIME_AT_SENTENCE_END = re.compile(
    r"\.m\.(?<=\b[ap]\.m\.)(?= (?!(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?\b"
    r"|\w+ (?:\d|\w* ?[Tt]ime\b)|(?:Eastern|Central|Mountain|Pacific|Mon|Sat|Sun)\b)[A-Z][a-z]*\b)"
)
# Two sentences joined without a space, or a dotted name such as System.Text.
_JOINED_WORDS = re.compile(r"\.(?<=[a-z0-9]{2}\.)(?=([A-Z][a-z]*)[ ,])")


@dataclass(frozen=True)
class PunktConfig:
    abbreviations: list[str]
    collocations: list[tuple[str, str]]
    sentence_starters: list[str]
    words_by_orthography: dict[str, str]


@cache
def _load_punkt() -> PunktSentenceTokenizer:
    config = read_config(get_resource_path("models", "punkt"), "punkt", PunktConfig)
    parameters = PunktParameters()
    parameters.abbrev_types = set(config.abbreviations)
    parameters.collocations = set(config.collocations)
    parameters.sent_starters = set(config.sentence_starters)
    parameters.ortho_context = defaultdict(int)
    for flags, words in config.words_by_orthography.items():
        parameters.ortho_context.update(dict.fromkeys(words.split(), int(flags)))
    return PunktSentenceTokenizer(parameters)


def limit_sentence_length(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield `text[start:end]` as trimmed ranges of at most MAX_SENTENCE_LENGTH, cut at spaces."""
    while start < end:
        stop = end
        if end - start > MAX_SENTENCE_LENGTH:
            limit = start + MAX_SENTENCE_LENGTH
            stop = text.rfind(" ", start + MAX_SENTENCE_LENGTH // 2, limit) + 1 or limit
        piece = text[start:stop]
        if piece.strip():
            yield stop - len(piece.lstrip()), start + len(piece.rstrip())
        start = stop


def find_joined_sentences(text: str) -> list[int]:
    """Return the offsets at which a sentence follows another without a space.

    Such a text is recognised by a join before a typical first word, such as "The". Without one,
    every candidate is taken for a dotted name.
    """
    matches = list(_JOINED_WORDS.finditer(text))
    starters = _load_punkt()._params.sent_starters if matches else ()
    if any(match[1].lower() in starters for match in matches):
        return [match.end() for match in matches]
    return []


def _find_boundaries(text: str, start: int) -> Iterator[int]:
    for _, length in list(_load_punkt().span_tokenize(text[start:]))[:-1]:
        end = start + length
        if citations := _CITATIONS.match(text, end):
            yield citations.end()
        elif not (
            text[end] in ".!?"
            or _NON_FINAL_ABBREVIATION.search(text, end - 6, end)
            or (_NUMBER_START.match(text, end) and _NUMBER_LABEL.search(text, end - 6, end))
        ):
            yield end
    yield from (match.end() for match in _TIME_AT_SENTENCE_END.finditer(text, start))


class SentenceTokenizer(BaseTokenizer):
    """Splits a paragraph. It serves as `TextBlob(tokenizer=...)`, with no corpus download."""

    def span_tokenize(
        self, text: str, body_start: int = 0, boundaries: list[int] | None = None
    ) -> Iterator[tuple[int, int]]:
        """Yield each sentence's range.

        Args:
            text: One paragraph.
            body_start: No sentence ends before this offset.
            boundaries: Further offsets at which sentences end.
        """
        text = text if text.isascii() else text.translate(_TO_ASCII)
        ends = {0, *_find_boundaries(text, body_start), *(boundaries or ()), len(text)}
        for start, end in pairwise(sorted(ends)):
            yield from limit_sentence_length(text, start, end)

    def tokenize(self, text: str) -> list[str]:
        return [text[start:end] for start, end in self.span_tokenize(text)]
