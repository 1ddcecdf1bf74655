"""Torch device selection and host-to-device transfer."""

import re

import numpy as np
import torch

from ..errors import InputError


def get_torch_device(name: str) -> torch.device:
    """Return the device called `name`: "cpu", "cuda" or "cuda:N".

    Raises:
        InputError: `name` has another form, or the CUDA device does not exist.
    """
    if not re.fullmatch(r"cpu|cuda(:\d+)?", name):
        raise InputError(f"device must be cpu, cuda or cuda:N; got {name!r}")
    device = torch.device(name)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise InputError(f"device is {name!r}, but torch finds no such CUDA device")
    return device


def move_to_device(values: np.ndarray | torch.Tensor, device: torch.device) -> torch.Tensor:
    """Return the CPU array `values` as a tensor on `device`. A copy to CUDA is asynchronous."""
    tensor = torch.as_tensor(values)
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor
