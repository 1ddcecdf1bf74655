"""Measure time and memory on one very long text, and on a very long file of questions.

python benchmarks/scale.py dev-v1.1.json
"""

import csv
import resource
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

from compare import sample_examples

from qa_pipeline import Collection, Pipeline, predict
from qa_pipeline.evaluation.answers import score_predictions
from qa_pipeline.io.tables.examples import read_examples


def get_peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure_long_text(squad_path: str, copy_count: int) -> str:
    """Index `copy_count` copies of every paragraph as one text, and ask it 200 questions."""
    examples = read_examples(squad_path)
    qa = Pipeline.load()
    qa.answer("When?", Collection("It opened in 1820."))
    text = "\n\n".join([*dict.fromkeys(example.context for example in examples)] * copy_count)
    initial_megabytes = get_peak_megabytes()
    start_time = time.perf_counter()
    collection = Collection(text)
    collection.get_bm25_index()
    indexing_seconds = time.perf_counter() - start_time
    indexing_megabytes = get_peak_megabytes() - initial_megabytes
    sample = sample_examples(examples, 200, scattered=True)
    predictions = {}
    latencies = []
    for example in sample:
        start_time = time.perf_counter()
        predictions[example.id] = qa.answer(example.question, collection).text
        latencies.append(time.perf_counter() - start_time)
    return (
        f"{len(text) / 1e6:.1f} M characters: "
        f"indexed in {indexing_seconds:.2f} s and {indexing_megabytes:.0f} MB; "
        f"{1000 * statistics.mean(latencies):.0f} ms per question; "
        f"F1 {score_predictions(sample, predictions).f1:.1f}"
    )


def measure_long_file(squad_path: str, row_count: int) -> str:
    """Run `predict` on rows with distinct contexts: the row's index and the text at the answer."""
    peak_by_decile = {}

    def record_peak(task: str, done: int, total: int) -> None:
        if total == row_count:
            peak_by_decile[done * 10 // total] = get_peak_megabytes()

    with tempfile.TemporaryDirectory() as directory:
        input_path = Path(directory, "in.csv")
        with input_path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["question", "context"])
            for index, example in enumerate(islice(cycle(read_examples(squad_path)), row_count)):
                start, end = example.answer_spans[0]
                excerpt = example.context[max(start - 25, 0) : end + 25]
                writer.writerow([example.question, f"{index} {excerpt}"])
        qa = Pipeline.load()
        start_time = time.perf_counter()
        predict(qa, input_path, Path(directory, "out.csv"), progress=record_peak)
        seconds = time.perf_counter() - start_time
    peaks = [*islice(peak_by_decile.values(), 9), get_peak_megabytes()]
    formatted_peaks = " ".join(f"{peak:.0f}" for peak in peaks)
    return f"{row_count:,} rows in {seconds:.0f} s; peak MB by decile: {formatted_peaks}"


def measure_scaling(squad_path: str) -> None:
    """Print a line for each job. Each runs in a new process, so that its peak memory is its own."""
    for job, size in (measure_long_text, 1), (measure_long_text, 10), (measure_long_file, 100_000):
        with ProcessPoolExecutor(1, get_context("spawn")) as executor:
            print(executor.submit(job, squad_path, size).result(), flush=True)


if __name__ == "__main__":
    measure_scaling(*sys.argv[1:])
