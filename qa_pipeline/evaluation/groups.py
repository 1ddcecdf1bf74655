"""Results broken down by a property of the questions."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..text.words import split_words

_QUESTION_WORDS = {word: word for word in ("what", "who", "when", "where", "why", "how", "which")}
_QUESTION_WORDS |= {"whom": "who", "whose": "who"}
_AUXILIARY_VERBS = "is are was were do does did has have had can could will would should".split()


@dataclass(frozen=True)
class Group:
    """The mean `score`, from 0 to 100, of `total` questions."""

    score: float
    total: int


def get_question_word(question: str) -> str:
    """Return the first interrogative word of `question`, or else "yes or no" or "other"."""
    words = split_words(question.lower())
    if words and words[0] in _AUXILIARY_VERBS:
        return "yes or no"
    return next((_QUESTION_WORDS[word] for word in words if word in _QUESTION_WORDS), "other")


def group_scores(names: Sequence[str | None], scores: Sequence[float]) -> dict[str, Group]:
    """Average `scores` by their `names`, largest group first. Unnamed scores are omitted."""
    groups: dict[str, list[float]] = {}
    for name, score in zip(names, scores, strict=True):
        if name:
            groups.setdefault(name, []).append(score)
    ordered = sorted(groups.items(), key=lambda item: -len(item[1]))
    return {name: Group(100 * sum(values) / len(values), len(values)) for name, values in ordered}
