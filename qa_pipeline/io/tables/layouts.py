"""Flatten nested question layouts: SQuAD, MRQA, simpletransformers and Label Studio."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import msgspec

from ..files import convert_value
from .columns import find_role_columns, get_named_roles
from .gold_answers import parse_offset


class Record(NamedTuple):
    """A question's values by column name, and the reason if its gold answer is unknown."""

    values: Mapping[Any, Any]
    label_error: str | None = None


class _Answer(msgspec.Struct):
    text: str | int | float | None = None
    answer_start: Any = None
    char_spans: list[tuple[int, int]] = []


class _Question(msgspec.Struct):
    question: str | None
    id: str | int | None = None
    qid: str | int | None = None
    answers: list[_Answer | str | int | float] | None = None
    detected_answers: list[_Answer] = []
    is_impossible: bool | None = None


class _Paragraph(msgspec.Struct):
    context: str | None
    qas: list[_Question]
    title: str | int | None = None


class _Article(msgspec.Struct):
    paragraphs: list[_Paragraph]
    title: str | int | None = None


class _Result(msgspec.Struct):
    value: dict[str, Any] = {}


class _Annotation(msgspec.Struct):
    result: list[_Result] = []
    was_cancelled: bool = False


class _Task(msgspec.Struct):
    data: dict[str, Any]
    id: str | int | None = None
    annotations: list[_Annotation] | None = None


def _list_gold_answers(question: _Question) -> list[dict[str, Any]]:
    detected_starts = {
        answer.text: answer.char_spans[0][0]
        for answer in question.detected_answers
        if answer.char_spans
    }
    answers = []
    for item in question.answers or question.detected_answers:
        answer = item if isinstance(item, _Answer) else _Answer(item)
        if answer.text not in (None, ""):
            start = parse_offset(detected_starts.get(answer.text, answer.answer_start))
            answers.append({"text": answer.text, "answer_start": start})
    return answers


def _flatten_paragraph(paragraph: _Paragraph, title: str | int | None) -> Iterator[Record]:
    for question in paragraph.qas:
        question_id = question.id if question.qid is None else question.qid
        values: dict[str, Any] = {} if question_id is None else {"id": str(question_id)}
        if title is not None:
            values["title"] = title
        values["question"] = question.question
        values["context"] = paragraph.context
        values["answers"] = _list_gold_answers(question)
        # Some exports mark an unanswerable question with one answer that has no text.
        if question.is_impossible or (question.answers and not values["answers"]):
            values["is_impossible"] = True
        yield Record(values)


def _flatten_task(task: _Task, source: str) -> Record:
    values = dict(task.data)
    roles = find_role_columns(list(values), source)
    if task.id is not None and "id" not in roles:
        values = {"id": task.id, **values}
    annotations = [item for item in task.annotations or () if not item.was_cancelled]
    if not annotations:
        is_unlabelled = task.annotations is not None and "answers" not in roles
        return Record(values, "the task has no annotation" if is_unlabelled else None)
    context = list(task.data.values())[roles["context"]] if "context" in roles else ""
    answers = []
    for span in (result.value for annotation in annotations for result in annotation.result):
        match span:
            case {"text": text}:
                answers.append({"text": text, "answer_start": span.get("start", -1)})
            case {"start": int(start), "end": int(end)} if isinstance(context, str):
                answers.append({"text": context[start:end], "answer_start": start})
    return Record(values | {"answers": answers})


def is_nested(value: Mapping[Any, Any]) -> bool:
    """Return whether `value` is a data set, an article or a paragraph, rather than a question."""
    has_children = any(isinstance(value.get(key), list) for key in ("data", "paragraphs", "qas"))
    return has_children and "question" not in get_named_roles(list(value))


def flatten_record(value: Mapping[Any, Any], index: int, source: str) -> Iterator[Record]:
    """Yield the questions in `value`, which is item `index` of `source`.

    Raises:
        InputError: `value` starts a nested layout and does not follow it.
    """
    location = f"{source}, item {index + 1},"
    if is_nested(value):
        if "paragraphs" in value:
            article = convert_value(value, _Article, location, "a SQuAD article")
            for paragraph in article.paragraphs:
                yield from _flatten_paragraph(paragraph, article.title or f"article {index}")
        elif "qas" in value:
            paragraph = convert_value(value, _Paragraph, location, "a context with its questions")
            yield from _flatten_paragraph(paragraph, paragraph.title)
        else:
            items = convert_value(value["data"], list[dict], source, "a SQuAD file")
            for item_index, item in enumerate(items):
                yield from flatten_record(item, item_index, source)
    elif isinstance(value.get("data"), dict) and "question" not in get_named_roles(list(value)):
        yield _flatten_task(convert_value(value, _Task, location, "a Label Studio task"), source)
    elif list(value) != ["header"]:  # The first line of an MRQA file.
        yield Record(value)
