import pytest

from qa_pipeline.documents.parsers.text import parse_text
from qa_pipeline.io.squad import Example, GoldAnswer
from qa_pipeline.training.reader.examples import locate_examples

TEXT = "# Boats\n\nA canoe costs 120 or 12 crowns.\n\n# Bikes\n\nA tandem costs 12\ncrowns."


def locate_answer(question, *answers, documents=()):
    example = Example("1", "", question, "" if documents else TEXT, answers)
    (located,) = locate_examples([example], documents)
    return located.question


@pytest.mark.parametrize("documents", [(), [parse_text("12 crowns"), parse_text(TEXT)]])
@pytest.mark.parametrize(
    ("question", "answer", "expected_start"),
    [
        ("What does a tandem cost?", "12 crowns", TEXT.rindex("12")),
        ("What does a canoe cost?", "12", TEXT.index("12 crowns")),
        ("Which bike?", "Tandem", TEXT.index("tandem")),
        ("Which bike?", "unicycle", -1),
    ],
)
def test_an_answer_goes_to_the_passage_that_matches_its_question(
    question, answer, expected_start, documents
):
    located = locate_answer(question, GoldAnswer(answer), documents=documents)
    assert (located.kind, located.start) == ("user", expected_start)


def test_a_given_offset_is_kept():
    start = TEXT.index("12 crowns")
    assert locate_answer("What does a tandem cost?", GoldAnswer("12", start)).start == start


def test_a_question_without_answers_is_unanswerable():
    assert locate_answer("What does a yacht cost?").kind == "none"
