import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_pipeline.reading.boundaries import locate_span
from qa_pipeline.reading.options import ReadingOptions
from qa_pipeline.reading.spans import Logits, SpanDecoder
from qa_pipeline.reading.windows import View
from qa_pipeline.selection.batching import iterate_batches

MAX_LENGTH = 4


def cut_windows(qa, context, rows=None, max_seq_len=384):
    (batch,) = iterate_batches([("Who?", context)])
    view = View(0, tuple(sorted(rows or range(len(batch)))))
    reader, _ = qa.readers[0]
    windows = reader.iterate_windows(batch, [view], ReadingOptions(max_seq_len=max_seq_len))
    return batch.get_passage(0), [window for _, window in windows]


@given(st.sets(st.integers(0, 5), min_size=1, max_size=3), st.integers(9, 60), st.integers(0, 99))
def test_decoding_agrees_with_trying_every_span(qa, sample, rows, max_seq_len, seed):
    context = sample[0].context
    passage, windows = cut_windows(qa, context, rows, max_seq_len)
    view = windows[0].view
    covered = {window.offset + token for window in windows for token in range(window.size)}
    assert covered == set(range(len(view.ids)))
    assert max(len(window.ids) for window in windows) <= max_seq_len

    window = windows[seed % len(windows)]
    values = np.random.default_rng(seed).normal(size=(len(window.ids) + 3, 2))
    logits = Logits([window], [values])
    (scores,) = logits.score_spans(MAX_LENGTH)
    options = ReadingOptions(top_k=10_000, allow_overlap=True)
    decoder = SpanDecoder(window, passage, scores, logits.no_answer[0], options, np.zeros(6))
    spans = decoder.decode_spans()
    candidates = sorted(
        (
            values[window.start + first, 0] + values[window.start + last, 1] - values[0].sum(),
            *locate_span(view, passage, (window.offset + first, window.offset + last), True),
        )
        for first in range(window.size)
        for last in range(first, min(first + MAX_LENGTH, window.size))
        if not any(first < barrier - window.offset <= last for barrier in view.barriers)
    )
    expected = {
        context[start:end].lower(): (margin, start, end) for margin, start, end in candidates
    }
    assert len(spans) == len(expected)
    for span in spans:
        assert (span.margin, span.start, span.end) == pytest.approx(expected[span.text.lower()])


def test_omitted_sentences_and_new_blocks_are_barriers(qa):
    _, (window,) = cut_windows(qa, "Go on. Go up. Go in. Go out.\n\nGo home.", [0, 1, 3, 4])
    assert window.view.barriers == window.view.starts[2:4]


STEPS = "To start:\n\n1. Open the lid\n2. Fill the tank\n3. Press go"
CODE = "```\ncd /srv/app/current\nmake install PREFIX=/opt\nsystemctl reload web-frontend\n```"


@pytest.mark.parametrize(
    ("context", "rows", "first", "last", "expected"),
    [
        ("It froze at -18 degrees.", None, "18", "degrees", "-18 degrees"),
        ("Use pages 10-18 only.", None, "18", "18", "18"),
        ("Pass --force to it.", None, "force", "force", "--force"),
        ("It has iron(rust form) in it.", None, "iron", "form", "iron(rust form)"),
        ("It has iron(rust form). Go.", None, "iron", ").", "iron(rust form)"),
        ("It shuts at 9 p.m. today.", None, "9", "m", "9 p.m."),
        ("Mail pay@mill.org today.", None, "mill", "mill", "pay@mill.org"),
        (STEPS, None, "tank", "tank", "tank"),
        (STEPS, None, "lid", "Fill", "Open the lid\n2. Fill the tank"),
        (STEPS, [0, 1, 2], "lid", "Fill", "Open the lid\n2. Fill the tank\n3. Press go"),
        (CODE, None, "install", "opt", "make install PREFIX=/opt"),
        (CODE, None, "opt", "opt", "opt"),
        (CODE, None, "make", "end", CODE.strip("`\n")),
    ],
)
def test_a_span_grows_to_a_whole_unit(qa, context, rows, first, last, expected):
    passage, (window,) = cut_windows(qa, context, rows)
    tokenizer = qa.readers[0][0].tokenizer.tokenizer
    tokens = [tokenizer.decode([token]).strip() for token in window.view.ids]
    start, end = locate_span(window.view, passage, (tokens.index(first), tokens.index(last)), True)
    assert context[start:end] == expected
