import pytest
from hypothesis import given
from hypothesis import strategies as st
from textblob import TextBlob

from qa_pipeline.text.questions import shorten_question
from qa_pipeline.text.sentences import MAX_SENTENCE_LENGTH, SentenceTokenizer

split_sentences = SentenceTokenizer().tokenize


@pytest.mark.parametrize(
    "sentences",
    [
        ["Lee et al. found it, e.g. in the U.S. Navy.", "Dr. A. Bose agreed."],
        ["She said “go.”", "He went."],
        ["He studied in St. Louis.", "It cost $3.50 a day!", "Was it worth it?!"],
        ["Quote invoice No. 882 when you call.", "She said no.", "Then she left."],
        ["The quay is new.[3]", "Ola Brandt drew it.[4][citation needed]", "It leaks."],
        ["Doors shut at 9 p.m.", "Guests leave earlier."],
        ["Call at 9 a.m. Monday or 5 p.m. Eastern Time or 6 p.m. CET."],
    ],
)
def test_splits_at_sentence_ends(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_repeated_sentences_have_their_own_offsets():
    spans = SentenceTokenizer().span_tokenize("Stand back. Stand back. Stand back.")
    assert list(spans) == [(0, 11), (12, 23), (24, 35)]


def test_serves_as_a_textblob_tokenizer():
    blob = TextBlob("Dr. Bose left. We stayed.", tokenizer=SentenceTokenizer())
    assert list(blob.tokens) == ["Dr. Bose left.", "We stayed."]


@pytest.mark.parametrize("unit", ["word ", "x", "a.", ". "])
def test_text_without_sentence_ends_is_cut_into_bounded_pieces(unit):
    text = unit * (5000 // len(unit))
    pieces = split_sentences(text)
    assert max(map(len, pieces)) <= MAX_SENTENCE_LENGTH
    assert "".join("".join(pieces).split()) == "".join(text.split())


@given(st.lists(st.sampled_from([*"Aa1.?”\n\t -[]é\u0301\xa0😀", "Dr. ", ". The "])).map("".join))
def test_sentences_are_trimmed_in_order_and_lose_nothing(text):
    spans = list(SentenceTokenizer().span_tokenize(text))
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(text[start:end] == text[start:end].strip() != "" for start, end in spans)
    assert "".join("".join(split_sentences(text)).split()) == "".join(text.split())


def test_a_long_question_keeps_its_interrogative_sentence():
    preamble = "I have been reading about this for several weeks without much luck. " * 9
    shortened = shorten_question(f"{preamble}Who built the quay? Thanks a lot.")
    assert shortened.endswith("luck. Who built the quay?")
    assert len(shortened.split()) < 25
    assert shorten_question("I am new. Who built it?") == "I am new. Who built it?"
