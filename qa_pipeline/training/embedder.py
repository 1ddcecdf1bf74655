"""Export the passage embedder: `python -m qa_pipeline.training.embedder CORPUS LABELS OUTPUT`."""

import sys
from random import Random

import torch
from transformers import AutoModel

from ..documents.passages import group_passages
from ..documents.rendering import render_passage
from ..encoders.passage_embedder import TOKENIZER_FILE, EmbedderConfig
from ..reading.torch_runtime import load_pretrained, load_tokenizer
from ..runtime.conversion import convert_module, quantize_graph, save_graph
from ..runtime.hub import ModelSource
from ..runtime.shapes import pad_sequences
from ..storage import PathLike, write_model
from .corpus import load_training_mix

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MAX_TOKENS = 192
CALIBRATION_DOCUMENT_COUNT = 100


class _MeanPooledEncoder(torch.nn.Module):
    def __init__(self, encoder: torch.nn.Module) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        states = self.encoder(ids, attention_mask=mask).last_hidden_state
        return torch.nn.functional.normalize((states * mask[..., None]).sum(dim=1), dim=1)


def export_embedder(corpus_path: PathLike, labels_directory: PathLike, output: PathLike) -> None:
    """Quantise the base model to int8, calibrated on passages and questions of the mix."""
    source = ModelSource.parse(BASE_MODEL)
    tokenizer = load_tokenizer(source).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    mix = [item for item in load_training_mix(corpus_path, labels_directory) if item.questions]
    texts = [
        text
        for item in Random(0).sample(mix, CALIBRATION_DOCUMENT_COUNT)
        for text in (render_passage(group_passages(item.document)[0]).text, item.questions[0].text)
    ]
    samples = [pad_sequences([encoding.ids]) for encoding in tokenizer.encode_batch(texts)]
    model = _MeanPooledEncoder(load_pretrained(AutoModel, source, add_pooling_layer=False)).eval()
    graph = quantize_graph(convert_module(model, samples[1]), samples)
    with write_model(output, "embedder", EmbedderConfig(MAX_TOKENS)) as draft:
        save_graph(graph, draft)
        tokenizer.save(str(draft / TOKENIZER_FILE), pretty=False)


if __name__ == "__main__":
    export_embedder(*sys.argv[1:])
