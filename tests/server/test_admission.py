import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from qa_pipeline import Pipeline

BODY = {"question": "When did the mill open?", "context": "The mill opened in 1820."}


def post_headers_only(client, content_length):
    """Announce a body without sending it, and return the response's status and error."""
    with closing(HTTPConnection("127.0.0.1", client.base_url.port, timeout=60)) as connection:
        headers = {"Content-Type": "application/json", "Content-Length": str(content_length)}
        connection.request("POST", "/answer", headers=headers)
        response = connection.getresponse()
        return response.status, json.load(response)["error"]


def test_host_header_must_be_an_address_or_an_allowed_name(start_server):
    client = start_server(allowed_hosts=("QA.example",))
    expected = {
        "localhost:8000": 200,
        "127.0.0.1": 200,
        "[::1]:8000": 200,
        "qa.EXAMPLE:443": 200,
        "other.example": 400,
        "localhost.example": 400,
        "127.0.0.1.example": 400,
    }
    statuses = {host: client.get("/", headers={"Host": host}).status_code for host in expected}
    assert statuses == expected
    response = client.post("/answer", json=BODY, headers={"Host": "other.example"})
    assert "--allow-host" in response.json()["error"]


def test_every_post_needs_the_token(start_server):
    client = start_server(token="secret")
    for path in "/", "/answer", "/search":
        for header in b"", b"Bearer", b"Bearer secre", b"Basic secret", b"Bearer s\xe9cret":
            response = client.post(path, json=BODY, headers={"Authorization": header})
            assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert post_headers_only(client, 100)[0] == 401
    response = client.post("/answer", json=BODY, headers={"Authorization": "bearer secret"})
    assert response.json()["text"] == "1820"
    expected = {"status": "ok", "has_documents": False, "requires_token": True}
    assert client.get("/health").json() == expected


def test_large_body_is_refused_before_it_is_read(start_server):
    client = start_server(max_body_bytes=1000)
    assert post_headers_only(client, 1001) == (413, "the body is over the limit of 1,000 bytes")
    headers = {"Content-Type": "application/json"}
    chunks = iter([b" " * 600, b" " * 600])
    assert client.post("/answer", content=chunks, headers=headers).status_code == 413
    largest_body = json.dumps(BODY).ljust(1000)
    assert client.post("/answer", content=largest_body, headers=headers).status_code == 200


def test_stalled_body_times_out_and_frees_its_slot(start_server):
    client = start_server(body_timeout=0.5, max_requests=1)
    assert post_headers_only(client, 100) == (408, "the body did not arrive within 0.5 seconds")
    assert client.post("/answer", json=BODY).status_code == 200


def test_overload_gets_503_until_a_request_finishes(start_server):
    started = threading.Event()
    released = threading.Event()

    def select_sentences(question, sentences):
        started.set()
        assert released.wait(60)
        return [0.0] * len(sentences)

    client = start_server(pipeline=Pipeline.load(selector=select_sentences), max_requests=1)
    with ThreadPoolExecutor() as executor:
        running = executor.submit(client.post, "/answer", json=BODY)
        assert started.wait(60)
        refused = client.post("/answer", json=BODY)
        health = client.get("/health")
        released.set()
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
    assert health.status_code == 200
    assert running.result().json()["text"] == "1820"
    assert client.post("/answer", json=BODY).status_code == 200
