"""What a pipeline returns."""

from dataclasses import dataclass, replace
from html import escape

from .documents.normalization import extract_plain_text
from .documents.passages import Passage
from .reading.batch_reader import Prediction
from .reading.options import ReadingOptions
from .reading.spans import Span
from .reading.stages import ScoredSpans
from .selection.batch import Batch


def format_location(source: str | None, line: int | None, page: int | None, heading: str) -> str:
    """Return, for example, "leave.md:12, Leave > Sick leave" or "manual.pdf, page 4"."""
    name = source and (f"{source}:{line}" if line else source)
    return ", ".join(filter(None, [name, f"page {page}" if page else "", heading]))


@dataclass(frozen=True)
class Answer:
    """A span of the context, or "no answer", which is false and has an empty text.

    Attributes:
        text, start, end: The span: `text` is `[start:end]` of the user's string, or of
            `collection.texts[source]`.
        score: The estimated probability that the answer is right, or that there is none.
        sentence, sentence_start: The sentences that hold the span, and their offset.
        source: The document's name in a collection.
        line: The line in the user's text or file, from 1, or None where it is unknown.
        heading: The heading path, such as "Leave > Sick leave", or "".
        page: The page, from 1, or None.
        passage: The text of the passage that holds the span.
        plain_text: `text` without markup, list markers or line breaks.
        closest: For "no answer", the likeliest answer.
        no_answer_score: The estimated probability that the context has no answer. With `abstain`,
            "no answer" comes first where this is above 0.5.
    """

    text: str
    start: int
    end: int
    score: float
    sentence: str
    sentence_start: int
    source: str | None = None
    line: int | None = None
    heading: str = ""
    page: int | None = None
    passage: str = ""
    plain_text: str = ""
    closest: Answer | None = None
    no_answer_score: float = 0.0

    def __bool__(self) -> bool:
        return bool(self.text)

    def split_sentence(self) -> tuple[str, str, str]:
        """Return the evidence before the answer, the answer, and the evidence after it."""
        start = self.start - self.sentence_start
        return self.sentence[:start], self.text, self.sentence[start + len(self.text) :]

    def format_caption(self) -> str:
        location = format_location(self.source, self.line, self.page, self.heading)
        return ", ".join(filter(None, [f"score {self.score:.2f}", location]))

    def _repr_html_(self) -> str:
        before, text, after = map(escape, self.split_sentence())
        body = f"{before}<mark>{text}</mark>{after}" if self else "<em>No answer</em>"
        # The classes keep notebooks from typesetting the text between two prices as mathematics.
        opening = '<p class="tex2jax_ignore mathjax_ignore">'
        return f"{opening}{body} <small>({escape(self.format_caption())})</small></p>"


@dataclass(frozen=True)
class RankedSentence:
    """`score` is the probability that this sentence, of all those ranked, holds the answer."""

    text: str
    start: int
    end: int
    score: float
    source: str | None = None


@dataclass(frozen=True)
class SearchResult:
    """A passage. `score` is the probability that it is the one with the answer, if there is one.

    The other fields mean what they do in `Answer`.
    """

    text: str
    score: float
    source: str | None
    heading: str
    line: int | None
    page: int | None
    start: int
    end: int


def build_search_result(passage: Passage, score: float) -> SearchResult:
    document = passage.document
    return SearchResult(
        text=passage.text,
        score=score,
        source=document.name,
        heading=" > ".join(passage.headings),
        line=document.get_line(passage.start),
        page=document.get_page(passage.start),
        start=passage.start,
        end=passage.end,
    )


def build_ranked_sentence(batch: Batch, row: int, score: float) -> RankedSentence:
    document = batch.get_passage(row).passage.document
    start, end = batch.row_sentences[row].to_source()
    return RankedSentence(document.text[start:end], start, end, score, document.name)


def _build_answer(batch: Batch, span: Span, score: float, no_answer_score: float) -> Answer:
    document = span.document
    passage = batch.get_passage(span.first_row).passage
    sentence_start = min(span.start, batch.row_sentences[span.first_row].to_source()[0])
    sentence_end = max(span.end, batch.row_sentences[span.last_row].to_source()[1])
    return Answer(
        text=span.text,
        start=span.start,
        end=span.end,
        score=score,
        sentence=document.text[sentence_start:sentence_end],
        sentence_start=sentence_start,
        source=document.name,
        line=document.get_line(span.start),
        heading=" > ".join(passage.headings),
        page=document.get_page(span.start),
        passage=document.text[min(passage.start, sentence_start) : max(passage.end, sentence_end)],
        plain_text=extract_plain_text(document, span.start, span.end),
        no_answer_score=no_answer_score,
    )


def build_answers(
    batch: Batch, prediction: Prediction, runners_up: ScoredSpans, options: ReadingOptions
) -> list[Answer]:
    """Return a question's `top_k` answers, best first, with "no answer" where it is allowed."""
    span, score, no_answer_score = prediction
    scored_spans = [(span, score), *runners_up][: options.top_k]
    answers = [_build_answer(batch, *scored_span, no_answer_score) for scored_span in scored_spans]
    if not options.abstain:
        return answers
    no_answer = Answer(
        "", 0, 0, no_answer_score, "", 0, closest=answers[0], no_answer_score=no_answer_score
    )
    if no_answer_score > 0.5:
        capped = (
            replace(answer, score=min(answer.score, 1 - no_answer_score)) for answer in answers
        )
        return [no_answer, *capped][: options.top_k]
    answers.append(replace(no_answer, score=min(no_answer_score, score)))
    return sorted(answers, key=lambda answer: -answer.score)[: options.top_k]
