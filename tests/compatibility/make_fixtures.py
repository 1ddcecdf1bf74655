"""Write `fixtures/` with the code of commit 0c15bfc. README.md has the commands."""

import json
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import torch
from qa_pipeline.datasets.squad import read_squad
from qa_pipeline.training.checkpoints import Checkpoint
from transformers import BertConfig, BertForQuestionAnswering, BertTokenizer

from qa_pipeline import ChoiceScorer, Pipeline, predict
from qa_pipeline.commonsense.settings import Settings
from qa_pipeline.jobs import predicting
from qa_pipeline.text.words import words
from qa_pipeline.training import encoder, mpfn, reader
from qa_pipeline.training.selector import train_selector

# Each paragraph's questions, with the correct answer and a distractor.
PARAGRAPHS = {
    "The harbour light was built in 1874. Its first keeper was Edith Marlow. She trimmed the wick "
    "every four hours. A storm broke the lens in 1902.": [
        ("When was the harbour light built?", "1874", "1902"),
        ("Who was the first keeper?", "Edith Marlow", "A sailor"),
        ("What broke the lens?", "A storm", "The wick"),
    ],
    "Tomas Reyes opened a bakery on Alder Street. He bakes rye bread before dawn. The flour comes "
    "from a mill in Dunmore. On Sundays the shop is closed.": [
        ("Who opened a bakery?", "Tomas Reyes", "The miller"),
        ("What does he bake before dawn?", "rye bread", "apple pie"),
        ("Where does the flour come from?", "a mill in Dunmore", "Alder Street"),
    ],
    "The orchard covers twelve acres. Most of its trees bear pears. Workers pick the fruit in "
    "September. It's stored in a cold cellar until spring.": [
        ("How many acres does the orchard cover?", "twelve", "forty"),
        ("When do workers pick the fruit?", "September", "spring"),
        ("Where is the fruit stored?", "a cold cellar", "a barn"),
    ],
    "Our choir meets in the old library. It has thirty singers. Ingrid Bell has conducted it since "
    "2009. Last winter the choir sang in a café in Lisbon.": [
        ("Where does the choir meet?", "the old library", "a church"),
        ("How many singers does it have?", "thirty", "nine"),
        ("Who conducts the choir?", "Ingrid Bell", "The librarian"),
    ],
    "A narrow canal links the two lakes. Barges once carried slate along it. The trade ended "
    "because the railway was cheaper. Today people hire canoes there.": [
        ("What did barges carry?", "slate", "canoes"),
        ("Why did the trade end?", "the railway was cheaper", "the lakes froze"),
        ("What do people hire today?", "canoes", "barges"),
    ],
}
QUESTIONS = [(context, *row) for context, rows in PARAGRAPHS.items() for row in rows]
PAIRS = [(question, context) for context, question, *_ in QUESTIONS]
MPFN_RECIPE = mpfn.Recipe(Settings("SU", without=("cp", "cq"), hidden=2), epochs=6)


def write_json(name, value):
    Path(name).write_text(json.dumps(value, indent=1) + "\n")


def write_datasets():
    paragraphs = []
    stories = Element("data")
    for index, (context, rows) in enumerate(PARAGRAPHS.items()):
        paragraphs.append({"context": context, "qas": []})
        story = SubElement(stories, "instance")
        SubElement(story, "text").text = context
        for question, answer, distractor in rows:
            answers = [{"text": answer, "answer_start": context.index(answer)}]
            paragraphs[-1]["qas"].append(
                {"id": f"{index}-{answer}", "question": question, "answers": answers}
            )
            element = SubElement(story, "question", text=question, type="text")
            SubElement(element, "answer", text=answer, correct="True")
            SubElement(element, "answer", text=distractor, correct="False")
    write_json("squad.json", {"data": [{"title": "Samples", "paragraphs": paragraphs}]})
    indent(stories)
    ElementTree(stories).write("stories.xml", "utf-8")
    rows = [f"{question}\t{context}\n" for question, context in PAIRS]
    Path("questions.tsv").write_text("question\tcontext\n" + "".join(rows))


def write_bert():
    vocabulary = sorted({word.lower() for pair in PAIRS for word in words(" ".join(pair))})
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *vocabulary]
    BertTokenizer({token: index for index, token in enumerate(tokens)}).save_pretrained("bert")
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=130,
        initializer_range=0.2,
    )
    BertForQuestionAnswering(config).save_pretrained("bert")


def interrupt_at_step_3(task, done, total):
    if task in ("Training", "Answering") and done == 3:
        raise KeyboardInterrupt


def write_mpfn_checkpoint(name):
    with suppress(KeyboardInterrupt):
        mpfn.train_mpfn("stories.xml", name, MPFN_RECIPE, progress=interrupt_at_step_3)


def write_models():
    examples = read_squad("squad.json")
    encoder.tune_on_questions(encoder.untrained_encoder(8), examples, folds=0)[0].save("encoder")
    train_selector(read_squad() + examples, "default", "xgboost", "encoder").save("selector")
    reader.train_reader(examples, "reader", reader.Recipe("bert", epochs=60, learning_rate=2e-3))
    recipe = mpfn.Recipe(Settings(hidden=4), epochs=20, learning_rate=1e-2)
    mpfn.train_mpfn("stories.xml", "mpfn", recipe, dev="stories.xml")


def write_interrupted_runs():
    write_mpfn_checkpoint("mpfn-run")
    recipe = reader.Recipe("bert", "bert", keep=0.6, epochs=8)
    with suppress(KeyboardInterrupt):
        reader.train_reader("squad.json", "reader-run", recipe, progress=interrupt_at_step_3)
    predicting.ROWS_A_WRITE = 3
    qa = Pipeline.load("reader", selector="selector", precision="fp32")
    with suppress(KeyboardInterrupt):
        predict(qa, "questions.tsv", "answers.jsonl", progress=interrupt_at_step_3)


def write_scores():
    qa = Pipeline.load("reader", selector="selector", precision="fp32")
    unfiltered = Pipeline.load("reader", selector="none", precision="fp32")
    choices = [(context, question, options) for context, question, *options in QUESTIONS]
    scores = {
        "encoder": encoder.InferSent.load("encoder").encode([pair[0] for pair in PAIRS]).tolist(),
        "selector": [[[row.start, row.score] for row in qa.rank(*pair)] for pair in PAIRS],
        "reader": [[answer.text, answer.score] for answer in unfiltered.answer_many(PAIRS)],
        "pipeline": [[answer.text, answer.score] for answer in qa.answer_many(PAIRS)],
        "mpfn": [row.probabilities for row in ChoiceScorer.load("mpfn").choose_many(choices)],
    }
    write_json("scores.json", scores)


if __name__ == "__main__":
    directory = Path(__file__).with_name("fixtures")
    if not sys.argv[1:]:
        shutil.rmtree(directory, ignore_errors=True)
        directory.mkdir()
    os.chdir(directory)  # The runs' identities include model names, which must be relative.
    Checkpoint.is_due = lambda self: True
    if sys.argv[1:]:
        write_mpfn_checkpoint(sys.argv[1])
    else:
        write_datasets()
        write_bert()
        write_models()
        write_interrupted_runs()
        write_scores()
