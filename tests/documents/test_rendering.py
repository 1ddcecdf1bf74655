import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_pipeline.documents.normalization import extract_plain_text
from qa_pipeline.documents.parsers.text import parse_text
from qa_pipeline.documents.passages import MAX_LENGTH, group_passages
from qa_pipeline.documents.rendering import render_passage

FRAGMENTS = [
    *("\n", "\n\n", "\r\n", " ", "# ", "- ", "1. ", "**", "`", "```\n", "| a | b |\n|-|-|\n", "| "),
    *("Go on. ", "pres-\nsure", "\ufb01", "４", "e\u0301", "\xad", "&amp;", "[x](y.html)", "\f"),
    *("STOP THE PUMP NOW ", "😀", "word " * 170, "Term\n    Its text. ", "x" * 900),
]
texts = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join).map("{} z".format)


def render_text(text, name=None):
    return [render_passage(passage) for passage in group_passages(parse_text(text, name))]


def keep_letters(text):
    return [letter for letter in unicodedata.normalize("NFKD", text).lower() if letter.isalnum()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("| Size | Fee |\n|---|---|\n| Van | **9** |", ["Size: Van; Fee: 9."]),
        ("Bring:\n\n* a tent\n* [pegs](pegs.html)", ["Bring:", "- a tent", "- pegs"]),
        ("1. Open the lid.\n2. Fill it.", ["1. Open the lid.", "2. Fill it."]),
        ("```sh\nmake  install\n```", ["`make install`"]),
        ("Who signs?\nThe clerk. Ask her.", ["Who signs?: The clerk.", "Ask her."]),
        ("The of\ufb01ce is on \ufb02oor ３.", ["The office is on floor 3."]),
        ("The tem-\nperature of Anglo-\nSaxon kilns", ["The temperature of Anglo-Saxon kilns"]),
        (
            "A third-\nparty, short-\nand long-term deal",
            ["A third-party, short- and long-term deal"],
        ),
        ("The tem\xadpera\u200bture fell.", ["The temperature fell."]),
        ("IT OPENED IN 1931. THE FARE WAS LOW.", ["it opened in 1931.", "the fare was low."]),
        ("Send SIGHUP to the NTP daemon over SSH.", ["Send SIGHUP to the NTP daemon over SSH."]),
        (
            "It is late.The `System.Text` class is old.",
            ["It is late.", "The System.Text class is old."],
        ),
    ],
)
def test_models_see_normalized_sentences(text, expected):
    sentences = [sentence for passage in render_text(text) for sentence in passage.sentences]
    assert [sentence.text for sentence in sentences] == expected


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("It is 20.", None, ""),
        ("It is 20.", "3", ""),
        ("It is 20.", "docs/annual_leave.md", "annual leave:"),
        ("## Pay\n\nSoon.\n\n## Days\n\nIt is 20.", "leave.md", "leave > Days:"),
        ("# Handbook\n\nHello.\n\n## Days\n\nIt is 20.", "leave.md", "Handbook > Days:"),
    ],
)
def test_the_prefix_is_the_title_or_file_name_and_the_headings(text, name, expected):
    assert render_text(text, name)[-1].prefix == expected


def test_a_list_item_is_anchored_to_its_introduction():
    (passage,) = render_text("It is cold. Bring these:\n\n- a coat\n- a hat\n\nThen go.")
    assert [sentence.anchor for sentence in passage.sentences] == [None, None, 1, 1, None]


def test_a_label_maps_to_an_empty_range():
    text = "| Size | Fee |\n|---|---|\n| Van | 9 |"
    ((row,),) = (passage.sentences for passage in render_text(text))
    ranges = [row.to_source(*span) for span in ((0, 5), (6, 9), (9, 15), (11, 18))]
    assert [text[start:end] for start, end in ranges] == ["", "Van", "", "9"]


@given(texts)
def test_every_rendered_character_maps_back_into_its_source(text):
    for passage in render_text(text):
        document = passage.passage.document
        for sentence in passage.sentences:
            for offset, character in list(enumerate(sentence.text))[:60]:
                start, end = sentence.to_source(offset, offset + 1)
                assert passage.passage.start <= start <= end <= passage.passage.end
                if start < end and character.isalnum():
                    source = extract_plain_text(document, start, end)
                    assert keep_letters(character)[0] in keep_letters(source)
                    assert sentence.from_source(start) <= offset


@given(texts)
def test_passages_are_bounded_and_hold_every_block_in_order(text):
    document = parse_text(text)
    passages = group_passages(document)
    segments = [segment for passage in passages for segment in passage.segments]
    edges = [edge for segment in segments for edge in (segment.start, segment.end)]
    assert edges == sorted(edges)
    assert all(segment.end - segment.start <= MAX_LENGTH for segment in segments)
    held, expected = (
        keep_letters("".join(extract_plain_text(document, part.start, part.end) for part in parts))
        for parts in (segments, document.blocks)
    )
    assert held == expected
