import numpy as np
import pytest
import torch

from qa_pipeline import InputError, ModelError
from qa_pipeline.encoders.infersent import InferSent
from qa_pipeline.encoders.network import InferSentNetwork
from qa_pipeline.encoders.published import load_published

SENTENCES = ["Cats don't swim.", "A", "", "???", "The old ferry " * 30, "Zvorlan paid 4 pounds."]
WORDS = ["<s>", "</s>", "<p>", "</p>", "Cats", "do", "n't", "don", "'t", "swim", "A", "The", "."]


@pytest.fixture(scope="module")
def glove(tmp_path_factory):
    rows = np.random.default_rng(0).normal(size=(len(WORDS), 300)).round(3)
    path = tmp_path_factory.mktemp("vectors") / "glove.txt"
    lines = [" ".join([word, *map(str, row)]) for word, row in zip(WORDS, rows, strict=True)]
    path.write_text("\n".join(lines))
    return path


def save_checkpoint(path, hidden_size, prefix=""):
    torch.manual_seed(0)
    lstm = torch.nn.LSTM(300, hidden_size, bidirectional=True)
    torch.save(lstm.state_dict(prefix=f"{prefix}enc_lstm."), path)
    return lstm


@pytest.fixture(params=["nli", "tuned", "published"])
def encoder(request, tmp_path, glove):
    if request.param != "published":
        return InferSent.load(request.param)
    save_checkpoint(tmp_path / "small.pkl", 8)
    return load_published(tmp_path / "small.pkl", glove, version=1)


def test_a_vector_does_not_depend_on_its_batch(encoder):
    separate = np.concatenate([encoder.encode([sentence]) for sentence in SENTENCES])
    assert separate.shape == (len(SENTENCES), encoder.width)
    np.testing.assert_allclose(
        encoder.encode(SENTENCES * 20)[-len(separate) :], separate, atol=1e-5
    )


def test_torch_and_numpy_agree(encoder):
    inputs = [torch.tensor(encoder.vectors.lookup(encoder.tokenize(text))) for text in SENTENCES]
    expected = InferSentNetwork.from_weights(encoder.weights)(inputs).detach()
    if encoder.config.unit_length:
        expected = torch.nn.functional.normalize(expected)
    np.testing.assert_allclose(encoder.encode(SENTENCES), expected, atol=1e-4)


def test_a_saved_encoder_gives_the_same_vectors(encoder, tmp_path):
    encoder.save(tmp_path / "saved")
    reopened = InferSent.load(tmp_path / "saved")
    assert np.array_equal(reopened.encode(SENTENCES), encoder.encode(SENTENCES))
    assert len(reopened.folds) == len(encoder.folds)


def test_a_checkpoint_of_the_published_shape_gives_the_max_pooled_bilstm(tmp_path, glove):
    lstm = save_checkpoint(tmp_path / "infersent1.pkl", 2048, prefix="encoder.")
    encoder = load_published(tmp_path / "infersent1.pkl", glove, version=1)
    words = torch.tensor(encoder.vectors.lookup(["<s>", "Cats", "swim", "</s>"]))
    expected = lstm(words)[0].max(dim=0).values.detach()
    assert expected.shape == (4096,)
    np.testing.assert_allclose(encoder.encode(["Cats often swim", "A"])[0], expected, atol=1e-5)


@pytest.mark.parametrize(
    ("version", "sentence", "tokens"),
    [
        (1, "Cats don't swim, cats", "<s> Cats do n't swim </s>"),
        (2, "Cats don't swim", "<p> Cats don 't swim </p>"),
        (1, "Cats don't. Cats swim. A", "<s> Cats do n't . Cats swim . A </s>"),
        (2, "Cats don't. Cats swim.", "<p> Cats don 't . Cats swim . </p>"),
        (1, "", "</s>"),
    ],
)
def test_published_tokenisation(tmp_path, glove, version, sentence, tokens):
    save_checkpoint(tmp_path / "small.pkl", 2)
    encoder = load_published(tmp_path / "small.pkl", glove, version=version)
    assert encoder.tokenize(sentence) == tokens.split()


def test_a_pickled_object_is_not_loaded(tmp_path, glove):
    torch.save(torch.nn.LSTM(300, 2), tmp_path / "whole.pkl")
    with pytest.raises(ModelError, match="not a plain InferSent state dict"):
        load_published(tmp_path / "whole.pkl", glove, version=1)


def test_vectors_of_another_width_are_refused(tmp_path):
    save_checkpoint(tmp_path / "small.pkl", 2)
    (tmp_path / "narrow.txt").write_text("the 1 2\n")
    with pytest.raises(InputError, match="2-d vectors"):
        load_published(tmp_path / "small.pkl", tmp_path / "narrow.txt", version=1)
