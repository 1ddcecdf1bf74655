"""A pretrained BERT or RoBERTa in place of the paper's encoding layer.

A passage, its questions and their choices share one batch row. The attention mask lets a question
attend to its passage, and a choice to its question and passage. The passage is therefore encoded
once, and each choice is independent of the others.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn

from ..io.conceptnet import Relations
from ..runtime.devices import move_to_device
from ..text.factorization import factorize
from .fusion import EncodedTexts
from .inputs import Candidate, InputText
from .layers import Dropout, Linear, cast_to_compute_dtype
from .sequences import PaddedLayout, Sequences, compute_positions
from .settings import Settings

MAX_QUESTION_TOKENS = 64
MAX_CHOICE_TOKENS = 64
# Questions and choices start at position 0. A passage is split into chunks that each start here.
PASSAGE_POSITION = 48
MAX_CHUNK_TOKENS = 460
PADDING_MULTIPLE = 32
# The supported model types, and the position id of each one's first token.
POSITION_OFFSETS = {"bert": 0, "roberta": 2}
_NO_QUESTION = -1


class _Segment(NamedTuple):
    """Tokens that attend to each other: a question, a choice, or a chunk of a passage.

    `question_index` is the question segment that they also attend to: `_NO_QUESTION` for a chunk.
    """

    row: int
    first_position: int
    question_index: int
    token_ids: list[int]


def _create_attention_mask(segment_ids: Tensor, question_ids: Tensor, in_passage: Tensor) -> Tensor:
    """Return the additive mask for padded rows. Segments count from 1, and padding has id 0."""
    key_ids = segment_ids[:, None]
    allowed = segment_ids[:, :, None] == key_ids
    allowed |= in_passage[:, :, None] < in_passage[:, None]
    allowed |= (question_ids[:, :, None] == key_ids) & (key_ids > 0)
    return cast_to_compute_dtype(torch.where(allowed, 0.0, -1e4))[:, None]


class PretrainedEncoder(nn.Module):
    """Has the interface of `WordEncoder`, and ignores relations."""

    def __init__(self, settings: Settings, bert: nn.Module, tokenizer: Tokenizer) -> None:
        super().__init__()
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is ordinary text.
        self.bert = bert
        self.tokenizer = tokenizer
        self._cls_id, self._sep_id = tokenizer.encode("").ids
        self.config: transformers.BertConfig = bert.config  # type: ignore[assignment]
        # The fusion layers expect values in the range of an LSTM's output.
        self.projection = nn.Sequential(
            nn.Linear(self.config.hidden_size, 2 * settings.hidden), nn.Tanh()
        )
        self.context_dropout = Dropout(settings.context_dropout)
        faster_classes = {nn.Dropout: Dropout, nn.Linear: Linear}
        for module in self.modules():
            module.__class__ = faster_classes.get(type(module), type(module))

    def prepare_candidates(self, candidates: Sequence[Candidate]) -> None:
        """Do nothing: this encoder uses no spaCy annotations."""

    def get_tokens(self, choice: InputText) -> Sequence[str]:
        """Return the token of each row of the encoded `choice`."""
        (token_ids,) = self._tokenize_choices([choice])
        return [str(self.tokenizer.id_to_token(token_id)) for token_id in token_ids]

    def _tokenize_texts(self, texts: Sequence[InputText]) -> list[list[int]]:
        prefixed = [f" {text.text}" for text in texts]
        encodings = self.tokenizer.encode_batch_fast(prefixed, add_special_tokens=False)
        return [encoding.ids for encoding in encodings]

    def _tokenize_choices(self, choices: Sequence[InputText]) -> list[list[int]]:
        unique_choices, indices = factorize(choices)
        token_ids = self._tokenize_texts(unique_choices)
        return [[*token_ids[index][:MAX_CHOICE_TOKENS], self._sep_id] for index in indices]

    def _split_passages(self, passages: Sequence[InputText]) -> list[_Segment]:
        return [
            _Segment(
                row,
                PASSAGE_POSITION - 1,
                _NO_QUESTION,
                [self._cls_id, *token_ids[start : start + MAX_CHUNK_TOKENS], self._sep_id],
            )
            for row, token_ids in enumerate(self._tokenize_texts(passages))
            for start in range(0, max(len(token_ids), 1), MAX_CHUNK_TOKENS)
        ]

    def _encode_segments(self, segments: Sequence[_Segment]) -> Sequences:
        """Return the projected hidden states, with a sequence for each segment."""
        token_lists = [segment.token_ids for segment in segments]
        tokens = Sequences.from_lengths(
            torch.from_numpy(np.fromiter(chain.from_iterable(token_lists), np.int64)),
            list(map(len, token_lists)),
        )
        segment_table = torch.from_numpy(np.array([segment[:3] for segment in segments]))
        rows, first_positions, question_indices = segment_table[tokens.ids].T
        offsets = compute_positions(tokens.ids)
        in_passage = question_indices == _NO_QUESTION
        # A chunk's CLS token has position 0, as in pretraining.
        positions = torch.where(in_passage & (offsets == 0), 0, first_positions + offsets)

        device = next(self.parameters()).device
        row_lengths = torch.bincount(rows).tolist()
        padded_length = max(row_lengths) + -max(row_lengths) % PADDING_MULTIPLE
        layout = PaddedLayout(
            rows, compute_positions(rows), device, (len(row_lengths), padded_length)
        )
        columns = tokens.values, positions, in_passage, tokens.ids + 1, question_indices + 1
        padded = layout.pad_rows(move_to_device(torch.stack(columns, dim=1), device))
        token_ids, position_ids, type_ids, segment_ids, question_ids = padded.unbind(-1)
        output = self.bert(
            token_ids,
            _create_attention_mask(segment_ids, question_ids, type_ids),
            token_type_ids=type_ids % self.config.type_vocab_size,
            position_ids=position_ids + POSITION_OFFSETS[self.config.model_type],
        )
        states = self.projection(layout.unpad_rows(output.last_hidden_state))
        return tokens.with_values(self.context_dropout(states))

    def forward(self, candidates: Sequence[Candidate], relations: Relations) -> EncodedTexts:
        """Encode `candidates`, with one batch row for each distinct passage."""
        passages, passage_ids = factorize([candidate.passage for candidate in candidates])
        questions, question_ids = factorize(
            [(row, item.question) for row, item in zip(passage_ids, candidates, strict=True)]
        )
        question_tokens = self._tokenize_texts([question for _, question in questions])
        question_segments = [
            _Segment(row, 0, index, [self._cls_id, *question_tokens[index][:MAX_QUESTION_TOKENS]])
            for index, (row, _) in enumerate(questions)
        ]
        choice_tokens = self._tokenize_choices([candidate.choice for candidate in candidates])
        choice_segments = []
        for index, token_ids in zip(question_ids.tolist(), choice_tokens, strict=True):
            parent = question_segments[index]
            choice_segments.append(_Segment(parent.row, len(parent.token_ids), index, token_ids))
        chunks = self._split_passages(passages)
        states = self._encode_segments([*question_segments, *choice_segments, *chunks])

        # Each segment's index among the questions, the choices or the passages.
        text_ids = torch.tensor(
            [*range(len(questions)), *range(len(candidates)), *(chunk.row for chunk in chunks)]
        )
        token_counts = [
            sum(len(segment.token_ids) for segment in segments)
            for segments in (question_segments, choice_segments, chunks)
        ]
        question_context, choice_context, passage_context = map(
            Sequences,
            states.values.split(token_counts),
            text_ids[states.ids].split(token_counts),
            strict=True,
        )
        return EncodedTexts(
            choice_context,
            passage_context,
            question_context,
            torch.from_numpy(passage_ids),
            torch.from_numpy(question_ids),
        )
