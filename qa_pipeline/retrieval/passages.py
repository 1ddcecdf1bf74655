"""Which passages are retrieved, and by which words, in memory and in a stored index alike."""

from collections.abc import Sequence

from ..documents.document import Document
from ..documents.passages import Passage, group_passages
from ..documents.rendering import RenderedPassage, get_name_words
from ..text.words import is_blank


def list_passages(document: Document) -> list[Passage]:
    """Return the passages of `document` that are not blank."""
    return [passage for passage in group_passages(document) if not is_blank(passage.text)]


def sort_documents(
    texts: Sequence[str] | Sequence[bytes], names: Sequence[str | None]
) -> list[int]:
    """Return the documents' indices in the order of their passages: by text, and then by name.

    Texts in UTF-8 sort as their strings do.
    """
    return sorted(range(len(names)), key=lambda index: (texts[index], names[index] or ""))


def get_lexical_text(rendered: RenderedPassage) -> str:
    """Return what BM25 indexes: a passage's rendering, heading path and file name."""
    passage = rendered.passage
    return f"{rendered.text} {' '.join(passage.headings)} {get_name_words(passage.document)}"
