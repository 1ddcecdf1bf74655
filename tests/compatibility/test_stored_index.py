import shutil
from pathlib import Path

import pytest

from qa_pipeline import Collection

INDEX_DIRECTORY = "index-v1/handbook.qa"
CAPTAIN_QUESTION = "Who was the ferry's first captain?"


@pytest.mark.parametrize("has_sources", [True, False])
def test_a_version_1_index_answers(qa, has_sources):
    if not has_sources:
        shutil.rmtree("index-v1/handbook")
    collection = Collection.load(INDEX_DIRECTORY)
    assert collection.uses_embeddings
    answer = qa.answer(CAPTAIN_QUESTION, collection)
    assert (answer.plain_text, answer.heading) == ("Noor Haddad", "Ferry > Crew")
    assert (answer.source, answer.line) == ("handbook/ferry.md", 5)
    best = qa.search("What does a season ticket cost?", collection)[0]
    assert (best.source, best.heading) == ("handbook/fares.html", "Fares")
    assert "€90" in best.text


def test_a_version_1_index_can_be_updated(qa):
    path = Path("index-v1/handbook/ferry.md")
    path.write_text(path.read_text().replace("Noor Haddad", "Ines Moreau"))
    collection = Collection.index([], INDEX_DIRECTORY)
    assert qa.answer(CAPTAIN_QUESTION, collection).plain_text == "Ines Moreau"
