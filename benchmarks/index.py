"""Time and memory of a stored index of 100 MB in 10,000 files, against one of 1 MB in 100 files.

python benchmarks/index.py build train-v1.1.json DIRECTORY
python benchmarks/index.py measure DIRECTORY

The large collection has each paragraph of the small one 100 times, shuffled into different files.
Its index reuses the small one's embeddings, which keeps `build` short, but stores and searches each
copy separately. A full build takes the time that `build` prints and the embedding time that
`measure` extrapolates.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from qa_pipeline import Collection, Pipeline
from qa_pipeline.io.tables.examples import read_examples

DISTINCT_CHARACTERS = 1_000_000
FILES_PER_COPY = 100
COPY_COUNTS = {"small": 1, "large": 100}
QUESTION_COUNT = 200
WARMUP_QUESTION_COUNT = 50
COMMAND_RUN_COUNT = 3
EMBEDDING_SAMPLE_STEP = 10
COMMAND = [sys.executable, "-c", "from qa_pipeline.cli.app import main; main()"]


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.2f} s of CPU, {self.peak_mb:,.0f} MB"


def run_command(*arguments: str) -> Usage:
    start_time = time.perf_counter()
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"qa-pipeline {' '.join(arguments)} failed")
    seconds = time.perf_counter() - start_time
    return Usage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def write_documents(data: Path) -> None:
    sections: dict[str, str] = {}
    questions = []
    character_count = 0
    for example in read_examples(data):
        if example.context not in sections:
            if character_count >= DISTINCT_CHARACTERS:
                break
            heading = f"{example.article.replace('_', ' ')}, part {len(sections) + 1}"
            sections[example.context] = f"## {heading}\n\n{example.context}\n\n"
            character_count += len(sections[example.context])
        questions.append(example.question)
    generator = random.Random(0)
    sample = generator.sample(questions, WARMUP_QUESTION_COUNT + QUESTION_COUNT)
    Path("questions.json").write_text(json.dumps(sample))
    Path("paragraph.txt").write_text(next(iter(sections)))
    for name, copy_count in COPY_COUNTS.items():
        for copy_index in range(copy_count):
            shuffled = generator.sample(list(sections.values()), len(sections))
            (directory := Path(name, f"volume-{copy_index}")).mkdir(parents=True)
            for index in range(FILES_PER_COPY):
                text = "# Encyclopedia\n\n" + "".join(shuffled[index::FILES_PER_COPY])
                (directory / f"chapter-{index}.md").write_text(text)


def measure_embedding() -> tuple[float, float]:
    """Return the wall time and CPU time to embed one copy, from a tenth of it with a warm model."""
    paths = sorted(Path("small").rglob("*.md"))
    Collection.read(*paths[1:3]).get_embeddings()
    collection = Collection.read(*paths[::EMBEDDING_SAMPLE_STEP])
    start_time = time.perf_counter()
    start_cpu_time = time.process_time()
    collection.get_embeddings()
    seconds = time.perf_counter() - start_time
    cpu_seconds = time.process_time() - start_cpu_time
    return EMBEDDING_SAMPLE_STEP * seconds, EMBEDDING_SAMPLE_STEP * cpu_seconds


def build_indexes(data: Path) -> None:
    if not Path("large").exists():
        write_documents(data)
    run_command("index", "small", "-o", "small.qa")
    shutil.copytree("small.qa", "large.qa", dirs_exist_ok=True)
    usage = run_command("index", "large", "-o", "large.qa")
    size = sum(path.stat().st_size for path in Path("large.qa").iterdir())
    print(f"Build large, apart from embedding: {usage}; {size / 1e6:,.0f} MB on disk")


def measure_answers(name: str, questions: list[str]) -> str:
    qa = Pipeline.load()
    collection = Collection.load(f"{name}.qa")
    seconds = []
    cpu_seconds = []
    for question in questions:
        start_time = time.perf_counter()
        start_cpu_time = time.process_time()
        qa.answer(question, collection)
        seconds.append(time.perf_counter() - start_time)
        cpu_seconds.append(time.process_time() - start_cpu_time)
    median, cpu_median = (
        1000 * statistics.median(values[WARMUP_QUESTION_COUNT:])
        for values in (seconds, cpu_seconds)
    )
    peak_kb = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return (
        f"Answer from {name}, {len(collection.passages):,} passages: {median:.1f} ms, "
        f"{cpu_median:.1f} ms of CPU, {int(peak_kb) / 1024:,.0f} MB"
    )


def measure_indexes() -> None:
    for name in COPY_COUNTS:  # This parses the files again only if the parsers have changed.
        print(f"Refresh {name}: {run_command('index', '-o', f'{name}.qa')}", flush=True)
    questions = json.loads(Path("questions.json").read_text())
    usages: dict[str, list[Usage]] = {"paragraph.txt": [], "large.qa": []}
    for question in questions[:COMMAND_RUN_COUNT]:
        for path, runs in usages.items():
            runs.append(run_command("answer", question, path))
    for path, runs in usages.items():
        print(f"Command on {path}: {Usage(*map(statistics.median, zip(*runs, strict=True)))}")
    for name in COPY_COUNTS:
        with ProcessPoolExecutor(1, get_context("spawn")) as executor:
            print(executor.submit(measure_answers, name, questions).result(), flush=True)
    path = Path("large/volume-0/chapter-0.md")
    text = path.read_text().partition("## Revision")[0]
    path.write_text(f"{text}## Revision\n\nThis chapter was revised at {time.ctime()}.\n")
    print(f"Update one file: {run_command('index', 'large', '-o', 'large.qa')}")
    seconds, cpu_seconds = (COPY_COUNTS["large"] * value for value in measure_embedding())
    print(f"Embed large, extrapolated: {seconds:,.0f} s, {cpu_seconds:,.0f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("step", choices=["build", "measure"])
    parser.add_argument("data", nargs="?", type=lambda name: Path(name).resolve())
    parser.add_argument("directory", type=Path)
    arguments = parser.parse_args()
    if arguments.step == "build" and not arguments.data:
        parser.error("build needs SQuAD's training file")
    arguments.directory.mkdir(parents=True, exist_ok=True)
    os.chdir(arguments.directory)
    if arguments.step == "build":
        build_indexes(arguments.data)
    else:
        measure_indexes()


if __name__ == "__main__":
    main()
