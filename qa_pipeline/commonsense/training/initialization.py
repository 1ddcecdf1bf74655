"""The network that a training run starts from."""

from typing import Any

import torch
lazy from transformers import AutoModel

from ...errors import InputError, ModelError, require_extra
from ...runtime.hub import ModelSource
from ...text.vectors import MAX_WORDS, read_vectors
from ..encoding import WordEncoder
from ..network import Network
from ..scorer import ChoiceScorer
from .recipe import MPFNRecipe
lazy from ...reading.torch_runtime import load_pretrained, load_tokenizer
lazy from ..pretrained import POSITION_OFFSETS, PretrainedEncoder


def _create_word_network(recipe: MPFNRecipe) -> Network:
    vectors = read_vectors(recipe.vectors, MAX_WORDS) if recipe.vectors else None
    encoder = WordEncoder(recipe.settings, vectors)
    if "rel" in encoder.embeddings and not recipe.conceptnet:
        # They get no gradient, so random values would add noise if inference used ConceptNet.
        encoder.embeddings["rel"].get_parameter("weight").data.zero_()
    return Network(recipe.settings, encoder)


def _create_pretrained_network(recipe: MPFNRecipe, source: ModelSource) -> Network:
    require_extra("hub", "A pretrained encoder")
    # On a CPU, dropout on the attention weights costs more than the attention itself.
    bert = load_pretrained(AutoModel, source, dtype=torch.float32, attention_probs_dropout_prob=0.0)
    if bert.config.model_type not in POSITION_OFFSETS or bert.config.max_position_embeddings < 512:
        raise ModelError(f"{source} must be a BERT or a RoBERTa with 512 positions")
    bert.pooler = None
    tokenizer = load_tokenizer(source).backend_tokenizer
    return Network(recipe.settings, PretrainedEncoder(recipe.settings, bert, tokenizer))


def _load_start_network(recipe: MPFNRecipe, start: str) -> Network:
    network, *others = ChoiceScorer.load(start).networks
    if others:
        raise InputError(f"start must be one model; '{start}' is an ensemble of {len(others) + 1}")
    network.settings = recipe.apply_dropout_rates(network.settings)
    network.encoder.context_dropout.p = network.settings.context_dropout
    if isinstance(network.encoder, WordEncoder):
        network.encoder.word_dropout.p = network.settings.word_dropout
    return network


def _freeze_layers(bert: Any, frozen_layers: int) -> None:
    """Freeze the word embeddings and, if `frozen_layers` > 0, all layers below that index."""
    if not 0 <= frozen_layers <= (layer_count := len(bert.encoder.layer)):
        raise InputError(f"frozen_layers must be from 0 to {layer_count}; got {frozen_layers}")
    (bert.embeddings if frozen_layers else bert.embeddings.word_embeddings).requires_grad_(False)
    bert.encoder.layer[:frozen_layers].requires_grad_(False)


def create_initial_network(recipe: MPFNRecipe) -> Network:
    """Return the seeded network for step 0 of `recipe`.

    Raises:
        InputError: `start` is an ensemble, or `frozen_layers` does not fit the encoder.
        ModelError: `start` or `base` is unknown or unsupported.
    """
    torch.manual_seed(recipe.seed)
    if recipe.start:
        network = _load_start_network(recipe, recipe.start)
    elif recipe.base:
        network = _create_pretrained_network(recipe, ModelSource.parse(recipe.base))
    else:
        network = _create_word_network(recipe)
    if not isinstance(network.encoder, WordEncoder):
        bert: Any = network.encoder.bert
        _freeze_layers(bert, recipe.frozen_layers or 0)
        bert.set_attn_implementation("eager")  # On a CPU it trains faster than the fused kernel.
    elif recipe.frozen_layers:
        raise InputError("frozen_layers is for a pretrained encoder: give base")
    return network
