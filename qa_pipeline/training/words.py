"""Build the word table: `python -m qa_pipeline.training.words SQUAD_TRAIN NLI_TRAIN OUT`."""

import sys
from collections import Counter, defaultdict

import numpy as np
import spacy

from ..io.nli import read_nli
from ..io.splits import split_examples
from ..io.tables.examples import read_examples
from ..storage import PathLike, write_model, write_tensors
from ..text.sentences import SentenceTokenizer
from ..text.vectors import WordsConfig
from ..text.words import split_words, stem_word

TABLE_SIZE = 37_500
COMMON_WORD_COUNT = 20_000
MIN_STEM_COUNT = 3


def build_words(squad: PathLike, nli: PathLike, output: PathLike) -> None:
    contexts = dict.fromkeys(
        example.context for example in split_examples(read_examples(squad)).fit
    )
    sentences = [
        split_words(sentence)
        for text in contexts
        for sentence in SentenceTokenizer().tokenize(text)
    ]
    stem_counts = Counter(stem for sentence in sentences for stem in set(map(stem_word, sentence)))
    stems_by_count = defaultdict(list)
    for stem, count in sorted(stem_counts.items()):
        if count >= MIN_STEM_COUNT:
            stems_by_count[str(count)].append(stem)

    vocabulary = spacy.load("en_core_web_lg").vocab
    # spaCy lists its words by their frequency in everyday text.
    known = {vocabulary.strings[key]: row for key, row in vocabulary.vectors.key2row.items()}
    seen = Counter(word for sentence in sentences for word in sentence)
    seen.update(word for pair in read_nli(nli) for word in split_words(pair.premise))
    spellings: dict[str, str] = {}
    for candidates, size in (known, COMMON_WORD_COUNT), (dict(seen.most_common()), TABLE_SIZE):
        for word in candidates:
            if len(spellings) < size and word in known and word.split() == [word]:
                spellings.setdefault(word.lower(), word)

    vectors = np.asarray(vocabulary.vectors.data)[[known[word] for word in spellings.values()]]
    vectors -= vectors.mean(axis=0)
    # Lookups normalise, so a row needs no scale.
    codes = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    config = WordsConfig(
        " ".join(spellings),
        len(sentences),
        {count: " ".join(stems) for count, stems in stems_by_count.items()},
    )
    with write_model(output, "words", config) as draft:
        write_tensors(draft, {"vectors": codes})


if __name__ == "__main__":
    build_words(*sys.argv[1:])
