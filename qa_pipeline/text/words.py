"""Words and their stems."""

import re
import unicodedata
from functools import lru_cache

from nltk.stem.snowball import EnglishStemmer

_WORD = re.compile(r"[^\W_]{1,40}(?:(?<=\d)[.,]\d+)*|[$£€%]")
_STEMMER = EnglishStemmer()
WORD_CACHE_SIZE = 1 << 17
INVISIBLE = "\ufeff\u200b"
_VISIBLE = re.compile(rf"[^\s\xad\u200e\u200f\u2060{INVISIBLE}]")


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(text)


def normalize_whitespace(text: str) -> str:
    """One line with single spaces, and no lone surrogates, which tokenizers refuse."""
    if not text.isascii():
        text = text.encode(errors="replace").decode()
        for character in INVISIBLE:
            text = text.replace(character, " ")
    return " ".join(text.split())


def split_words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text))


@lru_cache(WORD_CACHE_SIZE)
def stem_word(word: str) -> str:
    """The Snowball stem, without case or accents."""
    if not word.isascii():
        decomposed = unicodedata.normalize("NFD", word)
        word = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    return _STEMMER.stem(word)
