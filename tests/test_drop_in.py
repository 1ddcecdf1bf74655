import pickle
import warnings

import pytest
import torch
from transformers import AutoConfig, AutoModelForQuestionAnswering, AutoTokenizer

from qa_pipeline import InputError, Pipeline, QuestionAnsweringPipeline, pipeline

CAPTAIN = "Who was the first captain?"
BRIDGE = "When did a bridge replace it?"


@pytest.fixture(scope="module")
def call():
    return pipeline("question-answering", device=-1, batch_size=8)


def get_texts(results):
    return [result["answer"] for result in results]


def test_one_question_in_any_form_gives_one_dict(call, ferry):
    item = {"question": CAPTAIN, "context": ferry}
    result = call(**item)
    assert result == {"score": result["score"], "start": 55, "end": 66, "answer": "Noor Haddad"}
    assert type(result["score"]) is float
    assert 0.5 < result["score"] <= 1
    others = call(CAPTAIN, ferry), call(item), call([item]), call(X=item), call(data=[item])
    assert [*others, call(question=[CAPTAIN], context=ferry)] == [result] * 6


def test_many_questions_in_any_form_give_a_list(call, ferry):
    items = [{"question": question, "context": ferry} for question in (CAPTAIN, BRIDGE)]
    for results in (
        call(items, batch_size=2),
        call(*items),
        call({"question": [CAPTAIN, BRIDGE], "context": [ferry, ferry]}),
        call(question=[CAPTAIN, BRIDGE], context=ferry),
        call(question=[CAPTAIN, BRIDGE], context=[ferry, ferry]),
    ):
        assert get_texts(results) == ["Noor Haddad", "1975"]
    assert call([]) == []


def test_generators_and_data_sets_give_an_iterator(call, ferry):
    items = [{"question": question, "context": ferry} for question in (CAPTAIN, BRIDGE)]
    for stream in (item for item in items), torch.utils.data.Subset(items, [0, 1]):
        results = call(stream)
        assert get_texts([next(results), *results]) == ["Noor Haddad", "1975"]


@pytest.mark.parametrize("selector", [None, "none"])
@pytest.mark.parametrize("repeat_count", [1, 25])
def test_top_k_gives_distinct_spans_best_first(ferry, selector, repeat_count):
    call = pipeline(selector=selector)
    context = " ".join([ferry] * repeat_count)
    results = call(CAPTAIN, context, top_k=10)
    assert len(set(get_texts(results))) == 10
    assert all(context[result["start"] : result["end"]] == result["answer"] for result in results)
    scores = [result["score"] for result in results]
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) <= 1.001
    assert call(CAPTAIN, context, topk=3) == results[:3]
    assert call(CAPTAIN, context) == results[0]


def test_top_k_gives_a_list_whatever_the_text(call):
    assert get_texts(call("How many?", "12", top_k=2)) == ["12"]


def test_no_answer_is_an_empty_span(call, ferry):
    peru = "What is the capital of Peru?"
    result = call(peru, ferry, handle_impossible_answer=True)
    assert (result["answer"], result["start"], result["end"]) == ("", 0, 0)
    assert get_texts(call(peru, ferry, handle_impossible_answer=True, top_k=3)).index("") == 0
    assert call(CAPTAIN, ferry, handle_impossible_answer=True)["answer"] == "Noor Haddad"
    assert call(peru, ferry)["answer"]


def test_length_and_alignment(ferry):
    call = pipeline(max_answer_len=1)
    assert call(CAPTAIN, ferry)["answer"] in ("Noor", "Haddad")
    assert call(CAPTAIN, ferry, align_to_words=False)["answer"] in ("No", "or", "Had", "dad")
    assert call(CAPTAIN, ferry, max_answer_len=10**6)["answer"] == "Noor Haddad"


@pytest.mark.parametrize(
    "options",
    [
        {"doc_stride": 400},
        {"max_seq_len": 32, "doc_stride": 16},
        {"max_question_len": 1000},
    ],
    ids=str,
)
def test_any_window_works(ferry, options):
    context = "The rain kept falling on the hills. " * 60 + ferry
    assert pipeline(selector="none")(CAPTAIN, context, **options)["answer"] == "Noor Haddad"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"top_k": 0}, "top_k"),
        ({"max_answer_len": 0}, "max_answer_len"),
        ({"max_seq_len": 3}, "max_seq_len"),
        ({"doc_stride": -1}, "doc_stride"),
        ({"context": ""}, "context is blank"),
        ({"question": None}, "question must be"),
        ({"question": ["Who?"] * 2, "context": ["Ann."]}, "2 questions for 1 contexts"),
    ],
)
def test_bad_arguments_are_named(call, ferry, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        call(**{"question": CAPTAIN, "context": ferry} | arguments)


def test_other_mistakes_raise_what_transformers_raises(call):
    with pytest.raises(KeyError, match="context"):
        call({"question": CAPTAIN})
    with pytest.raises(ValueError, match="needs context="):
        call("Ann came.", question="Who came?")
    with pytest.raises(ValueError, match="question-answering"):
        pipeline("summarization")


def test_a_gpu_number_works_on_any_machine(ferry):
    assert pipeline(device=0)(CAPTAIN, ferry)["answer"] == "Noor Haddad"


@pytest.mark.parametrize("device", [None, -1, "cpu", "cpu:0", torch.device("cpu", 0)])
def test_every_name_of_the_cpu_works(ferry, device):
    call = pipeline(device=device)
    assert call.device.type == "cpu"
    assert torch.zeros(1).to(call.device).is_cpu
    assert call(CAPTAIN, ferry)["answer"] == "Noor Haddad"


def test_created_samples_are_answered(call, ferry):
    sample = QuestionAnsweringPipeline.create_sample(CAPTAIN, ferry)
    assert (sample.question_text, sample.context_text) == (CAPTAIN, ferry)
    assert call(sample)["answer"] == "Noor Haddad"
    samples = call.create_sample(question=[CAPTAIN, BRIDGE], context=[ferry, ferry])
    assert get_texts(call(samples)) == ["Noor Haddad", "1975"]


@pytest.mark.parametrize("name", ["abstain", "allow_overlap", "top_p"])
def test_a_keyword_that_transformers_lacks_is_reported_and_ignored(call, ferry, name):
    question = "What is the capital of Peru?"
    with pytest.warns(UserWarning, match=f"unknown arguments: {name}") as caught:
        results = call(question, ferry, top_k=5, **{name: name == "abstain"})
    assert caught[0].filename == __file__
    assert results == call(question, ferry, top_k=5)


def test_an_unknown_model_argument_is_reported():
    with pytest.warns(UserWarning, match="unknown arguments: load_in_8bit$"):
        pipeline(model_kwargs={"load_in_8bit": True, "torch_dtype": "auto"})


def test_a_window_above_the_models_limit_is_reported(call, ferry):
    with pytest.warns(UserWarning, match="max_seq_len is 4096, but the model reads 384"):
        assert call(CAPTAIN, ferry, max_seq_len=4096)["answer"] == "Noor Haddad"


def test_a_saved_preset_gives_the_same_results(call, ferry, tmp_path):
    (tmp_path / "notes.txt").write_text("notes")
    call.save_pretrained(tmp_path)
    reloaded = pipeline("question-answering", str(tmp_path), tokenizer=str(tmp_path))
    reloaded.save_pretrained(tmp_path)
    assert reloaded(CAPTAIN, ferry) == call(CAPTAIN, ferry)
    assert Pipeline.load(tmp_path).answer(CAPTAIN, ferry).text == "Noor Haddad"
    assert (tmp_path / "notes.txt").read_text() == "notes"


@pytest.fixture(scope="module")
def tokenizer(tiny_bert):
    return AutoTokenizer.from_pretrained(tiny_bert)


@pytest.fixture
def model(tiny_bert):
    return AutoModelForQuestionAnswering.from_pretrained(tiny_bert)


@pytest.fixture(scope="module")
def items(sample):
    return [{"question": example.question, "context": example.context} for example in sample[:9]]


def record_inputs(model):
    """Return a list that receives the unpadded token ids of every window that `model` reads."""
    windows = []

    def record_batch(module, arguments, keywords):
        rows = zip(arguments[0], keywords["attention_mask"].bool(), strict=True)
        windows.extend(ids[mask].tolist() for ids, mask in rows)

    model.register_forward_pre_hook(record_batch, with_kwargs=True)
    return windows


def test_a_preset_takes_no_tokenizer(tokenizer):
    with pytest.raises(InputError, match="need a transformers model"):
        pipeline(tokenizer=tokenizer)


def test_a_model_object_needs_its_tokenizer_and_fp32(model, tokenizer):
    with pytest.raises(InputError, match="needs its tokenizer"):
        pipeline(model=model)
    with pytest.raises(InputError, match="use 'fp32'"):
        pipeline(model=model, tokenizer=tokenizer, precision="int8")


def test_a_model_without_a_selector_reads_the_raw_strings(model, tokenizer):
    windows = record_inputs(model)
    question = "WHO WAS **THE** CAPTAIN?"
    context = (
        "# Crew\n\n| Name | Rank |\n|---|---|\n| Noor | [captain](crew.html) |\n\n- one\n- two"
    )
    pipeline(model=model, tokenizer=tokenizer, selector="none")(question, context)
    assert windows == [tokenizer(question, context).input_ids]


@pytest.mark.parametrize("selector", [None, "none"])
def test_objects_answer_as_their_directory_does(tiny_bert, model, tokenizer, items, selector):
    markdown = {"question": CAPTAIN, "context": "# Crew\n\n- [the **first**](a.html)\n- the second"}
    from_objects = pipeline("question-answering", model, None, tokenizer, selector=selector)
    name = str(tiny_bert)
    from_directory = pipeline(
        "question-answering", name, name, name, selector=selector, precision="fp32"
    )
    from_directory = pickle.loads(pickle.dumps(from_directory))
    for item in *items, markdown:
        expected = from_objects(item)
        expected["score"] = pytest.approx(expected["score"], rel=1e-3)
        assert from_directory(item) == expected
    assert tokenizer("[SEP]", add_special_tokens=False).input_ids == [tokenizer.sep_token_id]


def test_a_config_object_is_used_for_a_named_model(tiny_bert, tokenizer, items):
    config = AutoConfig.from_pretrained(tiny_bert, num_hidden_layers=1)
    model = AutoModelForQuestionAnswering.from_pretrained(tiny_bert, config=config)
    call = pipeline("question-answering", str(tiny_bert), config, tokenizer, precision="fp32")
    assert get_texts(call(items)) == get_texts(QuestionAnsweringPipeline(model, tokenizer)(items))


@pytest.mark.parametrize(("model_type", "position_count"), [("bert", 512), ("roberta", 514)])
def test_a_window_of_512_tokens_is_read(tokenizer, ferry, model_type, position_count):
    config = AutoConfig.for_model(
        model_type,
        vocab_size=len(tokenizer),
        hidden_size=12,
        num_hidden_layers=1,
        intermediate_size=12,
        max_position_embeddings=position_count,
    )
    model = AutoModelForQuestionAnswering.from_config(config)
    windows = record_inputs(model)
    call = pipeline(model=model, tokenizer=tokenizer, selector="none")
    context = " ".join([ferry] * 30)
    call(CAPTAIN, context)
    assert max(map(len, windows)) == 384
    with warnings.catch_warnings(action="error", category=UserWarning):
        call(CAPTAIN, context, max_seq_len=512)
    assert max(map(len, windows)) == 512


def test_a_saved_model_loads_in_transformers(tiny_bert, model, tokenizer, call, tmp_path):
    call.save_pretrained(tmp_path)
    pipeline(model=str(tiny_bert), precision="fp32").save_pretrained(tmp_path)
    saved = AutoModelForQuestionAnswering.from_pretrained(tmp_path)
    torch.testing.assert_close(saved.state_dict(), model.state_dict())
    assert AutoTokenizer.from_pretrained(tmp_path).get_vocab() == tokenizer.get_vocab()
    assert not (tmp_path / "qa_pipeline.json").exists()
