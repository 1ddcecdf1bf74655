import os

import openvino as ov
import pytest

from qa_pipeline import InputError, Pipeline, concurrency
from qa_pipeline.concurrency import get_thread_limit, read_cpu_quota


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/", {"cpu.max": "200000 100000"}, 2),
        ("0::/", {"cpu.max": "max 100000"}, None),
        ("0::/", {"cpu.max": "25000 100000"}, 1),
        ("0::/", {}, None),
        ("0::/pod/app", {"pod/cpu.max": "250000 100000", "pod/app/cpu.max": "800000 100000"}, 3),
        (
            "3:cpuset:/\n2:cpu,cpuacct:/docker/1f\n0::/",
            {"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"},
            4,
        ),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, None),
    ],
)
def test_the_quota_is_the_lowest_of_the_cgroup_and_its_ancestors(
    tmp_path, membership, files, expected
):
    for name, text in {"membership": membership, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert read_cpu_quota(tmp_path / "membership", tmp_path) == expected


def test_a_system_without_cgroups_has_no_quota(tmp_path):
    assert read_cpu_quota(tmp_path / "missing", tmp_path) is None


@pytest.mark.parametrize(
    ("threads", "quota", "expected"),
    [(None, None, None), (None, 2, 2), (3, None, 3), (3, 2, 2), (8, None, None), (99, 16, None)],
)
def test_the_thread_limit_on_eight_cpus(monkeypatch, threads, quota, expected):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 8)
    monkeypatch.setattr(concurrency, "read_cpu_quota", lambda: quota)
    assert get_thread_limit(threads) == expected


@pytest.mark.skipif(os.process_cpu_count() < 2, reason="needs two CPUs")
@pytest.mark.parametrize(("threads", "quota"), [(1, None), (None, 1)])
def test_a_limited_reader_runs_on_one_unpinned_thread(monkeypatch, ferry, threads, quota):
    compiled_models = []
    compile_model = ov.Core.compile_model

    def record_model(*arguments):
        compiled_models.append(compile_model(*arguments))
        return compiled_models[-1]

    monkeypatch.setattr(ov.Core, "compile_model", record_model)
    monkeypatch.setattr(concurrency, "read_cpu_quota", lambda: quota)
    qa = Pipeline.load(threads=threads)
    pair = "Who was the captain?", ferry
    answers = [qa.answer(*pair), *qa.answer_many([pair, pair])]
    assert {answer.text for answer in answers} == {"Noor Haddad"}
    names = "INFERENCE_NUM_THREADS", "ENABLE_CPU_PINNING"
    assert {tuple(map(model.get_property, names)) for model in compiled_models} == {(1, False)}


@pytest.mark.parametrize("threads", [0, -1, 1.5, "2", True])
def test_an_invalid_thread_count_is_refused(threads):
    with pytest.raises(InputError, match="threads must be an integer, 1 or more"):
        Pipeline.load(threads=threads)
