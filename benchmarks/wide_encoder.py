"""Time the 4096-d InferSent against a plain fp32 torch LSTM with the same weights.

python benchmarks/wide_encoder.py dev-v1.1.json
"""

import sys
import time
from itertools import batched, chain, islice

import numpy as np
import torch
from torch.nn.utils.rnn import pack_sequence, pad_packed_sequence

from qa_pipeline.io.tables.examples import read_examples
from qa_pipeline.text.sentences import SentenceTokenizer
from qa_pipeline.training.encoder import create_encoder

SENTENCE_COUNT = 512
BATCH_SIZE = 64


def compare_encoders(squad_path: str | None = None) -> None:
    """Print each implementation's throughput, and the largest difference between their outputs."""
    contexts = dict.fromkeys(example.context for example in read_examples(squad_path))
    all_sentences = chain.from_iterable(map(SentenceTokenizer().tokenize, contexts))
    sentences = sorted(islice(all_sentences, SENTENCE_COUNT), key=len)
    encoder = create_encoder(4096)
    input_size = encoder.weights["weight_ih_l0"].shape[1]
    lstm = torch.nn.LSTM(input_size, encoder.hidden_size, bidirectional=True)
    lstm.load_state_dict({name: torch.tensor(array) for name, array in encoder.weights.items()})

    @torch.inference_mode()
    def encode_with_torch(texts: list[str]) -> np.ndarray:
        """Encode as the published code does: in packed batches of sentences of similar length."""
        inputs = [torch.tensor(encoder.vectors.lookup(encoder.tokenize(text))) for text in texts]
        pooled = []
        for batch in batched(inputs, BATCH_SIZE, strict=False):
            states, _ = lstm(pack_sequence(list(batch), enforce_sorted=False))
            pooled.append(pad_packed_sequence(states, padding_value=-1e9)[0].max(dim=0).values)
        return torch.cat(pooled).numpy()

    embeddings = []
    for name, encode in ("torch", encode_with_torch), ("qa-pipeline", encoder.encode):
        encode(sentences[:2])  # Warm-up.
        start_time = time.perf_counter()
        embeddings.append(encode(sentences))
        print(f"{name}: {len(sentences) / (time.perf_counter() - start_time):.0f} sentences/s")
    print(f"largest difference: {np.abs(np.subtract(*embeddings)).max():.0e}")


if __name__ == "__main__":
    compare_encoders(*sys.argv[1:])
