import gzip
import subprocess
import sys

import docx
import pytest

from qa_pipeline.errors import InputError
from qa_pipeline.io.documents import list_document_files, read_document, read_documents


def write_files(directory, contents):
    for name, content in contents.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)


def list_names(directory):
    return [path.relative_to(directory).as_posix() for path in list_document_files([directory])]


def test_the_suffix_selects_the_parser_in_any_letter_case(tmp_path):
    write_files(tmp_path, {"a.HTM.gz": gzip.compress(b"<p>One.</p>"), "b.md": b"# Caf\xe9\r\n"})
    document = docx.Document()
    document.add_paragraph("Three.")
    document.save(tmp_path / "c.DOCX")
    documents = read_documents([tmp_path])
    assert [document.text for document in documents] == ["One.", "# Café\r\n", "Three."]
    assert documents[1].name == str(tmp_path / "b.md")


def test_a_directory_stands_for_its_visible_documents(tmp_path, caplog):
    names = ["README", "pump.8", "sub/a.txt", ".hidden.md", ".git/config", "~$a.docx", "a.png"]
    write_files(tmp_path, dict.fromkeys(names, b"Text.") | {"empty.md": b"", "program": b"\x7f\0"})
    assert list_names(tmp_path) == ["README", "pump.8", "sub/a.txt"]
    assert "a.png and 1 more" in caplog.text


def test_follows_symlinked_directories_once(tmp_path):
    write_files(tmp_path, {"docs/real/a.md": b"One.", "other/b.md": b"Two."})
    links = {"alias": "docs/real", "linked": "other", "real/loop": "docs", "broken.md": "missing"}
    for name, target in links.items():
        (tmp_path / "docs" / name).symlink_to(tmp_path / target)
    assert list_names(tmp_path / "docs") == ["linked/b.md", "real/a.md"]


def test_a_failing_file_is_logged_in_a_directory_and_an_error_when_named(tmp_path, caplog):
    write_files(tmp_path, {"a.pdf": b"%PDF-1.4", "b.md": b"Text."})
    assert [document.text for document in read_documents([tmp_path])] == ["Text."]
    assert "a.pdf is damaged" in caplog.text
    with pytest.raises(InputError, match=r"a\.pdf is damaged"):
        read_documents([tmp_path / "a.pdf", tmp_path])


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ({"a.png": b"x"}, "has no documents"),
        ({"a.pdf": b"x", "b.docx": b"x"}, "none of the 2 files"),
    ],
)
def test_a_directory_without_a_readable_document_is_an_error(tmp_path, contents, message):
    write_files(tmp_path, contents)
    with pytest.raises(InputError, match=message):
        read_documents([tmp_path])


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*a\.pdf"):
        read_document(tmp_path / "a.pdf")


def test_plain_text_imports_no_parsing_library(tmp_path):
    write_files(tmp_path, {"a.txt": b"One.\n\nTwo."})
    program = (
        "import sys; from qa_pipeline.io.documents import read_document;"
        "read_document(sys.argv[1]);"
        "print(*{'docx', 'markdown_it', 'pypdfium2', 'selectolax'} & sys.modules.keys())"
    )
    output = subprocess.check_output([sys.executable, "-c", program, tmp_path / "a.txt"], text=True)
    assert output.strip() == ""
