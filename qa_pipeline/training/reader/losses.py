"""A reader's losses: the gold answer, and a teacher's logits and hidden states.

Logits have the shape [view, token, 2]. The span losses are sums over the views of a batch.
"""

from torch import Tensor
from torch.nn import functional

from .batches import NO_ANSWER, UNLABELLED, TrainingBatch

TEMPERATURE = 2.0
MASKED_LOGIT = -1e4


def mask_logits(logits: Tensor, candidates: Tensor) -> Tensor:
    return logits.float().masked_fill(~candidates[..., None], MASKED_LOGIT)


def compute_gold_loss(logits: Tensor, batch: TrainingBatch) -> Tensor:
    masked = mask_logits(logits, batch.candidates)
    loss = functional.cross_entropy(masked, batch.gold, ignore_index=UNLABELLED, reduction="sum")
    return loss / 2


def _compute_divergence(student: Tensor, teacher: Tensor) -> Tensor:
    student, teacher = ((logits / TEMPERATURE).log_softmax(dim=1) for logits in (student, teacher))
    divergence = functional.kl_div(student, teacher, reduction="sum", log_target=True)
    return TEMPERATURE**2 * divergence / 2


def compute_distillation_loss(student: Tensor, teacher: Tensor, candidates: Tensor) -> Tensor:
    """Average the divergence with and without the no-answer token.

    The second term ranks the spans even where "no answer" wins, as a forced guess needs.
    """
    student, teacher = (mask_logits(logits, candidates) for logits in (student, teacher))
    forced = _compute_divergence(student[:, NO_ANSWER + 1 :], teacher[:, NO_ANSWER + 1 :])
    return (_compute_divergence(student, teacher) + forced) / 2


def compute_state_loss(student: Tensor, teacher: Tensor, batch: TrainingBatch) -> Tensor:
    """Return the mean squared error of hidden states over the tokens that are not padding."""
    mask = batch.inputs[1]
    errors = functional.mse_loss(student, teacher, reduction="none").mean(dim=-1).float()
    return (errors * mask).sum() / mask.sum()
