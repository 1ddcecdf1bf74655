import copy
from random import Random

import torch

from qa_pipeline.progress import ignore_progress
from qa_pipeline.reading.torch_runtime import HubModel
from qa_pipeline.runtime.hub import ModelSource
from qa_pipeline.training.reader.batches import build_batches
from qa_pipeline.training.reader.dataset import render_dataset
from qa_pipeline.training.reader.embeddings import CodedEmbedding
from qa_pipeline.training.reader.examples import group_by_document, locate_examples
from qa_pipeline.training.reader.pruning import compress_reader
from qa_pipeline.training.reader.views import ViewSampler


def test_pruning_removes_the_units_that_do_nothing(tiny_bert, sample):
    torch.manual_seed(0)
    model = HubModel(ModelSource.parse(tiny_bert))
    dataset = render_dataset(group_by_document(locate_examples(sample)))
    views = list(map(ViewSampler(dataset.passages, Random(0)).sample_view, 4 * dataset.questions))
    batches = build_batches(views, model.tokenizer, model.window, 2048, Random(0))
    layers = model.model.base_model.encoder.layer
    layers[0].output.dense.weight.data[:, 128:] = 0
    layers[1].attention.output.dense.weight.data[:, :32] = 0
    model.model.set_input_embeddings(
        CodedEmbedding.fit(model.model.get_input_embeddings().weight.data)
    )
    unpruned = copy.deepcopy(model)
    compress_reader(model, batches, 0.76, torch.device("cpu"), ignore_progress)
    assert [len(layer.intermediate.dense.weight) for layer in layers] == [128, 256]
    assert [len(layer.attention.self.query.weight) for layer in layers] == [64, 32]
    inputs = batches[0].inputs
    torch.testing.assert_close(model(*inputs), unpruned(*inputs), atol=0.05, rtol=0)


def test_coded_embeddings_keep_most_of_the_table():
    torch.manual_seed(0)
    table = torch.randn(500, 64)
    coded = CodedEmbedding.fit(table)
    assert (coded(torch.arange(500)) - table).square().mean() < 0.06
    assert coded.codes.nbytes == 500 * 22
