from random import Random

import pytest

from qa_pipeline.documents.parsers.text import parse_text
from qa_pipeline.reading.tokens import ReaderTokenizer
from qa_pipeline.training.corpus import LabelledDocument, Question
from qa_pipeline.training.reader.bases import load_tuned_reader
from qa_pipeline.training.reader.batches import NO_ANSWER, UNLABELLED, build_batches, encode_view
from qa_pipeline.training.reader.dataset import ReaderDataset, render_dataset
from qa_pipeline.training.reader.views import ViewSampler, build_passage_view

MANUAL = """# Kiln

## Port

The default is **22**. It can be changed later.

## Timeout

The default is 90 seconds.

## Firing

Wear gloves. To fire it:

1. Close the lid.
2. Turn the *dial*.

## Sizes

| Model | Litres |
|---|---|
| Small | 18 |
| Large | 64 |
"""
# The question, its answer in the source, and the answer as rendered.
ANSWERS = [
    ("What is the default for Port?", "**22**", "22"),
    (
        "How do I fire it?",
        "1. Close the lid.\n2. Turn the *dial*",
        "Close the lid. 2. Turn the dial",
    ),
    ("How many litres is Large?", "64", "64"),
    ("Which model holds 18 litres?", "Small", "Small"),
]


@pytest.fixture(scope="module")
def dataset():
    questions = [
        Question("fact", question, MANUAL.index(source), MANUAL.index(source) + len(source))
        for question, source, _ in ANSWERS
    ]
    return render_dataset([LabelledDocument("written", "kiln", parse_text(MANUAL), questions)])


@pytest.fixture(scope="module")
def tokenizer():
    return ReaderTokenizer.load(load_tuned_reader("fast").directory)


def sample_views(dataset, index, count=600):
    sampler = ViewSampler(dataset.passages, Random(0))
    return [sampler.sample_view(dataset.questions[index]) for _ in range(count)]


@pytest.mark.parametrize("index", range(len(ANSWERS)))
def test_batches_mark_the_rendered_answer_or_no_answer(dataset, tokenizer, index):
    batches = build_batches(sample_views(dataset, index), tokenizer, 384, 512, Random(0))
    assert all(batch.inputs[0].numel() <= 512 for batch in batches)
    answers = [
        tokenizer.tokenizer.decode(ids[start : end + 1].tolist()).lstrip(" -−+").lower()
        for batch in batches
        for ids, (start, end) in zip(batch.inputs[0], batch.gold.tolist(), strict=True)
        if start not in (NO_ANSWER, UNLABELLED)
    ]
    assert set(answers) == {ANSWERS[index][2].lower()}
    assert 0.5 < len(answers) / 600 < 0.85


def test_the_same_text_under_another_heading_has_no_answer(dataset):
    views = [view for view in sample_views(dataset, 0) if "The default is 22." in view.context]
    assert all(view.answer for view in views if "Port:" in view.context)
    moved = [view for view in views if "Timeout:" in view.context]
    assert moved and not any(view.answer for view in moved)


def test_steps_come_with_their_introduction(dataset):
    views = [view for view in sample_views(dataset, 1) if view.answer]
    assert sum("fire it: 1. close" in view.context.lower() for view in views) > 0.95 * len(views)


def test_a_prefix_is_no_candidate_and_a_cut_answer_is_unlabelled(dataset, tokenizer):
    question = dataset.questions[1]
    view = build_passage_view(question, dataset.passages[question.passage])
    encoded = encode_view(view, tokenizer, 384)
    prefix_ids = encoded.ids[encoded.context_start : encoded.candidate_start]
    assert tokenizer.tokenizer.decode(prefix_ids) == " Kiln > Firing:"
    assert encode_view(view, tokenizer, encoded.gold[1]).gold == (UNLABELLED, UNLABELLED)


def test_a_saved_dataset_loads_unchanged(dataset, tmp_path):
    dataset.save(tmp_path / "dataset.json.xz")
    assert ReaderDataset.load(tmp_path / "dataset.json.xz") == dataset
