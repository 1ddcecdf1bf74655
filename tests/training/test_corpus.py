import gzip

import pytest

from qa_pipeline import InputError
from qa_pipeline.documents.passages import group_passages
from qa_pipeline.documents.rendering import render_passage
from qa_pipeline.storage import get_resource_path
from qa_pipeline.training.corpus import load_training_mix, read_written_documents


@pytest.fixture
def mix(corpus_path):
    return load_training_mix(corpus_path, corpus_path.parent)


def test_passages_render_with_their_structure(mix):
    rendered = [
        render_passage(passage).text
        for labelled in mix[:5]
        for passage in group_passages(labelled.document)
    ]
    assert rendered == [
        "Otters: Otters eat fish. They sleep afloat.",
        "Rent; 2020: 40; 2021: 45. Town: Ely; Note: a: b.",
        "Kiln > Firing: To fire it: 1. Close the lid. 2. Turn the dial.",
        "Kiln > Options: --soak MINUTES: How long the peak is held.",
        "Fees: Fees Adults pay £30 a year.",
    ]


def test_questions_have_offsets_into_their_documents(mix):
    answers = [
        (kind, labelled.document.text[start:end])
        for labelled in mix[:5]
        for kind, _, start, end in labelled.questions
    ]
    assert answers == [
        ("squad", "fish"),
        ("none", ""),
        ("tables", "45"),
        ("howto", "Close the lid. Turn the dial."),
        ("paraphrase", "£30"),
    ]


def test_about_a_fifth_of_written_collections_is_held_out(mix):
    assert 4 <= sum(labelled.is_held_out for labelled in mix if labelled.domain == "written") <= 12


def test_labels_of_another_corpus_are_refused(corpus_path):
    with pytest.raises(InputError, match="labels another corpus"):
        load_training_mix(corpus_path, get_resource_path("data", "training"))


@pytest.mark.parametrize("content", [b"plain", gzip.compress(b'{"domain": 1}')])
def test_a_malformed_corpus_is_refused(corpus_path, content):
    corpus_path.write_bytes(content)
    with pytest.raises(InputError, match=r"cannot read .*corpus\.jsonl\.gz"):
        load_training_mix(corpus_path, corpus_path.parent)


def test_shipped_answers_lie_inside_their_documents():
    for labelled in read_written_documents(get_resource_path("data", "training")):
        for kind, _, start, end in labelled.questions:
            assert (kind == "none") != bool(labelled.document.text[start:end].strip())
