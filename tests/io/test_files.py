import gzip
import io
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_pipeline import InputError
from qa_pipeline.io import files
from qa_pipeline.io.files import read_lines, read_stream, read_text
from qa_pipeline.io.tables.examples import read_examples

TEXT = "Søren paid €5.\r\nIt’s charset=windows-1252.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["notes.txt", "notes.txt.GZ"])
def test_encodings_and_gzip_give_the_same_text(tmp_path, encoding, name):
    content = TEXT.encode(encoding)
    (path := tmp_path / name).write_bytes(gzip.compress(content) if "GZ" in name else content)
    assert read_text(path) == TEXT
    assert list(read_lines(path)) == TEXT.splitlines(keepends=True)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["Søren", "café", "it’s", "“€5”", "Müller\n"]),
            st.sampled_from(["utf-8", "cp1252"]),
        ),
        min_size=1,
    )
)
def test_utf8_and_windows_1252_can_be_mixed_in_a_line(tmp_path_factory, words):
    path = tmp_path_factory.getbasetemp() / "mixed.txt"
    path.write_bytes(b" ".join(word.encode(encoding) for word, encoding in words))
    expected = " ".join(word for word, _ in words)
    assert read_text(path) == "".join(read_lines(path)) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "is empty"),
        (b"\xef\xbb\xbf", "is empty"),
        (b"a\x81b", "is not text"),
        ("text".encode("utf-16-le"), "NUL bytes"),
        (b"x" * 11, "over the limit of 10 bytes"),
    ],
)
def test_an_unusable_stream_names_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_stream(io.BytesIO(content), "the stream", 10)


@pytest.mark.parametrize("suffix", ["json", "jsonl", "csv"])
@pytest.mark.parametrize("filler", [b" ", b"\n", b"x"])
def test_oversized_gzip_data_is_refused_without_being_kept(tmp_path, monkeypatch, suffix, filler):
    monkeypatch.setattr(files, "MAX_LINE_CHARACTERS", 100_000)
    monkeypatch.setattr(files, "MAX_BLANK_CHARACTERS", 1000)
    monkeypatch.setattr(read_text, "__defaults__", (10_000_000,))
    path = tmp_path / f"large.{suffix}.gz"
    path.write_bytes(gzip.compress(filler * 1_000_000) * 20)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="over the limit"):
            read_examples(path)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
