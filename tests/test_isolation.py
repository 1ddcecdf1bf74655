"""What a fresh process imports and sends."""

import os
import subprocess
import sys

import pytest

# With these packages hidden, Python behaves as it does in the core install.
CORE_ONLY = """
import sys
from importlib.machinery import PathFinder
extras = "torch transformers nncf spacy sklearn pandas pyarrow huggingface_hub".split()
find_spec = PathFinder.find_spec
PathFinder.find_spec = lambda name, *rest: None if name in extras else find_spec(name, *rest)
"""
REPORT_CONNECTIONS = """
import sys
def refuse_connection(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "urllib.Request"):
        print("network:", arguments)
        raise OSError("no network")
sys.addaudithook(refuse_connection)
"""
CONVERSION = """
from qa_pipeline.reading.export import export_hub_model
from qa_pipeline.runtime.hub import ModelSource, TransformersModel
export_hub_model(TransformersModel(ModelSource.parse(sys.argv[1])), "int8", "converted")
"""
TRANSFORMERS_CALL = """
from qa_pipeline import pipeline
pipeline().save_pretrained("saved")
qa = pipeline("question-answering", "saved", device="cpu:0")
result = qa(qa.create_sample("Who was the captain?", sys.argv[1]))
print(qa.device, qa.device.type, result["answer"])
"""
WITHOUT_OPENMP = """
import ctypes, sys
load_library = ctypes.cdll.LoadLibrary
def refuse_xgboost(path):
    if "libxgboost" in path:
        sys.platform = "darwin"
        raise OSError("Library not loaded: libomp.dylib")
    return load_library(path)
ctypes.cdll.LoadLibrary = refuse_xgboost
"""
COMMAND = "from qa_pipeline.cli.app import main; main(sys.argv[1:])"


def run_program(tmp_path, program, *arguments):
    # OpenVINO sends no telemetry where CI is set, which would hide a fault.
    opt_outs = ("CI", "OPENVINO_TELEMETRY_OPTOUT", "NNCF_CI")
    environment = {name: value for name, value in os.environ.items() if name not in opt_outs}
    return subprocess.run(
        [sys.executable, "-c", program, *arguments],
        env=environment | {"HOME": str(tmp_path), "QA_PIPELINE_CACHE": str(tmp_path)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )


def test_the_default_needs_no_extra_and_no_network(tmp_path, ferry):
    program = CORE_ONLY + REPORT_CONNECTIONS + COMMAND
    result = run_program(tmp_path, program, "answer", "Who was the captain?", "--context", ferry)
    assert result.stdout.startswith("Noor Haddad\n"), result.stderr
    assert "network" not in result.stdout
    assert not list(tmp_path.iterdir())


def test_conversion_sends_no_telemetry(tmp_path, tiny_bert):
    result = run_program(tmp_path, REPORT_CONNECTIONS + CONVERSION, str(tiny_bert))
    assert result.returncode == 0, result.stderr
    assert "network" not in result.stdout
    assert [path.name for path in tmp_path.iterdir() if path.name != ".cache"] == ["converted"]


def test_the_transformers_call_needs_no_extra_and_no_network(tmp_path, ferry):
    result = run_program(tmp_path, CORE_ONLY + REPORT_CONNECTIONS + TRANSFORMERS_CALL, ferry)
    assert result.stdout == "cpu cpu Noor Haddad\n", result.stderr


@pytest.mark.parametrize(
    ("program", "model", "remedy"),
    [
        pytest.param(CORE_ONLY, "someone/reader", "pip install '.[hub]'", id="hub"),
        pytest.param(CORE_ONLY, "infersent", "pip install '.[parse]'", id="parse"),
        pytest.param(WITHOUT_OPENMP, "fast", "brew install libomp", id="libomp"),
    ],
)
def test_a_missing_dependency_gives_its_install_command(tmp_path, program, model, remedy):
    result = run_program(tmp_path, program + COMMAND, "evaluate", "--model", model)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert remedy in result.stderr
