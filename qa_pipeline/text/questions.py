"""Shorten a long question to the part that asks."""

from .sentences import SentenceTokenizer

MAX_QUESTION_WORDS = 48
# The words of the question and of the sentences kept before it.
MAX_WORDS_WITH_PREAMBLE = 24


def shorten_question(question: str) -> str:
    """Return a long question's last interrogative sentence, with a little of its preamble."""
    if question.count(" ") < MAX_QUESTION_WORDS:
        return question
    sentences = SentenceTokenizer().tokenize(question)
    asking = [index for index, sentence in enumerate(sentences) if "?" in sentence]
    last = asking[-1] if asking else len(sentences) - 1
    words = sentences[last].split()
    if len(words) > MAX_QUESTION_WORDS:
        is_asked_last = words[-1].endswith("?")
        words = words[-MAX_QUESTION_WORDS:] if is_asked_last else words[:MAX_QUESTION_WORDS]
    for sentence in reversed(sentences[:last]):
        is_needed = len(words) < 4 or ("?" in sentence and len(words) < MAX_WORDS_WITH_PREAMBLE)
        if not is_needed and len(words) + sentence.count(" ") >= MAX_WORDS_WITH_PREAMBLE:
            break
        words = sentence.split()[-MAX_WORDS_WITH_PREAMBLE:] + words
    return " ".join(words)
