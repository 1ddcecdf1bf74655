"""Tune the mixed reader's cascades and the presets, on held-out questions.

python -m qa_pipeline.training.presets SQUAD_TRAIN UNANSWERABLE CORPUS LABELS_DIRECTORY OUTPUT

OUTPUT gets `presets`, and a copy of the reader with its cascade.
"""

import copy
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..io.splits import split_examples
from ..io.squad import expand_to_articles
from ..io.tables.examples import read_examples
from ..presets import Preset, PresetsConfig, Stage, load_presets
from ..reading.cascade import Cascade, Step
from ..reading.confidence import Feature
from ..reading.loading import load_reader
from ..selection.catalog import load_selector
from ..selection.labels import LabelledQuestion
from ..storage import PathLike, copy_model, get_resource_path, write_model
from .cascade import (
    CascadeSearch,
    calibrate_cascade,
    choose_steps,
    fit_gate_and_rank,
)
from .corpus import load_training_mix
from .mixed_questions import ask_of_collections, ask_of_documents
from .reader_outputs import ReaderOutputs, record_reader_outputs

# A little under the ratio of selector to reader that `rank` fits between views.
SELECTOR_WEIGHT = 0.5
PROSE_READER = "reader"
MIXED_READER = "reader-mixed"
SQUAD_COUNTS = {"answerable": 1000, "unanswerable": 300, "articles": 80}
DOCUMENT_COUNTS = {"search": 150, "tables": 100, "stories": 80, "written": 200}
COLLECTION_QUESTION_COUNT = 900

PARAGRAPH_SEARCH = CascadeSearch(
    first_steps=tuple(Step(coverage, 200) for coverage in (0.7, 0.8, 0.9)),
    wider_steps=(Step(0.98, 320), Step(0.995, 320)),
    token_cost=0.07,
    wrong_abstention_rate=0.06,
)
INFERSENT_SEARCH = replace(
    PARAGRAPH_SEARCH,
    first_steps=(Step(0.5, 200), Step(0.8, 200)),
    wider_steps=(Step(1.0, 320),),
    token_cost=0.02,
)
HYBRID_SEARCH = CascadeSearch(
    first_steps=tuple(Step(coverage, 120) for coverage in (0.5, 0.7, 0.85)),
    wider_steps=(Step(0.95, 200),),
    last_steps=(),
    token_cost=0.02,
    wrong_abstention_rate=0.17,
    score_features=tuple(Feature),
)
THOROUGH_HYBRID_SEARCH = replace(HYBRID_SEARCH, token_cost=0.0)


class TuningQuestions(NamedTuple):
    """`paragraphs` starts with the answerable SQuAD questions."""

    paragraphs: list[LabelledQuestion]
    articles: list[LabelledQuestion]
    collections: list[LabelledQuestion]


def _sample_in_order[Item](items: Sequence[Item], count: int) -> list[Item]:
    indices = Random(0).sample(range(len(items)), min(count, len(items)))
    return [items[index] for index in sorted(indices)]


def collect_tuning_questions(
    squad_path: PathLike, unanswerable_path: PathLike, corpus_path: PathLike, labels: PathLike
) -> TuningQuestions:
    tune = split_examples(read_examples(squad_path)).tune
    titles = {example.article for example in tune}
    examples = {
        "answerable": tune,
        "unanswerable": [e for e in read_examples(unanswerable_path) if e.article in titles],
        "articles": expand_to_articles(tune),
    }
    answerable, unanswerable, articles = (
        list(map(LabelledQuestion.from_example, _sample_in_order(examples[name], count)))
        for name, count in SQUAD_COUNTS.items()
    )
    held_out = [item for item in load_training_mix(corpus_path, labels) if item.is_held_out]
    paragraphs = answerable + unanswerable
    for domain, count in DOCUMENT_COUNTS.items():
        paragraphs += ask_of_documents(held_out, domain, count)
    collections = _sample_in_order(ask_of_collections(held_out), COLLECTION_QUESTION_COUNT)
    return TuningQuestions(paragraphs, articles, collections)


def _fit_cascade(outputs: Sequence[ReaderOutputs], search: CascadeSearch) -> Cascade:
    cascade = fit_gate_and_rank(outputs[0], search, Cascade(()))
    return calibrate_cascade(outputs, search, choose_steps(outputs[0], search, cascade))


def _build_preset(stored: Preset, cascade: Cascade) -> Preset:
    """Return `stored` with the mixed reader as its second stage, and the others limited to prose.

    With an entry threshold of zero, the mixed reader takes only unread questions.
    """
    entry, *wider = cascade.steps
    entry = copy.replace(entry, confidence_threshold=0.0)
    mixed = Stage(MIXED_READER, copy.replace(cascade, steps=(entry, *wider)), is_shipped=True)
    prose_cascade = load_reader(get_resource_path("models", PROSE_READER)).config.cascade
    assert prose_cascade is not None
    first, *fallbacks = (
        replace(stage, cascade=copy.replace(stage.cascade or prose_cascade, is_prose_only=True))
        for stage in stored.stages
        if stage.reader != MIXED_READER
    )
    if stored.selector == "default" and first.cascade:
        first = replace(first, cascade=copy.replace(first.cascade, selector_weight=SELECTOR_WEIGHT))
    return replace(stored, stages=[first, mixed, *fallbacks])


def tune_presets(questions: TuningQuestions, output: Path) -> None:
    """The cascades of the prose reader and of tinyroberta are kept from the stored presets."""
    source = get_resource_path("models", MIXED_READER)
    reader = load_reader(source)
    squad = questions.paragraphs[: SQUAD_COUNTS["answerable"] : 2]
    paragraphs, articles, collections, slots = (
        record_reader_outputs(reader, load_selector(selector), part, search.steps)
        for selector, part, search in (
            ("default", questions.paragraphs, PARAGRAPH_SEARCH),
            ("default", questions.articles, PARAGRAPH_SEARCH),
            ("default", questions.collections, HYBRID_SEARCH),
            ("slots-xgboost", squad, INFERSENT_SEARCH),
        )
    )
    cascade = _fit_cascade([paragraphs, articles], PARAGRAPH_SEARCH)
    fast, thorough = (
        copy.replace(cascade, hybrid=_fit_cascade([collections], search))
        for search in (HYBRID_SEARCH, THOROUGH_HYBRID_SEARCH)
    )
    infersent = choose_steps(
        slots, INFERSENT_SEARCH, fit_gate_and_rank(slots, INFERSENT_SEARCH, fast)
    )
    presets = load_presets() | {
        name: _build_preset(load_presets()[name], tuned)
        for name, tuned in {"fast": fast, "accurate": thorough, "infersent": infersent}.items()
    }
    with write_model(output / "presets", "presets", PresetsConfig(presets)):
        pass
    copy_model(source, output / MIXED_READER, "reader", replace(reader.config, cascade=fast))


if __name__ == "__main__":
    tune_presets(collect_tuning_questions(*sys.argv[1:5]), Path(sys.argv[5]))
