"""Data augmentation for distillation: the "retellings" of docs/choices.md.

A student memorizes the answers of a small training set. An augmented story has different answers,
which a teacher labels, so the student's output must depend on the passage.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from ...text.lexicon import FUNCTION_WORDS
from ...text.vectors import load_shipped_vectors
from ...text.words import stem_word
from ..inputs import POS_IDS, InputText
from .stories import ChoiceExample, Story, merge_examples

MAX_UNLABELLED_QUESTIONS = 18
DISTRACTOR_RATE = 0.5
MAX_CROSSOVERS = 3
SENTENCE_DROP_RATE = 0.1
SUBSTITUTION_RATE = 0.1
MAX_CONTRAST_WORDS = 4
SIMILAR_WORD_COUNT = 10
MIN_COSINE = 0.4
# A more frequent word is the story's topic, and replacing it makes the story incoherent.
MAX_OCCURRENCES = 3
SUBSTITUTED_TAGS = "CD JJ NN NNP NNS RB VB VBD VBG VBN VBP VBZ".split()
_PROTECTED_WORDS = FUNCTION_WORDS | {"yes", "no"}
_WORD = re.compile(r"\w+")


def _split_sentences(passage: InputText) -> list[InputText]:
    """Split after terminal punctuation. The sentences reuse the tags, which are slow to compute."""
    boundaries = [(0, 0)]
    offset = 0
    for word_count, word in enumerate(passage.words, 1):
        offset = passage.text.index(word, offset) + len(word)
        if word in (".", "!", "?") or word_count == len(passage.words):
            boundaries.append((word_count, offset))
    tags = np.asarray(passage.tags)
    return [
        InputText(passage.text[start:end], passage.words[first:last], tags[first:last])
        for (first, start), (last, end) in pairwise(boundaries)
    ]


def _splice_sentences(
    first: Sequence[InputText], second: Sequence[InputText], rng: Random
) -> InputText:
    """Alternate between two stories at random crossover points, and drop some sentences."""
    crossovers = sorted(rng.random() for _ in range(rng.randint(0, MAX_CROSSOVERS)))
    sentences: list[InputText] = []
    for index, (start, end) in enumerate(pairwise([0, *crossovers, 1])):
        source = second if index % 2 else first
        sentences += source[round(start * len(source)) : round(end * len(source))]
    kept = [sentence for sentence in sentences if rng.random() >= SENTENCE_DROP_RATE] or first
    return InputText(
        " ".join(sentence.text for sentence in kept),
        [word for sentence in kept for word in sentence.words],
        np.concatenate([np.asarray(sentence.tags) for sentence in kept]),
    )


def _find_similar_words(passages: Sequence[InputText]) -> dict[str, list[str]]:
    """Map each content word to its nearest neighbors among words with the same usual POS tag."""
    counts = Counter(
        (word.lower(), pos_id)
        for passage in passages
        for word, (pos_id, _) in zip(passage.words, np.asarray(passage.tags).tolist(), strict=True)
    )
    usual_pos_ids = {word: pos_id for (word, pos_id), _ in reversed(counts.most_common())}
    words_by_pos = defaultdict(list)
    for word, pos_id in usual_pos_ids.items():
        if word.isalnum() and word not in _PROTECTED_WORDS:
            words_by_pos[pos_id].append(word)
    similar_words = {}
    for tag in SUBSTITUTED_TAGS:
        words = words_by_pos[POS_IDS[tag]]
        vectors = load_shipped_vectors().lookup(words)
        for word, vector in zip(words, vectors, strict=True):
            cosines = vectors @ vector
            indices = np.flatnonzero(cosines > MIN_COSINE)
            indices = indices[np.argsort(-cosines[indices])[: SIMILAR_WORD_COUNT + 1]]
            nearest = (words[index] for index in indices)
            if others := [other for other in nearest if stem_word(other) != stem_word(word)]:
                similar_words[word] = others
    return similar_words


class _WordSubstitution:
    """Replaces words, in lower case and in title case."""

    def __init__(self, replacements: Mapping[str, str]) -> None:
        titled = {old.title(): new.title() for old, new in replacements.items()}
        self.replacements = {**titled, **replacements}

    def rewrite_text(self, text: InputText) -> InputText:
        """Return a rewritten copy, or `text` itself if it has none of the words."""
        replacements = self.replacements
        if replacements.keys().isdisjoint(text.words):
            return text
        return InputText(
            _WORD.sub(lambda match: replacements.get(match[0], match[0]), text.text),
            [replacements.get(word, word) for word in text.words],
            text.tags,
        )


def _sample_questions(
    passage: InputText, story: Story, neighbor: Story, rng: Random
) -> list[ChoiceExample]:
    """Sample questions for `passage`. Some gain another question's answer as a distractor."""
    labelled = [*story.examples, *neighbor.examples]
    labelled = rng.sample(labelled, len(labelled))
    unlabelled_count = min(MAX_UNLABELLED_QUESTIONS, len(story.neighbor_examples))
    unlabelled = rng.sample(story.neighbor_examples, unlabelled_count)
    answers_by_first_word = defaultdict(list)
    for _, question, choices, label in labelled:
        answers_by_first_word[question.words[0].lower()].append(choices[label or 0])
    examples = merge_examples(passage, labelled + unlabelled)[:MAX_UNLABELLED_QUESTIONS]
    distractors = [
        ChoiceExample(passage, example.question, [rng.choice(answers)])
        for example in examples
        if (answers := answers_by_first_word[example.question.words[0].lower()])
        and rng.random() < DISTRACTOR_RATE
    ]
    return merge_examples(passage, examples + distractors)


class PassageAugmenter:
    """Generates variants of `stories`, which must be annotated and have neighbors."""

    def __init__(self, stories: Sequence[Story]) -> None:
        self._stories = stories
        self._sentences = {story.passage: _split_sentences(story.passage) for story in stories}
        self._similar_words = _find_similar_words(list(self._sentences))

    def _sample_substitution(self, words: Sequence[str], rng: Random) -> _WordSubstitution:
        return _WordSubstitution({word: rng.choice(self._similar_words[word]) for word in words})

    def _list_replaceable_words(self, texts: Iterable[InputText]) -> list[str]:
        words = dict.fromkeys(word.lower() for text in texts for word in text.words)
        return [word for word in words if word in self._similar_words]

    def augment_story(self, story: Story, rng: Random) -> list[ChoiceExample]:
        """Return unlabelled examples on one new passage. They depend only on `story` and `rng`."""
        neighbor = self._stories[rng.choice(story.neighbor_indices)]
        passage = _splice_sentences(
            self._sentences[story.passage], self._sentences[neighbor.passage], rng
        )
        examples = _sample_questions(passage, story, neighbor, rng)
        passage_words = self._list_replaceable_words([passage])
        example_words = self._list_replaceable_words(
            text for example in examples for text in (example.question, *example.choices)
        )
        counts = Counter(passage.words)

        # A contrast word gives a choice a minimal pair, such as "kitchen" and "bathroom". The
        # passage takes each replacement with probability 0.5, so either choice can be correct.
        shared_words = [word for word in example_words if 0 < counts[word] <= MAX_OCCURRENCES]
        contrast_words = rng.sample(shared_words, min(MAX_CONTRAST_WORDS, len(shared_words)))
        contrast = self._sample_substitution(contrast_words, rng)
        passage_contrast = _WordSubstitution(
            {word: contrast.replacements[word] for word in contrast_words if rng.random() < 0.5}
        )

        # These words are replaced consistently in the passage, the questions and the choices.
        substituted_words = [
            word
            for word in dict.fromkeys(passage_words + example_words)
            if counts[word] <= MAX_OCCURRENCES and rng.random() < SUBSTITUTION_RATE
        ]
        rewrite_text = self._sample_substitution(substituted_words, rng).rewrite_text

        passage = rewrite_text(passage_contrast.rewrite_text(passage))
        augmented = []
        for _, question, choices, _ in examples:
            variants = [text for text in map(contrast.rewrite_text, choices) if text not in choices]
            new_choices = [rewrite_text(choice) for choice in (*choices, *variants[:1])]
            augmented.append(ChoiceExample(passage, rewrite_text(question), new_choices))
        return augmented
