"""Checkpoints, from which an interrupted training run resumes."""

import shutil
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import Tensor
from torch.optim import Optimizer

from ..errors import InputError
from ..storage import PathLike, read_config, translate_model_errors, write_atomically, write_model
from .run_identity import RunIdentity, normalize_identity

SAVE_INTERVAL_SECONDS = 120
_STATE_FILE = "state.safetensors"
_MODEL_PREFIX = "model."
_OPTIMIZER_PREFIX = "optimiser."
_STEP_COUNT_KEY = "steps"


@dataclass(frozen=True)
class _CheckpointConfig:
    run: dict[str, Any]


def _list_parameter_states(
    optimizers: Sequence[Optimizer],
) -> list[tuple[Tensor, dict[str, Tensor]]]:
    """Return each parameter with its optimizer state, in the order that numbers them on disk."""
    return [
        (parameter, optimizer.state[parameter])
        for optimizer in optimizers
        for group in optimizer.param_groups
        for parameter in group["params"]
    ]


class Checkpoint:
    """The saved weights, optimizer state and step count of one training run."""

    def __init__(
        self, directory: Path, identity: RunIdentity, legacy_settings: RunIdentity | None = None
    ) -> None:
        """Open the checkpoint in `directory`, or create an empty one.

        Args:
            directory: The checkpoint's own directory.
            identity: The run's settings and data digest, by name.
            legacy_settings: For each setting that older checkpoints lack, the value that
                reproduces the behaviour from before it existed.

        Raises:
            InputError: `directory` holds saved steps of a run with another identity.
            ModelError: `directory` is damaged, is not a checkpoint, or is from a newer release.
        """
        self.directory = directory
        identity = normalize_identity(identity)
        if directory.exists():
            self._check_identity(identity, legacy_settings or {})
        if not directory.exists():
            with write_model(directory, "checkpoint", _CheckpointConfig(identity)):
                pass
        self._state: dict[str, Tensor] = {}
        if (directory / _STATE_FILE).exists():
            with translate_model_errors(directory):
                self._state = safetensors.torch.load((directory / _STATE_FILE).read_bytes())
        self._last_save_time = time.monotonic()

    def _check_identity(self, identity: RunIdentity, legacy_settings: RunIdentity) -> None:
        """Refuse another run's checkpoint, or delete it if it has no saved step."""
        config = read_config(self.directory, "checkpoint", _CheckpointConfig)
        with translate_model_errors(self.directory):
            stored = normalize_identity(legacy_settings) | normalize_identity(config.run)
        changed = [name for name, value in identity.items() if stored.get(name) != value]
        if changed and (self.directory / _STATE_FILE).exists():
            raise InputError(
                f"{self.directory} is from a run with other {', '.join(changed)}: "
                "repeat that run's command, or delete the directory"
            )
        if changed:
            self.delete()

    def _get_tensors(self, prefix: str) -> dict[str, Tensor]:
        return {
            key.removeprefix(prefix): tensor
            for key, tensor in self._state.items()
            if key.startswith(prefix)
        }

    @property
    def weights(self) -> dict[str, Tensor]:
        """The saved model's state dict, which is empty if no step has been saved."""
        return self._get_tensors(_MODEL_PREFIX)

    def restore(self, optimizers: Sequence[Optimizer]) -> int:
        """Load the saved state into `optimizers`, and return the number of completed steps."""
        for index, (parameter, state) in enumerate(_list_parameter_states(optimizers)):
            for name, tensor in self._get_tensors(f"{_OPTIMIZER_PREFIX}{index}.").items():
                state[name] = tensor.to(parameter.device, copy=True)
        return int(self._state.get(_STEP_COUNT_KEY, 0))

    def is_due(self) -> bool:
        """Return whether `SAVE_INTERVAL_SECONDS` have passed since the last save."""
        return time.monotonic() - self._last_save_time >= SAVE_INTERVAL_SECONDS

    def save(
        self, model: torch.nn.Module, optimizers: Sequence[Optimizer], step_count: int
    ) -> None:
        """Atomically store the state of `model` and `optimizers` after `step_count` steps."""
        tensors = dict(model.state_dict(prefix=_MODEL_PREFIX))
        for index, (_, state) in enumerate(_list_parameter_states(optimizers)):
            tensors |= {f"{_OPTIMIZER_PREFIX}{index}.{name}": state[name] for name in state}
        tensors[_STEP_COUNT_KEY] = torch.tensor(step_count)
        contiguous = {name: tensor.contiguous() for name, tensor in tensors.items()}
        with write_atomically(self.directory / _STATE_FILE) as temporary_path:
            safetensors.torch.save_file(contiguous, temporary_path)
        self._last_save_time = time.monotonic()

    def delete(self) -> None:
        """Delete the checkpoint's directory."""
        shutil.rmtree(self.directory)


def open_checkpoint(
    output: PathLike, recipe: Any, data_digest: str, legacy_settings: RunIdentity | None = None
) -> Checkpoint:
    """Open or create `OUTPUT.checkpoint` for the run that will write the model directory `output`.

    `recipe` is the dataclass of the run's settings, whose field names are stored. `data_digest`
    comes from `run_identity`. `legacy_settings` and the errors are those of `Checkpoint`.
    """
    directory = Path(f"{Path(output).resolve()}.checkpoint")
    return Checkpoint(directory, {**asdict(recipe), "data": data_digest}, legacy_settings)
