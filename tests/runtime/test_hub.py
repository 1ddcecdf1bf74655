"""Downloads, from a mock of the Hugging Face hub on the loopback interface."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import huggingface_hub.constants
import pytest

from qa_pipeline import ModelError, pipeline
from qa_pipeline.runtime.hub import DownloadOptions, ModelSource

MODEL = "someone/reader"
TOKEN = "hf_example"
COMMIT = "a" * 40


class HubHandler(BaseHTTPRequestHandler):
    """Serves the server's `files` as `MODEL`, and refuses `protected_prefix` without `TOKEN`."""

    def send_content(self, status_code, content=b"", **headers):
        self.send_response(status_code)
        for name, value in {"Content_Length": len(content), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_GET(self):
        hub = self.server
        hub.request_count += 1
        path = unquote(urlsplit(self.path).path)
        if MODEL not in path:
            self.send_content(404, X_Error_Code="RepoNotFound")
        elif path.startswith(hub.protected_prefix) and TOKEN not in str(self.headers):
            self.send_content(hub.refusal_status_code, **hub.refusal_headers)
        elif "/tree/" in path:
            entries = [
                {"type": "file", "path": name, "size": len(content), "oid": COMMIT}
                for name, content in hub.files.items()
            ]
            self.send_content(200, json.dumps(entries).encode())
        elif path.startswith("/api/"):
            self.send_content(200, json.dumps({"id": MODEL, "sha": COMMIT}).encode())
        else:
            content = hub.files[path.partition(f"{COMMIT}/")[2]]
            etag = hashlib.sha256(content).hexdigest()
            self.send_content(200, content, ETag=etag, X_Repo_Commit=COMMIT)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tiny_bert, tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), HubHandler) as server:
        server.files = {f"qa/{path.name}": path.read_bytes() for path in tiny_bert.iterdir()}
        server.protected_prefix = "/"
        server.refusal_status_code = 401
        server.refusal_headers = {}
        server.request_count = 0
        endpoint = f"http://127.0.0.1:{server.server_port}"
        # The client reads the environment at import, which a conversion's process does afresh.
        monkeypatch.setenv("HF_ENDPOINT", endpoint)
        monkeypatch.setenv("HF_HOME", str(tmp_path / "home"))
        monkeypatch.delenv("HF_TOKEN", raising=False)
        monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", endpoint)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "home"))
        monkeypatch.setattr(huggingface_hub.constants, "HF_TOKEN_PATH", str(tmp_path / "token"))
        template = endpoint + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(huggingface_hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def download_model(name=MODEL, **options):
    return Path(ModelSource.parse(name, options=DownloadOptions("qa", **options)).download())


@pytest.mark.parametrize("status_code", [401, 403])
@pytest.mark.parametrize("headers", [{}, {"X_Error_Code": "GatedRepo"}], ids=["plain", "gated"])
@pytest.mark.parametrize("protected_prefix", ["/", f"/{MODEL}"], ids=["all", "files"])
def test_a_refusal_names_the_token(hub, monkeypatch, status_code, headers, protected_prefix):
    hub.refusal_status_code = status_code
    hub.refusal_headers = headers
    hub.protected_prefix = protected_prefix
    with pytest.raises(ModelError, match=f"HTTP {status_code}.*HF_TOKEN"):
        download_model()
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    assert (download_model() / "model.safetensors").is_file()


def test_an_unknown_model_is_named(hub):
    with pytest.raises(ModelError, match="unknown model 'someone/else'"):
        download_model("someone/else")


def test_an_unreachable_hub_is_named(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelError, match="out of reach"):
        download_model()


def test_local_files_only_sends_no_request(hub):
    with pytest.raises(ModelError, match="not in the cache, and local_files_only is set"):
        download_model(local_files_only=True)
    assert hub.request_count == 0
    directory = download_model(token=TOKEN)
    hub.request_count = 0
    assert download_model(local_files_only=True) == directory
    assert hub.request_count == 0


def test_the_transformers_call_uses_its_token_and_model_arguments(hub, tmp_path, ferry):
    model_kwargs = {"cache_dir": tmp_path / "cache", "subfolder": "qa"}
    call = pipeline(model=MODEL, token=TOKEN, model_kwargs=model_kwargs, precision="fp32")
    result = call("Who was the captain?", ferry)
    assert list((tmp_path / "cache").glob("*/snapshots/*/qa/model.safetensors"))
    assert TOKEN not in repr(call.qa.load_arguments)
    hub.request_count = 0
    model_kwargs["local_files_only"] = True
    offline_call = pipeline(model=MODEL, model_kwargs=model_kwargs, precision="fp32")
    assert offline_call("Who was the captain?", ferry) == result
    offline_call.save_pretrained(tmp_path / "saved")
    assert hub.request_count == 0
