"""Pipelines in worker processes. A test that could deadlock runs in a process with a timeout."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

TIMEOUT_SECONDS = 180
requires_fork = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")

# The parent has used both of the reader's thread pools, and the passage embedder.
USED_PIPELINE = """
import gc, multiprocessing, os, pickle, signal, sys, threading
from qa_pipeline import Collection, Pipeline

qa = Pipeline.load()
def get_year(year):
    text = f"The mill opened in {year}."
    collection = Collection({"mill.md": text, "shed.md": "The shed stores hay.".ljust(9000)})
    assert collection.uses_embeddings
    pairs = [("When did the mill open?", context) for context in (text, collection)]
    (answer,) = {answer.text for answer in [*qa.answer_many(pairs), qa.answer(*pairs[1])]}
    return answer

def run_in_child(function):
    sys.stdout.flush()
    if not (pid := os.fork()):
        signal.alarm(60)
        print(function())
        sys.exit()
    assert os.waitpid(pid, 0)[1] == 0

get_year(1800)
"""
FORKED_CHILDREN = """
def delete_pipeline():
    del globals()["qa"]
    gc.collect()
    return "deleted"

run_in_child(lambda: "idle")
run_in_child(lambda: get_year(1801))
run_in_child(delete_pipeline)
print(get_year(1802))
"""
FORK_POOL = """
pair = "When did it open?", "The mill opened in 1803."
cached = pickle.loads(pickle.dumps(qa))
cached.answer(*pair)
with multiprocessing.get_context("fork").Pool(1, signal.alarm, [60]) as pool:
    print(*pool.map(get_year, [1801, 1802]))
    for pipeline in qa, Pipeline.load():
        print(pool.apply(pipeline.answer, pair).text)
"""
FORK_DURING_SELECTION = """
started, forked = threading.Event(), threading.Event()
def wait_for_fork(question, sentences):
    started.set()
    forked.wait()
    return [0.0] * len(sentences)

blocked = Pipeline.load(selector=wait_for_fork)
threading.Thread(target=blocked.answer, args=("Who?", "Ann came. Bo left."), daemon=True).start()
started.wait()
run_in_child(lambda: get_year(1801))
os._exit(0)
"""


def test_a_pipeline_can_be_sent_to_a_worker(qa, ferry):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        answer = pool.submit(qa.answer, "Who was the captain?", ferry).result(TIMEOUT_SECONDS)
    assert answer == qa.answer("Who was the captain?", ferry)


@requires_fork
@pytest.mark.parametrize(
    ("program", "expected"),
    [
        pytest.param(FORKED_CHILDREN, "idle 1801 deleted 1802", id="children that exit"),
        pytest.param(FORK_POOL, "1801 1802 1803 1803", id="a pool that is sent pipelines"),
        pytest.param(FORK_DURING_SELECTION, "1801", id="another thread holds a lock"),
    ],
)
def test_a_used_pipeline_works_after_a_fork(program, expected):
    command = [sys.executable, "-c", USED_PIPELINE + program]
    result = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_SECONDS)
    assert (result.returncode, result.stdout.split()) == (0, expected.split()), result.stderr


def test_two_processes_convert_one_model_at_once(tiny_bert, tmp_path, monkeypatch):
    monkeypatch.setenv("QA_PIPELINE_CACHE", str(tmp_path))
    program = (
        "import sys; from qa_pipeline import Pipeline; "
        "print(Pipeline.load(sys.argv[1], precision='fp32').answer('A?', 'B c'))"
    )
    command = [sys.executable, "-c", program, tiny_bert]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    first, second = (process.communicate()[0] for process in processes)
    assert first == second
    assert first.startswith(b"Answer(")
    assert sum(path.is_dir() for path in tmp_path.glob("*/*")) == 1
