"""Choose between answers to a question about a passage."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any

from cachetools import LRUCache, cached
lazy import torch
lazy from matplotlib.figure import Figure

from ..concurrency import ForkSafeLock
from ..errors import InputError, ModelError, label_item_errors, require_extra
from ..io.conceptnet import Relations, read_conceptnet
from ..io.mcscript import ChoiceQuestion
from ..limits import limit_batch_size
from ..progress import Progress, ignore_progress
from ..storage import CONFIG_FILE, PathLike, get_resource_path
from ..text.words import normalize_whitespace
from .inputs import Candidate, InputText
lazy from ..runtime.devices import get_torch_device
lazy from .heat_map import draw_heat_map
lazy from .network import Network
lazy from .storage import load_network

SHIPPED_MODELS = {
    "single": ("mpfn-0",),
    "ensemble": ("mpfn-0", "mpfn-1", "mpfn-2", "mpfn-3"),
    "best": ("mpfn-bert",),
}
QUESTIONS_PER_BATCH = 512
CACHED_CHARACTERS = 1_000_000


@dataclass(frozen=True)
class Choice:
    """The most probable choice's `index` and `text`, and every choice's probability, in order."""

    index: int
    text: str
    probabilities: list[float]


def _to_choice_question(item: Any) -> ChoiceQuestion:
    if isinstance(item, ChoiceQuestion):
        return item
    if not isinstance(item, tuple | list) or len(item) != 3:
        raise InputError(f"expected (passage, question, choices); got {item!r:.60}")
    passage, question, choices = item
    if isinstance(choices, str | Mapping | Set) or not isinstance(choices, Iterable):
        raise InputError(f"choices must be a list of at least two strings; got {choices!r:.60}")
    return ChoiceQuestion(passage, question, tuple(choices))


def _resolve_model(model: PathLike) -> list[Path]:
    if model in SHIPPED_MODELS:
        return [get_resource_path("models", name) for name in SHIPPED_MODELS[str(model)]]
    directory = Path(str(model)).expanduser()
    if not (directory / CONFIG_FILE).is_file():
        raise ModelError(
            f"unknown choice model '{model}': give a directory or {', '.join(SHIPPED_MODELS)}"
        )
    return [directory]


class ChoiceScorer:
    """One MPFN, or an ensemble whose probabilities are averaged. Create one with `load`."""

    def __init__(self, networks: Sequence[Network], relations: Relations | None = None) -> None:
        self.networks = networks
        self.relations = relations or {}
        # A cached text keeps its tokens and tags for later calls.
        cache = LRUCache[str, InputText](CACHED_CHARACTERS, lambda text: len(text.text))
        self._get_text = cached(cache, normalize_whitespace, ForkSafeLock())(InputText)

    @classmethod
    def load(
        cls,
        model: PathLike | Sequence[PathLike] = "single",
        *,
        conceptnet: PathLike | None = None,
        device: str = "cpu",
    ) -> ChoiceScorer:
        """Load a choice model.

        Args:
            model: "single", "ensemble", "best", a directory from `train mpfn`, or a list of these.
            conceptnet: ConceptNet's assertions CSV, or a file with lines of `Relation head tail`.
            device: "cpu", "cuda" or "cuda:N".

        Raises:
            ModelError: A model is unknown or damaged, or the list is empty.
            InputError: `conceptnet` is unreadable, or `device` does not exist.
            MissingExtraError: The `choices` extra is missing, or `hub` for a pretrained encoder.
        """
        require_extra("choices", "Choosing between answers")
        models = [model] if isinstance(model, str) or not isinstance(model, Sequence) else model
        directories = [directory for name in models for directory in _resolve_model(name)]
        if not directories:
            raise ModelError("the list of choice models is empty")
        torch_device = get_torch_device(str(device))
        networks = [load_network(directory).to(torch_device) for directory in directories]
        return cls(networks, read_conceptnet(conceptnet) if conceptnet else None)

    def choose(self, passage: str, question: str, choices: Sequence[str]) -> Choice:
        """Return the most probable of two or more `choices` for `question` about `passage`.

        Raises:
            InputError: A text is blank or over its limit, or there are too few or too many choices.
        """
        return self.choose_many([(passage, question, choices)])[0]

    def choose_many(
        self, items: Iterable[Any], progress: Progress = ignore_progress
    ) -> list[Choice]:
        """Answer many questions, in batches.

        Args:
            items: (passage, question, choices) triples.
            progress: Called with the task, the number of finished questions, and the total.

        Returns:
            A `Choice` for each item, in order.

        Raises:
            InputError: An item is invalid. The message gives its index, unless that is 0.
        """
        questions: list[ChoiceQuestion] = []
        for index, item in enumerate(limit_batch_size(items)):
            with label_item_errors(index):
                questions.append(_to_choice_question(item))
        # This order lets a passage be encoded once, in a batch with passages of similar length.
        sort_keys = [(len(question.passage), question.passage) for question in questions]
        order = sorted(range(len(questions)), key=sort_keys.__getitem__)
        results: dict[int, Choice] = {}
        for indices in batched(order, QUESTIONS_PER_BATCH, strict=False):
            choices = self._choose_batch([questions[index] for index in indices])
            results.update(zip(indices, choices, strict=True))
            progress("Choosing", len(results), len(questions))
        return [results[index] for index in range(len(questions))]

    def heat_map(self, passage: str, question: str, choices: Sequence[str]) -> Figure:
        """Plot the paper's figure 3: the first network's fusion units for each choice's tokens.

        The arguments are those of `choose`. The result is a matplotlib figure.

        Raises:
            InputError: As for `choose`.
            MissingExtraError: The `reports` extra is missing.
        """
        require_extra("reports", "A heat map")
        candidates = self._create_candidates(_to_choice_question((passage, question, choices)))
        return draw_heat_map(self.networks[0], candidates, self.relations)

    def _create_candidates(self, item: ChoiceQuestion) -> list[Candidate]:
        passage = self._get_text(item.passage)
        question = self._get_text(item.question)
        return [Candidate(passage, question, self._get_text(choice)) for choice in item.choices]

    def _choose_batch(self, questions: Sequence[ChoiceQuestion]) -> Iterator[Choice]:
        candidates = [
            candidate for question in questions for candidate in self._create_candidates(question)
        ]
        logits = torch.stack(
            [network.predict_logits(candidates, self.relations) for network in self.networks]
        )
        choice_counts = [len(question.choices) for question in questions]
        logits_by_question = logits.double().split(choice_counts, dim=1)
        for question, question_logits in zip(questions, logits_by_question, strict=True):
            probabilities = question_logits.softmax(dim=1).mean(dim=0)
            index = int(probabilities.argmax())
            yield Choice(index, question.choices[index], probabilities.tolist())
