"""Train the sentence splitter: `python -m qa_pipeline.training.punkt SQUAD_TRAIN OUT`."""

import re
import sys
from collections import Counter, defaultdict

from nltk.tokenize.punkt import PunktTrainer

from ..io.splits import split_examples
from ..io.tables.examples import read_examples
from ..storage import PathLike, write_model
from ..text.sentences import PunktConfig
from ..text.words import split_words

MIN_WORD_COUNT = 4
# The rest of what Punkt takes for abbreviations is mostly rare words that ended a sentence.
_INITIALS = re.compile(r"[a-z]|[a-z]+(?:\.[a-z]+)+")

# Common in mail, papers and manuals, and too rare in Wikipedia for Punkt to find them all.
ABBREVIATIONS = (
    "a.m adm al approx apr aug ave blvd bros ca capt cf co col corp dec dept dr e.g eq esp etc feb "
    "fig figs fl fr gen gov i.e inc incl jan jr lat lt ltd maj mr mrs ms mt nov oct op p.m ph.d pp "
    "prof rep resp rev sen sep sept sgt spp sr st tel u.k u.s v viz vol vs"
)


def train_punkt(data: PathLike, output: PathLike) -> None:
    text = "\n\n".join(
        dict.fromkeys(example.context for example in split_examples(read_examples(data)).fit)
    )
    trainer = PunktTrainer()
    trainer.train(text)
    learned = trainer.get_params()
    counts = Counter(split_words(text.lower()))
    by_orthography = defaultdict(list)
    for word, flags in sorted(learned.ortho_context.items()):
        if flags and counts[word] >= MIN_WORD_COUNT:
            by_orthography[str(flags)].append(word)
    config = PunktConfig(
        sorted({*filter(_INITIALS.fullmatch, learned.abbrev_types), *ABBREVIATIONS.split()}),
        sorted(learned.collocations),
        sorted(learned.sent_starters),
        {flags: " ".join(group) for flags, group in by_orthography.items()},
    )
    with write_model(output, "punkt", config):
        pass


if __name__ == "__main__":
    train_punkt(*sys.argv[1:])
