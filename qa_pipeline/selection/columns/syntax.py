"""Root match, and what else spaCy's parses of a question and a sentence share."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from ...text.parses import Parse, find_entities, parse_sentences
from ..batch import Batch
from .answer_type import ANSWER_TYPES, classify_questions

_EXPECTED = [frozenset(answer_type.entities.split()) for answer_type in ANSWER_TYPES]


def _parse_questions(batch: Batch) -> list[Parse]:
    return parse_sentences(batch.questions)


def _iterate_rows(batch: Batch) -> Iterator[tuple[int, int]]:
    return zip(batch.row_question.tolist(), batch.row_sentence.tolist(), strict=True)


def _to_columns(rows: list[dict[str, int]]) -> dict[str, np.ndarray]:
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def _compare_parses(question: Parse, sentence: Parse) -> dict[str, int]:
    tags = [tag for _, tag in question.lemmas & sentence.lemmas]
    return {
        "root_match": question.root in sentence.roots,
        "same_root": question.root == sentence.root,
        "verbs": tags.count("VERB"),
        "nouns": tags.count("NOUN"),
        "modifiers": tags.count("ADJ") + tags.count("NUM"),
        "lemmas": len(tags),
        "arcs": len(question.arcs & sentence.arcs),
    }


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    questions = batch.get_or_compute(_parse_questions)
    sentences = batch.analyze_sentences(parse_sentences)
    return _to_columns(
        [_compare_parses(questions[q], sentences[s]) for q, s in _iterate_rows(batch)]
    )


def compute_entity_columns(batch: Batch) -> dict[str, np.ndarray]:
    question_stems = [
        set(chain.from_iterable(parse.arcs)) for parse in batch.get_or_compute(_parse_questions)
    ]
    questions = find_entities(batch.questions)
    types = batch.get_or_compute(classify_questions)
    sentences = batch.analyze_sentences(find_entities)

    def compare_entities(question: int, sentence: int) -> dict[str, int]:
        new = [
            label for label, stems in sentences[sentence] if not stems <= question_stems[question]
        ]
        return {
            "shared": sum(entity in sentences[sentence] for entity in questions[question]),
            "new": len(new),
            "expected": min(sum(label in _EXPECTED[types[question]] for label in new), 2),
        }

    return _to_columns([compare_entities(*row) for row in _iterate_rows(batch)])
