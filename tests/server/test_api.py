import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from huggingface_hub import InferenceClient
from huggingface_hub.errors import HfHubHTTPError

from qa_pipeline import Pipeline, pipeline

QUESTION = "Who was the first captain?"
UNANSWERABLE_QUESTION = "What is the boiling point of mercury?"
JSON_HEADERS = {"Content-Type": "application/json"}


def round_scores(value):
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 4))


@pytest.mark.parametrize(
    ("command", "question", "fields", "flags"),
    [
        ("answer", QUESTION, {}, []),
        ("answer", QUESTION, {"top_k": 3}, ["--top-k", 3]),
        ("answer", UNANSWERABLE_QUESTION, {}, []),
        ("answer", UNANSWERABLE_QUESTION, {"abstain": False}, ["--guess"]),
        ("search", QUESTION, {"top_k": 2}, ["--top-k", 2]),
    ],
)
def test_response_equals_command_output(
    start_server, cli, handbook, handbook_directory, command, question, fields, flags
):
    response = start_server(handbook).post(f"/{command}", json={"question": question, **fields})
    expected = cli(command, question, handbook_directory, "--json", *flags).json
    assert round_scores(response.json()) == round_scores(expected)


def test_context_replaces_documents_and_is_never_a_path(start_server, handbook, handbook_directory):
    path = str(handbook_directory / "history.md")
    body = {"question": QUESTION, "context": path, "abstain": False}
    answer = start_server(handbook).post("/answer", json=body).json()
    assert (answer["passage"], answer["source"]) == (path, None)


@pytest.mark.parametrize("prefix", ["🚢 ", "\ud800 ", "\x00 ", "Waves rolled in. " * 1500])
def test_offsets_index_the_context(client, ferry, prefix):
    context = prefix + ferry
    body = json.dumps({"question": QUESTION, "context": context})
    answer = client.post("/answer", content=body, headers=JSON_HEADERS).json()
    assert context[answer["start"] : answer["end"]] == answer["text"] == "Noor Haddad"


def test_hugging_face_client_gets_the_drop_in_results(start_server, ferry):
    url = str(start_server(token="secret").base_url)
    inference = InferenceClient(base_url=url, token="secret")
    best = inference.question_answering(QUESTION, ferry)
    assert ferry[best.start : best.end] == best.answer == "Noor Haddad"
    parameters = {
        "top_k": 3,
        "align_to_words": False,
        "doc_stride": 8,
        "handle_impossible_answer": True,
        "max_answer_len": 4,
        "max_question_len": 16,
        "max_seq_len": 48,
    }
    results = inference.question_answering(QUESTION, ferry, **parameters)
    expected = pipeline()(question=QUESTION, context=ferry, **parameters)
    assert round_scores(results) == round_scores(expected)
    with pytest.raises(HfHubHTTPError, match="the context is blank"):
        inference.question_answering(QUESTION, " ")


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/answer", {"context": "A."}, "question: Field required"),
        ("/answer", {"question": " ", "context": "A."}, "the question is blank"),
        ("/answer", {"question": "Who?", "context": ""}, "the context is blank"),
        ("/answer", {"question": "Who?"}, "started without documents"),
        ("/answer", {"question": "a" * 100_001, "context": "A."}, "over the limit of 100,000"),
        ("/answer", {"question": "Who?", "context": ["A."]}, "context: Input should be"),
        ("/answer", {"question": "Who?", "context": "A.", "top_k": 0}, "top_k: Input should be"),
        ("/answer", {"question": "Who?", "context": "A.", "abstain": "no"}, "abstain: Input"),
        ("/answer", {"question": "Who?", "context": "A.", "model": "x"}, "model: Extra inputs"),
        ("/answer", ["Who?"], "body: Input should be"),
        ("/search", {"question": "Who?", "context": "A.", "top_k": 101}, "equal to 100"),
        ("/", {"inputs": {"question": "Who?"}}, "inputs.context: Field required"),
        (
            "/",
            {"inputs": {"question": "Who?", "context": "A."}, "parameters": {"max_seq_len": 1}},
            "max_seq_len must be",
        ),
    ],
)
def test_invalid_field_gets_422_with_cause(client, path, body, cause):
    response = client.post(path, json=body)
    assert response.status_code == 422
    assert cause in response.json()["error"]


@pytest.mark.parametrize(
    ("content", "content_type", "status_code", "cause"),
    [
        (b'{"question": ', "application/json", 422, "not valid JSON"),
        (b"", "application/json", 422, "body: Field required"),
        (b'"\xff"', "application/json", 400, "parsing the body"),
        (b'{"question": "Who?", "context": "A."}', "text/plain", 415, "application/json"),
    ],
)
def test_malformed_body_gets_4xx_with_cause(client, content, content_type, status_code, cause):
    response = client.post("/answer", content=content, headers={"Content-Type": content_type})
    assert response.status_code == status_code
    assert cause in response.json()["error"]


def test_concurrent_clients_get_their_own_results_despite_failures(start_server):
    def select_sentences(question, sentences):
        if "fail" in question:
            raise RuntimeError("private detail")
        return [0.0] * len(sentences)

    client = start_server(pipeline=Pipeline.load(selector=select_sentences))

    def post_question(year):
        question = "When did the mill open?" if year % 8 else "When did it fail?"
        body = {"question": question, "context": f"The mill opened in {year}."}
        response = client.post("/answer", json=body, headers={"Connection": "close"})
        assert "private detail" not in response.text
        return response.json().get("text", response.status_code)

    years = range(1900, 1932)
    with ThreadPoolExecutor(16) as executor:
        results = list(executor.map(post_question, years))
    assert results == [str(year) if year % 8 else 500 for year in years]


def test_openapi_document_describes_every_route_and_the_token(start_server):
    document = start_server(token="secret").get("/openapi.json").json()
    assert set(document["paths"]) == {"/", "/answer", "/search", "/health"}
    assert document["paths"]["/answer"]["post"]["security"] == [{"bearer": []}]
    assert document["components"]["securitySchemes"]["bearer"]["scheme"] == "bearer"
    assert "closest" in document["components"]["schemas"]["Answer"]["properties"]
