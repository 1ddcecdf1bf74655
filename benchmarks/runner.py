"""Run a function of `systems.py` in a fresh process, in the environment that its system needs."""

import json
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import systems

from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.storage import get_cache_directory

PEERS = ("stock", "tuned", "retriever-reader")
PEER_REQUIREMENTS = ("transformers==4.57.*", "bm25s", "nncf", "torch")
DEFAULT_PEERS_ENVIRONMENT = Path(__file__).resolve().parent.parent / ".venv-peers"


def create_peers_environment(directory: Path) -> Path:
    """Return the peers' interpreter, creating its virtual environment at first use.

    It overlays this environment, so the peers get our very OpenVINO, and no second copy of torch.
    """
    python = directory / "bin" / "python"
    stamp_file = directory / "installed"
    site_directories = "\n".join(path for path in sys.path if path.endswith("-packages"))
    stamp = f"{sys.version} {PEER_REQUIREMENTS} {site_directories}"
    if not stamp_file.exists() or stamp_file.read_text() != stamp:
        venv.create(directory, symlinks=True, with_pip=True)
        site_directory = (
            directory / "lib" / "python{}.{}".format(*sys.version_info) / "site-packages"
        )
        (site_directory / "base.pth").write_text(site_directories + "\n")
        command = [python, "-m", "pip", "install", "--quiet", "--no-warn-conflicts"]
        subprocess.run([*command, *PEER_REQUIREMENTS], check=True, stdout=sys.stderr)
        stamp_file.write_text(stamp)
    return python


def _run_task(python: Path, system: str, task: Callable, *arguments: object) -> Any:
    job = {
        "task": task.__name__,
        "system": system,
        "models_directory": str(get_cache_directory() / f"peers-{version('openvino')}"),
        "arguments": arguments,
    }
    with tempfile.TemporaryDirectory() as directory:
        job_path = Path(directory, "job.json")
        job_path.write_text(json.dumps(job))
        subprocess.run([python, systems.__file__, job_path], check=True, stdout=sys.stderr)
        return json.loads(job_path.read_text())


def measure_system(system: str, peers_environment: Path, task: Callable, *arguments: object) -> Any:
    """Prepare `system` in one process, then return the result of `task` from another."""
    print(f"Timing {system}", file=sys.stderr)
    is_peer = system.partition(":")[0] in PEERS
    python = create_peers_environment(peers_environment) if is_peer else Path(sys.executable)
    # The peers are calibrated on the questions on which qa-pipeline calibrates a hub model.
    calibration_pairs = [(example.question, example.context) for example in read_examples()]
    _run_task(python, system, systems.prepare_system, calibration_pairs)
    return _run_task(python, system, task, *arguments)
