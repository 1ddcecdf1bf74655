"""The context fusion layer (section 3.2) and the output layer (section 3.3)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .layers import BiLSTM, Linear
from .sequences import Sequences, compute_attention
from .settings import Settings


class EncodedTexts(NamedTuple):
    """The encoding layer's output: the left sides of equations 1 to 3.

    Choice `i` belongs to passage `passage_ids[i]` and question `question_ids[i]`.
    """

    choices: Sequences
    passages: Sequences
    questions: Sequences
    passage_ids: Tensor
    question_ids: Tensor


def compute_choice_aware_context(choices: Sequences, text_ids: Tensor, texts: Sequences) -> Tensor:
    """Equation 6: each token of choice `i` attends to the passage or question `text_ids[i]`."""
    return compute_attention(Sequences(choices.values, text_ids[choices.ids]), texts.values, texts)


def fuse_union(choice: Tensor, passage: Tensor, question: Tensor) -> Tensor:
    """Equation 7."""
    return torch.cat([choice, passage, question], dim=1)


def fuse_difference(choice: Tensor, passage: Tensor, question: Tensor) -> Tensor:
    """Equation 8."""
    return (choice - passage) * (choice - question)


def fuse_similarity(choice: Tensor, passage: Tensor, question: Tensor) -> Tensor:
    """Equation 9."""
    return choice * passage * question


FUSION_FUNCTIONS = {"U": fuse_union, "D": fuse_difference, "S": fuse_similarity}


class Fusion(nn.Module):
    """Equations 6 to 11 and the prediction layer. The attribute names are state-dict keys."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        hidden_size = settings.hidden
        names = [name for name in FUSION_FUNCTIONS if name in settings.perspectives]
        self.networks = nn.ModuleDict(
            {name: Linear((6 if name == "U" else 2) * hidden_size, hidden_size) for name in names}
        )
        self.aggregators = nn.ModuleDict(
            {name: BiLSTM(hidden_size, hidden_size) for name in names if settings.aggregate}
        )
        fused_size = len(names) * hidden_size * (2 if settings.aggregate else 1)
        self.attention = nn.Linear(fused_size, 1, bias=False)
        self.prediction = nn.Sequential(
            Linear(fused_size, hidden_size), nn.ReLU(), Linear(hidden_size, 1)
        )

    def compute_perspectives(self, encoded: EncodedTexts) -> dict[str, Tensor]:
        """Return the terms of equation 10 by perspective, with a row for each choice token."""
        choices = encoded.choices
        passage = compute_choice_aware_context(choices, encoded.passage_ids, encoded.passages)
        question = compute_choice_aware_context(choices, encoded.question_ids, encoded.questions)
        perspectives = {
            name: network(FUSION_FUNCTIONS[name](choices.values, passage, question)).relu()
            for name, network in self.networks.items()
        }
        for name, aggregator in self.aggregators.items():
            perspectives[name] = aggregator(choices.with_values(perspectives[name])).values
        return perspectives

    def pool_tokens(self, fused: Sequences) -> Tensor:
        """Equation 11: self-attention reduces each choice's rows g to one vector r."""
        choice_ids = fused.ids.unique_consecutive()
        queries = Sequences(self.attention.weight.expand(len(choice_ids), -1), choice_ids)
        return compute_attention(queries, fused.values, fused)

    def forward(self, encoded: EncodedTexts) -> Tensor:
        """Return a logit for each choice."""
        fused = torch.cat(list(self.compute_perspectives(encoded).values()), dim=1)  # Equation 10.
        return self.prediction(self.pool_tokens(encoded.choices.with_values(fused)))[:, 0].float()
