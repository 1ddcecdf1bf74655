import json
import shutil
from pathlib import Path

import pytest

from qa_pipeline import InputError, ModelError, Pipeline
from qa_pipeline.presets import load_presets
from qa_pipeline.storage import (
    CONFIG_FILE,
    get_resource_path,
    read_config,
    write_atomically,
    write_model,
)


def write_example_model(directory, **options):
    with write_model(directory, "example", {}, **options) as temporary_directory:
        (temporary_directory / "weights.bin").write_text("weights")


def test_a_failed_write_keeps_the_old_file_and_leaves_no_temporary_file(tmp_path):
    (path := tmp_path / "out.json").write_text("old")
    with pytest.raises(KeyboardInterrupt), write_atomically(path) as temporary_path:
        temporary_path.write_text("ne")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_writing_follows_a_link_and_keeps_permissions(tmp_path):
    (target := tmp_path / "target").touch(0o600)
    (link := tmp_path / "link").symlink_to(target)
    with write_atomically(link) as temporary_path:
        temporary_path.write_text("new")
    assert target.read_text() == "new"
    assert target.stat().st_mode & 0o777 == 0o600
    assert link.is_symlink()


def test_an_existing_empty_directory_is_filled_and_not_replaced(tmp_path, monkeypatch):
    """Windows cannot rename onto a directory, and no system can onto a mount point."""
    inode = tmp_path.stat().st_ino
    monkeypatch.chdir(tmp_path)
    write_example_model(".")
    assert tmp_path.stat().st_ino == inode
    assert {path.name for path in Path().iterdir()} == {CONFIG_FILE, "weights.bin"}
    assert read_config(Path(), "example", dict)["format"] == "example"


@pytest.mark.parametrize("name", ["new", "."])
def test_an_interrupted_model_leaves_nothing(tmp_path, name):
    with pytest.raises(KeyboardInterrupt), write_model(tmp_path / name, "example", {}):
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_the_temporary_directory_of_a_killed_run_does_not_block_the_next(tmp_path):
    killed_run = write_model(tmp_path, "example", {})
    killed_run.__enter__()
    write_example_model(tmp_path)
    assert (tmp_path / "weights.bin").read_text() == "weights"


def test_a_model_is_kept_if_its_destination_is_taken_meanwhile(tmp_path):
    with (
        pytest.raises(InputError, match="It is kept in") as raised,
        write_model(tmp_path / "out", "example", {}) as temporary_directory,
    ):
        (temporary_directory / "weights.bin").write_text("first")
        write_example_model(tmp_path / "out")
    assert str(temporary_directory) in str(raised.value)
    assert (temporary_directory / "weights.bin").read_text() == "first"
    assert (tmp_path / "out" / "weights.bin").read_text() == "weights"


def test_a_directory_with_contents_is_written_only_with_overwrite(tmp_path):
    (tmp_path / "notes.txt").write_text("notes")
    (tmp_path / "weights.bin").write_text("old")
    with pytest.raises(InputError, match="not an empty directory"):
        write_example_model(tmp_path)
    write_example_model(tmp_path, overwrite=True)
    assert (tmp_path / "notes.txt").read_text() == "notes"
    assert (tmp_path / "weights.bin").read_text() == "weights"


def set_future_version(directory, weights):
    config = json.loads((directory / CONFIG_FILE).read_text())
    (directory / CONFIG_FILE).write_text(json.dumps(config | {"version": 99}))


def flip_bit(directory, weights):
    content = bytearray(weights.read_bytes())
    content[len(content) // 2] ^= 1
    weights.write_bytes(content)


@pytest.mark.parametrize("argument", ["model", "selector"])
@pytest.mark.parametrize(
    ("corrupt_file", "cause"),
    [
        (set_future_version, "version 99.*upgrade"),
        (flip_bit, "damaged"),
        (lambda directory, weights: weights.unlink(), "damaged"),
        (lambda directory, weights: (directory / CONFIG_FILE).write_text("{"), "damaged"),
    ],
)
def test_a_damaged_model_directory_is_refused(tmp_path, argument, corrupt_file, cause):
    name = load_presets()["fast"].stages[0].reader if argument == "model" else "selector-default"
    directory = shutil.copytree(get_resource_path("models", name), tmp_path / name)
    corrupt_file(directory, max(directory.iterdir(), key=lambda path: path.stat().st_size))
    with pytest.raises(ModelError, match=cause):
        Pipeline.load(**{argument: directory})


def test_a_directory_of_another_kind_is_named():
    with pytest.raises(ModelError, match="'encoder', not 'reader'"):
        Pipeline.load(get_resource_path("models", "encoder-nli"))
