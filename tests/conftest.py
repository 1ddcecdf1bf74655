import json
import logging
import os
import shutil
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import settings
lazy import torch
lazy from playwright.sync_api import sync_playwright
lazy from transformers import BertConfig, BertForQuestionAnswering, BertTokenizer

from qa_pipeline.cli.app import main
from qa_pipeline.io.mcscript import read_mcscript
from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.selection.catalog import REGISTERED_SELECTORS
from qa_pipeline.selection.features import REGISTERED_FEATURES
from qa_pipeline.storage import get_resource_path
from qa_pipeline.text.words import split_words
lazy from qa_pipeline import Pipeline
lazy from qa_pipeline.runtime.checkpoints import Checkpoint

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        # Parallel workers share their parent directory, and so convert a hub model once.
        base = tmp_path_factory.getbasetemp()
        directory = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
        directory.mkdir(exist_ok=True)
        monkeypatch.setenv("QA_PIPELINE_CACHE", str(directory))
        yield directory


@pytest.fixture(autouse=True)
def restore_logging():
    """Undo what a library did to logging in an earlier test, so that `caplog` gets our warnings."""
    logging.disable(logging.NOTSET)
    logging.getLogger().setLevel(logging.WARNING)
    for name in list(logging.root.manager.loggerDict):
        if name.startswith("qa_pipeline"):
            logging.getLogger(name).disabled = False


@pytest.fixture(autouse=True)
def restore_registries():
    """Remove the features and selectors that a test registers."""
    with patch.dict(REGISTERED_FEATURES), patch.dict(REGISTERED_SELECTORS):
        yield


@pytest.fixture(scope="session")
def qa():
    return Pipeline.load()


@pytest.fixture(scope="session")
def ferry():
    return (
        "The ferry began running in 1931. Its first captain was Noor Haddad. "
        "A bridge replaced it in 1975."
    )


@pytest.fixture(scope="session")
def sample():
    return read_examples()


@pytest.fixture(scope="session")
def sample_file():
    return get_resource_path("data", "sample.json")


@pytest.fixture(scope="session")
def squad_directory():
    directory = Path(os.environ.get("QA_PIPELINE_TEST_SQUAD", "no such directory"))
    if not directory.is_dir():
        pytest.skip("QA_PIPELINE_TEST_SQUAD does not name a directory with SQuAD dev")
    return directory


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory, sample):
    """A directory with an untrained two-layer reader whose vocabulary is the sample's words."""
    texts = (f"{example.context} {example.question}" for example in sample)
    words = sorted({word for text in texts for word in split_words(text)})
    tokens = dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *map(str.lower, words)])
    directory = tmp_path_factory.mktemp("tiny-bert")
    BertTokenizer({token: index for index, token in enumerate(tokens)}).save_pretrained(directory)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=256,
        max_position_embeddings=130,
        initializer_range=0.1,
    )
    BertForQuestionAnswering(config).save_pretrained(directory)
    return directory


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


class CommandResult(NamedTuple):
    """The exit status, standard output and standard error of a command."""

    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def fails_with(self, cause):
        """Assert status 2 and one line on standard error that contains `cause`."""
        assert (self.status, self.out) == (2, "")
        assert self.err.count("\n") == 1
        assert cause in self.err


@pytest.fixture
def cli(capsys):
    """A function that runs `qa-pipeline` in this process and returns a `CommandResult`."""

    def run_command(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_info:
            main(list(map(str, arguments)))
        return CommandResult(exit_info.value.code, *capsys.readouterr())

    return run_command


@pytest.fixture(scope="session")
def stories_file():
    return get_resource_path("data", "stories.xml")


@pytest.fixture(scope="session")
def stories(stories_file):
    return read_mcscript(stories_file)


@pytest.fixture(scope="session")
def triples(tmp_path_factory):
    path = tmp_path_factory.mktemp("conceptnet") / "triples.txt"
    path.write_text("UsedFor spatula pancake\nRelatedTo conductor train\nIsA daughter child\n")
    return path


@pytest.fixture
def interrupt_at_step(monkeypatch):
    """A progress callback that interrupts training at step 3, and records each step in `steps`."""
    monkeypatch.setattr(Checkpoint, "is_due", lambda self: True)

    def record_step(task, done, total):
        if task == "Training":
            record_step.steps.append(done)
            if done == 3:
                raise KeyboardInterrupt

    record_step.steps = []
    return record_step
