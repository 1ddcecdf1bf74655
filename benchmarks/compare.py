"""Time qa-pipeline beside the two peers, on the same questions and cores, in one run.

    python benchmarks/compare.py dev-v1.1.json

Each system runs in a fresh process. The peers' environment is made on first use.
`--systems stock drop-in` checks our transformers call, in fp32 and reading everything, against
transformers itself. `stock:MODEL drop-in:MODEL` does so with another hub model.
"""

import argparse
import operator
import random
from pathlib import Path

from runner import DEFAULT_PEERS_ENVIRONMENT, measure_system
from systems import measure_pairs

from qa_pipeline import InputError
from qa_pipeline.cli.display import show_json, show_table
from qa_pipeline.evaluation.answers import score_predictions
from qa_pipeline.io.squad import Example, expand_to_articles
from qa_pipeline.io.tables.examples import read_examples

QUESTION_COUNT = 2000
# Latency is measured on one question in this many.
LATENCY_STRIDE = 20
DEFAULT_SYSTEMS = ["stock", "tuned", "fast", "accurate", "infersent"]
COLUMNS = {
    "f1": ("F1", ".1f"),
    "questions_per_second": ("Questions/s", ".1f"),
    "times_tuned": ("Times tuned", ".2f"),
    "latency_ms": ("Latency ms", ".1f"),
    "loading_s": ("Loading s", ".1f"),
    "peak_mb": ("Peak MB", ".0f"),
    "same_as_first": ("Same %", ".1f"),
}


def sample_examples(examples: list[Example], size: int, scattered: bool) -> list[Example]:
    """Return seeded random paragraphs with all their questions, or `scattered` questions."""
    groups: dict[str, list[int]] = {}
    for index, example in enumerate(examples):
        groups.setdefault(example.id if scattered else example.context, []).append(index)
    shuffled = random.Random(0).sample(list(groups.values()), len(groups))
    indices = [index for group in shuffled for index in group][:size]
    return [examples[index] for index in sorted(indices)]


def compare_systems(systems: list[str], examples: list[Example], peers: Path) -> list[dict]:
    """Return each system's figures, under the keys of `COLUMNS`."""
    pairs = [(example.question, example.context) for example in examples]
    results = [
        measure_system(system, peers, measure_pairs, pairs, pairs[::LATENCY_STRIDE])
        for system in systems
    ]
    first_answers = results[0]["answers"]
    for system, result in zip(systems, results, strict=True):
        answers = result.pop("answers")
        predictions = dict(zip((example.id for example in examples), answers, strict=True))
        same_count = sum(map(operator.eq, answers, first_answers, strict=True))
        result["system"] = system
        result["f1"] = score_predictions(examples, predictions).f1
        result["same_as_first"] = 100 * same_count / len(answers)
        if "tuned" in systems:
            tuned_speed = results[systems.index("tuned")]["questions_per_second"]
            result["times_tuned"] = result["questions_per_second"] / tuned_speed
    return results


def show_results(rows: list[dict], labels: list[str], columns: dict[str, tuple[str, str]]) -> None:
    """Print the keys `labels`, then those of `columns`, which gives each a heading and a format."""
    columns = {key: column for key, column in columns.items() if key in rows[0]}
    header = [*map(str.capitalize, labels), *(heading for heading, _ in columns.values())]
    cells = [
        [*map(row.get, labels), *(format(row[key], spec) for key, (_, spec) in columns.items())]
        for row in rows
    ]
    show_table(header, cells, len(labels))


def parse_options(parser: argparse.ArgumentParser, systems: list[str]) -> argparse.Namespace:
    """Parse the command line, with the options that every comparison with a peer has."""
    parser.add_argument("--questions", type=int, default=QUESTION_COUNT, help="the most questions")
    parser.add_argument("--systems", nargs="+", default=systems)
    parser.add_argument(
        "--peers", type=Path, default=DEFAULT_PEERS_ENVIRONMENT, help="the peers' environment"
    )
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.questions < 1:
        parser.error("--questions must be 1 or more")
    return options


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", nargs="?", help="a file of questions; default: the sample")
    parser.add_argument("--scattered", action="store_true", help="sample questions, not texts")
    parser.add_argument("--articles", action="store_true", help="ask of whole articles")
    options = parse_options(parser, DEFAULT_SYSTEMS)
    try:
        examples = read_examples(options.data)
    except InputError as error:
        parser.error(str(error))
    examples = expand_to_articles(examples) if options.articles else examples
    examples = sample_examples(examples, options.questions, options.scattered or options.articles)
    results = compare_systems(options.systems, examples, options.peers)
    if options.json:
        show_json(results)
    else:
        show_results(results, ["system"], COLUMNS)


if __name__ == "__main__":
    main()
