"""`python -m qa_pipeline.training.reader STAGE DIRECTORY`: train readers on the whole mix.

Each stage reads and writes files in DIRECTORY, so the stages can run on different machines.
"""

import logging
from pathlib import Path
from typing import Annotated

import safetensors.torch
import torch
import typer

from ...reading.reader import ReaderConfig
from ...reading.torch_runtime import HubModel, load_tokenizer
from ...runtime.devices import get_torch_device
from ...runtime.hub import TINYROBERTA, ModelSource
from ...storage import check_output_directory
from ..corpus import load_training_mix
from .dataset import ReaderDataset, render_dataset
from .distillation import load_graph_teacher
from .exporting import export_trained_reader
from .pretraining import Pretrainer, StudentRecipe
from .pruning import load_compressed_state
from .question_generation import QuestionGenerator
from .restoration import restore_torch_reader
from .scoring import MAX_ANSWER_TOKENS

DATASET_FILE = "dataset.json.xz"
GENERATED_FILE = "generated.json.xz"
BASE_TEACHER = "base-teacher"
LARGE_TEACHER = "large-teacher"

BatchScale = Annotated[float, typer.Option(help="Multiplies the batch sizes, which suit 80 GB.")]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _create_pretrainer(
    directory: Path, device: str, batch_scale: float, workers: int
) -> Pretrainer:
    dataset = ReaderDataset.load(directory / DATASET_FILE)
    if (directory / GENERATED_FILE).exists():
        dataset.questions += ReaderDataset.load(directory / GENERATED_FILE).questions
    return Pretrainer(dataset, get_torch_device(device), batch_scale, workers)


@app.command("render")
def render_mix(directory: Path, corpus: Path, labels: Path) -> None:
    """Render the corpus and the model-labelled documents."""
    directory.mkdir(parents=True, exist_ok=True)
    render_dataset(load_training_mix(corpus, labels)).save(directory / DATASET_FILE)


def _export_model(model: HubModel, dataset: ReaderDataset, output: Path) -> None:
    config = ReaderConfig(model.window, "int8", max_answer_tokens=MAX_ANSWER_TOKENS)
    export_trained_reader(model, config, dataset, output)


@app.command("adapt")
def adapt_reader(
    directory: Path, base: Path, output: Path, seconds: float = 1560, learning_rate: float = 1e-4
) -> None:
    """Fine-tune the pruned reader directory BASE on a CPU, into the reader directory OUTPUT."""
    check_output_directory(output)
    model = restore_torch_reader(base)
    pretrainer = Pretrainer(ReaderDataset.load(directory / DATASET_FILE), torch.device("cpu"))
    pretrainer.adapt_reader(model, load_graph_teacher(base), learning_rate, seconds)
    _export_model(model, pretrainer.dataset, output)


@app.command("generate")
def generate_questions(
    directory: Path,
    model: str = "google/flan-t5-base",
    training_seconds: float = 60,
    generation_seconds: float = 100,
    device: str = "cuda",
    batch_scale: BatchScale = 1.0,
) -> None:
    """Fine-tune a question generator, and sample unlabelled questions."""
    dataset = ReaderDataset.load(directory / DATASET_FILE)
    generator = QuestionGenerator(ModelSource.parse(model), get_torch_device(device), batch_scale)
    generator.fit(dataset, training_seconds)
    ReaderDataset([], generator.generate(dataset, generation_seconds)).save(
        directory / GENERATED_FILE
    )


@app.command("teacher")
def train_teacher(
    directory: Path,
    name: Annotated[str, typer.Argument(help=f"{BASE_TEACHER} or {LARGE_TEACHER}.")],
    base: str,
    seconds: float = 240,
    learning_rate: float = 2.5e-5,
    device: str = "cuda",
    batch_scale: BatchScale = 1.0,
    workers: int = 6,
) -> None:
    """Fine-tune a RoBERTa model on the gold answers, into a transformers directory."""
    pretrainer = _create_pretrainer(directory, device, batch_scale, workers)
    source = ModelSource.parse(base)
    teacher = HubModel(source, new_head=True)
    pretrainer.train_teacher(teacher, learning_rate, seconds)
    load_tokenizer(source).save_pretrained(directory / name)
    teacher.model.save_pretrained(directory / name)
    pretrainer.report_scores(name, teacher)


@app.command("students")
def train_students(
    directory: Path,
    fast_base: str = TINYROBERTA,
    fast_keep: float = 0.295,
    accurate_keep: float = 0.42,
    large_weight: float = 0.8,
    seconds: float = 780,
    device: str = "cuda",
    batch_scale: BatchScale = 1.0,
    workers: int = 12,
) -> None:
    """Prune `fast` from --fast-base and `accurate` from the base teacher, and distil both."""
    pretrainer = _create_pretrainer(directory, device, batch_scale, workers)
    base, large = (ModelSource.parse(directory / name) for name in (BASE_TEACHER, LARGE_TEACHER))
    recipes = {
        "fast": StudentRecipe(HubModel(ModelSource.parse(fast_base)), fast_keep, 2.5e-4),
        "accurate": StudentRecipe(HubModel(base), accurate_keep, 1.6e-4),
    }
    for recipe in recipes.values():
        pretrainer.prune_student(recipe)
    pretrainer.train_students(recipes, HubModel(base), HubModel(large), large_weight, seconds)
    for name, recipe in recipes.items():
        state = {
            key: (tensor.half() if tensor.is_floating_point() else tensor).contiguous()
            for key, tensor in recipe.model.state_dict().items()
        }
        safetensors.torch.save_file(state, directory / f"{name}.safetensors")
    for name, recipe in recipes.items():
        pretrainer.report_scores(name, recipe.model)


@app.command("export")
def export_student(directory: Path, name: str, base: str, output: Path) -> None:
    """Write the student NAME, which has the architecture of BASE, as an int8 reader directory."""
    student = HubModel(ModelSource.parse(base))
    load_compressed_state(student, safetensors.torch.load_file(directory / f"{name}.safetensors"))
    _export_model(student, ReaderDataset.load(directory / DATASET_FILE), output)


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("qa_pipeline").setLevel(logging.INFO)
    torch.manual_seed(0)
    torch.backends.cuda.enable_cudnn_sdp(False)  # It compiles a kernel for each input shape.
    app()
