"""Request and response bodies. Their descriptions become the OpenAPI document."""

from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

from ..drop_in.question_answering import DEFAULT_READING_OPTIONS
from ..reading.options import ReadingOptions

MAX_TOP_K = 100
MAX_TOKEN_COUNT = 100_000

Question = Annotated[str, Field(description="What to ask.")]
TopK = Annotated[int, Field(ge=1, le=MAX_TOP_K, description="The number of results.")]
TokenCount = Annotated[int | None, Field(le=MAX_TOKEN_COUNT, description="In tokens.")]


class _RequestBody(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _QuestionRequest(_RequestBody):
    question: Question
    context: Annotated[
        str | None, Field(description="The text to ask. Default: the server's documents.")
    ] = None


class AnswerRequest(_QuestionRequest):
    top_k: TopK = 1
    abstain: Annotated[bool, Field(description="Whether no answer may be returned.")] = True


class SearchRequest(_QuestionRequest):
    top_k: TopK = 5


class InferenceInputs(_RequestBody):
    question: Question
    context: Annotated[str, Field(description="The text to ask.")]


class InferenceParameters(_RequestBody):
    """The arguments of the transformers 4 pipeline, with its defaults."""

    top_k: Annotated[TopK | None, Field(validation_alias=AliasChoices("top_k", "topk"))] = None
    abstain: Annotated[bool | None, Field(alias="handle_impossible_answer")] = None
    align_to_words: bool | None = None
    doc_stride: TokenCount = None
    max_answer_len: TokenCount = None
    max_question_len: TokenCount = None
    max_seq_len: TokenCount = None

    def to_reading_options(self) -> ReadingOptions:
        values: dict[str, Any] = DEFAULT_READING_OPTIONS | self.model_dump(exclude_none=True)
        return ReadingOptions(**values)


class InferenceRequest(_RequestBody):
    inputs: InferenceInputs
    parameters: InferenceParameters | None = None
    options: Annotated[dict[str, Any] | None, Field(description="Ignored.")] = None


class InferenceResult(BaseModel):
    answer: str
    score: float
    start: int
    end: int


class Health(BaseModel):
    status: str
    has_documents: bool
    requires_token: bool


class Error(BaseModel):
    error: Annotated[str, Field(description="The cause, in one line.")]
