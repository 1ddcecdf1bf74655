"""Train MPFN as published and in the paper's variants, and score each on the test set.

python benchmarks/ablations.py MCSCRIPT_DIRECTORY MODELS_DIRECTORY EPOCHS

Finished models stay in MODELS_DIRECTORY, so the same command resumes.
"""

import sys
from pathlib import Path
from statistics import mean

from qa_pipeline import ChoiceScorer, evaluate_choices
from qa_pipeline.commonsense.settings import Settings
from qa_pipeline.commonsense.training.recipe import MPFNRecipe
from qa_pipeline.commonsense.training.train import train_mpfn

# Each variant's settings, its number of seeds, and its accuracy in the paper.
VARIANTS = {
    "SDU": (Settings(), 4, 83.52),
    "U": (Settings("U"), 1, 82.73),
    "D": (Settings("D"), 1, 82.27),
    "S": (Settings("S"), 1, 81.55),
    "no-word-fusion": (Settings(without=("cp", "cq")), 1, 81.66),
}


def run_ablations(mcscript_directory: str, models_directory: str, epochs: str) -> None:
    """Print a Markdown table with a row for each of `VARIANTS`."""
    train_path, dev_path, test_path = (
        Path(mcscript_directory, f"{split}-data.xml") for split in ("train", "dev", "test")
    )
    print("| Variant | Test | Each seed | Paper |\n|---|--:|---|--:|")
    for name, (settings, seed_count, published_accuracy) in VARIANTS.items():
        accuracies = []
        for seed in range(seed_count):
            directory = Path(models_directory, f"{name}-{epochs}-{seed}")
            if not directory.exists():
                recipe = MPFNRecipe(settings, int(epochs), seed=seed)
                train_mpfn(train_path, directory, recipe, dev=dev_path)
            accuracies.append(evaluate_choices(ChoiceScorer.load(directory), test_path).accuracy)
        by_seed = ", ".join(f"{accuracy:.1f}" for accuracy in accuracies)
        print(f"| {name} | {mean(accuracies):.1f} | {by_seed} | {published_accuracy} |", flush=True)


if __name__ == "__main__":
    run_ablations(*sys.argv[1:])
