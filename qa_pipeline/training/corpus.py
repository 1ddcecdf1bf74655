"""The training mix as documents: the corpus, and the model-labelled questions in `data/training`.

docs/training.md describes both formats.
"""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..documents.document import Block, BlockKind, Document, Part
from ..documents.parsers.text import parse_text
from ..errors import InputError
from ..storage import PathLike

WRITTEN_FILE = "written.jsonl.gz"
CORPUS_LABELS_FILE = "corpus-labels.jsonl.gz"
PASSAGES_PER_COLLECTION = 25
MODEL_LABELLED_DOMAINS = ("manuals", "policies")
# The share of a domain's labelled collections that is held out.
HELD_OUT_SHARES = {"written": 0.2, "manuals": 0.1, "policies": 0.1}
DEFAULT_HELD_OUT_SHARE = 0.03
MAX_TERM_LENGTH = 70
MAX_INFERRED_ITEM_LENGTH = 160

_CELL = re.compile(r"(?:\A|; )(?:([^:;]+): )?(.+?)(?=; [^:;]+: |\.\Z)")
_SENTENCE_END = re.compile(r"[.!?:;][\"”’')]*\Z")
_INSTRUCTION = re.compile(r"(?:Click|Choose|Select|Open|Press|Enter|Type|Go|Drag|Right-click) ")


class Question(NamedTuple):
    """`start` and `end` are offsets in `Document.text`, both -1 for an unanswerable question.

    `kind` is "none" for an unanswerable question. Otherwise it is the domain for a public data
    set, or one of fact, keyword, paraphrase, heading, table, howto, list and why.
    """

    kind: str
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class LabelledDocument:
    """A document and its questions, of which there may be none.

    Attributes:
        domain: squad, search, stories, tables, informal, chat, manuals, policies or written.
        collection: The name shared by documents that are searched together, unique across domains.
        is_held_out: Whether the collection is reserved for fitting gates and scores.
    """

    domain: str
    collection: str
    document: Document
    questions: Sequence[Question]
    is_held_out: bool = False


class _CorpusPassage(msgspec.Struct):
    domain: str
    title: str
    sentences: list[str]
    questions: list[tuple[str, int, int]]


class _BlockMark(NamedTuple):
    """Sentences `first` to `last` are bullets (L), numbered steps (N), code (C) or a term (T)."""

    code: str
    first: int
    last: int


class _PassageLabels(msgspec.Struct):
    passage: int
    questions: list[Question]
    blocks: list[_BlockMark]


class _WrittenDocument(msgspec.Struct):
    name: str
    text: str
    questions: list[Question]


def _read_records[Record](path: PathLike, record_type: type[Record]) -> list[Record]:
    try:
        with gzip.open(path) as file:
            return msgspec.json.Decoder(record_type).decode_lines(file.read())
    except (OSError, EOFError, zlib.error, msgspec.DecodeError) as error:
        raise InputError(f"cannot read {path} as gzipped JSON Lines: {error}") from error


def _infer_marks(sentences: Sequence[str]) -> Iterator[_BlockMark]:
    """Recover the lists, steps and terms of an unlabelled manual from punctuation and verbs."""
    index = 0
    while index < len(sentences):
        is_introduced = index > 0 and sentences[index - 1].endswith(":")
        is_instruction = bool(_INSTRUCTION.match(sentences[index]))
        end = index
        while end < len(sentences) and not sentences[end].endswith(":"):
            is_item = is_introduced and len(sentences[end]) <= MAX_INFERRED_ITEM_LENGTH
            if not (_INSTRUCTION.match(sentences[end]) if is_instruction else is_item):
                break
            end += 1
        if end - index >= 2:
            yield _BlockMark("N" if is_instruction else "L", index, end - 1)
            index = end
            continue
        if len(sentences[index]) <= MAX_TERM_LENGTH and not _SENTENCE_END.search(sentences[index]):
            yield _BlockMark("T", index, index)
        index += 1


def _build_prose_blocks(
    sentences: Sequence[str],
    ranges: Sequence[Part],
    marks: Sequence[_BlockMark],
    is_one_paragraph: bool,
) -> Iterator[Block]:
    mark_by_first = {mark.first: mark for mark in marks}
    first = 0
    while first < len(ranges):
        code, _, last = mark_by_first.get(first, _BlockMark("", first, first))
        last = min(last, len(ranges) - 1)
        while code in ("", "T") and last + 1 < len(ranges) and last + 1 not in mark_by_first:
            is_term = code == "T" and last == first
            if not (is_term or is_one_paragraph or _SENTENCE_END.search(sentences[last])):
                break
            last += 1
        block = Block(BlockKind.PARAGRAPH, ranges[first].start, ranges[last].end)
        if code == "C":
            block = block._replace(kind=BlockKind.CODE)
        elif code == "T" and last > first:
            description = Part(ranges[first + 1].start, block.end)
            block = block._replace(kind=BlockKind.DEFINITION, parts=(ranges[first], description))
        elif code in ("L", "N"):
            items = tuple(
                item._replace(label="-" if code == "L" else f"{number}.")
                for number, item in enumerate(ranges[first : last + 1], 1)
            )
            block = block._replace(kind=BlockKind.LIST, parts=items)
        yield block
        first = last + 1


def _build_table_blocks(sentences: Sequence[str], ranges: Sequence[Part]) -> Iterator[Block]:
    """Invert the rendering of rows, and of the `Term: text` lines that were made from rows."""
    has_rows = any("; " in sentence for sentence in sentences)
    for sentence, (start, end, _) in zip(sentences, ranges, strict=True):
        cells = tuple(
            Part(start + match.start(2), start + match.end(2), match[1] or "")
            for match in _CELL.finditer(sentence)
        )
        if has_rows and cells:
            yield Block(BlockKind.TABLE_ROW, cells[0].start, cells[-1].end, parts=cells)
        elif (colon := sentence.find(": ")) > 0:
            parts = Part(start, start + colon), Part(start + colon + 2, end)
            yield Block(BlockKind.DEFINITION, start, end, parts=parts)
        else:
            yield Block(BlockKind.PARAGRAPH, start, end)


def _build_document(passage: _CorpusPassage, labels: _PassageLabels | None) -> Document:
    sentences = passage.sentences
    starts = accumulate((len(sentence) + 1 for sentence in sentences), initial=0)
    ranges = [Part(start, start + len(text)) for start, text in zip(starts, sentences)]  # noqa: B905
    if passage.domain == "tables":
        blocks = _build_table_blocks(sentences, ranges)
    elif passage.domain == "chat":
        blocks = (Block(BlockKind.PARAGRAPH, start, end) for start, end, _ in ranges)
    elif passage.domain in MODEL_LABELLED_DOMAINS:
        marks = labels.blocks if labels and labels.questions else list(_infer_marks(sentences))
        blocks = _build_prose_blocks(sentences, ranges, marks, is_one_paragraph=False)
    else:
        blocks = _build_prose_blocks(sentences, ranges, [], is_one_paragraph=True)
    is_placeholder = re.fullmatch(r"article \d+", passage.title)
    title, *headings = [""] if is_placeholder else passage.title.split(" > ")
    path = tuple(headings)
    text = " ".join(sentences)
    return Document(None, text, [block._replace(headings=path) for block in blocks], title=title)


def _read_corpus(corpus_path: PathLike, labels_path: Path) -> Iterator[LabelledDocument]:
    passages = _read_records(corpus_path, _CorpusPassage)
    labels = {record.passage: record for record in _read_records(labels_path, _PassageLabels)}
    if any(
        index >= len(passages) or passages[index].domain not in MODEL_LABELLED_DOMAINS
        for index in labels
    ):
        raise InputError(f"{labels_path} labels another corpus than {corpus_path}")
    # The corpus repeats a SQuAD paragraph for its unanswerable questions.
    squad = {tuple(passage.sentences): passage for passage in passages if passage.domain == "squad"}
    for passage in passages:
        if passage.domain == "unanswerable" and tuple(passage.sentences) in squad:
            squad[tuple(passage.sentences)].questions += passage.questions
    counts: Counter[str] = Counter()
    for index, passage in enumerate(passages):
        if (domain := passage.domain) == "unanswerable":
            continue
        is_article = domain in ("squad", "stories")
        name = passage.title if is_article else counts[domain] // PASSAGES_PER_COLLECTION
        counts[domain] += 1
        questions = [
            Question("none" if start < 0 else domain, text, start, end)
            for text, start, end in passage.questions
        ]
        if passage_labels := labels.get(index):
            questions += passage_labels.questions
        document = _build_document(passage, passage_labels)
        yield LabelledDocument(domain, f"{domain}/{name}", document, questions)


def read_written_documents(labels_directory: Path) -> Iterator[LabelledDocument]:
    """Yield the model-written documents, none of them marked as held out."""
    for written in _read_records(labels_directory / WRITTEN_FILE, _WrittenDocument):
        collection = f"written/{written.name.partition('/')[0]}"
        document = parse_text(written.text, written.name)
        yield LabelledDocument("written", collection, document, written.questions)


def load_training_mix(corpus_path: PathLike, labels_directory: PathLike) -> list[LabelledDocument]:
    """Return every document of the mix, with the same collections held out on each call.

    Args:
        corpus_path: The corpus, as gzipped JSON Lines.
        labels_directory: The repository's `data/training`.

    Raises:
        InputError: A file is missing or malformed, or the labels belong to another corpus.
    """
    directory = Path(labels_directory)
    documents = [
        *_read_corpus(corpus_path, directory / CORPUS_LABELS_FILE),
        *read_written_documents(directory),
    ]
    held_out = {
        labelled.collection
        for labelled in documents
        if labelled.questions
        and zlib.crc32(labelled.collection.encode()) % 1000
        < 1000 * HELD_OUT_SHARES.get(labelled.domain, DEFAULT_HELD_OUT_SHARE)
    }
    return [replace(item, is_held_out=item.collection in held_out) for item in documents]
