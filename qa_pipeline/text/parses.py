"""What the selectors use of spaCy's parses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec

lazy import spacy
lazy from spacy.language import Language
lazy from spacy.tokens import Doc

from ..errors import MissingExtraError, require_extra
from .words import normalize_whitespace, stem_word

SPACY_MODEL = "en_core_web_sm"
BATCH_SIZE = 128


@dataclass(frozen=True)
class Parse:
    """Words are stems, except in `lemmas`, which pairs each content word's lemma with its tag."""

    root: str
    roots: frozenset[str]
    lemmas: frozenset[tuple[str, str]]
    arcs: frozenset[tuple[str, str]]


# Each named entity's label and stems.
Entities = list[tuple[str, frozenset[str]]]


@cache
def load_parser() -> Language:
    require_extra("parse", "Parsing")
    if not find_spec(SPACY_MODEL):
        raise MissingExtraError(
            f"Parsing needs spaCy's English model. Run: python -m spacy download {SPACY_MODEL}"
        )
    return spacy.load(SPACY_MODEL)


def _summarize_parse(doc: Doc) -> Parse:
    roots = [token for token in doc if token.dep_ == "ROOT"]
    # A sub-root heads a clause of its own, so it is a verb that serves no other as auxiliary.
    verbs = [token for token in doc if token.pos_ in ("VERB", "AUX") and "aux" not in token.dep_]
    content = [token for token in doc if token.pos_ in ("NOUN", "PROPN", "VERB", "ADJ", "NUM")]
    return Parse(
        root=stem_word(roots[0].text) if roots else "",
        roots=frozenset(stem_word(token.text) for token in roots + verbs),
        lemmas=frozenset((token.lemma_.lower(), token.pos_) for token in content),
        arcs=frozenset(
            (
                stem_word(token.text),
                stem_word((token.head if token.dep_ != "pobj" else token.head.head).text),
            )
            for token in content
            if token.dep_ != "ROOT"
        ),
    )


def parse_sentences(sentences: Sequence[str]) -> list[Parse]:
    docs = load_parser().pipe(
        map(normalize_whitespace, sentences), batch_size=BATCH_SIZE, disable=["ner"]
    )
    return [_summarize_parse(doc) for doc in docs]


def find_entities(sentences: Sequence[str]) -> list[Entities]:
    """Run NER. It is separate from `parse_sentences`: it is slow, and root match omits it."""
    parser = load_parser()
    others = [name for name in parser.pipe_names if name != "ner"]
    return [
        [
            (
                entity.label_,
                frozenset(stem_word(token.text) for token in entity if not token.is_stop),
            )
            for entity in doc.ents
        ]
        for doc in parser.pipe(
            map(normalize_whitespace, sentences), batch_size=BATCH_SIZE, disable=others
        )
    ]
