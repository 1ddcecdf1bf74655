"""Train the default selector on the mix.

python -m qa_pipeline.training.default_selector SQUAD_TRAIN CORPUS LABELS_DIRECTORY OUTPUT
"""

import sys
from collections.abc import Sequence

from ..encoders.infersent import InferSent
from ..io.splits import split_answerable
from ..io.squad import Example, expand_to_articles
from ..io.tables.examples import read_examples
from ..selection.features import FeatureSet
from ..selection.labels import LabelledQuestion
from ..selection.learned import LearnedSelector
from ..selection.table import tabulate_features
from ..storage import PathLike
from .corpus import LabelledDocument, load_training_mix
from .mixed_questions import ask_of_collections, ask_of_documents
from .selector import fit_learner

# The most questions of each domain that are asked of their own document.
QUESTION_COUNTS = {"search": 6000, "stories": 2000, "tables": 5000, "written": 4000}
ARTICLE_QUESTION_STRIDE = 25


def _collect_questions(
    squad: Sequence[Example], documents: Sequence[LabelledDocument]
) -> list[LabelledQuestion]:
    on_articles = expand_to_articles(squad)[::ARTICLE_QUESTION_STRIDE]
    questions = [LabelledQuestion.from_example(example) for example in (*squad, *on_articles)]
    for domain, count in QUESTION_COUNTS.items():
        questions += ask_of_documents(documents, domain, count)
    return [question for question in questions + ask_of_collections(documents) if question.answers]


def train_default_selector(
    squad_path: PathLike, corpus_path: PathLike, labels_directory: PathLike, output: PathLike
) -> None:
    features = FeatureSet.load("structured")
    encoder = InferSent.load("tuned")
    squad = split_answerable(read_examples(squad_path))
    mix = load_training_mix(corpus_path, labels_directory)
    fit, tune = (
        tabulate_features(
            _collect_questions(examples, [item for item in mix if item.is_held_out == is_held_out]),
            features,
            encoder,
            retrieves=True,
        )
        for examples, is_held_out in ((squad.fit, False), (squad.tune, True))
    )
    LearnedSelector(features, fit_learner(fit, tune, features, "xgboost"), encoder).save(output)


if __name__ == "__main__":
    train_default_selector(*sys.argv[1:])
