"""Read MCScript's XML: stories, their questions, and the choices for each question."""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from ..errors import InputError
from ..limits import MAX_CHOICE_CHARACTERS, MAX_CHOICES, MAX_PASSAGE_CHARACTERS, check_size
from ..storage import PathLike
from ..text.validation import check_text
from .files import read_text
from .squad import require_distinct_ids


@dataclass(frozen=True)
class ChoiceQuestion:
    """A multiple-choice question. Invalid text or a wrong number of choices raises `InputError`.

    `correct` is an index into `choices`. `kind` is MCScript's type: "text" or "commonsense".
    """

    passage: str
    question: str
    choices: tuple[str, ...]
    id: str = ""
    correct: int | None = None
    kind: str | None = None

    def __post_init__(self) -> None:
        check_text("passage", self.passage, MAX_PASSAGE_CHARACTERS)
        check_text("question", self.question, MAX_CHOICE_CHARACTERS)
        if len(self.choices) < 2:
            raise InputError(f"a question needs at least two choices; got {len(self.choices)}")
        check_size("the question", len(self.choices), MAX_CHOICES, "choices")
        for index, choice in enumerate(self.choices):
            check_text(f"choice at index {index}", choice, MAX_CHOICE_CHARACTERS)


def _parse_question(passage: str, question_id: str, element: Element) -> ChoiceQuestion:
    answers = element.findall("answer")
    labels = [answer.get("correct", "").strip().lower() for answer in answers]
    correct_indexes = [index for index, label in enumerate(labels) if label in ("true", "1")]
    question = ChoiceQuestion(
        passage,
        element.get("text", ""),
        tuple(answer.get("text", "") for answer in answers),
        question_id,
        correct_indexes[0] if correct_indexes else None,
        element.get("type"),
    )
    if any(labels) and len(correct_indexes) != 1:
        raise InputError(f"{len(correct_indexes)} choices are marked correct")
    return question


def read_mcscript(data: PathLike | Sequence[ChoiceQuestion]) -> list[ChoiceQuestion]:
    """Return the questions in the file `data`, with ids of the form `STORY-QUESTION`.

    A sequence of questions is returned unchanged. No DTD is fetched, and no entity is expanded.

    Raises:
        InputError: The XML or a question is invalid, or there are no questions.
    """
    if isinstance(data, Sequence) and not isinstance(data, str):
        return list(data)
    try:
        root = ElementTree.fromstring(read_text(data).lstrip())
    except ParseError as error:
        raise InputError(f"{data} is not valid XML: {error}") from error
    except DefusedXmlException as error:
        raise InputError(f"{data} declares an entity, which is not allowed: {error}") from error
    questions = []
    for story_index, story in enumerate(root.iter("instance")):
        story_id = story.get("id", story_index)
        passage = "".join(part for text in story.findall("text") for part in text.itertext())
        for question_index, element in enumerate(story.iter("question")):
            question_id = element.get("id", question_index)
            try:
                questions.append(_parse_question(passage, f"{story_id}-{question_id}", element))
            except InputError as error:
                location = f"{data}, instance {story_id}, question {question_id}"
                raise InputError(f"{location}: {error}") from error
    if not questions:
        raise InputError(f"{data} holds no MCScript questions")
    require_distinct_ids((question.id for question in questions), data)
    return questions


def require_labels(questions: Sequence[ChoiceQuestion]) -> list[ChoiceQuestion]:
    """Return `questions` as a list. Raise `InputError` if one has no correct choice."""
    for question in questions:
        if question.correct is None:
            raise InputError(f"question {question.id} has no choice marked correct")
    return list(questions)
