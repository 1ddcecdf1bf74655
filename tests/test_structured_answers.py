"""Answers from text with structure, under the default settings of the `answer` command."""

import pytest

from qa_pipeline import Collection

PLANS = "| Tier | Seats | Boards |\n|---|---|---|\n| Solo | 2 | 15 |\n| Team | 40 | 300 |"
SETTINGS = "## Workers\n\nThe default is 8.\n\n## Backlog\n\nThe default is 512."
STEPS = "To change your PIN:\n\n1. Open the Cards tab.\n2. Choose a card.\n3. Enter a new PIN."
PREAMBLE = (
    "My grandmother grew up by the river and often told us about the boats, so last winter I began "
    "to collect old postcards, timetables and newspaper cuttings for a small exhibition at our "
    "library, and although I have now filled three boxes with them, and have written to a museum "
    "and a retired harbour master, one detail still escapes me entirely, which is why I write. "
)
CASES = {
    "table column": ("How many seats does Team have?", PLANS, "40"),
    "other table column": ("How many boards does Solo have?", PLANS, "15"),
    "list": (
        "Which browsers are supported?",
        "The following browsers are supported:\n\n- Firefox\n- Safari\n- Edge",
        "Firefox Safari Edge",
    ),
    "steps": (
        "How do I change my PIN?",
        STEPS,
        "Open the Cards tab. Choose a card. Enter a new PIN.",
    ),
    "long clause": (
        "How do I descale the kettle?",
        "To descale the kettle, fill it with vinegar, leave it for an hour, pour the vinegar away, "
        "and rinse it until the smell is gone.",
        "fill it with vinegar, leave it for an hour, pour the vinegar away, and rinse it until the "
        "smell is gone",
    ),
    "heading": ("default backlog", SETTINGS, "512"),
    "missing heading": ("What is the default for Keepalive?", SETTINGS, ""),
    "source name": (
        "What is the default port of mysql?",
        Collection(
            {"mongo.md": "The default port is 27017.", "mysql.md": "The default port is 3306."}
        ),
        "3306",
    ),
    "code block": (
        "how do i clear the cache",
        "## Clear the cache\n\n```sh\nappctl cache purge\n```\n",
        "appctl cache purge",
    ),
    "link": (
        "Who approves refunds?",
        "Refunds are approved by [the billing team](https://example.org/teams/billing).",
        "the billing team",
    ),
    "definition": (
        "What is the default depth?",
        "Depth   Sets how far the search descends.  The de\u2010\n        fault is 6.",
        "6",
    ),
    "line-end hyphen": (
        "What is the temperature?",
        "The speed is 3 knots. The tem-\nperature is 12 degrees.",
        "12 degrees",
    ),
    "ligature": (
        "What was the deficit?",
        "The budget was 7 million. The de\ufb01cit was 3 million.",
        "3 million",
    ),
    "soft hyphen": (
        "What is the altitude?",
        "The speed is 3 knots. The alti\xadtude is 900 feet. The load is 2 tons.",
        "900 feet",
    ),
    "full-width digits": (
        "How many rooms are there?",
        "There are ２８０ rooms and 9 halls.",
        "２８０",
    ),
    "capitals": (
        "Who was the first captain?",
        "THE FERRY BEGAN RUNNING IN 1931. ITS FIRST CAPTAIN WAS NOOR HADDAD.",
        "NOOR HADDAD",
    ),
    "page break": (
        "Who restored it?",
        "It was restored by the Eastern Canals\n\fHeritage Society in 1998.",
        "Eastern Canals Heritage Society",
    ),
    "running footer": (
        "Who must sign the log?",
        "The log must be signed by the\n\nPlant Handbook    Page 2 of 9\n\f\nduty engineer.",
        "duty engineer",
    ),
    "sign": (
        "What is the lowest working temperature?",
        "The lowest working temperature is -25 °C.",
        "-25 °C",
    ),
    "FAQ": (
        "Who orders laptops?",
        "Who orders desks?\nThe office manager.\n\nWho orders laptops?\nThe IT lead.",
        "IT lead",
    ),
    "table of contents": (
        "What is the maximum speed?",
        "Contents\n\nCharging ........ 2\nMaximum speed ........ 5\nRepairs ........ 8\n\n"
        "Maximum speed\n\nThe scooter reaches 25 km/h.",
        "25 km/h",
    ),
    "brackets": (
        "What is the coating made of?",
        "The coating is made of poly(vinyl alcohol). It dissolves.",
        "poly(vinyl alcohol)",
    ),
    "abbreviated number": (
        "What is the licence number?",
        "Trade began in June. It is covered by licence No. 8820. The tax was paid.",
        "8820",
    ),
    "time at a sentence end": (
        "When does it close?",
        "It closes at 7 p.m. Cleaners come later.",
        "7 p.m",
    ),
    "long question": (
        PREAMBLE + "Who was the first captain?",
        "The ferry began running in 1931. Its first captain was Noor Haddad.",
        "Noor Haddad",
    ),
}


def trim_answer(text):
    """Drop what a right answer may have or lack: an article, "No." and a full stop."""
    for prefix in "the ", "The ", "No. ":
        text = text.removeprefix(prefix)
    return text.removesuffix(".")


@pytest.mark.parametrize("name", CASES)
def test_the_answer_is_the_visible_text(qa, name):
    question, context, expected = CASES[name]
    answer = qa.answer(question, context, abstain=True)
    assert trim_answer(answer.plain_text) == trim_answer(expected)
    if answer:
        text = context if isinstance(context, str) else context.texts[answer.source]
        assert text[answer.start : answer.end] == answer.text


def test_sentences_joined_without_a_space_are_separate_evidence(qa):
    text = "Parcels leave hourly.The warehouse is in Derby.Refunds take a month."
    assert qa.answer("Where is the warehouse?", text).sentence == "The warehouse is in Derby."


def test_no_answer_carries_the_closest_one(qa, ferry):
    answer = qa.answer("What is the capital of Peru?", ferry, abstain=True)
    assert not answer
    assert ferry[answer.closest.start : answer.closest.end] == answer.closest.text != ""
    assert answer.closest.passage == ferry
    assert qa.answer("Who was the captain?", ferry, abstain=True).closest is None


def test_an_faq_entry_about_something_else_is_no_answer(qa):
    faq = "Can I bring my cat to the depot?\nNo, pets are banned.\n\nWho has the keys?\nThe porter."
    assert not qa.answer("Where is the depot?", faq, abstain=True)


def test_front_matter_and_windows_paths_stay_readable(qa):
    assert (
        qa.answer("Who is the owner?", "---\nOwner: Ola Brandt\n---\nKeep it dry.").text
        == "Ola Brandt"
    )
    answer = qa.answer("What is the path?", r"The path is D:\logs\_old on this server.")
    assert r"logs\_old" in answer.plain_text


def test_the_command_prints_a_code_block_line_by_line(cli):
    text = "To build it, run:\n\n```\ncd app\nmake install\n```"
    assert "cd app\nmake install\n" in cli("answer", "How do I build it?", "--context", text).out
