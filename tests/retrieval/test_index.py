import json
import logging
import os
import pickle
import resource
import shutil
import signal
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
import safetensors.numpy
from hypothesis import given, settings
from hypothesis import strategies as st
lazy from distributed import LocalCluster

from qa_pipeline import Collection, InputError, predict
from qa_pipeline.encoders.passage_embedder import PassageEmbedder
from qa_pipeline.retrieval.index import file, sources, stored, update

INDEX_FILE = Path("handbook.qa/qa_pipeline.index")
CAPTAIN_QUESTION = "Who was the ferry's first captain?"
QUESTIONS = [CAPTAIN_QUESTION, "What does a day ticket cost?", "When did the mill at Elm open?"]
TOWNS = "Alder Birch Cedar Dogwood Elm Fir".split()
FERRY = "# Ferry\n\n## Crew\n\nThe ferry began running in 1931. Its first captain was {}.\n"
FARES = """<h1>Fares</h1><table><tr><th>Ticket</th><th>Price</th></tr>
<tr><td>Day ticket</td><td>€4</td></tr><tr><td>Season ticket</td><td>€90</td></tr></table>
<p>To board:</p><ol><li>Buy a ticket.</li><li>Show it to the <b>crew</b>.</li></ol>"""


def write_ferry(captain):
    Path("handbook/ferry.md").write_text(FERRY.format(captain))


@pytest.fixture(autouse=True)
def handbook(tmp_path, monkeypatch):
    """Run in a directory with `handbook/`, which is large enough to need retrieval."""
    (tmp_path / "project/handbook/mills").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    write_ferry("Noor Haddad")
    Path("handbook/fares.html").write_text(FARES)
    for year, town in enumerate(TOWNS, 1801):
        text = f"# {town}\n\nThe mill at {town} opened in {year}.\n<!-- {'draft ' * 200}-->\n"
        Path(f"handbook/mills/{town.lower()}.md").write_text(text)


@pytest.fixture
def index():
    return Collection.index("handbook", "handbook.qa")


@pytest.fixture
def work_log(monkeypatch):
    """The names of the files that an update parses, and the passages that anything embeds."""
    log = {"parsed": [], "embedded": []}
    read_document = update.read_document
    embed_texts = PassageEmbedder.embed_texts

    def record_parsing(path):
        log["parsed"].append(path.name)
        return read_document(path)

    def record_embedding(embedder, texts):
        log["embedded"] += [text for text in texts if text not in QUESTIONS]
        return embed_texts(embedder, texts)

    monkeypatch.setattr(update, "read_document", record_parsing)
    monkeypatch.setattr(PassageEmbedder, "embed_texts", record_embedding)
    return log


def describe_collection(collection):
    bm25 = collection.get_bm25_index()
    return (
        list(collection.texts.items()),
        [(p.document.name, p.index, p.segments) for p in collection.passages],
        [(list(d.markup), d.title, list(d.source_lines)) for d in collection.documents],
        bm25.terms,
        [values.tolist() for values in bm25.postings],
        collection.get_embeddings().tobytes(),
    )


def get_results(qa, context):
    return [(qa.top_answers(q, context, abstain=True), qa.search(q, context)) for q in QUESTIONS]


def find_captain(qa, context):
    return qa.answer(CAPTAIN_QUESTION, context).text


def test_answers_and_scores_are_those_from_the_files(qa, index):
    assert index.uses_embeddings
    assert get_results(qa, index) == get_results(qa, Collection.read("handbook"))
    answer = qa.answer(CAPTAIN_QUESTION, Path("handbook.qa"))
    assert (answer.text, answer.source, answer.line) == ("Noor Haddad", "handbook/ferry.md", 5)
    assert index.texts[answer.source][answer.start : answer.end] == answer.text


def test_an_index_too_small_for_retrieval_answers_as_its_file_does(qa):
    small = Collection.index(Path("handbook/ferry.md"), "small.qa")
    assert get_results(qa, small) == get_results(qa, Collection.read("handbook/ferry.md"))


file_texts = st.lists(
    st.sampled_from(["# Mill", "Mills grind.", "A mill ground é.", "- 😀\n- b", "<!-- x -->", "?"]),
    min_size=1,
    max_size=3,
).map("\n\n".join)
directories = st.dictionaries(st.sampled_from(["a.md", "b.md", "c.txt"]), file_texts, min_size=1)


@settings(max_examples=20)
@given(st.lists(directories, min_size=2, max_size=3))
def test_the_history_of_updates_leaves_no_trace(history):
    with TemporaryDirectory() as root:
        (directory := Path(root, "documents")).mkdir()
        for files in history:
            for path in directory.iterdir():
                path.unlink()
            for name, text in files.items():
                (directory / name).write_text(text)
            updated = Collection.index(directory, Path(root, "index"))
            assert describe_collection(updated) == describe_collection(Collection.read(directory))


def test_an_update_parses_changed_files_and_embeds_new_passages(index, work_log, cli):
    write_ferry("Ines Moreau")
    Path("handbook/mills/fir.md").rename("handbook/fir.md")
    summary = cli("index", "handbook", "-o", "handbook.qa", "--json").json
    assert summary == {
        "output": "handbook.qa",
        "documents": 8,
        "passages": len(index.passages),
        "added": ["handbook/fir.md"],
        "changed": ["handbook/ferry.md"],
        "removed": ["handbook/mills/fir.md"],
        "skipped": [],
    }
    assert work_log["parsed"] == ["ferry.md", "fir.md"]
    assert ["Ines Moreau" in text for text in work_log["embedded"]] == [True]


def test_an_update_without_changes_writes_nothing(monkeypatch, cli):
    monkeypatch.setattr(sources, "TIMESTAMP_RESOLUTION_NS", 0)
    Collection.index("handbook", "handbook.qa")
    inode = INDEX_FILE.stat().st_ino
    assert "no changes" in cli("index", "handbook", "-o", "handbook.qa").out
    assert INDEX_FILE.stat().st_ino == inode


@pytest.mark.parametrize(
    ("change_files", "message"),
    [
        (lambda: write_ferry("Ines Moreau"), "changed handbook/ferry.md"),
        (lambda: Path("handbook/mills/elm.md").unlink(), "removed handbook/mills/elm.md"),
        (lambda: Path("handbook/fares.html").write_text(""), "removed handbook/fares.html"),
        (lambda: Path("handbook/mills/NOTES").write_text("New."), "added handbook/mills/NOTES"),
        (lambda: shutil.rmtree("handbook/mills"), "cedar.md and 3 more"),
    ],
)
def test_an_out_of_date_index_is_refused_until_updated(index, cli, change_files, message):
    change_files()
    cli("answer", CAPTAIN_QUESTION, "handbook.qa").fails_with(message)
    assert len(Collection.load("handbook.qa", check_sources=False).texts) == 8
    assert cli("index", "-o", "handbook.qa").status == 0
    assert dict(Collection.load("handbook.qa").texts) == Collection.read("handbook").texts


def test_an_edit_that_keeps_size_and_modification_time_is_detected(monkeypatch):
    monkeypatch.setattr(sources, "TIMESTAMP_RESOLUTION_NS", 0)
    Collection.index("handbook", "handbook.qa")
    status = Path("handbook/ferry.md").stat()
    write_ferry("Ines Moreau")
    os.utime("handbook/ferry.md", ns=(status.st_atime_ns, status.st_mtime_ns))
    with pytest.raises(InputError, match=r"changed handbook/ferry\.md"):
        Collection.load("handbook.qa")


def test_touched_files_and_other_formats_are_not_changes(index, caplog):
    write_ferry("Noor Haddad")
    Path("handbook/logo.png").write_bytes(b"\x89PNG")
    Path("handbook/.ferry.md.swp").write_text("Draft.")
    Collection.load("handbook.qa")
    assert not caplog.text


def test_an_unreadable_file_is_skipped_until_it_changes(cli, caplog):
    Path("handbook/scan.pdf").write_text("Not a PDF.")
    assert "1 skipped" in cli("index", "handbook", "-o", "handbook.qa").out
    assert "scan.pdf" in caplog.text
    assert "handbook/scan.pdf" not in Collection.load("handbook.qa").texts
    cli("index", "handbook/scan.pdf", "-o", "handbook.qa").fails_with("scan.pdf")
    Path("handbook/scan.pdf").write_text("Still not a PDF.")
    cli("search", "Why?", "handbook.qa").fails_with("changed handbook/scan.pdf")


def test_a_copied_project_is_checked_against_its_own_files(qa, index, monkeypatch, work_log):
    monkeypatch.chdir(shutil.copytree(".", "../copy"))
    Collection.load("handbook.qa")
    write_ferry("Ines Moreau")
    monkeypatch.chdir("..")
    with pytest.raises(InputError, match=r"changed handbook/ferry\.md"):
        Collection.load("copy/handbook.qa")
    answer = qa.answer(CAPTAIN_QUESTION, Collection.index([], "copy/handbook.qa"))
    assert (answer.text, answer.source) == ("Ines Moreau", "handbook/ferry.md")
    assert work_log["parsed"] == ["ferry.md"]
    assert find_captain(qa, Collection.load("project/handbook.qa")) == "Noor Haddad"


def test_an_index_inside_its_source_is_checked_against_it_after_a_move(tmp_path, caplog):
    Collection.index(".", "all.qa")
    assert dict(Collection.index(".", "all.qa").texts) == Collection.read(".").texts
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/unrelated.md").write_text("Unrelated.")
    moved = Path("all.qa").rename(tmp_path / "elsewhere/all.qa")
    Collection.load(moved)
    assert not caplog.text
    write_ferry("Ines Moreau")
    with pytest.raises(InputError, match=r"\(changed handbook/ferry\.md\)"):
        Collection.load(moved)


def test_an_index_without_its_sources_answers_with_a_warning(qa, index, cli, caplog):
    shutil.rmtree("handbook")
    cli("index", "handbook", "-o", "handbook.qa").fails_with("No such file or directory")
    cli("index", "-o", "handbook.qa").fails_with("is not here")
    assert find_captain(qa, Collection.load("handbook.qa")) == "Noor Haddad"
    assert "cannot be checked for changes" in caplog.text


def test_a_file_name_need_not_be_utf_8():
    name = os.fsdecode(b"handbook/caf\xe9.md")
    Path(name).write_text("The cafe opens at nine.")
    Collection.index("handbook", "handbook.qa")
    assert Collection.load("handbook.qa").texts[name] == "The cafe opens at nine."


def test_indexes_and_files_can_be_read_together(qa, work_log):
    Collection.index("handbook/mills", "mills.qa")
    Collection.index(["handbook/fares.html", "handbook/mills/elm.md"], "fares.qa")
    expected = get_results(qa, Collection.read("handbook"))
    work_log["embedded"].clear()
    together = Collection.read("mills.qa", "handbook/ferry.md", "fares.qa")
    assert get_results(qa, together) == expected
    assert all(text.startswith("Ferry") for text in work_log["embedded"])


def test_different_documents_with_one_name_are_refused(index, monkeypatch):
    monkeypatch.chdir(shutil.copytree(".", "../copy"))
    write_ferry("Ines Moreau")
    with pytest.raises(InputError, match=r"have the name handbook/ferry\.md"):
        Collection.read("../project/handbook.qa", "handbook")


def test_commands_take_an_index_in_place_of_documents(index, cli):
    row = {"question": CAPTAIN_QUESTION, "answer": "Noor Haddad"}
    Path("questions.jsonl").write_text(json.dumps(row))
    for command in "answer", "search":
        expected = cli(command, CAPTAIN_QUESTION, "handbook", "--json").json
        assert cli(command, CAPTAIN_QUESTION, "handbook.qa", "--json").json == expected
    scores = cli("evaluate", "questions.jsonl", "--document", "handbook.qa", "--json").json
    assert scores["f1"] == 100


def test_cluster_workers_need_neither_the_index_nor_its_files(qa, index):
    records = [{"question": question} for question in QUESTIONS]
    predict(qa, records, "local.csv", context=Path("handbook"))
    collection = Collection.read("handbook.qa")
    shutil.rmtree("handbook")
    shutil.rmtree("handbook.qa")
    with LocalCluster(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        predict(qa, records, "cluster.csv", context=collection, scheduler=cluster.scheduler_address)
    assert Path("cluster.csv").read_text() == Path("local.csv").read_text()


def test_a_loaded_index_and_its_pickle_are_unaffected_by_an_update(qa, index, work_log):
    write_ferry("Ines Moreau")
    assert find_captain(qa, Collection.index("handbook", "handbook.qa")) == "Ines Moreau"
    assert find_captain(qa, index) == "Noor Haddad"
    assert find_captain(qa, pickle.loads(pickle.dumps(index))) == "Noor Haddad"
    assert len(work_log["embedded"]) == 1


def test_a_document_is_decoded_once_while_it_is_in_use(monkeypatch):
    monkeypatch.setattr(stored, "RECENT_DOCUMENT_COUNT", 1)
    passages = Collection.index("handbook", "handbook.qa").passages
    last = passages[-1]
    assert passages[:][-1].document is last.document


def test_a_second_writer_waits_for_the_first(qa, index, caplog):
    is_waiting = threading.Event()

    def record_warning(record):
        is_waiting.set()
        return True

    caplog.handler.addFilter(record_warning)
    with ThreadPoolExecutor(1) as executor:
        with file.lock_index(Path("handbook.qa")):
            second_writer = executor.submit(Collection.index, "handbook", "handbook.qa")
            assert is_waiting.wait(60)
            write_ferry("Ines Moreau")
        assert find_captain(qa, second_writer.result()) == "Ines Moreau"
    caplog.handler.removeFilter(record_warning)


def test_a_killed_update_leaves_the_old_index(index):
    content = INDEX_FILE.read_bytes()
    Path("handbook/fares.html").unlink()
    program = (
        "import os, signal; from qa_pipeline import Collection\n"
        "os.fsync = lambda descriptor: signal.raise_signal(signal.SIGKILL)\n"
        "Collection.index('handbook', 'handbook.qa')"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    assert INDEX_FILE.read_bytes() == content
    assert len(Collection.index("handbook", "handbook.qa").texts) == 7
    assert {path.name for path in INDEX_FILE.parent.iterdir()} == {INDEX_FILE.name, file.LOCK_FILE}


def test_a_failed_write_leaves_the_old_index(index):
    content = INDEX_FILE.read_bytes()
    Path("handbook/fares.html").unlink()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    logging.disable()  # The limit also applies to the file that captures output.
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(content) // 2, limits[1]))
    try:
        with pytest.raises(InputError, match=r"cannot write the index .*too large"):
            Collection.index("handbook", "handbook.qa")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        logging.disable(logging.NOTSET)
    assert INDEX_FILE.read_bytes() == content
    assert len(list(INDEX_FILE.parent.iterdir())) == 2


def test_an_index_is_private_until_its_owner_shares_it(index):
    assert stat.S_IMODE(INDEX_FILE.parent.stat().st_mode) == 0o700
    assert stat.S_IMODE(INDEX_FILE.stat().st_mode) == 0o600
    INDEX_FILE.chmod(0o640)
    write_ferry("Ines Moreau")
    Collection.index("handbook", "handbook.qa")
    assert stat.S_IMODE(INDEX_FILE.stat().st_mode) == 0o640


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["handbook/ferry.md", "-o", "handbook/mills"], "neither an index nor an empty directory"),
        (["handbook", "-o", "handbook"], "neither an index nor an empty directory"),
        (["handbook", "-o", "handbook/ferry.md"], "neither an index nor an empty directory"),
        (["handbook", "-o", "handbook/ferry.md/index"], "cannot write the index"),
        (["missing", "-o", "new.qa"], "cannot index missing"),
        (["handbook.qa", "-o", "new.qa"], "it is an index"),
        (["-o", "new.qa"], "there is no index at new.qa"),
    ],
)
def test_bad_paths_are_refused_and_nothing_is_written(index, cli, arguments, cause):
    paths = set(Path().rglob("*"))
    cli("index", *arguments).fails_with(cause)
    assert set(Path().rglob("*")) == paths


def test_an_index_has_its_own_size_limit(monkeypatch):
    monkeypatch.setattr("qa_pipeline.retrieval.collection.MAX_DOCUMENT_CHARACTERS", 2000)
    monkeypatch.setattr("qa_pipeline.io.documents.MAX_DOCUMENT_CHARACTERS", 2000)
    Collection.index("handbook", "handbook.qa")
    assert len(Collection.read("handbook.qa").texts) == 8
    monkeypatch.setattr(update, "MAX_INDEX_CHARACTERS", 3000)
    with pytest.raises(InputError, match="limit of 3,000 characters"):
        Collection.index("handbook", "handbook.qa")


@pytest.mark.parametrize(
    "corrupt_content",
    [
        lambda content: b"",
        lambda content: content[:-1],
        lambda content: content[:100],
        lambda content: content.replace(b"Noor Haddad", b"Ines Moreau"),
    ],
)
def test_a_corrupt_index_is_refused_and_then_rebuilt(qa, cli, corrupt_content):
    Collection.index("handbook", "handbook.qa")
    INDEX_FILE.write_bytes(corrupt_content(INDEX_FILE.read_bytes()))
    cli("answer", CAPTAIN_QUESTION, "handbook.qa").fails_with("is corrupt")
    assert find_captain(qa, Collection.index("handbook", "handbook.qa")) == "Noor Haddad"


def test_a_corrupt_document_in_a_large_index_is_refused_when_it_is_used(qa, monkeypatch):
    monkeypatch.setattr(file, "MAX_BYTES_VERIFIED_AT_LOAD", 0)
    Collection.index("handbook", "handbook.qa")
    INDEX_FILE.write_bytes(INDEX_FILE.read_bytes().replace(b"Noor Haddad", b"Ines Moreau"))
    collection = Collection.load("handbook.qa")
    with pytest.raises(InputError, match="is corrupt"):
        find_captain(qa, collection)


def test_an_index_from_a_newer_release_is_neither_read_nor_replaced(cli):
    INDEX_FILE.parent.mkdir()
    metadata = {"format": "qa-pipeline index", "version": "2"}
    safetensors.numpy.save_file({"unknown": np.zeros(1)}, INDEX_FILE, metadata)
    cli("search", "Why?", "handbook.qa").fails_with("upgrade qa-pipeline")
    cli("index", "handbook", "-o", "handbook.qa").fails_with("upgrade qa-pipeline")


@pytest.mark.parametrize("component", ["parser", "embedder"])
def test_an_index_from_other_code_answers_with_a_warning_and_is_redone(
    qa, component, monkeypatch, caplog, request
):
    with monkeypatch.context() as patch:
        patch.setattr(update, f"compute_{component}_id", lambda: "older")
        passage_count = len(Collection.index("handbook", "handbook.qa").passages)
    assert find_captain(qa, Collection.load("handbook.qa")) == "Noor Haddad"
    assert f"another release's {component}" in caplog.text
    caplog.clear()
    work_log = request.getfixturevalue("work_log")
    Collection.index("handbook", "handbook.qa")
    assert len(work_log["parsed"]) == 8
    assert len(work_log["embedded"]) == (passage_count if component == "embedder" else 0)
    assert not caplog.text
