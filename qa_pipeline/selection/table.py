"""Features of a data set as a table: one row for each question and sentence."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
lazy import pandas

from ..encoders.infersent import InferSent
from ..errors import require_extra
from ..io.splits import compute_fingerprint
from ..io.tables.examples import LabelledData, read_examples
from ..progress import Progress, ignore_progress
from ..storage import PathLike
from .features import FeatureSet, compute_feature_matrix
from .labels import LabelledQuestion, iterate_labelled_batches, label_answer_sentences


def load_encoder(encoder: PathLike | InferSent, features: FeatureSet) -> InferSent | None:
    """Return the encoder, or None if no column of `features` needs one."""
    if not features.uses_group("distances"):
        return None
    return encoder if isinstance(encoder, InferSent) else InferSent.load(encoder)


def tabulate_features(
    questions: Sequence[LabelledQuestion],
    features: FeatureSet,
    encoder: InferSent | None,
    retrieves: bool = False,
    progress: Progress = ignore_progress,
) -> pandas.DataFrame:
    """Return the columns `id` (an index in `questions`), `sentence`, `holds_answer`, and features.

    Where the encoder was tuned on a paragraph, the distances come from a fold that was not.
    """
    folds = {
        context: encoder.get_out_of_fold_encoder(compute_fingerprint(context))
        for context in dict.fromkeys(question.context for question in questions)
        if encoder and isinstance(context, str)
    }
    columns = list(features.columns)
    tables = []
    done_count = 0
    for fold, group in groupby(questions, lambda question: folds.get(question.context, encoder)):  # type: ignore[arg-type]
        for batch, labelled in iterate_labelled_batches(group, retrieves):
            table = pandas.DataFrame(compute_feature_matrix(batch, columns, fold), columns=columns)
            table.insert(0, "id", done_count + batch.row_question)
            table.insert(1, "sentence", batch.row_position)
            table.insert(2, "holds_answer", label_answer_sentences(batch, labelled))
            tables.append(table)
            done_count += len(labelled)
            progress("Computing features", done_count, len(questions))
    return pandas.concat(tables, ignore_index=True)


def build_feature_table(
    data: LabelledData = None,
    features: PathLike | FeatureSet = "default",
    encoder: PathLike | InferSent = "tuned",
    progress: Progress = ignore_progress,
) -> pandas.DataFrame:
    """Return `tabulate_features` for a question file, with the file's own ids."""
    require_extra("tables", "A feature table")
    examples = read_examples(data)
    features = FeatureSet.load(features)
    questions = [LabelledQuestion.from_example(example) for example in examples]
    model = load_encoder(encoder, features)
    table = tabulate_features(questions, features, model, progress=progress)
    return table.assign(id=np.array([example.id for example in examples])[table["id"]])
