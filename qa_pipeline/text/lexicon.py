"""Words as fixed-size records, so that whole batches of them can be compared in NumPy."""

import math
import re
import struct
import zlib
from enum import IntFlag, auto
from functools import cache, lru_cache

import numpy as np

from .vectors import load_words_config
from .words import WORD_CACHE_SIZE, split_words, stem_word


class WordKind(IntFlag):
    CAPITALISED = auto()
    NUMBER = auto()
    YEAR = auto()
    TIME = auto()
    AMOUNT = auto()
    CAUSE = auto()
    MEANS = auto()
    PLACE = auto()
    NAMING = auto()
    PRONOUN = auto()
    INTERROGATIVE = auto()
    FUNCTION = auto()


_MEMBERS = {
    WordKind.NUMBER: (
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
        "eighty ninety hundred hundreds thousand thousands million millions billion dozen half "
        "twice"
    ),
    WordKind.TIME: (
        "january february march april june july august september october november december "
        "monday tuesday wednesday thursday friday saturday sunday century centuries decade "
        "decades year years month months week weeks day days hour hours minutes seconds bc bce "
        "ad ago noon"
    ),
    WordKind.AMOUNT: ("$ £ € % percent cent dollars pounds euros million billion"),
    WordKind.CAUSE: ("because due since result reason order so therefore thus caused owing hence"),
    WordKind.MEANS: ("by through using via"),
    WordKind.PLACE: ("in at from near located north south east west"),
    WordKind.NAMING: ("called known named referred termed titled nicknamed name term"),
    WordKind.PRONOUN: ("he she it they his her its their him them this these such"),
    WordKind.INTERROGATIVE: ("who whom whose what which when where why how"),
    WordKind.FUNCTION: (
        "a an the of in on at to by for from with as and or but is are was were be been being "
        "do does did has have had can could would will should that this these those it its s "
        "there he she they his her their not into than who whom whose what which when where why"
        " how"
    ),
}
_KINDS = {kind: frozenset(members.split()) for kind, members in _MEMBERS.items()}
FUNCTION_WORDS = _KINDS[WordKind.FUNCTION]
_YEAR = re.compile(r"(?:1\d|20)\d\ds?")
PREFIX_LENGTH = 4

# Spellings are 32-bit hashes: within one sentence, a false match is a one-in-10^8 chance.
WORD_RECORD = np.dtype(
    [("stem", "<u4"), ("form", "<u4"), ("prefix", "<u4"), ("idf", "<f4"), ("kind", "<u4")]
)
_RECORD_LAYOUT = struct.Struct("<IIIfI")


@cache
def _load_sentence_counts() -> dict[str, int]:
    by_count = load_words_config().stems_by_count
    return {stem: int(count) for count, stems in by_count.items() for stem in stems.split()}


def get_sentence_count(stemmed: str) -> int:
    """How many sentences of SQuAD train's Wikipedia text have the stem. A rare one counts once."""
    return _load_sentence_counts().get(stemmed, 1)


@lru_cache(WORD_CACHE_SIZE)
def _encode_word(word: str) -> bytes:
    lower = word.lower()
    stemmed = stem_word(word)
    kinds = sum(kind.value for kind, members in _KINDS.items() if lower in members)
    if word[0].isupper() and lower not in FUNCTION_WORDS:
        kinds += WordKind.CAPITALISED.value
    if word[0].isdigit():
        kinds += (WordKind.YEAR if _YEAR.fullmatch(word) else WordKind.NUMBER).value
    idf = math.log(load_words_config().sentences_counted / (1 + get_sentence_count(stemmed)))
    hashes = (zlib.crc32(form.encode()) for form in (stemmed, lower, stemmed[:PREFIX_LENGTH]))
    return _RECORD_LAYOUT.pack(*hashes, idf, kinds)


def encode_word_records(sentences: list[str]) -> list[bytes]:
    """Return, for each sentence, the bytes of an array of WORD_RECORD."""
    return [b"".join(map(_encode_word, split_words(sentence))) for sentence in sentences]
