"""A frozen teacher for `train reader`."""

from collections.abc import Callable
from pathlib import Path

import openvino as ov
import torch
from torch import Tensor, nn

from ...reading.export import convert_to_openvino, export_reader
from ...reading.reader import ReaderConfig
from ...reading.torch_runtime import HubModel
from ...runtime.openvino import GRAPH_FILE, get_default_precision

# From a batch's inputs to the output of a `ReaderWithStates`.
type Teacher = Callable[[list[Tensor]], Tensor]


class ReaderWithStates(nn.Module):
    """A reader whose two logits are followed by the hidden states after `layers`."""

    def __init__(self, reader: HubModel, layers: list[int]) -> None:
        super().__init__()
        self.reader = reader
        self.layers = layers

    def forward(self, ids: Tensor, mask: Tensor, types: Tensor | None = None) -> Tensor:
        output = self.reader.compute_outputs(ids, mask, types, output_hidden_states=True)
        logits = torch.stack([output.start_logits, output.end_logits], dim=-1).float()
        return torch.cat([logits, *(output.hidden_states[layer] for layer in self.layers)], dim=-1)


def load_graph_teacher(directory: Path) -> Teacher:
    """Return a teacher that runs the graph of a reader directory on the CPU."""
    settings = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False}
    compiled = ov.Core().compile_model(directory / GRAPH_FILE, "CPU", settings)

    def run_graph(inputs: list[Tensor]) -> Tensor:
        output = compiled([tensor.cpu().numpy() for tensor in inputs])[0]
        return torch.from_numpy(output).to(inputs[0].device)

    return run_graph


def create_teacher(model: ReaderWithStates, device: torch.device, directory: Path) -> Teacher:
    """Return `model` as a teacher.

    For a CPU it is exported to `directory` in int8: in torch it would take as long as its student's
    whole step.
    """
    if device.type == "cuda":
        model.to(device).requires_grad_(False)
        return lambda inputs: model(*inputs)
    if not directory.exists():
        tokenizer = model.reader.tokenizer
        config = ReaderConfig(model.reader.window, get_default_precision())
        export_reader(convert_to_openvino(model, tokenizer), tokenizer, config, directory)
    return load_graph_teacher(directory)
