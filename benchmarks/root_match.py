"""Train each published selector without root match, and compare it with the shipped one.

python benchmarks/root_match.py train-v1.1.json dev-v1.1.json
"""

import sys

from qa_pipeline import benchmark
from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.training.selector import FITTERS, train_selector


def run_ablation(train_path: str, dev_path: str) -> None:
    """Print the top-1 accuracy of each selector on `dev_path`."""
    examples = read_examples(train_path)
    selectors = {}
    for encoder, suffix in ("nli", "-nli"), ("tuned", ""):
        for learner in FITTERS:
            name = f"slots-{learner}{suffix}"
            selectors[name] = name
            selectors[f"{name} without root match"] = train_selector(
                examples, "published-no-root", learner, encoder
            )
    for row in benchmark(dev_path, selectors):
        print(f"{row.top1:.1f}  {row.selector}")


if __name__ == "__main__":
    run_ablation(*sys.argv[1:])
