"""Train InferSent on NLI pairs, and tune it on questions and their sentences."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from ..encoders.infersent import EncoderConfig, InferSent
from ..encoders.network import InferSentNetwork
from ..errors import InputError
from ..io.nli import LABELS, Inference
from ..io.splits import compute_fingerprint, group_by_article, split_answerable
from ..io.squad import Example
from ..progress import Progress, ignore_progress
from ..runtime.training_loop import make_shuffled_batches, train_model
from ..selection.labels import LabelledQuestion, iterate_labelled_batches, label_answer_sentences
from ..text.factorization import factorize
from ..text.vectors import WordVectors, load_shipped_vectors

PAIRS_PER_BATCH = 128
PARAGRAPHS_PER_BATCH = 32
NLI_RATE = 6e-3
TUNING_RATE = 1e-2
COSINE_SCALE = 20.0
OTHER_PARAGRAPHS_WEIGHT = 0.5


class _WordEmbedder:
    """Sentences as matrices of word vectors, tokenised as the served encoder will."""

    def __init__(self, encoder: InferSent, sentences: Sequence[str]) -> None:
        tokens = {sentence: encoder.tokenize(sentence) for sentence in dict.fromkeys(sentences)}
        distinct, indices = factorize([token for sentence in tokens.values() for token in sentence])
        self.table = torch.from_numpy(encoder.vectors.lookup(distinct))
        parts = torch.from_numpy(indices).split(list(map(len, tokens.values())))
        self.indices = dict(zip(tokens, parts, strict=True))

    def __call__(self, sentences: Sequence[str]) -> Sequence[torch.Tensor]:
        indices = [self.indices[sentence] for sentence in sentences]
        return self.table[torch.cat(indices)].split(list(map(len, indices)))


def create_encoder(width: int, vectors: WordVectors | None = None, seed: int = 0) -> InferSent:
    if width < 2 or width % 2:
        raise InputError(f"width must be a positive even number; got {width}")
    vectors = vectors or load_shipped_vectors()
    torch.manual_seed(seed)
    weights = InferSentNetwork(width, vectors.width).export_weights()
    # Torch's initial weights suit inputs of unit variance, and would barely notice unit vectors.
    deviation = vectors.lookup(list(vectors.rows)[:1000]).std()
    for name in weights:
        if name.startswith("weight_ih"):
            weights[name] /= deviation
    return InferSent(weights, vectors, EncoderConfig())


def _to_encoder(network: InferSentNetwork, start: InferSent, config: EncoderConfig) -> InferSent:
    return InferSent(network.half().export_weights(), start.vectors, config)


def train_on_nli(
    start: InferSent,
    pairs: Sequence[Inference],
    check: Sequence[Inference] = (),
    *,
    epochs: int = 3,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> tuple[InferSent, float]:
    """The trained encoder, and its accuracy (0 to 100) on `check` or on a held-out twentieth."""
    if not check:
        check = pairs[::20]
        pairs = [pair for index, pair in enumerate(pairs) if index % 20]
    if not pairs:
        raise InputError("training needs at least 2 sentence pairs")
    torch.manual_seed(seed)
    network = InferSentNetwork.from_weights(start.weights)
    classifier = nn.Sequential(
        nn.Linear(4 * start.width, 512), nn.ReLU(), nn.Dropout(0.2), nn.Linear(512, len(LABELS))
    )
    embed = _WordEmbedder(start, [sentence for pair in (*pairs, *check) for sentence in pair[:2]])

    def compute_logits(batch: Sequence[Inference]) -> tuple[torch.Tensor, torch.Tensor]:
        premises, hypotheses, labels = zip(*batch, strict=True)
        u, v = network(embed(premises + hypotheses)).chunk(2)
        return classifier(torch.cat([u, v, (u - v).abs(), u * v], dim=1)), torch.tensor(labels)

    train_model(
        nn.ModuleList([network, classifier]),
        make_shuffled_batches(pairs, PAIRS_PER_BATCH, epochs, seed),
        lambda batch: functional.cross_entropy(*compute_logits(batch)),
        NLI_RATE,
        "Training on sentence pairs",
        progress,
    )
    with torch.no_grad():
        outputs = map(compute_logits, make_shuffled_batches(check, PAIRS_PER_BATCH, 1, seed))
        right = sum(int((scores.argmax(dim=1) == labels).sum()) for scores, labels in outputs)
    config = replace(start.config, unit_length=False, folds=[])
    return _to_encoder(network, start, config), 100 * right / len(check)


class _Paragraph(NamedTuple):
    """`labels` has, for each question, whether each sentence holds its answer."""

    sentences: list[str]
    questions: list[str]
    labels: list[np.ndarray]


def _split_paragraphs(examples: Sequence[Example]) -> list[_Paragraph]:
    paragraphs: dict[object, _Paragraph] = {}
    for batch, questions in iterate_labelled_batches(map(LabelledQuestion.from_example, examples)):
        labels = batch.split_by_question(label_answer_sentences(batch, questions))
        for index, question in enumerate(questions):
            sentences = [batch.row_sentences[row].text for row in batch.get_rows(index)]
            paragraph = paragraphs.setdefault(question.context, _Paragraph(sentences, [], []))
            paragraph.questions.append(batch.questions[index])
            paragraph.labels.append(labels[index])
    return list(paragraphs.values())


def _tune_encoder(
    start: InferSent, examples: list[Example], epochs: int, seed: int, task: str, progress: Progress
) -> InferSent:
    """Draw each question towards its answer's sentence, and away from the others in the batch."""
    paragraphs = _split_paragraphs(examples)
    texts = [text for paragraph in paragraphs for text in paragraph.sentences + paragraph.questions]
    embed = _WordEmbedder(start, texts)
    network = InferSentNetwork.from_weights(start.weights)

    def compute_loss(batch: list[_Paragraph]) -> torch.Tensor:
        sentences: list[str] = []
        questions: list[str] = []
        targets: list[int] = []
        bounds: list[tuple[int, int]] = []
        for paragraph in batch:
            first = len(sentences)
            sentences += paragraph.sentences
            questions += paragraph.questions
            targets += [first + int(labels.argmax()) for labels in paragraph.labels]
            bounds += [(first, len(sentences))] * len(paragraph.questions)
        encoded = functional.normalize(network(embed(questions + sentences)))
        with torch.autocast("cpu", enabled=False):
            scores = COSINE_SCALE * encoded[: len(questions)] @ encoded[len(questions) :].T
        low, high = torch.tensor(bounds).T[..., None]
        columns = torch.arange(len(sentences))
        within = scores.masked_fill((columns < low) | (columns >= high), -torch.inf)
        losses = [
            functional.cross_entropy(logits, torch.tensor(targets)) for logits in (within, scores)
        ]
        return losses[0] + OTHER_PARAGRAPHS_WEIGHT * losses[1]

    batches = make_shuffled_batches(paragraphs, PARAGRAPHS_PER_BATCH, epochs, seed)
    train_model(network, batches, compute_loss, TUNING_RATE, task, progress)
    return _to_encoder(network, start, replace(start.config, unit_length=True, folds=[]))


def tune_on_questions(
    start: InferSent,
    examples: Sequence[Example],
    *,
    epochs: int = 3,
    folds: int = 2,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> tuple[InferSent, float]:
    """The encoder tuned on the fit part, and its top-1 by cosine (0 to 100) on the check part.

    It comes with `folds` more encoders, each tuned without a share of the articles, from which
    selectors take their training features.
    """
    fit, _, check = split_answerable(examples)
    groups = group_by_article(fit)
    if folds and not 2 <= folds <= len(groups):
        raise InputError(
            f"folds must be 0, or from 2 to the {len(groups)} texts fitted; got {folds}"
        )
    seen = set(" ".join(start.config.folds).split())
    if folds and any(compute_fingerprint(example.context) in seen for example in fit):
        raise InputError("the starting encoder was tuned on these paragraphs: start from 'nli'")
    tuned = _tune_encoder(start, fit, epochs, seed, "Tuning", progress)
    unseen = []
    others = []
    for fold in range(folds):
        rest = [
            example
            for index, group in enumerate(groups)
            if index % folds != fold
            for example in group
        ]
        others.append(_tune_encoder(start, rest, epochs, seed, f"Tuning fold {fold + 1}", progress))
        held = (example for group in groups[fold::folds] for example in group)
        unseen.append(" ".join(sorted({compute_fingerprint(example.context) for example in held})))
    correct_count = 0
    for sentences, questions, labels in _split_paragraphs(check):
        nearest = (tuned.encode(questions) @ tuned.encode(sentences).T).argmax(axis=1)
        correct_count += int(np.array(labels)[np.arange(len(nearest)), nearest].sum())
    config = replace(tuned.config, folds=unseen)
    return InferSent(tuned.weights, tuned.vectors, config, others), 100 * correct_count / len(check)
