"""Questions as people type them: keywords, lower case, typing errors and preambles."""

import re
from random import Random

STOP_WORDS = frozenset(
    "a an the of to in on at by for from with as is are was were be been do does did has have had "
    "what which who whom how that this it its their there can you i my and or".split()
)
KEYWORD_RATE = 0.1
LOWER_CASE_RATE = 0.15
TYPING_ERROR_RATE = 0.05
PREAMBLE_RATE = 0.03
_OPENINGS = (
    "Hi,",
    "Hello there!",
    "Quick question:",
    "Sorry if this has been asked before.",
    "I have been searching for an hour and cannot find this anywhere.",
    "A colleague asked me about this yesterday, and I did not know what to say.",
    "I am new here and still finding my way around.",
    "We are preparing a report for next week's meeting.",
    "I read the whole page twice, but I am still confused.",
    "Thanks for your help earlier.",
    "My manager needs this by Friday.",
    "Could you please tell me:",
    "I was wondering,",
)


def extract_terms(text: str) -> set[str]:
    """Return the content words of `text`, in lower case and without a plural "s"."""
    words = re.findall(r"\w+", text.lower())
    return {word.removesuffix("s") for word in words if word not in STOP_WORDS}


def _add_typing_error(question: str, random: Random) -> str:
    index = random.randrange(len(question))
    pair = question[index : index + 2]
    if index == 0 or len(pair) < 2 or not pair.isalpha():
        return question
    typed = random.choice([pair[::-1], pair[0], pair[0] + pair])
    return question[:index] + typed + question[index + 2 :]


def augment_question(question: str, random: Random, allow_keywords: bool) -> str:
    """Return `question`, sometimes retyped.

    `allow_keywords` must be false for an unanswerable question, which a dropped word could make
    answerable.
    """
    is_keywords = allow_keywords and random.random() < KEYWORD_RATE
    if is_keywords:
        words = [
            word
            for word in question.rstrip("?. ").split()
            if word.lower() not in STOP_WORDS or random.random() < 0.1
        ]
        question = " ".join(words) if len(words) > 2 else question
    if random.random() < (0.7 if is_keywords else LOWER_CASE_RATE):
        question = question.lower().rstrip("? ") or question
    if question and random.random() < TYPING_ERROR_RATE:
        question = _add_typing_error(question, random)
    if not is_keywords and random.random() < PREAMBLE_RATE:
        question = " ".join([*random.sample(_OPENINGS, random.randint(1, 3)), question])
    return question
