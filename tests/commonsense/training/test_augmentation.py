from random import Random

import pytest

from qa_pipeline.commonsense.inputs import annotate_candidates
from qa_pipeline.commonsense.training.augmentation import PassageAugmenter
from qa_pipeline.commonsense.training.stories import (
    add_neighbor_examples,
    group_into_stories,
    list_candidates,
    list_labelled_examples,
)
from qa_pipeline.io.mcscript import ChoiceQuestion

UNUSUAL_PASSAGES = ["No full stop", "...", "Don't! It's 3.5 o'clock? Café ☕.", "A well-lit room."]


def augment_questions(questions, seed_count):
    """Return the examples of each augmented story."""
    stories = add_neighbor_examples(group_into_stories(questions))
    annotate_candidates(list_candidates(list_labelled_examples(stories)))
    augmenter = PassageAugmenter(stories)
    return [
        augmenter.augment_story(story, Random(seed))
        for story in stories
        for seed in range(seed_count)
    ]


def make_questions(passages):
    return [
        ChoiceQuestion(passage, "Where?", ("The kitchen", "Outside"), correct=0)
        for passage in passages
    ]


@pytest.mark.parametrize("passages", [[], UNUSUAL_PASSAGES])
def test_text_words_and_tags_stay_aligned(stories, passages):
    for examples in augment_questions(stories + make_questions(passages), 30):
        assert examples
        assert all(len(example.choices) > 1 and example.label is None for example in examples)
        for candidate in list_candidates(examples):
            for text in candidate:
                assert "".join(text.words) == text.text.replace(" ", "") != ""
            assert all(len(text.tags) == len(text.words) for text in candidate[:2])


def test_augmented_story_depends_only_on_its_seed(stories):
    first, second = (
        [examples[0].passage.text for examples in augment_questions(stories, 20)] for _ in range(2)
    )
    assert first == second
    assert len(set(first)) > len(first) / 2


def test_sentences_come_from_two_stories_and_keep_their_order():
    passages = [" ".join(f"{name}{index}qq ran." for index in range(8)) for name in "xyz"]
    augmented = augment_questions(make_questions(passages), 20)
    subject_lists = [examples[0].passage.words[::3] for examples in augmented]
    assert {len({word[0] for word in subjects}) for subjects in subject_lists} == {1, 2}
    for subjects in subject_lists:
        assert sorted(subjects, key=lambda word: word[1]) == subjects


def test_contrast_word_adds_a_choice_that_is_sometimes_correct():
    # "bathroom" occurs only in another story, at a later word index.
    passages = [
        "We sat in the kitchen.",
        "We sat in the kitchen today.",
        "It was a very big bathroom.",
    ]
    rooms = {
        example.passage.words[4]
        for (example,) in augment_questions(make_questions(passages), 30)[:60]
        if {"The kitchen", "The bathroom"} <= {choice.text for choice in example.choices}
    }
    assert rooms >= {"kitchen", "bathroom"}
