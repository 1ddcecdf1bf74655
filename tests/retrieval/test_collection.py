import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qa_pipeline import Collection, InputError, Pipeline, evaluate, limits

CAPTAIN = "Who was the first captain of the ferry?"
RAIN = "The rain kept falling on the hills, and the sheep stood under the trees.\n\n"


@pytest.fixture
def directory(tmp_path, ferry):
    (tmp_path / "deep").mkdir()
    (tmp_path / "weather.txt").write_text(RAIN * 10)
    (tmp_path / "deep" / "Ferry.MD").write_bytes(f"# Café\r\n\r\n{ferry}".encode("cp1252"))
    (tmp_path / "empty.md").touch()
    (tmp_path / "damaged.txt").write_bytes(b"\0\x81\0")
    for ignored in ".hidden.md", "mail.eml":
        (tmp_path / ignored).write_text("The first captain of the ferry was Ida Roth.")
    return tmp_path


@pytest.fixture(scope="module")
def large_texts(sample):
    contexts = dict.fromkeys(example.context for example in sample)
    return {f"note-{index}.md": context for index, context in enumerate(contexts)} | {
        "weather.md": RAIN * 30,
        "perks.md": "## Bicycles\n\nStaff may borrow up to 900 pounds to buy a bicycle.",
        "kitchen.md": "## Fridge\n\nIt is emptied every Friday.",
    }


@pytest.fixture(scope="module")
def large_collection(large_texts):
    collection = Collection(large_texts)
    assert collection.uses_embeddings
    return collection


@pytest.mark.parametrize("selector", [None, "none"])
def test_an_answer_from_a_directory_names_its_location(directory, caplog, ferry, selector):
    qa = Pipeline.load(selector=selector)
    notes = Collection.read(directory)
    answer = qa.answer(CAPTAIN, notes)
    assert (answer.text, answer.line, answer.heading, answer.page) == (
        "Noor Haddad",
        3,
        "Café",
        None,
    )
    assert answer.source == str(directory / "deep" / "Ferry.MD")
    assert answer.passage.endswith(ferry)
    text = notes.texts[answer.source]
    assert text[answer.start : answer.end] == answer.text
    assert text[answer.sentence_start :].startswith(answer.sentence)
    assert len(notes.texts) == 2
    assert "damaged.txt" in caplog.text
    assert qa.answer(CAPTAIN, directory) == answer


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_offsets_and_lines_hold_in_a_long_text(qa, ferry, newline):
    book = ("😀 " + RAIN * 900 + ferry + "\n\n" + RAIN * 900).replace("\n", newline)
    answer = qa.answer(CAPTAIN, book)
    assert (book[answer.start : answer.end], answer.line) == ("Noor Haddad", 1801)


def test_a_long_text_answers_a_question_that_shares_no_word_with_it(qa):
    book = RAIN * 500 + "Tickets are 4 pounds.\n\n" + RAIN * 500
    assert qa.answer("What is the price?", book).text == "4 pounds"


def test_one_very_long_paragraph_is_answered(qa):
    text = "Valve 3 closed. " * 40_000 + "The duty engineer was Ola Brandt."
    assert qa.answer("Who was the duty engineer?", text).text == "Ola Brandt"


@pytest.mark.parametrize("offset", [0, 24_000, 49_900])
def test_an_answer_comes_from_anywhere_in_text_without_spaces(qa, offset):
    text = "x" * offset + "-thefirstcaptainwas-Haddad-" + "x" * (50_000 - offset)
    assert abs(qa.answer("Who was the captain?", text).start - offset) < 1500


def test_rank_gives_every_sentence_of_every_text(qa, ferry):
    notes = Collection({"weather": RAIN * 100, "ferry": ferry})
    ranked = qa.rank(CAPTAIN, notes)
    assert (len(ranked), ranked[0].source) == (103, "ferry")
    assert all(notes.texts[item.source][item.start : item.end] == item.text for item in ranked)


def test_no_answer_runs_from_one_text_into_the_next(qa):
    notes = Collection(["The first captain was Noor", "Haddad"])
    answers = qa.top_answers(CAPTAIN, notes, 20)
    assert {answer.source for answer in answers} == {"0", "1"}
    assert all(notes.texts[item.source][item.start : item.end] == item.text for item in answers)


def test_search_finds_a_passage_in_other_words(qa, large_collection):
    results = qa.search("is there a loan for cycling to work", large_collection, top_k=12)
    assert (results[0].source, results[0].heading, results[0].line) == ("perks.md", "Bicycles", 1)
    assert results[0].text == large_collection.texts["perks.md"][results[0].start : results[0].end]
    scores = [result.score for result in results]
    assert (len(scores), scores) == (12, sorted(scores, reverse=True))
    assert qa.search("is there a loan for cycling to work", large_collection, 3) == results[:3]


@pytest.mark.parametrize("question", ["fridge", "kitchen"], ids=["heading", "file name"])
def test_search_scores_headings_and_file_names(qa, large_collection, question):
    assert qa.search(question, large_collection, top_k=1)[0].source == "kitchen.md"


def test_search_takes_a_short_string_and_checks_top_k(qa, ferry):
    assert [(result.text, result.source) for result in qa.search(CAPTAIN, ferry)] == [(ferry, None)]
    with pytest.raises(InputError, match="top_k"):
        qa.search(CAPTAIN, ferry, top_k=0)


@settings(max_examples=2)
@given(st.randoms(use_true_random=False), st.sampled_from([4, None]))
def test_the_order_of_files_changes_no_answer(qa, large_texts, sample, random, count):
    items = [("copy.md", large_texts["note-0.md"]), *list(large_texts.items())[:count]]
    questions = [example.question for example in sample[:4]]
    original, shuffled = (
        qa.answer_many((question, collection) for question in questions)
        for collection in map(Collection, (dict(items), dict(random.sample(items, len(items)))))
    )
    assert original == shuffled


def test_a_pickled_collection_gives_the_same_answer(qa, large_collection):
    question = "When is the fridge emptied?"
    expected = qa.answer(question, large_collection)
    assert qa.answer(question, pickle.loads(pickle.dumps(large_collection))) == expected


def test_evaluation_keeps_the_documents_apart(qa):
    notes = Collection({"alpha.md": "The fee is 5 pounds.", "beta.md": "The fee is 8 pounds."})
    rows = [
        {"question": "What is the fee of alpha?", "answer": "5 pounds"},
        {"question": "What is the fee of beta?", "answer": "8 pounds"},
    ]
    assert evaluate(qa, rows, context=notes).exact_match == 100


def test_limits_and_blanks_are_refused(qa, tmp_path):
    huge = "x" * (limits.MAX_DOCUMENT_CHARACTERS + 1)
    for attempt, cause in [
        (lambda: qa.answer("Who?", huge), "context is over the limit of 50,000,000"),
        (lambda: qa.answer(huge, "Ann."), "question is over the limit of 100,000"),
        (lambda: Collection([huge]), "collection is over the limit"),
        (lambda: qa.answer_many(range(limits.MAX_BATCH_QUESTIONS + 1)), "batch is over the limit"),
        (lambda: Collection([" "]), "blank"),
        (lambda: Collection.read(tmp_path), "has no"),
    ]:
        with pytest.raises(InputError, match=cause):
            attempt()
