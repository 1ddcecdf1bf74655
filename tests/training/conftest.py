import gzip
import json

import pytest

CORPUS = [
    (
        "squad",
        "Otters",
        ["Otters eat fish.", "They sleep afloat."],
        [["What do otters eat?", 11, 15]],
    ),
    (
        "unanswerable",
        "Otters",
        ["Otters eat fish.", "They sleep afloat."],
        [["What do seals eat?", -1, -1]],
    ),
    (
        "tables",
        "",
        ["Rent; 2020: 40; 2021: 45.", "Town: Ely; Note: a: b."],
        [["What was the rent in 2021?", 22, 24]],
    ),
    ("manuals", "Kiln > Firing", ["To fire it:", "Close the lid.", "Turn the dial."], []),
    ("manuals", "Kiln > Options", ["--soak MINUTES", "How long the peak is held."], []),
]
CORPUS_LABELS = [
    {"passage": 3, "questions": [["howto", "how do i fire it", 12, 41]], "blocks": [["N", 1, 2]]}
]
WRITTEN = [
    {
        "name": f"club-{number}/fees.md",
        "text": "# Fees\n\nAdults pay **£30** a year.\n",
        "questions": [["paraphrase", "cost for a grown-up", 21, 24]],
    }
    for number in range(40)
]


@pytest.fixture
def corpus_path(tmp_path):
    """A small corpus, with the two label files in the same directory."""
    fields = "domain", "title", "sentences", "questions"
    files = {
        "corpus": [dict(zip(fields, passage, strict=True)) for passage in CORPUS],
        "corpus-labels": CORPUS_LABELS,
        "written": WRITTEN,
    }
    for name, records in files.items():
        lines = "\n".join(map(json.dumps, records))
        (tmp_path / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    return tmp_path / "corpus.jsonl.gz"
