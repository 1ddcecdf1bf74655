import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from qa_pipeline.io.downloads import RESOURCES, Resource

CHECKSUM = hashlib.sha256(b"content").hexdigest()


class RequestHandler(SimpleHTTPRequestHandler):
    def send_header(self, name, value):
        is_truncated = name == "Content-Length" and self.path.endswith("truncated.zip")
        super().send_header(name, "1000" if is_truncated else value)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def base_url(tmp_path):
    (served_directory := tmp_path / "served").mkdir()
    for name in "dev.json", "truncated.zip":
        (served_directory / name).write_bytes(b"content")
    with HTTPServer(
        ("127.0.0.1", 0), partial(RequestHandler, directory=served_directory)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_downloads_once_and_verifies(cli, base_url, tmp_path, monkeypatch):
    monkeypatch.setitem(RESOURCES, "squad-dev", Resource(f"{base_url}/dev.json", CHECKSUM))
    expected = {"path": str(tmp_path / "downloads/dev.json"), "sha256": CHECKSUM, "verified": True}
    assert cli("download", "squad-dev", "-o", tmp_path / "downloads", "--json").json == expected
    (tmp_path / "served/dev.json").unlink()
    assert (
        cli("download", "squad-dev", "-o", tmp_path / "downloads").out.strip() == expected["path"]
    )


@pytest.mark.parametrize(
    ("name", "checksum", "cause"),
    [
        ("dev.json", "0" * 64, "checksum"),
        ("missing.json", CHECKSUM, "cannot download"),
        ("truncated.zip", None, "cannot download"),
    ],
)
def test_a_failed_download_leaves_nothing(
    cli, base_url, tmp_path, monkeypatch, name, checksum, cause
):
    monkeypatch.setitem(RESOURCES, "squad-dev", Resource(f"{base_url}/{name}", checksum))
    cli("download", "squad-dev", "-o", tmp_path / "downloads").fails_with(cause)
    assert not list((tmp_path / "downloads").iterdir())


def test_a_users_file_of_the_same_name_is_kept(cli, tmp_path):
    (path := tmp_path / "dev-v1.1.json").write_text("mine")
    cli("download", "squad-dev", "-o", tmp_path).fails_with("not the official file")
    assert path.read_text() == "mine"


def test_an_unknown_name_lists_the_choices_that_help_lists(cli):
    cli("download", "squad3").fails_with("squad-dev")
    assert all(name in "".join(cli("download", "--help").out.split()) for name in RESOURCES)
