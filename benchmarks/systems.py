"""The process in which `compare.py` and `documents.py` prepare or time one system.

A peer's process has transformers 4.57, and does not import qa-pipeline.
"""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import peers
from peers import Pairs, Passage
lazy import transformers

lazy import qa_pipeline

STOCK_MODEL = (
    "distilbert/distilbert-base-cased-distilled-squad",
    "564e9b582944a57a3e586bbb98fd6f0a4118db7f",
)
WARM_UP_PAIR = "When did the mill close?", "The mill opened in 1820. It closed in 1961."
# Long enough that every system retrieves from it, and so loads its embedder.
WARM_UP_TEXTS = {"mill.txt": "\n\n".join([WARM_UP_PAIR[1] * 4] * 40)}
SEARCH_RESULT_COUNT = 3

type AnswerFunction = Callable[[Pairs], list[str]]


def load_system(name: str, models_directory: Path, hint: str) -> AnswerFunction:
    """Return a system that answers from strings. `hint` is the tuned peer's performance hint."""
    kind, _, model = name.partition(":")
    if kind == "tuned":
        return peers.TunedReader(models_directory, hint).answer_pairs
    if kind not in ("stock", "drop-in"):
        qa = qa_pipeline.Pipeline.load(name)
        return lambda pairs: [answer.text for answer in qa.answer_many(pairs)]
    model, revision = (model, None) if model else STOCK_MODEL
    options = {"model": model, "revision": revision, "device": "cpu"}
    if kind == "stock":
        call = transformers.pipeline("question-answering", **options)
    else:
        call = qa_pipeline.pipeline(**options, precision="fp32", selector="none")
    return lambda pairs: [call(question=pair[0], context=pair[1])["answer"] for pair in pairs]


class PresetSystem:
    """A preset, with the methods of `peers.RetrieverAndReader`."""

    def __init__(self, name: str) -> None:
        self._qa = qa_pipeline.Pipeline.load(name)

    def index_texts(self, texts: dict[str, str]) -> None:
        self._collection = qa_pipeline.Collection(texts)

    def index_directory(self, directory: str) -> None:
        self._collection = qa_pipeline.Collection.read(directory)
        self._qa.embed_collection(self._collection)

    def search_passages(self, question: str, top_k: int) -> list[Passage]:
        results = self._qa.search(question, self._collection, top_k)
        return [Passage(result.source, result.text) for result in results]

    def answer_question(self, question: str) -> str:
        return self._qa.answer(question, self._collection, abstain=True).plain_text


def time_call[Result](function: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    """Return the result of the call, and its wall time in seconds."""
    start_time = time.perf_counter()
    result = function(*arguments)
    return result, time.perf_counter() - start_time


def prepare_system(name: str, models_directory: Path, calibration_pairs: Pairs) -> None:
    """Download and convert the system's models, which would otherwise count in its figures."""
    if name in ("tuned", "retriever-reader"):
        peers.convert_reader(models_directory, calibration_pairs)
        peers.convert_embedder(models_directory, calibration_pairs)
    else:
        load_system(name, models_directory, "THROUGHPUT")


def measure_pairs(name: str, models_directory: Path, pairs: Pairs, latency_pairs: Pairs) -> dict:
    """Time `pairs` in one call, and `latency_pairs` one at a time."""
    start_time = time.perf_counter()
    answer_pairs = load_system(name, models_directory, "THROUGHPUT")
    answer_pairs([WARM_UP_PAIR] * 4)
    loading_seconds = time.perf_counter() - start_time
    answers, seconds = time_call(answer_pairs, pairs)
    peak_kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    # Loading again empties our caches, and gives the tuned peer every core for one request.
    answer_pairs = load_system(name, models_directory, "LATENCY")
    answer_pairs([WARM_UP_PAIR])
    latencies = [time_call(answer_pairs, [pair])[1] for pair in latency_pairs]
    return {
        "answers": answers,
        "questions_per_second": len(pairs) / seconds,
        "latency_ms": 1000 * statistics.median(latencies),
        "loading_s": loading_seconds,
        "peak_mb": peak_kilobytes / 1024,
    }


def measure_collections(name: str, models_directory: Path, collections: list[dict]) -> list[dict]:
    """Index each collection, and time its questions one at a time."""
    is_peer = name == "retriever-reader"
    system = peers.RetrieverAndReader(models_directory) if is_peer else PresetSystem(name)
    system.index_texts(WARM_UP_TEXTS)
    system.answer_question(WARM_UP_PAIR[0])
    results = []
    for collection in collections:
        if is_peer:
            _, indexing_seconds = time_call(system.index_texts, collection["texts"])
            indexing_seconds += collection["parsing_seconds"]
        else:
            _, indexing_seconds = time_call(system.index_directory, collection["directory"])
        questions = collection["questions"]
        timed_answers = [time_call(system.answer_question, question) for question in questions]
        answers, latencies = zip(*timed_answers, strict=True)
        searches = [system.search_passages(question, SEARCH_RESULT_COUNT) for question in questions]
        results.append(
            {
                "answers": answers,
                "latencies": latencies,
                "searches": searches,
                "first_answer_seconds": indexing_seconds + latencies[0],
            }
        )
    return results


def main(job_path: Path) -> None:
    """Call the function that the JSON file names, and replace the file with the result."""
    job = json.loads(job_path.read_text())
    tasks = {task.__name__: task for task in (prepare_system, measure_pairs, measure_collections)}
    result = tasks[job["task"]](job["system"], Path(job["models_directory"]), *job["arguments"])
    job_path.write_text(json.dumps(result))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
