import socket
import subprocess
import sys

import pytest
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster

from qa_pipeline import Collection, predict
from qa_pipeline.jobs import cluster

LOOPBACK_OPTIONS = {"host": "127.0.0.1", "dashboard_address": None}
RUN_SCHEDULER = f"""
import time
from distributed import LocalCluster
cluster = LocalCluster(n_workers=0, processes=False, protocol="tcp", **{LOOPBACK_OPTIONS})
print(cluster.scheduler_address, flush=True)
while not cluster.scheduler.tasks:
    time.sleep(0.01)
print("received a task", flush=True)
time.sleep(60)
"""


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK_OPTIONS) as local_cluster,
        Client(local_cluster) as client,
    ):
        yield client


def test_workers_on_one_host_share_its_cores(client):
    client.wait_for_workers(2)
    assert client.submit(cluster.count_worker_threads).result() == max(1, CPU_COUNT // 2)


def test_workers_answer_from_documents_as_a_local_job_does(qa, client, tmp_path, ferry):
    (tmp_path / "ferry.html").write_text(f"<h1>Ferry</h1><p>{ferry}</p>")
    collection = Collection.read(tmp_path / "ferry.html")
    records = [{"question": "Who was the first captain?"}]
    for name, scheduler in ("local.csv", None), ("cluster.csv", client.scheduler.address):
        predict(qa, records, tmp_path / name, context=collection, scheduler=scheduler)
    assert (tmp_path / "cluster.csv").read_text() == (tmp_path / "local.csv").read_text()
    assert ",Ferry," in (tmp_path / "cluster.csv").read_text()


def test_losing_a_worker_changes_no_answer(qa, client, questions_file, expected_output, tmp_path):
    initial_workers = set(client.nthreads())

    def kill_worker(task, done, total):
        if done == 256:
            client.cluster.workers[0].process.process._process.kill()

    output = tmp_path / "out.jsonl"
    predict(qa, questions_file, output, scheduler=client.scheduler.address, progress=kill_worker)
    assert initial_workers - set(client.nthreads())
    assert output.read_text() == expected_output


def test_a_killed_scheduler_is_one_line(sample_file, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    program = "from qa_pipeline.cli.app import main; main()"
    with subprocess.Popen([sys.executable, "-c", RUN_SCHEDULER], **pipes) as scheduler:
        address = scheduler.stdout.readline().strip()
        arguments = "predict", sample_file, "-o", tmp_path / "out.csv", "--scheduler", address
        with subprocess.Popen([sys.executable, "-c", program, *arguments], **pipes) as job:
            assert scheduler.stdout.readline() == "received a task\n"
            scheduler.kill()
            _, error_text = job.communicate()
    assert (job.returncode, error_text.count("\n")) == (2, 1), error_text
    assert "lost the job" in error_text


def test_an_unreachable_scheduler_is_one_line(cli, sample_file, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_TIMEOUT_SECONDS", 0.3)
    with socket.socket() as closed_socket:
        closed_socket.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed_socket.getsockname()[1]}"
        result = cli("predict", sample_file, "-o", tmp_path / "o.csv", "--scheduler", address)
    result.fails_with("cannot reach a Dask scheduler")
    assert not list(tmp_path.iterdir())
