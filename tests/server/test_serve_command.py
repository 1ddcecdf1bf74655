import json
import os
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

PROGRAM = "from qa_pipeline.cli.app import main; main()"


@pytest.fixture(autouse=True)
def remove_token(monkeypatch):
    monkeypatch.delenv("QA_PIPELINE_TOKEN", raising=False)


def wait_until_refused(port):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.1)
    pytest.fail(f"port {port} still accepts connections")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_sigterm_finishes_the_running_request(handbook_directory):
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM, "serve", handbook_directory, "--port", "0"],
        env=os.environ | {"QA_PIPELINE_TOKEN": "secret"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            prefix, _, port = process.stdout.readline().rpartition(":")
            assert prefix == "Serving on http://127.0.0.1"
            body = json.dumps({"question": "Who was the first captain?"}).encode()
            headers = {
                "Authorization": "Bearer secret",
                "Content-Type": "application/json",
                "Content-Length": str(len(body)),
                "Expect": "100-continue",
            }
            with closing(HTTPConnection("127.0.0.1", int(port), timeout=60)) as connection:
                connection.request("POST", "/answer", headers=headers)
                assert connection.sock.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 100"
                process.terminate()
                wait_until_refused(int(port))
                connection.send(body)
                answer = json.load(connection.getresponse())
            assert (answer["text"], answer["heading"]) == ("Noor Haddad", "History > Ferry")
            assert process.communicate(timeout=60) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()


def test_non_loopback_address_needs_a_token(cli, monkeypatch):
    monkeypatch.setattr(socket.socket, "bind", lambda *arguments: pytest.fail("bound a socket"))
    cli("serve", "--host", "0.0.0.0").fails_with("set QA_PIPELINE_TOKEN")
    monkeypatch.setenv("QA_PIPELINE_TOKEN", " ")
    cli("serve", "--host", "0.0.0.0").fails_with("set QA_PIPELINE_TOKEN")


def test_start_up_errors_name_their_cause(cli, monkeypatch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        cli("serve", "--port", port).fails_with(f"cannot listen on 127.0.0.1 port {port}")
    cli("serve", tmp_path / "absent.md", "--port", 0).fails_with("absent.md")
    monkeypatch.setenv("QA_PIPELINE_TOKEN", "sécret")
    cli("serve", "--port", 0).fails_with("must be printable ASCII")
