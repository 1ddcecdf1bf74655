"""Run requests on a pipeline, in batches."""

from dataclasses import dataclass

from ..answering import CONCURRENT_BATCHES, Pipeline
from ..answers import Answer, SearchResult
from ..errors import InputError
from ..reading.options import ReadingOptions
from ..retrieval.collection import Collection
from ..text.validation import check_question, check_text
from .batching import BatchFunction, RequestBatcher

# In characters. Longer contexts have a queue of their own, so that they delay no other request.
MAX_BATCHED_CONTEXT_LENGTH = 20_000

type _Pair = tuple[str, str | Collection]


@dataclass(frozen=True)
class _AnswerFunction:
    qa: Pipeline
    options: ReadingOptions

    def __call__(self, pairs: list[_Pair]) -> list[list[Answer]]:
        batches = self.qa.answer_batches(pairs, self.options)
        return [answers for _, batch_answers in batches for answers in batch_answers]


@dataclass(frozen=True)
class _SearchFunction:
    qa: Pipeline
    top_k: int

    def __call__(self, pairs: list[_Pair]) -> list[list[SearchResult]]:
        return [self.qa.search(question, context, self.top_k) for question, context in pairs]


class QuestionService:
    """An asynchronous interface to `qa`. A context of None stands for `collection`.

    The methods raise `InputError` for an invalid question or context, and `QueueTimeoutError`
    after `queue_timeout` seconds without a free worker.
    """

    def __init__(self, qa: Pipeline, collection: Collection | None, queue_timeout: float) -> None:
        self._qa = qa
        self._collection = collection
        self._batcher = RequestBatcher(CONCURRENT_BATCHES, queue_timeout)
        self._long_context_batcher = RequestBatcher(1, queue_timeout, max_batch_size=1)

    async def find_answers(
        self, question: str, context: str | None, options: ReadingOptions
    ) -> list[Answer]:
        """Return up to `options.top_k` answers, best first."""
        return await self._submit_request(_AnswerFunction(self._qa, options), question, context)

    async def find_passages(
        self, question: str, context: str | None, top_k: int
    ) -> list[SearchResult]:
        """Return up to `top_k` passages, best first."""
        return await self._submit_request(_SearchFunction(self._qa, top_k), question, context)

    async def _submit_request[Result](
        self, function: BatchFunction[_Pair, Result], question: str, context: str | None
    ) -> Result:
        check_question(question)
        if context is None:
            if self._collection is None:
                raise InputError("context is required: the server was started without documents")
            return await self._batcher.process_item(function, (question, self._collection))
        is_long = len(check_text("context", context)) > MAX_BATCHED_CONTEXT_LENGTH
        batcher = self._long_context_batcher if is_long else self._batcher
        return await batcher.process_item(function, (question, context))
