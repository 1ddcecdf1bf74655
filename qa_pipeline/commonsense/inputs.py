"""MPFN's inputs: tokens, their POS and NER tags, and their term frequency (section 3.1)."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..text.lexicon import get_sentence_count
from ..text.parses import load_parser
from ..text.words import WORD_CACHE_SIZE, normalize_whitespace, stem_word

# Stored models use a tag's position in these lists, from 1, as its id. 0 means no tag.
POS_TAGS = (
    "$ '' , -LRB- -RRB- . : ADD AFX CC CD DT EX FW HYPH IN JJ JJR JJS LS MD NFP NN NNP NNPS NNS "
    "PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX ``"
).split()
ENTITY_TYPES = (
    "CARDINAL DATE EVENT FAC GPE LANGUAGE LAW LOC MONEY NORP ORDINAL ORG PERCENT PERSON PRODUCT "
    "QUANTITY TIME WORK_OF_ART"
).split()
POS_IDS = {tag: tag_id for tag_id, tag in enumerate(POS_TAGS, 1)}
ENTITY_IDS = {tag: tag_id for tag_id, tag in enumerate(ENTITY_TYPES, 1)}
TAGGER_BATCH_SIZE = 64


class InputText:
    """A passage, question or choice. It compares by identity, so a shared one is encoded once.

    `annotate_candidates` fills `words`, and `tags` with a (POS id, NER id) row for each word.
    """

    def __init__(
        self, text: str, words: Sequence[str] = (), tags: np.ndarray | None = None
    ) -> None:
        self.text = normalize_whitespace(text)
        self.words = words
        self.tags = tags

    @cached_property
    def stems(self) -> list[str]:
        return [stem_word(word.lower()) for word in self.words]


class Candidate(NamedTuple):
    """The paper's (p, q, c): the unit that the network gives a logit."""

    passage: InputText
    question: InputText
    choice: InputText


@lru_cache(WORD_CACHE_SIZE)
def compute_term_frequency(word: str) -> float:
    """Return the scaled log count of the stem of `word` in Wikipedia text."""
    return 0.1 * math.log(get_sentence_count(stem_word(word.lower())) + 10)


def annotate_candidates(candidates: Sequence[Candidate]) -> None:
    """Tokenize every text, and tag the passages and questions, in place and at most once."""
    parser = load_parser()
    for text in chain.from_iterable(candidates):
        text.words = text.words or [token.text for token in parser.tokenizer(text.text)]
    untagged = dict.fromkeys(
        text
        for passage, question, _ in candidates
        for text in (passage, question)
        if text.tags is None
    )
    disabled = [name for name in parser.pipe_names if name not in ("tok2vec", "tagger", "ner")]
    docs = parser.pipe(
        (text.text for text in untagged), batch_size=TAGGER_BATCH_SIZE, disable=disabled
    )
    for text, doc in zip(untagged, docs, strict=True):
        text.tags = np.array(
            [(POS_IDS.get(token.tag_, 0), ENTITY_IDS.get(token.ent_type_, 0)) for token in doc]
        )
