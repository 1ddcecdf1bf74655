"""The encoding layer (section 3.1): equations 1 to 5."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from ..io.conceptnet import RELATIONS, Relations
from ..runtime.devices import move_to_device
from ..text.factorization import factorize
from ..text.vectors import WordVectors, compute_hashed_vectors, load_shipped_vectors
from .fusion import EncodedTexts
from .inputs import (
    ENTITY_TYPES,
    POS_TAGS,
    Candidate,
    InputText,
    annotate_candidates,
    compute_term_frequency,
)
from .layers import BiLSTM, Dropout, Linear, cast_to_compute_dtype
from .sequences import Sequences, compute_attention, select_rows
from .settings import Settings

# The shipped vectors have unit norm, and the paper's hyperparameters assume GloVe's norm.
GLOVE_NORM = 6.0
# The labels and the embedding size of each tag input.
_TAG_EMBEDDINGS = {"pos": (POS_TAGS, 12), "ner": (ENTITY_TYPES, 8), "rel": (RELATIONS, 10)}

# A passage or question, and the choice that its relation ids depend on, if any.
type _TextWithChoice = tuple[InputText, InputText | None]


class WordAttention(nn.Module):
    """Equations 4 and 5: the choice-aware passage or question embedding."""

    def __init__(self, embedding_size: int) -> None:
        super().__init__()
        self.projection = Linear(embedding_size, embedding_size, bias=False)

    def forward(self, choices: Sequences, text_ids: Tensor, texts: Sequences) -> Tensor:
        """Each word of choice `i` attends to the passage or question `text_ids[i]`."""
        queries = self.projection(choices.values).relu()
        keys = self.projection(texts.values).relu()
        return compute_attention(Sequences(queries, text_ids[choices.ids]), keys, texts)


def find_relation_ids(text: InputText, choice: InputText | None, relations: Relations) -> list[int]:
    """Return, for each word of `text`, its relation to the first related word of `choice`, or 0."""
    neighbors = [relations[stem] for stem in (choice.stems if choice else ()) if stem in relations]
    if not neighbors:
        return [0] * len(text.words)
    text_stems = set(text.stems)
    relation_ids: dict[str, int] = {}
    for related in reversed(neighbors):
        relation_ids |= {stem: related[stem] for stem in related.keys() & text_stems}
    return [relation_ids.get(stem, 0) for stem in text.stems]


class WordEncoder(nn.Module):
    """Word embeddings and three BiLSTMs. The attribute names are state-dict keys.

    `vectors` replaces the shipped word table.
    """

    prepare_candidates = staticmethod(annotate_candidates)

    def __init__(self, settings: Settings, vectors: WordVectors | None = None) -> None:
        super().__init__()
        self.settings = settings
        self.vectors = vectors
        word_size = (vectors or load_shipped_vectors()).width
        self.embeddings = nn.ModuleDict(
            {
                name: nn.Embedding(len(labels) + 1, size, padding_idx=0)
                for name, (labels, size) in _TAG_EMBEDDINGS.items()
                if settings.uses_input(name)
            }
        )
        for weight in self.embeddings.parameters():
            weight.data *= 0.1
        self.attentions = nn.ModuleDict(
            {name: WordAttention(word_size) for name in ("cp", "cq") if settings.uses_input(name)}
        )
        tag_size = sum(weight.shape[1] for weight in self.embeddings.parameters())
        text_size = word_size + tag_size + settings.uses_input("tf")
        self.passage = BiLSTM(text_size, settings.hidden)
        self.question = BiLSTM(text_size, settings.hidden)
        self.choice = BiLSTM(word_size * (1 + len(self.attentions)), settings.hidden)
        self._align_initial_weights(word_size)
        self.word_dropout = Dropout(settings.word_dropout)
        self.context_dropout = Dropout(settings.context_dropout)

    @torch.no_grad()
    def _align_initial_weights(self, word_size: int) -> None:
        """Make both levels of attention match identical words at step 0, for faster convergence.

        Word attention starts as a scaled identity, and the three BiLSTMs start with equal weights.
        """
        for weight in self.attentions.parameters():
            weight.copy_(0.8 * torch.eye(word_size))
        self.question.load_state_dict(self.passage.state_dict())
        for name, weight in self.choice.named_parameters():
            passage_weight = self.passage.get_parameter(name)
            if "weight_ih" in name:
                weight.zero_()[:, :word_size] = passage_weight[:, :word_size]
            else:
                weight.copy_(passage_weight)

    def get_tokens(self, choice: InputText) -> Sequence[str]:
        """Return the token of each row of the encoded `choice`."""
        return choice.words

    def _to_tensor(self, values: Sequence[int] | np.ndarray) -> Tensor:
        return move_to_device(np.asarray(values), next(self.parameters()).device)

    def _embed_words(self, texts: Sequence[InputText]) -> Sequences:
        """Return the fixed word embeddings of `texts`, after dropout."""
        words, word_ids = factorize([word for text in texts for word in text.words])
        if self.vectors:
            table = self.vectors.lookup(words)
            unknown = {row: word for row, word in enumerate(words) if word not in self.vectors}
            table[list(unknown)] = compute_hashed_vectors([*unknown.values()], table.shape[1]) / 256
        else:
            table = GLOVE_NORM * load_shipped_vectors().lookup(words)
        embeddings = select_rows(cast_to_compute_dtype(self._to_tensor(table)), word_ids)
        lengths = [len(text.words) for text in texts]
        return Sequences.from_lengths(self.word_dropout(embeddings), lengths)

    def _append_features(
        self, words: Sequences, texts: Sequence[_TextWithChoice], relations: Relations
    ) -> Sequences:
        """Return the paper's p or q: [glove; pos; ner; rel; tf] for each word."""
        pos_ids, ner_ids = np.concatenate([np.asarray(text.tags) for text, _ in texts]).T
        relation_ids = np.concatenate([find_relation_ids(*pair, relations) for pair in texts])
        tag_ids = {"pos": pos_ids, "ner": ner_ids, "rel": relation_ids}
        features = [
            embedding(self._to_tensor(tag_ids[name])) for name, embedding in self.embeddings.items()
        ]
        if self.settings.uses_input("tf"):
            frequencies = [compute_term_frequency(word) for text, _ in texts for word in text.words]
            features.append(self._to_tensor(np.array(frequencies, np.float32))[:, None])
        columns = [words.values, *map(cast_to_compute_dtype, features)]
        return words.with_values(torch.cat(columns, dim=1))

    def forward(self, candidates: Sequence[Candidate], relations: Relations) -> EncodedTexts:
        """Encode `candidates`, which have been through `prepare_candidates`."""
        # Only relations make a passage depend on the choice. Without them it is encoded once.
        uses_relations = relations and self.settings.uses_input("rel")
        passages, passage_indices = factorize(
            [(passage, choice if uses_relations else None) for passage, _, choice in candidates]
        )
        questions, question_indices = factorize(
            [(question, choice if uses_relations else None) for _, question, choice in candidates]
        )
        passage_ids = torch.from_numpy(passage_indices)
        question_ids = torch.from_numpy(question_indices)
        passage_words = self._embed_words([passage for passage, _ in passages])
        question_words = self._embed_words([question for question, _ in questions])
        choice_words = self._embed_words([candidate.choice for candidate in candidates])

        # The paper's c: [glove; c^p; c^q] for each word.
        memories = {"cp": (passage_ids, passage_words), "cq": (question_ids, question_words)}
        choice_aware = [
            attention(choice_words, *memories[name]) for name, attention in self.attentions.items()
        ]
        choices = choice_words.with_values(torch.cat([choice_words.values, *choice_aware], dim=1))

        contexts = (  # Equations 1 to 3.
            self.choice(choices),
            self.passage(self._append_features(passage_words, passages, relations)),
            self.question(self._append_features(question_words, questions, relations)),
        )
        choice_context, passage_context, question_context = (
            context.with_values(self.context_dropout(context.values)) for context in contexts
        )
        return EncodedTexts(
            choice_context, passage_context, question_context, passage_ids, question_ids
        )
