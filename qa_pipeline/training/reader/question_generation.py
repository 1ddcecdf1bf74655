"""Fine-tune a T5 model to ask questions in each labelled style, and run it on every domain."""

import logging
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched, islice
from random import Random
from typing import Any

import torch
import transformers

from ...documents.document import BlockKind
from ...reading.torch_runtime import load_pretrained, load_tokenizer
from ...runtime.hub import ModelSource
from .augmentation import extract_terms
from .dataset import UNANSWERABLE_KIND, UNKNOWN, ReaderDataset, TrainingPassage, TrainingQuestion
from .timed_training import TimedOptimizer, iterate_progress, run_in_half_precision
from .views import HEADED_DOMAINS, expand_selection

logger = logging.getLogger(__name__)

LEARNING_RATE = 5e-4
MAX_PROMPT_TOKENS = 112
MAX_QUESTION_TOKENS = 26
TRAINING_BATCH_SIZE = 192
GENERATION_BATCH_SIZE = 4096
BATCHES_PER_POOL = 4
TRAINING_WEIGHTS = {"squad": 0.47, "search": 0.17, "stories": 0.04, "tables": 0.02, "headed": 0.3}
_PROSE_STYLES = {"squad": 5, "search": 2, "stories": 1, "fact": 1, "paraphrase": 1}
_DOCUMENT_STYLES = {
    "paraphrase": 8,
    "fact": 3,
    "keyword": 2,
    "heading": 2,
    "howto": 2,
    "why": 1,
    "list": 0.5,
    "squad": 1,
    UNANSWERABLE_KIND: 2.5,
}
_STYLES_BY_BLOCK = {
    BlockKind.LIST: {"list": 8, "howto": 8},
    BlockKind.CODE: {"howto": 20},
    BlockKind.TABLE_ROW: {"table": 20},
}
# For each domain: its share of the generated questions, and the weight of each style.
GENERATION_MIX: dict[str, tuple[float, dict[str, Any]]] = {
    "squad": (0.31, {"squad": 16, "search": 2, "paraphrase": 1, "fact": 1}),
    "search": (0.11, {"squad": 4, "search": 5, "paraphrase": 1}),
    "stories": (0.01, _PROSE_STYLES),
    "tables": (0.03, {"table": 3, "squad": 1, "search": 1}),
    "informal": (0.05, _PROSE_STYLES),
    "chat": (0.03, {"squad": 3, "stories": 2}),
    "manuals": (0.25, _DOCUMENT_STYLES),
    "policies": (0.13, _DOCUMENT_STYLES),
    "written": (0.08, _DOCUMENT_STYLES),
}


def _name_writer(sentence: str, domain: str, random: Random) -> str:
    """Rewrite first-person text in the third person, as questions about it are."""
    subject = random.choice(["the writer", "the author", "the poster", "the user"])
    if domain == "chat":
        subject, _, text = sentence.partition(": ")
        sentence = text if re.search(r"\bi\b", text) else f"{subject} says {text}"
    sentence = re.sub(r"\b[Mm]y\b", lambda _: f"{subject}'s", sentence)
    return re.sub(r"\b[Ii]\b", lambda _: subject, sentence)


def _format_prompt(style: str, passage: TrainingPassage, index: int, random: Random) -> str:
    indices = sorted(expand_selection(passage, {index}, whole_lists=style in ("list", "howto")))
    text = " ".join(passage.sentences[selected].text for selected in indices)
    if passage.domain in ("informal", "chat") and random.random() < 0.7:
        text = _name_writer(text, passage.domain, random)
    previous = passage.sentences[indices[0] - 1].text[-100:] if indices[0] else ""
    topic = passage.prefix.replace(" > ", ", ")[-100:]
    return f"{style} question. topic: {topic} text: {text[:400]} before: {previous}"


def _collect_training_pairs(dataset: ReaderDataset, random: Random) -> dict[str, list[list[str]]]:
    pairs = defaultdict(list)
    for question in dataset.select_questions(is_held_out=False):
        passage = dataset.passages[question.passage]
        source = "headed" if passage.domain in HEADED_DOMAINS else passage.domain
        index = question.first
        if index == UNKNOWN and source == "headed":
            terms = extract_terms(question.text)
            overlaps = [len(terms & extract_terms(text)) for text, *_ in passage.sentences]
            index = overlaps.index(max(overlaps))
        if index != UNKNOWN:
            prompt = _format_prompt(question.kind, passage, index, random)
            pairs[source].append([prompt, question.text])
    return pairs


def _sample_requests(dataset: ReaderDataset, random: Random) -> Iterator[tuple[int, int, str]]:
    """Yield (passage index, sentence index, style) without end."""
    sentences = defaultdict(list)
    for passage_index, passage in enumerate(dataset.passages):
        for index, sentence in enumerate(passage.sentences):
            is_informative = len(sentence.text) > 20 and sentence.kind != BlockKind.HEADING
            if is_informative and not passage.is_held_out:
                sentences[passage.domain].append((passage_index, index, sentence.kind))
    domains = list(sentences)
    shares = [GENERATION_MIX[domain][0] for domain in domains]
    queues: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
    while True:
        (domain,) = random.choices(domains, shares)
        if not queues[domain]:
            queues[domain] = random.sample(sentences[domain], len(sentences[domain]))
        passage_index, index, kind = queues[domain].pop()
        styles = GENERATION_MIX[domain][1]
        if domain in HEADED_DOMAINS:
            styles = styles | _STYLES_BY_BLOCK.get(BlockKind(kind), {})
        yield passage_index, index, random.choices(list(styles), list(styles.values()))[0]


class QuestionGenerator:
    """`batch_scale` multiplies the batch sizes, which suit a GPU with 80 GB."""

    def __init__(self, source: ModelSource, device: torch.device, batch_scale: float) -> None:
        loader = transformers.AutoModelForSeq2SeqLM
        self._model = load_pretrained(loader, source, dtype=torch.float32).to(device)
        self._tokenizer = load_tokenizer(source)
        self._device = device
        self._batch_scale = batch_scale
        self._random = Random(0)

    def _encode(self, texts: Sequence[str], max_length: int) -> torch.Tensor:
        backend = self._tokenizer.backend_tokenizer
        backend.enable_truncation(max_length)
        backend.enable_padding(pad_id=self._tokenizer.pad_token_id, pad_to_multiple_of=8)
        ids = [encoding.ids for encoding in backend.encode_batch_fast(list(texts))]
        return torch.tensor(ids, device=self._device)

    def _sample_batches(self, dataset: ReaderDataset) -> Iterator[Sequence[list[str]]]:
        pairs = _collect_training_pairs(dataset, self._random)
        weights = [TRAINING_WEIGHTS[source] for source in pairs]
        size = max(1, round(TRAINING_BATCH_SIZE * self._batch_scale))
        while True:
            sources = self._random.choices(list(pairs.values()), weights, k=BATCHES_PER_POOL * size)
            pool = sorted(map(self._random.choice, sources), key=lambda pair: len(pair[0]))
            yield from self._random.sample(list(batched(pool, size, strict=True)), BATCHES_PER_POOL)

    def fit(self, dataset: ReaderDataset, seconds: float) -> None:
        """Train on the labelled questions that are not held out."""
        optimizer = TimedOptimizer(self._model.parameters(), LEARNING_RATE)
        padding = self._tokenizer.pad_token_id
        for progress, pairs in iterate_progress(self._sample_batches(dataset), seconds):
            prompts, questions = zip(*pairs, strict=True)
            ids = self._encode(prompts, MAX_PROMPT_TOKENS)
            labels = self._encode(questions, MAX_QUESTION_TOKENS + 6)
            labels = labels.masked_fill(labels == padding, -100)
            options = {"labels": labels, "use_cache": False}
            output = run_in_half_precision(self._model, ids, ids != padding, **options)
            optimizer.apply_loss(output.loss, progress, "generator")

    def generate(self, dataset: ReaderDataset, seconds: float) -> list[TrainingQuestion]:
        """Return as many distinct unlabelled questions as can be sampled in `seconds`."""
        model = self._model.bfloat16() if self._device.type == "cuda" else self._model
        tokenizer = self._tokenizer
        requests = _sample_requests(dataset, self._random)
        size = max(1, round(GENERATION_BATCH_SIZE * self._batch_scale))
        questions: dict[tuple[int, str], TrainingQuestion] = {}
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            pool = [
                (
                    _format_prompt(style, dataset.passages[passage], index, self._random),
                    passage,
                    index,
                    style,
                )
                for passage, index, style in islice(requests, BATCHES_PER_POOL * size)
            ]
            pool.sort(key=lambda request: len(request[0]))
            for batch in batched(pool, size, strict=True):
                ids = self._encode([prompt for prompt, *_ in batch], MAX_PROMPT_TOKENS)
                sampled = model.generate(
                    ids,
                    attention_mask=ids != tokenizer.pad_token_id,
                    do_sample=True,
                    top_k=20,
                    temperature=0.85,
                    max_new_tokens=MAX_QUESTION_TOKENS,
                    suppress_tokens=[tokenizer.unk_token_id],
                ).tolist()
                texts = map(str.strip, tokenizer.backend_tokenizer.decode_batch(sampled))
                for request, tokens, text in zip(batch, sampled, texts, strict=True):
                    _, passage, index, style = request
                    if text and tokenizer.eos_token_id in tokens:
                        question = TrainingQuestion(passage, style, text, False, index, index)
                        questions[passage, text] = question
            logger.info("generated %d questions", len(questions))
        return sorted(questions.values())
