import pytest
import torch
import transformers
from tokenizers.pre_tokenizers import ByteLevel
from typer.testing import CliRunner

from qa_pipeline.training.reader.__main__ import DATASET_FILE, GENERATED_FILE, app
from qa_pipeline.training.reader.dataset import ReaderDataset
from qa_pipeline.training.reader.restoration import restore_torch_reader


@pytest.fixture
def run_stage(corpus_path, tmp_path):
    def run_stage(stage, *arguments):
        command = [stage, str(tmp_path / "run"), *map(str, arguments)]
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        assert result.exit_code == 0, result.output

    torch.manual_seed(0)
    run_stage("render", corpus_path, corpus_path.parent)
    return run_stage


@pytest.fixture
def tokenizer():
    """One token for each byte, with RoBERTa's special tokens."""
    tokens = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", *sorted(ByteLevel.alphabet())]
    return transformers.RobertaTokenizer({token: index for index, token in enumerate(tokens)}, [])


def test_generated_questions_are_unlabelled_and_avoid_held_out_text(run_stage, tokenizer, tmp_path):
    config = transformers.T5Config(
        vocab_size=len(tokenizer), d_model=32, d_kv=8, d_ff=32, num_layers=1, num_heads=2
    )
    config.update({"pad_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 1})
    model = transformers.T5ForConditionalGeneration(config)
    model.generation_config.forced_eos_token_id = 2
    model.save_pretrained(tmp_path / "t5")
    tokenizer.save_pretrained(tmp_path / "t5")
    seconds = "--training-seconds", 0.2, "--generation-seconds", 0.2
    run_stage(
        "generate", "--model", tmp_path / "t5", *seconds, "--device=cpu", "--batch-scale=0.01"
    )
    passages = ReaderDataset.load(tmp_path / "run" / DATASET_FILE).passages
    questions = ReaderDataset.load(tmp_path / "run" / GENERATED_FILE).questions
    assert questions
    assert not any(question.is_labelled for question in questions)
    assert not any(passages[question.passage].is_held_out for question in questions)


def test_the_stages_give_a_pruned_reader_that_can_be_adapted(run_stage, tokenizer, tmp_path):
    config = transformers.RobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=128,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=256,
        max_position_embeddings=258,
        type_vocab_size=1,
    )
    base = tmp_path / "base"
    transformers.RobertaForQuestionAnswering(config).save_pretrained(base)
    tokenizer.save_pretrained(base)
    options = "--seconds=0.2", "--device=cpu", "--batch-scale=0.02", "--workers=0"
    for name in "base-teacher", "large-teacher":
        run_stage("teacher", name, base, *options)
    run_stage("students", "--fast-base", base, "--fast-keep=0.5", *options)
    run_stage("export", "fast", base, tmp_path / "reader")
    run_stage("adapt", tmp_path / "reader", tmp_path / "adapted", "--seconds=0.2")
    (layer,) = restore_torch_reader(tmp_path / "adapted").model.roberta.encoder.layer
    weight_count = sum(weight.numel() for weight in layer.parameters() if weight.ndim == 2)
    assert weight_count <= 0.5 * (4 * 128 * 128 + 2 * 128 * 256)
