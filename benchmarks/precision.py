"""Compare a model in int8 and fp32, also with the runtime limited to AVX2.

python benchmarks/precision.py dev-v1.1.json deepset/tinyroberta-squad2 [QUESTIONS]
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from compare import QUESTION_COUNT, sample_examples

from qa_pipeline import Pipeline, evaluate
from qa_pipeline.io.tables.examples import read_examples

# Precision and instruction set. Without VNNI, int8 products pass through 16 bits and can overflow.
CONFIGURATIONS = ("fp32", "DEFAULT"), ("int8", "DEFAULT"), ("int8", "AVX2")


def measure_model(squad_path: str, model: str, question_count: int, precision: str) -> str:
    """Return a line with the F1 and the throughput of `model` in `precision`."""
    examples = sample_examples(read_examples(squad_path), question_count, scattered=False)
    scores = evaluate(Pipeline.load(model, precision=precision), examples)
    return f"F1 {scores.f1:.2f} at {scores.questions_per_second:.0f} questions/s"


def compare_precisions(
    squad_path: str, model: str = "fast", question_count: str = str(QUESTION_COUNT)
) -> None:
    """Print a line for each of `CONFIGURATIONS`."""
    for precision, instruction_set in CONFIGURATIONS:
        # oneDNN reads this variable once per process, so each configuration gets a new process.
        if instruction_set == "DEFAULT":
            os.environ.pop("ONEDNN_MAX_CPU_ISA", None)
        else:
            os.environ["ONEDNN_MAX_CPU_ISA"] = instruction_set
        with ProcessPoolExecutor(1, get_context("spawn")) as executor:
            job = executor.submit(measure_model, squad_path, model, int(question_count), precision)
            print(precision, instruction_set, job.result(), flush=True)


if __name__ == "__main__":
    compare_precisions(*sys.argv[1:])
