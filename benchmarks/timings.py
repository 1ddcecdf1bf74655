"""Time each command and public call, on a small and a large input.

python benchmarks/timings.py dev-v2.0.json mcscript-dev.xml
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path

import pandas

import qa_pipeline as qp
from qa_pipeline.commonsense.training.recipe import MPFNRecipe
from qa_pipeline.commonsense.training.train import train_mpfn
from qa_pipeline.evaluation.answers import evaluate_predictions
from qa_pipeline.evaluation.reports.answers import report_answers
from qa_pipeline.io.mcscript import ChoiceQuestion, read_mcscript
from qa_pipeline.io.squad import Example, filter_answerable
from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.io.tables.output import OutputTable
from qa_pipeline.io.tables.table import Table
from qa_pipeline.io.tables.writing import WRITERS
from qa_pipeline.presets import get_selector_factories
from qa_pipeline.runtime.hub import TINYROBERTA
from qa_pipeline.storage import get_resource_path
from qa_pipeline.text.sentences import SentenceTokenizer
from qa_pipeline.training.encoder import create_encoder, tune_on_questions
from qa_pipeline.training.reader.fine_tuning import Recipe, train_reader
from qa_pipeline.training.selector import train_selector

# The callable to time, by the description of its input.
type Cases = dict[str, Callable[[], object]]
type Job = tuple[str, Cases]


def build_command(*arguments: object) -> Callable[[], object]:
    """Return a callable that runs `qa-pipeline` with `arguments`."""
    command = [Path(sys.executable).with_name("qa-pipeline"), *map(str, arguments)]
    return partial(subprocess.run, command, check=True, capture_output=True)


def build_cases(unit: str, items: list, sizes: tuple[int, int], function: Callable) -> Cases:
    """Apply `function` to two slices of `items`. They are disjoint, to prevent cache hits."""
    small_size, large_size = sizes
    parts = items[:small_size], items[small_size : small_size + large_size]
    return {
        f"{len(part):,} {unit if len(part) > 1 else unit[:-1]}": partial(function, part)
        for part in parts
    }


def iterate_answering_jobs(examples: list[Example], long_text: str) -> Iterator[Job]:
    qa = qp.Pipeline.load()
    pairs = [(example.question, example.context) for example in examples]
    question, paragraph = pairs[0]
    # Warm up both readers.
    qp.evaluate(qa)
    qa.answer(question, qp.Collection(examples[-1].context), abstain=True)

    def build_text_cases(function: Callable) -> Cases:
        return {"paragraph": partial(function, paragraph), "1 MB": partial(function, long_text)}

    def answer_records(records: list[dict]) -> None:
        qp.answer_table(qa, pandas.DataFrame(records))

    yield "Splitting", build_text_cases(SentenceTokenizer().tokenize)
    yield "`answer`, first", build_text_cases(partial(qa.answer, question))
    yield "`answer`, next", build_text_cases(partial(qa.answer, pairs[1][0]))
    yield "`top_answers`", build_text_cases(partial(qa.top_answers, pairs[2][0]))
    yield "`explain`", build_text_cases(partial(qp.explain, qa, pairs[3][0]))
    yield "`rank`", build_text_cases(partial(qa.rank, question))
    yield "`answer_many`", build_cases("questions", pairs[500:], (10, 1000), qa.answer_many)
    for name, create_selector in get_selector_factories().items():
        rank = partial(qp.benchmark, selectors={name: create_selector()})
        rank(examples[-1:])
        yield f"Selector `{name}`", build_cases("questions", examples[1600:], (10, 300), rank)
    records = [{"question": question, "context": context} for question, context in pairs]
    drop_in = qp.pipeline()
    yield "The transformers call", build_cases("questions", records[2000:], (10, 1000), drop_in)
    yield "`answer_table`", build_cases("rows", records[3500:], (10, 1000), answer_records)


def iterate_file_jobs(examples: list[Example], directory: Path) -> Iterator[Job]:
    def write_table(suffix: str, rows: list) -> None:
        table = OutputTable(["id", "question", "context"], rows.__iter__, {})
        WRITERS[suffix](table, directory / f"{len(rows)}{suffix}")

    def read_table(suffix: str, rows: list) -> None:
        Table(directory / f"{len(rows)}{suffix}")

    def write_report(part: list[Example]) -> None:
        predictions = {example.id: example.context.split()[-1] for example in part}
        report_answers(directory / "report.html", "Report", evaluate_predictions(part, predictions))

    distinct_rows = ([example.id, example.question, example.context] for example in examples)
    rows = list(islice(cycle(distinct_rows), 20_010))
    for suffix in ".csv", ".jsonl", ".parquet", ".xlsx":
        for label, function in ("Writing", write_table), ("Reading", read_table):
            cases = build_cases("rows", rows, (10, 20_000), partial(function, suffix))
            yield f"{label} `{suffix}`", cases
    yield "A report", build_cases("errors", examples, (10, 5000), write_report)


def iterate_choice_jobs(choice_questions: list[ChoiceQuestion]) -> Iterator[Job]:
    for name, large_size in ("single", 1000), ("ensemble", 1000), ("best", 300):
        scorer = qp.ChoiceScorer.load(name)
        scorer.choose("It is warm.", "Is it?", ["Yes", "No"])
        cases = build_cases("questions", choice_questions, (1, large_size), scorer.choose_many)
        yield f"`choose_many`, `{name}`", cases


def iterate_training_jobs(
    examples: list[Example], choice_questions: list[ChoiceQuestion], directory: Path
) -> Iterator[Job]:
    def run_reader_epoch(part: list[Example]) -> None:
        train_reader(part, directory / f"reader-{len(part)}", Recipe(TINYROBERTA, epochs=1))

    def run_mpfn_epoch(part: list[ChoiceQuestion]) -> None:
        train_mpfn(part, directory / f"mpfn-{len(part)}", MPFNRecipe(epochs=1))

    def run_encoder_epoch(part: list[Example]) -> None:
        tune_on_questions(create_encoder(320), part, epochs=1, folds=2)

    for name, items, large_size, function in (
        ("Training a reader, an epoch", examples, 500, run_reader_epoch),
        ("Training MPFN, an epoch", choice_questions, 1000, run_mpfn_epoch),
        ("Tuning an encoder, an epoch", examples, 1000, run_encoder_epoch),
        ("Training a selector", examples, 2000, train_selector),
    ):
        yield name, build_cases("questions", items, (50, large_size), function)


def iterate_command_jobs(
    examples: list[Example], squad_path: str, mcscript_path: str, long_text: str, directory: Path
) -> Iterator[Job]:
    def build_file_cases(paths: dict[str, object], *arguments: object) -> Cases:
        return {label: build_command(*arguments, path) for label, path in paths.items()}

    texts = {"paragraph": directory / "paragraph.txt", "1 MB": directory / "long.txt"}
    for path, text in zip(texts.values(), (examples[0].context, long_text), strict=True):
        path.write_text(text, encoding="utf-8")
    tables = {"10 rows": directory / "small.csv", "1,000 rows": directory / "large.csv"}
    for path, row_count in zip(tables.values(), (10, 1000), strict=True):
        rows = [
            [example.question, example.context, example.answers[0].text]
            for example in examples[:row_count]
        ]
        WRITERS[".csv"](OutputTable(["question", "context", "answer"], rows.__iter__, {}), path)
    yield "`--help`", {"start": build_command("--help")}
    yield "`answer` command", build_file_cases(texts, "answer", examples[0].question)
    for name, options in {
        "predict": ("-o", directory / "out.xlsx"),
        "evaluate": ("--report", directory / "report.html"),
        "benchmark": ("--selector", "default", "--report", directory / "report.html"),
    }.items():
        yield f"`{name}` command", build_file_cases(tables, name, *options)
    choose = build_command("choose", "Is it?", "Yes", "No", "--passage", texts["paragraph"])
    yield "`choose` command", {"start": choose}
    build_export = partial(build_command, "features", "-o", directory / "features.parquet")
    yield "`features` command", {"sample": build_export(), "whole file": build_export(squad_path)}
    stories = {"sample": get_resource_path("data", "stories.xml"), "whole file": mcscript_path}
    yield "`evaluate` on MCScript", build_file_cases(stories, "evaluate")


def measure_timings(squad_path: str, mcscript_path: str) -> None:
    """Print a Markdown table with a row for each job."""
    examples = read_examples(squad_path)
    long_text = "\n\n".join(dict.fromkeys(example.context for example in examples))[:1_000_000]
    examples = filter_answerable(examples)
    choice_questions = read_mcscript(mcscript_path)
    print("| Job | Small input | Seconds | Large input | Seconds |\n|---|---|--:|---|--:|")
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        for name, cases in chain(
            iterate_command_jobs(examples, squad_path, mcscript_path, long_text, directory),
            iterate_answering_jobs(examples, long_text),
            iterate_file_jobs(examples, directory),
            iterate_choice_jobs(choice_questions),
            iterate_training_jobs(examples, choice_questions, directory),
        ):
            cells = []
            for description, function in cases.items():
                start_time = time.perf_counter()
                function()
                cells += [description, f"{time.perf_counter() - start_time:.3g}"]
            print("|", " | ".join([name, *cells, "", ""][:5]), "|", flush=True)


if __name__ == "__main__":
    measure_timings(*sys.argv[1:])
