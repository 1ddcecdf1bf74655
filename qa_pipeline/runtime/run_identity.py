"""The identity of a training run: its settings as plain values, and a digest of its data.

The digests are stored in checkpoints. The text that they hash is part of the file format, so it is
spelled out here and must not follow a rename of a class or a field.
"""

import ast
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from ..io.mcscript import ChoiceQuestion
from ..io.splits import compute_fingerprint
from ..io.squad import Example

type RunIdentity = Mapping[str, Any]


def _format_example(example: Example) -> str:
    answers = [
        f"Gold(text={answer.text!r}, answer_start={answer.answer_start})"
        for answer in example.answers
    ]
    trailing_comma = "," if len(answers) == 1 else ""
    return (
        f"Example(id={example.id!r}, article={example.article!r}, question={example.question!r}, "
        f"context={example.context!r}, answers=({', '.join(answers)}{trailing_comma}), "
        f"impossible={example.impossible})"
    )


def _format_choice_question(question: ChoiceQuestion) -> str:
    return (
        f"ChoiceQuestion(passage={question.passage!r}, question={question.question!r}, "
        f"choices={question.choices!r}, id={question.id!r}, correct={question.correct}, "
        f"kind={question.kind!r})"
    )


def compute_examples_digest(examples: Sequence[Example]) -> str:
    """Return the digest of a reader's training `examples`, which depends on their order."""
    return compute_fingerprint(f"[{', '.join(map(_format_example, examples))}]")


def compute_choices_digest(train: Sequence[ChoiceQuestion], dev: Sequence[ChoiceQuestion]) -> str:
    """Return the digest of an MPFN's `train` and `dev` questions, which depends on their order."""
    train_text, dev_text = (", ".join(map(_format_choice_question, part)) for part in (train, dev))
    return compute_fingerprint(f"([{train_text}], [{dev_text}])")


def normalize_identity(identity: RunIdentity) -> dict[str, Any]:
    """Return `identity` as JSON values, with the fields of its `settings` at the top level.

    `settings` is a mapping, or the string `Settings(name=value, ...)` that older checkpoints hold.
    """
    values = dict(identity)
    settings = values.pop("settings", {})
    if isinstance(settings, str):
        call: Any = ast.parse(settings, mode="eval").body
        settings = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
    return msgspec.json.decode(msgspec.json.encode(settings | values, enc_hook=str))
