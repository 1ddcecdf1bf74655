import io
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import sentencepiece
import torch
from transformers import AutoConfig, AutoModel, AutoModelForQuestionAnswering, AutoTokenizer

from qa_pipeline import InputError, ModelError, Pipeline, evaluate, pipeline
from qa_pipeline.reading.export import export_hub_model
from qa_pipeline.runtime.hub import TINYROBERTA, ModelSource, TransformersModel


def save_untrained_model(directory, model_type, **settings):
    sizes = {"hidden_size": 12, "num_hidden_layers": 1, "intermediate_size": 12}
    config = AutoConfig.for_model(model_type, **sizes, **settings)
    torch.manual_seed(0)
    AutoModelForQuestionAnswering.from_config(config).save_pretrained(directory)
    return TransformersModel(ModelSource.parse(directory))


def test_a_converted_directory_answers_as_torch_does(tiny_bert, sample):
    with ThreadPoolExecutor() as executor:
        options = {"selector": "none", "precision": "fp32"}
        futures = [executor.submit(Pipeline.load, tiny_bert, **options) for _ in range(2)]
    model = AutoModelForQuestionAnswering.from_pretrained(tiny_bert)
    in_torch = Pipeline.load(TransformersModel(model, ModelSource.parse(tiny_bert)), **options)
    pairs = [(example.question, f"{example.context} {example.context}") for example in sample[:20]]
    expected_answers = in_torch.answer_many(pairs)
    for future in futures:
        answers = future.result().answer_many(pairs)
        for answer, expected in zip(answers, expected_answers, strict=True):
            assert (answer.start, answer.end) == (expected.start, expected.end)
            assert answer.score == pytest.approx(expected.score, rel=1e-3)


@pytest.mark.parametrize(
    "options",
    [
        {"model": TINYROBERTA},
        {"model": "accurate"},
        {"model": "infersent"},
        {"model": "fast"},
        {"precision": "fp32"},
        {"selector": "none"},
        {"selector": "overlap"},
    ],
    ids=str,
)
def test_every_configuration_answers_the_sample(options):
    assert evaluate(Pipeline.load(**options)).f1 > 85


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
def test_a_hub_reader_runs_on_cuda():
    assert evaluate(Pipeline.load(TINYROBERTA, device="cuda")).f1 > 85


def test_a_model_without_an_answer_head_is_refused(tiny_bert, tmp_path):
    AutoModel.from_pretrained(tiny_bert).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(tiny_bert).save_pretrained(tmp_path)
    with pytest.raises(ModelError, match="not trained for extractive question answering"):
        export_hub_model(TransformersModel(ModelSource.parse(tmp_path)), "fp32", tmp_path / "out")


def test_a_model_without_tokenizer_files_is_refused(tiny_bert, tmp_path, cli):
    for name in "config.json", "model.safetensors":
        shutil.copy(tiny_bert / name, tmp_path)
    result = cli("answer", "Who?", "--context", "Ann.", "--model", tmp_path)
    result.fails_with("has no tokenizer files")
    model = AutoModelForQuestionAnswering.from_pretrained(tmp_path)
    with pytest.raises(ModelError, match="has no tokenizer files"):
        pipeline(model=model, tokenizer=AutoTokenizer.from_pretrained(tmp_path))


def test_a_model_with_only_a_sentencepiece_file_loads(sample, ferry, tmp_path):
    vocabulary = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(example.context for example in sample),
        model_writer=vocabulary,
        vocab_size=300,
        control_symbols=["[PAD]", "[CLS]", "[SEP]", "[MASK]"],
        unk_piece="[UNK]",
        num_threads=1,
        minloglevel=2,
    )
    (tmp_path / "spm.model").write_bytes(vocabulary.getvalue())
    parts = save_untrained_model(
        tmp_path, "deberta-v2", vocab_size=310, num_attention_heads=2, relative_attention=True
    )
    export_hub_model(parts, "fp32", tmp_path / "reader")
    qa = Pipeline.load(tmp_path / "reader", precision="fp32")
    assert qa.answer("Who was the captain?", ferry).text in ferry
    ((reader, _),) = qa.readers
    (encoding,) = reader.tokenizer.encode_sentences(["the ferry began"])
    assert "".join(encoding.tokens) == "▁the▁ferry▁began"
    assert reader.config.window == 512


def test_an_architecture_that_does_not_export_is_named(tiny_bert, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(tiny_bert)
    tokenizer.save_pretrained(tmp_path)
    parts = save_untrained_model(
        tmp_path,
        "longformer",
        vocab_size=len(tokenizer),
        attention_window=8,
        sep_token_id=tokenizer.sep_token_id,
    )
    with pytest.raises(ModelError, match="architecture, longformer, does not export"):
        export_hub_model(parts, "fp32", tmp_path / "reader")


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"model": "./no/such"}, ModelError, "no such model directory"),
        ({"model": "tests/typo"}, ModelError, "no such model directory"),
        ({"model": "fsat"}, ModelError, "fast, accurate"),
        ({"model": "tests"}, ModelError, "no config.json"),
        ({"selector": "best"}, ModelError, "overlap"),
        ({"precision": "int4"}, InputError, "int8, fp32"),
        ({"device": "tpu"}, InputError, "cpu, cuda"),
        ({"device": "cuda:99"}, InputError, "no such CUDA device"),
        ({"model": TINYROBERTA, "device": "cuda:99"}, InputError, "no such CUDA device"),
    ],
)
def test_bad_arguments_name_the_choices(options, error, cause):
    with pytest.raises(error, match=cause):
        Pipeline.load(**options)
