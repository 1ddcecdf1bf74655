"""The training mix as questions for the whole pipeline: on single documents and on collections."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ..documents.document import Document
from ..documents.normalization import extract_plain_text
from ..retrieval.collection import Collection
from ..selection.labels import LabelledQuestion
from .corpus import MODEL_LABELLED_DOMAINS, LabelledDocument

DOCUMENT_DOMAINS = ("written", *MODEL_LABELLED_DOMAINS)


def _label_questions(
    labelled: LabelledDocument, document: Document, context: Collection
) -> Iterator[LabelledQuestion]:
    for _, text, start, end in labelled.questions:
        if start < 0:
            yield LabelledQuestion(text, context, [], [])
        else:
            answer = extract_plain_text(document, start, end)
            yield LabelledQuestion(text, context, [answer], [(document.name, start)])


def ask_of_documents(
    documents: Iterable[LabelledDocument], domain: str, count: int
) -> list[LabelledQuestion]:
    """Return up to `count` of a domain's questions, each asked of its own document."""
    chosen = [item for item in documents if item.domain == domain and item.questions]
    Random(0).shuffle(chosen)
    questions: list[LabelledQuestion] = []
    for labelled in chosen:
        if len(questions) >= count:
            break
        context = Collection.from_documents([labelled.document])
        questions += _label_questions(labelled, labelled.document, context)
    return questions[:count]


def ask_of_collections(documents: Sequence[LabelledDocument]) -> list[LabelledQuestion]:
    """Return the model-labelled questions, each asked of a collection of realistic size.

    Each written collection is joined with a share of the labelled manuals and policies. Two written
    ones are never joined, as one may answer the other's questions.
    """
    groups: dict[str, list[LabelledDocument]] = {}
    for labelled in documents:
        if labelled.domain in DOCUMENT_DOMAINS:
            groups.setdefault(labelled.collection, []).append(labelled)
    labelled_groups = [group for group in groups.values() if any(item.questions for item in group)]
    written = [group for group in labelled_groups if group[0].domain == "written"]
    others = [group for group in labelled_groups if group[0].domain != "written"]
    questions: list[LabelledQuestion] = []
    for index, group in enumerate(written):
        members = group + [item for other in others[index :: len(written)] for item in other]
        named = [
            replace(item.document, name=item.document.name or str(number))
            for number, item in enumerate(members)
        ]
        context = Collection.from_documents(named)
        for labelled, document in zip(members, named, strict=True):
            questions += _label_questions(labelled, document, context)
    return questions
