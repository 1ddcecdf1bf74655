import gc
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_pipeline import InputError, Pipeline

CAPTAIN = "Who was the first captain?"


@pytest.mark.parametrize(
    "before", ["", "\n\n\n", "😀 ", "Cafe\u0301. ", "\ufeff", "Stand back. Stand back. ", "</s> "]
)
def test_offsets_hold_on_the_users_string(qa, ferry, before):
    context = before + ferry
    answer = qa.answer(CAPTAIN, context)
    assert context[answer.start : answer.end] == answer.text == "Noor Haddad"
    assert answer.sentence == "Its first captain was Noor Haddad."
    assert answer.sentence_start == context.index("Its")
    assert 0.5 < answer.score <= 1


@pytest.mark.parametrize(
    "name",
    ["Noor\nHaddad", "Noor \r\n   Haddad", "Noor\xa0Haddad", "Zoe\u0308 Andre\u0301", "Éa Ødé"],
)
def test_a_name_comes_whole(qa, ferry, name):
    assert qa.answer(CAPTAIN, ferry.replace("Noor Haddad", name)).text == name


@pytest.mark.parametrize(
    ("question", "context", "expected"),
    [
        ("Where was Ida Roth born?", "Ida Roth is a chemist. She was born in Graz.", "Graz"),
        ("What is the price?", "The zoo is open daily. Tickets are 4 pounds. No dogs.", "4 pounds"),
        ("How many?", "12", "12"),
    ],
)
def test_answers_beyond_shared_words(qa, question, context, expected):
    assert qa.answer(question, context).text == expected


@pytest.mark.parametrize("selector", [None, "none"])
def test_finds_an_answer_deep_in_text_without_sentence_ends(selector):
    filler = "and the rain kept falling on the hills " * 200
    context = f"{filler}the first captain was Noor Haddad {filler}"
    assert Pipeline.load(selector=selector).answer(CAPTAIN, context).text == "Noor Haddad"


def test_finds_answers_in_a_text_of_many_paragraphs(qa, sample):
    everything = "\n\n".join(dict.fromkeys(example.context for example in sample))
    answers = qa.answer_many((example.question, everything) for example in sample)
    right = [
        a.text in e.context and e.answers[-1].text in a.sentence
        for a, e in zip(answers, sample, strict=True)
    ]
    assert sum(right) > 0.8 * len(sample)


def test_a_very_long_question_is_shortened(qa, ferry):
    for question in CAPTAIN + " please" * 600, "please " * 600 + CAPTAIN:
        assert qa.answer(question, ferry).text == "Noor Haddad"


@given(st.text(min_size=1).filter(str.strip), st.text(st.characters(), max_size=200), st.text())
def test_any_text_gives_a_trimmed_span_inside_its_evidence(qa, question, before, after):
    context = f"{before}x{after}"
    answer = qa.answer(question + "?", context)
    assert context[answer.start : answer.end] == answer.text == answer.text.strip() != ""
    assert context[answer.sentence_start :].startswith(answer.sentence)
    assert answer.text in answer.sentence
    assert 0 <= answer.score <= 1


def test_an_answer_does_not_depend_on_its_batch_or_thread(qa, sample):
    pairs = [(example.question, example.context) for example in sample]
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda pair: qa.answer(*pair), pairs))
    together = Pipeline.load().answer_many(pairs * 5)
    assert [answer.text for answer in together] == [answer.text for answer in alone] * 5
    assert [answer.score for answer in together] == pytest.approx(
        [a.score for a in alone] * 5, abs=1e-3
    )


def test_streaming_does_not_wait_for_the_end_of_its_input(qa):
    endless = (("When did it open?", f"The mill opened in {year}.") for year in count(1800))
    assert [answer.text for answer in islice(qa.stream(endless), 3)] == ["1800", "1801", "1802"]


def test_rank_gives_every_sentence_best_first(qa, ferry):
    ranked = qa.rank(CAPTAIN, ferry)
    assert ranked[0].text == "Its first captain was Noor Haddad."
    assert sorted(sentence.start for sentence in ranked) == [0, 33, 68]
    assert all(ferry[sentence.start : sentence.end] == sentence.text for sentence in ranked)
    scores = [sentence.score for sentence in ranked]
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) == pytest.approx(1)


def test_a_function_serves_as_selector(ferry):
    last_first = Pipeline.load(selector=lambda question, sentences: range(len(sentences)))
    assert last_first.rank(CAPTAIN, ferry)[0].text == "A bridge replaced it in 1975."


@pytest.mark.parametrize(
    ("pair", "cause"),
    [
        ((" ", "Text."), "question is blank"),
        (("Who?", "\ufeff\n"), "context is blank"),
        (("Who?", None), "context must be a string"),
        ("ab", "pair"),
    ],
)
def test_bad_pairs_are_named(qa, pair, cause):
    with pytest.raises(InputError, match=f"item 1: .*{cause}"):
        qa.answer_many([("Who?", "Ann."), pair])


def test_an_empty_batch_has_no_answers(qa):
    assert qa.answer_many([]) == []


@pytest.mark.parametrize("preset", ["fast", "accurate"])
def test_abstains_only_where_the_text_has_no_answer(preset, sample):
    qa = Pipeline.load(preset)
    elsewhere = zip(sample, sample[20:] + sample[:20], strict=True)
    unrelated = qa.answer_many(((a.question, b.context) for a, b in elsewhere), abstain=True)
    own = qa.answer_many(((example.question, example.context) for example in sample), abstain=True)
    assert sum(map(bool, unrelated)) <= 0.1 * len(sample)
    assert sum(map(bool, own)) >= 0.85 * len(sample)  # The threshold allows 6% on held-out text.
    assert {(answer.text, answer.start, answer.end) for answer in unrelated if not answer} == {
        ("", 0, 0)
    }


def test_a_notebook_shows_the_answer_marked_and_the_rest_as_text(qa):
    html = qa.answer(CAPTAIN, "Its <b>first</b> captain was Noor Haddad.")._repr_html_()
    assert "&lt;b&gt;first&lt;/b&gt; captain was <mark>Noor Haddad</mark>." in html


@pytest.mark.parametrize("marks", ["", "**", "`"])
@pytest.mark.parametrize(
    "address", ["accounts@riverside.co.uk", "jo.smith+bills@example.com", "https://a.org/x-y?z=1"]
)
def test_an_address_comes_whole_and_without_markdown(qa, address, marks):
    text = f"Fees are monthly. To cancel, use {marks}{address}{marks} before your next payment."
    assert qa.answer("Which address do I use to cancel?", text).text == address


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_no_answer_runs_across_a_blank_line(qa, newline):
    text = "Never cut these:\n\n- vinyl\n- carbon fibre\n\nPVC gives off gas.".replace(
        "\n", newline
    )
    answers = qa.top_answers("Which materials must never be cut?", text, 40)
    assert len(answers) > 3
    assert not [answer.text for answer in answers if 2 * newline in answer.text]


def test_top_answers_do_not_overlap(qa, ferry):
    answers = qa.top_answers("Who was captain?", ferry, 5)
    assert (len(answers), answers[0]) == (5, qa.answer("Who was captain?", ferry))
    edges = [edge for span in sorted((a.start, a.end) for a in answers) for edge in span]
    assert edges == sorted(edges)


def test_streaming_leaves_no_reference_cycles(qa):
    pairs = [("When did it open?", f"Mill {year} opened in {year}.") for year in range(1800, 1820)]
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        assert len(list(Pipeline(qa.selector, qa.readers).stream(pairs))) == len(pairs)
        gc.collect()
        kinds = {type(item).__module__.partition(".")[0] for item in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert "qa_pipeline" not in kinds
