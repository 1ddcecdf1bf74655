"""The forms in which the transformers call takes questions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import GeneratorType
from typing import Any

from ..errors import InputError


@dataclass
class SquadExample:
    """A question and its context, with the attributes of transformers' class of this name."""

    question_text: str
    context_text: str
    qas_id: str | None = None
    answer_text: str | None = None
    title: str | None = None
    is_impossible: bool = False
    answers: list[Any] = field(default_factory=list)

    @property
    def doc_tokens(self) -> list[str]:
        """The context, split at whitespace."""
        return self.context_text.split()


def _is_example(item: Any) -> bool:
    """It may also be an instance of transformers' own `SquadExample`."""
    return hasattr(item, "question_text")


def is_sequence(value: Any) -> bool:
    """Return whether `value` holds several items, and is not itself a text or an item."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def is_streamed(items: Any) -> bool:
    """Return whether `items` is a generator or a torch data set, whose answers are yielded."""
    class_names = {f"{base.__module__}.{base.__name__}" for base in type(items).__mro__}
    return isinstance(items, GeneratorType) or "torch.utils.data.dataset.Dataset" in class_names


def get_pair(item: Any) -> tuple[Any, Any]:
    """Return the question and the context of a dict or an example."""
    if _is_example(item):
        return item.question_text, item.context_text
    if not isinstance(item, Mapping):
        raise InputError(f"expected a dict with a question and a context; got {item!r:.60}")
    return item["question"], item["context"]


def build_examples(question: Any, context: Any) -> list[SquadExample]:
    """Pair one or many questions with one context, or with as many contexts."""
    questions = list(question) if is_sequence(question) else [question]
    contexts = list(context) if is_sequence(context) else [context] * len(questions)
    if len(questions) != len(contexts):
        raise InputError(f"there are {len(questions)} questions for {len(contexts)} contexts")
    return list(map(SquadExample, questions, contexts, strict=True))


def pop_items(arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    """Return a call's items, in whichever form they came, and remove them from `keywords`."""
    if "question" in keywords and "context" not in keywords:
        raise InputError("question= needs context=")
    texts = [keywords.pop(name) for name in ("question", "context") if name in keywords]
    batches = [keywords.pop(name) for name in ("X", "data", "inputs") if name in keywords]
    values = [*arguments, *batches, *texts]
    if len(values) == 1 and isinstance(values[0], Mapping):
        return build_examples(*get_pair(values[0]))
    if len(values) == 2 and not (isinstance(values[0], Mapping) or _is_example(values[0])):
        return build_examples(*values)
    if texts or not values:
        raise InputError("give a question and a context, or dicts that have both")
    if len(values) > 1 or isinstance(values[0], str) or _is_example(values[0]):
        return values
    return values[0]
