"""`pipeline` and `QuestionAnsweringPipeline`, with the signatures of transformers 4.57."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, TypedDict

from ..answering import Pipeline
from ..answers import Answer
from ..errors import InputError, require_choice
from ..limits import limit_batch_size
from ..presets import save_preset
from ..reading.options import ReadingOptions
from ..runtime.hub import DownloadOptions, TransformersModel
from ..selection.catalog import SelectorLike
from ..storage import PathLike
from .inputs import SquadExample, build_examples, get_pair, is_sequence, is_streamed, pop_items
from .models import build_device, resolve_device, resolve_model, save_transformers_model

TASK = "question-answering"
DEFAULT_READING_OPTIONS = {"max_answer_len": 15, "allow_overlap": True}
# Each keyword of the call, with its field of `ReadingOptions`. `top_k` overrides `topk`.
_READING_KEYWORDS = {
    "topk": "top_k",
    "top_k": "top_k",
    "handle_impossible_answer": "abstain",
    "max_answer_len": "max_answer_len",
    "align_to_words": "align_to_words",
    "max_seq_len": "max_seq_len",
    "doc_stride": "doc_stride",
    "max_question_len": "max_question_len",
}
_DOWNLOAD_KEYWORDS = {field.name: field.name for field in fields(DownloadOptions)}
_DOWNLOAD_KEYWORDS["use_auth_token"] = "token"
# They tuned torch, and change no answer here.
_IGNORED_KEYWORDS = {
    *("batch_size", "num_workers", "padding", "framework", "use_fast", "modelcard", "task"),
    *("dtype", "torch_dtype", "device_map", "low_cpu_mem_usage", "trust_remote_code"),
}


class Result(TypedDict):
    score: float
    start: int
    end: int
    answer: str


def _emit_warning(message: str) -> None:
    warnings.warn(message, skip_file_prefixes=(str(Path(__file__).parent),))


def _select_keywords(keywords: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Return the `keywords` that are in `names`, renamed, and warn of unknown ones."""
    given = {name: value for name, value in keywords.items() if value is not None}
    if unknown := sorted(given.keys() - names.keys() - _IGNORED_KEYWORDS):
        _emit_warning(f"ignoring unknown arguments: {', '.join(unknown)}")
    return {new_name: given[name] for name, new_name in names.items() if name in given}


def _build_result(answer: Answer) -> Result:
    return Result(score=answer.score, start=answer.start, end=answer.end, answer=answer.text)


class QuestionAnsweringPipeline:
    """Answers questions with the arguments and results of transformers' class of this name.

    Args:
        model: What `Pipeline.load` takes, or a transformers model object. Default: "fast".
        tokenizer: A name, a directory or an object. Default: that of `model`, if it is no object.
        config: A name, a directory or an object, with which `model` is loaded.
        revision: The revision of a hub model.
        token: The access token for a gated or private hub model. Default: `HF_TOKEN`.
        model_kwargs: `cache_dir`, `local_files_only`, `subfolder` and `token`, for a hub model.
        device: A name, a `torch.device`, a GPU's index, or -1 for the CPU.
        selector, precision, threads: As for `Pipeline.load`. With `selector="none"`, a
            transformers model reads the unparsed context, as it does in transformers.
        defaults: Defaults for the options of the call.

    Attributes:
        qa: The `Pipeline` that answers.

    Raises:
        The errors of `Pipeline.load`.
    """

    task = TASK
    framework = "pt"

    def __init__(
        self,
        model: Any = None,
        tokenizer: Any = None,
        *,
        config: Any = None,
        revision: str | None = None,
        token: str | bool | None = None,
        model_kwargs: Mapping[str, Any] | None = None,
        device: Any = None,
        selector: SelectorLike | None = None,
        precision: str | None = None,
        threads: int | None = None,
        **defaults: Any,
    ) -> None:
        download_keywords = {"use_auth_token": defaults.pop("use_auth_token", token)}
        download_keywords |= model_kwargs or {}
        options = DownloadOptions(**_select_keywords(download_keywords, _DOWNLOAD_KEYWORDS))
        self._defaults: dict[str, Any] = DEFAULT_READING_OPTIONS | _select_keywords(
            defaults, _READING_KEYWORDS
        )
        ReadingOptions(**self._defaults)
        self._model = resolve_model(model, tokenizer, config, revision, options)
        self._device = resolve_device(getattr(model, "device", None) if device is None else device)
        self.qa = Pipeline.load(
            self._model,
            selector=selector,
            precision=precision,
            device=self._device,
            threads=threads,
        )

    @property
    def device(self) -> Any:
        """Where the reader runs, as a `torch.device` if torch is installed."""
        is_native = not isinstance(self._model, TransformersModel)
        return build_device("cpu" if is_native and "cuda" in self._device else self._device)

    @staticmethod
    def create_sample(question: Any, context: Any) -> SquadExample | list[SquadExample]:
        """Return an example that the call takes, or a list of them for a list of questions."""
        examples = build_examples(question, context)
        return examples if is_sequence(question) else examples[0]

    def save_pretrained(self, save_directory: PathLike, *_: Any, **__: Any) -> None:
        """Write the model to a directory, from which `pipeline(model=...)` loads it offline.

        A transformers model is written with its tokenizer in transformers' format, always as
        safetensors. The pipeline's other arguments are not saved.

        Raises:
            InputError: If `save_directory` cannot be written.
        """
        if isinstance(self._model, TransformersModel):
            save_transformers_model(self._model, save_directory)
        else:
            save_preset(self._model, save_directory, self.qa.load_arguments["precision"])

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """Answer questions that are given in any of the forms that transformers takes.

        Returns:
            A `Result` for one question, a list for several, and an iterator for a generator or a
            torch data set. With `top_k` above 1, each result is a list.

        Raises:
            InputError: If a question, a context or an option is invalid.
        """
        items = pop_items(arguments, keywords)
        options = self._build_options(_select_keywords(keywords, _READING_KEYWORDS))
        if is_streamed(items):
            return self._iterate_results(items, options)
        if not is_sequence(items):
            raise InputError(f"expected dicts with a question and a context; got {items!r:.60}")
        results = list(self._iterate_results(limit_batch_size(items), options))
        return results[0] if len(results) == 1 else results

    predict = transform = __call__

    def _build_options(self, overrides: dict[str, Any]) -> ReadingOptions:
        settings = self._defaults | overrides
        options = ReadingOptions(**settings)
        window = min(reader.config.window for reader, _ in self.qa.readers)
        if settings.get("max_seq_len", 0) > window:
            _emit_warning(
                f"max_seq_len is {options.max_seq_len}, but the model reads {window} tokens"
            )
        return options

    def _iterate_results(self, items: Iterable[Any], options: ReadingOptions) -> Iterator[Any]:
        for _, batch_answers in self.qa.answer_batches(map(get_pair, items), options):
            for answers in batch_answers:
                results = list(map(_build_result, answers))
                yield results if options.top_k > 1 else results[0]


def pipeline(
    task: str | None = None,
    model: Any = None,
    config: Any = None,
    tokenizer: Any = None,
    **options: Any,
) -> QuestionAnsweringPipeline:
    """Return a `QuestionAnsweringPipeline`, which documents the arguments after `task`.

    Raises:
        InputError: If `task` is not "question-answering".
    """
    require_choice("task", task or TASK, [TASK])
    return QuestionAnsweringPipeline(model, tokenizer, config=config, **options)
