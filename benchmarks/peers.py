"""The tuned peer, and the retriever-and-reader peer. They share no code with qa-pipeline."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import batched
from pathlib import Path
from typing import NamedTuple

lazy import bm25s
lazy import nncf
lazy import numpy as np
lazy import openvino as ov
lazy import tokenizers
lazy import torch
lazy import transformers

os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1", HF_HUB_DISABLE_TELEMETRY="1")

READER = "deepset/tinyroberta-squad2", "12b287c9df677e28b07f0a023850dba68c997dbf"
EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
GRAPH_FILE = "model.xml"
# In tokens.
WINDOW_LENGTH = 384
WINDOW_OVERLAP = 128
MAX_ANSWER_LENGTH = 30
MAX_EMBEDDED_LENGTH = 256

PASSAGE_WORD_COUNT = 150
READ_PASSAGE_COUNT = 5
RANK_FUSION_CONSTANT = 60

type Pairs = Sequence[Sequence[str]]


class Span(NamedTuple):
    """`margin` is the lead of `logit` over the "no answer" logit of the span's window."""

    logit: float
    margin: float
    text: str


class Passage(NamedTuple):
    source: str
    text: str


def _convert_model(
    model_class: type, source: tuple[str, str], directory: Path, pairs: Pairs, **options: bool
) -> None:
    """Write the model in static int8, calibrated on `pairs`, unless `directory` has it."""
    if (directory / GRAPH_FILE).exists():
        return
    name, revision = source
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
    model = model_class.from_pretrained(name, revision=revision, **options).eval()

    class Wrapper(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids, mask):
            return self.model(ids, attention_mask=mask).to_tuple()

    def encode_pairs(pairs: Pairs) -> list[torch.Tensor]:
        inputs = tokenizer(list(map(tuple, pairs)), padding=True, return_tensors="pt")
        return [inputs.input_ids, inputs.attention_mask]

    graph = ov.convert_model(
        Wrapper(),
        example_input=tuple(encode_pairs(pairs[:2])),
        dynamo=True,
        input=[(ov.PartialShape([-1, -1]), ov.Type.i64) for _ in range(2)],
    )
    samples = [[tensor.numpy() for tensor in encode_pairs([pair])] for pair in pairs]
    graph = nncf.quantize(graph, nncf.Dataset(samples), model_type=nncf.ModelType.TRANSFORMER)
    tokenizer.save_pretrained(directory)
    ov.save_model(graph, directory / GRAPH_FILE, compress_to_fp16=False)


def convert_reader(models_directory: Path, pairs: Pairs) -> None:
    model_class = transformers.AutoModelForQuestionAnswering
    _convert_model(model_class, READER, models_directory / "reader", pairs)


def convert_embedder(models_directory: Path, pairs: Pairs) -> None:
    directory = models_directory / "embedder"
    _convert_model(transformers.AutoModel, EMBEDDER, directory, pairs, add_pooling_layer=False)


class _Model:
    """Runs one unpadded sequence a request. With the hint THROUGHPUT, each core has a stream."""

    def __init__(self, directory: Path, hint: str) -> None:
        self.tokenizer = tokenizers.Tokenizer.from_file(str(directory / "tokenizer.json"))
        self.tokenizer.no_padding()
        settings = {"PERFORMANCE_HINT": hint}
        if hint == "THROUGHPUT":
            settings["NUM_STREAMS"] = os.process_cpu_count()
        model = ov.Core().compile_model(directory / GRAPH_FILE, "CPU", settings)
        self.queue = ov.AsyncInferQueue(model)

    def start_request(self, token_ids: list[int], job: object) -> None:
        ids = np.array([token_ids])
        self.queue.start_async([ids, np.ones_like(ids)], job)


class TunedReader(_Model):
    """Tinyroberta in static int8, reading the whole context."""

    def __init__(self, models_directory: Path, hint: str) -> None:
        super().__init__(models_directory / "reader", hint)
        self.tokenizer.enable_truncation(
            WINDOW_LENGTH, stride=WINDOW_OVERLAP, strategy="only_second"
        )
        self.queue.set_callback(self._decode_window)

    @staticmethod
    def _decode_window(request: ov.InferRequest, job: tuple) -> None:
        window, context, spans = job
        tokens = np.flatnonzero([sequence_id == 1 for sequence_id in window.sequence_ids])
        starts, ends = (request.get_output_tensor(index).data[0] for index in (0, 1))
        lengths = np.arange(len(tokens)) - np.arange(len(tokens))[:, None]
        is_allowed = (lengths >= 0) & (lengths < MAX_ANSWER_LENGTH)
        logits = np.where(is_allowed, starts[tokens, None] + ends[tokens], -np.inf)
        first, last = tokens[list(np.unravel_index(logits.argmax(), logits.shape))]
        start = window.word_to_chars(window.word_ids[first], 1)[0]
        end = window.word_to_chars(window.word_ids[last], 1)[1]
        spans.append(Span(logits.max(), logits.max() - starts[0] - ends[0], context[start:end]))

    def find_spans(self, pairs: Pairs) -> list[list[Span]]:
        """Return, for each pair, the best span of each of its windows."""
        spans = [[] for _ in pairs]
        for (question, context), pair_spans in zip(pairs, spans, strict=True):
            encoding = self.tokenizer.encode(question, context)
            for window in [encoding, *encoding.overflowing]:
                self.start_request(window.ids, (window, context, pair_spans))
        self.queue.wait_all()
        return spans

    def answer_pairs(self, pairs: Pairs) -> list[str]:
        return [max(spans).text for spans in self.find_spans(pairs)]


class _Embedder(_Model):
    def __init__(self, models_directory: Path) -> None:
        super().__init__(models_directory / "embedder", "THROUGHPUT")
        self.tokenizer.enable_truncation(MAX_EMBEDDED_LENGTH)
        self.queue.set_callback(self._pool_states)

    @staticmethod
    def _pool_states(request: ov.InferRequest, job: tuple) -> None:
        vectors, index = job
        mean = request.get_output_tensor(0).data[0].mean(axis=0)
        vectors[index] = mean / np.linalg.norm(mean)

    def embed_texts(self, texts: list[str]) -> np.ndarray:
        vectors = [None] * len(texts)
        for index, encoding in enumerate(self.tokenizer.encode_batch(texts)):
            self.start_request(encoding.ids, (vectors, index))
        self.queue.wait_all()
        return np.array(vectors)


def _split_passages(text: str) -> Iterator[str]:
    """Yield runs of whole sentences, of up to `PASSAGE_WORD_COUNT` words."""
    words: list[str] = []
    for sentence in re.split(r"(?<=[.!?])\s+", text):
        for part in batched(sentence.split(), PASSAGE_WORD_COUNT, strict=False):
            if len(words) + len(part) > PASSAGE_WORD_COUNT:
                yield " ".join(words)
                words = []
            words += part
    if words:
        yield " ".join(words)


def _tokenize_terms(texts: list[str]) -> list[list[str]]:
    return bm25s.tokenize(texts, return_ids=False, show_progress=False)


class RetrieverAndReader:
    """BM25 and MiniLM fused by reciprocal rank, then the tuned reader on the best passages."""

    def __init__(self, models_directory: Path) -> None:
        self._reader = TunedReader(models_directory, "THROUGHPUT")
        self._embedder = _Embedder(models_directory)

    def index_texts(self, texts: dict[str, str]) -> None:
        """Replace the indexed documents with `texts`, which are keyed by file name."""
        self._passages = [
            Passage(name, part) for name, text in texts.items() for part in _split_passages(text)
        ]
        passage_texts = [passage.text for passage in self._passages]
        self._bm25 = bm25s.BM25()
        self._bm25.index(_tokenize_terms(passage_texts), show_progress=False)
        self._embeddings = self._embedder.embed_texts(passage_texts)

    def search_passages(self, question: str, top_k: int) -> list[Passage]:
        (terms,) = _tokenize_terms([question])
        rankings = [self._embeddings @ self._embedder.embed_texts([question])[0]]
        if terms:
            rankings.append(self._bm25.get_scores(terms))
        ranks = 1 + np.argsort(-np.array(rankings), kind="stable").argsort()
        fused_scores = (1 / (RANK_FUSION_CONSTANT + ranks)).sum(axis=0)
        return [self._passages[index] for index in np.argsort(-fused_scores)[:top_k]]

    def answer_question(self, question: str) -> str:
        """Return the span that leads "no answer" by most, or "" if none leads it."""
        passages = self.search_passages(question, READ_PASSAGE_COUNT)
        found = self._reader.find_spans([(question, passage.text) for passage in passages])
        best = max((span for spans in found for span in spans), key=lambda span: span.margin)
        return best.text if best.margin > 0 else ""
