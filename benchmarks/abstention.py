"""Measure how often the presets abstain on unanswerable and on answerable questions.

python benchmarks/abstention.py dev-v1.1.json dev-v2.0.json [QUESTIONS]
"""

import random
import sys

from compare import QUESTION_COUNT, sample_examples

from qa_pipeline import Pipeline, evaluate
from qa_pipeline.io.squad import Example
from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.reading.cascade import Cascade
from qa_pipeline.runtime.hub import TINYROBERTA


def build_unrelated_pairs(examples: list[Example]) -> list[tuple[str, str]]:
    """Pair every fourth question with a random paragraph of another article."""
    generator = random.Random(0)
    pairs = []
    for example in examples[::4]:
        contexts = [other.context for other in examples if other.article != example.article]
        pairs.append((example.question, generator.choice(contexts)))
    return pairs


def measure_abstention(
    squad_1_path: str, squad_2_path: str, question_count: str = str(QUESTION_COUNT)
) -> None:
    """Print a line for each preset, and one for tinyroberta without a selector."""
    squad_1, squad_2 = (
        sample_examples(read_examples(path), int(question_count), scattered=True)
        for path in (squad_1_path, squad_2_path)
    )
    unrelated_pairs = build_unrelated_pairs(squad_1)
    for preset in "fast", "accurate":
        qa = Pipeline.load(preset)
        answers = qa.answer_many(unrelated_pairs, abstain=True)
        unrelated_percent = 100 * sum(not answer for answer in answers) / len(answers)
        answerable_percent = evaluate(qa, squad_1, abstain=True).abstained
        print(
            f"{preset}: F1 {evaluate(qa, squad_2).f1:.1f} on SQuAD 2.0; abstains on "
            f"{unrelated_percent:.1f}% of unrelated and {answerable_percent:.1f}% of answerable "
            "questions"
        )
    ((reader, cascade),) = Pipeline.load(TINYROBERTA, selector="none").readers
    baseline = Pipeline(None, [(reader, Cascade(cascade.steps))])
    print(f"tinyroberta reading everything: F1 {evaluate(baseline, squad_2).f1:.1f} on SQuAD 2.0")


if __name__ == "__main__":
    measure_abstention(*sys.argv[1:])
