"""Measure `qa-pipeline serve` on 127.0.0.1 against the library.

python benchmarks/server.py speed dev-v1.1.json
python benchmarks/server.py memory --requests 100000
"""

import asyncio
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
import typer

from qa_pipeline.cli.startup import configure_process
lazy from qa_pipeline import Pipeline
lazy from qa_pipeline.io.tables.examples import read_examples
lazy from qa_pipeline.warmup import warm_up_pipeline

type Pair = tuple[str, str]

HOST = "127.0.0.1"
CLIENT_COUNT = 16
REQUEST_TIMEOUT = 60
MEMORY_SAMPLE_COUNT = 10

app = typer.Typer(add_completion=False)


class Server(NamedTuple):
    port: int
    process: psutil.Process

    def get_cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextmanager
def start_server(model: str) -> Iterator[Server]:
    program = "from qa_pipeline.cli.app import main; main()"
    arguments = ["serve", "--host", HOST, "--port", "0", "--model", model]
    start_time = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program, *arguments], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            port = int(process.stdout.readline().rpartition(":")[2])
            server = Server(port, psutil.Process(process.pid))
            seconds = time.perf_counter() - start_time
            print(f"Start-up: {seconds:.1f} s ({server.get_cpu_seconds():.1f} s of CPU)")
            yield server
        finally:
            process.terminate()


async def run_client(port: int, pairs: Iterator[Pair]) -> list[float]:
    """Return each request's latency. The client is minimal, as it shares the server's cores."""
    reader, writer = await asyncio.open_connection(HOST, port)
    latencies = []
    for question, context in pairs:
        start_time = time.perf_counter()
        body = json.dumps({"question": question, "context": context})
        writer.write(
            f"POST /answer HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        async with asyncio.timeout(REQUEST_TIMEOUT):
            head = await reader.readuntil(b"\r\n\r\n")
            content = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if "text" not in json.loads(content):
            raise RuntimeError(f"the request failed: {content!r}")
        latencies.append(time.perf_counter() - start_time)
    writer.close()
    return latencies


def send_requests(server: Server, pairs: Iterable[Pair], client_count: int) -> list[float]:
    async def run_clients() -> list[list[float]]:
        remaining = iter(pairs)
        clients = [run_client(server.port, remaining) for _ in range(client_count)]
        return await asyncio.gather(*clients)

    return [latency for latencies in asyncio.run(run_clients()) for latency in latencies]


def measure_throughput(qa: Pipeline, server: Server, rounds: list[list[Pair]]) -> None:
    calls = {
        "answer_many": (lambda pairs: qa.answer_many(pairs, abstain=True), time.process_time),
        f"{CLIENT_COUNT} clients": (
            lambda pairs: send_requests(server, pairs, CLIENT_COUNT),
            server.get_cpu_seconds,
        ),
    }
    wall_seconds = dict.fromkeys(calls, 0.0)
    cpu_seconds = dict.fromkeys(calls, 0.0)
    for pairs in rounds:
        for name, (call, get_cpu_seconds) in calls.items():
            start_cpu_seconds = get_cpu_seconds()
            start_time = time.perf_counter()
            call(pairs)
            wall_seconds[name] += time.perf_counter() - start_time
            cpu_seconds[name] += get_cpu_seconds() - start_cpu_seconds
    question_count = sum(map(len, rounds))
    for name in calls:
        print(
            f"{name}: {question_count / wall_seconds[name]:.1f} questions/s, "
            f"{1000 * cpu_seconds[name] / question_count:.2f} ms of CPU each"
        )
    library_seconds, server_seconds = wall_seconds.values()
    print(f"Throughput ratio: {library_seconds / server_seconds:.0%}")


def measure_latency(qa: Pipeline, server: Server, rounds: list[list[Pair]]) -> None:
    library_latencies = []
    server_latencies = []
    library_cpu_seconds = 0.0
    server_cpu_seconds = -server.get_cpu_seconds()
    for pairs in rounds:
        library_cpu_seconds -= time.process_time()
        for question, context in pairs:
            start_time = time.perf_counter()
            qa.answer(question, context, abstain=True)
            library_latencies.append(time.perf_counter() - start_time)
        library_cpu_seconds += time.process_time()
        server_latencies += send_requests(server, pairs, 1)
    server_cpu_seconds += server.get_cpu_seconds()
    for name, latencies, cpu_seconds in (
        ("answer", library_latencies, library_cpu_seconds),
        ("1 client", server_latencies, server_cpu_seconds),
    ):
        print(
            f"{name}: median {1000 * median(latencies):.2f} ms, "
            f"{1000 * cpu_seconds / len(latencies):.2f} ms of CPU each"
        )
    overheads = [b - a for a, b in zip(library_latencies, server_latencies, strict=True)]
    print(f"Median overhead on the same question: {1000 * median(overheads):.2f} ms")


@app.command("speed")
def measure_speed(data: Path, model: str = "fast", questions: int = 800, rounds: int = 2) -> None:
    """Alternate the library and the server on the same questions, each of which is asked once."""
    configure_process()
    pairs = ((example.question, example.context) for example in read_examples(data))
    throughput_rounds = [list(islice(pairs, questions)) for _ in range(rounds)]
    latency_rounds = [list(islice(pairs, max(questions // 32, 1))) for _ in range(6 * rounds)]
    if not latency_rounds[-1]:
        raise typer.BadParameter(f"{data} has too few questions")
    with start_server(model) as server:
        qa = Pipeline.load(model)
        warm_up_pipeline(qa)
        measure_throughput(qa, server, throughput_rounds)
        measure_latency(qa, server, latency_rounds)


def generate_pairs() -> Iterator[Pair]:
    """Yield short requests with a new name each, so that every cache keeps getting new keys."""
    generator = random.Random(0)
    while True:
        name = "".join(generator.choices("abcdefghiklmnoprstuv", k=7)).title()
        yield f"When was {name} founded?", f"{name} was founded in {generator.randint(1000, 2000)}."


@app.command("memory")
def measure_memory(model: str = "fast", requests: int = 100_000, timeout: float = 1800) -> None:
    """Print the server's resident memory after each tenth of the requests."""
    deadline = time.monotonic() + timeout
    pairs = takewhile(lambda _: time.monotonic() < deadline, generate_pairs())
    with start_server(model) as server:
        request_count = 0
        for sample_index in range(MEMORY_SAMPLE_COUNT + 1):
            stop = requests * sample_index // MEMORY_SAMPLE_COUNT
            remaining = islice(pairs, stop - request_count)
            request_count += len(send_requests(server, remaining, CLIENT_COUNT))
            megabytes = server.process.memory_info().rss / 1e6
            print(f"{request_count:>7,} requests: {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    app()
