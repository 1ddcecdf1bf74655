"""Export a trained reader, with its int8 activations calibrated on views of its training data."""

from pathlib import Path
from random import Random

from ...reading.export import convert_to_openvino, export_reader
from ...reading.reader import ReaderConfig
from ...reading.torch_runtime import HubModel
from .batches import collate_views, encode_view
from .dataset import ReaderDataset
from .views import ViewSampler

CALIBRATION_VIEW_COUNT = 128


def export_trained_reader(
    model: HubModel, config: ReaderConfig, dataset: ReaderDataset, directory: Path
) -> None:
    random = Random(0)
    sampler = ViewSampler(dataset.passages, random)
    tokenizer = model.tokenizer
    samples = []
    for question in random.choices(dataset.select_questions(False), k=CALIBRATION_VIEW_COUNT):
        view = encode_view(sampler.sample_view(question), tokenizer, model.window)
        batch = collate_views([view], tokenizer.frame.context_type)
        samples.append([tensor.numpy() for tensor in batch.inputs])
    export_reader(convert_to_openvino(model, tokenizer), tokenizer, config, directory, samples)
