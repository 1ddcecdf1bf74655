"""Whether a sentence holds the kind of thing that the question asks for."""

import re
from typing import NamedTuple

import numpy as np

from ...text.lexicon import WordKind
from ..batch import Batch
from ..matches import SentenceWords, WordMatches, split_questions


class AnswerType(NamedTuple):
    name: str
    cue: str
    kinds: WordKind
    entities: str


_WHICH = r"(?:what|which) (?:\w+ )?"
# The first type whose cue is in the question wins.
ANSWER_TYPES = (
    AnswerType("year", _WHICH + "(?:years?|decade)", WordKind.YEAR, "DATE"),
    AnswerType(
        "amount",
        r"how much|percent\w*|price|cost",
        WordKind.AMOUNT,
        "MONEY PERCENT QUANTITY CARDINAL",
    ),
    AnswerType(
        "number",
        r"how (?:many|old|far|large|big|tall|high|fast|wide)"
        r"|(?:what|the) (?:number|age|population)",
        WordKind.NUMBER,
        "CARDINAL QUANTITY MONEY PERCENT",
    ),
    AnswerType(
        "time",
        rf"^when|when$|how (?:long|often)|{_WHICH}(?:date|day|month|century|time|period|era)",
        WordKind.YEAR | WordKind.TIME,
        "DATE TIME",
    ),
    AnswerType("reason", r"why|reason|caused?|purpose", WordKind.CAUSE, ""),
    AnswerType(
        "place",
        rf"^where|where$|{_WHICH}(?:city|country|countries|state|town|region|river|island|nation)",
        WordKind.CAPITALISED,
        "GPE LOC FAC ORG",
    ),
    AnswerType("person", r"^(?:\w+ )?who(?:m|se)?|whom?$", WordKind.CAPITALISED, "PERSON ORG NORP"),
    AnswerType(
        "name",
        r"name|named|called|term|known as",
        WordKind.NAMING,
        "PERSON ORG WORK_OF_ART EVENT FAC PRODUCT LAW",
    ),
    AnswerType("manner", r"how", WordKind.MEANS, ""),
    AnswerType("thing", r"", WordKind(0), ""),
)
_CUES = [re.compile(rf"\b(?:{kind.cue})\b" if kind.cue else "") for kind in ANSWER_TYPES]
_COUNTED = (
    WordKind.CAPITALISED
    | WordKind.NUMBER
    | WordKind.YEAR
    | WordKind.TIME
    | WordKind.AMOUNT
    | WordKind.PLACE
)
_GENERIC_WORDS = frozenset("type types kind kinds sort name many much other".split())


def _classify_question(words: list[str]) -> int:
    question = " ".join(words).lower()
    return next(index for index, cue in enumerate(_CUES) if cue.search(question))


def classify_questions(batch: Batch) -> np.ndarray:
    """Return each question's index in ANSWER_TYPES."""
    return np.array([_classify_question(words) for words in batch.get_or_compute(split_questions)])


def find_focus_words(batch: Batch) -> np.ndarray:
    """Mark the first content word after each question's interrogative: "sport" in "what sport"."""
    matches = batch.get_or_compute(WordMatches)
    is_interrogative = matches.question.has_kind(WordKind.INTERROGATIVE).tolist()
    is_focus = np.zeros(len(matches.is_content), bool)
    questions = batch.get_or_compute(split_questions)
    for start, words in zip(matches.question.starts.tolist(), questions, strict=True):
        is_after_interrogative = False
        for index, word in enumerate(words, start):
            is_specific = matches.is_content[index] and word.lower() not in _GENERIC_WORDS
            if is_after_interrogative and is_specific:
                is_focus[index] = True
                break
            is_after_interrogative = is_after_interrogative or is_interrogative[index]
    return is_focus


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    matches = batch.get_or_compute(WordMatches)
    words = batch.get_or_compute(SentenceWords)
    types = batch.get_or_compute(classify_questions)[batch.row_question]
    expected_kinds = np.array([answer_type.kinds.value for answer_type in ANSWER_TYPES])[types]
    is_expected = words.find_new_words(expected_kinds[words.row])
    focus = batch.get_or_compute(find_focus_words)
    is_focus = words.is_in_question & np.append(focus, False)[words.question_word]
    has_previous = words.row == np.roll(words.row, 1)
    is_beside_focus = (np.roll(is_focus, 1) & has_previous) | np.roll(is_focus & has_previous, -1)
    is_candidate = words.find_new_words(
        (WordKind.CAPITALISED | WordKind.NUMBER | WordKind.YEAR).value
    )
    is_last = matches.question.position == matches.question.sizes[matches.question.owner] - 1
    nearby_weight = words.sum_window(5, 5)
    return {
        **{f"asks_{kind.name}": types == index for index, kind in enumerate(ANSWER_TYPES)},
        **{
            f"new_{str(kind.name).lower()}": words.sum_by_row(words.find_new_words(kind.value))
            for kind in _COUNTED
        },
        "expected": np.minimum(words.sum_by_row(is_expected), 2),
        "expected_near": words.maximize_by_row(is_expected * nearby_weight),
        "candidate_near": words.maximize_by_row(is_candidate * nearby_weight),
        "candidate_at_focus": words.maximize_by_row(is_candidate & is_beside_focus),
        "focus": matches.sum_cells(matches.is_found, matches.local_idf * focus),
        "last_word": matches.sum_cells(matches.is_found, matches.local_idf * is_last),
    }
