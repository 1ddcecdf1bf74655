"""Score and time qa-pipeline beside the retriever-and-reader peer, on collections of documents.

    python benchmarks/documents.py DIRECTORY

Each subdirectory of DIRECTORY is a set, with `documents/` and `questions.jsonl`. A question has an
`id` that ends in a digit, a `kind`, the `question`, its `file` under `documents/`, and `answers`,
which is empty if the documents hold none. Where `documents/` has only subdirectories, each is a
collection of its own.

Latency is the median for one question, on a collection that is already embedded. The time to the
first answer runs from the files, with the models loaded, and is the mean over a set's collections.
The peer takes its text from our parsers, whose time is added to its own.
"""

import argparse
import json
import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from compare import parse_options, show_results
from runner import measure_system
from systems import measure_collections, time_call

from qa_pipeline.cli.display import show_json
from qa_pipeline.documents.normalization import extract_plain_text
from qa_pipeline.io.documents import read_documents

PEER = "retriever-reader"
MIN_WORD_F1 = 0.7
# An answer that contains an expected one may have this many more words, by the question's kind.
MAX_EXTRA_WORDS = defaultdict(lambda: 6, howto=40, why=40, list=40)
# A passage holds an expected answer if it has this many of its first letters and digits.
MATCHED_CHARACTER_COUNT = 40
COLUMNS = {
    "correct": ("Correct %", ".1f"),
    "abstains_wrongly": ("Abstains wrongly %", ".1f"),
    "abstains_rightly": ("Abstains rightly %", ".1f"),
    "search_top_3": ("Search top 3 %", ".1f"),
    "passage_characters": ("Passage characters", ".0f"),
    "latency_ms": ("Latency ms", ".1f"),
    "times_peer": ("Times peer", ".1f"),
    "first_answer_s": ("First answer s", ".1f"),
}
_REMOVE_PUNCTUATION = str.maketrans("", "", string.punctuation + "‘’“”•")


@dataclass(frozen=True)
class LabelledCollection:
    set_name: str
    directory: Path
    questions: list[dict]


def read_collections(set_directory: Path, half: str, limit: int) -> Iterator[LabelledCollection]:
    """Yield a set's collections, with the first `limit` questions whose ids are in `half`."""
    rows = map(json.loads, (set_directory / "questions.jsonl").read_text("utf-8").splitlines())
    rows = [row for row in rows if half in ("all", "odd" if int(row["id"][-1]) % 2 else "even")]
    root = set_directory / "documents"
    is_divided = all(path.is_dir() for path in root.iterdir())
    questions = defaultdict(list)
    for row in rows[:limit]:
        questions[root / row["file"].split("/")[0] if is_divided else root].append(row)
    for directory, rows in questions.items():
        yield LabelledCollection(set_directory.name, directory, rows)


def build_job(collection: LabelledCollection) -> dict:
    """Return what `measure_collections` takes for one collection."""
    documents, parsing_seconds = time_call(read_documents, [collection.directory])
    return {
        "directory": str(collection.directory),
        "questions": [row["question"] for row in collection.questions],
        "texts": {
            document.name: extract_plain_text(document, 0, len(document.text))
            for document in documents
        },
        "parsing_seconds": parsing_seconds,
    }


def _split_words(text: str) -> list[str]:
    return re.sub(r"\b(a|an|the)\b", " ", text.lower().translate(_REMOVE_PUNCTUATION)).split()


def matches_answer(text: str, expected: str, kind: str) -> bool:
    """Return whether `text` has most words of `expected`, or contains it with few more."""
    words = _split_words(text)
    expected_words = _split_words(expected)
    if not expected_words:
        return text.strip("‘’'`\" ") == expected
    shared_count = (Counter(words) & Counter(expected_words)).total()
    return 2 * shared_count / (len(words) + len(expected_words)) >= MIN_WORD_F1 or (
        f" {' '.join(expected_words)} " in f" {' '.join(words)} "
        and len(words) <= len(expected_words) + MAX_EXTRA_WORDS[kind]
    )


def holds_answer(source: str, text: str, row: dict) -> bool:
    """Return whether a passage is from the question's file and contains an expected answer."""
    letters, *answers = (re.sub(r"\W", "", part.lower()) for part in (text, *row["answers"]))
    is_from_file = Path(source).name == Path(row["file"]).name
    return is_from_file and any(answer[:MATCHED_CHARACTER_COUNT] in letters for answer in answers)


def score_set(results: list[tuple[LabelledCollection, dict]]) -> dict[str, float]:
    """Return one system's figures on a set's collections, under the keys of `COLUMNS`."""
    values = defaultdict(list)
    for collection, result in results:
        values["first_answer_s"].append(result["first_answer_seconds"])
        outputs = zip(collection.questions, result["answers"], result["searches"], strict=True)
        for row, text, passages in outputs:
            values["abstains_wrongly" if row["answers"] else "abstains_rightly"].append(
                100 * (not text)
            )
            if row["answers"]:
                matches = (matches_answer(text, answer, row["kind"]) for answer in row["answers"])
                hits = (holds_answer(*passage, row) for passage in passages)
                values["correct"].append(100 * any(matches))
                values["search_top_3"].append(100 * any(hits))
                values["passage_characters"] += [len(passage) for _, passage in passages]
    latencies = [seconds for _, result in results for seconds in result["latencies"]]
    values["latency_ms"] = [1000 * median(latencies)]
    return {key: fmean(values[key] or [float("nan")]) for key in COLUMNS.keys() - {"times_peer"}}


def compare_systems(
    systems: list[str], collections: list[LabelledCollection], peers: Path
) -> list[dict]:
    """Return each system's figures for each set, and their mean."""
    jobs = list(map(build_job, collections))
    scores = defaultdict(dict)
    for system in systems:
        results_by_set = defaultdict(list)
        results = measure_system(system, peers, measure_collections, jobs)
        for collection, result in zip(collections, results, strict=True):
            results_by_set[collection.set_name].append((collection, result))
        by_set = {name: score_set(results) for name, results in results_by_set.items()}
        keys = next(iter(by_set.values()))
        mean = {key: fmean(figures[key] for figures in by_set.values()) for key in keys}
        for name, figures in (by_set | {"mean": mean}).items():
            scores[name][system] = {"set": name, "system": system} | figures
    rows = [row for by_system in scores.values() for row in by_system.values()]
    for row in rows if PEER in systems else ():
        row["times_peer"] = scores[row["set"]][PEER]["latency_ms"] / row["latency_ms"]
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("directory", type=Path, help="a directory of sets")
    parser.add_argument(
        "--half", choices=["even", "odd", "all"], default="even", help="the question ids to ask"
    )
    options = parse_options(parser, [PEER, "fast", "accurate"])
    collections = [
        collection
        for path in sorted(options.directory.glob("*/questions.jsonl"))
        for collection in read_collections(path.parent, options.half, options.questions)
    ]
    if not collections:
        parser.error(f"{options.directory} has no subdirectory with questions in questions.jsonl")
    results = compare_systems(options.systems, collections, options.peers)
    if options.json:
        show_json(results)
    else:
        show_results(results, ["set", "system"], COLUMNS)


if __name__ == "__main__":
    main()
